/** The dressed figure, as `{{> aa-figure}}` draws it. It is 200 by 300 units, with x = 0 down its middle. */
import { ROWS, columnOf, rowIndexOf, rowOf, rowsOf, type Row, type StruckRow } from "../../rules/array.js";
import type { Effect } from "../../rules/effects.js";
import { PLAIN_LOOK, lookFrom, type Look } from "../../rules/looks.js";
import { materialNamed } from "../../rules/materials.js";
import { isWorn } from "../../rules/piece.js";
import { marksOf, summaryOf, type Tile } from "../views/board.js";
import { bodyView, frameOf, type Clothes } from "./body.js";
import { garmentOf, partialOf, shieldOf, type Garb } from "./garments.js";
import { layering } from "./layering.js";
import { accentOf, clothesNamed, colourOf, isWinged, weaponNamed } from "./looks.js";

type Worn = Garb & { marks?: ReturnType<typeof marksOf> & { special: boolean } };

/** All that shows of a wearer and no more, so that its JSON can be the key to a cached picture. */
export interface Figure {
  pieces: Worn[];
  look: Look;
  /** A beast is shown by this image, and not drawn. */
  picture?: string;
  clothes?: Clothes;
  weapon?: string;
  face: "calm" | "hurt" | "down";
  /** By type, the rows that have such a wound. */
  wounds?: Record<string, Record<string, boolean>>;
}

interface Bearing {
  /** No wear, patches, smoke or powers. */
  unmarked?: boolean;
  /** The names of the weapons that it might hold. */
  weapons?: string[];
  /** The names of its clothing. */
  clothing?: string[];
  look?: Look;
  img?: string;
  face?: Figure["face"];
  wounds?: Pick<Effect, "type" | "name">[];
}

export function figureFrom(
  tiles: Tile[],
  { unmarked, weapons = [], clothing = [], look = PLAIN_LOOK, img, face = "calm", wounds = [] }: Bearing = {},
): Figure {
  const pieces = tiles.flatMap((tile) => {
    const { id, name, kind, fit, makeshift, heavy, single, shape, cells, durability, special = false } = tile.piece;
    const marks = unmarked ? undefined : { ...marksOf(tile), special };
    const garb = { id, name, kind, fit, makeshift, heavy, single, shape, cells, durability, material: tile.material };
    return isWorn(tile.piece) ? { ...garb, marks } : [];
  });
  const rows: Figure["wounds"] = {};
  for (const { type, name } of wounds) rows[type] = { ...rows[type], [name]: true };
  return {
    pieces,
    look: lookFrom(look),
    picture: look.people === "beast" ? img : undefined,
    clothes: clothesNamed(clothing),
    weapon: weapons.map(weaponNamed).find(Boolean),
    face,
    ...(wounds.length > 0 && { wounds: rows }),
  };
}

export interface FigureOptions {
  /** Keeps one drawing's textures apart from another's. */
  uid: string;
  /** Heavier lines and no fine work, for under about 120 pixels across. */
  small?: boolean;
  /** `age` is the milliseconds since the blow. Each of the renders that it causes takes up the animation from there. */
  flinch?: { row: StruckRow; age: number };
}

/** The degrees by which the upper arm and the forearm swing out from hanging straight down. */
type Pose = [upper: number, fore: number];
const POSES = { rest: [17, 9], armed: [18, 38], guard: [25, 165], raised: [55, 190] } satisfies Record<string, Pose>;
const UPPER_ARM = 42;
/** How far down a shield is held, for each row. */
const SHIELD_HEIGHTS = [66, 104, 164, 182, 204];
const FACE_GUARDS = ["mask", "hornedMask", "bevor"];

function limbs([upper, fore]: Pose, mirrored: boolean, uid: string) {
  const side = mirrored ? "scale(-1 1) " : "";
  const shoulder = `${side}translate(38 96) rotate(${-upper})`;
  return {
    upper: shoulder,
    fore: `${shoulder} translate(0 ${UPPER_ARM}) rotate(${upper - fore})`,
    leg: `${side}translate(16 172) rotate(-5)`,
    shade: `${uid}-shade${mirrored ? "-mirrored" : ""}`,
  };
}

const outermost = ({ cells }: Worn, row: Row): number =>
  Math.min(...cells.filter((cell) => rowOf(cell) === row).map(columnOf));

