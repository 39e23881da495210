import { ROWS, TORSO, columnOf, rowOf, type Row } from "./array.js";
import { DAMAGE_KINDS, kindNamed, type DamageKind } from "./kinds.js";
import { absorb, type Soak, type SoakOptions } from "./layers.js";
import { assertWhole, isWorn, type Layered, type Piece } from "./piece.js";

export interface Blow {
  damage: number;
  row?: Row;
  kind?: DamageKind;
  /** The item that a sunder is aimed at or that acid bites; by default the outermost piece on the row. */
  pieceId?: string;
}

/** The pieces worn on a row, outermost first. */
export function layersOn<One extends Layered>(pieces: One[], row: Row): One[] {
  const depth = (piece: One): number => Math.min(...piece.cells.filter((cell) => rowOf(cell) === row).map(columnOf));
  return pieces.filter((piece) => isWorn(piece) && depth(piece) < Infinity).sort((a, b) => depth(a) - depth(b));
}

/** Which piece a blow meets first, and the kind that it has for that piece. */
export function impact(
  pieces: Layered[],
  { damage, row = TORSO, kind = "blow", pieceId }: Blow,
): { kind: DamageKind; struck?: Layered; stack: Layered[] } {
  assertWhole(damage, "damage");
  if (!ROWS.includes(row)) throw new RangeError(`row must be one of ${ROWS.join(", ")}, not ${row}`);
  if (!DAMAGE_KINDS.includes(kind)) throw new RangeError(`kind must be one of ${DAMAGE_KINDS.join(", ")}, not ${kind}`);
  const { aimsAtItem, resistedBy } = kindNamed(kind);
  const stack = layersOn(pieces, row);
  const aimed = (aimsAtItem ? pieces : stack).find((piece) => piece.id === pieceId);
  if (aimsAtItem && pieceId && !aimed) throw new RangeError(`no piece has the id ${pieceId}`);
  const struck = aimed ?? stack[0];
  return { kind: struck && resistedBy?.(struck) ? "blow" : kind, struck, stack };
}

export function soak(pieces: Layered[], blow: Blow, options: SoakOptions = {}): Soak {
  const { kind, ...where } = impact(pieces, blow);
  return kindNamed(kind).rule({ ...where, damage: blow.damage, options });
}

/** The most that a blow on each row would lose to armour and hide. */
export function soakByRow(pieces: Piece[], options: SoakOptions = {}): Record<Row, number> {
  const damage = Number.MAX_SAFE_INTEGER;
  const on = (row: Row): number => damage - absorb({ stack: layersOn(pieces, row), damage, options }).trauma;
  return { Hd: on("Hd"), Tx: on("Tx"), Ab: on("Ab"), Ar: on("Ar"), Lg: on("Lg") };
}

/** The pieces once a soak is written: dented, and off the array if destroyed. */
export function afterSoak(pieces: Piece[], { layers }: Soak): Piece[] {
  return pieces.map((piece) => {
    const layer = layers.find(({ id }) => id === piece.id);
    return layer ? { ...piece, ctc: layer.ctc, cells: layer.state === "destroyed" ? [] : piece.cells } : piece;
  });
}
