/** Buying and selling. A shop's purse is endless, so only the customer's coins change. */
import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import type { Fighter, SystemItem } from "../../data/inventory.js";
import { buyPrice, sellPrice } from "../../rules/trade.js";
import { newItemId, planTransfer } from "../inventory/plan-transfer.js";
import { checkout, isWreckage, mustBeOpenTo, shopAt } from "../inventory/checkout.js";
import { asSold, shelved } from "../inventory/shelves.js";
import { TEMPORARY, asGood, legOf } from "../inventory/transfer.js";
import { asFighter, itemOf, mustOwn } from "../jobs/guards.js";
import { defineJob, type AskOptions, type Context } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { settle } from "../inventory/payment.js";
import { goodsOf } from "../inventory/sources.js";

export const MOST_BOUGHT = 99;

export const saleable = (seller: Fighter): SystemItem[] => goodsOf(seller).filter((item) => !isWreckage(item));

export const proceedsOf = (items: SystemItem[]): number =>
  items.reduce((sum, item) => sum + sellPrice(asSold(item)), 0);

const VISIT = {
  others: ({ shop }: { shop: string }): string[] => [shop],
  permit({ shop }: { shop: string }, { user, actor }: Context): void {
    mustOwn(user, actor);
    mustBeOpenTo(user, shopAt(shop));
  },
};

const visit = { actor: shortText, shop: shortText, price: wholeNumber };

export const buy = defineJob("buy", v.object({ ...visit, item: shortText, quantity: v.optional(wholeNumber) }), {
  ...VISIT,
  plan({ quantity = 1, ...input }, job) {
    const shop = shopAt(input.shop);
    if (quantity < 1 || quantity > MOST_BOUGHT) throw new Refusal("Shop.quantity", { most: MOST_BOUGHT });
    if (!shop.items.has(input.item)) throw new Refusal("Shop.soldOut");
    const item = itemOf(shop, input.item);
    const { update, told } = checkout(job, item, input.price, quantity);
    const goods = Array.from({ length: quantity }, () => asGood(item));
    return { ...planTransfer(job, [legOf(shop, job.actor, { goods, notice: told })]), update };
  },
});

/** Buys one of a shop's items at the price that this tab knows. Resolves to the buyer's new item. */
export async function buyItem(
  buyer: Fighter,
  item: SystemItem,
  options?: AskOptions,
): Promise<Item.Implementation | undefined> {
  const order = { actor: buyer.uuid, shop: item.actor?.uuid ?? "", item: item.id, price: buyPrice(item.system) };
  return buyer.items.get(newItemId((await buy(order, options)).id));
}

/** Adds one to each row's stock, as often as it is named. */
export const addStock = defineJob("addStock", v.object({ actor: shortText, rows: listOf(shortText) }), {
  plan({ rows }, job) {
    const goods = rows.map((id) => itemOf(job.actor, id)).flatMap((row) => shelved(job.actor, [row]));
    return planTransfer(job, [legOf(undefined, job.actor, { goods })]);
  },
});

export const sell = defineJob("sell", v.object({ ...visit, items: listOf(shortText) }), {
  ...VISIT,
  plan(input, job) {
    const [seller, shop] = [asFighter(job.actor), shopAt(input.shop)];
    const items = [...new Set(input.items)].map((id) => itemOf(seller, id));
    const unfit = items.find((item) => !saleable(seller).includes(item));
    if (unfit) throw new Refusal(isWreckage(unfit) ? "Shop.scrap" : "natural", { name: unfit.name });
    if (items.length === 0) throw new Refusal("nothingToSell");
    const price = proceedsOf(items);
    const goods = shelved(shop, items, TEMPORARY);
    const told = notice(seller, { event: "sell", items: items.map(mention), coins: price }, shop);
    const update = settle(seller, { owed: -price, shown: -input.price });
    return { ...planTransfer(job, [legOf(seller, shop, { goods, notice: told })]), update };
  },
});
