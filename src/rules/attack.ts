import { TORSO, type Row } from "./array.js";
import type { Options } from "./options.js";

/** Worst to best. */
export const DIE_LADDER = [20, 16, 14, 12, 10, 8] as const;
export const REACHES = ["melee", "ranged"] as const;
export type Reach = (typeof REACHES)[number];
export const OUTCOMES = ["miss", "deflected", "hit"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const NEW_CHARACTER = { hp: 6, vl: 9, matk: 14, ratk: 0, slots: 17 } as const;

export function stepDie(faces: number, better: number): number {
  const rung = DIE_LADDER.findIndex((die) => die === faces);
  const stepped = DIE_LADDER[Math.max(0, Math.min(DIE_LADDER.length - 1, rung + better))];
  if (rung < 0) throw new RangeError(`d${faces} is not one of d${DIE_LADDER.join(", d")}`);
  if (!stepped || !Number.isInteger(better)) throw new RangeError(`steps must be a whole number, not ${better}`);
  return stepped;
}

export interface Circumstances {
  matk: number;
  ratk: number;
  reach: Reach;
  /** Steps better from the weapon, effects, load and situation, added up. */
  steps: number;
  calledRow?: Row;
  sunder?: boolean;
  /** Unaimed hits land on a random cell, so the Thorax too has to be aimed at. */
  scattered?: boolean;
}

/** One reason for a better or a worse die. */
export interface DieStep {
  cause: string;
  steps: number;
}

export const sumSteps = (all: readonly DieStep[]): number => all.reduce((sum, { steps }) => sum + steps, 0);

/** A sunder is aimed at an item and not a row, so it never pays for a called shot as well. */
export function aimSteps({ calledRow, sunder, scattered }: Partial<Circumstances>): DieStep[] {
  if (sunder) return [{ cause: "sunder", steps: -1 }];
  return calledRow && (scattered || calledRow !== TORSO) ? [{ cause: "called", steps: -1 }] : [];
}

export function attackDie(circumstances: Circumstances): number {
  const { matk, ratk, reach } = circumstances;
  const steps = circumstances.steps + sumSteps(aimSteps(circumstances));
  return reach === "ranged" ? stepDie(NEW_CHARACTER.matk, ratk + steps) : stepDie(matk, steps);
}

export function resolveAttack(
  { roll, ar, vl }: { roll: number; ar: number; vl: number },
  options: Options = {},
): Outcome {
  if (roll > vl) return "miss";
  return roll <= ar && options.rules !== "forge" ? "deflected" : "hit";
}

/** A rolled or scaled amount as damage: whole, rounded down, never negative. */
export const asDamage = (amount: number): number => Math.max(0, Math.floor(amount));
