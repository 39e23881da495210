// Finds the labelled fields in pasted text, and groups them into stat blocks.
import { oneLine, outsideBrackets, strayBracket, type Prose } from "./prose.js";

const NUMBER = String.raw`[-+(]?\s?[\d½¼⅛]`;
const SCORE = String.raw`\s?:?\s?[-+]?\d+(?:/\d+)?`;
const AFTER_AT = String.raw`(?<=#\s?at[^;,]{1,20}[;,]\s\w{1,6})\s`;
const OTHERS = `frequency|% in lair|lair (?:probability|chance)|magic resistance|intelligence|psionic ability|senses|\
attack/defen[cs]e modes|climate/terrain|organi[sz]ation|activity cycle|diet|loot|mr|int`;

/** Each label's spellings, and what must follow it where it has no colon. The longer of two alike comes first. */
const LABELS = {
  ac: [String.raw`(?:ascending |descending )?(?:armou?r class|ac)|[ad]ac|armou?r(?=\s?:\s?-?\d)`, NUMBER],
  hd: ["hit di(?:c?e)|hd|lv", String.raw`[\d½¼⅛]|d\d|(?<=lv\s)`],
  hp: ["hit points|hp", String.raw`\d`],
  toHit: ["thac[0o]|attack bonus|to[- ]hit|ab|bhb", `${NUMBER}|by`],
  other: [`${OTHERS}|s(?:tr)?${SCORE}(?:[,;]?\\s(?:d|dex|c|con|i|int|w|wis|ch|cha)${SCORE}){1,5}`, "."],
  size: ["size|sz", "."],
  damage: ["damage(?: ?/ ?attacks?)?|dmg?|dam|d[ag]|d(?=:)|(?<=[,;0-9] )d(?= )", `d?\\d|by\\s|weapon|${AFTER_AT}`],
  special: ["special(?: attacks?| defen[cs]es?| abilities|(?=:))|sp|sa|sd", "."],
  missiles: ["(?:missile|ranged) attacks?", "."],
  attacks: [String.raw`(?:no\.? (?:of )?|number of |melee |# ?(?:of )?)?(?:attack\(s\)|attacks?|at[kt]s?)|# ?at`, "."],
  move: ["movement(?: rate)?|move|mv|speed", `${NUMBER}|\\(?(?:fly|swim|burrow|climb)|(?<=mv\\s)`],
  morale: ["morale|ml", `${NUMBER}|(?<=ml\\s)`],
  save: ["saving throws?|saves?(?: as)?|sv|sav", String.raw`[a-z]{0,12}:?\s?\d|n[hm]\b|by hd|see\s`],
  alignment: ["alignment|al", String.raw`(?:[lnc][gne]?|law\w*|neutral\w*|chao\w+|any)\b`],
  appearing: [String.raw`(?:no\.?|number) (?:appearing|enc(?:ountered)?)|na|#enc`, NUMBER],
  treasure: ["treasure type|hoard class|tt|hc|treasure(?=:)|hoard(?=:)", "."],
  xp: ["(?:(?:challenge )?level|cl|hde) ?/ ?x\\.?p\\.?(?: value)?|xp(?: value)?", String.raw`\d|[ab]/|(?<=xp\s)`],
} as const;
export type Key = keyof typeof LABELS;

// Object.keys widens them to strings.
const KEYS = Object.keys(LABELS) as Key[];
const labelOf = ([key, [spellings, value]]: [string, readonly [string, string]]): string =>
  `(?<${key}>${spellings.replaceAll(" ", "\\s")})(?!\\p{L})\\.?(?:\\s?[:=]|(?=\\s{0,2}(?:${value})))`;
const LABEL = new RegExp(String.raw`(?<![\p{L}\d'’/])(?:${Object.entries(LABELS).map(labelOf).join("|")})`, "gu");

/** What a book may put above AC and Hit Dice. */
const OPENING: Key[] = ["appearing", "alignment", "move", "size", "treasure", "other"];
/** Common words, which are labels only with a colon, in capitals, or at the head of a table's row. */
const WORDY: Key[] = ["other", "size", "special", "missiles"];
export const MOST_VALUE = 400;

/** Its `limit` is where the next label starts. */
export type Field = { key: Key; label: string; start: number; valueStart: number; limit: number; hasColon: boolean };

/** Those in one pair of brackets with nothing else, as in `AC 7 (AC 9 as a man)`, are asides. */
function findFields({ typed, folded }: Prose): Field[] {
  const keyOf = ({ groups = {} }: RegExpExecArray): Key | undefined => KEYS.find((key) => groups[key]);
  const found = Array.from(folded.matchAll(LABEL), (one) => ({ key: keyOf(one), label: one[0], start: one.index }));
  return found.flatMap(({ key, label, start }, index) => {
    const before = folded.slice(Math.max(found[index - 1]?.start ?? 0, start - MOST_VALUE), start);
    const after = folded.slice(start, found[index + 1]?.start);
    const isAside = before.lastIndexOf("(") > before.lastIndexOf(")") && /^[^(]*\)/.test(after);
    const [valueStart, hasColon] = [start + label.length, /[:=]$/.test(label)];
    const isRow = /^$|\n$/.test(before) && /^\p{Lu}.* \P{Ll}$/u.test(typed.slice(start, valueStart + 2));
    const isMarked = hasColon || isRow || /\d$/.test(label) || !/\p{Ll}/u.test(typed.slice(start, valueStart));
    if (!key || isAside || (WORDY.includes(key) && !isMarked)) return [];
    return [{ key, label, start, valueStart, limit: folded.length, hasColon }];
  });
}

