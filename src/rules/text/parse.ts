import { ROWS } from "../array.js";
import { NEW_CHARACTER } from "../attack.js";
import { plus } from "../foes.js";
import { isActive, type Piece } from "../piece.js";
import type { Pool } from "../recovery.js";
import { statsOf, sumBonuses } from "../stats.js";
import { readDraft, type Draft } from "./draft.js";
import type { SlotLine } from "./inventory-line.js";
import { isComplete, readAbility, readItems } from "./items.js";
import { readOutfit } from "./outfit.js";
import { reporting } from "./problems.js";
import { MOST_SLOTS, type ParseOptions, type Reading, type Reports, type Sheet, type SheetItem } from "./sheet.js";
import { fold } from "./spelling.js";

export type { ParseOptions };

/** In slot order. An item of no bulk stays behind the line above it. */
function inSlotOrder(slotLines: SlotLine[], { fail, warn }: Reports): SlotLine[] {
  let order = 0;
  const sorted = slotLines
    .map((slotLine) => ({ ...slotLine, order: (order = slotLine.first || order) }))
    .sort((a, b) => a.order - b.order);
  let listed = 0;
  let filled = 0;
  for (const { line, first, last, item } of sorted.filter(({ first }) => first > 0)) {
    if (first <= listed) fail("slotTaken", line, { slot: first });
    else if (item && first > filled + 1) warn("slotGap", line, { name: item.name, slot: filled + 1 });
    listed = Math.max(listed, last);
    if (item) filled = last;
  }
  return sorted;
}

/** As stated, or as far as empty slots are listed, or else the usual number. `granted` are those that pieces add. */
function countSlots(
  { numbers, lines }: Draft,
  slotLines: SlotLine[],
  items: SheetItem[],
  granted: number,
  reports: Reports,
): number {
  const [stated] = numbers.slots ?? [];
  const final = slotLines.findLast(({ first }) => first > 0);
  const slots = stated ?? (final && !final.item ? final.last : NEW_CHARACTER.slots);
  const used = items.reduce((sum, { bulk }) => sum + bulk, 0);
  if (slots > MOST_SLOTS) reports.fail("tooManySlots", lines.slots ?? 1, { most: MOST_SLOTS });
  if (stated === undefined && final && used > slots + granted)
    reports.warn("overloaded", final.line, { used, slots: slots + granted });
  return slots;
}

function checkRating({ numbers, lines }: Draft, pieces: Piece[], { warn }: Reports, options: ParseOptions): void {
  const [first, second] = numbers.ar ?? [];
  const { rating, ar } = statsOf({ vl: 0, slots: 0, maxHp: 0, flatAr: numbers.flatAr?.[0] }, pieces, options);
  const isRight = (stated?: number): boolean => stated === rating.ar || stated === ar;
  const agrees =
    second === undefined ? first === rating.exact || isRight(first) : first === rating.exact && isRight(second);
  if (lines.ar && first !== undefined && !agrees)
    warn("arDiffers", lines.ar, { exact: rating.exact.toFixed(1), ar: rating.ar });
}

/** Exports had no TYPE line before they counted what worn pieces add to the maximum. */
function readHp({ numbers, lines }: Draft, items: SheetItem[], added: number, { warn }: Reports): Pool {
  const [value = NEW_CHARACTER.hp + added, stated = value] = numbers.hp ?? [];
  const isOldExport =
    numbers.hp && !lines.type && items.every(({ type, stated }) => type === "gear" || isComplete(type, stated));
  const max = stated + (isOldExport || (value > stated && value <= stated + added) ? added : 0);
  if (value > max) warn("hpOverMax", lines.hp ?? 1, { value, max });
  return { value, max };
}

const OWN_LINES = {
  character: ["level", "xp", "grantedAdvances"],
  npc: ["morale", "speed", "hpFormula", "motley", "kit"],
} as const;

