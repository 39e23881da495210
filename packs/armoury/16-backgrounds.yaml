# What each background starts with. No shop sells these.
folder: Backgrounds
type: armour
entries:
  Bottomless Keg:
    background:
      name: Cooper
      ability: Might
      past: You made barrels for eleven years, and left town in one.
    img: systems/armour-array/icons/barrel.svg
    description: Worn on braces. It still smells of herring, and so will you.
    form: { shape: Tx1 Ab1, fit: rigid, kind: cuirass, material: wood }
    stats: { bulk: 2, durability: 2, mtc: 8, price: 8 }
  Straw Skep:
    background:
      name: Beekeeper
      ability: Wits
      past: The bees left one morning, and you have come to respect their judgement.
    img: systems/armour-array/icons/beehive.svg
    description: A hive with eyeholes. Nearly all of the tenants have moved out.
    form: { shape: Hd1 Hd2, fit: rigid, kind: helm, material: wood }
    stats: { bulk: 1, durability: 1, mtc: 7, price: 4 }
  Vat Sleeves:
    background:
      name: Dyer
      ability: Wits
      past: You are blue to the elbows, which made you easy to describe to the watch.
    img: systems/armour-array/icons/gloves.svg
    description: Waxed to the shoulder, one woad and one madder. **Proof against acid.**
    form: { shape: Ar1, fit: supple, kind: bracers, acidProof: true, material: leather }
    stats: { bulk: 1, durability: 1, mtc: 7, price: 8 }
  Cracked Bell:
    background:
      name: Bell-Ringer
      ability: Might
      past: You rang the alarm once too often, and then once too seldom.
    img: systems/armour-array/icons/ringing-bell.svg
    description: The clapper is out. Every blow is a flat G.
    form: { shape: Hd1 Hd2 Hd3, fit: rigid, kind: helm, material: plate }
    stats: { bulk: 2, durability: 3, mtc: 6, price: 12 }
  Chimney Pot:
    background:
      name: Chimney Sweep
      ability: Agility
      past: You grew, which in that trade is a resignation.
    img: systems/armour-array/icons/chimney.svg
    description: Fireproof, and adds a foot to your height. Ties on anywhere.
    form: { shape: Hd1, fit: rigid, makeshift: true, material: ceramic }
    stats: { bulk: 1, durability: 3, mtc: 3, price: 4 }
  Ratskin Cape:
    background:
      name: Rat-Catcher
      ability: Agility
      past: You were paid by the tail, until somebody found the breeding pens.
    img: systems/armour-array/icons/rat.svg
    description: Two hundred pelts, with the tails left on for a fringe.
    form: { shape: Tx1 Ar1, fit: supple, kind: cloak, material: leather }
    stats: { bulk: 1, durability: 1, mtc: 7, price: 5 }
  Coffin Lid:
    background:
      name: Gravedigger
      ability: Might
      past: You have seen how adventurers end up, and what good boots they had.
    img: systems/armour-array/icons/coffin.svg
    description: Ordered by a man who got better. Covers any two neighbouring rows.
    form: { shape: Hd1 Tx1, fit: shield, kind: shield, material: wood }
    stats: { bulk: 2, durability: 2, mtc: 6, price: 8 }
  Shucking Mitt:
    background:
      name: Oyster-Wife
      ability: Agility
      past: Forty thousand oysters, and the girl at the next stall got the pearl.
    img: systems/armour-array/icons/mailed-fist.svg
    description: Fine rings, and a strong smell of low tide. **A single**, so another odd one can go on the other hand.
    form: { shape: Ar1, fit: supple, kind: gauntlets, single: true, material: mail }
    stats: { bulk: 1, durability: 1, mtc: 8, price: 5 }
  Tragic Mask:
    background:
      name: Strolling Player
      ability: Agility
      past: You have died on stage four hundred times, and feel well prepared.
    img: systems/armour-array/icons/drama-masks.svg
    description: Limewood, and appalled. It suits most occasions.
    form: { shape: Hd1, fit: rigid, kind: mask, material: wood }
    stats: { bulk: 1, durability: 2, mtc: 4, price: 5 }
  Unpaid Ledgers:
    background:
      name: Scrivener
      ability: Wits
      past: You copied other people's wills until you began to improve them.
    img: systems/armour-array/icons/book-cover.svg
    description: Stitched into a waistcoat. Nobody has ever got to the end of them.
    form: { shape: Tx1 Ab1, fit: supple, kind: coat, material: cloth }
    stats: { bulk: 1, durability: 1, mtc: 9, price: 5 }
  Horse's Skull:
    background:
      name: Knacker
      ability: Might
      past: Every horse in the county knows you by sight.
    img: systems/armour-array/icons/animal-skull.svg
    description: You look out through the nostrils. Her name was Daisy.
    form: { shape: Hd1 Hd2, fit: rigid, kind: helm, material: bone }
    stats: { bulk: 2, durability: 2, mtc: 8, price: 6 }
  Horse Collar:
    background:
      name: Carter
      ability: Might
      past: When the horse died you pulled the cart yourself, and made better time.
    img: systems/armour-array/icons/spiked-collar.svg
    description: Stuffed with rye straw. It makes you want to lean forward.
    form: { shape: Hd1 Tx1, fit: rigid, kind: gorget, material: leather }
    stats: { bulk: 2, durability: 2, mtc: 8, price: 7 }
  Thatcher's Kneecaps:
    background:
      name: Thatcher
      ability: Agility
      past: You have fallen off every roof in the parish, and learned a little each time.
    img: systems/armour-array/icons/knee-pad.svg
    description: Thick as loaves, and bristling with other people's roofs.
    form: { shape: Lg1, fit: rigid, kind: greaves, material: leather }
    stats: { bulk: 1, durability: 1, mtc: 11, price: 5 }
  Duchess's Stays:
    background:
      name: Corset-Maker
      ability: Wits
      past: You know what everyone at court is really shaped like, and had to leave.
    img: systems/armour-array/icons/corset.svg
    description: Whalebone, built to withstand a duchess. Breathe beforehand.
    form: { shape: Ab1 Ab2, fit: rigid, kind: plackart, material: bone }
    stats: { bulk: 1, durability: 2, mtc: 5, price: 8 }
  Colander:
    background:
      name: Pot-Boy
      ability: Agility
      past: Nine years of ducking whatever the cook had in her hand.
    img: systems/armour-array/icons/cooking-pot.svg
    description: Well ventilated, and full of stars on a sunny day. Ties on anywhere.
    form: { shape: Hd1, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 1, durability: 2, mtc: 4, price: 4 }
  Last Wader:
    background:
      name: Eel-Catcher
      ability: Agility
      past: You can keep hold of anything but money.
    img: systems/armour-array/icons/rubber-boot.svg
    description: The fen kept the other. **A single**, so another odd one can go on the other foot.
    form: { shape: Lg1, fit: supple, kind: boots, single: true, material: leather }
    stats: { bulk: 1, durability: 1, mtc: 9, price: 3 }
  Inn Sign:
    background:
      name: Innkeeper
      ability: Might
      past: You threw out every troublemaker, and found that they had been the trade.
    img: systems/armour-array/icons/tavern-sign.svg
    description: The King's Head, and now and then yours. Hold it wherever the trouble is.
    form: { shape: Hd1, fit: shield, kind: shield, material: wood }
    stats: { bulk: 1, durability: 2, mtc: 5, price: 6 }
  Jar of Leeches:
    background:
      name: Leech-Gatherer
      ability: Wits
      past: You stood in ponds for a living, as the bait.
    img: systems/armour-array/icons/leeching-worm.svg
    description: Each has a name. They take some minutes, **heal 1**, and are hungry again after a rest.
    type: gear
    uses: { max: 1, rest: true }
    onUse: { formula: "1", kind: heal }
    stats: { bulk: 1, price: 6 }
  Siege Cheese:
    background:
      name: Cheesemonger
      ability: Wits
      past: You can tell a cellar's age, depth and occupants from the top of the stairs.
    img: systems/armour-array/icons/cheese-wedge.svg
    description: It has outlasted two garrisons. Six days' food, given a chisel.
    type: gear
    uses: { max: 6 }
    stats: { bulk: 1, price: 5 }
  Pot of Quicklime:
    background:
      name: Lime-Burner
      ability: Might
      past: The kiln took your eyebrows, so nobody knew how you felt about it.
    img: systems/armour-array/icons/covered-jar.svg
    description: Keep it dry, and throw it downwind. It eats as **acid, for 2d6**.
    type: gear
    uses: { max: 1 }
    onUse: { formula: 2d6, kind: acid }
    stats: { bulk: 1, price: 8 }
