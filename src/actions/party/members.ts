/** Who the party is, and what the jobs on several of them share. */
import * as v from "valibot";
import { isCharacter, type Character } from "../../data/actor/character.js";
import type { SystemActor } from "../../data/inventory.js";
import type { Gain, PartyEvent } from "../../data/message/party.js";
import { rollFormula, type Rolled } from "../../data/roll-data.js";
import { listOf, shortText } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { systemActorAt } from "../jobs/guards.js";
import { postMessage } from "../jobs/notices.js";
import type { Step } from "../jobs/steps.js";

/** The characters that players own, or all of them until any is owned: those that this user may know of, by name. */
export function partyMembers(): Character[] {
  const actors: unknown[] = game.actors.contents;
  const characters = actors.filter(isCharacter);
  const owned = characters.filter((actor) => actor.hasPlayerOwner);
  return (owned.length > 0 ? owned : characters)
    .filter((actor) => actor.testUserPermission(game.user, "LIMITED"))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function asCharacter(actor: unknown): Character {
  if (!isCharacter(actor)) throw new Refusal("notCharacter");
  return actor;
}

/** A job has one actor, so a job on a group names the first and then the others. */
export const Group = v.object({ actor: shortText, others: v.optional(listOf(shortText)) });
export type Group = v.InferOutput<typeof Group>;

export function groupOf([first, ...others]: SystemActor[]): Group {
  if (!first) throw new Refusal("nobodyChosen");
  return { actor: first.uuid, others: others.map(({ uuid }) => uuid) };
}

export const actorsIn = ({ actor, others = [] }: Group): SystemActor[] =>
  [...new Set([actor, ...others])].map(systemActorAt);

/** Rolls for one actor, and marks the roll as theirs, so that a card shows it only to those who see their row. */
export async function rollFor(actor: SystemActor, formula: string): Promise<Rolled> {
  const roll = await rollFormula(formula, actor.getRollData(), { flavor: publicName(actor) });
  Object.assign(roll.options, { actor: actor.uuid });
  return roll;
}

export const gainOf = (actor: SystemActor, gain: Partial<Gain>): Partial<Gain> => ({
  actor: actor.uuid,
  name: publicName(actor),
  ...gain,
});

export const partyCard = (
  event: PartyEvent,
  gains: Partial<Gain>[],
  rolls: Roll.Any[] = [],
): ChatMessage.CreateData => ({
  type: "party",
  system: { event, gains },
  rolls: rolls.map((roll) => JSON.stringify(roll)),
});

/** In a lone actor's name, and otherwise in nobody's. */
export function postPartyCard([first, ...others]: SystemActor[], card: ChatMessage.CreateData): Step {
  if (first && others.length === 0) return postMessage(first, card);
  return { do: "create", type: "ChatMessage", data: [{ ...card, _id: foundry.utils.randomID() }] };
}
