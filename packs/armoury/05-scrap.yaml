# Scrap goes on any row and has no kind, so it stacks: keep it bulky and short-lived (docs/balance.md).
folder: Scrap
type: armour
entries:
  Pot Lid:
    img: systems/armour-array/icons/cooking-pot.svg
    description: Ties on anywhere. Somewhere a stew is going cold.
    form: { shape: Tx1, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 2, durability: 1, mtc: 2, price: 3 }
    motley: true
  Roof Slate:
    img: systems/armour-array/icons/stone-tablet.svg
    description: Stops one blow beautifully, and is then gravel.
    form: { shape: Tx1, fit: rigid, makeshift: true, material: ceramic }
    stats: { bulk: 2, durability: 3, mtc: 3, price: 5 }
    motley: true
  Stove Door:
    img: systems/armour-array/icons/furnace.svg
    description: Cast iron, with the foundry's name backwards across your chest by evening.
    form: { shape: Tx1 Tx2, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 3, durability: 3, mtc: 6, price: 9 }
    motley: true
  Ploughshare Plate:
    img: systems/armour-array/icons/plow.svg
    description: Four stolen ploughs, beaten over a log and bolted together. Walk slowly and straight at them.
    form: { shape: Tx1 Tx2 Ab1 Ab2, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 5, durability: 3, mtc: 9, price: 12 }
  Slotted Bucket:
    img: systems/armour-array/icons/empty-metal-bucket-handle.svg
    description: A slit for the eyes, cut by someone who was guessing.
    form: { shape: Hd1 Hd2 Hd3, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 3, durability: 2, mtc: 5, price: 5 }
    motley: true
  Stovepipe:
    img: systems/armour-array/icons/straight-pipe.svg
    description: A vambrace, once the soot is out. The elbow is a matter of negotiation.
    form: { shape: Ar1, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 2, durability: 2, mtc: 4, price: 6 }
    motley: true
  Boiler Apron:
    img: systems/armour-array/icons/metal-plate.svg
    description: A long curl of riveted iron that hangs from a strap and barks the shins.
    form: { shape: Ab1 Ar1 Lg1, fit: rigid, makeshift: true, material: scrap }
    stats: { bulk: 3, durability: 2, mtc: 6, price: 7 }
  Doormat:
    img: systems/armour-array/icons/rolled-cloth.svg
    description: Bristle side out. It still says WELCOME.
    form: { shape: Tx1 Ab1, fit: supple, makeshift: true, material: cloth }
    stats: { bulk: 2, durability: 1, mtc: 4, price: 7 }
    motley: true
