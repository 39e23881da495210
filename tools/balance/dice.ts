import { damageOdds } from "../../src/rules/odds.js";

/** Seeded dice, so that every run gives the same figures. */
export class Dice {
  #state: number;
  readonly #odds = new Map<string, Map<number, number>>();

  constructor(seed = 1) {
    this.#state = seed;
  }

  // A Weyl sequence through MurmurHash3's finaliser.
  fraction(): number {
    let bits = (this.#state = (this.#state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  die(faces: number): number {
    return 1 + Math.floor(this.fraction() * faces);
  }

  pick<T>(choices: T[]): T {
    const choice = choices[this.die(choices.length) - 1];
    if (choice === undefined) throw new Error("There is nothing to pick from.");
    return choice;
  }

  shuffled<T>(things: T[]): T[] {
    const left = [...things];
    return things.flatMap(() => left.splice(this.die(left.length) - 1, 1));
  }

  roll(formula: string): number {
    const odds = this.#odds.get(formula) ?? damageOdds(formula);
    if (!odds) throw new Error(`"${formula}" is not a plain sum of dice`);
    this.#odds.set(formula, odds);
    let left = this.fraction();
    for (const [total, chance] of odds) if ((left -= chance) < 0) return total;
    return Math.max(...odds.keys());
  }
}

/** The mean of a trial over many runs of the same seeded dice. */
export const mean = (runs: number, trial: (dice: Dice) => number): number => sumOf(repeat(runs, trial), Number) / runs;

/** The total of each count over some results, divided by `parts`. */
export function sums<Key extends string>(results: Record<Key, number>[], parts = 1): Record<Key, number> {
  const [first] = results;
  if (!first) throw new Error("There is nothing to add up.");
  const totals: Record<Key, number> = { ...first };
  for (const key in first) totals[key] = sumOf(results, (result) => result[key]) / parts;
  return totals;
}

export const means = <Key extends string>(results: Record<Key, number>[]): Record<Key, number> =>
  sums(results, results.length);

export function repeat<T>(runs: number, trial: (dice: Dice) => T): T[] {
  const dice = new Dice();
  return Array.from({ length: runs }, () => trial(dice));
}

export const sumOf = <T>(things: T[], amount: (thing: T) => number): number =>
  things.reduce((sum, thing) => sum + amount(thing), 0);
