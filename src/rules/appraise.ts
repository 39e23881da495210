/** What a piece would do for someone who doesn't have it yet. */
import { bestFit, unaimedSoak, type FitOptions } from "./arrange.js";
import { ROWS, rowsOf, unaimedCells, type Row } from "./array.js";
import { wornBulk } from "./inventory.js";
import { BONUSES, isActive, isLive, type Piece } from "./piece.js";
import { soakByRow } from "./soak.js";
import { statChanges, statsOf, type StatChange, type Stats, type Wearer } from "./stats.js";

/** The chief gain that is not one of the wearer's numbers. */
export type Gain =
  | { kind: "soak" | "soakElsewhere"; row: Row; from: number; to: number }
  | { kind: "cells" | "bulk"; from: number; to: number }
  | { kind: "lasts" | "powers" | "heavy" };

export interface Appraisal {
  better: boolean;
  changes: StatChange[];
  gain?: Gain;
  /** Slots by which wearing it would overload the wearer, even with all spare armour left behind. */
  over: number;
}

const NO_BETTER: Appraisal = { better: false, changes: [], over: 0 };

/** The ids that start as insisted on: no ranking can weigh a power, so a piece that is worn for one stays on. */
export const wornForPowers = (pieces: Piece[]): string[] =>
  pieces.filter((piece) => piece.special && isActive(piece)).map(({ id }) => id);

interface Merit {
  pieces: Piece[];
  stats: Stats;
  soak: number;
  rows: Record<Row, number>;
  bulk: number;
}

/** `covered` are the rows that the offer would be worn on. */
function gainOf(before: Merit, after: Merit, covered: Row[], { unaimed }: FitOptions): Gain | undefined {
  const rise = (row: Row): number => after.rows[row] - before.rows[row];
  const soakOn = (rows: Row[], kind: "soak" | "soakElsewhere" = "soak"): Gain | undefined => {
    const [row] = rows.filter((one) => rise(one) > 0).sort((a, b) => rise(b) - rise(a));
    return row && { kind, row, from: before.rows[row], to: after.rows[row] };
  };
  if (after.soak > before.soak) {
    const struck = rowsOf(unaimedCells(unaimed));
    const own = struck.filter((row) => covered.includes(row));
    return soakOn(own) ?? soakOn(struck, "soakElsewhere") ?? { kind: "lasts" };
  }
  const [from, to] = [before.stats.rating.cells, after.stats.rating.cells];
  if (after.soak < before.soak || to < from) return undefined;
  if (to > from) return soakOn(covered) ?? { kind: "cells", from, to };
  if (ROWS.some((row) => rise(row) < 0)) return undefined;
  return (
    soakOn(covered) ?? (after.bulk < before.bulk ? { kind: "bulk", from: before.bulk, to: after.bulk } : undefined)
  );
}

/** For a piece in the pack, which a refit might happen to put on: its powers would be put down to the offer. */
function withoutPowers(piece: Piece): Piece {
  const none = Object.fromEntries(BONUSES.map((bonus) => [bonus, 0]));
  return { ...piece, ...none, arBonus: piece.arBonus };
}

/**
 * Compares the best fit of `own` with the best that includes an offer, so that an offer gets no credit for what the
 * wearer could do without it. `otherBulk` is that of weapons and gear.
 */
export function appraiser(
  wearer: Wearer,
  own: Piece[],
  otherBulk: number,
  options: FitOptions,
): (offer: Piece) => Appraisal {
  const kept = wornForPowers(own);
  const wardrobe = own.map((piece) => (isActive(piece) ? piece : withoutPowers(piece)));
  function judge(pieces: Piece[], insist: string[]): Merit | undefined {
    const fitted = bestFit(pieces, { ...options, insist, maxBulk: Infinity });
    if (!fitted) return undefined;
    const stats = statsOf(wearer, fitted, options);
    const soak = fitted.filter(isActive).reduce((sum, piece) => sum + unaimedSoak(piece, piece.cells, options), 0);
    return {
      pieces: fitted,
      stats,
      soak,
      rows: soakByRow(fitted, { ...options, hide: stats.hide }),
      bulk: wornBulk(fitted),
    };
  }
  const before = judge(wardrobe, kept);
  return (offer) => {
    if (!before || !isLive(offer)) return NO_BETTER;
    if (offer.heavy) return { ...NO_BETTER, gain: { kind: "heavy" } };
    const all = [...wardrobe, { ...offer, cells: [] }];
    const after = judge(all, [...kept, offer.id]) ?? (offer.special ? judge(all, [offer.id]) : undefined);
    if (!after) return NO_BETTER;
    const changes = statChanges(before.stats, after.stats);
    const over = Math.max(0, otherBulk + after.bulk - after.stats.slots);
    if (offer.special && changes.length === 0) return { better: true, changes, gain: { kind: "powers" }, over };
    if (offer.special || after.stats.ar > before.stats.ar)
      return { better: changes.some((change) => change.better), changes, over };
    const covered = rowsOf(after.pieces.at(-1)?.cells ?? []);
    const gain = after.stats.ar === before.stats.ar ? gainOf(before, after, covered, options) : undefined;
    return gain ? { better: true, changes, gain, over } : NO_BETTER;
  };
}
