/** Where a hit lands when no shot is called. */
import { ROWS, rowOf, unaimedCells, type Row, type Unaimed } from "./array.js";

export const HABITS = ["none", "high", "low"] as const;
export type Habit = (typeof HABITS)[number];

const HABIT_ROWS: Record<Habit, Row[] | undefined> = {
  none: undefined,
  high: ["Hd", "Hd", "Tx"],
  low: ["Lg", "Lg", "Ab"],
};

/** The row for each face of the die. A weapon's habit replaces the world's choice. */
const rowsByFace = (unaimed: Unaimed, habit: Habit = "none"): Row[] =>
  HABIT_ROWS[habit] ?? unaimedCells(unaimed).map(rowOf);

/** The faces of the die that picks the cell, or 1 where there is only one row to land on. */
export function unaimedFaces(unaimed: Unaimed, habit?: Habit): number {
  const rows = rowsByFace(unaimed, habit);
  return new Set(rows).size > 1 ? rows.length : 1;
}

export function unaimedRow(unaimed: Unaimed, face: number, habit?: Habit): Row {
  const rows = rowsByFace(unaimed, habit);
  const row = rows[face - 1];
  if (!row) throw new RangeError(`a cell is picked by 1 to ${rows.length}, not ${face}`);
  return row;
}

/** The share of unaimed hits that each row takes. */
export function rowChances(unaimed: Unaimed, habit?: Habit): Record<Row, number> {
  const rows = rowsByFace(unaimed, habit);
  const chances = { Hd: 0, Tx: 0, Ab: 0, Ar: 0, Lg: 0 };
  for (const row of ROWS) chances[row] = rows.filter((struck) => struck === row).length / rows.length;
  return chances;
}
