/** Taking from several bodies and piles, leaving what there is no room for and changing outfit, as one job. */
import * as v from "valibot";
import { bulkOf, type SystemItem } from "../../data/inventory.js";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { asGood, legOf } from "../inventory/transfer.js";
import { asFighter, itemOf, systemActorAt } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { goodsOf, mustTake } from "../inventory/sources.js";
import { permitSolving } from "./permit.js";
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

const bulkOfAll = (items: SystemItem[]): number => items.reduce((sum, item) => sum + bulkOf(item), 0);
const hasRepeats = (names: string[]): boolean => new Set(names).size < names.length;

export const scavenge = defineJob("scavenge", Request, {
  others: ({ sources }) => sources.map(({ actor }) => actor),
  permit: permitSolving,
  plan({ scene, outfit, sources }, job) {
    const wearer = asFighter(job.actor);
    const leaving = sources.flatMap(({ leave }) => leave);
    if (hasRepeats([wearer.uuid, ...sources.map((source) => source.actor)]) || hasRepeats(leaving))
      throw new Refusal("alreadyHeld");
    const exchanges = sources.map(({ actor, take, leave, coins }) => {
      const source = systemActorAt(actor);
      mustTake(job.user, wearer, source, [], { scene });
      const found = goodsOf(source).filter(({ id }) => take.includes(id));
      if (found.length < take.length || coins > source.system.cash.carried) throw new Refusal("takenMeanwhile");
      const left = leave.map((id) => itemOf(wearer, id));
      return { source, taken: found.map(({ id }) => itemOf(source, id)), left, coins };
    });
    const taken = exchanges.flatMap((exchange) => exchange.taken);
    const left = exchanges.flatMap((exchange) => exchange.left);
    const coins = exchanges.reduce((sum, exchange) => sum + exchange.coins, 0);
    const { stats, asFind, planWith } = dressAs(wearer, outfit, taken, leaving);
    const used = wearer.system.usedWith(bulkOfAll(taken) - bulkOfAll(left), coins);
    if (used > stats.slots) throw new Refusal("tooHeavy", { used, slots: stats.slots });

    const finds = notice(wearer, { event: "scavenge", items: taken.map(mention), coins });
    const drops = notice(wearer, { event: "drop", items: left.map(mention) });
    return planWith(job, [
      ...exchanges.map(({ source, taken, coins }) =>
        legOf(source, wearer, { goods: taken.map(asFind), coins, notice: finds }),
      ),
      ...exchanges.map(({ source, left }) =>
        legOf(wearer, source, { goods: left.map((item) => asGood(item)), notice: drops }),
      ),
    ]);
  },
});
