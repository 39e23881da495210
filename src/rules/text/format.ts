import { ROWS, cellsOfRow, sameCells, sortCells } from "../array.js";
import { NEW_CHARACTER } from "../attack.js";
import { readCode, shapeCode } from "../code.js";
import { load, slotLabel, type SlotRange } from "../inventory.js";
import type { Options } from "../options.js";
import { isActive, type Piece, type Wearing } from "../piece.js";
import { legalOutfit } from "../placement.js";
import { armourRating } from "../rating.js";
import { sumBonuses } from "../stats.js";
import { readAbilities } from "./ability-line.js";
import { PLAIN_WEAPON, plainArmour, plainShape } from "./defaults.js";
import { MOST_SLOT_LINES, readClothing, readDraft } from "./draft.js";
import { readSlotLine } from "./inventory-line.js";
import { MOST_SLOTS, type Extras, type Sheet, type SheetAbility, type SheetItem, type WeaponFields } from "./sheet.js";
import { isPlain, quote, tidy } from "./spelling.js";
import { splitItem } from "./words.js";

export interface FormatOptions extends Options {
  /** Says even what goes without saying, so that no compendium can change an item on import. */
  explicit?: boolean;
}

/** Whether to write a field that has its default value. */
type Wanted = (field: string) => boolean;
type Words = (string | false)[];

const ignore = (): void => undefined;
const UNHEARD = { fail: ignore, warn: ignore };

const asWord = (text: string): string => (/^[A-Za-z]+$/.test(text) && !/^none$/i.test(text) ? text : quote(text));
const asFormula = (formula: string): string => (/^\d*d\d+(?:[-+]\d+)?$|^\d+$/.test(formula) ? formula : quote(formula));

/** A line that says all else takes none of these from a compendium, so a default is written only if it was stated. */
function extraWords(extras: Extras & Pick<Piece, "single" | "acidProof" | "heavy">, stated: string[] = []): Words {
  const { uses, onUse, patches, material, count = 1, onHit, ammunition } = extras;
  const { habit, wholeBody = onUse?.wholeBody, save = onUse?.save } = extras;
  const flag = (field: "single" | "acidProof" | "heavy" | "twoHanded"): string | false =>
    extras[field] ? field.toLowerCase() : stated.includes(field) && `${field.toLowerCase()}:no`;
  return [
    flag("single"),
    flag("acidProof"),
    flag("heavy"),
    extras.valuable ? "valuable:yes" : stated.includes("valuable") && "valuable:no",
    !!patches && `patches:${patches}`,
    !!material && `material:${material}`,
    !!extras.issued && "from:dress",
    (count > 1 || stated.includes("count")) && `attacks:${count}`,
    flag("twoHanded"),
    ammunition ? `ammo:${asWord(ammunition)}` : stated.includes("ammunition") && "ammo:none",
    onHit ? `onhit:${asWord(onHit)}` : stated.includes("onHit") && "onhit:none",
    uses?.max ? `uses:${uses.value}/${uses.max}${uses.rest ? " rest" : ""}` : stated.includes("uses") && "uses:0",
    !!onUse && `use:${onUse.kind}:${onUse.formula ? asFormula(onUse.formula) : "none"}`,
    (!!habit || stated.includes("habit")) && `habit:${habit ?? "none"}`,
    wholeBody ? "wholebody" : stated.includes("wholeBody") && "wholebody:no",
    save ? `save:${save.onPass}:${asWord(save.ability)}` : stated.includes("save") && "save:no",
  ];
}

function abilityLine({ name, roll, ...extras }: SheetAbility): string {
  const { form, die, formula, target, succeeds } = roll;
  const isFormula = form === "formula" && formula !== "";
  const words = [
    form === "ladder" ? `d${die}` : `roll:${isFormula ? asFormula(formula) : "none"}`,
    isFormula && target !== null && `${succeeds}:${target}`,
    ...extraWords(extras),
  ].filter(Boolean);
  const line = (written: string): string => [written, ...words].join(" ");
  const [read, other] = isPlain(name) ? readAbilities(tidy(`: ${line(name)}`).slice(2), 1, ignore) : [];
  return `ABILITY: ${line(read?.name === name && !other ? name : quote(name))}`;
}

