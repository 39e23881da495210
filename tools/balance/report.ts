import { ROWS } from "../../src/rules/array.js";
import { REMEDIES } from "../../src/rules/remedies.js";
import { table } from "../markdown.js";
import type { Figures } from "./measure.js";

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

const CHOICES = { tearOff: "Tear off", wash: "Wash", wait: "Wait" };

export const names = (pieces: { name: string }[]): string => pieces.map(({ name }) => name).join(", ");

/** The Markdown tables of docs/balance.md that take seconds to work out. */
export function tables({ survival, calledShots, legs, outclassed, eatenThrough, remedies }: Figures): string[] {
  return [
    table(
      ["HP", "Attacks to drop the sample", "Attacks to drop a bare character", "Ratio"],
      ...survival.map(({ hp, sample, bare }) => [hp, sample.toFixed(1), bare.toFixed(1), (sample / bare).toFixed(2)]),
    ),
    table(
      ["Attacks to drop", ...ROWS],
      ...calledShots.map(({ name, attacks }) => [name, ...[...attacks.values()].map((count) => count.toFixed(1))]),
    ),
    table(
      ["Measure", "Result"],
      [`Harmless hits on the best Legs: ${names(legs.pieces)}`, legs.harmlessHits.toFixed(1)],
      ["Pieces outclassed", outclassed.join("; ") || "none"],
      ["Acid eats through the breastplate, its wearer still standing", percent(eatenThrough)],
    ),
    table(
      ["Duels won after a splash of", ...REMEDIES.map((remedy) => CHOICES[remedy])],
      ...remedies.map(({ splash, choices }) => [splash, ...choices.map(({ won }) => percent(won))]),
    ),
  ];
}
