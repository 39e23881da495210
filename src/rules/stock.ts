/** What a shop has today, drawn from its list. `random` gives [0, 1). */

/** How many ordinary things a draw has. */
export const HANDFUL = { fewest: 4, most: 6 };
export const DENTED_CHANCE = 0.8;
/** The least part of its MTC that a dented thing has left. */
export const LEAST_LEFT = 1 / 3;
/** The chance that a draw also has one rare thing, which is always sound. */
export const RARE_CHANCE = 0.4;

/** One line of a shop's list. Fine and special pieces are `rare`. Gear has no `mtc`. */
export interface Listed {
  rare?: boolean;
  mtc?: number;
}

/** As it is found. Gear has a `ctc` of 0. */
export type Drawn<T> = T & { ctc: number };

const between = (least: number, most: number, random: () => number): number =>
  least + Math.floor(random() * (most - least + 1));

/** So many of these at random, or all that there are, none twice. */
function sample<T>(things: T[], count: number, random: () => number): T[] {
  const left = [...things];
  return things.slice(0, count).flatMap(() => left.splice(between(0, left.length - 1, random), 1));
}

function ctcFound({ mtc = 0, rare }: Listed, random: () => number): number {
  if (rare || mtc < 2 || random() >= DENTED_CHANCE) return mtc;
  return between(Math.ceil(mtc * LEAST_LEFT), mtc - 1, random);
}

/** A handful of a list's things, one of each and most of them dented, and now and then a rare one. */
export function drawStock<T extends Listed>(list: T[], random: () => number): Drawn<T>[] {
  const [ordinary, rare] = [list.filter((thing) => !thing.rare), list.filter((thing) => thing.rare)];
  const drawn = [
    ...sample(ordinary, between(HANDFUL.fewest, HANDFUL.most, random), random),
    ...sample(rare, random() < RARE_CHANCE ? 1 : 0, random),
  ];
  return drawn.map((thing) => ({ ...thing, ctc: ctcFound(thing, random) }));
}

/** What a character did before. `ability` is a step better for it. */
export interface Background {
  name: string;
  ability: string;
  past: string;
}

/** One that is not `taken`, unless all are. */
export function drawBackground<T>(backgrounds: T[], taken: T[], random: () => number): T | undefined {
  const free = backgrounds.filter((background) => !taken.includes(background));
  return sample(free.length > 0 ? free : backgrounds, 1, random)[0];
}
