import { asDamage, resolveAttack, type Outcome } from "./attack.js";
import type { Options } from "./options.js";
import type { Piece } from "./piece.js";
import { soak, type Blow } from "./soak.js";
import type { SoakOptions } from "./layers.js";

/** Keeps the table of totals small enough to work out while a dialog is open. */
const MOST_TOTALS = 2000;

/** How many of the die's faces give each outcome. */
export function attackOdds(
  faces: number,
  target: { ar: number; vl: number },
  options: Options = {},
): Record<Outcome, number> {
  const counts = { miss: 0, deflected: 0, hit: 0 };
  for (let roll = 1; roll <= faces; roll++) counts[resolveAttack({ roll, ...target }, options)]++;
  return counts;
}

function withDie(chances: Map<number, number>, faces: number, sign: number): Map<number, number> {
  const next = new Map<number, number>();
  for (const [total, chance] of chances) {
    for (let face = 1; face <= faces; face++)
      next.set(total + sign * face, (next.get(total + sign * face) ?? 0) + chance / faces);
  }
  return next;
}

/** The chance of each total of a sum of plain dice and numbers; undefined for any other formula. */
export function damageOdds(formula: string): Map<number, number> | undefined {
  const text = formula.replace(/\s/g, "").toLowerCase();
  if (!/^[+-]?(?:\d*d[1-9]\d*|\d+)(?:[+-](?:\d*d[1-9]\d*|\d+))*$/.test(text)) return undefined;
  let chances = new Map([[0, 1]]);
  let spread = 0;
  for (const [, minus, count, faces] of text.matchAll(/(-)?(?=[\dd])(\d*)(?:d(\d+))?/g)) {
    const sign = minus ? -1 : 1;
    const times = count ? Number(count) : 1;
    spread += times * Number(faces ?? 0);
    if (spread > MOST_TOTALS) return undefined;
    if (faces) for (let die = 0; die < times; die++) chances = withDie(chances, Number(faces), sign);
    else chances = new Map([...chances].map(([total, chance]) => [total + sign * times, chance]));
  }
  return chances;
}

/** The mean Trauma of a hit. */
export function expectedTrauma(
  pieces: Piece[],
  odds: Map<number, number>,
  blow: Omit<Blow, "damage">,
  options: SoakOptions = {},
): number {
  let mean = 0;
  for (const [total, chance] of odds)
    mean += chance * soak(pieces, { ...blow, damage: asDamage(total) }, options).trauma;
  return mean;
}
