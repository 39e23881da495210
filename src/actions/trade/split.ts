import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal, t } from "../../host/text.js";
import { actorAt, publicName } from "../../host/tokens.js";
import { shares } from "../../rules/trade.js";
import { assertAlive } from "../combat/rights.js";
import { planTransfer } from "../inventory/plan-transfer.js";
import { legOf } from "../inventory/transfer.js";
import { asFighter, systemActorAt } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { notice } from "../jobs/notices.js";
import { mustTake } from "../inventory/sources.js";

/** An emptied pile goes away, so `actor`, the first taker, keeps the receipt. */
const Request = v.object({
  actor: shortText,
  others: listOf(shortText),
  from: shortText,
  /** The asker's own character, who must be able to take the coins. */
  by: v.optional(shortText),
  coins: wholeNumber,
});

/** Shares coins from a pile or a body. */
export const splitCoins = defineJob("splitCoins", Request, {
  others: ({ others, from }) => [...others, from],
  permit: ({ from, by = "" }, { user }) => mustTake(user, actorAt(by), systemActorAt(from), []),
  plan({ others, from, coins }, job) {
    const source = systemActorAt(from);
    const takers = [...new Set([job.actor, ...others.map(actorAt)])].map(asFighter);
    takers.forEach(assertAlive);
    if (takers.some((taker) => taker === source)) throw new Refusal("alreadyHeld");
    if (coins > source.system.cash.carried) throw new Refusal("tooFewCoins");
    const amounts = shares(coins, takers.length);
    const paid = takers.map((taker, index) => ({
      to: taker.uuid,
      text: t("Loot.share", { name: publicName(taker), coins: amounts[index] ?? 0 }),
    }));
    const told = { ...notice(source, { event: "split" }), names: paid };
    const legs = takers.map((taker, index) => legOf(source, taker, { coins: amounts[index] ?? 0, notice: told }));
    return planTransfer(job, legs);
  },
});
