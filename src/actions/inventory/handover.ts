/** Moving items and coins between actors, and throwing them away. */
import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { actorAt, owns } from "../../host/tokens.js";
import { isLoot, type SystemActor } from "../../data/inventory.js";
import { addCoins, coinsAfter, moveItems } from "./transfer.js";
import { assertOurFormat, itemOf, mustOwn, systemActorAt } from "../jobs/guards.js";
import { defineJob, type AskOptions, type Done } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { deleteItems, type Plan } from "../jobs/steps.js";
import { isFallen, isShop, mustTake } from "./sources.js";

const Goods = v.object({ items: listOf(shortText), coins: v.optional(wholeNumber) });
type Goods = v.InferOutput<typeof Goods>;

const isFound = (giver: unknown): boolean => isLoot(giver) || isFallen(giver);

function permit(user: User.Implementation, giver: SystemActor, receiver: SystemActor, { items }: Goods): void {
  if (isShop(giver)) throw new Refusal("shopStock");
  if (isShop(receiver) && !owns(user, receiver)) throw new Refusal("shopGift");
  if (owns(user, giver)) return;
  mustOwn(user, receiver);
  mustTake(user, receiver, giver, items);
}

/** `holder` is the one of the two that keeps the journal. */
function plan(giver: SystemActor, receiver: SystemActor, holder: SystemActor, goods: Goods): Plan | undefined {
  const { coins = 0 } = goods;
  if (giver === receiver) throw new Refusal("alreadyHeld");
  if (coins > giver.system.cash.carried) throw new Refusal("tooFewCoins");
  const items = [...new Set(goods.items)].map((id) => itemOf(giver, id));
  if (items.length === 0 && coins === 0) return undefined;
  const [arrive, leave] = moveItems(giver, receiver, items);
  if (holder === giver) arrive.push(addCoins(receiver, coins));
  else leave.push(addCoins(giver, -coins));
  const told = { coins, items: items.map((item) => mention(item)) };
  return {
    update: coins > 0 ? coinsAfter(holder, holder === giver ? -coins : coins) : {},
    steps: [arrive, leave],
    followUp: [
      isFound(giver)
        ? notice(receiver, { event: "loot", ...told }, giver)
        : notice(giver, { event: "handOver", ...told }, receiver),
    ],
  };
}

const give = defineJob("give", v.object({ actor: shortText, to: shortText, ...Goods.entries }), {
  others: ({ to }) => [to],
  permit: (input, { user, actor }) => permit(user, actor, systemActorAt(input.to), input),
  plan: (input, { actor }) => plan(actor, systemActorAt(input.to), actor, input),
});

const take = defineJob("take", v.object({ actor: shortText, from: shortText, ...Goods.entries }), {
  others: ({ from }) => [from],
  permit: (input, { user, actor }) => permit(user, systemActorAt(input.from), actor, input),
  plan: (input, { actor }) => plan(systemActorAt(input.from), actor, actor, input),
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
