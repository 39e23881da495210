folder: Gear and Clothing
type: gear
entries:
  Torc:
    img: systems/armour-array/icons/torc.svg
    description: Twisted gold, or at any rate twisted.
    stats: { bulk: 1, price: 20 }
  Rope:
    img: systems/armour-array/icons/rope-coil.svg
    description: Fifty feet, less what is holding your armour on.
    stats: { bulk: 1, price: 2 }
  Lantern:
    img: systems/armour-array/icons/old-lantern.svg
    description: Horn panes and a smell of old mutton.
    stats: { bulk: 1, price: 5 }
  Waterskin:
    img: systems/armour-array/icons/waterskin.svg
    description: For drinking, until somebody's breastplate starts to smoke.
    uses: { max: 3, rest: true }
    stats: { bulk: 1, price: 1 }
  Rations:
    img: systems/armour-array/icons/bread.svg
    description: Three days of biscuit. Has been tried as armour.
    uses: { max: 3 }
    stats: { bulk: 1, price: 2 }
  Armourer's Tools:
    img: systems/armour-array/icons/anvil.svg
    description: A stake, two hammers and a twist of rivets. With these you can **Patch** armour far from any shop.
    stats: { bulk: 2, price: 15 }
  Bandages:
    img: systems/armour-array/icons/bandage-roll.svg
    description: For whatever the armour let through. Each takes some minutes, and **heals 1**.
    uses: { max: 3 }
    onUse: { formula: "1", kind: heal }
    stats: { bulk: 1, price: 3 }
  Healing Potion:
    img: systems/armour-array/icons/health-potion.svg
    description: Tastes of pennies and beetroot. **Heals 1d6+1.**
    uses: { max: 1 }
    onUse: { formula: 1d6+1, kind: heal }
    stats: { bulk: 1, price: 20 }
  Torches:
    img: systems/armour-array/icons/torch.svg
    description: Pitch and rag on a stick. Each burns for an hour.
    uses: { max: 6 }
    stats: { bulk: 1, price: 1 }
  Flask of Oil:
    img: systems/armour-array/icons/round-potion.svg
    description: An evening's light, or one bad moment for whoever is standing in it. Lit, it **burns for 1d6**.
    uses: { max: 1 }
    onUse: { formula: 1d6, kind: fire }
    stats: { bulk: 1, price: 3 }
  Burning Oil:
    img: systems/armour-array/icons/molotov.svg
    description: A crock, a rag and a short run-up. **3d6 fire on the whole body**, or half on an Agility save. Unkind to anything quilted.
    uses: { max: 1 }
    onUse: { formula: 3d6, kind: fire, wholeBody: true, save: { ability: Agility } }
    stats: { bulk: 1, price: 18 }
  Arrows:
    img: systems/armour-array/icons/quiver.svg
    description: A dozen, no two with feathers from the same bird. A Shortbow spends them.
    uses: { max: 12 }
    stats: { bulk: 1, price: 4 }
  Bolts:
    img: systems/armour-array/icons/arrow-cluster.svg
    description: Short, square-headed and rude. A Crossbow spends them.
    uses: { max: 10 }
    stats: { bulk: 1, price: 5 }
  Beadworked Waistcoat:
    img: systems/armour-array/icons/sleeveless-jacket.svg
    description: A winter's work, hidden all summer under a breastplate.
    clothing: true
    stats: { price: 9 }
  Sash:
    img: systems/armour-array/icons/black-belt.svg
    description: The colours of a regiment that would rather you didn't.
    clothing: true
    stats: { price: 2 }
  Red culottes:
    img: systems/armour-array/icons/trousers.svg
    description: Visible at half a mile.
    clothing: true
    stats: { price: 3 }
  Caligae:
    img: systems/armour-array/icons/sandal.svg
    description: Hobnailed sandals that strike sparks from a good road.
    clothing: true
    stats: { price: 2 }
  Faded Kimono:
    img: systems/armour-array/icons/kimono.svg
    description: The crest has been carefully unpicked.
    clothing: true
    stats: { price: 3 }
  Oilskin:
    img: systems/armour-array/icons/cloak.svg
    description: Keeps off the rain and hides the ironmongery.
    clothing: true
    stats: { price: 3 }
  Grey Habit:
    img: systems/armour-array/icons/robe.svg
    description: Let out at the seams to go over mail.
    clothing: true
    stats: { price: 1 }
