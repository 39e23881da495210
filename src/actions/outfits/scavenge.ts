/** Taking from several bodies and piles, leaving what there is no room for and changing outfit, as one job. */
import * as v from "valibot";
import { bulkOf, type Fighter, type SystemActor, type SystemItem } from "../../data/inventory.js";
import type { Notice } from "../../data/message/notice.js";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { addCoins, carriedCopy, coinsAfter } from "../inventory/transfer.js";
import { asFighter, itemOf, systemActorAt } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { createItems, deleteItems, type Step } from "../jobs/steps.js";
import { goodsOf, mustReach } from "../inventory/sources.js";
import { Proposal, dressAs } from "./proposal.js";

const Request = v.object({
  actor: shortText,
  scene: v.optional(shortText),
  outfit: Proposal,
  /** What is taken from each source, and which of the actor's own pieces are left there. */
  sources: listOf(
    v.object({ actor: shortText, take: listOf(shortText), coins: wholeNumber, leave: listOf(shortText) }),
  ),
});
export type ScavengeRequest = v.InferOutput<typeof Request>;

export interface Exchange {
  source: SystemActor;
  taken: SystemItem[];
  left: SystemItem[];
  coins: number;
}

function exchangeWith(
  source: SystemActor,
  actor: Fighter,
  { take, leave, coins }: ScavengeRequest["sources"][number],
): Exchange {
  const found = goodsOf(source).filter(({ id }) => take.includes(id));
  if (found.length < take.length || coins > source.system.cash.carried) throw new Refusal("takenMeanwhile");
  return {
    source,
    taken: found.map(({ id }) => itemOf(source, id)),
    coins,
    left: leave.map((id) => itemOf(actor, id)),
  };
}

function stepsAtSource({ source, taken, left, coins }: Exchange): Step[] {
  const copies = left.map((item) => carriedCopy(item));
  const ids = taken.map(({ id }) => id);
  return [createItems(source, copies), deleteItems(source, ids), addCoins(source, -coins)];
}

const mentions = (items: SystemItem[]): Notice["items"] => items.map((item) => mention(item));
const bulkOfAll = (items: SystemItem[]): number => items.reduce((sum, item) => sum + bulkOf(item), 0);
const hasRepeats = (names: string[]): boolean => new Set(names).size < names.length;

export const scavenge = defineJob("scavenge", Request, {
  others: ({ sources }) => sources.map(({ actor }) => actor),
  plan({ scene, outfit, sources }, { user, actor }) {
    const wearer = asFighter(actor);
    const leaving = sources.flatMap(({ leave }) => leave);
    if (hasRepeats([wearer.uuid, ...sources.map((source) => source.actor)]) || hasRepeats(leaving))
      throw new Refusal("alreadyHeld");
    const exchanges = sources.map((wanted) => {
      const source = systemActorAt(wanted.actor);
      mustReach(user, wearer, source, scene);
      return exchangeWith(source, wearer, wanted);
    });
    const taken = exchanges.flatMap((exchange) => exchange.taken);
    const left = exchanges.flatMap((exchange) => exchange.left);
    const coins = exchanges.reduce((sum, exchange) => sum + exchange.coins, 0);
    const { stats, receive, rearrange, notices } = dressAs(wearer, outfit, taken, leaving);
    const used = wearer.system.load.used + bulkOfAll(taken) - bulkOfAll(left);
    if (used > stats.slots) throw new Refusal("tooHeavy", { used, slots: stats.slots });

    return {
      update: coins > 0 ? coinsAfter(wearer, coins) : {},
      // Nothing is deleted until its copy has arrived.
      steps: [[receive], [rearrange, ...exchanges.flatMap(stepsAtSource)], [deleteItems(wearer, leaving)]],
      followUp: [
        ...(taken.length + coins > 0 ? [notice(wearer, { event: "scavenge", items: mentions(taken), coins })] : []),
        ...(left.length > 0 ? [notice(wearer, { event: "drop", items: mentions(left) })] : []),
        ...notices,
      ],
    };
  },
});
