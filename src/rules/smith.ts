/** What a smith can do to a piece of armour, and to a weapon. */
import { sortCells, type Cell } from "./array.js";
import { isDestroyed, type Piece } from "./piece.js";
import { repairCost, repairable } from "./recovery.js";

export interface Workpiece extends Pick<Piece, "durability" | "mtc" | "ctc" | "fit" | "shape" | "cells" | "heavy"> {
  price: number;
  bulk: number;
  material?: Piece["material"];
  patches: number;
}

export type Obstacle = "wreckage" | "heavy" | "lightest" | "lastCell" | "notItsCell" | "tooThin" | "otherMaterial";

/** The fields that a work changes and what it costs, or why it can't be done. */
export type Quote =
  { ok: true; cost: number; changes: Partial<Workpiece> } | { ok: false; code: Obstacle | "beyondRepair" };

type Donor = Pick<Workpiece, "material" | "mtc">;

/** What the customer chooses besides the piece. */
export interface Choice {
  points?: number;
  cell?: Cell;
  donor?: Donor;
}

const refused = (code: Obstacle): Quote => ({ ok: false, code });

/** Restores up to `wanted` CTC. */
export function repair(piece: Workpiece, wanted = Infinity): Quote {
  if (isDestroyed(piece)) return { ok: false, code: "beyondRepair" };
  const points = Math.min(wanted, repairable(piece));
  const changes = points > 0 ? { ctc: piece.ctc + points } : {};
  return { ok: true, cost: repairCost(piece.price, piece.mtc, points), changes };
}

export function lighten(piece: Workpiece): Quote {
  if (isDestroyed(piece)) return refused("wreckage");
  if (piece.bulk <= 1) return refused("lightest");
  return { ok: true, cost: 2 * piece.price, changes: { bulk: piece.bulk - 1, price: 3 * piece.price } };
}

/** Cuts `cell` from the shape. A worn piece stays where it is, less the cell that was cut. */
export function trim(piece: Workpiece, cell?: Cell): Quote {
  const shape = sortCells(piece.shape);
  const cut = shape.findIndex((own) => own === cell);
  if (isDestroyed(piece)) return refused("wreckage");
  if (cut < 0) return refused("notItsCell");
  if (shape.length === 1) return refused("lastCell");
  const left = shape.length - 1;
  const scaled = (amount: number): number => Math.floor((amount * left) / shape.length);
  // A shield has no gaps, so a cut in its middle shortens it from below.
  const gone = piece.fit === "shield" && cut > 0 ? left : cut;
  // Every placement keeps its shape's reading order.
  const without = (cells: Cell[]): Cell[] => sortCells(cells).filter((_, index) => index !== gone);
  return {
    ok: true,
    cost: Math.ceil(piece.price / 10),
    changes: {
      shape: piece.fit === "shield" ? shape.slice(0, left) : without(shape),
      cells: without(piece.cells),
      mtc: Math.max(1, scaled(piece.mtc)),
      ctc: scaled(piece.ctc),
      price: scaled(piece.price),
    },
  };
}

/** The donor, which may be wreckage, is used up. */
export function patch(piece: Workpiece, donor?: Donor): Quote {
  if (isDestroyed(piece)) return refused("wreckage");
  if (piece.mtc <= 1) return refused("tooThin");
  if (!donor || donor.material !== piece.material) return refused("otherMaterial");
  const mtc = piece.mtc - 1;
  const ctc = Math.min(mtc, piece.ctc + Math.floor(donor.mtc / 3));
  return { ok: true, cost: 0, changes: { mtc, ctc, patches: piece.patches + 1 } };
}

export interface Work {
  rule: (piece: Workpiece, choice: Choice) => Quote;
  /** What the bench asks for. A work that asks for points is ordered for many things at once. */
  asks?: keyof Choice;
  /** Whether it is for weapons as well as armour. */
  weapons?: boolean;
  /** Whether the bench offers it only for what is dented. */
  mends?: boolean;
  /** Whether it is work for the road, which needs tools and no smith. */
  needsTools?: boolean;
  /** Whether players may waive its cost, where they may repair for free. */
  playersWaive?: boolean;
}

const TABLE = {
  repair: {
    rule: (piece, { points }) => repair(piece, points),
    asks: "points",
    weapons: true,
    mends: true,
    playersWaive: true,
  },
  lighten: { rule: lighten },
  trim: { rule: (piece, { cell }) => trim(piece, cell), asks: "cell" },
  patch: { rule: (piece, { donor }) => patch(piece, donor), asks: "donor", mends: true, needsTools: true },
} satisfies Record<string, Work>;

export type WorkName = keyof typeof TABLE;

/** In the bench's order. To add one, see docs/architecture.md. */
export const WORKS: Record<WorkName, Work> = TABLE;

/** What a work would do. None is done on heavy scrap, though that can be a donor. */
export const quoteFor = (name: WorkName, piece: Workpiece, choice: Choice): Quote =>
  piece.heavy ? refused("heavy") : WORKS[name].rule(piece, choice);

export const isWorkName = (name: unknown): name is WorkName => Object.hasOwn(WORKS, String(name));
export const WORK_NAMES: WorkName[] = Object.keys(WORKS).filter(isWorkName);
