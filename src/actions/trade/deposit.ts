/** Coins left with the shopkeepers, which take no slot. Any open shop honours them. */
import * as v from "valibot";
import type { SystemActor } from "../../data/inventory.js";
import { choiceOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import type { Cash } from "../../rules/recovery.js";
import { mustBeOpenTo, shopAt } from "../inventory/checkout.js";
import { defineJob } from "../jobs/define.js";
import { asFighter, mustOwn } from "../jobs/guards.js";
import { notice } from "../jobs/notices.js";

export const BANKINGS = ["deposit", "withdraw"] as const;
export type Banking = (typeof BANKINGS)[number];

/** The actor's cash afterwards. Throws if it hasn't that many to move. */
export function banked(actor: SystemActor, way: Banking, coins: number): Cash {
  const { carried, deposited } = actor.system._source.cash;
  const gain = way === "withdraw" ? coins : -coins;
  if (carried + gain < 0 || deposited - gain < 0) throw new Refusal("tooFewCoins");
  return { carried: carried + gain, deposited: deposited - gain };
}

const Request = v.object({ actor: shortText, shop: shortText, way: choiceOf(BANKINGS), coins: wholeNumber });

export const bank = defineJob("bank", Request, {
  others: ({ shop }) => [shop],
  permit({ shop }, { user, actor }) {
    mustOwn(user, actor);
    mustBeOpenTo(user, shopAt(shop));
  },
  plan({ shop, way, coins }, { actor }) {
    const { carried, deposited } = banked(asFighter(actor), way, coins);
    if (coins === 0) return undefined;
    return {
      update: { "system.cash.carried": carried, "system.cash.deposited": deposited },
      followUp: [notice(actor, { event: way, coins }, shopAt(shop))],
    };
  },
});
