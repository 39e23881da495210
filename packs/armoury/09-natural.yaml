folder: Natural Attacks
type: weapon
entries:
  Bite:
    img: systems/armour-array/icons/fangs.svg
    description: Teeth, applied with feeling.
    attack: { damage: 1d4 }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Claws:
    img: systems/armour-array/icons/claw-slashes.svg
    description: They catch on straps and buckles, then on you.
    attack: { damage: 1d6 }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Tusks:
    img: systems/armour-array/icons/boar-tusks.svg
    description: Delivered at a run, at about the height of the knee.
    attack: { damage: 1d8, habit: low }
    stats: { bulk: 0, durability: 3, mtc: 16, price: 0 }
  Pincer:
    img: systems/armour-array/icons/crab-claw.svg
    description: Takes armour for a kind of shell. **Sunders** the piece and spares the wearer.
    attack: { damage: 1d8, damageKind: sunder }
    stats: { bulk: 0, durability: 3, mtc: 20, price: 0 }
  Sting:
    img: systems/armour-array/icons/wasp-sting.svg
    description: Fine enough to pass through mail. **Bypasses** armour.
    attack: { damage: 1d2, damageKind: bypass }
    stats: { bulk: 0, durability: 1, mtc: 4, price: 0 }
  Acid Spit:
    img: systems/armour-array/icons/acid-blob.svg
    description: A bucketful, steaming. **Acid** eats the outermost piece and clings. On a bare row it is all Trauma.
    attack: { damage: 1d2+11, damageKind: acid, reach: ranged }
    uses: { max: 3, rest: true }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Caustic Slap:
    img: systems/armour-array/icons/goo-spurt.svg
    description: Wet, heavy and in no hurry to let go. **Acid** eats the outermost piece and clings.
    attack: { damage: 2d4+3, damageKind: acid }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Rusting Feelers:
    img: systems/armour-array/icons/insect-jaws.svg
    description: A light touch, like a winter at the bottom of a moat. **Rust** eats the row's outermost metal, and spares the wearer.
    attack: { damage: 3d6, damageKind: rust }
    stats: { bulk: 0, durability: 1, mtc: 8, price: 0 }
  Fiery Breath:
    img: systems/armour-array/icons/dragon-breath.svg
    description: Thirty feet long and wider than you had hoped. **Fire** on the **whole body**, and cloth or wood catches.
    attack: { damage: 4d6, damageKind: fire, reach: ranged, wholeBody: true, save: { ability: Agility } }
    uses: { max: 3, rest: true }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Damp Remark:
    img: systems/armour-array/icons/raining.svg
    description: It gets into the joints. **Rust**, and the target is **10 ft slower and attacks a step worse** until oiled. Might avoids both.
    attack: { damage: 2d6, damageKind: rust, reach: ranged, save: { ability: Might, onPass: none } }
    onTargets:
      Creaking: { changes: { system.bonus.speed: -10, system.bonus.steps: -1 } }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Trip:
    img: systems/armour-array/icons/falling.svg
    description: A heel behind yours. It **strikes low**, and the target is **prone** unless it saves with Agility.
    attack: { damage: 1d6, habit: low, save: { ability: Agility, onPass: none } }
    onTargets:
      Tripped: { status: prone }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
  Web:
    img: systems/armour-array/icons/spider-web.svg
    description: Every buckle is somewhere to stick. **The target saves with Agility, or is 20 ft slower with VL 2 higher** until cut free.
    uses: { max: 2, rest: true }
    attack: { damage: 1d2, reach: ranged, save: { ability: Agility, onPass: none } }
    onTargets:
      Webbed: { changes: { system.bonus.speed: -20, system.vl: 2 } }
    stats: { bulk: 0, durability: 2, mtc: 12, price: 0 }
