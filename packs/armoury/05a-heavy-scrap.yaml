# Made for one walk across open ground: thick enough to stop a bolt, and half spent on arrival (docs/balance.md).
folder: Heavy Scrap
type: armour
rare: true
entries:
  Boiler:
    img: systems/armour-array/icons/barrel.svg
    description: Tested to ninety pounds of steam, though never from the outside. You get in through the firebox.
    form: { shape: Tx1 Tx2 Tx3 Tx4 Ab2 Ab3, fit: rigid, makeshift: true, heavy: true, material: scrap }
    stats: { bulk: 7, durability: 7, mtc: 26, price: 14 }
  Mouldboards:
    img: systems/armour-array/icons/plow.svg
    description: One in front and one behind, and no barley this year.
    form: { shape: Tx1 Tx2 Ab1 Ab2, fit: rigid, makeshift: true, heavy: true, material: scrap }
    stats: { bulk: 6, durability: 6, mtc: 24, price: 10 }
  Chapel Bell:
    img: systems/armour-array/icons/ringing-bell.svg
    description: You see out through the crack. Every hit is a B flat, and brings the village to prayers.
    form: { shape: Hd1 Hd2 Hd3 Hd4, fit: rigid, makeshift: true, heavy: true, material: scrap }
    stats: { bulk: 5, durability: 7, mtc: 18, price: 11 }
  Anvil's Skirt:
    img: systems/armour-array/icons/anvil.svg
    description: The iron band from round the stump. It has been missed by hammers for forty years, and means to go on.
    form: { shape: Ab1 Ar1 Lg1, fit: rigid, makeshift: true, kind: skirt, heavy: true, material: scrap }
    stats: { bulk: 5, durability: 5, mtc: 17, price: 8 }
  Pump Barrels:
    img: systems/armour-array/icons/tee-pipe.svg
    description: One for each arm, or each leg. The parish is drinking from the pond.
    form: { shape: Ar1 Ar2, fit: rigid, makeshift: true, heavy: true, material: scrap }
    stats: { bulk: 4, durability: 5, mtc: 10, price: 6 }
  Fireback:
    img: systems/armour-array/icons/steel-door.svg
    description: An inch of cast iron, showing the Judgement of Somebody. Let it cool first.
    form: { shape: Tx1 Tx2 Tx3, fit: rigid, makeshift: true, heavy: true, material: scrap }
    stats: { bulk: 4, durability: 6, mtc: 15, price: 7 }
