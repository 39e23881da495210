type: npc
entries:
  Dwarf Sapper:
    level: 4
    img: systems/armour-array/icons/dwarf-face.svg
    look: { people: dwarf, build: stout, skin: tan, face: patched, hair: bald, hairColour: ginger, beard: plaited }
    notes: Counts to five on three fingers. He opens with the keg, and sorts through what is left with a mace.
    stats: { hp: 14, matk: 12 }
    foe: { hpFormula: 3d6+4, morale: 9 }
    cash: { carried: 22 }
    items:
      - Flanged Mace: { habit: low, ctc: 14 }
      - Boar-Tusk Cap: { cells: Hd1 Hd2 }
      - Heart Plate: { cells: Tx1, ctc: 6 }
      - Boiler Apron: { cells: Ab1 Ar1 Lg1, ctc: 5 }
      - Plackart: { cells: Ab2 Ab3, ctc: 9 }
      - Odd Gauntlet: { cells: Ar2 }
    attacks:
      Powder Keg:
        img: systems/armour-array/icons/barrel.svg
        description: Rolled gently, like a bowl. **The whole body**, or half on an Agility save.
        attack: { damage: 3d6, reach: ranged, wholeBody: true, save: { ability: Agility } }
        uses: { max: 1, rest: true }
  Elf Fowler:
    level: 4
    img: systems/armour-array/icons/woman-elf-face.svg
    look:
      { people: elf, body: woman, build: slim, skin: pale, face: stern, hair: long, hairColour: white, tunic: green }
    notes: Has had three centuries to notice which row you left bare. She calls her shots, twice a round, from a long way off.
    stats: { hp: 11, vl: 7, ratk: 2 }
    foe: { hpFormula: 3d6, morale: 8 }
    cash: { carried: 15 }
    items:
      - Shortbow: { count: 2 }
      - Arrows
      - Ceramic Face Mask: { cells: Hd1 }
      - Lacquered Lamellar: { cells: Tx2 Tx3 Ab1 Ab2, ctc: 11 }
      - Falconer's Glove: { cells: Ar1 }
      - Winged Jackboots: { cells: Lg1, ctc: 8 }
  Empty Harness:
    level: 5
    img: systems/armour-array/icons/black-knight-helm.svg
    look: { people: skeleton, hair: bald, tunic: black }
    notes: Its owner wore away, and it saw no reason to stop. Every blow that you land on it comes out of your loot, unless it bypasses.
    stats: { hp: 18, matk: 10, slots: 20 }
    foe: { morale: 12, ownSpeed: 20 }
    items:
      - Greatsword: { ctc: 10 }
      - Gorget: { cells: Hd1 Tx1 }
      - Kettle Helm: { cells: Hd2 Hd3, ctc: 9 }
      - Breastplate: { cells: Tx2 Tx3 Tx4 Ab2 Ar2, ctc: 14 }
      - Plate Gauntlets: { cells: Ar1 }
      - Bronze Greaves: { cells: Lg1 }
      - Lone Sabaton: { cells: Lg2 }
  Laughing Man:
    level: 5
    img: systems/armour-array/icons/devil-mask.svg
    look: { build: slim, skin: fair, face: merry, hair: long, hairColour: ginger, tunic: red }
    notes: Tried the mask on at a fair, nine years ago. He swings twice, guards nothing, and would be grateful if you took it. There is only one of him.
    stats: { hp: 24 }
    foe: { morale: 12 }
    items:
      - Battle Axe: { count: 2, damage: 1d8, ctc: 8 }
      - Mask of the Red Laugh: { cells: Hd1 Hd2 }
      - Pauldrons: { cells: Tx1 Ar1, ctc: 6 }
      - Padded Girdle: { cells: Ab1, ctc: 8 }
      - Dead Man's Boot: { cells: Lg1, ctc: 4 }
  Bog Wife:
    level: 5
    img: systems/armour-array/icons/witch-face.svg
    look: { body: woman, build: slim, skin: moss, face: lined, hair: long, hairColour: grey, tunic: brown }
    notes: Disapproves of ironmongery, and says so until it seizes. Then she takes her time with the ladle.
    stats: { hp: 20, matk: 10, ratk: 2 }
    foe: { hpFormula: 5d6+3, hide: 1, morale: 8 }
    cash: { carried: 18 }
    items:
      - Cudgel: { damage: 1d8 }
      - Pot Lid: { cells: Hd1 }
      - Buff coat: { cells: Tx1 Ab1 Ar1 Lg1, ctc: 11 }
      - Healing Potion
      - Damp Remark
  Drowned Captain:
    level: 6
    img: systems/armour-array/icons/pirate-skull.svg
    look: { people: skeleton, hair: bald, tunic: teal }
    notes: Went down with his ship, and has walked back. Nothing gets through the barnacles; the arms and legs are only bone. There is only one of him.
    stats: { hp: 24, matk: 8 }
    foe: { morale: 12, ownSpeed: 20 }
    cash: { carried: 60 }
    items:
      - Sword: { damage: 1d8+2, ctc: 9 }
      - Barnacle Plate: { cells: Tx1 Tx2 Tx3 Ab1 Ab2 Ab3, ctc: 22 }
      - Mail Coif: { cells: Hd1 Hd2 Tx4, ctc: 8 }
      - Dead Man's Boot: { cells: Lg1 }
    attacks:
      Last Breath:
        img: systems/armour-array/icons/big-wave.svg
        description: Forty fathoms of it. **Rust** on the **whole body**, or half on an Agility save.
        attack: { damage: 5d6, damageKind: rust, reach: ranged, wholeBody: true, save: { ability: Agility } }
        uses: { max: 1, rest: true }
  Bridge Troll:
    level: 6
    img: systems/armour-array/icons/troll.svg
    look: { people: orc, build: stout, skin: grey, face: lined, hair: locs, hairColour: grey, tunic: brown }
    notes: Takes its toll in kind, and wears the takings. The brigandine is being kept for when it loses weight.
    stats: { hp: 30, matk: 10, slots: 24 }
    foe: { hpFormula: 6d8+3, hide: 1, morale: 10, ownSpeed: 30 }
    size: 2
    cash: { carried: 40 }
    items:
      - Claws: { count: 2, damage: 1d6+2 }
      - Slotted Bucket: { cells: Hd1 Hd2 Hd3 }
      - Ploughshare Plate: { cells: Tx1 Tx2 Ab1 Ab2 }
      - Mail Sleeve: { cells: Ar1 }
      - Stove Door: { cells: Lg1 Lg2 }
      - Brigandine: { ctc: 10 }
    abilities:
      Knit:
        img: systems/armour-array/icons/regeneration.svg
        description: In place of an attack, it pushes things back in and **heals 2d6**. Not once it has been burnt.
        onUse: { formula: 2d6, kind: heal }
  Free Lance:
    level: 7
    img: systems/armour-array/icons/barbute.svg
    look: { body: woman, skin: dark, face: scarred, hair: braids, hairColour: black, tunic: blue }
    notes: Has solved the same puzzle as you, with more money. She trips first and sends the bill afterwards.
    stats: { hp: 24, matk: 8, slots: 20 }
    foe: { hpFormula: 6d6+3, morale: 9 }
    cash: { carried: 55 }
    items:
      - Katana: { count: 2, ctc: 7 }
      - Heater Shield: { cells: Hd1 Tx1, ctc: 9 }
      - Fine Kettle Helm: { cells: Hd2 Hd3, ctc: 11 }
      - Mail Hauberk: { cells: Tx2 Tx3 Ab1 Ab2 Ar1 Lg1, ctc: 19 }
      - Odd Gauntlet: { cells: Ar2 }
      - Fine Bronze Greaves: { cells: Lg2, ctc: 9 }
      - Trip
  King of Oddments:
    level: 8
    img: systems/armour-array/icons/crowned-skull.svg
    look: { people: skeleton, hair: bald, tunic: plum }
    notes: Buried with one piece from each knight he beat, and no two agree. He is still collecting.
    stats: { hp: 38, matk: 8, slots: 24 }
    foe: { morale: 12, ownSpeed: 20 }
    cash: { carried: 180 }
    items:
      - Flanged Mace: { count: 2, damage: 1d8+2 }
      - Lobster-Tail Helm: { cells: Hd2 Hd3 Hd4 Tx4 }
      - Buckler: { cells: Hd1 }
      - Fine Breastplate: { cells: Tx1 Tx2 Tx3 Ab1 Ar1 }
      - Tassets: { cells: Ab2 Ab3 Lg2 }
      - Odd Gauntlet: { cells: Ar2 }
      - Lone Sabaton: { cells: Lg1 }
    attacks:
      Levy:
        img: systems/armour-array/icons/pointing.svg
        description: He points at what he is owed, and its rivets remember their duty. **Sunders** the piece, or half on a Wits save.
        attack: { damage: 4d6, damageKind: sunder, reach: ranged, save: { ability: Wits } }
        uses: { max: 2, rest: true }
