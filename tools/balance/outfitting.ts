/** How careful players spend slots and silver on armour. */
import { coinSlots, totalBulk } from "../../src/rules/inventory.js";
import { isActive, isDestroyed, isWorn } from "../../src/rules/piece.js";
import { quoteFor, type Choice, type WorkName } from "../../src/rules/smith.js";
import { statsOf } from "../../src/rules/stats.js";
import { buyPrice, sellPrice, shares } from "../../src/rules/trade.js";
import { rowChances } from "../../src/rules/unaimed.js";
import { HARD_WEAR } from "./battle.js";
import { refresh } from "./combatant.js";
import { sumOf } from "./dice.js";
import type { Kept } from "./fight.js";
import type { Hero } from "./hero.js";
import { bestOutfits, type Offer, type Threat } from "./search.js";

/** About what an evening brings. */
const THREAT: Threat = { damage: "1d8", chances: rowChances(HARD_WEAR.unaimed), blows: 8 };
const BREADTH = 3;

/** Anything that is carried only to be sold. */
export interface Swag {
  bulk: number;
  worth: number;
}

/** What is being shared out, and then what is carried but not worn. */
export interface Heap {
  pieces: Kept[];
  swag: Swag[];
}

export type Spending = Record<"sold" | "repairs" | "purchases" | "lightening", number>;

const roomOf = (hero: Hero, pieces: Kept[] = []): number =>
  statsOf(hero.own, pieces).slots - hero.otherBulk - totalBulk(pieces);

/** Whoever has least armour left chooses first. */
const neediestFirst = (party: Hero[]): Hero[] => {
  const armourOf = ({ pieces }: Hero): number => sumOf(pieces.filter(isWorn), ({ ctc }) => Math.max(0, ctc));
  return party.toSorted((a, b) => armourOf(a) - armourOf(b));
};

/** Puts on the best outfit to be had that can be fought in, and gives it with its costs. */
export function dress(hero: Hero, groups: Offer[][], slots: number, purse: number): Offer[] {
  const limits = { slots, purse, vl: hero.own.vl, maxHp: hero.own.maxHp, breadth: BREADTH };
  const forFighting = groups.filter(([offer]) => !offer?.piece.heavy);
  const [outfit = []] = bestOutfits(forFighting, THREAT, limits);
  hero.pieces = outfit.map(({ piece }) => piece);
  refresh(hero);
  return outfit;
}

const without = (pieces: Kept[], taken: Kept[]): Kept[] =>
  pieces.filter((piece) => !taken.some(({ id }) => id === piece.id));

function worked(name: WorkName, { piece, cost }: Offer, choice: Choice = {}): Offer[] {
  const quote = quoteFor(name, { patches: 0, ...piece }, choice);
  const isChange = quote.ok && Object.keys(quote.changes).length > 0;
  return isChange ? [{ piece: { ...piece, ...quote.changes }, cost: cost + quote.cost }] : [];
}

/** Patches what is half gone, with the cheapest cast-off that gives it 2 CTC or more. */
function patchUp(hero: Hero, heap: Heap): void {
  hero.pieces = hero.pieces.map((piece) => {
    if (piece.ctc > piece.mtc / 2) return piece;
    for (const donor of heap.pieces.toSorted((a, b) => sellPrice(a) - sellPrice(b))) {
      const [patched] = worked("patch", { piece, cost: 0 }, { donor });
      if (!patched || patched.piece.ctc < piece.ctc + 2) continue;
      heap.pieces = without(heap.pieces, [donor]);
      return patched.piece;
    }
    return piece;
  });
}

/** After a fight, everyone dresses from their own and the heap. The slots that are left carry what is worth most. */
export function scavenge(party: Hero[], heap: Heap, coinsCarried: number): void {
  const slotsFor = (hero: Hero): number => roomOf(hero) - coinSlots(coinsCarried / party.length);
  const owned = party.flatMap(({ pieces }) => pieces);
  for (const hero of neediestFirst(party)) {
    const pool = [...hero.pieces, ...heap.pieces];
    if (pool.every(isActive) && heap.pieces.length === 0 && totalBulk(pool) <= slotsFor(hero)) continue;
    const offers = pool.map((piece) => [{ piece, cost: 0 }]);
    dress(hero, offers, slotsFor(hero), 0);
    heap.pieces = without(pool, hero.pieces);
  }
  for (const hero of party) patchUp(hero, heap);

  // A piece that was worth wearing is worth taking to the smith, even dead.
  const worthOf = (piece: Kept): number =>
    isDestroyed(piece) ? 0 : without([piece], owned).length > 0 ? sellPrice(piece) : piece.price / 2;
  const rooms = party.map((hero) => roomOf(hero, hero.pieces) - coinSlots(coinsCarried / party.length));
  const carried = [...heap.pieces.map((piece) => ({ bulk: piece.bulk, worth: worthOf(piece), piece })), ...heap.swag]
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth / b.bulk - a.worth / a.bulk)
    .filter(({ bulk }) => {
      const bearer = rooms.findIndex((room) => room >= bulk);
      if (bearer >= 0) rooms[bearer] = (rooms[bearer] ?? 0) - bulk;
      return bearer >= 0;
    });
  heap.pieces = heap.pieces.filter((piece) => carried.some((load) => "piece" in load && load.piece === piece));
  heap.swag = heap.swag.filter((thing) => carried.includes(thing));
}

export function pay(party: Hero[], coins: number): void {
  const portions = shares(coins, party.length);
  party.forEach((hero, index) => (hero.coins += portions[index] ?? 0));
}

/**
 * Each takes the best outfit within their means from their own pieces, the party's spares and the shelves: every piece
 * as it is, or with a smith also mended, or mended and lightened. All else is sold, and the takings are shared.
 */
export function visitTown(party: Hero[], heap: Heap, stock: Kept[], smith = true): Spending {
  // Spares count as sold from the start, so that to keep any piece costs what it would fetch.
  const takings = sumOf(heap.pieces, sellPrice) + sumOf(heap.swag, ({ worth }) => worth);
  pay(party, takings);
  const spent = { sold: takings, repairs: 0, purchases: 0, lightening: 0 };
  let shelves = stock;
  for (const hero of neediestFirst(party)) {
    const own = [...hero.pieces, ...heap.pieces];
    const means = hero.coins + sumOf(hero.pieces, sellPrice);
    const groups = [
      ...own.map((piece) => ({ piece, cost: sellPrice(piece) })),
      ...shelves.map((piece) => ({ piece, cost: buyPrice(piece) })),
    ].map((offer) => {
      const [mended = offer] = smith ? worked("repair", offer) : [];
      return [...new Set([offer, mended, ...(smith ? worked("lighten", mended) : [])])];
    });
    const outfit = dress(hero, groups, roomOf(hero), means);
    for (const { piece, cost } of outfit) {
      const group = groups.find(([first]) => first?.piece.id === piece.id) ?? [];
      const [asFound = 0, mended = asFound] = group
        .filter((one) => one.piece.bulk === group[0]?.piece.bulk)
        .map((one) => one.cost);
      spent.purchases += without([piece], own).length * asFound;
      spent.repairs += Math.min(cost, mended) - asFound;
      spent.lightening += Math.max(0, cost - mended);
    }
    const paid = sumOf(outfit, ({ cost }) => cost);
    const before = sumOf(heap.pieces, sellPrice);
    heap.pieces = without(own, hero.pieces);
    shelves = without(shelves, hero.pieces);
    hero.coins = means - paid;
    spent.sold += sumOf(heap.pieces, sellPrice) - before;
  }
  return spent;
}
