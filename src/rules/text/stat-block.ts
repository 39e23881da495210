import { averageHp, convertFoe, type ConvertedFoe } from "../foes.js";
import { reporting, type Reports, type Result } from "./problems.js";
import { propose, type Proposals } from "./proposals.js";
import { fold } from "./spelling.js";
import { readAttacks } from "./stat-block/attacks.js";
import type { AcScale, Note, StatBlockCode } from "./stat-block/codes.js";
import { MOST_VALUE, endOf, groupFields, has, isComplete, valueOf, type Field, type Key } from "./stat-block/fields.js";
import { HP_PER_DIE, SEE, familyOf, readAc, readHitDice, readMorale, readRate } from "./stat-block/figures.js";
import { findName, headsOf } from "./stat-block/name.js";
import { Words, cellsOf, readProse, type Prose } from "./stat-block/prose.js";

export interface Foe extends ConvertedFoe, Proposals {
  /** Empty if the block has none. */
  name: string;
  /** As the book states it, or else the formula's average. */
  hp: number;
  /** The line that the block starts on. */
  line: number;
  /** The whole block, with its description. */
  text: string;
  /** The fields as they were typed, and what they were taken to mean. */
  source: Record<"ac" | "hd" | "attacks" | "damage" | "move" | "morale", string> & Figures;
}
type Figures = { scale: AcScale; ascendingAc: number; hitDice: number; rate?: number };
export type StatBlockReading = Result<{ foes: Foe[] }, StatBlockCode>;
type Told = Reports<StatBlockCode>;
/** Its figures `end` where its description starts, and that runs to the `next` block. */
type Block = { fields: Field[]; name: string } & Record<"foe" | "start" | "end" | "next" | "column" | "of", number>;

function findBlocks(prose: Prose, { warn }: Told): Block[] {
  const groups = groupFields(prose).filter((fields) => has(fields, "ac", "hd") || fields.length > 2);
  const [blocks, someComplete]: [Block[], boolean] = [[], groups.some(isComplete)];
  let [from, isRunOn] = [0, false];
  for (const fields of groups) {
    const [first, last] = [fields[0], fields.at(-1)];
    if (!first || !last) continue;
    const end = endOf(prose, last);
    // Beside real blocks, a few figures are a description's: "led by a chief (HD 3, hp 15)".
    if (someComplete && !isComplete(fields) && (fields.length < 3 || !has(fields, "attacks", "morale"))) {
      const data = { foe: Math.max(0, blocks.length - 1), value: prose.typed.slice(first.start, end) };
      if (fields.length > 1) warn("skipped", prose.lineAt(first.start), data);
      continue;
    }
    const [lead, own] = [prose.typed.slice(from, first.start), prose.typed.slice(first.start, end)];
    const width = Math.max(...own.split("\n", 20).map(({ length }) => length));
    const found = findName(isRunOn ? lead.replace(/^(.{1,40})\n(?=.{1,40}$)/, "$1 ") : lead, width);
    const [name, start] = found ? [found.name, from + found.start] : ["", first.start];
    if (!found?.isSure || (isRunOn && found.start === 0))
      warn(found ? "nameGuessed" : "unnamed", prose.lineAt(start), { foe: blocks.length, field: "name", name });
    for (const before of blocks.slice(-(blocks.at(-1)?.of ?? 1))) before.next = start;
    // A table has a column for each foe if it has several of both AC and Hit Dice.
    const cut = (key: Key) => fields.flatMap((it) => (it.key === key ? cellsOf(valueOf(prose, it, it === last)) : []));
    const of = (cut("hd")[1] ?? cut("hp")[1]) ? cut("ac").length || 1 : 1;
    for (const [column, head] of headsOf(prose.pasted[prose.lineAt(start) - 1] ?? "", name, of).entries())
      blocks.push({ fields, name: head, foe: blocks.length, start, end, next: prose.typed.length, column, of });
    // Where the text runs on, the next name follows the last value with nothing between.
    const rest = prose.typed.slice(last.valueStart, end).replace(/^\s*\S*(?:\s[([][^)\]]*[)\]])?/, "");
    const isTitle = /^ \p{Lu}\p{Ll}[^.:]*$/u.test(rest) && !["special", "alignment", "other"].includes(last.key);
    isRunOn = /\p{L}/u.test(rest) && (end >= last.limit || isTitle);
    from = isRunOn ? end - rest.length : end;
  }
  return blocks;
}

/** As pasted, where the block has its lines to itself. */
function textOf({ typed, pasted, lineAt }: Prose, start: number, end: number): string {
  const startsLine = (place: number): boolean => !place || !typed[place] || lineAt(place - 1) !== lineAt(place);
  const lines = pasted.slice(lineAt(start) - 1, typed[end] ? lineAt(end) - 1 : undefined);
  return (startsLine(start) && startsLine(end) ? lines.join("\n") : typed.slice(start, end)).trim();
}