/** What only some sheets say. One that doesn't give its type is a foe's if it has morale, HP dice or motley. */
function readOptional(
  { numbers, lines, choices, hpFormula, kit }: Draft,
  reports: Reports,
  { isFormula }: ParseOptions,
): Partial<Sheet> {
  const isFoe = choices.type ?? Boolean(lines.morale ?? lines.hpFormula ?? lines.motley ?? lines.kit);
  for (const line of OWN_LINES[isFoe ? "character" : "npc"].map((key) => lines[key]))
    if (line) reports.warn("otherType", line);
  if (hpFormula && isFormula?.(hpFormula) === false)
    reports.fail("badFormula", lines.hpFormula ?? 1, { name: "HP", formula: hpFormula });
  const own = [...OWN_LINES[isFoe ? "npc" : "character"], "flatAr", "hide"] as const;
  return {
    ...(isFoe && { type: "npc", ...(hpFormula && { hpFormula }), ...(choices.motley && { motley: true }) }),
    ...(isFoe && kit && { kit }),
    ...Object.fromEntries(own.flatMap((key) => (numbers[key] ? [[key, numbers[key][0]]] : []))),
  };
}

function assemble(
  draft: Draft,
  reports: Reports,
  options: ParseOptions,
): { sheet: Sheet; lines: Record<string, number> } {
  const { name, numbers, lines, clothing } = draft;
  const slotLines = inSlotOrder(draft.slotLines, reports);
  const { items, armour, lines: itemLines } = readItems(slotLines, reports, options);
  const pieces = readOutfit(armour, draft, reports, options);
  const { hpBonus, slotsBonus } = sumBonuses(pieces.filter(isActive));
  checkRating(draft, pieces, reports, options);
  const missing = [
    ...ROWS.filter((row) => !lines[row] && !numbers.flatAr),
    ...(["vl", "hp", "matk", "ratk"] as const).filter((key) => !numbers[key]).map((key) => key.toUpperCase()),
  ];
  if (missing.length > 0) reports.warn("missingLine", 1, { headings: missing.join(", ") });
  const abilities = draft.abilities.map((ability) => readAbility(ability, reports, options));
  const sheet = {
    ...(name !== undefined && { name }),
    ...readOptional(draft, reports, options),
    vl: numbers.vl?.[0] ?? NEW_CHARACTER.vl,
    matk: numbers.matk?.[0] ?? NEW_CHARACTER.matk,
    ratk: numbers.ratk?.[0] ?? NEW_CHARACTER.ratk,
    hp: readHp(draft, items, hpBonus, reports),
    cash: numbers.cash?.[0] ?? 0,
    coins: numbers.coins?.[0] ?? 0,
    slots: countSlots(draft, slotLines, items, slotsBonus, reports),
    clothing,
    pieces,
    items,
    ...(abilities.length > 0 && { abilities }),
  };
  return { sheet, lines: itemLines };
}

/** `Sword +1` and `+1 sword` are the compendium's sword, and deal that much more. */
const withBonuses =
  (known: ParseOptions["known"]): ParseOptions["known"] =>
  (name) => {
    const bonus = /^[-+]\d |,? \(?[-+]\d\)?$/.exec(fold(name));
    const exact = known?.(name);
    if (exact || !bonus) return exact;
    const plain = known?.(bonus.index > 0 ? name.slice(0, bonus.index) : name.slice(bonus[0].length));
    return plain?.damage ? { ...plain, damage: plus(plain.damage, Number(bonus[0].replace(/[ ,()]/g, ""))) } : plain;
  };

/** Reads a character from the notation in docs/text-format.md. */
export const parseSheet = (text: string, options: ParseOptions = {}): Reading =>
  reporting(text, (reports: Reports, failed) => {
    const known = withBonuses(options.known);
    const draft = readDraft(text, reports, known);
    if (!failed() && draft.slotLines.length + Object.keys(draft.lines).length === 0) reports.fail("notASheet", 1);
    // A line that couldn't be read would only cause false complaints about the others.
    return failed() ? undefined : assemble(draft, reports, { ...options, known });
  });
