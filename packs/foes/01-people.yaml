type: npc
entries:
  Bandit:
    level: 1
    img: systems/armour-array/icons/bandit.svg
    look: { skin: fair, face: patched, hairColour: brown, beard: full, tunic: brown }
    notes: Collects a toll on a road that is not his. Gives up at 2 HP, if anyone asks.
    stats: { hp: 8 }
    foe: { morale: 6 }
    cash: { carried: 7 }
    items:
      - Sword
      - Quilted Jack: { cells: Tx1 Tx2 Ab1 Ab2 Ar1 }
      - Boar-Tusk Cap: { cells: Hd1 Hd2 }
      - Straw Leggings: { cells: Lg1 }
  Motley Brigand:
    level: 1
    img: systems/armour-array/icons/hooded-figure.svg
    look: { skin: tan, face: scarred, hair: locs, hairColour: black, beard: goatee, tunic: red }
    notes: Drag out as many as you like. Each rolls its own HP and arrives in its own stolen, dented outfit.
    stats: { hp: 5 }
    foe: { hpFormula: 1d6+2, motley: true, morale: 7 }
    items: [Spear]
  Poacher:
    level: 1
    img: systems/armour-array/icons/robin-hood-hat.svg
    look: { build: slim, skin: fair, face: sly, hairColour: blond, beard: stubble, tunic: green }
    notes: Shoots from the hedge, at whatever is bare. Each one is dressed at random.
    stats: { hp: 4, ratk: 1 }
    foe: { hpFormula: 1d4+2, motley: true, morale: 6 }
    items: [Shortbow, Dagger, Arrows]
    abilities:
      Go to Ground:
        img: systems/armour-array/icons/hood.svg
        description: In place of a shot, he slips into the nearest hedge. On a success he has cover until he moves.
        die: 10
  Tin Sergeant:
    level: 2
    img: systems/armour-array/icons/visored-helm.svg
    look: { build: stout, skin: fair, face: stern, hair: cropped, hairColour: ginger, beard: moustache }
    notes: Splendid from the belt up, and barefoot. Hit his chest and you only dent it. Call the Legs.
    stats: { hp: 8 }
    foe: { morale: 9 }
    cash: { carried: 31 }
    items:
      - Sword
      - Great Helm: { cells: Hd1 Hd2 Hd3 Hd4 }
      - Porcelain Cuirass: { cells: Tx1 Tx2 Tx3 Ab2 }
      - Buckler: { cells: Ab1 }
      - Jousting Arm: { cells: Ar1 Ar2 }
    abilities:
      Parade-Ground Bellow:
        img: systems/armour-array/icons/shouting.svg
        description: An ally who has just failed a morale roll makes it again.
        uses: { max: 1, rest: true }
  Armour Breaker:
    level: 2
    img: systems/armour-array/icons/brute.svg
    look: { body: woman, build: stout, skin: brown, face: scarred, hair: ponytail, hairColour: black, tunic: ochre }
    notes: Buys scrap by the pound and makes her own. The maul ruins armour and hurts nobody; the cudgel comes after.
    stats: { hp: 8, matk: 12 }
    foe: { morale: 7 }
    cash: { carried: 12 }
    items:
      - Breaker's Maul
      - Cudgel
      - Stove Door: { cells: Tx1 Tx2 }
      - Leather Bracers: { cells: Ar1 }
    abilities:
      Eye for Scrap:
        img: systems/armour-array/icons/magnifying-glass.svg
        description: She looks someone over. On a success she knows which piece is nearest to dying, and says so.
        die: 10
  Hedge Knight:
    level: 4
    img: systems/armour-array/icons/mounted-knight.svg
    look: { skin: olive, face: lined, hair: cropped, hairColour: grey, beard: moustache, tunic: plum }
    notes: Covered in all fifteen cells and in debt for most of them. A match for a whole party.
    stats: { hp: 10, vl: 7, matk: 10, slots: 20 }
    foe: { morale: 10 }
    items:
      - Flanged Mace
      - Great Helm: { cells: Hd1 Hd2 Hd3 Hd4 }
      - Proofed Cuirass: { cells: Tx1 Tx2 Tx3 Tx4 Ab2 Ab3 }
      - Padded Girdle: { cells: Ab1 }
      - Jousting Arm: { cells: Ar1 Ar2 }
      - Mail Chausses: { cells: Lg1 Lg2 }
    abilities:
      Second Wind:
        img: systems/armour-array/icons/heart-armor.svg
        description: He thinks of his creditors, and stands a little straighter. In place of an attack, he **heals 1d6**.
        uses: { max: 1, rest: true }
        onUse: { formula: 1d6, kind: heal }
  Barrow Sentry:
    level: 1
    img: systems/armour-array/icons/skeleton.svg
    look: { people: skeleton, hair: bald, tunic: black }
    notes: Still at its post, in armour that died before it noticed. Dead pieces fill their cells and stop nothing.
    stats: { hp: 5 }
    foe: { hpFormula: 2d4, morale: 12, ownSpeed: 20 }
    items:
      - Spear
      - Kettle Helm: { cells: Hd1 Hd2, ctc: 1 }
      - Mail Hauberk: { cells: Tx1 Tx2 Ab1 Ab2 Ar1 Lg1, ctc: 0 }
      - Bronze Greaves: { cells: Lg2, ctc: 7 }
    abilities:
      Never Relieved:
        img: systems/armour-array/icons/hourglass.svg
        description: It does not sleep, tire or listen to reason, and will not go thirty feet from its post.