function wearWords({ durability, mtc, ctc }: Wearing, plain: Omit<Wearing, "ctc">, wanted: Wanted): Words {
  return [
    (wanted("durability") || durability !== plain.durability) && `Dur${durability}`,
    (wanted("mtc") || wanted("ctc") || mtc !== plain.mtc || ctc !== mtc) && `${ctc}/${mtc}`,
  ];
}

function armourWords(piece: Piece, wanted: Wanted): Words {
  const { fit, cells, makeshift, kind = "" } = piece;
  const shape = sortCells(piece.shape);
  const code = readCode(shapeCode(piece));
  const coded = { fit: fit === "shield" ? fit : "supple", shape: code.ok ? code.shape : shape } as const;
  const drawn = wanted("shape") || !sameCells(shape, plainShape(coded, cells, { fit, makeshift }).shape);
  const implied = plainShape(coded, cells, { makeshift, shape: drawn ? shape : undefined }).fit;
  const kindWord = /^[a-z]+$/.test(kind) && kind !== "none" ? kind : quote(kind);
  return [
    ...wearWords(piece, plainArmour(shape), wanted),
    fit !== "shield" && (wanted("fit") || fit !== implied) && fit,
    makeshift ? "makeshift" : wanted("makeshift") && "makeshift:no",
    kind ? `kind:${kindWord}` : wanted("kind") && "kind:none",
    drawn && `shape:${shape.join("")}`,
  ];
}

function weaponWords(weapon: WeaponFields, wanted: Wanted): Words {
  const { damage, steps } = weapon;
  const [word] = splitItem(tidy(damage)).words;
  const differs = (field: keyof typeof PLAIN_WEAPON): boolean => wanted(field) || weapon[field] !== PLAIN_WEAPON[field];
  return [
    word?.said.damage === damage ? damage : `damage:${/^\d+$/.test(damage) ? damage : quote(damage)}`,
    ...wearWords(weapon, PLAIN_WEAPON, wanted),
    differs("reach") && weapon.reach,
    differs("damageKind") && weapon.damageKind,
    differs("steps") && `steps:${steps > 0 ? "+" : ""}${steps}`,
  ];
}

function itemLine(item: SheetItem, piece: Piece | undefined, range: SlotRange | undefined, explicit: boolean): string {
  const wanted: Wanted = (field) => explicit || item.stated.includes(field);
  const { bulk, price } = item;
  const { name } = piece ?? item;
  const words = [
    piece && shapeCode(piece),
    bulk > 1 && `${bulk}slt`,
    ...(piece ? armourWords(piece, wanted) : item.type === "weapon" ? weaponWords(item, wanted) : []),
    item.type === "gear" && wanted("type") && "type:gear",
    ...extraWords({ ...item, single: piece?.single, acidProof: piece?.acidProof, heavy: piece?.heavy }, item.stated),
    price !== undefined && `${item.type === "gear" ? "price:" : ""}${price}sp`,
  ].filter(Boolean);
  const slots = range && bulk > 1 ? `${range.first}-${range.last}` : (range?.first ?? 0);
  const line = (written: string): string => [`${slots}.`, written, ...words].join(" ");
  // Whatever a compendium holds, no word of the name may be taken for one that follows it.
  const known = (start: string): object | undefined => (start.length < name.length ? {} : undefined);
  const readsBack = isPlain(name) && readSlotLine(tidy(line(name)), 1, UNHEARD, known)?.item?.name === name;
  return line(readsBack ? name : quote(name));
}

function titleLine(name: string): string {
  const readsBack = isPlain(name) && readDraft(name, UNHEARD).name === name;
  return readsBack ? name : `NAME: ${quote(name)}`;
}

/** A bracket in one name could pair with one in the next, so only a whole list can be tried without quotes. */
function clothingList(clothing: string[]): string {
  const list = clothing
    .map((name) => (isPlain(name) && readClothing(name)[0] === name ? name : quote(name)))
    .join(", ");
  const read = readClothing(tidy(`: ${list}`).slice(2));
  return clothing.every((name, index) => read[index] === name) ? list : clothing.map(quote).join(", ");
}

