/**
 * The branch and bound behind Best fit. The bound ignores columns: it asks only how much bulk is left, and how many
 * cells each row has filled, the "tally". There are just 900 tallies, so it is a table.
 */
import { CELLS, ROWS, cellsOfRow, maskOf, rowIndexOf, type Cell } from "./array.js";

/** Every tally as its cells packed to the left, so ordered that the indexes of two tallies add up. */
const TALLIES = ROWS.map(cellsOfRow).reduce<Cell[][]>(
  (tallies, row) => [0, ...row].flatMap((_, count) => tallies.map((cells) => [...cells, ...row.slice(0, count)])),
  [[]],
);
const PACKED = Int32Array.from(TALLIES, maskOf);
const STRIDES = ROWS.map((row) => PACKED.indexOf(maskOf(cellsOfRow(row).slice(0, 1))));
const CELLS_IN_TALLY = Int32Array.from(TALLIES, ({ length }) => length);
export const tallyOf = (cells: Cell[]): number =>
  cells.reduce((sum, cell) => sum + (STRIDES[rowIndexOf(cell)] ?? 0), 0);

/** Whether two tallies fit on the array together. */
export const fits = (a: number, b: number): boolean =>
  a + b < PACKED.length && !((PACKED[a] ?? 0) & ~(PACKED[PACKED.length - 1 - b] ?? 0));

/** A larger budget is counted in coarser units, which weakens the bound and keeps its tables small. */
const WIDEST_TABLE = 48;

export interface Choice<T> {
  /** Absent for the choice of nothing. */
  value?: T;
  tally: number;
  bulk: number;
  score: number;
  /** The sets of cells that it may take, as masks. */
  claims: number[];
  next: Fork<T>;
}

/** Choices of which exactly one is made. The last fork has none. */
export type Fork<T> = Choice<T>[];

export interface Picked<T> {
  value: T;
  bulk: number;
  claim: number;
}

/** Works something out once for each fork that `first` leads to, later forks first. */
function backwards<T, R>(first: Fork<T>, work: (fork: Fork<T>, later: Map<Fork<T>, R>) => R): Map<Fork<T>, R> {
  const results = new Map<Fork<T>, R>();
  const waiting = [first];
  for (let fork = waiting.at(-1); fork; fork = waiting.at(-1)) {
    const unknown = fork.find(({ next }) => !results.has(next));
    if (unknown) waiting.push(unknown.next);
    else results.set(waiting.pop() ?? fork, work(fork, results));
  }
  return results;
}

/** Raises `bound` wherever making this choice, and then the best later ones, would score more. */
function relax(bound: Float64Array, later: Float64Array, tally: number, cost: number, score: number): void {
  const width = bound.length / PACKED.length;
  const ahead = tally * width - cost;
  for (let from = 0; from < PACKED.length - tally; from++) {
    if (!fits(from, tally)) continue;
    for (let at = from * width + cost, end = (from + 1) * width; at < end; at++) {
      const total = score + (later[at + ahead] ?? 0);
      if (total > (bound[at] ?? 0)) bound[at] = total;
    }
  }
}

/** The choices that score most, with `finish` for their count of cells, among those that share no cell and are within budget. */
export function branchAndBound<T>(first: Fork<T>, finish: number[], maxBulk: number): Picked<T>[] | undefined {
  // Bulk can be negative, so a choice's cost is what it adds to the least that the steps from there on could weigh.
  const least = backwards<T, number>(first, (fork, later) =>
    fork.length > 0 ? Math.min(...fork.map(({ bulk, next }) => bulk + (later.get(next) ?? 0))) : 0,
  );
  const limited = maxBulk < Infinity;
  const costOf = (fork: Fork<T>, { bulk, next }: Choice<T>): number =>
    limited ? bulk + (least.get(next) ?? 0) - (least.get(fork) ?? 0) : 0;
  const budget = limited ? maxBulk - (least.get(first) ?? 0) : 0;
  if (budget < 0) return undefined;
  if (budget >= WIDEST_TABLE) {
    // So large a budget seldom binds, and the search is quickest without one.
    const free = branchAndBound(first, finish, Infinity);
    if (!free || free.reduce((sum, { bulk }) => sum + bulk, 0) <= maxBulk) return free;
  }
  const unit = Math.ceil((budget + 1) / WIDEST_TABLE);
  const width = Math.floor(budget / unit) + 1;

  /** For each fork, tally and room left, the most that could yet be scored if columns didn't matter. */
  const bounds = backwards<T, Float64Array>(first, (fork, later) => {
    const bound = new Float64Array(PACKED.length * width).fill(-Infinity);
    if (fork.length === 0)
      for (let at = 0; at < bound.length; at++) bound[at] = finish[CELLS_IN_TALLY[Math.floor(at / width)] ?? 0] ?? 0;
    for (const choice of fork)
      relax(
        bound,
        later.get(choice.next) ?? bound,
        choice.tally,
        Math.floor(costOf(fork, choice) / unit),
        choice.score,
      );
    return bound;
  });
  const hopeAt = (fork: Fork<T>, tally: number, room: number): number =>
    bounds.get(fork)?.[tally * width + Math.floor(room / unit)] ?? -Infinity;

  const seen = new Map([...bounds.keys()].map((fork) => [fork, new Map<number, number>()]));
  const path: Picked<T>[] = [];
  let best: Picked<T>[] | undefined;
  let record = -Infinity;

  function visit(fork: Fork<T>, used: number, tally: number, room: number, score: number): void {
    if (fork.length === 0) {
      record = score + hopeAt(fork, tally, room);
      best = [...path];
      return;
    }
    const key = (room * PACKED.length + tally) * 2 ** CELLS.length + used;
    if ((seen.get(fork)?.get(key) ?? -Infinity) >= score) return;
    seen.get(fork)?.set(key, score);
    const tries: { choice: Choice<T>; left: number; hope: number }[] = [];
    for (const choice of fork) {
      const left = room - costOf(fork, choice);
      if (left < 0 || !fits(choice.tally, tally)) continue;
      const hope = score + choice.score + hopeAt(choice.next, tally + choice.tally, left);
      if (hope > record) tries.push({ choice, left, hope });
    }
    for (const { choice, left, hope } of tries.sort((a, b) => b.hope - a.hope)) {
      const { value, bulk } = choice;
      for (const claim of choice.claims) {
        if (hope <= record || claim & used) continue;
        if (value) path.push({ value, bulk, claim });
        visit(choice.next, used | claim, tally + choice.tally, left, score + choice.score);
        if (value) path.pop();
      }
    }
  }

  visit(first, 0, 0, budget, 0);
  return best;
}
