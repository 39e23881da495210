# For tables where blows do tens of damage. Left out of the balance checks.
folder: FORGE Scale
type: armour
forgeScale: true
entries:
  Street Vest:
    img: systems/armour-array/icons/kevlar-vest.svg
    description: The piece in FORGE's first example. A blow of 23 leaves it at 90 and does 13 Trauma.
    form: { shape: Tx1 Tx2 Ab1, fit: supple, kind: vest, material: cloth }
    stats: { bulk: 2, durability: 10, mtc: 100, price: 200 }
  Trauma Plate:
    img: systems/armour-array/icons/trench-body-armor.svg
    description: The piece in FORGE's second example. A blow of 35 leaves it at 15, with Durability 15, and does 15 Trauma.
    form: { shape: Tx1 Tx2, fit: rigid, kind: cuirass, material: ceramic }
    stats: { bulk: 2, durability: 20, mtc: 35, price: 300 }
  Riot Helmet:
    img: systems/armour-array/icons/full-motorcycle-helmet.svg
    description: Mirrored, so that the crowd can see how it looks.
    form: { shape: Hd1 Hd2 Hd3, fit: rigid, kind: helm, material: ceramic }
    stats: { bulk: 2, durability: 12, mtc: 60, price: 150 }
  Riot Shield:
    img: systems/armour-array/icons/riot-shield.svg
    description: Clear when issued.
    form: { shape: Hd1 Tx1 Ab1, fit: shield, kind: shield, material: ceramic }
    stats: { bulk: 4, durability: 15, mtc: 120, price: 250 }
  Sledgehammer:
    img: systems/armour-array/icons/flat-hammer.svg
    description: For walls, and for people dressed as walls.
    type: weapon
    attack: { damage: 6d10, steps: -1, twoHanded: true }
    stats: { bulk: 3, durability: 20, mtc: 150, price: 40 }
  Heavy Pistol:
    img: systems/armour-array/icons/pistol-gun.svg
    description: Loud enough to be its own warning.
    type: weapon
    attack: { damage: 4d10, reach: ranged }
    stats: { bulk: 1, durability: 10, mtc: 60, price: 350 }
