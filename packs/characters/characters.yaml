type: character
entries:
  Tamsin Redlegs:
    img: systems/armour-array/icons/swordwoman.svg
    look: { body: woman, skin: fair, face: freckled, hair: braids, hairColour: ginger }
    notes: The sample character. Five pieces from five battlefields, with two cells still to fill.
    sheet: sample-sheet.txt
    items: [Might, Agility, Wits]
  Jubei the Ronin:
    img: systems/armour-array/icons/katana.svg
    look: { build: slim, skin: olive, face: stern, hair: topknot, hairColour: black, beard: stubble, tunic: blue }
    notes: He sold his helmet for rice and tied a mail sleeve round his head. He relies on not being there.
    stats: { hp: 6, vl: 7 }
    cash: { carried: 11 }
    items:
      - Katana
      - Mail Sleeve: { cells: Hd2 }
      - Lacquered Lamellar: { cells: Tx2 Tx3 Ab1 Ab2 }
      - Duellist's Gauntlet: { cells: Ar1 }
      - Padded Girdle: { cells: Ab3 }
      - Straw Leggings: { cells: Lg1 }
      - Waterskin
      - Faded Kimono
      - Might: { die: 16 }
      - Agility: { die: 12 }
      - Wits
  Ploughshare Meg:
    img: systems/armour-array/icons/black-knight-helm.svg
    look: { body: woman, build: stout, skin: tan, face: sly, hair: long, hairColour: auburn, tunic: green }
    notes: An outlaw in half a farm. Nothing gets through the front for a blow or two. She ran out of iron at the legs.
    stats: { hp: 8, ratk: 2 }
    cash: { carried: 24 }
    items:
      - Slotted Bucket: { cells: Hd1 Hd2 Hd3 }
      - Ploughshare Plate: { cells: Tx1 Tx2 Ab1 Ab2 }
      - Stove Door: { cells: Tx3 Tx4 }
      - Stovepipe: { cells: Ar1 }
      - Stovepipe: { cells: Ar2 }
      - Blunderbuss
      - Oilskin
      - Might: { die: 12 }
      - Agility: { die: 16 }
      - Wits
  Sister Oda:
    img: systems/armour-array/icons/nun-face.svg
    look: { body: woman, skin: dark, face: merry, hair: bun, hairColour: white }
    notes: Her order forbids vanity, so she goes quilted. It stops little, and never seems to wear out.
    stats: { hp: 8 }
    cash: { carried: 8, deposited: 30 }
    items:
      - Flanged Mace
      - Heater Shield: { cells: Hd1 Tx1 }
      - Quilted Jack: { cells: Tx2 Tx3 Ab1 Ab2 Ar1 }
      - Padded Girdle: { cells: Ab3 }
      - Arming Cap: { cells: Hd2 }
      - Bronze Greaves: { cells: Lg1 }
      - Armourer's Tools
      - Waterskin
      - Grey Habit
      - Bandages
      - Might
      - Agility: { die: 16 }
      - Wits: { die: 12 }
