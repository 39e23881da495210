export const ROWS = ["Hd", "Tx", "Ab", "Ar", "Lg"] as const;
export type Row = (typeof ROWS)[number];

/** The row of a blow on the whole body. */
export const ALL = "all";
export const STRUCK_ROWS = [...ROWS, ALL] as const;
export type StruckRow = (typeof STRUCK_ROWS)[number];

// prettier-ignore
export const CELLS = [
  "Hd1", "Hd2", "Hd3", "Hd4",
  "Tx1", "Tx2", "Tx3", "Tx4",
  "Ab1", "Ab2", "Ab3",
  "Ar1", "Ar2",
  "Lg1", "Lg2",
] as const;
export type Cell = (typeof CELLS)[number];

/** Where an unaimed attack lands. */
export const TORSO: Row = "Tx";

// A cast, as the compiler can't see that every cell's name starts with its row's.
export const rowOf = (cell: Cell): Row => cell.slice(0, 2) as Row;
export const rowIndexOf = (cell: Cell): number => ROWS.indexOf(rowOf(cell));
/** Counts from 1, the outermost layer. */
export const columnOf = (cell: Cell): number => Number(cell[2]);

const GRID: Cell[][] = ROWS.map((row) => CELLS.filter((cell) => rowOf(cell) === row));

export const cellAt = (rowIndex: number, column: number): Cell | undefined => GRID[rowIndex]?.[column - 1];
export const cellsOfRow = (row: Row): Cell[] => CELLS.filter((cell) => rowOf(cell) === row);
export const isCell = (value: unknown): value is Cell => CELLS.some((cell) => cell === value);

export const UNAIMED = ["thorax", "torso", "random"] as const;
export type Unaimed = (typeof UNAIMED)[number];
const UNAIMED_ROWS: Record<Unaimed, readonly Row[]> = { thorax: ["Tx"], torso: ["Tx", "Ab"], random: ROWS };

/** The cells that an unaimed hit may land on, each as likely as the next. */
export const unaimedCells = (unaimed: Unaimed = "thorax"): Cell[] => UNAIMED_ROWS[unaimed].flatMap(cellsOfRow);

/** In reading order, each once. */
export const sortCells = (cells: readonly Cell[]): Cell[] => CELLS.filter((cell) => cells.includes(cell));
export const rowsOf = (cells: readonly Cell[]): Row[] =>
  ROWS.filter((row) => cells.some((cell) => rowOf(cell) === row));

/** A set of cells as 15 bits, in reading order from the lowest. */
export const maskOf = (cells: readonly Cell[]): number =>
  cells.reduce((mask, cell) => mask | (1 << CELLS.indexOf(cell)), 0);
export const sameCells = (a: readonly Cell[], b: readonly Cell[]): boolean => maskOf(a) === maskOf(b);

export const distance = (a: Cell, b: Cell): number =>
  Math.abs(rowIndexOf(a) - rowIndexOf(b)) + Math.abs(columnOf(a) - columnOf(b));

/** The groups of cells that join edge to edge. */
export function islands(cells: readonly Cell[]): Cell[][] {
  let groups: Cell[][] = [];
  for (const cell of sortCells(cells)) {
    const touching = groups.filter((group) => group.some((other) => distance(cell, other) === 1));
    groups = [...groups.filter((group) => !touching.includes(group)), sortCells([...touching.flat(), cell])];
  }
  return groups;
}
