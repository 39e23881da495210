import { cellsOfRow, maskOf, rowsOf, type Cell, type Row } from "../../src/rules/array.js";
import { clash, shapePlacements } from "../../src/rules/placement.js";
import { asPiece, type Armour, type PricedPiece } from "../packs/items.js";

interface Positions {
  piece: PricedPiece;
  places: Cell[][];
}

/** Each piece with its placements that touch the row. */
function positionsOn(row: Row, armour: Armour[]): Positions[] {
  return armour
    .map(asPiece)
    .map((piece) => ({ piece, places: shapePlacements(piece).filter((cells) => rowsOf(cells).includes(row)) }))
    .filter(({ places }) => places.length > 0);
}

/** One legal way to wear all these, if there is any. Their ids must differ. */
export function seat([first, ...rest]: Positions[], worn: PricedPiece[] = []): PricedPiece[] | undefined {
  if (!first) return worn;
  const { piece, places } = first;
  const taken = maskOf(worn.flatMap(({ cells }) => cells));
  for (const cells of places) {
    const seated = !(maskOf(cells) & taken) && !clash(piece, cells, worn) && seat(rest, [...worn, { ...piece, cells }]);
    if (seated) return seated;
  }
  return undefined;
}

/** Every choice of pieces, repeats included, that can be worn together on one row; each in one legal arrangement. */
export function stacksOn(row: Row, armour: Armour[]): PricedPiece[][] {
  const depth = cellsOfRow(row).length;
  const grow = (chosen: Positions[], choices: Positions[]): PricedPiece[][] =>
    choices.flatMap((choice, index) => {
      const next = [...chosen, { ...choice, piece: { ...choice.piece, id: String(chosen.length) } }];
      const stack = seat(next);
      return stack ? [stack, ...(next.length < depth ? grow(next, choices.slice(index)) : [])] : [];
    });
  return grow([], positionsOn(row, armour));
}

export function highest<T>(candidates: T[], score: (candidate: T) => number): T {
  const [best] = candidates.map((value) => ({ value, score: score(value) })).sort((a, b) => b.score - a.score);
  if (!best) throw new Error("There is nothing to compare.");
  return best.value;
}
