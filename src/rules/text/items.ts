// Makes items of lines: what a line says wins, then the compendium's item of that name, then the defaults.
import { NO_ROLL } from "../checks.js";
import { shapeCode } from "../code.js";
import type { Wearing } from "../piece.js";
import type { AbilityLine } from "./ability-line.js";
import { PLAIN_WEAPON, extrasOf, plainArmour } from "./defaults.js";
import type { ItemLine, SlotLine } from "./inventory-line.js";
import type { ArmourLine } from "./outfit.js";
import { STATABLE } from "./sheet.js";
import type { ItemFacts, ParseOptions, Reports, SheetAbility, SheetItem } from "./sheet.js";
import type { Said } from "./words.js";

/** The words that only a line with nothing left unsaid has all of. */
const COMPLETE = { armour: ["shape", "makeshift", "kind"], weapon: ["reach", "damageKind", "steps"], gear: ["type"] };

export const isComplete = (type: SheetItem["type"], stated: string[]): boolean =>
  COMPLETE[type].every((field) => stated.includes(field));

/** A compendium item counts only if it is the same sort of thing, and for armour has the same code. */
function consistent({ type, coded }: ItemLine, known: ItemFacts = {}): ItemFacts {
  const { fit = "supple", shape } = known;
  if (coded) return !known.damage && (!shape || shapeCode({ fit, shape }) === shapeCode(coded)) ? known : {};
  return shape || (type === "gear" && known.damage) ? {} : known;
}

/** A compendium's number is passed over where it would make the stated CTC too high, or wreckage. */
function wearOf(said: ItemFacts, known: ItemFacts, plain: Omit<Wearing, "ctc">): Wearing {
  const { ctc = 0 } = said;
  const atLeast = (least: number, value?: number): number | undefined => ((value ?? 0) >= least ? value : undefined);
  const mtc = said.mtc ?? atLeast(Math.max(1, ctc), known.mtc) ?? plain.mtc;
  const durability = said.durability ?? atLeast(-ctc, known.durability) ?? plain.durability;
  return { durability, mtc, ctc: said.ctc ?? mtc };
}

/** Checks what any line may say, and gives its facts over the compendium's. */
function factsOf(
  name: string,
  line: number,
  said: Said,
  known: ItemFacts,
  { fail }: Reports,
  options: ParseOptions,
): ItemFacts {
  const { isFormula = () => true, materials } = options;
  for (const formula of [said.damage, said.formula || undefined, said.onUse?.formula || undefined])
    if (formula !== undefined && !isFormula(formula)) fail("badFormula", line, { name, formula });
  if (said.material && materials && !materials.includes(said.material))
    fail("badMaterial", line, { value: said.material, materials: materials.join(", ") });
  const uses = said.uses ?? known.uses;
  if (uses && uses.value > uses.max) fail("badUses", line, { name, value: uses.value, max: uses.max });
  return { ...known, ...said, uses: uses && { ...uses, rest: said.rest ?? known.uses?.rest ?? false } };
}

export interface Inventory {
  items: SheetItem[];
  armour: ArmourLine[];
  /** The line that each item is on, by its id. */
  lines: Record<string, number>;
}

export function readItems(slotLines: SlotLine[], reports: Reports, options: ParseOptions): Inventory {
  const { items, armour, lines }: Inventory = { items: [], armour: [], lines: {} };
  for (const { line, first, item } of slotLines) {
    if (!item) continue;
    const { name, type, bulk, said, coded } = item;
    const id = `item${items.length + 1}`;
    const stated = STATABLE.filter((field) => field in said);
    const namesake = consistent(item, options.known?.(name));
    const known = isComplete(type, stated) ? { price: namesake.price } : namesake;
    const facts = factsOf(name, line, said, known, reports, options);
    const { price, damage = "" } = facts;
    const common = { id, name, bulk, ...(price !== undefined && { price }), ...extrasOf(type, facts), stated };
    const wearing = wearOf(said, known, coded ? plainArmour(coded.shape) : PLAIN_WEAPON);
    const { ctc, mtc } = wearing;
    if (mtc < 1 || ctc > mtc) reports.fail("badWear", line, { name, ctc, mtc });
    if (coded) armour.push({ id, name, line, first, coded, wearing, said, known, namesake });
    const { damageKind = PLAIN_WEAPON.damageKind, reach = PLAIN_WEAPON.reach, steps = PLAIN_WEAPON.steps } = facts;
    items.push(
      type === "weapon" ? { ...common, type, damage, damageKind, reach, steps, ...wearing } : { ...common, type },
    );
    lines[id] = line;
  }
  const carried = new Set(items.map(({ name }) => name.toLowerCase()));
  for (const { id, name, ammunition } of items)
    if (ammunition && !carried.has(ammunition.toLowerCase()))
      reports.warn("noAmmunition", lines[id] ?? 1, { name, ammunition });
  return { items, armour, lines };
}

export function readAbility(
  { line, name, roll, said }: AbilityLine,
  reports: Reports,
  options: ParseOptions,
): SheetAbility {
  const namesake = roll ? undefined : options.known?.(name);
  const known = namesake?.roll ? namesake : {};
  const extras = extrasOf("gear", factsOf(name, line, said, known, reports, options));
  return { name, roll: roll ?? known.roll ?? NO_ROLL, ...extras };
}
