import { isWorn, type Piece } from "./piece.js";

const SLOTS_PER_STEP = 3;
const COINS_PER_SLOT = 100;

export interface SlotRange {
  first: number;
  last: number;
}

export interface Load {
  /** By item id. Items of no bulk have none. */
  ranges: Map<string, SlotRange>;
  used: number;
  over: number;
  stepsWorse: number;
}

export function load(items: { id: string; bulk: number }[], slots: number): Load {
  const ranges = new Map<string, SlotRange>();
  let used = 0;
  for (const { id, bulk } of items) {
    if (bulk > 0) ranges.set(id, { first: used + 1, last: used + bulk });
    used += bulk;
  }
  const over = Math.max(0, used - slots);
  return { ranges, used, over, stepsWorse: Math.ceil(over / SLOTS_PER_STEP) };
}

export const totalBulk = (things: { bulk?: number }[]): number => things.reduce((sum, { bulk = 0 }) => sum + bulk, 0);
export const wornBulk = (pieces: Piece[]): number => totalBulk(pieces.filter(isWorn));

/** Where coins take slots, each full hundred takes one. */
export const coinSlots = (coins: number): number => Math.floor(coins / COINS_PER_SLOT);

/** The most coins that can be added to a purse with `free` more slots. */
export const coinsThatFit = (carried: number, free: number): number =>
  (coinSlots(carried) + free + 1) * COINS_PER_SLOT - 1 - carried;

/** What a worn piece's cells show. */
export const slotLabel = (first: number): string => String(first).padStart(2, "0");
