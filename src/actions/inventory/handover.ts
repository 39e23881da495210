/** Moving items and coins between actors, and throwing them away. */
import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { actorAt, owns } from "../../host/tokens.js";
import { isLoot } from "../../data/inventory.js";
import { planTransfer } from "./plan-transfer.js";
import { shelved } from "./shelves.js";
import { asGood, legOf, markCoins } from "./transfer.js";
import { assertOurFormat, itemOf, systemActorAt } from "../jobs/guards.js";
import { defineJob, type AskOptions, type Done } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { deleteItems } from "../jobs/steps.js";
import { isFallen, isShop, mustTake } from "./sources.js";

/** One of `from` and `to` is left out: that party is `actor`, who keeps the journal. */
const Request = v.object({
  actor: shortText,
  from: v.optional(shortText),
  to: v.optional(shortText),
  items: listOf(shortText),
  coins: v.optional(wholeNumber),
});

const give = defineJob("give", Request, {
  others: ({ actor, from = actor, to = actor }) => [from, to].filter((party) => party !== actor),
  permit({ actor, from = actor, to = actor, items }, { user }) {
    const [giver, receiver] = [systemActorAt(from), systemActorAt(to)];
    if (from !== actor && to !== actor) throw new Refusal("notOwner");
    if (!isShop(giver) && isShop(receiver) && !owns(user, receiver)) throw new Refusal("shopGift");
    mustTake(user, receiver, giver, items);
  },
  plan({ actor, from = actor, to = actor, coins = 0, items: ids }, job) {
    const [giver, receiver] = [systemActorAt(from), systemActorAt(to)];
    if (giver === receiver) throw new Refusal("alreadyHeld");
    if (coins > giver.system.cash.carried) throw new Refusal("tooFewCoins");
    const items = [...new Set(ids)].map((id) => itemOf(giver, id));
    if (items.length === 0 && coins === 0) return undefined;
    const facts = { coins, items: items.map(mention) };
    const told =
      isLoot(giver) || isFallen(giver)
        ? notice(receiver, { event: "loot", ...facts }, giver)
        : notice(giver, { event: "handOver", ...facts }, receiver);
    const goods = isShop(receiver) ? shelved(receiver, items) : items.map((item) => asGood(item));
    return planTransfer(
      job,
      [legOf(giver, receiver, { goods, coins, notice: told })],
      markCoins(giver, receiver, coins),
    );
  },
});

/** An emptied pile goes away, so the taker keeps the receipt. */
export const handOver = (
  { actor, to, ...goods }: { actor: string; to: string; items: string[]; coins?: number },
  options?: AskOptions,
): Promise<Done> =>
  give(isLoot(actorAt(actor)) ? { ...goods, actor: to, from: actor } : { ...goods, actor, to }, options);

export const discard = defineJob("discard", v.object({ actor: shortText, item: shortText }), {
  plan({ item }, { actor }) {
    const held = actor.items.get(item);
    if (held) assertOurFormat(held);
    return held && { steps: [[deleteItems(actor, [item])]] };
  },
});
