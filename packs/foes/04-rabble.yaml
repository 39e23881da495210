type: npc
entries:
  Scullery Goblin:
    level: 1
    img: systems/armour-array/icons/goblin-head.svg
    look: { people: goblin, build: slim, skin: green, face: sly, hair: bald, tunic: brown }
    notes: Left service without a reference, and with the kitchen. Comes in sixes, and can reach nothing above your belt.
    stats: { hp: 3 }
    foe: { hpFormula: 1d4+1, morale: 6 }
    cash: { carried: 2 }
    items:
      - Dagger: { habit: low, ctc: 5 }
      - Pot Lid: { cells: Hd1 }
      - Doormat: { cells: Tx1 Ab1, ctc: 3 }
      - Dead Man's Boot: { cells: Lg1, ctc: 5 }
  Thresher:
    level: 1
    img: systems/armour-array/icons/farmer.svg
    look: { build: stout, skin: tan, face: freckled, hair: shaggy, hairColour: blond, beard: stubble, tunic: ochre }
    notes: Turned robber after a bad harvest, and knows one stroke. It comes down on the ears.
    stats: { hp: 6 }
    foe: { morale: 6 }
    cash: { carried: 3 }
    items:
      - Cudgel: { damage: 1d4+1, habit: high }
      - Slotted Bucket: { cells: Hd1 Hd2 Hd3, ctc: 3 }
      - Falconer's Glove: { cells: Ar1 }
      - Straw Leggings: { cells: Lg1, ctc: 4 }
  Deserter:
    level: 1
    img: systems/armour-array/icons/crossbow.svg
    look: { build: slim, skin: pale, face: lined, hair: cropped, hairColour: brown, beard: stubble, tunic: teal }
    notes: Kept the crossbow in lieu of pay. A terror at sixty feet, and at five a man who would like to explain.
    stats: { hp: 3 }
    foe: { morale: 5 }
    cash: { carried: 5 }
    items:
      - Crossbow: { ctc: 4 }
      - Bolts
      - Kettle Helm: { cells: Hd1 Hd2, ctc: 6 }
      - Lone Sabaton: { cells: Lg1, ctc: 4 }
  Scrumper:
    level: 1
    img: systems/armour-array/icons/slingshot.svg
    look: { people: halfling, body: woman, skin: fair, face: merry, hair: curls, hairColour: auburn, tunic: green }
    notes: Lives up other people's apple trees, from where you are mostly hat. Her stones strike high, and ring.
    stats: { hp: 3, vl: 7, ratk: 1 }
    foe: { hpFormula: 1d4+1, morale: 6 }
    items:
      - Sling: { habit: high }
      - Arming Cap: { cells: Hd1, ctc: 7 }
      - Wicker Targe: { cells: Tx1 Ab1, ctc: 5 }
      - Tile Shin Guards: { cells: Lg1 }
  Gleaner:
    level: 2
    img: systems/armour-array/icons/swap-bag.svg
    look: { body: woman, build: slim, skin: brown, face: lined, hair: bun, hairColour: grey, tunic: black }
    notes: Follows armies at a respectful distance, and has never owned a pair of anything. She cuts straps first, from habit.
    stats: { hp: 7, matk: 12 }
    foe: { hpFormula: 2d4+2, morale: 6 }
    cash: { carried: 9 }
    items:
      - Shortsword: { ctc: 7 }
      - Crowbar
      - Mail Sleeve: { cells: Hd1 }
      - Rib Vest: { cells: Tx1 Tx3 Ab1 Ab3, ctc: 5 }
      - Odd Gauntlet: { cells: Ar1, ctc: 4 }
      - Falconer's Glove: { cells: Ar2 }
      - Lone Sabaton: { cells: Lg1, ctc: 5 }
      - Dead Man's Boot: { cells: Lg2 }
  Charcoal Burner:
    level: 2
    img: systems/armour-array/icons/torch.svg
    look: { build: stout, skin: olive, face: painted, hair: bald, hairColour: black, beard: full, tunic: black }
    notes: Has been alone in the woods with a fire for some time. He looks at quilting the way a cook looks at a goose.
    stats: { hp: 8 }
    foe: { hpFormula: 2d4+3, morale: 8 }
    cash: { carried: 4 }
    items:
      - Stove Door: { cells: Tx1 Tx2, ctc: 5 }
      - Stovepipe: { cells: Ar1 }
      - Stovepipe: { cells: Lg1, ctc: 3 }
      - Roof Slate: { cells: Hd1 }
      - Torches
    attacks:
      Firebrand:
        img: systems/armour-array/icons/torch.svg
        description: The business end of his living. **Fire**, and cloth or wood catches.
        attack: { damage: 1d6, damageKind: fire }
  Vat Man:
    level: 3
    img: systems/armour-array/icons/gas-mask.svg
    look: { build: slim, skin: grey, face: scarred, hair: bald, tunic: plum }
    notes: Twenty years at the dye works have left him no eyebrows and no fear. All he wears is proof against acid, and he throws first.
    stats: { hp: 11, matk: 12, ratk: 1 }
    foe: { hpFormula: 2d6+4, morale: 8 }
    cash: { carried: 10 }
    items:
      - Flask of Vitriol
      - Spear: { ctc: 6 }
      - Glazed Crock Helm: { cells: Hd1 Hd2, ctc: 5 }
      - Vat Lid: { cells: Ab1 Ar1, ctc: 6 }
      - Dyer's Apron: { cells: Tx1 Ab2 Lg1, ctc: 7 }
      - Waterskin
  Orc Halberdier:
    level: 3
    img: systems/armour-array/icons/orc-head.svg
    look: { people: orc, build: stout, skin: moss, face: scarred, hair: topknot, hairColour: black, tunic: red }
    notes: Paid by the helmet, contents optional. Each piece he wears is from a different employer.
    stats: { hp: 11 }
    foe: { hpFormula: 2d6+4, morale: 9 }
    cash: { carried: 14 }
    items:
      - Halberd: { ctc: 8 }
      - Lobster-Tail Helm: { cells: Hd1 Hd2 Hd3 Tx3, ctc: 11 }
      - Boiled Leather Cuirass: { cells: Tx1 Tx2 Ab1, ctc: 10 }
      - Leather Bracers: { cells: Ar1, ctc: 6 }
      - Bronze Greaves: { cells: Lg1, ctc: 9 }
