import { ALL, STRUCK_ROWS, TORSO, columnOf, rowOf, type Row, type StruckRow } from "./array.js";
import { DAMAGE_KINDS, PLAIN, kindNamed, type DamageKind } from "./kinds.js";
import { absorb, type Layer, type Soak, type SoakOptions } from "./layers.js";
import { assertWhole, isWorn, type Layered, type Piece } from "./piece.js";

export interface Blow {
  damage: number;
  row?: StruckRow;
  kind?: DamageKind;
  /** The item that a sunder is aimed at or that acid bites; by default the outermost piece on the row. */
  pieceId?: string;
}

export type RowBlow = Blow & { row?: Row };

/** The pieces worn on a row, outermost first. */
export function layersOn<One extends Layered>(pieces: One[], row: Row): One[] {
  const depth = (piece: One): number => Math.min(...piece.cells.filter((cell) => rowOf(cell) === row).map(columnOf));
  return pieces.filter((piece) => isWorn(piece) && depth(piece) < Infinity).sort((a, b) => depth(a) - depth(b));
}

/** The order in which the rows take a whole-body blow, and its odd points. */
const SHARING: readonly Row[] = ["Tx", "Ab", "Hd", "Ar", "Lg"];

export const sharesOf = (damage: number): { row: Row; damage: number }[] =>
  SHARING.map((row, index) => ({ row, damage: Math.floor((damage + SHARING.length - 1 - index) / SHARING.length) }));

/** Which piece a blow on one row meets first, and the kind that it has for that piece. */
export function impact(
  pieces: Layered[],
  { row = TORSO, kind = PLAIN, pieceId }: Omit<RowBlow, "damage">,
): { kind: DamageKind; struck?: Layered; stack: Layered[] } {
  const { aimsAtItem, resistedBy, seeks } = kindNamed(kind);
  const stack = layersOn(pieces, row);
  const sought = seeks ? stack.filter(seeks) : stack;
  const aimed = (aimsAtItem ? pieces : sought).find((piece) => piece.id === pieceId);
  if (aimsAtItem && pieceId && !aimed) throw new RangeError(`no piece has the id ${pieceId}`);
  const struck = aimed ?? sought[0];
  return { kind: struck && resistedBy?.(struck) ? PLAIN : kind, struck, stack };
}

/** What a blow does on one row. */
export interface Share extends Soak {
  row: Row;
  damage: number;
  kind: DamageKind;
  struck?: Layered;
}

/** A blow, row by row. Each share meets the pieces as the last left them, and what is left of the hide. */
export function soakShares(pieces: Layered[], blow: Blow & { bite?: boolean }, options: SoakOptions): Share[] {
  const { damage, row = TORSO, kind = PLAIN, pieceId } = blow;
  assertWhole(damage, "damage");
  if (!STRUCK_ROWS.includes(row)) throw new RangeError(`row must be one of ${STRUCK_ROWS.join(", ")}, not ${row}`);
  if (!DAMAGE_KINDS.includes(kind)) throw new RangeError(`kind must be one of ${DAMAGE_KINDS.join(", ")}, not ${kind}`);
  const shares = row === ALL ? sharesOf(damage) : [{ row, damage }];
  let [left, hide] = [pieces, options.hide ?? 0];
  return shares.map((share) => {
    const met = impact(left, { row: share.row, kind, pieceId });
    const { rule, biteRule = rule } = kindNamed(met.kind);
    const behind = (hide: number): Soak =>
      (blow.bite ? biteRule : rule)({ ...met, damage: share.damage, options: { ...options, hide } });
    const soaked = behind(hide);
    if (row === ALL) [left, hide] = [afterSoak(left, soaked), hide - (behind(0).trauma - soaked.trauma)];
    return { ...share, kind: met.kind, struck: met.struck, ...soaked };
  });
}

/** The shares as one blow, with one layer for each piece. */
export function totalOf(shares: Soak[]): Soak {
  const layers = new Map<string, Layer>();
  for (const layer of shares.flatMap((share) => share.layers))
    layers.set(layer.id, { ...layer, absorbed: layer.absorbed + (layers.get(layer.id)?.absorbed ?? 0) });
  return { trauma: shares.reduce((sum, { trauma }) => sum + trauma, 0), layers: [...layers.values()] };
}

export function soak(pieces: Layered[], blow: Blow, options: SoakOptions = {}): Soak {
  return totalOf(soakShares(pieces, blow, options));
}

/** The most that a blow on each row would lose to armour and hide. */
export function soakByRow(pieces: Piece[], options: SoakOptions = {}): Record<Row, number> {
  const damage = Number.MAX_SAFE_INTEGER;
  const on = (row: Row): number => damage - absorb({ stack: layersOn(pieces, row), damage, options }).trauma;
  return { Hd: on("Hd"), Tx: on("Tx"), Ab: on("Ab"), Ar: on("Ar"), Lg: on("Lg") };
}

/** The pieces once a soak is written: dented, and off the array if destroyed. */
export function afterSoak<One extends Layered>(pieces: One[], { layers }: Soak): One[] {
  return pieces.map((piece) => {
    const layer = layers.find(({ id }) => id === piece.id);
    return layer ? { ...piece, ctc: layer.ctc, cells: layer.state === "destroyed" ? [] : piece.cells } : piece;
  });
}