const RUNS_ON = /(?:[,+/&×(:-]|\b(?:or|and|by|plus|to|x))$/;
const CARRIES_ON = /^(?:[-+/&×([,\d]|(?:or|and|plus|x)\b)/;
const gapAfter = (text: string, { valueStart, limit }: Field): string =>
  text.slice(valueStart, Math.min(limit, valueStart + MOST_VALUE));

/** Where a value ends if it is its block's last: with its sentence, or with the first line that leaves nothing open. */
export function endOf({ folded }: Prose, field: Field): number {
  const outside = outsideBrackets(gapAfter(folded, field));
  const marks = [...outside.matchAll(/(?<=\S\s?)(?:\n\n?|(?<![-\d ]ft|\bvs)[.;](?=\s|$))/g)];
  const end = marks.find(({ 0: mark, index }) => {
    const before = outside.slice(0, index);
    const isOpen = RUNS_ON.test(before) || (field.key === "attacks" && /(?:^|,|\bor|\band)\s*\d+$/.test(before));
    return mark !== "\n" || !(isOpen || CARRIES_ON.test(outside.slice(index + 1)));
  });
  return field.valueStart + (end?.index ?? outside.length);
}

const UNKNOWN_LABEL = /(?<=\S)(?:(?:[\n;.]|,(?!\s*[a-z]))\s*[a-zA-Z% ]{2,25}:|[\n;] ?[A-Z]{2}[A-Z ]* (?=.*[a-z]))|$/;
/** A field's value as typed, up to the next label, be that one that we know or not. */
export function valueOf(prose: Prose, field: Field, isLast: boolean): string {
  const gap = gapAfter(prose.typed, field);
  const length = Math.min(outsideBrackets(gap).search(UNKNOWN_LABEL), strayBracket(gap));
  const end = Math.min(field.valueStart + length, isLast ? endOf(prose, field) : Infinity);
  return oneLine(prose.typed.slice(field.valueStart, end)).replace(/[,;. ]{1,4}$/, "");
}

const isAmong = (fields: Field[], { key, label }: Field): boolean =>
  fields.some((field) => field.key === key && (!WORDY.includes(key) || field.label === label));
export const has = (fields: Field[], ...keys: Key[]): boolean => fields.some(({ key }) => keys.includes(key));
export const isComplete = (fields: Field[]): boolean => has(fields, "ac") && has(fields, "hd", "hp");

/** Whether a sentence or a paragraph ends between two labels, and another starts. */
const leadsAway = (gap: string, hasColon: boolean): boolean =>
  !/[,;]\s*$/.test(gap) &&
  (/(?:(?<!\dft| ft)[.!?]\s|\S\n\n)\s*\S/.test(gap) || (!hasColon && /\S\n.*:.*\p{L} \p{L}/u.test(gap)));

/** Whether words that are no field stand between a value and `limit`. Beside capitals, small letters are the value's. */
function isBeforeName(prose: Prose, field: Field, limit: number): boolean {
  const gap = prose.typed.slice(Math.max(endOf(prose, field), limit - MOST_VALUE), limit);
  const word = prose.typed[field.start] === field.label[0] ? /\p{L}{2}/u : /[\p{Lu}\p{Lo}]\p{L}/u;
  return word.test(outsideBrackets(gap).replace(/^[^:\n]{1,24}: \S.*\n/gm, ""));
}

/** Where the fields start that open the block whose AC or Hit Dice come next: after its name, if that can be seen. */
function openingOfNext(prose: Prose, fields: Field[]): number {
  let start = has(fields, "ac", "hd", "hp") ? fields.length : 0;
  for (const [index, field] of [...fields.entries()].reverse()) {
    if (isBeforeName(prose, field, field.limit)) return index + 1;
    if (!OPENING.includes(field.key)) break;
    if (isAmong(fields.slice(0, index), field)) start = index;
  }
  return start;
}

/** Runs of fields. Some are stat blocks, and some only words of a description that look like labels. */
export function groupFields(prose: Prose): Field[][] {
  const groups: Field[][] = [];
  let open: Field[] = [];
  for (const field of findFields(prose)) {
    const [{ key, start, hasColon }, last, repeats] = [field, open.at(-1), isAmong(open, field)];
    const isRenamed = last && has(open, "attacks") && isBeforeName(prose, last, start);
    const isMain = key === "ac" || key === "hd" || (key === "hp" && (isRenamed || !has(open, "hd")));
    const gap = last && start - last.valueStart <= MOST_VALUE ? prose.folded.slice(last.valueStart, start) : undefined;
    const afterProse = gap === undefined || leadsAway(outsideBrackets(gap), hasColon);
    const joins = !afterProse || (gap !== undefined && hasColon && !repeats && isComplete(open));
    // A block has each label once, but for those that may open the next block.
    if (joins && !isMain && (open.length > 2 * KEYS.length || (repeats && !OPENING.includes(key)))) continue;
    if (!hasColon && !joins && !isMain && !OPENING.includes(key)) continue;
    if (last) last.limit = start;
    if (!joins) groups.push((open = []));
    else if (isMain && (repeats || isRenamed || !has(open, "ac", "hd", "hp")))
      groups.push((open = open.splice(openingOfNext(prose, open))));
    open.push(field);
  }
  return groups;
}
