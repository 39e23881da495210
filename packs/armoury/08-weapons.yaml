folder: Weapons
type: weapon
entries:
  Shortsword:
    img: systems/armour-array/icons/gladius.svg
    description: As long as a forearm and about as subtle.
    attack: { damage: 1d6 }
    stats: { bulk: 1, durability: 2, mtc: 12, price: 8 }
  Sword:
    img: systems/armour-array/icons/broadsword.svg
    description: A soldier's blade, heavy in the spine. It outlasts most of its owners.
    attack: { damage: 1d6 }
    stats: { bulk: 2, durability: 3, mtc: 18, price: 10 }
  Dagger:
    img: systems/armour-array/icons/plain-dagger.svg
    description: Quick enough to find the gap. Also does cheese.
    attack: { damage: 1d4, steps: 1 }
    stats: { bulk: 1, durability: 1, mtc: 8, price: 4 }
  Cudgel:
    img: systems/armour-array/icons/wood-club.svg
    description: Grows on trees.
    attack: { damage: 1d4 }
    stats: { bulk: 1, durability: 1, mtc: 10, price: 1 }
  Spear:
    img: systems/armour-array/icons/barbed-spear.svg
    description: The argument for keeping people over there.
    attack: { damage: 1d6, steps: 1 }
    stats: { bulk: 3, durability: 1, mtc: 8, price: 6 }
  Katana:
    img: systems/armour-array/icons/katana.svg
    description: The last thing its owner would sell, and the last thing left.
    attack: { damage: 1d8 }
    stats: { bulk: 2, durability: 2, mtc: 10, price: 40 }
  Flanged Mace:
    img: systems/armour-array/icons/flanged-mace.svg
    description: Needs no sharpening and little instruction.
    attack: { damage: 1d6+1 }
    stats: { bulk: 2, durability: 3, mtc: 20, price: 18 }
  Battle Axe:
    img: systems/armour-array/icons/battle-axe.svg
    description: Slow to arrive and hard to overlook.
    attack: { damage: 1d10, steps: -1 }
    stats: { bulk: 2, durability: 2, mtc: 12, price: 14 }
  Halberd:
    img: systems/armour-array/icons/halberd.svg
    description: An axe, a hook and a spike, agreeing for once. It **strikes high**.
    attack: { damage: 1d10, habit: high, twoHanded: true }
    stats: { bulk: 4, durability: 2, mtc: 12, price: 22 }
  Greatsword:
    img: systems/armour-array/icons/two-handed-sword.svg
    description: Give it room and it will make more.
    attack: { damage: 2d6, steps: -1, twoHanded: true }
    stats: { bulk: 3, durability: 3, mtc: 18, price: 45 }
  Gatepost:
    img: systems/armour-array/icons/wood-club.svg
    description: An ogre's idea of a cudgel, with the hinges still on. It comes down from above, and so **strikes high**.
    attack: { damage: 1d10, steps: -1, habit: high, twoHanded: true }
    stats: { bulk: 6, durability: 3, mtc: 18, price: 2 }
  Crowbar:
    img: systems/armour-array/icons/crowbar.svg
    description: Opens crates, doors and cuirasses. **Sunders** the piece and spares the wearer.
    attack: { damage: 1d6, damageKind: sunder }
    stats: { bulk: 1, durability: 3, mtc: 24, price: 5 }
  Breaker's Maul:
    img: systems/armour-array/icons/warhammer.svg
    description: Made for scrapping armour, occupied or not. **Sunders** the piece and spares the wearer.
    attack: { damage: 2d6, damageKind: sunder, twoHanded: true }
    stats: { bulk: 3, durability: 4, mtc: 24, price: 25 }
  Poisoned Stiletto:
    img: systems/armour-array/icons/stiletto.svg
    description: A scratch is plenty. **Bypasses** armour.
    attack: { damage: 1d3, damageKind: bypass }
    stats: { bulk: 1, durability: 1, mtc: 4, price: 35 }
  Sling:
    img: systems/armour-array/icons/sling.svg
    description: Ammunition is provided by the road.
    attack: { damage: 1d4, reach: ranged }
    stats: { bulk: 1, durability: 1, mtc: 4, price: 1 }
  Shortbow:
    img: systems/armour-array/icons/pocket-bow.svg
    description: Horn and sinew. Sulks in the rain.
    attack: { damage: 1d6, reach: ranged, twoHanded: true, ammunition: Arrows }
    stats: { bulk: 2, durability: 1, mtc: 6, price: 12 }
  Crossbow:
    img: systems/armour-array/icons/crossbow.svg
    description: A week to learn, and knights have never forgiven it.
    attack: { damage: 1d8, reach: ranged, twoHanded: true, ammunition: Bolts }
    stats: { bulk: 3, durability: 2, mtc: 10, price: 28 }
  Blunderbuss:
    img: systems/armour-array/icons/blunderbuss.svg
    description: Loaded with nails and pointed at the general idea. Its owner spends the evening finding more.
    attack: { damage: 2d4, reach: ranged, steps: -1, twoHanded: true }
    uses: { max: 12, rest: true }
    stats: { bulk: 2, durability: 2, mtc: 10, price: 30 }
  Flask of Vitriol:
    img: systems/armour-array/icons/fizzing-flask.svg
    description: Good for one throw. **Acid** eats the outermost piece and clings.
    attack: { damage: 2d4, damageKind: acid, reach: ranged }
    uses: { max: 1 }
    stats: { bulk: 1, durability: 0, mtc: 1, price: 15 }
