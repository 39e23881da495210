/** Actors from other books' stat blocks. */
import { ruleOptions } from "../../host/settings.js";
import { inOrder } from "../../host/sort.js";
import { Refusal, t } from "../../host/text.js";
import { NEW_CHARACTER } from "../../rules/attack.js";
import { dressedAr, motleyOfAr } from "../../rules/foes.js";
import type { Problem } from "../../rules/text/problems.js";
import { parseStatBlock, type Foe } from "../../rules/text/stat-block.js";
import { ITEM_ICONS } from "../inventory/items.js";
import { createActors } from "../actors/text-sheet.js";
import { issue, loadWardrobe, type Outfit } from "./mob.js";

export const foeProblem = ({ code, data }: Problem): string => t(`StatBlock.${code}`, data);
const withLine = (problem: Problem): string => t("Text.onLine", { line: problem.line, problem: foeProblem(problem) });

export const capitalised = (name: string): string => name.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

export const warningsOf = (index: number, warnings: Problem[]): Problem[] =>
  warnings.filter(({ data }) => data?.foe === index);

export const outfitFor = (flatAr: number, wardrobe: Outfit): Outfit =>
  motleyOfAr(wardrobe, dressedAr(flatAr), NEW_CHARACTER.slots, CONFIG.Dice.randomUniform, ruleOptions());

const paragraphs = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${foundry.utils.escapeHTML(paragraph).replaceAll("\n", "<br>")}</p>`)
    .join("");

/** With an `outfit`, the foe wears it in place of its flat AR. `remarks` go into the notes, after the block. */
export function foeData(foe: Foe, outfit?: Outfit, remarks: string[] = []): Actor.CreateData {
  const { name, hp, hpFormula, flatAr, vl, matk, ratk, morale = null, speed = null, attacks, text } = foe;
  const weapons = attacks.map(({ name: attack, kind, row, ...system }) => ({
    name: capitalised(attack),
    type: "weapon" as const,
    img: ITEM_ICONS.attack,
    system: { ...system, ...(kind && { damageKind: kind }), wholeBody: row === "all", bulk: 0 },
  }));
  return {
    name: name || t("Text.unnamedFoe"),
    type: "npc",
    system: {
      ...{ hpFormula, vl, matk, ratk, morale },
      hp: { value: hp, max: hp },
      flatAr: outfit ? null : flatAr,
      ownSpeed: speed,
      notes: [text, ...remarks].map(paragraphs).join(""),
    },
    items: inOrder([...weapons, ...issue(outfit ?? [])]),
  };
}

/** With no preview to show them, the reader's warnings go into each foe's notes. */
export async function importFoes(text: string, dress = false): Promise<Actor.Implementation[]> {
  const reading = parseStatBlock(text);
  if (!reading.ok) throw new Refusal("badStatBlock", { problems: reading.errors.map(withLine).join(" ") });
  const { foes, warnings } = reading;
  const wardrobe = dress && (await loadWardrobe());
  return createActors(
    foes.map((foe, index) =>
      foeData(foe, wardrobe ? outfitFor(foe.flatAr, wardrobe) : undefined, warningsOf(index, warnings).map(foeProblem)),
    ),
  );
}
