/**
 * Searches whole outfits for the least Trauma, within slots and a purse. Best fit knows no prices, and counts a fifth
 * point of soak on a row as much as the first.
 */
import { netBulk } from "../../src/rules/arrange.js";
import { CELLS, ROWS, maskOf, rowsOf, type Cell, type Row } from "../../src/rules/array.js";
import { damageOdds } from "../../src/rules/odds.js";
import { isLive, kindOf, rivalOf } from "../../src/rules/piece.js";
import { shapePlacements } from "../../src/rules/placement.js";
import { ratingOfCells } from "../../src/rules/rating.js";
import { fits, tallyOf } from "../../src/rules/solver.js";
import type { PricedPiece } from "../packs/items.js";
import { sumOf } from "./dice.js";
import { seat } from "./stacks.js";

/** What an outfit is chosen against. */
export interface Threat {
  damage: string;
  chances: Record<Row, number>;
  /** How many hits it must last for. */
  blows: number;
}

export interface Offer {
  piece: PricedPiece;
  cost: number;
}

export interface Limits {
  slots: number;
  purse: number;
  vl: number;
  maxHp: number;
  /** How many outfits are kept of each bulk and count of cells. */
  breadth: number;
}

/** A step on the attack die gives about a fifth more hits, and so ends fights that much sooner. */
const STEP = 1.2;
/** Each sp must spare this part of the Trauma, or it is saved for something better. */
const THRIFT = 1 / 5000;
/** Soak is judged in these parts of a point, up to the most. */
const [GRAIN, MOST_SOAK] = [16, 32];

const ARS = [0, ...CELLS].map((_, cells) => ratingOfCells(cells).ar);

/** A piece's placements that fill as many cells in each row. */
interface Layout {
  tally: number;
  covers: boolean[];
  places: Cell[][];
  /** The masks that it may take. A supple piece claims none, as it goes wherever there is room. */
  claims: number[];
}

const layouts = new Map<string, Layout[]>();

function layoutsOf(piece: PricedPiece): Layout[] {
  const key = [piece.shape, piece.fit, piece.makeshift].join();
  const known = layouts.get(key);
  if (known) return known;
  const all = shapePlacements(piece);
  const found = [...new Set(all.map(tallyOf))].map((tally) => {
    const places = all.filter((cells) => tallyOf(cells) === tally);
    const covers = ROWS.map((row) => rowsOf(places[0] ?? []).includes(row));
    return { tally, covers, places, claims: piece.fit === "supple" ? [0] : places.map(maskOf) };
  });
  layouts.set(key, found);
  return found;
}

/** What a piece stops of an average blow, when the number that find it is Poisson with the mean `blows`. */
function meanSoak({ durability, ctc }: PricedPiece, blows: number): number {
  let [soaked, exactly, more] = [0, Math.exp(-blows), 1];
  for (let met = 0; met * durability < ctc && durability > 0 && blows > 0; exactly *= blows / ++met) {
    more -= exactly;
    soaked += (more * Math.min(durability, ctc - met * durability)) / blows;
  }
  return soaked;
}

const traumas = new Map<string, number[]>();

/** The mean Trauma of a hit, by soak. */
function traumaBySoak(damage: string): number[] {
  const known = traumas.get(damage);
  if (known) return known;
  const odds = [...(damageOdds(damage) ?? [])];
  const table = Array.from({ length: GRAIN * MOST_SOAK }, (_, soak) =>
    sumOf(odds, ([total, chance]) => chance * Math.max(0, total - soak / GRAIN)),
  );
  traumas.set(damage, table);
  return table;
}

/** What one piece adds to an outfit, or all that an outfit's pieces add up to. */
interface Totals {
  tally: number;
  soak: number[];
  claims: number[];
  cells: number;
  bulk: number;
  cost: number;
  ar: number;
  vl: number;
  /** What its other powers divide the Trauma by. */
  edge: number;
}

interface Way extends Totals {
  offer: Offer;
  kind: string;
  places: Cell[][];
}

interface Outfit extends Totals {
  ways: Way[];
  harm: number;
}

const BARE: Outfit = {
  tally: 0,
  soak: ROWS.map(() => 0),
  claims: [0],
  cells: 0,
  bulk: 0,
  cost: 0,
  ar: 0,
  vl: 0,
  edge: 1,
  ways: [],
  harm: Number.MAX_VALUE,
};

function waysOf(offer: Offer, chances: number[], blows: number, maxHp: number): Way[] {
  const { piece, cost } = offer;
  const { arBonus: ar = 0, vlBonus: vl = 0, hpBonus = 0, stepsBonus = 0 } = piece;
  const edge = STEP ** stepsBonus * (1 + hpBonus / maxHp);
  const [cells, bulk, kind] = [piece.shape.length, netBulk(piece), kindOf(piece)];
  return layoutsOf(piece).map(({ tally, covers, places, claims }) => {
    const exposure = chances.reduce((sum, chance, row) => sum + (covers[row] ? chance : 0), 0);
    const stopped = Math.round(meanSoak(piece, blows * exposure) * GRAIN);
    const soak = covers.map((covered) => (covered ? stopped : 0));
    return { tally, soak, claims, cells, bulk, cost, ar, vl, edge, offer, kind, places };
  });
}

