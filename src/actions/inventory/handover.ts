/** Moving items and coins between actors, and throwing them away. */
import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { actorAt, owns } from "../../host/tokens.js";
import { isLoot, type SystemActor } from "../../data/inventory.js";
import { planTransfer } from "./plan-transfer.js";
import { asGood, legOf } from "./transfer.js";
import { assertOurFormat, itemOf, systemActorAt } from "../jobs/guards.js";
import { defineJob, type AskOptions, type Context, type Done } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { deleteItems, type Plan } from "../jobs/steps.js";
import { isFallen, isShop, mustTake } from "./sources.js";

const Goods = v.object({ items: listOf(shortText), coins: v.optional(wholeNumber) });
type Goods = v.InferOutput<typeof Goods>;

function plan(job: Context, giver: SystemActor, receiver: SystemActor, goods: Goods): Plan | undefined {
  const { coins = 0 } = goods;
  if (giver === receiver) throw new Refusal("alreadyHeld");
  if (coins > giver.system.cash.carried) throw new Refusal("tooFewCoins");
  const items = [...new Set(goods.items)].map((id) => itemOf(giver, id));
  if (items.length === 0 && coins === 0) return undefined;
  const facts = { coins, items: items.map(mention) };
  const told =
    isLoot(giver) || isFallen(giver)
      ? notice(receiver, { event: "loot", ...facts }, giver)
      : notice(giver, { event: "handOver", ...facts }, receiver);
  return planTransfer(job, [legOf(giver, receiver, { goods: items.map(asGood), coins, notice: told })]);
}

function permit(user: User.Implementation, giver: SystemActor, receiver: SystemActor, { items }: Goods): void {
  if (!isShop(giver) && isShop(receiver) && !owns(user, receiver)) throw new Refusal("shopGift");
  mustTake(user, receiver, giver, items);
}

const give = defineJob("give", v.object({ actor: shortText, to: shortText, ...Goods.entries }), {
  others: ({ to }) => [to],
  permit: (input, { user, actor }) => permit(user, actor, systemActorAt(input.to), input),
  plan: (input, job) => plan(job, job.actor, systemActorAt(input.to), input),
});

const take = defineJob("take", v.object({ actor: shortText, from: shortText, ...Goods.entries }), {
  others: ({ from }) => [from],
  permit: (input, { user, actor }) => permit(user, systemActorAt(input.from), actor, input),
  plan: (input, job) => plan(job, systemActorAt(input.from), job.actor, input),
});

/** An emptied pile goes away, so the taker keeps the receipt. */
export const handOver = (
  { actor, to, ...goods }: Goods & { actor: string; to: string },
  options?: AskOptions,
): Promise<Done> =>
  isLoot(actorAt(actor)) ? take({ ...goods, actor: to, from: actor }, options) : give({ ...goods, actor, to }, options);

export const discard = defineJob("discard", v.object({ actor: shortText, item: shortText }), {
  plan({ item }, { actor }) {
    const held = actor.items.get(item);
    if (held) assertOurFormat(held);
    return held && { steps: [[deleteItems(actor, [item])]] };
  },
});
