import { DIE_LADDER } from "../attack.js";
import { NO_ROLL, type AbilityRoll } from "../checks.js";
import { mergeWords } from "./inventory-line.js";
import type { Report } from "./sheet.js";
import { QUOTED } from "./spelling.js";
import { splitItem, type Said } from "./words.js";

export interface AbilityLine {
  line: number;
  name: string;
  /** Missing where the line says nothing of a roll. */
  roll?: AbilityRoll;
  said: Said;
}

const FIELDS = ["damage", "formula", "target", "succeeds", "uses", "rest", "onUse", "wholeBody", "save"];
const ENTRY = new RegExp(String.raw`(?:(?<![^ :,;])${QUOTED}|\([^()]*\)|[^,;])+`, "g");

/** A bare die of the ladder is a ladder roll, unless it has a target. */
function rollOf({ damage, formula = damage, target = null, succeeds = "under" }: Said): AbilityRoll | undefined {
  const die = DIE_LADDER.find((faces) => damage === `d${faces}` || damage === `1d${faces}`);
  if (die && target === null) return { ...NO_ROLL, form: "ladder", die };
  if (formula === undefined) return undefined;
  return formula ? { ...NO_ROLL, form: "formula", formula, target, succeeds } : NO_ROLL;
}

/** The abilities after a heading, parted by commas. */
export const readAbilities = (text: string, line: number, fail: Report): AbilityLine[] =>
  (text.match(ENTRY) ?? []).flatMap((entry) => {
    const split = splitItem(entry.trim());
    const { name, words } = split;
    const said = entry.trim()
      ? mergeWords(split, FIELDS, entry.trim(), (code, data) => fail(code, line, data))
      : undefined;
    if (!said) return [];
    const roll = rollOf(said);
    const stray = words.find(
      (word) => ("target" in word.said && !roll?.formula) || (word.said.damage && "formula" in said),
    );
    if (stray) fail("strayWord", line, { name, word: stray.text });
    return [{ line, name, roll, said }];
  });
