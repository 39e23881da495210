type: npc
entries:
  Vitriol Toad:
    level: 4
    img: systems/armour-array/icons/frog.svg
    look: { people: beast }
    notes: An acid spitter the size of a cart. It has three spits in it, and aims them at the brightest metal. Once one lands, it bites.
    stats: { hp: 20, ratk: 3 }
    foe: { hide: 1, flatAr: 1, morale: 9, ownSpeed: 20 }
    size: 2
    items: [Acid Spit, Bite]
    abilities:
      Lie Like an Island:
        img: systems/armour-array/icons/island.svg
        description: In water it can pass for a mudbank. On a success nobody sees it until it spits.
        die: 10
  Yard Dog:
    level: 1
    img: systems/armour-array/icons/hound.svg
    look: { people: beast }
    notes: Goes for the Legs, having learnt about breastplates.
    stats: { hp: 3, matk: 12 }
    foe: { hpFormula: 1d4+1, flatAr: 1, morale: 6, ownSpeed: 40 }
    items:
      - Bite: { habit: low, onHit: "It hangs on. Pass a [[/check Might]] or be dragged prone." }
    abilities:
      Nose:
        img: systems/armour-array/icons/sniffing-dog.svg
        description: On a success it finds whoever is hiding, and tells everybody.
        die: 8
  Iron-Back Boar:
    level: 2
    img: systems/armour-array/icons/boar.svg
    look: { people: beast }
    notes: Years of rolling in forge slag have given it a hide that never wears.
    stats: { hp: 10 }
    foe: { hpFormula: 2d6+3, hide: 2, flatAr: 2, morale: 9, ownSpeed: 40 }
    items:
      - Tusks: { onHit: "Pass an [[/check Agility]] or be bowled over and left prone." }
    abilities:
      Charge:
        img: systems/armour-array/icons/charging-bull.svg
        description: After a straight run of twenty feet, its attack is one step better.
  Wrecker Crab:
    level: 2
    img: systems/armour-array/icons/crab.svg
    look: { people: beast }
    notes: Shells its food first. Once the chest is bare it changes to the small claws.
    stats: { hp: 8, matk: 12 }
    foe: { hide: 2, flatAr: 3, morale: 8, ownSpeed: 15 }
    items:
      - Pincer
      - Claws: { count: 2, damage: 1d4+1 }
    abilities:
      Hunker:
        img: systems/armour-array/icons/spiked-shell.svg
        description: In place of attacking, it pulls everything in, and has cover until its next turn.
  Visor Wasp:
    level: 1
    img: systems/armour-array/icons/wasp-sting.svg
    look: { people: beast }
    notes: Hard to hit and easy to kill. Its sting takes no notice of armour.
    stats: { hp: 1, vl: 5, matk: 12 }
    foe: { flatAr: 1, morale: 10, ownSpeed: 50 }
    items:
      - Sting: { onHit: "It was inside the visor. Pass a [[/check Wits]] or be blind for a round." }
    abilities:
      Flight:
        img: systems/armour-array/icons/fly.svg
        description: It flies, and can be reached in melee only by whoever it has just tried to sting.
  Barrow Ghoul:
    level: 3
    img: systems/armour-array/icons/bone-gnawer.svg
    look: { people: beast }
    notes: It has opened a great many tins. Its touch works through any thickness of plate.
    stats: { hp: 9 }
    foe: { hpFormula: 2d8, flatAr: 2, morale: 9, ownSpeed: 30 }
    items:
      - Claws: { count: 2, damage: 1d4, onHit: "A grave chill. Pass a [[/check Might]] or be paralysed for a round." }
      - Bite: { damage: 1d6+1 }
    abilities:
      Smell the Dying:
        img: systems/armour-array/icons/nose-side.svg
        description: It knows who has the fewest HP, and goes for them.
