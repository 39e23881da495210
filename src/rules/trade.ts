import { assertWhole } from "./piece.js";
import { repairCost, type Pool } from "./recovery.js";

/** What a price depends on. Gear has no `mtc` or `ctc`. */
export interface Priced {
  price: number;
  mtc?: number;
  ctc?: number;
  /** Sells for its full price. */
  valuable?: boolean;
  /** With no maximum, it never runs out. Those that a rest restores count as full. */
  uses?: Pool & { rest?: boolean };
}

function capacityOf({ price, mtc = 0, ctc = mtc }: Priced): Pool {
  assertWhole(price, "price");
  assertWhole(mtc, "mtc");
  if (!Number.isInteger(ctc)) throw new RangeError(`ctc must be an integer, not ${String(ctc)}`);
  return { value: ctc, max: mtc };
}

function usesOf({ uses = { value: 0, max: 0 } }: Priced): Pool {
  assertWhole(uses.value, "uses.value");
  assertWhole(uses.max, "uses.max");
  return uses.rest ? { value: uses.max, max: uses.max } : uses;
}

const partOf = (price: number, { value, max }: Pool): number =>
  value >= max || max === 0 ? price : (price * Math.max(0, value)) / max;

/** What a shop asks: the price less a full repair, but at least half the price; or its part for the uses left, if less. */
export function buyPrice(goods: Priced): number {
  const { value, max } = capacityOf(goods);
  const repair = max > 0 ? repairCost(goods.price, max, Math.max(0, max - value)) : 0;
  const dented = Math.max(goods.price - repair, Math.ceil(goods.price / 2));
  return Math.min(dented, Math.ceil(partOf(goods.price, usesOf(goods))));
}

/** What a shop pays: half the price, or all for a valuable, by the lesser part that is left of the CTC and of the uses. */
export function sellPrice(goods: Priced): number {
  const left = Math.min(partOf(goods.price, capacityOf(goods)), partOf(goods.price, usesOf(goods)));
  return Math.floor(goods.valuable ? left : left / 2);
}

/** What must go from a list, oldest first, to leave `most`. The precious go last. */
export function overflow<Thing>(things: Thing[], most: number, isPrecious: (thing: Thing) => boolean): Thing[] {
  const byWorth = [...things.filter((thing) => !isPrecious(thing)), ...things.filter(isPrecious)];
  return byWorth.slice(0, Math.max(0, things.length - most));
}

/** Equal shares of some coins. The first takers get the odd ones. */
export function shares(coins: number, takers: number): number[] {
  assertWhole(coins, "coins");
  return Array.from({ length: takers }, (_, index) => Math.floor(coins / takers) + (index < coins % takers ? 1 : 0));
}

/** How far off a body or a pile is still nearby: 30 ft, in a map's own units. */
export const reachIn = (units: string): number => (/^m(et(er|re)s?)?\.?$/i.test(units.trim()) ? 9 : 30);
