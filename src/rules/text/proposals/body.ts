// What a block says of a foe's armour and size.
import type { NamedArmour } from "../../suits.js";
import { fold } from "../spelling.js";
import type { Note } from "../stat-block/codes.js";

export type Size = "tiny" | "small" | "medium" | "large" | "huge";

/** The heaviest comes first, since plate mail is plate. */
const SUITS: [NamedArmour["suit"], RegExp][] = [
  ["plate", /\b(?:plate(?:mail)?|banded|splint(?:ed)?)\b/],
  ["mail", /\b(?:chain(?:mail)?|(?:ring|scale)?mail|scale armou?r|hauberks?)\b/],
  ["leather", /\b(?:leathers?|padded|studded|hide armou?r|gambesons?)\b/],
  ["none", /\b(?:unarmou?red|no armou?r)\b/],
];
const WEARS =
  /\b(?:wears?|wearing|clad|dressed|equip(?:ped|ment)|gear|armou?r(?:ed in|:)|in (?:\w+ )?(?:plate|chain|mail|leather))/;
/** Someone else's armour. */
const OTHERS = /leader|chief|led by|captain|victim|character|opponent|target|anyone|those|rust|corro|dissolv|destroy|%/;

function armourIn(words: string): NamedArmour | undefined {
  const [suit] = SUITS.find(([, names]) => names.test(words)) ?? [];
  const shield = /(?<!no |without |\d with )\bshields?\b/.test(words);
  return suit || shield ? { ...(suit && { suit }), shield } : undefined;
}

/** What the AC names is sure. What a sentence of the description names is a guess. */
export function readArmour(ac: string, text: string, note: Note): NamedArmour | undefined {
  const stated = armourIn(fold(ac));
  if (stated) return stated;
  const words = text
    .split(/(?<=[.!?])\s|\n(?=\p{Lu})/u)
    .find((sentence) => [fold(sentence)].some((said) => WEARS.test(said) && !OTHERS.test(said) && armourIn(said)));
  if (words) note("armourGuessed", { words });
  return armourIn(fold(words ?? ""));
}

const SIZES: [Size, RegExp, tallest: number][] = [
  ["tiny", /^t(?:iny)?\b/, 1],
  ["small", /^s(?:mall)?\b/, 4],
  ["medium", /^m(?:edium|an)?\b/, 7],
  ["large", /^l(?:arge)?\b/, 14],
  ["huge", /^(?:h|huge|g|gargantuan)\b/, Infinity],
];

/** From the Size field, or else from a height in feet. */
export function readSize(field: string, text: string): Size | undefined {
  const feet = Number(
    /(?<![\d/])(\d{1,3})½?(?:['’]|[- ]?(?:ft\.?|feet|foot))[- ](?:tall|high)\b/.exec(fold(text))?.[1],
  );
  return (SIZES.find(([, word]) => word.test(fold(field))) ?? SIZES.find(([, , tallest]) => feet <= tallest))?.[0];
}
