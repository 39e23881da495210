/** The array as templates draw it: on the sheet, in dialogs and on the token's HUD. */
import { t } from "../../host/text.js";
import { CELLS, columnOf, rowIndexOf, rowOf, rowsOf, type Cell, type StruckRow } from "../../rules/array.js";
import { materialNamed, type Material } from "../../rules/materials.js";
import { stateOf, type Piece, type State, type Wearing } from "../../rules/piece.js";
import { shapePlacements } from "../../rules/placement.js";
import type { Rating } from "../../rules/rating.js";
import type { Stats } from "../../rules/stats.js";
import { cornerOf, strapPath, tilePath } from "./tiles.js";

export interface Tile {
  piece: Piece;
  material: Material;
  icon?: string;
  /** Its slot's number. */
  label?: string;
  /** Something clings to it, and whether that shows as flames. */
  smoking?: boolean;
  flames?: boolean;
  rusty?: boolean;
  patches?: number;
}

const GAUGE_WIDTH = 36;
const WHOLE_ARRAY = CELLS.map((cell) => tilePath([cell])).join("");

export const rowName = (row: StruckRow): string => t(`Row.${row}`);
export const rowNames = (cells: Cell[]): string => rowsOf(cells).map(rowName).join(", ");
export const cellName = (cell: Cell): string => t("Array.cell", { row: rowName(rowOf(cell)), column: columnOf(cell) });
export const stateName = (thing: Wearing): string => t(`State.${stateOf(thing)}`);
const shareLeft = ({ ctc, mtc }: Wearing): number => Math.min(1, Math.max(0, ctc / mtc));
export const sumOf = ({ exact, ar }: Rating): string => `${exact.toFixed(1)} = ${ar}`;

/** The cells on which to draw a piece that isn't worn. A shield's are down column 1, whichever it stores. */
export const drawnShape = (piece: Piece): Cell[] =>
  (piece.fit === "shield" && shapePlacements(piece)[0]) || piece.shape;

/** For the partial `aa-gauge`. */
export function gaugeView(thing: Wearing) {
  const { ctc, mtc } = thing;
  return { ctc, mtc, state: stateOf(thing), stateName: stateName(thing), left: Math.round(100 * shareLeft(thing)) };
}

/** A piece's shape on a small array, for the partial `aa-shape`. */
export function shapeView({ piece, material }: Tile) {
  const cells = drawnShape(piece);
  return { array: WHOLE_ARRAY, path: tilePath(cells), hue: materialNamed(material).hue, label: rowNames(cells) };
}

/** How battered a piece looks, on its tile and on the figure alike. */
export function marksOf({ piece, smoking = false, flames = false, rusty = false, patches = 0 }: Tile) {
  const [state, left] = [stateOf(piece), shareLeft(piece)];
  const cracks = state === "failing" || left < 1 / 3;
  const stains = { smoking, flames: smoking && flames, rusty };
  return { state, dent: state !== "sound", dents: left < 2 / 3, cracks, dead: state === "dead", ...stains, patches };
}

/** What a screen reader says of a drawing. */
export function summaryOf(pieces: { name: string; cells: Cell[]; state?: State }[]): string {
  const lines = pieces.map(({ name, cells, state }) => {
    const words = { name, rows: rowNames(cells) };
    return state ? t("Array.summary", { ...words, state: t(`State.${state}`) }) : t("Figure.piece", words);
  });
  return lines.join(" ") || t("Array.bare");
}

function tileView(tile: Tile, texture: string) {
  const { piece, label, material } = tile;
  const marks = marksOf(tile);
  return {
    ...marks,
    id: piece.id,
    label,
    material,
    texture,
    hue: materialNamed(material).hue,
    path: tilePath(piece.cells),
    straps: strapPath(piece.cells),
    cells: piece.cells.map((cell, index) => ({
      ...cornerOf(cell),
      icon: index === 0 && tile.icon,
      stain: marks.smoking && !marks.flames && index % 2 === 0,
      flame: marks.flames && index % 2 === 0,
      patch: piece.cells.length - index <= marks.patches,
      gauge: index === 0 && marks.dent && Math.ceil(shareLeft(piece) * GAUGE_WIDTH),
    })),
  };
}

function describe(cell: Cell, tile: Tile | undefined): string {
  if (!tile) return t("Array.emptyCell", { cell: cellName(cell) });
  const { piece, label = "", smoking, flames, rusty } = tile;
  const stain = smoking ? (flames ? "burning" : "smoking") : rusty && "rusty";
  const state = stain ? t(`Array.${stain}`, { state: stateName(piece) }) : stateName(piece);
  return t("Array.wornCell", { cell: cellName(cell), label, name: piece.name, state, ctc: piece.ctc, mtc: piece.mtc });
}

/** `uid` keeps one drawing's textures apart from another's. */
export function boardView(uid: string, tiles: Tile[]) {
  const cells = CELLS.map((id) => {
    const tile = tiles.find(({ piece }) => piece.cells.includes(id));
    return {
      id,
      ...cornerOf(id),
      row: rowIndexOf(id) + 1,
      column: columnOf(id),
      shield: columnOf(id) === 1,
      itemId: tile?.piece.id,
      covered: !!tile,
      name: cellName(id),
      text: describe(id, tile),
    };
  });
  const summary = summaryOf(tiles.map(({ piece }) => ({ ...piece, state: stateOf(piece) })));
  return { cells, summary, tiles: tiles.map((tile, index) => tileView(tile, `${uid}-${index}-${tile.material}`)) };
}

/** The sum, unless effects or a flat AR make it something else. */
export const arText = ({ rating, ar }: Stats): string => (ar === rating.ar ? sumOf(rating) : String(ar));
