/** Giving CTC back to worn armour, as a scroll does. */
import { maskOf } from "./array.js";
import { dentOf, type Condition, type Dent } from "./dents.js";
import { assertWhole, isWorn, type Layered } from "./piece.js";
import { repairable } from "./recovery.js";

/** The piece that lacks most takes all that it can, then the next. Dead pieces are mended, and wreckage is not. */
export function mendsOf(things: (Layered & Condition)[], amount: number): Dent[] {
  assertWhole(amount, "amount");
  const worstFirst = things
    .filter(isWorn)
    .sort((a, b) => repairable(b) - repairable(a) || maskOf(a.cells) - maskOf(b.cells));
  let left = amount;
  return worstFirst.flatMap((piece) => {
    const points = Math.min(left, repairable(piece));
    left -= points;
    return points > 0 ? dentOf(piece, { ctc: piece.ctc + points, absorbed: 0 }, piece.acid) : [];
  });
}
