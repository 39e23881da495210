import { asDamage, stepDie } from "./attack.js";
import { LADDER_TARGET, NO_ROLL, outcomeOf, type Check } from "./checks.js";

/** How much damage is left after a pass. With `full`, as for a poisoned bite, the save is only against an effect. */
export const ON_PASS = ["half", "none", "full"] as const;

/** With no ability named, there is no save. */
export interface Save {
  ability: string;
  onPass: (typeof ON_PASS)[number];
}

export const NO_SAVE: Save = { ability: "", onPass: "half" };

/** A use that rolls nothing has no half. */
export const saveOnUse = ({ formula, save }: { formula: string; save: Save }): Save =>
  formula ? save : { ...save, onPass: "none" };

/** A save's roll, with the number that it had to be at or under, or at or over. */
export type RolledSave = Check & { total: number; target: number };

export const hasPassed = (rolled?: RolledSave): boolean => !!rolled && outcomeOf(rolled.total, rolled) === "passed";

export function damageAfter(damage: number, { onPass }: Save, rolled?: RolledSave): number {
  if (onPass === "full" || !hasPassed(rolled)) return damage;
  return onPass === "half" ? asDamage(damage / 2) : 0;
}

/** The ability's own check, if it can be passed. Otherwise a d14, or for a foe its attack die, `steps` better. */
export function saveCheck(own: Check | undefined, attackDie = NO_ROLL.die, steps = 0): Omit<RolledSave, "total"> {
  if (typeof own?.target === "number") return { ...own, target: own.target };
  return { formula: `d${stepDie(attackDie, steps)}`, target: LADDER_TARGET, succeeds: "under" };
}
