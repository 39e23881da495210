/**
 * Which drawing stands for a piece on one row. Each name is an inline partial in that row's `figure-*.hbs`.
 * A kind that we know decides; failing that, the piece's fit and the rows that it covers do.
 */
import { rowOf, rowsOf, type Row } from "../../rules/array.js";
import type { Material } from "../../rules/materials.js";
import { kindOf, type Piece } from "../../rules/piece.js";
import { isBell } from "./looks.js";

type Form = "id" | "name" | "kind" | "fit" | "makeshift" | "heavy" | "single" | "shape" | "cells" | "durability";
/** The part of a piece that decides its drawing. */
export type Garb = Pick<Piece, Form> & { material: Material };

interface Cut {
  kind: string;
  material: Material;
  supple: boolean;
  /** Its cells on the row being drawn. */
  cells: number;
  rows: Row[];
  /** Made to go round a limb or a whole head, wherever it is worn now. */
  tube: boolean;
}

const isOneOf = (kind: string, kinds: string): boolean => kinds.split(" ").includes(kind);
const isCloak = ({ kind }: Cut): boolean => isOneOf(kind, "cloak cape mantle");
const isRibs = ({ material, supple, cells }: Cut): boolean => material === "bone" && !supple && cells === 2;

function head({ kind, material, supple, cells, rows }: Cut): string {
  if (isOneOf(kind, "mask visor")) return cells > 1 ? "hornedMask" : "mask";
  if (isOneOf(kind, "gorget collar")) return "bevor";
  if (isOneOf(kind, "coif hood") || (supple && (rows.length > 1 || cells > 1))) return "hood";
  if (cells === 1) return supple ? "cap" : "skullcap";
  if (cells === 2) return material === "plate" ? "kettle" : "conical";
  return cells === 4 ? "greatHelm" : rows.length > 1 ? "lobster" : "barbute";
}

function thorax(cut: Cut): string {
  const { kind, supple, cells, rows } = cut;
  if (isCloak(cut)) return "clasp";
  if (kind === "harness") return "braces";
  if (rows.includes("Hd") && !rows.includes("Ab")) return supple ? "mantle" : "collar";
  if (kind === "pauldrons") return "yoke";
  if (supple) return kind === "apron" ? "bib" : "coat";
  if (isRibs(cut)) return "ribs";
  return cells === 1 && kind !== "cuirass" ? "disc" : "cuirass";
}

function abdomen(cut: Cut): string {
  const { kind, supple, rows } = cut;
  if (isCloak(cut)) return "nothing";
  if (kind === "harness") return "pouches";
  if (kind === "pectoral") return "pendant";
  if (isOneOf(kind, "belt girdle") || (supple && rows.length === 1)) return "girdle";
  if (supple) return "waist";
  if (isRibs(cut) && rows.includes("Tx")) return "ribs";
  return rows.length === 1 ? "plackart" : "fauld";
}

function arms(cut: Cut): string {
  const { kind, supple, cells, rows } = cut;
  if (isCloak(cut)) return "drape";
  if (kind === "pauldrons") return "pauldron";
  if (kind === "bracers") return "bracer";
  if (!supple && cells === 2) return "fullArm";
  if (isOneOf(kind, "gauntlets gauntlet gloves glove")) return "gauntlet";
  if (supple) return "sleeve";
  return rows.length > 1 ? "spaulder" : "bracer";
}

function legs(cut: Cut): string {
  const { kind, supple, cells, rows } = cut;
  if (isCloak(cut)) return "nothing";
  if (isOneOf(kind, "boots boot shoes")) return "boot";
  if (kind !== "greaves" && kind !== "hose" && rows.length > 1) return supple ? "skirt" : "tasset";
  if (supple && kind !== "greaves") return cells === 2 ? "chausses" : "legging";
  return cells === 2 ? "fullLeg" : "greave";
}

function oddment({ material, supple, cells, rows, tube }: Cut, row: Row): string {
  const onLimb = row === "Ar" || row === "Lg";
  if (row === "Hd" && supple) return "floppyHat";
  if (row === "Hd" && cells > 1) return cells > 2 ? "bucket" : "saucepan";
  if (supple) return onLimb || tube ? "rag" : "mat";
  if (tube) return "pipe";
  if (rows.length > 1) return "sheet";
  return cells > 1 ? "door" : material === "scrap" || material === "plate" ? "lid" : "slab";
}

function iron({ tube }: Cut, row: Row, name: string): string {
  if (row === "Hd" && isBell(name)) return "ironBell";
  return tube && (row === "Ar" || row === "Lg") ? "ironPipe" : `iron${row}`;
}

const BY_ROW = { Hd: head, Tx: thorax, Ab: abdomen, Ar: arms, Lg: legs };
const PARTS = { Hd: "head", Tx: "thorax", Ab: "abdomen", Ar: "arms", Lg: "legs" };

/** Whether it is drawn as an odd object, tied on. A makeshift helm on the head, or sleeve on an arm, is itself. */
function isOddment(piece: Garb): boolean {
  const [home] = rowsOf(piece.shape);
  const isGarment = !!kindOf(piece) || (piece.fit === "supple" && home === "Ar");
  return !!piece.makeshift && !(isGarment && rowsOf(piece.cells)[0] === home);
}

/** The partial that holds a piece's garment for a row. */
export const partialOf = (piece: Garb, row: Row): string =>
  `aa-figure-${piece.heavy ? "iron" : isOddment(piece) ? "oddments" : PARTS[row]}`;

export function garmentOf(piece: Garb, row: Row): string {
  const cut = {
    kind: kindOf(piece),
    material: piece.material,
    supple: piece.fit === "supple",
    cells: piece.cells.filter((cell) => rowOf(cell) === row).length,
    rows: rowsOf(piece.cells),
    tube: rowsOf(piece.shape).every(
      (home) => home === "Ar" || home === "Lg" || (home === "Hd" && piece.shape.length > 2),
    ),
  };
  if (piece.heavy) return iron(cut, row, piece.name);
  return isOddment(piece) ? oddment(cut, row) : BY_ROW[row](cut);
}

export function shieldOf({ cells, durability }: Garb): string {
  if (cells.length === 2) return durability > 1 ? "heater" : "targe";
  return cells.length === 1 ? "buckler" : "pavise";
}
