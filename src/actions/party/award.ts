import * as v from "valibot";
import type { Character } from "../../data/actor/character.js";
import { boolean, wholeNumber } from "../../host/input.js";
import { advancesDue } from "../../rules/advance.js";
import { shares } from "../../rules/trade.js";
import { assertAlive } from "../combat/rights.js";
import { coinsAfter } from "../inventory/transfer.js";
import { mustBeGm } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { updateActor, type Changes } from "../jobs/steps.js";
import { Group, actorsIn, asCharacter, gainOf, partyCard, postPartyCard } from "./members.js";

const Award = v.object({
  xp: wholeNumber,
  coins: wholeNumber,
  /** Whether they share the amounts, rather than each getting them. */
  split: boolean,
  /** An advance for each, apart from XP. */
  grant: boolean,
});
export type Award = v.InferOutput<typeof Award>;

interface Portion {
  actor: Character;
  gain: { xp: number; coins: number; advance: boolean };
  update: Changes;
}

export function portionsOf(actors: Character[], { split, grant, ...amounts }: Award): Portion[] {
  return actors.map((actor, index) => {
    const part = (amount: number): number => (split ? (shares(amount, actors.length)[index] ?? 0) : amount);
    const [xp, coins] = [part(amounts.xp), part(amounts.coins)];
    const stored = actor.system._source;
    const after = { xp: stored.xp + xp, grantedAdvances: stored.grantedAdvances + Number(grant) };
    return {
      actor,
      gain: { xp, coins, advance: advancesDue({ ...stored, ...after }) > 0 },
      update: { ...coinsAfter(actor, coins), "system.xp": after.xp, "system.grantedAdvances": after.grantedAdvances },
    };
  });
}

export const award = defineJob("award", v.object({ ...Group.entries, ...Award.entries }), {
  others: ({ others = [] }) => others,
  permit: (_input, { user }) => mustBeGm(user),
  plan(input) {
    const actors = actorsIn(input).map(asCharacter);
    actors.forEach(assertAlive);
    const portions = portionsOf(actors, input);
    const gains = portions.map(({ actor, gain }) => gainOf(actor, gain));
    return {
      update: portions[0]?.update,
      steps: [portions.slice(1).map(({ actor, update }) => updateActor(actor, update))],
      followUp: [postPartyCard(actors, partyCard("award", gains))],
    };
  },
});
