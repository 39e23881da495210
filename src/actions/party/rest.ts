import * as v from "valibot";
import { bodyOf } from "../../data/body.js";
import { woundsEndedBy } from "../../data/effects.js";
import type { Fighter } from "../../data/inventory.js";
import { choiceOf } from "../../host/input.js";
import { NIGHT_HP, REST_LENGTHS, poolAfter, regainsUses, restedHp } from "../../rules/rest.js";
import { assertAlive } from "../combat/rights.js";
import { asFighter, mustOwn } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { deleteEffects, updateActor, updateItems } from "../jobs/steps.js";
import { Group, actorsIn, gainOf, partyCard, postPartyCard, rollFor } from "./members.js";

/** The items whose uses a rest would bring back. */
export const spentItems = (actor: Fighter): { id: string; name: string; max: number }[] =>
  actor.items.contents.flatMap(({ id, name, system }) =>
    id && "uses" in system && regainsUses(system.uses) ? [{ id, name, max: system.uses.max }] : [],
  );

export const rest = defineJob("rest", v.object({ ...Group.entries, length: choiceOf(REST_LENGTHS) }), {
  others: ({ others = [] }) => others,
  permit: (group, { user }) => actorsIn(group).forEach((actor) => mustOwn(user, actor)),
  async plan({ length, ...group }) {
    const actors = actorsIn(group).map(asFighter);
    actors.forEach(assertAlive);
    const rests = await Promise.all(
      actors.map(async (actor) => {
        const hp = poolAfter(bodyOf(actor), length);
        const rolls = length === "night" && hp.value < hp.max;
        const roll = rolls ? await rollFor(actor, NIGHT_HP) : undefined;
        return { actor, roll, value: restedHp(hp, length, roll?.total ?? 0), spent: spentItems(actor) };
      }),
    );
    const steps = rests.flatMap(({ actor, value, spent }, index) => [
      ...(index > 0 ? [updateActor(actor, { "system.hp.value": value })] : []),
      deleteEffects(actor, woundsEndedBy(length, actor)),
      updateItems(
        actor,
        spent.map(({ id, max }) => ({ _id: id, "system.uses.value": max })),
      ),
    ]);
    const gains = rests.map(({ actor, value, spent }) =>
      gainOf(actor, {
        hp: value - actor.system.hp.value,
        items: spent.map(({ name }) => name),
        wounds: woundsEndedBy(length, actor).map(({ document }) => document.name),
      }),
    );
    const rolls = rests.flatMap(({ roll }) => roll ?? []);
    return {
      update: { "system.hp.value": rests[0]?.value },
      steps: [steps],
      followUp: [postPartyCard(actors, partyCard(length, gains, rolls))],
    };
  },
});