/** Each field is given to its reader, and what that leaves of it is warned of. */
function readBlock(prose: Prose, block: Block, isTurn: boolean, told: Told): Foe[] {
  const { fields, name, foe, start, end, next, column, of } = block;
  const open = (field: Key | "name" | "powers", found = fields.find(({ key }) => key === field)) => {
    const row = found ? valueOf(prose, found, found === fields.at(-1)) : "";
    const cells = of > 1 ? cellsOf(row) : [row];
    const [value = "", at] = [cells[column] ?? cells[0], found?.start ?? (field === "powers" ? end : start)];
    const note: Note = (code, data) => told.warn(code, prose.lineAt(at), { foe, field, value, words: value, ...data });
    if (cells.length !== of && row) note("columns", { value: row });
    if (/attacks|damage/.test(field) && row[MOST_VALUE - 10]) note("cutShort", { most: MOST_VALUE });
    return { value, words: new Words(value), label: prose.typed.slice(at, found?.valueStart ?? at), at, note };
  };
  const [ac, hd, hp, attacks] = [open("ac"), open("hd"), open("hp"), open("attacks")];
  const [damage, move, morale] = [open("damage"), open("move"), open("morale")];
  const family = familyOf(fields.map(({ label }) => label).join(), ac.value);
  const [ascendingAc = 0, scale] = readAc(ac.words, fold(ac.label), family, ac.note) ?? [];
  if (!scale) told.fail(ac.label ? "badAc" : "noAc", prose.lineAt(ac.at), { value: ac.value });
  // Several figures are one for each of a band.
  const [, points = "", stated] = hp.words.take(/^((\d{1,4})(?![\dd-])|[\dd+-]+)(?:\W+\d+(?![\dd]))*(?: each)?/);
  const dice = readHitDice(hd.label ? hd.words : new Words(`${points} hp`));
  if (!dice) told.fail(hd.label ? "badHitDice" : "noHitDice", prose.lineAt(hd.at), { value: hd.value });
  if (!scale || !dice) return [];
  if (of > 1) open("name").note("columns", { value: name });
  if (!hd.label) hp.note("hitDiceGuessed", { dice: dice.hitDice, each: HP_PER_DIE });
  const life = Number(stated ?? /\((?:hp ?)?(\d{1,4}) ?(?:hp ?)?\)/i.exec(hd.value)?.[1]) || averageHp(dice.hpFormula);
  const rate = readRate(move.words, family, isTurn, move.note);
  const book = { ascendingAc, ...dice, rate, morale: readMorale(morale.words, family, morale.note) };
  for (const { words, note } of [ac, hd, hp, move, morale]) {
    // What stands in brackets is a remark, and stays in the notes.
    words.drop(/\([^()]*\)|^(?:hd|hit dice)$|^[^\p{L}\d½]+$/u, SEE);
    if (words.left) note(/[\d½]/.test(words.left) ? "firstUsed" : "leftover", { words: words.left });
  }
  const drafts = readAttacks(attacks.value, damage.value, open("missiles").value);
  if (drafts.length === 0 && !/^n(?:one|il)$/i.test(attacks.value)) attacks.note("noAttacks");
  const specials = fields.filter(({ key }) => key === "special").map((field) => open("special", field));
  const gaps = fields.map((field, at) => prose.typed.slice(endOf(prose, field), fields[at + 1]?.start ?? next));
  const [whole, after] = [prose.typed.slice(start, next), gaps.slice(fields.findIndex(({ key }) => key === "ac"))];
  const [harmful, proposals] = propose(drafts, { open, ac, attacks, specials, whole, after, hp: life });

  const typed = { ac: ac.value, hd: hd.value || `${hp.value} hp`, attacks: attacks.value, damage: damage.value };
  const figures = { scale, ascendingAc, hitDice: dice.hitDice, ...(rate !== undefined && { rate }) };
  const source = { ...typed, move: move.value, morale: morale.value, ...figures };
  const [line, text] = [prose.lineAt(start), textOf(prose, foe === 0 ? 0 : start, next)];
  return [{ name, ...convertFoe({ ...book, attacks: harmful }), hp: life, ...proposals, line, text, source }];
}

/** Each block's foe, or none if it has an error. A warning's `foe` is its place in this list. */
export function readBlocks(text: string, told: Told): Foe[][] | undefined {
  const prose = readProse(text);
  const blocks = findBlocks(prose, told);
  const cairn = blocks.some(({ fields }) => isComplete(fields)) ? -1 : prose.folded.search(/\bhp\b.{0,60}\bwil\b/);
  if (cairn >= 0 || !blocks[0]) return void told.fail(cairn < 0 ? "notAStatBlock" : "cairn", prose.lineAt(cairn));
  // Lone feet are for a turn if the text's foes would otherwise outrun a horse.
  const moves = blocks.flatMap(({ fields }) => fields.filter(({ key }) => key === "move"));
  const feet = moves.flatMap((move) => /\d+/.exec(valueOf(prose, move, false)) ?? []).map(Number);
  const isTurn = feet.reduce((sum, move) => sum + move, 0) >= 60 * feet.length;
  return blocks.map((block) => readBlock(prose, block, isTurn, told));
}

/** Reads stat blocks, and converts them as docs/foes.md says. */
export const parseStatBlock = (text: string): StatBlockReading =>
  reporting(text, (told: Told) => ({ foes: readBlocks(text, told)?.flat() ?? [] }));
