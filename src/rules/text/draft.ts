import { ROWS, cellsOfRow, type Cell, type Row } from "../array.js";
import { DIE_LADDER } from "../attack.js";
import { KITS, type Kit } from "../suits.js";
import { readAbilities, type AbilityLine } from "./ability-line.js";
import { isSlotLine, readSlotLine, type SlotLine } from "./inventory-line.js";
import { MOST_SLOTS, type ParseOptions, type Reports } from "./sheet.js";
import { COIN, LINE_END, OUT_OF, QUOTED, SIGNED, WHOLE, fold, isQuoted, numberOf, tidy, unquote } from "./spelling.js";

/** The text, sorted line by line but not yet checked as a whole. */
export interface Draft {
  name?: string;
  /** The line that each heading is on. */
  lines: Partial<Record<Key, number>>;
  numbers: Partial<Record<Key, number[]>>;
  /** The cells under each label of the array. */
  labels: Map<number, Cell[]>;
  hpFormula?: string;
  kit?: Kit;
  /** Whether the headings that have two choices say foe, and yes. */
  choices: { type?: boolean; motley?: boolean };
  clothing: string[];
  abilities: AbilityLine[];
  slotLines: SlotLine[];
}

/** Room for as many items of no bulk as there can be slots. */
export const MOST_SLOT_LINES = 2 * MOST_SLOTS;

const MONEY = `(?:${COIN} ?)?(${WHOLE}) ?${COIN}?`;
const DECIMAL = String.raw`\d(?:[.,]\d0?)?`;
const RATING = String.raw`(${DECIMAL})(?: ?(?:=>?|->|[→≈~(]) ?(\d)\)?(?: ?[-+] ?\d{1,9})?)?`;

/** Each heading's spellings and, for those with numbers, their pattern and an example. */
const HEADINGS = {
  name: ["(?:character )?name|character(?= ?:)"],
  level: ["level|lvl?", `(${WHOLE})`, "LEVEL: 1"],
  xp: ["experience(?: points)?|xp", `(${WHOLE})(?: ?xp)?`, "XP: 1200"],
  grantedAdvances: ["(?:granted )?advances", `(${WHOLE})`, "ADVANCES: 1"],
  type: ["type(?= ?[:=])"],
  hpFormula: ["hp (?:dice|formula)"],
  motley: ["motley(?= ?[:=])"],
  kit: ["foe kit"],
  morale: ["morale|ml", `(${WHOLE})`, "MORALE: 8"],
  speed: ["speed", `(${WHOLE}) ?(?:ft|feet|['’′])?`, "SPEED: 30ft"],
  flatAr: ["flat ar", `(${WHOLE})`, "FLAT AR: 2"],
  hide: ["hide", `(${WHOLE})`, "HIDE: 1"],
  abilities: ["abilit(?:y|ies)(?= ?[:=]|$)"],
  Sh: ["shields?|sh"],
  Hd: ["head|hd"],
  Tx: ["thorax|torso|chest|tx"],
  Ab: ["abdomen|ab"],
  ar: [`armou?r rating|ar(?= ?[:=]? ?${RATING}$| ?=)|armou?r(?= ?[:=]? ?\\d)`, RATING, "AR = 2.6 = 3"],
  Ar: ["arms?|ar"],
  Lg: ["legs?|lg"],
  vl: ["vulnerability(?: level)?|vuln|v[ln]", `(${WHOLE})`, "VN: 9"],
  hp: ["hit ?points|health|hp", `(${WHOLE})(?:${OUT_OF}(${WHOLE}))?`, "HP: 4/6"],
  matk: ["melee(?: attack)?|m ?atk", String.raw`(?:1?d ?)?(\d{1,9})`, "MATK: d12"],
  ratk: ["ranged(?: attack)?|r ?atk", `(?:sd ?)?(${SIGNED})`, "RATK: SD0"],
  coins: ["carried (?:cash|coins?)|coins?(?: carried)?|cash carried|purse", MONEY, "CARRIED COINS: 12sp"],
  cash: ["deposited(?: cash)?|cash(?: deposited)?|bank", MONEY, "DEPOSITED CASH: 69sp"],
  clothing: ["(?:worn )?cloth(?:ing|es)(?: worn)?"],
  slots: ["(?:inventory )?slots", `(${WHOLE})`, "SLOTS: 17"],
};
export type Key = keyof typeof HEADINGS;

