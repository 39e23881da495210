import { stepDie } from "./attack.js";

export const ROLL_FORMS = ["none", "ladder", "formula"] as const;
export const DIRECTIONS = ["under", "over"] as const;

/** So a d14 is even odds. */
export const LADDER_TARGET = 7;

/** An ability's roll. The ladder form uses only `die`, and the formula form all but that. */
export interface AbilityRoll {
  form: (typeof ROLL_FORMS)[number];
  die: number;
  formula: string;
  target: number | null;
  succeeds: (typeof DIRECTIONS)[number];
}

export const NO_ROLL: AbilityRoll = { form: "none", die: 14, formula: "", target: null, succeeds: "under" };

/** What to roll, and the number that it must be at or under, or at or over. */
export type Check = Pick<AbilityRoll, "formula" | "target" | "succeeds">;

/** `steps` better, overload included, move only a ladder die. */
export function checkOf({ form, die, formula, target, succeeds }: AbilityRoll, steps = 0): Check | undefined {
  if (form === "ladder") return { formula: `d${stepDie(die, steps)}`, target: LADDER_TARGET, succeeds: "under" };
  return form === "formula" && formula.trim() ? { formula, target, succeeds } : undefined;
}

export const moraleCheck = (score: number): Check => ({ formula: "2d6", target: score, succeeds: "under" });

/** A roll with no target neither passes nor fails. */
export function outcomeOf(total: number, { target, succeeds }: Omit<Check, "formula">): "passed" | "failed" | "rolled" {
  if (target === null) return "rolled";
  return (succeeds === "under" ? total <= target : total >= target) ? "passed" : "failed";
}

export const ladderOdds = (die: number, steps: number): number => LADDER_TARGET / stepDie(die, steps);
