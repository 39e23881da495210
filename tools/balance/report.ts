import { ROWS } from "../../src/rules/array.js";
import { table, type Line } from "../markdown.js";
import type { Figures } from "./measure.js";
import type { Value } from "./value.js";

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

const CHOICES = { tearOff: "Tear off", wash: "Wash", wait: "Wait" };

const names = (pieces: { name: string }[]): string => pieces.map(({ name }) => name).join(", ");

function valueLine(label: string, { slots, price, spared, perSlot, perCoin }: Value): Line {
  return [label, slots, price, spared.toFixed(1), perSlot.toFixed(2), perCoin.toFixed(2)];
}

/** The Markdown tables of docs/balance.md, in its order. */
export function tables({
  survival,
  calledShots,
  outfit,
  stacks,
  legs,
  outclassed,
  eatenThrough,
  remedies,
}: Figures): string[] {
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
      ["Outfit", "Slots", "Price", "Trauma spared", "Per slot", "Per sp"],
      valueLine("The sample's five pieces", outfit),
      valueLine(`Best stack per slot: ${names(stacks.perSlot.pieces)}`, stacks.perSlot),
      valueLine(`Best stack per sp: ${names(stacks.perCoin.pieces)}`, stacks.perCoin),
      valueLine(`Best stack outright: ${names(stacks.spared.pieces)}`, stacks.spared),
    ),
    table(
      ["Measure", "Result"],
      ["Thorax stacks tried", stacks.tried],
      [`Harmless hits on the best Legs: ${names(legs.pieces)}`, legs.harmlessHits.toFixed(1)],
      ["Pieces outclassed", outclassed.join("; ") || "none"],
      ["Acid eats through the breastplate, its wearer still standing", percent(eatenThrough)],
    ),
    table(
      ["Splash", "Choice", "Trauma", "Breastplate's CTC", "Duels won"],
      ...remedies.flatMap(({ splash, choices }) =>
        choices.map(({ remedy, trauma, ctc, won }) => [splash, CHOICES[remedy], trauma, ctc, percent(won)]),
      ),
    ),
  ];
}
