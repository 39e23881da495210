// Cuts an Attacks or a Damage field into phrases, and gives each word of a phrase its part to play.
import { fold } from "../spelling.js";
import type { Doubt } from "./codes.js";
import { AMOUNT, SEE, formulaOf } from "./figures.js";
import { Words, outsideBrackets, strayBracket } from "./prose.js";

/** `after` is the word or mark that joins it to the one before, and `effect` is every word that had no other part. */
export interface Phrase extends Record<"typed" | "after" | "name" | "effect", string> {
  count?: number;
  damage?: string;
  isFar: boolean;
  doubts: Doubt[];
}

export const MOST_COUNT = 20;
export const EFFECT = /poison|venom|paraly|petrif|disease|drain|acid|fire|cold|rust|save|special|sleep|stun|charm/;
const FIGURE = String.raw`^(\d+)((?: ?- ?| to | or |d)\d+)?`;
const TIMES = String.raw` ?[x×*](?![a-z]| ?10\b)`;
/** For each sort of field: what joins its phrases, and when a leading figure counts attacks and is no damage. */
const SORTS = {
  names: [/[,;&/+]|(?<!^\d+ )\b(?:or|and|plus)\b/g, new RegExp(`${FIGURE}(?:${TIMES}|(?![-\\d]))`)],
  damages: [
    /[,;]|\/(?! ?(?:round|rd|turn|attack|touch|hit))|\bor\b(?! (?:by |per |as )?weapon)|\band\b(?= d?\d)|\+(?= ?\d*d\d+ [a-z])/g,
    new RegExp(String.raw`^(\d+)(?:${TIMES}| (?=[a-z][^+]*\dd\d|[a-z][a-z ]*\(d?\d))`),
  ],
  both: [
    /[,;&]|(?<!^\d+ )\b(?:or|and)\b(?!(?<=\d or) by )|\/(?! ?(?:round|rd|turn))|(?<=\) )(?:\+? ?(?=\d+ ?[a-z×][^,;]*\()|(?!plus|with|per|each)(?=[a-z ]+\())/g,
    new RegExp(`${FIGURE}(?:${TIMES}|(?<=^\\d+)(?: (?![-+]|hp|point)|$|(?=\\())|(?= [a-z][^+]*\\())`),
  ],
} as const;
const TO_HIT = /(?<=[a-z] ?)[-+] ?\d+(?= ?\(|$)|(?<=\()[-+]\d+(?:,|(?=\)))|[-+]\d+ (?:to hit|attack bonus),?/;
const RANGE = /\((?:(?:close|(?:double )?near|far|thrown|melee|missile|ranged?|\d+['’]) ?[/,]? ?)+\)/;
const NAME = /^(?:\+\d )?(?:\d-?h|.)*?(?=[([+]|\bplus\b|(?<![a-z])d?\d(?!-?h(?:and|\b))|$)/;
const AROUND_NAME = /^(?:or|by|as|per) |(?:^| )(?:for|at|doing|dealing|type|damage|dmg)$|[-:@=]$/;
const BY_WEAPON = /(?:\bor (?:by |per |as )?|\b(?:by|per|as) )weapon(?: type)?(?: ?[-+] ?\d)?/;
const FILLER = /^(?:(?:hp|hit points?|points?|pts|of|damage|dmg|each)\b\.?|\(each\)|:)|\beach$|\( ?\)/;
/** What the dice already hold, or makes no difference here. */
const IDLE = /\b(?:blunt|slashing|piercing)\b|\(?(?:bonus )?(?:for|from|due to) strength(?: of \d+)?\)?/;
const LEADING = new RegExp(`^(${AMOUNT})(?!/r)`);
const LATER = new RegExp(String.raw`(?<![a-z\d])(?=\d*d\d)(${AMOUNT})(?! ?/ ?[a-z]| per )`);

function readPhrase(typed: string, after: string, counting: RegExp): Phrase {
  const [words, doubts]: [Words, Doubt[]] = [new Words(typed), []];
  words.drop(SEE, IDLE, /^[a-z]+: (?=\d+ [a-z×])/);
  const [, first, choice] = words.take(counting);
  const [, stated = first] = words.take(/\(?(?<![a-z])[x×] ?(?!10)(\d+)\b(?!d)(?:(?<=\(. ?\d+)\))?/);
  const count = stated ? Math.min(MOST_COUNT, Math.max(1, Number(stated))) : undefined;
  if (choice || (stated && count !== Number(stated))) doubts.push(["firstUsed"]);
  const isFar = /far|thrown|missile|range/.test(fold(words.take(RANGE)[0] ?? ""));
  if (/\d.*weapon|[a-z] ?\(.*weapon/i.test(words.left)) words.take(BY_WEAPON);
  words.take(TO_HIT);
  const name = new Words(words.take(NAME)[0]?.trim() ?? "");
  words.take(/^[([]/);
  words.left = words.left.slice(0, strayBracket(words.left)) + words.left.slice(strayBracket(words.left) + 1);
  words.drop(FILLER);
  const [, leading] = words.take(LEADING);
  const amount = leading ?? words.take(LATER)[1];
  if (amount && !leading) doubts.push(["attackGuessed"]);
  words.drop(FILLER);
  // "1d6 bite" and "1d6 (bite)"
  if (!name.left && !EFFECT.test(fold(words.left.split("+")[0] ?? "")))
    name.left = words.take(/^(?!(?:plus|and|or|with|per)\b)\(?[a-z][a-z'’ ]*?(?:\)|(?=\+| plus |$))/)[0] ?? "";
  name.drop(/^\(|\)$/, AROUND_NAME);
  const read = { name: name.left.trim(), damage: amount && formulaOf(amount), effect: words.left };
  return { typed, after, count, ...read, isFar, doubts };
}

export function phrasesOf(text: string, sort: keyof typeof SORTS): Phrase[] {
  const [between, counting] = SORTS[sort];
  const marks = [...outsideBrackets(fold(text)).matchAll(between)];
  const phrases = [undefined, ...marks].map((mark, index) => {
    const typed = text.slice(mark ? mark.index + mark[0].length : 0, marks[index]?.index).trim();
    return readPhrase(typed, mark?.[0] ?? "", counting);
  });
  // "See below" keeps its place among the damages.
  return phrases.filter((one) => (sort === "damages" ? one.typed : one.count || one.name || one.damage || one.effect));
}
