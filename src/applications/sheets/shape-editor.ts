/** Painting a piece's shape, choosing its fit, and typing its code. */
import { edit } from "../../actions/actors/edit.js";
import { ruleOptions } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import type { Armour } from "../../data/inventory.js";
import { ROWS, columnOf, rowIndexOf, sortCells, type Cell } from "../../rules/array.js";
import { readCode, shapeCode } from "../../rules/code.js";
import { shapePlacements } from "../../rules/placement.js";
import { boardView, drawnShape } from "../views/board.js";

export function shapeContext(item: Armour, uid: string) {
  const { piece, material } = item.system;
  return {
    board: boardView(uid, [{ piece: { ...piece, cells: drawnShape(piece) }, material }]),
    rows: ROWS,
    code: shapeCode(piece),
    placements: shapePlacements(piece, ruleOptions()).length,
  };
}

export async function setCode(item: Armour, code: string): Promise<unknown> {
  const { fit, piece } = item.system;
  if (code.toLowerCase() === shapeCode(piece).toLowerCase()) return undefined;
  if (code === "") throw new Refusal("emptyShape");
  const reading = readCode(code);
  if (!reading.ok) throw new Refusal(reading.code === "offArray" ? "shapeOffArray" : "notACode");
  return edit(item, "system", {
    shape: reading.shape,
    fit: reading.shield ? "shield" : fit === "shield" ? "rigid" : fit,
  });
}

/** A shield has only a height, so a click takes it down to that cell, or takes its lowest cell away. */
function paintShield(item: Armour, cell: Cell): Promise<unknown> {
  if (columnOf(cell) > 1) throw new Refusal("Misfit.shieldColumn");
  const height = rowIndexOf(cell) + 1;
  return setCode(item, "Sh".repeat(height === item.system.shape.length ? height - 1 : height));
}

export function paint(item: Armour, cell: Cell): Promise<unknown> {
  const { shape, fit } = item.system;
  if (fit === "shield") return paintShield(item, cell);
  const next = shape.includes(cell) ? shape.filter((other) => other !== cell) : sortCells([...shape, cell]);
  if (next.length === 0) throw new Refusal("emptyShape");
  return edit(item, "system.shape", next);
}

/** The cells are left as they are, for when the piece stops being a shield. */
export function makeShield(item: Armour): Promise<unknown> {
  if (item.system.shape.length > ROWS.length) throw new Refusal("shieldTooBig", { most: ROWS.length });
  return edit(item, "system.fit", "shield");
}
