/** Choosing what to wear, carry and leave, from one's own armour and all that lies nearby. */
import { bestFit, type FitOptions } from "./arrange.js";
import { totalBulk } from "./inventory.js";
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
}

export type ScavengeOptions = FitOptions & {
  /** The slots that the scavenger's own weapons and gear take. */
  otherBulk: number;
  /** Whether spare slots are filled with the finds that sell best. */
  fill?: boolean;
};

/** The slots that carrying it costs. One that an item grants isn't counted on until the item is asked for. */
const weightOf = ({ bulk, bonuses }: Candidate): number => bulk - Math.min(0, bonuses?.slotsBonus ?? 0);

/** The knapsack: the things that are worth most together within `room`, and of equals the lightest. */
function mostValuable(things: Candidate[], room: number, worthOf: (thing: Candidate) => number): Candidate[] {
  const byWeight = new Map([[0, { worth: 0, chosen: Array<Candidate>() }]]);
  for (const thing of things) {
    for (const [weight, { worth, chosen }] of [...byWeight]) {
      const [heavier, richer] = [weight + weightOf(thing), worth + worthOf(thing)];
      if (heavier <= room && richer > (byWeight.get(heavier)?.worth ?? 0))
        byWeight.set(heavier, { worth: richer, chosen: [...chosen, thing] });
    }
  }
  const [best] = [...byWeight].sort(([light, a], [heavy, b]) => b.worth - a.worth || light - heavy);
  return best?.[1].chosen ?? [];
}

/**
 * The best outfit that fits the slots. Spare slots go first to the scavenger's own unworn armour.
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
  // One's own are kept even if they would fetch nothing: wreckage can still patch another piece.
  const own = spare.filter((one) => one.own);
  carried.push(...mostValuable(own, room(), ({ worth }) => worth * own.length + 1));
  const found = options.fill ? spare.filter((one) => !one.own && one.worth > 0) : [];
  carried.push(...mostValuable(found, room(), ({ worth }) => worth));

  const fateOf = (one: Candidate): Fate => (wornAs(one) ? "wear" : carried.includes(one) ? "carry" : "leave");
  const pieces = candidates.flatMap((one) =>
    one.piece && fateOf(one) !== "leave" ? (wornAs(one) ?? { ...one.piece, cells: [] }) : [],
  );
  return {
    fates: new Map(candidates.map((one) => [one.id, fateOf(one)])),
    pieces,
    stats: statsOf(laden(), worn, options),
  };
}
