import { CELLS } from "../array.js";
import { REACHES } from "../attack.js";
import type { Check } from "../checks.js";
import { FITS } from "../piece.js";
import { DAMAGE_KINDS, STRIKE_KINDS } from "../kinds.js";
import { NO_SAVE, ON_PASS } from "../saves.js";
import { HABITS } from "../unaimed.js";
import type { ItemFacts } from "./sheet.js";
import { COIN, OUT_OF, QUOTED, SIGNED, WHOLE, fold, isQuoted, numberOf, unquote } from "./spelling.js";

export type Said = ItemFacts & Partial<Check> & { code?: string; type?: "gear"; rest?: boolean };

/** One of the things that may follow an item's name. */
export interface Word {
  text: string;
  said: Said;
  /** Also ordinary in a name ("Flask of acid"), so it counts only after a word that isn't. */
  weak: boolean;
}

/** The most space-separated parts in one word, as in `2d6 + 1d4 + 1`. */
const MOST_PARTS = 7;
const CODE = "(?:hd|tx|ab|ar|lg|sh)+";
const MISSPELT_CODE = /^(?:Hd|Tx|Ab|Ar|Lg|Sh)+[A-Z]/;
const MISSPELT_DIE = /^[([]?(?:\d*d\d+(?:[+*/]|-(?!\p{L}))|\d+d\W*$)/u;
const DIE = String.raw`\d*d ?(?:\d+|%)(?:(?:k[hl]?|d[hl]|xo?|rr?|min|max)[<>=]{0,2}\d*){0,3}`;
/** Where a code or a die starts, be it straight after punctuation or a script that uses no spaces. */
const TELLING_START = new RegExp(
  String.raw`(?:[([]|(?<=[ ,:;\u3040-\ud7af]|--))(?:${CODE}(?!\p{L})|\d*d\d)|(?<=-)${CODE}(?<=[a-z]{4})(?!\p{L})`,
  "u",
);
const PARTS = new RegExp(`(?:[a-z]+:){0,2}${QUOTED}(?![^ ])|[^ ]+`, "gi");

/** `found` are the pattern's groups, and `value` is what follows a colon, as typed. */
type Meaning = (found: string[], value: string) => Said | undefined;

const rule = (
  pattern: string,
  meaning: Meaning,
  weak = false,
): { pattern: RegExp; meaning: Meaning; weak: boolean } => ({
  pattern: new RegExp(`^(?:${pattern})$`),
  meaning,
  weak,
});

const oneOf = (field: "fit" | "reach" | "damageKind", choices: readonly string[]): ReturnType<typeof rule> =>
  rule(`(${choices.join("|")})`, ([choice]) => ({ [field]: choice }), true);

const ANYTHING = `(?:${QUOTED}|[^ ]+)`;
const textOf = (value: string): string => (isQuoted(value) ? unquote(value) : fold(value) === "none" ? "" : value);
const formulaOf = (value: string): string => (isQuoted(value) ? unquote(value) : fold(textOf(value)));
const afterColon = (value: string): string => value.slice(fold(value).indexOf(":") + 1).trim();

const flag = (field: keyof Said, spellings: string): ReturnType<typeof rule> =>
  rule(`(?:${spellings})(?: ?: ?(yes|no))?`, ([answer]) => ({ [field]: answer !== "no" }), true);

const RULES = [
  // "Arab" is the one English word that is also a code.
  rule(`(${CODE})`, ([code], typed) => (code !== "arab" || typed === "ArAb" ? { code } : undefined)),
  rule(String.raw`(\d{1,9}) ?sl(?:o?ts?)?`, ([bulk]) => ({ bulk: numberOf(bulk) })),
  rule(String.raw`((?:\d+ ?\+ ?)?${DIE}(?: ?[-+*] ?(?:${DIE}|\d+))*)`, ([damage = ""]) => ({
    damage: damage.replaceAll("d ", "d"),
  })),
  rule(`(?:damage|dmg) ?: ?(?:${QUOTED}|[^ ]+)`, (_, value) => ({
    damage: isQuoted(value) ? unquote(value) : fold(value),
  })),
  rule(`dur(?:ability)? ?[.:=]? ?(${WHOLE})`, ([durability]) => ({ durability: numberOf(durability) })),
  rule(`mtc ?[:=]? ?(${WHOLE})`, ([mtc]) => ({ mtc: numberOf(mtc) })),
  rule(`ctc ?[:=]? ?(${SIGNED})`, ([ctc]) => ({ ctc: numberOf(ctc) })),
  rule(`(${SIGNED})${OUT_OF}(${WHOLE})`, ([ctc, mtc]) => ({ ctc: numberOf(ctc), mtc: numberOf(mtc) }), true),
  rule(`price ?: ?(${WHOLE}) ?${COIN}?`, ([price]) => ({ price: numberOf(price) })),
  rule(`(${WHOLE}) ?${COIN}`, ([price]) => ({ price: numberOf(price) }), true),
  rule(`steps? ?: ?(${SIGNED})`, ([steps]) => ({ steps: numberOf(steps) })),
  flag("makeshift", "makeshift"),
  flag("single", "single"),
  flag("acidProof", "acid[- ]?proof"),
  rule("heavy", () => ({ heavy: true }), true),
  rule("heavy ?: ?no", () => ({ heavy: false })),
  rule("valuable ?: ?(yes|no)", ([answer]) => ({ valuable: answer === "yes" })),
  flag("twoHanded", "two[- ]?handed"),
  flag("wholeBody", "whole[- ]?body"),
  flag("rest", "rest"),
  rule("type ?: ?gear", () => ({ type: "gear" })),
  rule(`patches ?: ?(${WHOLE})`, ([patches]) => ({ patches: numberOf(patches) })),
  rule("from ?: ?dress", () => ({ issued: true })),
  rule("material ?: ?([a-z]+)", ([material]) => ({ material })),
  rule(String.raw`attacks ?: ?([1-9]\d?)`, ([count]) => ({ count: numberOf(count) })),
  rule(`on[- ]?hit ?: ?${ANYTHING}`, (_, value) => ({ onHit: textOf(value) })),
  rule(`ammo ?: ?${ANYTHING}`, (_, value) => ({ ammunition: textOf(value) })),
  rule(`uses ?: ?(${WHOLE})(?:${OUT_OF}(${WHOLE}))?`, ([value, max = value]) => ({
    uses: { value: numberOf(value), max: numberOf(max), rest: false },
  })),
  rule(`use ?: ?(${STRIKE_KINDS.join("|")}) ?: ?${ANYTHING}`, ([typed], value) => {
    const kind = STRIKE_KINDS.find((known) => known === typed);
    return kind && { onUse: { kind, formula: formulaOf(afterColon(value)) } };
  }),
  rule(`habit ?: ?(${HABITS.join("|")})`, ([typed]) => ({ habit: HABITS.find((known) => known === typed) })),
  rule("save ?: ?no", () => ({ save: NO_SAVE })),
  rule(`save ?: ?(${ON_PASS.join("|")}) ?: ?${ANYTHING}`, ([typed], value) => {
    const onPass = ON_PASS.find((known) => known === typed);
    return onPass && { save: { ability: textOf(afterColon(value)), onPass } };
  }),
  rule(`roll ?: ?${ANYTHING}`, (_, value) => ({ formula: formulaOf(value) })),
  rule(`(?:(?:under ?:|≤|<=)|(over ?:|≥|>=)) ?(${SIGNED})`, ([over, target]) => ({
    target: numberOf(target),
    succeeds: over ? "over" : "under",
  })),
  rule("kind ?: ?none", () => ({ kind: "" })),
  rule(`kind ?: ?(?:${QUOTED}|[^ ]+)`, (_, value) => ({
    kind: isQuoted(value) ? unquote(value) : value.toLowerCase(),
  })),
  rule("shape ?: ?([a-z0-9]+)", ([cells = ""]) => {
    const shape = CELLS.filter((cell) => cells.includes(fold(cell)));
    return { shape: shape.join("").length === cells.length ? shape : [] };
  }),
  oneOf("fit", FITS),
  oneOf("reach", REACHES),
  oneOf("damageKind", DAMAGE_KINDS),
];

function readWord(typed: string): Word | undefined {
  const text = typed.replace(/^[([（]|[)\]）]?[,;.，]?$/g, "");
  const folded = fold(text);
  for (const { pattern, meaning, weak } of RULES) {
    const found = pattern.exec(folded);
    const said = found && meaning(found.slice(1), text.slice(folded.indexOf(":") + 1).trim());
    if (said) return { text, said, weak };
  }
  return undefined;
}

/** The word that ends just before `end`, and where it starts. */
function wordBefore(parts: string[], end: number): { word: Word; start: number } | undefined {
  for (let start = Math.max(0, end - MOST_PARTS); start < end; start++) {
    // In "Dur 2 100/100" or "d6 + 1 200sp", the space parts two words and not thousands.
    if (/^[+-]?\d+$/.test(fold(parts[start] ?? "")) && /^\d/.test(fold(parts[start + 1] ?? "")) && start < end - 1)
      continue;
    const word = readWord(parts.slice(start, end).join(" "));
    if (word) return { word, start };
  }
  return undefined;
}

const isSeparator = (part = ""): boolean => /^[-,;:|]+$/.test(fold(part));
const count = (text: string, marks: RegExp): number => text.split(marks).length;

const isTelling = (word?: Word): boolean => Boolean(word?.said.code ?? word?.said.damage);

export interface Split {
  name: string;
  words: Word[];
  /** What keeps a code or a die from being read as one. */
  unknown?: string;
  /** The name's last word, where it could as well have been meant as a kind of damage. */
  doubtful?: string;
}

type IsKnown = (name: string) => boolean;
const MOST_NAME_PARTS = 8;

/**
 * Whether a weak word that ends a name is no part of it. `Shortbow ranged d6` is a Shortbow, and so is `Shortbow 3/6`
 * where the compendium has one; `Death blow d6` and `Purse of 40sp d4` keep their words.
 */
function leavesName(word: Word, name: string[], later: Word[], isKnown: IsKnown): boolean | "doubtful" {
  const fields = Object.keys(word.said);
  // "Crossbow, heavy" is a name, so only after a code is it heavy scrap.
  if (name.length === 0 || word.said.heavy) return false;
  if (later.some(({ said }) => said.type || fields.some((field) => field in said))) return false;
  const isJoined = /^(?:of|the|an?)$/.test(fold(name.at(-1) ?? ""));
  if (!isJoined && isKnown(name.join(" ").replace(/[,:]$| [-–—]$/, ""))) return true;
  if (word.said.damageKind) return later.some(({ said }) => said.damage) && "doubtful";
  return !isJoined && !word.said.rest && word.said.fit !== "shield" && later.some(isTelling);
}

function splitAtSpaces(text: string, isKnown: IsKnown): Split {
  const parts: string[] = text.match(PARTS) ?? [];
  const read: Word[] = [];
  let nameEnd = parts.length;
  let wordCount = 0;
  let end = parts.length;
  let doubtful: string | undefined;
  while (end > 0) {
    const next = wordBefore(parts, end);
    if (!next && !isSeparator(parts[end - 1])) break;
    end = next?.start ?? end - 1;
    if (!next) continue;
    const { word } = next;
    const counts = !word.weak || (end === 1 && isQuoted(parts[0] ?? ""));
    const leaves = counts || (end <= MOST_NAME_PARTS && leavesName(word, parts.slice(0, end), read, isKnown));
    if (leaves === "doubtful" && wordCount === read.length) doubtful = word.text;
    read.push(word);
    if (leaves === true) [nameEnd, wordCount, doubtful] = [end, read.length, undefined];
  }
  const words = read.slice(0, wordCount).reverse();
  const tail = parts
    .slice(nameEnd)
    .filter((part) => !/["”]$/.test(part))
    .join(" ");
  while (wordCount > 0 && isSeparator(parts[nameEnd - 1])) nameEnd--;
  const typed = parts.slice(0, nameEnd).join(" ");
  const name = wordCount > 0 ? typed.replace(/[,:，：]$/, "") : typed;
  if (isQuoted(name)) return { name: unquote(name), words };

  const isHidden = (part: string): boolean =>
    (/^[a-z]+:./i.test(part) && !!readWord(part)) ||
    (!words.some(isTelling) &&
      (isTelling(readWord(part)) || MISSPELT_CODE.test(part) || MISSPELT_DIE.test(fold(part))));
  const hidden = parts.slice(1, end).some(isHidden);
  // "Potion (heals d6)" is no weapon.
  const cutShort = count(tail, /[)\]]/) > count(tail, /[([]/);
  return { name, words, doubtful, unknown: hidden || cutShort ? parts[end - 1] : undefined };
}

/** Splits what follows a slot number into a name and words, supplying the spaces missing from `Helm(HdHd,3slt)`. */
export function splitItem(text: string, isKnown: IsKnown = () => false): Split {
  const split = splitAtSpaces(text, isKnown);
  const start = split.words.some(isTelling) || /^["“]/.test(text) ? -1 : fold(text).search(TELLING_START);
  if (start < 1) return split;
  const tail = text.slice(start).replace(/[,，](?!\d{3})|(?<=^\W?[a-z]{2,30})(?=\d)/gi, "$& ");
  const spaced = splitAtSpaces(`${text.slice(0, start).replace(/(?<![-–—])[-–—]+$/, "")} ${tail}`, isKnown);
  return spaced.unknown || spaced.words.some(isTelling) ? spaced : split;
}
