import type { Body } from "./body.js";
import { withEffects, type Effect } from "./effects.js";
import { restore, type Pool } from "./recovery.js";

export const REST_LENGTHS = ["night", "week"] as const;
export type RestLength = (typeof REST_LENGTHS)[number];

export const NIGHT_HP = "1d6";

export const endsWith = (length: RestLength, { type }: Effect): boolean => length === "week" && type === "passing";

/** HP with the maximum that it has once this rest has ended its wounds. */
export function poolAfter(body: Body, length: RestLength): Pool {
  const left = body.effects?.filter((effect) => !endsWith(length, effect)) ?? [];
  return withEffects(body, left).hp;
}

/** HP after a rest. A night heals `roll`, and a week heals all. */
export const restedHp = (hp: Pool, length: RestLength, roll: number): number =>
  restore(hp, length === "week" ? hp.max : roll);

/** Whether a rest of either length brings these uses back to their maximum. */
export const regainsUses = ({ value, max, rest }: Pool & { rest: boolean }): boolean => rest && value < max;
