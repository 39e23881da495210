import { cellAt, columnOf, islands, rowIndexOf, sameCells, type Cell } from "../array.js";
import type { Options } from "../options.js";
import type { Wearing } from "../piece.js";
import { shapePlacements, type Shape } from "../placement.js";
import type { Extras, ItemFacts, SheetItem, WeaponFields } from "./sheet.js";

// What a line means by saying nothing. The reader fills it in, and the writer leaves it out.

const MTC_PER_CELL = 6;

export const PLAIN_WEAPON: Omit<WeaponFields, "damage" | "ctc"> = {
  damageKind: "blow",
  reach: "melee",
  steps: 0,
  durability: 2,
  mtc: 12,
};

export const plainArmour = (shape: Cell[]): Omit<Wearing, "ctc"> => ({
  durability: 1,
  mtc: MTC_PER_CELL * shape.length,
});

const NO_USES = { uses: { value: 0, max: 0, rest: false }, onUse: { formula: "", kind: "heal" } } as const;

/** The usual values of each type's extras. */
export const NO_EXTRAS: Record<SheetItem["type"], Extras> = {
  armour: { ...NO_USES, patches: 0 },
  weapon: { ...NO_USES, count: 1, onHit: "", twoHanded: false, ammunition: "" },
  gear: NO_USES,
};

/** Those of an item's extras that its type has, and that aren't the usual. */
export function extrasOf(type: SheetItem["type"], facts: Extras): Extras {
  const { uses, onUse, patches, material, count = 1, onHit, twoHanded, ammunition } = facts;
  const extras = {
    ...{ uses: uses?.max && uses, onUse: onUse?.formula && onUse },
    ...(type === "armour" && { patches, material, issued: facts.issued }),
    ...(type === "weapon" && { count: count > 1 && count, onHit, twoHanded, ammunition }),
  };
  return Object.fromEntries(Object.entries(extras).filter(([, value]) => value));
}

/** True of a piece that isn't worn. */
export const fitsOn = (shape: Shape, cells: Cell[], options: Options = {}): boolean =>
  cells.length === 0 || shapePlacements(shape, options).some((placement) => sameCells(placement, cells));

/** The worn cells, slid left and back onto the rows of the code. */
function outline(cells: Cell[], coded: Cell[]): Cell[] {
  const top = (of: Cell[]): number => Math.min(...of.map(rowIndexOf));
  const left = Math.min(...cells.map(columnOf)) - 1;
  const shape = cells.flatMap(
    (cell) => cellAt(rowIndexOf(cell) - top(cells) + top(coded), columnOf(cell) - left) ?? [],
  );
  const rows = (of: Cell[]): string => of.map(rowIndexOf).join();
  return rows(shape) === rows(coded) ? shape : coded;
}

/** The fit and shape of a piece with this code, worn on `cells`, given what else its line said. */
export function plainShape(coded: Shape, cells: Cell[], { fit, shape, makeshift }: ItemFacts): Shape {
  const loose: Shape = { fit: coded.fit, shape: shape ?? coded.shape, makeshift };
  if (coded.fit === "shield" || fit === "supple") return loose;
  const rigid: Shape = { fit: "rigid", shape: shape ?? outline(cells, coded.shape), makeshift };
  return fit || ((shape || islands(cells).length === 1) && fitsOn(rigid, cells)) ? rigid : loose;
}