/** `sheet.pieces` has the last word on armour: an item without its piece is gone, and a new piece takes one slot. */
function inventoryOf({ items, pieces }: Sheet): SheetItem[] {
  const added = pieces.filter((piece) => !items.some(({ id }) => id === piece.id));
  return [
    ...items.filter((item) => item.type !== "armour" || pieces.some(({ id }) => id === item.id)),
    ...added.map(({ id, name }): SheetItem => ({ id, name, type: "armour", bulk: 1, stated: [] })),
  ];
}

const numberLine = (heading: string, value?: number, unit = ""): string | false =>
  value !== undefined && `${heading}: ${value}${unit}`;

/** Writes a character or a foe in the notation that `parseSheet` reads. One that is too large for that is a RangeError. */
export function formatSheet(sheet: Sheet, { explicit = false, ...options }: FormatOptions = {}): string {
  const { name, type, hp, hpFormula, flatAr, coins, slots, abilities = [] } = sheet;
  const items = inventoryOf(sheet);
  const { ranges, used } = load(items, slots);
  if (!(
    Math.max(slots, used) <= MOST_SLOTS &&
    Math.max(0, slots - used) + items.length + abilities.length <= MOST_SLOT_LINES
  ))
    throw new RangeError(`a sheet has at most ${MOST_SLOTS} slots and ${MOST_SLOT_LINES} lines of items`);
  const { pieces } = legalOutfit(sheet.pieces, options);
  const { exact, ar } = armourRating(pieces, options);
  const { arBonus } = sumBonuses(pieces.filter(isActive));
  const labels = new Map(
    pieces.flatMap(({ id, cells }) => cells.map((cell) => [cell, slotLabel(ranges.get(id)?.first ?? 0)])),
  );
  const lines = [
    name !== undefined && titleLine(name),
    (explicit || type) && `TYPE: ${type ? "foe" : "character"}`,
    "---ARMOUR & COMBAT ATTRIB.-----",
    "Sh",
    ...ROWS.map((row) => [row, ...cellsOfRow(row).map((cell) => labels.get(cell) ?? "--")].join(" ")),
    numberLine("FLAT AR", flatAr) ||
      `AR = ${exact.toFixed(1)} = ${ar}${arBonus ? ` ${arBonus > 0 ? "+" : "-"} ${Math.abs(arBonus)}` : ""}`,
    numberLine("HIDE", sheet.hide),
    `VN: ${sheet.vl}`,
    `HP: ${hp.value}/${hp.max}`,
    hpFormula && `HP DICE: ${asFormula(hpFormula)}`,
    `MATK: d${sheet.matk}`,
    `RATK: SD${sheet.ratk}`,
    numberLine("LEVEL", sheet.level),
    numberLine("XP", sheet.xp),
    numberLine("ADVANCES", sheet.grantedAdvances),
    numberLine("MORALE", sheet.morale),
    numberLine("SPEED", sheet.speed, "ft"),
    sheet.motley && "MOTLEY: yes",
    sheet.kit && `FOE KIT: ${sheet.kit}`,
    ...abilities.map(abilityLine),
    "---INVENTORY-------------------",
    `DEPOSITED CASH: ${sheet.cash}sp`,
    coins > 0 && `CARRIED COINS: ${coins}sp`,
    `WORN CLOTHING: ${clothingList(sheet.clothing)}`.trim(),
    // Otherwise the last empty slot shows how many there are.
    (used > slots || (used === slots && slots !== NEW_CHARACTER.slots)) && `SLOTS: ${slots}`,
    ...items.map((item) =>
      itemLine(
        item,
        pieces.find(({ id }) => id === item.id),
        ranges.get(item.id),
        explicit,
      ),
    ),
    ...Array.from({ length: slots - used }, (_, index) => `${used + index + 1}.`),
  ];
  return `${lines.filter(Boolean).join("\n")}\n`;
}
