// Reads a stat block's numbers. Each function takes what it understands from a field's words, and leaves the rest.
import { ascendingOf, hpDiceOf, plus } from "../../foes.js";
import type { AcScale, Note, StatBlockCode } from "./codes.js";
import type { Words } from "./prose.js";

/** The books that mean something of their own by a lone AC or move. */
export type Family = "shadowdark" | "advanced" | "basicFantasy" | "other";

const USUAL_FACES = [2, 3, 4, 6, 8, 10, 12, 20];
const DIE = String.raw`\d{0,3}d ?[1-9]\d{0,2}`;
const SCORES = String.raw`(?:str|dex|con|int|wis|cha|xp|ft)\b|strength|dexter|constit|intellig|wisdom|charisma`;
/** What a figure may count that is no loss of HP, as in `1d4 Strength`, `1 level` and `2-handed`. */
const NOT_HP = String.raw`['’%]|-?h(?:and|\b)| ?(?:points? (?:of )?)?(?:${SCORES}|level|round|turn|hour|day|year)`;
const ADDED = String.raw` ?[-+] ?(?:${DIE}(?! (?!or |dam|h[pi])[a-z])|\d\d?)(?![\dd]| ?/ ?[a-z]| per | if |${NOT_HP})`;
const PLAIN = String.raw`\d{1,3} ?- ?\d{1,3}|\d{1,3}(?!d\d|-\d)`;
/** Dice such as `2d6 + 1` or `1d6 × 10`, a range such as `2-7`, or a number. */
export const AMOUNT = String.raw`(?:${DIE}(?: ?[x×*] ?10+)?(?:${ADDED})*|${PLAIN})(?!\d|${NOT_HP})`;
export const NOTHING = /^(?:(?:none|nil|n\/?a)\b(?! or )|-*$)/;
export const SEE = /(?:\(|\bor (?=see \w+$)|, )?\bsee (?:below|above|text|description)\)?|[*†]+(?! ?\d)/;

/** The formula for an `AMOUNT`. Older books give dice by their range: 2-8 is 2d4, and 2-7 is 1d6+1. */
export function formulaOf(amount: string): string {
  const formula = amount.replace(/ |(?<!\d)d|[x×]/g, (mark) => (mark === " " ? "" : mark === "d" ? "1d" : "*"));
  const [least = 0, most = 0] = /^\d+-\d+$/.test(formula) ? formula.split("-").map(Number) : [];
  if (most <= least) return formula;
  const facesFor = (count: number): number => (most - least) / count + 1;
  const count = [least, 1, 2, 3].find((tried) => USUAL_FACES.includes(facesFor(tried))) ?? 1;
  return plus(`${count}d${facesFor(count)}`, least - count);
}

