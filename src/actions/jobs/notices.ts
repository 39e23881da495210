/** Steps that say in chat what a job has done. */
import { gmIds, isHidden, publicName } from "../../host/tokens.js";
import { hasDurability, isArmour, type SystemActor, type SystemItem } from "../../data/inventory.js";
import type { Notice } from "../../data/message/notice.js";
import { stateOf } from "../../rules/piece.js";
import type { Step } from "./steps.js";

export function inCombat(actor: SystemActor): boolean {
  return game.combats.some(
    (combat) => combat.started && combat.combatants.some((combatant) => combatant.actor?.uuid === actor.uuid),
  );
}

export const mention = (item: SystemItem): Notice["items"][number] => ({
  name: item.name,
  img: item.img ?? "",
  state: hasDurability(item) ? stateOf(item.system) : "sound",
  smoking: isArmour(item) && item.system.acid.bite > 0,
  restored: 0,
});

/** A message in an actor's name. Only GMs see one about a hidden token. */
export function postMessage(actor: SystemActor, message: ChatMessage.CreateData): Step {
  const whisper = isHidden(actor) ? gmIds() : message.whisper;
  const _id = typeof message._id === "string" ? message._id : foundry.utils.randomID();
  const data = { ...message, _id, whisper, speaker: { alias: publicName(actor) } };
  return { do: "create", type: "ChatMessage", data: [data] };
}

/** `other` is the second party, if the action has one. */
export function notice(actor: SystemActor, facts: Partial<Notice> & Pick<Notice, "event">, other?: SystemActor): Step {
  const who = { actor: actor.uuid, actorName: publicName(actor), otherName: other && publicName(other) };
  return postMessage(actor, {
    type: "notice",
    system: { ...who, inCombat: inCombat(actor), ...facts },
    whisper: other && isHidden(other) ? gmIds() : [],
  });
}