function together(these: number[], those: number[]): number[] {
  const masks: number[] = [];
  for (const one of these)
    for (const other of those) if (!(one & other) && !masks.includes(one | other)) masks.push(one | other);
  return masks;
}

function joined(outfit: Outfit, way: Way, harm: number): Outfit | undefined {
  const isAlike = way.kind && outfit.ways.some(({ kind }) => kind === way.kind);
  if (
    isAlike &&
    rivalOf(
      way.offer.piece,
      outfit.ways.map(({ offer }) => offer.piece),
    )
  )
    return undefined;
  const claims = way.claims[0] ? together(outfit.claims, way.claims) : outfit.claims;
  if (claims.length === 0) return undefined;
  return {
    tally: outfit.tally + way.tally,
    soak: outfit.soak.map((soak, row) => soak + (way.soak[row] ?? 0)),
    claims,
    cells: outfit.cells + way.cells,
    bulk: outfit.bulk + way.bulk,
    cost: outfit.cost + way.cost,
    ar: outfit.ar + way.ar,
    vl: outfit.vl + way.vl,
    edge: outfit.edge * way.edge,
    ways: [...outfit.ways, way],
    harm,
  };
}

/** The pieces on their cells, each checked by the placement rules. */
function dressed({ ways }: Outfit): Offer[] {
  const rigidFirst = ways.toSorted((a, b) => Number(!a.claims[0]) - Number(!b.claims[0]));
  const worn = seat(rigidFirst.map(({ offer, places }) => ({ piece: offer.piece, places })));
  if (!worn) throw new Error(`These can't be worn together: ${ways.map(({ offer }) => offer.piece.name).join(", ")}`);
  return worn.map((piece, index) => ({ piece, cost: rigidFirst[index]?.offer.cost ?? 0 }));
}

/** The best `count` outfits that a beam search finds, with at most one offer from each group. */
export function bestOutfits(groups: Offer[][], threat: Threat, limits: Limits, count = 1): Offer[][] {
  const chances = ROWS.map((row) => threat.chances[row]);
  const trauma = traumaBySoak(threat.damage);
  /** In proportion to the Trauma of an attack, or infinite if the way doesn't fit. */
  function harmOf(outfit: Outfit, way: Way): number {
    if (outfit.bulk + way.bulk > limits.slots || outfit.cost + way.cost > limits.purse) return Infinity;
    if (!fits(outfit.tally, way.tally)) return Infinity;
    let ofHit = 0;
    for (let row = 0; row < chances.length; row++)
      ofHit += (chances[row] ?? 0) * (trauma[(outfit.soak[row] ?? 0) + (way.soak[row] ?? 0)] ?? 0);
    const ar = (ARS[outfit.cells + way.cells] ?? 0) + outfit.ar + way.ar;
    const faces = Math.max(1, limits.vl + outfit.vl + way.vl - ar);
    return (faces * ofHit * (1 + THRIFT * (outfit.cost + way.cost))) / (outfit.edge * way.edge);
  }

  const beams = new Map([[0, [BARE]]]);
  const choices = groups.map((group) =>
    group.flatMap((offer) => (isLive(offer.piece) ? waysOf(offer, chances, threat.blows, limits.maxHp) : [])),
  );
  // What grants slots goes first, and then the large pieces, for the small ones to fit round.
  const order = ([way]: Way[]): number => (!way || way.bulk < 0 ? CELLS.length : way.cells);
  for (const ways of choices.sort((a, b) => order(b) - order(a))) {
    const before: Outfit[] = [];
    for (const beam of beams.values()) before.push(...beam);
    for (const outfit of before) {
      for (const way of ways) {
        const harm = harmOf(outfit, way);
        if (harm === Infinity) continue;
        const key = (outfit.bulk + way.bulk) * ARS.length + outfit.cells + way.cells;
        const beam = beams.get(key) ?? [];
        const next = harm < (beam[limits.breadth - 1]?.harm ?? Infinity) && joined(outfit, way, harm);
        if (!next) continue;
        beam.splice(beam.findLastIndex((other) => other.harm <= harm) + 1, 0, next);
        if (beam.length > limits.breadth) beam.pop();
        beams.set(key, beam);
      }
    }
  }
  const found = [...beams.values()].flatMap((beam) => beam.slice(0, count));
  return found
    .sort((a, b) => a.harm - b.harm)
    .slice(0, count)
    .map(dressed);
}