export function familyOf(labels: string, ac: string): Family {
  if (/\blv\b/.test(labels)) return "shadowdark";
  if (/frequency|lair|magic res|special (?:att|def)|melee att/.test(labels)) return "advanced";
  const telling = /^[12]\d(?! ?\[)/.test(ac) ? /save as|no\. of att|# ?at.*\bsv/ : /no\. of att.*save as/;
  return telling.test(labels) ? "basicFantasy" : "other";
}

export function readAc(words: Words, label: string, family: Family, note: Note): [number, AcScale] | undefined {
  const signed = (digits?: string): number => Number(digits?.replace(" ", ""));
  const first = signed(words.take(/^((?:- ?)?\d{1,2})(?!\d|[.,]\d|d\d)/)[1]);
  if (Number.isNaN(first)) return undefined;
  // Basic Fantasy's 15 (11) is one scale: with armour, and without.
  const paired = String.raw`^[[(/] ?(?:a?ac )?(${ascendingOf(first)}|${ascendingOf(first) + 1}) ?(?:[\])]|$)`;
  const [[, stated], [, square]] = [words.take(new RegExp(paired)), words.take(/^\[ ?(-? ?\d\d?) ?\]/)];
  const ac = Math.max(first, signed(stated ?? square));
  if (square) note("scalesDiffer", { ac });
  if (stated ?? square) return [ac, "both"];
  const isLow = family !== "shadowdark" && first <= (family === "advanced" ? 10 : 9) && !/^a[as]/.test(label);
  return isLow || /^d/.test(label) ? [ascendingOf(first), "descending"] : [first, "ascending"];
}

export const HP_PER_DIE = 4.5;
const AS_POINTS = new RegExp(String.raw`^(${AMOUNT})(?: ?(?:hp|hit points?)(?! ?\d)|(?<=d.+))`);
const AS_DICE = /^(?:([½¼⅛]|1 ?\/ ?[248](?![\d/]| \/))|(0[.,]5|\d{1,3}(?!\d|[.,]\d)))\**/;
const MORE_HP = new RegExp(String.raw`^(?:\((?=.*hp))?\+ ?(?!0)(${AMOUNT})(?: ?(?:hp|hit points?))?`);

export function readHitDice(words: Words): { hitDice: number; hpFormula: string } | undefined {
  const hpFormula = formulaOf(words.take(AS_POINTS)[1] ?? "");
  const worth = hpFormula.includes("d") ? parseInt(hpFormula) : Math.round(parseInt(hpFormula) / HP_PER_DIE);
  if (hpFormula) return { hitDice: worth, hpFormula };
  const [read, fraction, whole = ""] = words.take(AS_DICE);
  const hitDice = fraction ? 1 / Number(fraction.normalize("NFKC").at(-1)) : Number(whole.replace(",", "."));
  const [, more] = words.take(MORE_HP);
  // 3-7 is a choice of Hit Dice, and 1-1 is one die less one point.
  const [, less = ""] = words.take(new RegExp(`^(- ?[1-${Math.min(9, Math.max(1, hitDice))}])(?!\\d)`));
  return read ? { hitDice, hpFormula: hpDiceOf(hitDice) + (more ? "+" : "") + formulaOf(more ?? less) } : undefined;
}

const giveUp = (words: Words, code: StatBlockCode, note: Note): unknown =>
  NOTHING.test(words.take(/(.*)/)[1] ?? "") || note(code);

/** OSRIC's morale is a percentage, and gets the score that passes about as often. */
export function readMorale(words: Words, family: Family, note: Note): number | undefined {
  const [percent] = family === "advanced" ? words.take(/^(?:[3-9]\d|1\d\d)\b%?/) : [];
  if (percent) return Math.min(12, 2 + Math.round(parseInt(percent) / 11));
  return Number(words.take(/^(?:[2-9]|1[0-2])(?![.,]?\d|%)/)[0]) || void giveUp(words, "badMorale", note);
}

const WIDEST_TURN = 15;
/** Shadowdark's moves, as the rates that give the same speed here. */
const RANGES: Record<string, number> = { close: 5, near: 40, "double near": 80, "triple near": 120, far: 160 };
const UNIT = String.raw`(?![.,]?\d| ?m\b) ?(?:(['’′]{2}|["”“″])|(['’‘′´]|-?ft\.?|feet))?`;
const MOVE = new RegExp(String.raw`^(?:(?:\(?[a-z: ]{1,12})?(\d{1,3})${UNIT})? ?(?:\( ?(\d{1,3})${UNIT} ?\))?`);
const MODE = String.raw`\b(?:in )?(?:fl|sw|br|burrow|climb|web|glid|hop|leap|jump|hover|levit|water|unarmou?r|tunnel|trees)[a-z]*`;
const OTHER_MOVE = new RegExp(String.raw`(?:${MODE}:? ?|/+ ?)\d+${UNIT}|(?:\d+${UNIT} ?(?:\([^)]*\) ?)?\(?)?${MODE}`);

/** Feet in a round. `isTurn` is the guess for lone feet, which is the same for all of one text. */
export function readRate(words: Words, family: Family, isTurn: boolean, note: Note): number | undefined {
  const [, range] = words.take(/^(close|(?:double |triple )?near|far)\b/);
  if (range) return RANGES[range];
  const [, digits, inches, feet, bracketed] = words.take(MOVE);
  if (!digits && !bracketed) return void giveUp(words, "badMove", note);
  const move = Number(digits);
  if (words.left.match(/\d+/g)?.some((other) => Number(other) > 3 * move)) note("fasterMove", { words: words.left });
  words.drop(OTHER_MOVE);
  // Basic Fantasy gives the rate first, and in brackets the room that the foe needs to turn.
  const isTurning = family === "basicFantasy" && Number(bracketed) <= WIDEST_TURN;
  if (bracketed && (!digits || move === 3 * Number(bracketed)) && !isTurning) return Number(bracketed);
  if (move === 0 || (family === "basicFantasy" && !inches)) return move;
  // Scale inches, as in Move 12.
  if (inches || (!feet && move <= 36 && move % 10 > 0)) return (move * 10) / 3;
  if (family === "advanced" && feet) return move / 3;
  const rate = bracketed ? Number(bracketed) : isTurn ? Math.round(move / 3) : move;
  // Moves for a turn go in thirties, but for an ooze's 10.
  if (bracketed || isTurn || move % 30 === 0 || move < 20) note("moveGuessed", { rate });
  return rate;
}
