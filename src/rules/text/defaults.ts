import { cellAt, columnOf, islands, rowIndexOf, sameCells, type Cell } from "../array.js";
import type { Options } from "../options.js";
import type { Wearing } from "../piece.js";
import { shapePlacements, type Shape } from "../placement.js";
import { NO_SAVE } from "../saves.js";
import type { Extras, Harm, ItemFacts, SheetItem, WeaponFields } from "./sheet.js";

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

const NO_HARM = { wholeBody: false, save: NO_SAVE };
const NO_USES = { uses: { value: 0, max: 0, rest: false }, onUse: { formula: "", kind: "heal", ...NO_HARM } } as const;

/** The usual values of each type's extras. */
const NO_EXTRAS: Record<SheetItem["type"], Extras> = {
  armour: { ...NO_USES, patches: 0 },
  weapon: { ...NO_USES, ...NO_HARM, habit: "none", count: 1, onHit: "", twoHanded: false, ammunition: "" },
  gear: { ...NO_USES, valuable: false },
};

const harmOf = ({ wholeBody, save }: Harm): Harm => ({
  ...(wholeBody && { wholeBody }),
  ...(save?.ability && { save }),
});

/** On any line but a weapon's, `wholebody` and `save:` tell of its use. */
function useOf(
  type: SheetItem["type"],
  { onUse = NO_USES.onUse, wholeBody = onUse.wholeBody, save = onUse.save }: Extras,
): Extras["onUse"] {
  const { formula, kind } = onUse;
  const harm = type === "weapon" ? {} : harmOf({ wholeBody, save });
  return formula || harm.save ? { formula, kind, ...harm } : undefined;
}

/** A sheet's extras with the usual values filled in, so that nothing is left for a namesake to give. */
export const withUsual = <Facts extends Extras>(type: SheetItem["type"], facts: Facts): Facts => ({
  ...NO_EXTRAS[type],
  ...facts,
  onUse: { ...NO_USES.onUse, ...facts.onUse },
});

/** Those of an item's extras that its type has, and that aren't the usual. */
export function extrasOf(type: SheetItem["type"], facts: Extras): Extras {
  const { uses, habit, patches, material, count = 1, onHit, twoHanded, ammunition } = facts;
  const extras = {
    ...{ uses: uses?.max && uses, onUse: useOf(type, facts) },
    ...(type === "armour" && { patches, material, issued: facts.issued }),
    ...(type === "gear" && { valuable: facts.valuable }),
    ...(type === "weapon" && { count: count > 1 && count, onHit, twoHanded, ammunition }),
    ...(type === "weapon" && { habit: habit !== "none" && habit, ...harmOf(facts) }),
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
