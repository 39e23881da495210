folder: Scrolls
type: gear
rare: true
entries:
  Scroll of Sleep:
    img: systems/armour-array/icons/night-sleep.svg
    description: A bishop's sermon on tithes, unabridged. **Each target saves with Wits, or sleeps** until someone kicks it.
    uses: { max: 1 }
    onUse: { save: { ability: Wits, onPass: none } }
    onTargets:
      Asleep: { status: sleep }
    stats: { bulk: 1, price: 60 }
  Scroll of Fireball:
    img: systems/armour-array/icons/fireball.svg
    description: The last line is a scorch mark, and so was the author. **4d6 fire on the whole body** of each target; Agility saves for half.
    uses: { max: 1 }
    onUse: { formula: 4d6, kind: fire, wholeBody: true, save: { ability: Agility } }
    stats: { bulk: 1, price: 120 }
  Scroll of Forty Winters:
    img: systems/armour-array/icons/snowing.svg
    description: Leaves a harness out in the rain since before its wearer was born. **6d6 rust on the whole body**; Might saves for half.
    uses: { max: 1 }
    onUse: { formula: 6d6, kind: rust, wholeBody: true, save: { ability: Might } }
    stats: { bulk: 1, price: 70 }
  Scroll of Harsh Words:
    img: systems/armour-array/icons/acid-blob.svg
    description: A review of someone's poems. Hold it by the edges. **2d6 acid**, unless the target saves with Agility.
    uses: { max: 1 }
    onUse: { formula: 2d6, kind: acid, save: { ability: Agility, onPass: none } }
    stats: { bulk: 1, price: 45 }
  Scroll of Unriveting:
    img: systems/armour-array/icons/shatter.svg
    description: Calls each rivet by its name, and they come. **Sunders the outermost piece for 3d6.**
    uses: { max: 1 }
    onUse: { formula: 3d6, kind: sunder }
    stats: { bulk: 1, price: 40 }
  Scroll of Seized Hinges:
    img: systems/armour-array/icons/snail.svg
    description: Every joint remembers that it was once ore. **Each target saves with Might, or is 15 ft slower and attacks a step worse** until oiled.
    uses: { max: 1 }
    onUse: { save: { ability: Might, onPass: none } }
    onTargets:
      Seized: { changes: { system.bonus.speed: -15, system.bonus.steps: -1 } }
    stats: { bulk: 1, price: 50 }
  Scroll of Mending:
    img: systems/armour-array/icons/sewing-needle.svg
    description: The dents pop out one by one, each with the noise it made going in. **Gives 3d6 CTC back** to worn armour, the worst piece first.
    uses: { max: 1 }
    onUse: { formula: 3d6, kind: mend }
    stats: { bulk: 1, price: 35 }
  Scroll of Quenching:
    img: systems/armour-array/icons/anvil-impact.svg
    description: Your whole harness glows, hisses and sets like glass. Best not to watch. **Gives 1d4 CTC back, and every row soaks 2 more** until the fight ends.
    uses: { max: 1 }
    onUse: { formula: 1d4, kind: mend }
    onTargets:
      Quenched: { changes: { system.hide: 2 } }
    stats: { bulk: 1, price: 80 }
