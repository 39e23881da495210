/** An actor as the plain data that blows land on. */
import { isOn } from "../host/settings.js";
import type { Body, Thing } from "../rules/body.js";
import { USUAL_MATERIAL } from "../rules/materials.js";
import { RULE_SETS } from "../rules/options.js";
import { takenOff, unworn, type Condition } from "../rules/dents.js";
import { bonusesOf } from "./bonuses.js";
import { effectsOn } from "./effects.js";
import { conditionOf, hasDurability, inventoryOf, isArmour } from "./inventory.js";
import type { Armour, Fighter, Weapon } from "./inventory.js";

/** An item once it is off the array, or has changed hands. */
export const conditionOff = (item: Armour | Weapon): Condition => takenOff(conditionOf(item), isOn("seeping"));

export function thingOf(item: Armour | Weapon, isWorn = false): Thing {
  const { durability, mtc, ctc } = item.system;
  const { hpBonus = 0, hideBonus = 0 } = bonusesOf(item);
  const { acidProof = false, material = USUAL_MATERIAL } = isArmour(item) ? item.system : {};
  const traits = { weapon: !isArmour(item), acidProof, material, hpBonus, hideBonus };
  return { id: item.id, name: item.name, durability, mtc, ...traits, ...(isWorn ? conditionOf(item) : unworn(ctc)) };
}

export function bodyOf(actor: Fighter): Body {
  const { hp, outfit, soakOptions } = actor.system;
  const things = inventoryOf(actor)
    .filter(hasDurability)
    .map((item) => thingOf(item, !outfit.misfits.has(item.id)));
  return {
    hp: { value: hp.value, max: hp.max },
    hide: soakOptions.hide ?? 0,
    rules: soakOptions.rules ?? RULE_SETS[0],
    seeping: isOn("seeping"),
    things,
    wounds: isOn("wounds") && actor.type === "character",
    effects: effectsOn(actor).map(({ document: _document, ...effect }) => effect),
  };
}
