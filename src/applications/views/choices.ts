import { t } from "../../host/text.js";
import { ROWS, type StruckRow } from "../../rules/array.js";
import { DIE_LADDER, NEW_CHARACTER, stepDie } from "../../rules/attack.js";

export interface Choice {
  value: string | number;
  label: string;
}

/** Options for a select, labelled from one group of the language file. */
export const choices = (group: string, values: readonly string[]): Choice[] =>
  values.map((value) => ({ value, label: t(`${group}.${value}`) }));

export const aimChoices = (rows: readonly StruckRow[] = ROWS): Choice[] => [
  { value: "", label: t("Dialog.attack.unaimed") },
  ...choices("Row", rows),
];

export function stepsName(steps: number): string {
  if (steps === 0) return t("Steps.none");
  return t(`Steps.${steps > 0 ? "better" : "worse"}${Math.abs(steps) === 1 ? "One" : ""}`, { count: Math.abs(steps) });
}

const MOST_STEPS = 5;

/** From best to worst, with `current` among them however far out it is. */
export function stepChoices(current = 0): Choice[] {
  const usual = Array.from({ length: 2 * MOST_STEPS + 1 }, (_, index) => MOST_STEPS - index);
  return [...new Set([...usual, current])].map((value) => ({ value, label: stepsName(value) }));
}

/** One RATK for each die, from best to worst, and `current` however far out it is. */
export function rangedChoices(current: number): Choice[] {
  const usual = DIE_LADDER.map((_, rung) => rung - DIE_LADDER.indexOf(NEW_CHARACTER.matk));
  const steps = [...new Set([...usual, current])].sort((a, b) => b - a);
  return steps.map((value) => ({ value, label: `SD${value} · d${stepDie(NEW_CHARACTER.matk, value)}` }));
}
