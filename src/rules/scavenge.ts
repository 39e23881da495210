/** Choosing what to wear, carry and leave, from one's own armour and all that lies nearby. */
import { bestFit, type FitOptions } from "./arrange.js";
import { coinsThatFit, totalBulk } from "./inventory.js";
import { isWorn, type Bonuses, type Piece } from "./piece.js";
import { statsOf, sumBonuses, withBonuses, type Stats, type Wearer } from "./stats.js";

export const FATES = ["wear", "carry", "leave"] as const;
export type Fate = (typeof FATES)[number];

/** A piece of the scavenger's own, or anything that was found. */
export interface Candidate {
  id: string;
  own: boolean;
  bulk: number;
  /** What a shop would pay. */
  worth: number;
  valuable?: boolean;
  piece?: Piece;
  /** What a weapon or gear would give its bearer. */
  bonuses?: Bonuses;
  /** The fate that the player has chosen for it. */
  choice?: Fate;
}

export interface Loadout {
  fates: Map<string, Fate>;
  /** The armour that is kept, worn or not. */
  pieces: Piece[];
  stats: Stats;
  /** How many of the coins on offer are taken. */
  coins: number;
}

export type ScavengeOptions = FitOptions & {
  /** The slots that the scavenger's own weapons, gear and coins take. */
  otherBulk: number;
  /** Whether spare slots are filled with the finds that sell best. */
  fill?: boolean;
  /** The coins on offer. */
  coins?: number;
  /** The scavenger's carried coins, where coins take slots. */
  purse?: number;
};

/** The slots that carrying it costs. One that an item grants isn't counted on until the item is asked for. */
const weightOf = ({ bulk, bonuses }: Candidate): number => bulk - Math.min(0, bonuses?.slotsBonus ?? 0);

/**
 * The knapsack: the things that are worth most together within `room`, and of equals the lightest. The slots that they
 * leave free are worth `coinsIn` them. One's own break ties, and so are kept even if they would fetch nothing:
 * wreckage can still patch another piece.
 */
function mostValuable(things: Candidate[], room: number, coinsIn = (_free: number): number => 0): Candidate[] {
  const scale = things.length + 1;
  const byWeight = new Map([[0, { worth: 0, chosen: Array<Candidate>() }]]);
  for (const thing of things) {
    for (const [weight, { worth, chosen }] of [...byWeight]) {
      const [heavier, richer] = [weight + weightOf(thing), worth + thing.worth * scale + Number(thing.own)];
      if (heavier <= room && richer > (byWeight.get(heavier)?.worth ?? 0))
        byWeight.set(heavier, { worth: richer, chosen: [...chosen, thing] });
    }
  }
  const loads = [...byWeight].map(([weight, { worth, chosen }]) => ({
    weight,
    chosen,
    worth: worth + coinsIn(room - weight) * scale,
  }));
  return loads.sort((a, b) => b.worth - a.worth || a.weight - b.weight)[0]?.chosen ?? [];
}

/**
 * The best outfit that fits the slots. Spare slots go first to the scavenger's own unworn armour, unless they are to
 * be filled and there is treasure that needs them: then all is weighed by what it would fetch.
 * Fails with `clash` if the pieces chosen can't be worn together, and `noRoom` if the slots are too few.
 */
export function planScavenge(
  wearer: Wearer,
  candidates: Candidate[],
  options: ScavengeOptions,
): Loadout | "clash" | "noRoom" {
  const carried = candidates.filter(({ choice }) => choice === "carry");
  const laden = (): Wearer =>
    withBonuses(
      wearer,
      carried.flatMap(({ bonuses }) => bonuses ?? []),
    );
  const open = candidates.filter(({ choice }) => choice !== "carry" && choice !== "leave");
  const wardrobe = open.flatMap(({ piece }) => piece ?? []);
  const insist = open.filter(({ choice, piece }) => choice === "wear" && piece).map(({ id }) => id);
  const { slotsBonus } = sumBonuses(laden().bonuses ?? []);
  const maxBulk = wearer.slots + slotsBonus - options.otherBulk - totalBulk(carried);
  const worn = bestFit(wardrobe, { ...options, insist, maxBulk })?.filter(isWorn);
  if (!worn) return bestFit(wardrobe, { ...options, insist }) ? "noRoom" : "clash";

  const wornAs = (candidate: Candidate): Piece | undefined => worn.find(({ id }) => id === candidate.id);
  const room = (): number =>
    statsOf(laden(), worn, options).slots - options.otherBulk - totalBulk(worn) - totalBulk(carried);
  const spare = open.filter((candidate) => !wornAs(candidate));
  const { fill, coins = 0, purse } = options;
  const coinsIn = (free: number): number => (purse === undefined ? coins : Math.min(coins, coinsThatFit(purse, free)));
  const own = spare.filter((one) => one.own);
  const found = fill ? spare.filter((one) => !one.own && one.worth > 0) : [];
  const isTreasure = fill && (coinsIn(0) < coins || found.some(({ valuable }) => valuable));
  if (!isTreasure) carried.push(...mostValuable(own, room()));
  carried.push(...mostValuable(isTreasure ? [...own, ...found] : found, room(), coinsIn));

  const fateOf = (one: Candidate): Fate => (wornAs(one) ? "wear" : carried.includes(one) ? "carry" : "leave");
  const pieces = candidates.flatMap((one) =>
    one.piece && fateOf(one) !== "leave" ? (wornAs(one) ?? { ...one.piece, cells: [] }) : [],
  );
  return {
    fates: new Map(candidates.map((one) => [one.id, fateOf(one)])),
    pieces,
    stats: statsOf(laden(), worn, options),
    coins: coinsIn(room()),
  };
}
