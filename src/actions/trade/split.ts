import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal, t } from "../../host/text.js";
import { actorAt, owns, publicName } from "../../host/tokens.js";
import { shares } from "../../rules/trade.js";
import { addCoins, coinsAfter } from "../inventory/transfer.js";
import { asFighter, mustOwn, systemActorAt } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { notice } from "../jobs/notices.js";
import { isShop, mustTake } from "../inventory/sources.js";

/**
 * Shares coins from a pile or a body among `actor` and `others`. An emptied pile goes away, so `actor` keeps the
 * receipt. `by` is the asker's own character, who must be able to take them.
 */
export const splitCoins = defineJob(
  "splitCoins",
  v.object({
    actor: shortText,
    others: listOf(shortText),
    from: shortText,
    by: v.optional(shortText),
    coins: wholeNumber,
  }),
  {
    others: ({ others, from }) => [...others, from],
    permit({ from, by = "" }, { user }) {
      const source = systemActorAt(from);
      if (isShop(source)) throw new Refusal("shopStock");
      if (owns(user, source)) return;
      const taker = asFighter(actorAt(by));
      mustOwn(user, taker);
      mustTake(user, taker, source, []);
    },
    plan({ others, from, coins }, { actor }) {
      const source = systemActorAt(from);
      const takers = [...new Set([actor, ...others.map(actorAt)])].map(asFighter);
      if (takers.some((taker) => taker === source)) throw new Refusal("alreadyHeld");
      if (coins > source.system.cash.carried) throw new Refusal("tooFewCoins");
      const amounts = shares(coins, takers.length);
      const payouts = takers.map((taker, index) => ({ taker, share: amounts[index] ?? 0 }));
      const names = payouts.map(({ taker, share }) => t("Loot.share", { name: publicName(taker), coins: share }));
      return {
        update: coinsAfter(actor, amounts[0] ?? 0),
        steps: [[addCoins(source, -coins)], payouts.slice(1).map(({ taker, share }) => addCoins(taker, share))],
        followUp: [notice(source, { event: "split", otherName: names.join(", ") })],
      };
    },
  },
);
