id: armourArrayStart
name: The Road to Sourwater
img: systems/armour-array/art/sourwater.svg
caption: One evening, and each mile is harder on the armour than the last.
description: >-
  A toll gate, a stolen smithy, something in the dye pond and sixty feet of open ground. Import it for two maps, four
  ready characters, their foes and a GM's guide that teaches one thing at a time. If you have imported it before, only
  the guide is replaced: the characters, foes, items and maps that are in your world stay as they are.
journal: guide.md
actors:
  - Tamsin Redlegs
  - Jubei the Ronin
  - Ploughshare Meg
  - Sister Oda
  - Bandit
  - Tin Sergeant
  - Armour Breaker
  - Vitriol Toad
  - Motley Brigand
  - Armourer
  - Thresher
  - Deserter
# What these actors hold here, and not in the compendium.
prizes:
  Vitriol Toad: [Duellist's Gauntlet]
items: [Mail Sleeve, Padded Girdle, Arming Cap, Buckler, Pot Lid, Brigandine, Crowbar]
chests:
  Heap of Old Iron:
    img: systems/armour-array/icons/ringing-bell.svg
    description: All that the dye works has worn out in sixty years, and the bell that the chapel is still looking for.
    coins: 0
    items: [Chapel Bell, Boiler, Fireback, Mouldboards, Anvil's Skirt, Pump Barrels]
  Dyer's Hoard:
    img: systems/armour-array/icons/open-treasure-chest.svg
    description: What the dyer took in place of payment. The floor under it is going soft.
    coins: 220
    items:
      - Bust of a Duke
      - Bolt of Silk
      - Altar Candlestick
      - Christening Spoons
      - Mail Hauberk: { ctc: 20 }
      - Great Helm: { ctc: 13 }
      - Jousting Arm: { ctc: 9 }
      - Proofed Cuirass: { ctc: 8 }
      - Pavise: { ctc: 9 }
      - Halberd
# Columns and rows count from 0 at the top left.
scenes:
  - name: Sourwater
    img: systems/armour-array/art/sourwater.svg
    columns: 14
    rows: 10
    tokens:
      - { actor: Tamsin Redlegs, column: 2, row: 4 }
      - { actor: Jubei the Ronin, column: 1, row: 5 }
      - { actor: Ploughshare Meg, column: 0, row: 4 }
      - { actor: Sister Oda, column: 0, row: 6 }
      - { actor: Bandit, column: 3, row: 4 }
      - { actor: Tin Sergeant, column: 7, row: 3, hidden: true }
      - { actor: Armour Breaker, column: 8, row: 2, hidden: true }
      - { actor: Vitriol Toad, column: 11, row: 6, hidden: true }
  - name: The Drying Green
    img: systems/armour-array/art/drying-green.svg
    columns: 20
    rows: 10
    tokens:
      - { actor: Tamsin Redlegs, column: 2, row: 6 }
      - { actor: Jubei the Ronin, column: 2, row: 4 }
      - { actor: Ploughshare Meg, column: 2, row: 5 }
      - { actor: Sister Oda, column: 1, row: 6 }
      - { actor: Heap of Old Iron, column: 1, row: 3 }
      - { actor: Deserter, column: 15, row: 2 }
      - { actor: Deserter, column: 15, row: 3 }
      - { actor: Deserter, column: 15, row: 4 }
      - { actor: Deserter, column: 15, row: 6 }
      - { actor: Dyer's Hoard, column: 18, row: 4 }
