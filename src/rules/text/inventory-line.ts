import { readCode, shapeCode } from "../code.js";
import type { Shape } from "../placement.js";
import { MOST_SLOTS } from "./sheet.js";
import type { ItemFacts, ParseOptions, Problem, ProblemCode, Reports, SheetItem } from "./sheet.js";
import { fold } from "./spelling.js";
import { splitItem, type Said, type Split, type Word } from "./words.js";

export interface SlotLine {
  line: number;
  /** 0 for an item that takes no slot. */
  first: number;
  last: number;
  /** Missing for empty slots. */
  item?: ItemLine;
}

export interface ItemLine {
  name: string;
  type: SheetItem["type"];
  bulk: number;
  said: Said;
  /** For armour: what its code alone says. */
  coded?: Shape;
}

const RANGE = /^[#([]?(\d+)(?: ?(?:-+|\.-|to|~|\.\.+|…) ?(\d+)(?![a-z\d]))?( ?[.):\]]+| -+(?= |$)|(?= |$)) ?/;

const ON_ANYTHING = ["bulk", "price", "uses", "rest", "onUse", "wholeBody", "save"];
const WEARING = [...ON_ANYTHING, "durability", "mtc", "ctc"];
const FIELDS = {
  armour: [
    ...WEARING,
    "code",
    "fit",
    "makeshift",
    "kind",
    "shape",
    "single",
    "acidProof",
    "heavy",
    "patches",
    "material",
    "issued",
  ],
  weapon: [...WEARING, "damage", "damageKind", "reach", "steps", "count", "onHit", "twoHanded", "ammunition", "habit"],
  gear: [...ON_ANYTHING, "type", "valuable"],
};

type Note = (code: ProblemCode, data?: Problem["data"]) => undefined;

/** All that a line's words say, if each is of one of `fields` and none is said twice. */
export function mergeWords(
  { name, words, unknown }: Split,
  fields: string[],
  text: string,
  fail: (...fault: Parameters<Note>) => void,
): Said | undefined {
  if (unknown) return void fail("unknownWord", { word: unknown });
  if (!name && !text.startsWith('""')) return void fail("noName");
  const said: Said = {};
  for (const word of words) {
    const own = Object.keys(word.said);
    const data = { name, word: word.text };
    if (own.some((field) => field in said)) return void fail("repeatedWord", data);
    if (own.some((field) => !fields.includes(field))) return void fail("strayWord", data);
    Object.assign(said, word.said);
  }
  return said;
}

/** What a name such as `Potion of healing` implies, where the compendium has no such thing. */
const asRemedy = (name: string): ItemFacts | undefined =>
  /\b(?:heal|cur(?:e|ing)\b)/i.test(name) && /potion|elixir|draught|phial|vial|flask|tonic|salve|balm|herb/i.test(name)
    ? { onUse: { kind: "heal", formula: "0" }, uses: { value: 1, max: 1, rest: false } }
    : undefined;

/** Gives a line what its namesake in the compendium implies: a bare name its code or die, and a potion's die its use. */
function withImplied(split: Split, known: ItemFacts = {}): Split {
  const { words } = split;
  const { fit = "supple", shape, damage, onUse } = known;
  if (!words.some(({ said }) => said.code || said.damage !== undefined || said.type)) {
    const said = shape?.length ? { code: shapeCode({ fit, shape }) } : damage ? { damage } : undefined;
    return said ? { ...split, words: [{ text: "", said, weak: false }, ...words] } : split;
  }
  const isUsed =
    onUse?.formula &&
    !damage &&
    !shape &&
    words.every(({ said }) => said.damage || ON_ANYTHING.some((field) => field in said));
  if (!isUsed) return split;
  const asUse = (word: Word): Word =>
    word.said.damage ? { ...word, said: { onUse: { ...onUse, formula: word.said.damage } } } : word;
  return { ...split, words: words.map(asUse) };
}

/** `Arrows (20)`, `Arrows x20` and `20 Arrows`, where the compendium's Arrows have uses. */
function asCounted(text: string, known: ParseOptions["known"]): Split | undefined {
  const [, before, name = "", after] =
    /^(?:(\d{1,4}) ?[x×]? )?(.{1,60}?)(?:,? (?:\(|[x×] ?)(\d{1,4})\)?)?$/i.exec(text) ?? [];
  const value = Number(before ?? after);
  const max = value >= 0 && !known?.(text) && known?.(name)?.uses?.max;
  if (!max) return undefined;
  return { name, words: [{ text, said: { uses: { value, max: Math.max(value, max), rest: false } }, weak: false }] };
}

function readItem(
  text: string,
  bulk: number,
  known: ParseOptions["known"],
  fail: Note,
  warn: Note,
): ItemLine | undefined {
  const typed = asCounted(text, known) ?? splitItem(text, (name) => Boolean(known?.(name)) && !known?.(text));
  const { name, doubtful } = typed;
  const namesake = known?.(name);
  const split = withImplied(typed, namesake ?? asRemedy(name));
  const has = (field: string): boolean => split.words.some((word) => field in word.said);
  if (has("code") && has("damage") && name && !split.unknown) return fail("armourAndWeapon", { name });
  const type = has("code") ? "armour" : has("damage") ? "weapon" : "gear";
  const said = mergeWords(split, FIELDS[type], text, fail);
  if (!said) return undefined;
  if (split !== typed && !namesake) said.uses ??= asRemedy(name)?.uses;
  if (doubtful && !namesake) warn("wordInName", { name, word: doubtful });
  if ((said.bulk ?? bulk) !== bulk) return fail("bulkMismatch", { name, stated: said.bulk ?? 0, bulk });
  if (!said.code) return { name, type, bulk, said };

  const code = readCode(said.code);
  if (bulk === 0) return fail("noBulk", { name });
  if (!code.ok) return fail("badCode", { name });
  const coded: Shape = { fit: code.shield ? "shield" : "supple", shape: code.shape };
  if (said.fit && code.shield !== (said.fit === "shield")) return fail("strayWord", { name, word: said.fit });
  if (said.shape && shapeCode({ ...coded, shape: said.shape }) !== shapeCode(coded))
    return fail("badShape", { name, code: shapeCode(coded) });
  return { name, type, bulk, said, coded };
}

/** Whether a line starts with a slot number. Above the sheet, a number with no stop after it starts a title. */
export function isSlotLine(text: string, inSheet: boolean): boolean {
  const found = RANGE.exec(fold(text));
  return found !== null && (inSheet || Boolean(found[3]));
}

export function readSlotLine(
  text: string,
  line: number,
  { fail, warn }: Reports,
  known?: ParseOptions["known"],
): SlotLine | undefined {
  const [range = "", from, to = from] = RANGE.exec(fold(text)) ?? [];
  const [first, last] = [Number(from), Number(to)];
  const rest = text.slice(range.length);
  if (Math.max(first, last) > MOST_SLOTS) fail("tooManySlots", line, { most: MOST_SLOTS });
  else if (last < first || (first === 0 && last > 0)) fail("badRange", line, { first, last });
  else if (/^(?:[-_. ]*|\(?empty\)?)$/.test(fold(rest))) return { line, first, last };
  else {
    const here =
      (report: typeof fail): Note =>
      (code, data) =>
        void report(code, line, data);
    const item = readItem(rest, first && last - first + 1, known, here(fail), here(warn));
    return item && { line, first, last, item };
  }
  return undefined;
}
