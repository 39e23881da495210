/** Rolling the saves that a card asks for. */
import { attemptAll } from "../../host/text.js";
import { isNpc, type Fighter } from "../../data/inventory.js";
import type { Card } from "../../data/message/attack.js";
import { saveCheck, type RolledSave } from "../../rules/saves.js";
import { applyIfWaiting } from "../combat/apply.js";
import { findLine } from "../combat/lines.js";
import { DiceTray } from "../combat/post.js";
import { recordSave } from "../combat/saves.js";
import { asFighter } from "../jobs/guards.js";
import { abilityNamed, checkBonus, checkFor } from "./roll.js";

export function saveOf(actor: Fighter, ability: string): Omit<RolledSave, "total"> {
  const item = abilityNamed(actor, ability);
  return saveCheck(item && checkFor(item), isNpc(actor) ? actor.system.matk : undefined, checkBonus(actor));
}

/** It spends no use of the ability, and posts no message: the card's line shows it. */
async function rollSave(card: Card, index: number): Promise<void> {
  const { line, target } = findLine(card.id, index);
  const actor = asFighter(target);
  const name = line.save.ability;
  const check = saveOf(actor, name);
  const data = (abilityNamed(actor, name) ?? actor).getRollData();
  const total = await new DiceTray({ whisper: [] }).roll(check.formula, name, data);
  await recordSave({ actor: actor.uuid, card: card.id, line: index, rolled: { ...check, total } });
  await applyIfWaiting(card, index);
}

export const rollSaves = (card: Card, indexes: number[]): Promise<boolean> =>
  attemptAll(indexes.map((index) => () => rollSave(card, index)));
