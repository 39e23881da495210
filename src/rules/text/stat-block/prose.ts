import { LINE_END, clean, fold } from "../spelling.js";

/** Pasted text without its markup. `typed` and `folded` have the same length, so a place in one is a place in both. */
export interface Prose extends Record<"typed" | "folded", string> {
  pasted: string[];
  /** The line of the pasted text that a place is on. */
  lineAt: (place: number) => number;
}

/** Bullets and rules. A dash or a plus before a number is a sum that was wrapped, and no bullet. */
const MARKUP = /^(?:[>•▶►■*] ?|[-–—] (?=\p{L}))+(?:[-–—=_:* ]+$)?|^[-–—=_:* ]+$/u;

export function readProse(text: string): Prose {
  const [pasted, lineOf] = [text.split(LINE_END), new Uint32Array(3 * text.length + 1)];
  const lines = pasted.map((line) => {
    const plain = line.replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC")).replace(/\xad$/, "-");
    return oneLine(clean(plain.replace(/<br ?\/?>|\||!\[[^[\]]*\]\([^()]*\)/gi, " "))).replace(MARKUP, "");
  });
  let typed = "";
  for (const [index, line] of lines.entries()) {
    if (!line && !lines[index - 1]) continue;
    const [from, below = ""] = [typed.length, lines[index + 1]];
    const isBroken = /\p{L}[-‐]$/u.test(line) && /^(?![A-Z]{4,} [A-Z][a-z])\p{L}/u.test(below);
    // Before a capital, the hyphen is part of a name.
    typed += isBroken ? line.slice(0, /^\p{Lu}\p{Ll}/u.test(below) ? undefined : -1) : `${line}\n`;
    lineOf.fill(index + 1, from, typed.length + 1);
  }
  return { typed, folded: fold(typed), pasted, lineAt: (place) => lineOf[place] || 1 };
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** Enough of each word to match `hooves` with `hoof`, and `stinger` with `sting`. */
export const stems = (text: string): string[] =>
  (fold(text).match(/\p{L}{3,}/gu) ?? []).map((word) => word.replace(/ves$/, "f").replace(/s$/, "").slice(0, 4));

/** Blanks what stands in brackets, keeping the length, so that a search finds only what is outside them. */
export function outsideBrackets(text: string): string {
  if (!/[([]/.test(text)) return text;
  let depth = 0;
  return text.replace(/[^()[\]]+|[^]/g, (part) => {
    if (part === ")" || part === "]") depth = Math.max(0, depth - 1);
    return (part === "(" || part === "[" ? depth++ : depth) > 0 ? "_".repeat(part.length) : part;
  });
}

const JOINED = String.raw`(?<![-,;:/+×&]|\b(?:or|and|to|x|plus|by|Fly|Swim))`;
const CELL = new RegExp(String.raw`${JOINED} (?=[-–−]?[\d½]|N|(?<!\d )(?!Fly|Swim)[A-Z])(?![^([]*[)\]])`);
/** A table's row has only spaces between its cells: each starts with a figure or a capital that nothing leads up to. */
export const cellsOf = (row: string): string[] => row.split(CELL, 20);

/** Where a bracket closes that the text did not open, or else its end. */
export const strayBracket = (text: string): number => outsideBrackets(text).search(/(?<![_([])[)\]]|$/);

/** Words that are used up as they are understood. Whatever is `left` has not been accounted for. */
export class Words {
  constructor(public left: string) {}

  /** Takes the first match out, and gives it as typed, then its groups as folded. With no match, that is empty. */
  take(pattern: RegExp): (string | undefined)[] {
    const found = this.left && pattern.exec(/[^ -~]/.test(this.left) ? fold(this.left) : this.left.toLowerCase());
    if (!found) return [];
    const [typed, end] = [this.left, found.index + found[0].length];
    this.left = oneLine(`${typed.slice(0, found.index)} ${typed.slice(end)}`);
    return [typed.slice(found.index, end), ...found.slice(1)];
  }

  drop(...patterns: RegExp[]): void {
    while (patterns.some((pattern) => this.take(pattern)[0]));
  }
}
