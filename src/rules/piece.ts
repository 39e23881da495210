import type { Cell } from "./array.js";
import type { Material } from "./materials.js";

export const FITS = ["rigid", "supple", "shield"] as const;
export type Fit = (typeof FITS)[number];

export const STATES = ["sound", "dented", "failing", "dead", "destroyed"] as const;
export type State = (typeof STATES)[number];

/** Anything that wears out: armour and weapons. `durability` is the rated value. */
export interface Wearing {
  durability: number;
  mtc: number;
  ctc: number;
}

export const BONUSES = ["arBonus", "vlBonus", "slotsBonus", "hpBonus", "ratkBonus", "stepsBonus", "hideBonus"] as const;
export type Bonus = (typeof BONUSES)[number];
/** What a thing's effects add to its bearer's numbers; 0 where absent. A piece's count while it is worn and live. */
export type Bonuses = Partial<Record<Bonus, number>>;

export interface Piece extends Wearing, Bonuses {
  id: string;
  name: string;
  kind?: string;
  fit: Fit;
  makeshift?: boolean;
  /** One of a pair, so that two of its kind can be worn together. */
  single?: boolean;
  acidProof?: boolean;
  /** Heavy scrap: its wearer can't fight, no smith works on it, and a best fit has it only if it is insisted on. */
  heavy?: boolean;
  /** Plate if absent. */
  material?: Material;
  /** The slots that it takes; 0 if absent. */
  bulk?: number;
  /** Has powers, whether or not they are among its bonuses. */
  special?: boolean;
  shape: Cell[];
  /** Where it is worn; empty when carried. */
  cells: Cell[];
}

/** All of a piece that damage can tell. */
export type Layered = Omit<Piece, "fit" | "shape">;

export function stateOf({ durability, mtc, ctc }: Wearing): State {
  if (ctc < -durability) return "destroyed";
  if (ctc <= 0) return "dead";
  if (ctc < durability) return "failing";
  return ctc < mtc ? "dented" : "sound";
}

export const isLive = ({ ctc }: Wearing): boolean => ctc > 0;
export const isDestroyed = (thing: Wearing): boolean => stateOf(thing) === "destroyed";
export const isWorn = (piece: Layered): boolean => piece.cells.length > 0 && !isDestroyed(piece);
/** Whether it adds to AR and gives its powers. */
export const isActive = (piece: Piece): boolean => piece.cells.length > 0 && isLive(piece);

/** The heavy scrap that keeps its wearer from fighting, live or dead. */
export const heavyWorn = (pieces: Piece[]): Piece[] => pieces.filter((piece) => piece.heavy && isWorn(piece));

export const effectiveDurability = ({ durability, ctc }: Wearing): number => Math.max(0, Math.min(durability, ctc));

/** The kind as it is compared; empty for a piece that has none. */
export const kindOf = ({ kind }: Pick<Piece, "kind">): string => kind?.normalize().trim().toLowerCase() ?? "";

/** The worn piece that leaves no room for another of this one's kind: one may be worn, or two singles. */
export function rivalOf<T extends Pick<Piece, "kind" | "single">>(
  piece: Pick<Piece, "kind" | "single">,
  worn: T[],
): T | undefined {
  const kind = kindOf(piece);
  const [first, second] = kind ? worn.filter((other) => kindOf(other) === kind) : [];
  return piece.single && first?.single ? second : first;
}

export function assertWhole(value: number, name: string): void {
  if (!Number.isInteger(value) || value < 0) {
    throw new RangeError(`${name} must be a whole number, 0 or more, not ${String(value)}`);
  }
}
