id: armourArrayStart
name: The Road to Sourwater
img: systems/armour-array/art/sourwater.svg
caption: Three short fights, each harder on the armour than the last.
description: >-
  A toll gate, a stolen smithy and something in the dye pond. Import it for a map, four ready characters, their foes
  and a GM's guide that teaches deflection, wear, called shots and acid.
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
# What these actors hold here, and not in the compendium.
prizes:
  Vitriol Toad: [Duellist's Gauntlet]
items: [Mail Sleeve, Padded Girdle, Arming Cap, Buckler, Pot Lid, Brigandine, Crowbar]
scene:
  name: Sourwater
  img: systems/armour-array/art/sourwater.svg
  columns: 14
  rows: 10
  # Columns and rows count from 0 at the top left.
  tokens:
    - { actor: Tamsin Redlegs, column: 2, row: 4 }
    - { actor: Jubei the Ronin, column: 1, row: 5 }
    - { actor: Ploughshare Meg, column: 0, row: 4 }
    - { actor: Sister Oda, column: 0, row: 6 }
    - { actor: Bandit, column: 3, row: 4 }
    - { actor: Tin Sergeant, column: 7, row: 3, hidden: true }
    - { actor: Armour Breaker, column: 8, row: 2, hidden: true }
    - { actor: Vitriol Toad, column: 11, row: 6, hidden: true }
