/** How a careful player spends slots and silver on armour. */
import { BLOWS_IN_A_FIGHT, bestFit } from "../../src/rules/arrange.js";
import type { Unaimed } from "../../src/rules/array.js";
import { isActive, isLive, isWorn } from "../../src/rules/piece.js";
import { repairCost, repairable } from "../../src/rules/recovery.js";
import { planScavenge, type Candidate } from "../../src/rules/scavenge.js";
import { lighten } from "../../src/rules/smith.js";
import { buyPrice, sellPrice } from "../../src/rules/trade.js";
import type { PricedPiece } from "../packs/items.js";
import { sumOf } from "./dice.js";
import type { Hero } from "./hero.js";

/** What a hero keeps back for repairs and the next bargain, rather than spend on Lighten. */
const SAVINGS = 100;

const optionsFor = (unaimed: Unaimed) => ({ unaimed, blows: BLOWS_IN_A_FIGHT });
const treasured = (piece: PricedPiece): boolean => isActive(piece) && !!piece.special;
const among = (pieces: { id: string }[]) => (piece: PricedPiece) => pieces.some(({ id }) => id === piece.id);

/** Scavenge with its usual choices, and with spare slots filled. Gives what is left lying. */
export function scavenge(hero: Hero, found: PricedPiece[], unaimed: Unaimed): PricedPiece[] {
  const pool = [...hero.pieces, ...found.map((piece) => ({ ...piece, cells: [] }))];
  const candidates = pool.map((piece): Candidate => {
    const own = hero.pieces.includes(piece);
    return {
      id: piece.id,
      own,
      piece,
      bulk: piece.bulk,
      worth: sellPrice(piece),
      choice: treasured(piece) ? "wear" : undefined,
    };
  });
  const loadout = planScavenge(hero.own, candidates, { ...optionsFor(unaimed), otherBulk: hero.otherBulk, fill: true });
  if (typeof loadout === "string") return found;
  hero.pieces = pool.flatMap((piece) =>
    loadout.pieces.filter(({ id }) => id === piece.id).map(({ cells }) => ({ ...piece, cells })),
  );
  return pool.filter((piece) => !among(loadout.pieces)(piece));
}

/** The best outfit from a pool that has all the hero's live special pieces in it, if there is one. */
function outfitFrom(hero: Hero, pool: PricedPiece[], unaimed: Unaimed): PricedPiece[] | undefined {
  const insist = hero.pieces.filter((piece) => piece.special && isLive(piece)).map(({ id }) => id);
  const outfit = bestFit(pool, { ...optionsFor(unaimed), insist, maxBulk: hero.own.slots - hero.otherBulk });
  return outfit && pool.map((piece, index) => ({ ...piece, cells: outfit[index]?.cells ?? [] })).filter(isWorn);
}

export type Spending = Record<"sold" | "repairs" | "purchases" | "lightening", number>;

/** Mends what is worth wearing, buys a special piece and then plain ones, sells the rest, and has pieces lightened. */
export function visitTown(hero: Hero, stock: PricedPiece[], unaimed: Unaimed): Spending {
  const spent = { sold: 0, repairs: 0, purchases: 0, lightening: 0 };
  const pay = (use: keyof Spending, cost: number): boolean => {
    if (cost > hero.coins) return false;
    hero.coins -= cost;
    spent[use] += cost;
    return true;
  };
  const keepOnly = (kept: PricedPiece[]): void => {
    const takings = sumOf(hero.pieces, (piece) => (among(kept)(piece) ? 0 : sellPrice(piece)));
    hero.coins += takings;
    spent.sold += takings;
    hero.pieces = kept;
  };
  const mended = (piece: PricedPiece): PricedPiece => ({ ...piece, ctc: piece.ctc + repairable(piece) });
  const dearestFirst = (pieces: PricedPiece[]): PricedPiece[] => pieces.toSorted((a, b) => buyPrice(b) - buyPrice(a));

  const asNew = hero.pieces.map(mended);
  keepOnly(hero.pieces.filter(among(outfitFrom({ ...hero, pieces: asNew }, asNew, unaimed) ?? asNew)));
  hero.pieces = dearestFirst(hero.pieces).map((piece) =>
    pay("repairs", repairCost(piece.price, piece.mtc, repairable(piece))) ? mended(piece) : piece,
  );

  for (const special of dearestFirst(stock.filter((piece) => piece.special && buyPrice(piece) <= hero.coins))) {
    const pieces = [...hero.pieces, special];
    if (outfitFrom({ ...hero, pieces }, pieces, unaimed) && pay("purchases", buyPrice(special))) hero.pieces = pieces;
  }

  // The dearest new piece is given up until the bill can be met.
  for (let offered = stock.filter((piece) => !piece.special && buyPrice(piece) <= hero.coins); ;) {
    const worn = outfitFrom(hero, [...hero.pieces, ...offered], unaimed) ?? hero.pieces;
    const bought = dearestFirst(worn.filter(among(offered)));
    offered = offered.filter(({ id }) => id !== bought[0]?.id);
    if (!pay("purchases", sumOf(bought, buyPrice))) continue;
    keepOnly(worn);
    break;
  }

  for (const piece of dearestFirst(hero.pieces).reverse()) {
    const work = lighten({ ...piece, patches: 0 });
    if (work.ok && work.cost + SAVINGS <= hero.coins && pay("lightening", work.cost))
      Object.assign(piece, work.changes);
  }
  return spent;
}
