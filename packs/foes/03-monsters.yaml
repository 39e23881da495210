type: npc
entries:
  Pickling Ooze:
    level: 3
    img: systems/armour-array/icons/slime.svg
    look: { people: beast }
    notes: Escaped from an armourer's vat, and still takes an interest in the trade. Whatever it slaps begins to smoke. Tear it off, or find some water.
    stats: { hp: 14, vl: 14, matk: 12 }
    foe: { hpFormula: 4d6, flatAr: 0, morale: 12, ownSpeed: 10 }
    items: [Caustic Slap]
    abilities:
      Seep Under:
        img: systems/armour-array/icons/dripping-goo.svg
        description: A door is a suggestion. It passes any gap that water would, and takes about as long as treacle.
  Rust Grazer:
    level: 3
    img: systems/armour-array/icons/long-antennae-bug.svg
    look: { people: beast }
    notes: Bears nobody any ill will, and can undo a year's wages in a minute. It has no use for cloth or leather, so send in the poorest of you.
    stats: { hp: 12, matk: 10 }
    foe: { hide: 1, flatAr: 2, morale: 7, ownSpeed: 40 }
    items: [Rusting Feelers, Bite]
    abilities:
      Nose for Iron:
        img: systems/armour-array/icons/nose-side.svg
        description: It makes for whoever wears the most metal. Throw it a piece, and it stops a round to eat.
  Fire Drake:
    level: 5
    img: systems/armour-array/icons/spiked-dragon-head.svg
    look: { people: beast }
    notes: A small dragon, by the standards of dragons. Its breath inspects every part of your outfit at once, and reports the gaps.
    stats: { hp: 28, matk: 10 }
    foe: { hide: 2, flatAr: 3, morale: 9, ownSpeed: 40 }
    size: 2
    cash: { carried: 240 }
    items:
      - Bite: { damage: 1d8 }
      - Fiery Breath
    abilities:
      Deep Breath:
        img: systems/armour-array/icons/fluffy-flame.svg
        description: Its throat glows for a round before it breathes. The prudent spread out.
  Wolf:
    level: 1
    img: systems/armour-array/icons/wolf-head.svg
    look: { people: beast }
    notes: Comes in fours, and bites low. Nobody has ever told it what you paid for the helmet.
    stats: { hp: 5, matk: 12 }
    foe: { hpFormula: 1d6+2, flatAr: 1, morale: 7, ownSpeed: 50 }
    items:
      - Bite: { damage: 1d6, habit: low }
    abilities:
      Howl:
        img: systems/armour-array/icons/wolf-howl.svg
        description: In place of a bite, it asks after its relations. On a success one more arrives next round.
        uses: { max: 1, rest: true }
        die: 14
  Ogre:
    level: 4
    img: systems/armour-array/icons/ogre.svg
    look:
      {
        people: orc,
        build: stout,
        skin: tan,
        face: scarred,
        hair: bald,
        hairColour: black,
        beard: stubble,
        tunic: brown,
      }
    notes: Ten feet tall, and strikes high because the rest of you is such a long way down. Wear a hat.
    stats: { hp: 19, vl: 11, matk: 12 }
    foe: { hpFormula: 4d8+1, hide: 1, flatAr: 1, morale: 10, ownSpeed: 30 }
    size: 2
    cash: { carried: 35 }
    items: [Gatepost]
    abilities:
      Bring the Roof Down:
        img: systems/armour-array/icons/falling-rocks.svg
        description: Indoors, it stands up straight. Everyone near takes **3d6 on the whole body**, or none on an Agility save.
        uses: { max: 1, rest: true }
        onUse: { formula: 3d6, wholeBody: true, save: { ability: Agility, onPass: none } }
