import * as v from "valibot";
import type { Character } from "../../data/actor/character.js";
import { abilitiesOf, type Ability } from "../../data/item/ability.js";
import type { Gain } from "../../data/message/party.js";
import { choiceOf, listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import {
  ABILITIES_PER_ADVANCE,
  ADVANCE_CHOICES,
  ADVANCE_HP,
  advanced,
  canImprove,
  openChoices,
} from "../../rules/advance.js";
import type { AdvanceChoice } from "../../rules/advance.js";
import { stepDie } from "../../rules/attack.js";
import { assertAlive } from "../combat/rights.js";
import { defineJob } from "../jobs/define.js";
import { updateItems } from "../jobs/steps.js";
import { asCharacter, gainOf, partyCard, postPartyCard, rollFor } from "./members.js";

// All of this reads stored numbers, or an advance would make a worn piece's bonus permanent.
const dieOf = (ability: Ability): number => ability.system._source.roll.die;

export const improvableAbilities = (actor: Character): Ability[] =>
  abilitiesOf(actor).filter((ability) => ability.system.roll.form === "ladder" && canImprove(dieOf(ability)));

export const choicesFor = (actor: Character): AdvanceChoice[] =>
  openChoices(actor.system._source, improvableAbilities(actor).map(dieOf));

export function statChangesOf(actor: Character, choice: AdvanceChoice | undefined): Gain["changes"] {
  const before = actor.system._source;
  const after = advanced(before, choice, 0);
  return (["matk", "ratk", "vl"] as const)
    .filter((stat) => before[stat] !== after[stat])
    .map((stat) => ({ stat, name: "", from: before[stat], to: after[stat] }));
}

export const abilityChange = (ability: Ability): Gain["changes"][number] => ({
  stat: "ability",
  name: ability.name,
  from: dieOf(ability),
  to: stepDie(dieOf(ability), 1),
});

/** The abilities that this advance improves. Refuses one that can't be taken. */
export function checkAdvance(actor: Character, choice: AdvanceChoice | undefined, ids: string[]): Ability[] {
  assertAlive(actor);
  if (actor.system.advancesDue === 0) throw new Refusal("noAdvance", { xp: actor.system.nextAdvanceAt });
  const choices = choicesFor(actor);
  if (choice ? !choices.includes(choice) : choices.length > 0) throw new Refusal("chooseAdvance");
  if (choice !== "abilities") return [];
  const improvable = improvableAbilities(actor);
  const chosen = improvable.filter(({ id }) => ids.includes(id));
  const count = Math.min(ABILITIES_PER_ADVANCE, improvable.length);
  if (chosen.length !== count) throw new Refusal("chooseAbilities", { count });
  return chosen;
}

/** `level` is the one that the asker saw, so that two windows can't take the same advance twice. */
const Request = v.object({
  actor: shortText,
  level: wholeNumber,
  choice: v.optional(choiceOf(ADVANCE_CHOICES)),
  abilities: listOf(shortText),
});

export const takeAdvance = defineJob("advance", Request, {
  async plan({ level, choice, abilities }, context) {
    const actor = asCharacter(context.actor);
    const stored = actor.system._source;
    if (stored.level !== level) throw new Refusal("levelChanged", { level: stored.level });
    const improved = checkAdvance(actor, choice, abilities);
    const roll = await rollFor(actor, ADVANCE_HP);
    const hp = { value: actor.system.hp.value, max: stored.hp.max };
    const after = advanced({ ...stored, hp }, choice, roll.total);
    const changes = [...statChangesOf(actor, choice), ...improved.map(abilityChange)];
    const stepped = improved.map((ability) => ({ _id: ability.id, "system.roll.die": abilityChange(ability).to }));
    const gain = gainOf(actor, { level: after.level, hp: roll.total, changes });
    return {
      update: { system: after },
      steps: [[updateItems(actor, stepped)]],
      followUp: [postPartyCard([actor], partyCard("advance", [gain], [roll]))],
    };
  },
});