/** Where most of it shows: the first row on which nothing covers it, or else its last. */
function mainRow(piece: Worn, pieces: Worn[]): Row | undefined {
  const rows = rowsOf(piece.cells);
  return rows.find((row) => pieces.every((other) => outermost(other, row) >= outermost(piece, row))) ?? rows.at(-1);
}

/** Patches and the gleam of powers go on a piece's main drawing alone. */
function pieceView({ id, name, material, marks }: Worn, uid: string, isMain = true) {
  const { soft, glossy, smooth } = materialNamed(material);
  return {
    id,
    name,
    material,
    soft,
    glossy,
    ...marks,
    ...(!isMain && { patches: 0, special: false }),
    colour: colourOf(name, material),
    accent: accentOf(name),
    winged: isWinged(name),
    texture: !smooth && `${uid}-${material}`,
    shade: `${uid}-shade`,
  };
}

/**
 * One row's drawings, innermost first. On the limbs there is one for each side. A piece for one limb alone goes
 * on its column's side, or on the side that no shield hides.
 */
function layers(pieces: Worn[], row: Row, sides: ReturnType<typeof limbs>[], uid: string) {
  const worn = pieces
    .filter(({ fit, cells }) => fit !== "shield" && rowsOf(cells).includes(row))
    .sort((a, b) => outermost(b, row) - outermost(a, row));
  const garments = worn.map((piece) => garmentOf(piece, row));
  const alone = worn.map(
    ({ single, makeshift, heavy }, index) => single || (makeshift && !heavy) || garments[index] === "spaulder",
  );
  const isShielded = pieces.some(({ fit }) => fit === "shield");
  return worn.flatMap((piece, index) => {
    const garment = garments[index] ?? "";
    const column = outermost(piece, row);
    const beneath = garments.slice(0, index);
    const layer = {
      ...pieceView(piece, uid, mainRow(piece, pieces) === row),
      garment,
      row,
      from: partialOf(piece, row),
      cells: piece.cells.filter((cell) => rowOf(cell) === row).length,
      ...layering(row, garment, beneath, garments.slice(index + 1)),
      // Oddments on one row lean different ways.
      lean: column % 2 ? -1 : 1,
    };
    if (row !== "Ar" && row !== "Lg") return [layer];
    const own = isShielded && alone.filter(Boolean).length === 1 ? 0 : column - 1;
    return sides.filter((_, side) => !alone[index] || side === own).map((side) => ({ ...layer, ...side }));
  });
}

export function figureView(figure: Figure, { uid, small, flinch }: FigureOptions) {
  const { pieces, look, picture, clothes, weapon, face, wounds } = figure;
  const { held: heldAt, ...frame } = frameOf(look);
  const shields = pieces
    .filter(({ fit }) => fit === "shield")
    .map((piece) => {
      const heights = piece.cells.map((cell) => SHIELD_HEIGHTS[rowIndexOf(cell)] ?? 0);
      const y = Math.round(heights.reduce((sum, height) => sum + height) / heights.length);
      return {
        ...pieceView(piece, uid),
        garment: shieldOf(piece),
        y,
        place: heldAt(65, y),
        struck: flinch && rowsOf(piece.cells).some((row) => row === flinch.row),
      };
    });
  const held = shields[0]?.y ?? Infinity;
  const sides = [
    limbs(weapon ? POSES.armed : POSES.rest, true, uid),
    limbs(held < 90 ? POSES.raised : held < 130 ? POSES.guard : POSES.rest, false, uid),
  ];
  const cloaks = pieces.filter((piece) => piece.fit !== "shield" && garmentOf(piece, "Tx") === "clasp");
  const materials = new Set(pieces.map(({ material }) => material));
  const rows = Object.fromEntries(ROWS.map((row) => [row, layers(pieces, row, sides, uid)]));
  const hatted = rows.Hd?.some(({ garment }) => !FACE_GUARDS.includes(garment));
  return {
    uid,
    small,
    picture,
    frame,
    body: { ...bodyView(look, clothes), mood: face, hatted, shade: `${uid}-shade` },
    hand: heldAt(-77, 170),
    wounds: { passing: {}, lasting: {}, ...wounds },
    weapon,
    flinch,
    sides,
    shields,
    shade: `${uid}-shade`,
    summary: summaryOf(pieces.map((piece) => ({ ...piece, ...piece.marks }))),
    textures: [...materials].map((material) => ({ material, texture: `${uid}-${material}`, small })),
    cloaks: cloaks.map((piece) => ({ ...pieceView(piece, uid), garment: "cloak", from: "aa-figure-thorax" })),
    rows,
  };
}
