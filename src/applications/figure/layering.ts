/** How the garments on one row make way for each other, so that every piece shows, if only at an edge. */
import type { Row } from "../../rules/array.js";

const HATS = ["cap", "skullcap", "kettle", "conical", "floppyHat", "saucepan", "lid", "slab", "pipe"];
const SHOULDERS = ["spaulder", "pauldron", "drape", "ironAr"];
const HELMS = ["barbute", "lobster", "greatHelm", "bucket", "ironHd", "ironBell"];
const PAILS = ["bucket", "ironHd", "ironBell"];
const PLATES = ["cuirass", "ironTx"];
/** These are smaller than a breastplate, or no larger. */
const UNDER_PLATES = [...PLATES, "disc", "lid", "slab", "pipe", "rag"];
const UNDER_BOOTS = ["legging", "lid", "slab"];

function shiftOf(row: Row, garment: string, beneath: string[], above: string[]): string | undefined {
  if (row === "Lg") return UNDER_BOOTS.includes(garment) && above.includes("boot") ? "translate(0 -18)" : undefined;
  if (beneath.length === 0) return undefined;
  // Hats perch on one another, and a pail doesn't go all the way down.
  const hats = beneath.filter((name) => HELMS.includes(name) || (HATS.includes(name) && name !== "cap")).length;
  if (row === "Hd" && HATS.includes(garment)) return `translate(0 ${-9 * hats})`;
  if (PAILS.includes(garment)) return "matrix(1 0 0 .8 0 -8)";
  // A plate hangs low, and an iron apron is hitched up.
  if (PLATES.includes(garment) && beneath.some((name) => UNDER_PLATES.includes(name))) return "matrix(.94 0 0 .8 0 31)";
  return garment === "ironAb" && beneath.some((name) => name !== "waist") ? "matrix(.94 0 0 .68 0 45)" : undefined;
}

export interface Layering {
  /** A transform. */
  shift?: string;
  /** A coat hangs open. */
  open: boolean;
  /** A sleeve stops above the elbow. */
  short: boolean;
  /** An oddment is pushed aside. */
  covered: boolean;
}

export const layering = (row: Row, garment: string, beneath: string[], above: string[]): Layering => ({
  shift: shiftOf(row, garment, beneath, above),
  open: beneath.some((name) => name !== "clasp"),
  short: beneath.some((name) => !SHOULDERS.includes(name)),
  covered: above.length > 0,
});