const READERS = Object.entries(HEADINGS).map(([key, [spellings, numbers, example = ""]]) => ({
  // Object.entries widens keys to strings.
  key: key as Key,
  heading: new RegExp(String.raw`^(?:\| ?)?(?:${spellings})(?:(?![a-z])|(?=s?d\d))\.? ?(?<colon>[:=]|- (?=\w))? ?`),
  numbers: numbers && new RegExp(`^${numbers}[.,;]?$`),
  example,
}));

const CHOICES = {
  type: { yes: /^(?:foe|npc|monster)$/, no: /^(?:(?:player )?character|pc)$/, choices: "character, foe" },
  motley: { yes: /^yes$/, no: /^no$/, choices: "yes, no" },
};

const SECTION =
  /^(?:(?:armou?r|array|combat|attrib(?:ute)?s?|stats|inventory|equipment|and|&amp;)(?![a-z])|[-=_*#~&+/|.:[\] ])+$/;
const GARMENTS = new RegExp(String.raw` ?${QUOTED} ?(?![^,;])|(?:\([^()]*\)|[^,;])+`, "g");
const NOTHING = /^(?:none|nil|n\/a|-*)$/;

/** The names in a list, which commas part except inside quotes or brackets. */
export const readClothing = (text: string): string[] =>
  NOTHING.test(fold(text))
    ? []
    : [...fold(text).matchAll(GARMENTS)]
        .map(({ 0: found, index }) => text.slice(index, index + found.length).trim())
        .filter(Boolean)
        .map(unquote);

/** 0 stands for an empty cell, and NaN for what is no label. */
const readLabels = (text: string): number[] =>
  (text.replace(/[|,;[\]]/g, " ").match(/\d+|[^\d ]+/g) ?? []).map((label) =>
    /^[-_.·x]+$/.test(label) ? 0 : Number(label),
  );

/** Column numbers beside the shield column's heading are no labels. */
function readShieldLabels(text: string): number[] {
  const labels = readLabels(text).filter((label) => label !== 0);
  return /^1?234$/.test(labels.join("")) && labels.length > 2 ? [] : labels;
}

function readRow(draft: Draft, row: Row, value: string, line: number, { fail }: Reports): void {
  const cells = cellsOfRow(row);
  const labels = readLabels(value);
  if (labels.some(Number.isNaN) || (labels.some(Boolean) && labels.length !== cells.length))
    return fail("badRow", line, { row, cells: cells.length });
  cells.forEach((cell, index) => {
    const label = labels[index];
    if (label) draft.labels.set(label, [...(draft.labels.get(label) ?? []), cell]);
  });
}

/** Reads a line that starts with a heading, and gives that heading; nothing for any other line. */
function readHeading(draft: Draft, text: string, line: number, inSheet: boolean, reports: Reports): Key | undefined {
  const folded = fold(text);
  const reader = READERS.find(({ heading }) => heading.test(folded));
  const found = reader?.heading.exec(folded);
  if (!reader || !found) return undefined;
  const { key, numbers, example } = reader;
  const [value, typed] = [folded.slice(found[0].length), text.slice(found[0].length)];
  // "Head Hunter" above the sheet is a title.
  if (!inSheet && !found.groups?.colon && /\p{L}{3}|^\p{L}\D*$/u.test(value)) return undefined;
  const row = ROWS.find((name) => name === key);
  const earlier = draft.lines[key];
  draft.lines[key] ??= line;

  if (key === "clothing") draft.clothing.push(...readClothing(typed));
  else if (key === "abilities")
    draft.abilities.push(...readAbilities(NOTHING.test(value) ? "" : typed, line, reports.fail));
  else if (earlier) reports.fail("repeatedLine", line, { earlier });
  else if (row) readRow(draft, row, value, line, reports);
  else if (key === "name") draft.name = typed ? unquote(typed) : undefined;
  else if (key === "hpFormula") draft.hpFormula = isQuoted(typed) ? unquote(typed) : value;
  else if (key === "kit") {
    draft.kit = KITS.find((kit) => kit.toLowerCase() === value.replaceAll(" ", ""));
    if (!draft.kit) reports.fail("badChoice", line, { value: typed, choices: KITS.join(", ") });
  } else if (key === "type" || key === "motley") {
    const { yes, no, choices } = CHOICES[key];
    if (!yes.test(value) && !no.test(value)) reports.fail("badChoice", line, { value: typed, choices });
    draft.choices[key] = yes.test(value);
  } else if (!numbers) draft.numbers.Sh = readShieldLabels(value);
  else if (!NOTHING.test(value)) {
    const groups = numbers.exec(value)?.slice(1).filter(Boolean);
    const read = groups?.map((group) => (key === "ar" ? Number(group.replace(",", ".")) : numberOf(group)));
    if (key === "matk" && !DIE_LADDER.some((faces) => faces === read?.[0]))
      reports.fail("badDie", line, { value: typed, dice: `d${DIE_LADDER.join(", d")}` });
    else if (!read) reports.fail("badNumber", line, { value: typed, example });
    draft.numbers[key] = read;
  }
  return key;
}

/** Drops a pair of quote marks around the whole text. */
function unwrap(lines: string[]): string[] {
  const [first, last] = [lines.findIndex(Boolean), lines.findLastIndex(Boolean)];
  const isOdd = (text = ""): boolean => text.split(/["“”«»]/).length % 2 === 0;
  const [top = "", bottom = ""] = [lines[first], lines[last]];
  if (!/^["“«]/.test(top) || !/["”»]$/.test(bottom) || !isOdd(top) || !isOdd(bottom)) return lines;
  return lines.with(first, top.replace(/^["“«]+ ?/, "")).with(last, bottom.slice(0, -1).replace(/^"+$/, "").trim());
}

const bareTitle = (text: string): string => unquote(text.replace(/^[-–—=*_#~ ]+|(?<![-–—=*_#~ ])[-–—=*_#~ ]+$/g, ""));

export function readDraft(text: string, reports: Reports, known?: ParseOptions["known"]): Draft {
  const draft: Draft = {
    lines: {},
    numbers: {},
    labels: new Map(),
    choices: {},
    clothing: [],
    abilities: [],
    slotLines: [],
  };
  const above: { title: string; line: number }[] = [];
  let inSheet = false;
  /** A list that ends in a comma runs on for a line, and a bare heading until the next other line. */
  let openList: { key: Key; isBare: boolean } | undefined;
  for (const [index, typed] of unwrap(text.split(LINE_END).map(tidy)).entries()) {
    const line = index + 1;
    const folded = fold(typed);
    if (!typed) continue;
    const key = readHeading(draft, typed, line, inSheet, reports);
    const list: typeof openList = openList;
    const isOpen = (key === "clothing" || key === "abilities") && /[,:]$|^abilities$/.test(folded);
    openList = isOpen ? { key, isBare: !folded.endsWith(",") } : undefined;
    if (key) inSheet = true;
    else if (SECTION.test(folded)) inSheet ||= /[a-z]/.test(folded);
    else if (isSlotLine(typed, inSheet)) {
      const slotLine = readSlotLine(typed, line, reports, known);
      if (slotLine) draft.slotLines.push(slotLine);
      inSheet = true;
    } else if (list) {
      if (list.key === "clothing") draft.clothing.push(...readClothing(typed));
      else draft.abilities.push(...readAbilities(typed, line, reports.fail));
      if (list.isBare || folded.endsWith(",")) openList = list;
    } else if (inSheet) reports.fail("unknownLine", line, { text: typed });
    else above.push({ title: bareTitle(typed), line });
    if (draft.slotLines.length + draft.abilities.length > MOST_SLOT_LINES) {
      reports.fail("tooManySlots", line, { most: MOST_SLOTS });
      break;
    }
  }
  draft.name ??= above.shift()?.title;
  for (const { title, line } of above) reports.warn("ignoredLine", line, { text: title });
  return draft;
}
