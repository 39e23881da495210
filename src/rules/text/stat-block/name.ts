import { oneLine, outsideBrackets } from "./prose.js";

/** `start` is its place in the lead. */
type Name = { name: string; start: number; isSure: boolean };
const [MOST_WORDS, MOST_LINES] = [7, 40];
/** A name that starts after a sentence, and ends on the figures' line. */
const BROKEN_NAME = /([.!?](?: \p{Lu}[\p{L},-]{0,20}){1,3})\n(?=.{1,40}$)/u;

/** Without a heading's marks, a count before it, or what joins it to its figures. */
const bare = (text: string): string =>
  oneLine(text)
    .replace(/^(?:#+ ?|["“«(]|and |\d+[.)] |\d+(?:d\d+)? ?[x×]? (?=\p{L}))+/u, "")
    .replace(/[-–—:;,.([*†"”» ]{1,8}$/, "")
    .replace(/ ?\(\d+(?:d\d+)?\)$/, "");

const isShort = (text: string): boolean => /\p{L}.|\P{ASCII}/u.test(text) && text.split(" ").length <= MOST_WORDS;
const isTitle = (line: string): boolean => isShort(line) && !/[.!?,;]["”)*]?$|: ./.test(line);
const endsThought = (line = ""): boolean => line.length < 2 || /^#|[.!?]["”)*]?$/.test(line);
const isLower = (line = ""): boolean => /^\p{Ll}/u.test(line);
const isTitleCase = (line: string): boolean => !/^\p{Ll}| \p{Ll}{4}/u.test(line);

/**
 * The name in `lead`, the text between one block's figures and the next's. It stands on the figures' line, or on a line
 * of its own, perhaps with a description between. `width` is the longest line of the figures, which shows any wrapping.
 */
export function findName(lead: string, width: number): Name | undefined {
  const all = [...lead.replace(BROKEN_NAME, "$1 ").matchAll(/^(?:\(.*\)$|(.*))/gm)].slice(-MOST_LINES);
  const lines = all.map(({ 1: text = "", index: start }) => ({ text: text.trim(), start }));
  const last = lines.findLastIndex(({ text }) => /\p{L}/u.test(text));
  const line = lines[last];
  if (!line) return undefined;
  const isInline = last === lines.length - 1 || /[:([]$/.test(line.text);

  const headings = lines.filter(({ text }) => /^#+ ../.test(text));
  const titles = lines.filter(({ text }, index) => {
    const above = lines[index - 1]?.text ?? "";
    const isApart = endsThought(above) || (isTitle(above) && isTitleCase(text) && /\p{Ll}/u.test(text));
    return isTitle(text) && isApart && !(isLower(lines[index + 1]?.text) && !isLower(text));
  });
  const likely = [headings, titles.filter(({ text }) => isTitleCase(text)), titles].find(({ length }) => length > 0);
  const isDescription = line.text.endsWith(".") && !isTitleCase(line.text);
  const isHeading = isTitle(line.text) && (isTitleCase(line.text) || (likely?.at(-1) ?? line) === line);

  if (isHeading || (isInline && !(isDescription && likely))) {
    const sentence = [...outsideBrackets(line.text).matchAll(/(?<!\b(?:St|Dr|Mrs?))[.!?:;] (?=.{0,3}\p{L})/gu)].at(-1);
    let first = last;
    const isFull = (above: string, next = ""): boolean => above.length <= width && `${above} ${next}`.length > width;
    const wasWrapped = (above = "", below = ""): boolean =>
      !endsThought(above) && isShort(above) && !below.startsWith("#") && isFull(above, below.split(" ")[0]);
    while (!sentence && wasWrapped(lines[first - 1]?.text, lines[first]?.text)) first--;
    // A run of lines that is too long for a name, or that starts in the middle of a sentence, is the last block's.
    const run = lines.slice(first, last + 1);
    const joined = run.map(({ text }) => text).join(" ");
    const isFresh = endsThought(lines[first - 1]?.text) && (!isLower(joined) || isLower(line.text));
    const [isJoined, from] = [first < last && isShort(joined) && isFresh, sentence ? sentence.index + 2 : 0];
    const name = bare(isJoined ? joined : line.text.slice(from));
    const isSure = isShort(name) && !isDescription && (Boolean(sentence) || endsThought(lines[last - 1]?.text));
    const start = (isJoined ? (run[0] ?? line) : line).start + from;
    if (isShort(name) || last === 0) return { name: name.split(" ", MOST_WORDS).join(" "), start, isSure };
  }

  const title = likely?.at(-1) ?? (isShort(line.text) ? line : undefined);
  return title && { name: bare(title.text), start: title.start, isSure: likely === headings || likely?.length === 1 };
}

/** A name for each column: the cells of the table's first `line`, or else a word of its `name`, or else a number. */
export const headsOf = (line: string, name: string, count: number): string[] =>
  [[name], line.split(/\t|\|/).map(bare).filter(Boolean), name.split(" ")].find(({ length }) => length === count) ??
  Array.from({ length: count }, (_, at) => name && `${name} ${at + 1}`);
