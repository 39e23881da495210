/** Damage that clings to a piece and bites again. Acid is the shipped kind, and gives the stored field its name. */
import { TORSO, rowsOf, type Row } from "./array.js";
import { kindNamed, type DamageKind } from "./kinds.js";
import { isWorn, type Layered } from "./piece.js";

export interface Acid {
  kind: DamageKind;
  /** Its next bite; 0 when nothing clings. */
  bite: number;
  /** The row that it landed on. */
  row: Row;
}

export const NO_ACID: Readonly<Acid> = { kind: "acid", bite: 0, row: TORSO };

export interface Splash {
  kind: DamageKind;
  damage: number;
  row: Row;
}

/** One kind clings at a time: the one with the larger bite. Pass no `before` for a bite, which uses up what clung. */
export function splashed({ kind, damage, row }: Splash, before: Acid = NO_ACID): Acid {
  const bite = kindNamed(kind).nextBite?.(damage) ?? 0;
  return bite > before.bite ? { kind, bite, row } : before;
}

/** What a bite also deals to the wearer, where acid and fire seep. */
export const seepOf = (bite: number): number => Math.ceil(bite / 3);

/** All the bites to come, added up. */
export const bitesLeft = ({ kind, bite, row }: Acid): number =>
  bite > 0 ? bite + bitesLeft(splashed({ kind, damage: bite, row })) : 0;

/** The blow that what clings deals next. A piece that has moved off the splashed row takes it along. */
export function nextBite(piece: Layered, acid: Acid): (Splash & { pieceId: string }) | undefined {
  const rows = rowsOf(piece.cells);
  const row = rows.includes(acid.row) ? acid.row : rows[0];
  return row && acid.bite > 0 && isWorn(piece)
    ? { damage: acid.bite, row, kind: acid.kind, pieceId: piece.id }
    : undefined;
}
