import { t } from "../../host/text.js";
import { ROWS, type StruckRow } from "../../rules/array.js";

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
export function stepChoices(current = 0, label = stepsName): Choice[] {
  const usual = Array.from({ length: 2 * MOST_STEPS + 1 }, (_, index) => MOST_STEPS - index);
  return [...new Set([...usual, current])].map((value) => ({ value, label: label(value) }));
}
