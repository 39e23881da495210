type: npc
entries:
  Gibbet Crows:
    level: 2
    img: systems/armour-array/icons/raven.svg
    look: { people: beast }
    notes: A dozen birds with one idea. Many small pecks, all high, so a cap of any kind is worth more than a cuirass.
    stats: { hp: 6, vl: 7, matk: 12 }
    foe: { hpFormula: 2d4+1, flatAr: 0, morale: 7, ownSpeed: 50 }
    attacks:
      Peck:
        img: systems/armour-array/icons/raven.svg
        description: They usually wait until you are hanged. It **strikes high**.
        attack: { damage: 1d3, count: 3, habit: high }
  Belfry Spider:
    level: 4
    img: systems/armour-array/icons/hanging-spider.svg
    look: { people: beast }
    notes: Thinks of a knight as something that comes in its own dish. Plate is no help here, and a strong stomach is. The last bellringer is still upstairs.
    stats: { hp: 15, matk: 12, ratk: 1 }
    foe: { hpFormula: 3d8+2, flatAr: 2, morale: 8, ownSpeed: 40 }
    items:
      - Web
      - Mail Coif: { ctc: 9 }
    attacks:
      Fangs:
        img: systems/armour-array/icons/fangs.svg
        description: Thin as a bodkin, and wet. **Bypasses** armour, or half on a Might save.
        attack: { damage: 1d6+1, damageKind: bypass, save: { ability: Might } }
  Steeple Wyvern:
    level: 6
    img: systems/armour-array/icons/wyvern.svg
    look: { people: beast }
    notes: Drops on the head, and brings the tail round under the shield. It lines its nest with helmets, as a thrush does with snail shells.
    stats: { hp: 30, matk: 10 }
    foe: { hpFormula: 6d8+3, hide: 1, flatAr: 2, morale: 9, ownSpeed: 60 }
    size: 2
    items:
      - Claws: { count: 2, damage: 1d8+1, habit: high }
      - Sting: { damage: 1d6 }
      - Great Helm: { ctc: 11 }
  Walking Furnace:
    level: 7
    img: systems/armour-array/icons/furnace.svg
    look: { people: beast }
    notes: Built to fetch its own coal, and never told what isn't. Small blades only polish it. Bring something heavy, and leave the quilting at home.
    stats: { hp: 30, vl: 12, matk: 10 }
    foe: { hide: 3, flatAr: 1, morale: 12, ownSpeed: 15 }
    size: 2
    items: [Stove Door, Stovepipe, Stovepipe]
    attacks:
      Hot Tongs:
        img: systems/armour-array/icons/pincers.svg
        description: It tries you for size. **Fire**, and cloth or wood catches.
        attack: { damage: 2d6+1, damageKind: fire }
  Keening Widow:
    level: 7
    img: systems/armour-array/icons/haunting.svg
    look: { people: beast }
    notes: Mourns you in advance. Armour does nothing at all, so for once the question is how fast you can run in it.
    stats: { hp: 22, vl: 5, matk: 10 }
    foe: { flatAr: 0, morale: 10, ownSpeed: 25 }
    attacks:
      Cold Hand:
        img: systems/armour-array/icons/skeletal-hand.svg
        description: Laid kindly on the heart, from the inside. **Bypasses** armour.
        attack: { damage: 1d6+1, damageKind: bypass }
      Keen:
        img: systems/armour-array/icons/screaming.svg
        description: Your name, and the date. **Bypasses** armour with no attack roll, or half on a Wits save.
        attack: { damage: 2d6, damageKind: bypass, reach: ranged, wholeBody: true, save: { ability: Wits } }
        uses: { max: 1, rest: true }
  Verdigris Wyrm:
    level: 8
    img: systems/armour-array/icons/sea-serpent.svg
    look: { people: beast }
    notes: Sleeps on a heap of green lumps that were once a crusade. After its breath, everything you own is smoking, and you have one waterskin.
    stats: { hp: 52, matk: 8 }
    foe: { hide: 2, flatAr: 3, morale: 10, ownSpeed: 30 }
    size: 3
    cash: { carried: 320 }
    items:
      - Bite: { damage: 2d8+2 }
    attacks:
      Green Breath:
        img: systems/armour-array/icons/poison-gas.svg
        description: A fine rain, smelling of pennies. **Acid** on the **whole body**, or half on an Agility save.
        attack: { damage: 6d6, damageKind: acid, reach: ranged, wholeBody: true, save: { ability: Agility } }
        uses: { max: 2, rest: true }
