/** Buying and selling. A shop's purse is endless, so only the customer's coins change. */
import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { actorAt, observes } from "../../host/tokens.js";
import {
  bulkOf,
  hasDurability,
  inventoryOf,
  type Fighter,
  type Loot,
  type SystemActor,
  type SystemItem,
} from "../../data/inventory.js";
import { isDestroyed } from "../../rules/piece.js";
import { pay } from "../../rules/recovery.js";
import { buyPrice, sellPrice } from "../../rules/trade.js";
import { carriedCopy, coinsAfter } from "../inventory/transfer.js";
import { asFighter, itemOf, mustOwn } from "../jobs/guards.js";
import { defineJob, type AskOptions } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { createItems, deleteItems, updateItems } from "../jobs/steps.js";
import { charge, mustQuote } from "../inventory/payment.js";
import { goodsOf, isShop } from "../inventory/sources.js";

export const isWreckage = (item: SystemItem): boolean => hasDurability(item) && isDestroyed(item.system);

export const saleable = (seller: Fighter): SystemItem[] => goodsOf(seller).filter((item) => !isWreckage(item));

export const proceedsOf = (items: SystemItem[]): number => items.reduce((sum, item) => sum + sellPrice(item.system), 0);

export type Hindrance = "soldOut" | "scrap" | "tooDear" | "noRoom";

/** What keeps this from being bought, if anything does. Without a buyer, what keeps anyone from buying it. */
export function hindrance(item: SystemItem, buyer?: Fighter): Hindrance | undefined {
  if (item.system.stock === 0) return "soldOut";
  if (isWreckage(item)) return "scrap";
  if (!buyer) return undefined;
  const { cash, load, slots } = buyer.system;
  if (!pay(cash, buyPrice(item.system))) return "tooDear";
  return bulkOf(item) > 0 && load.used + bulkOf(item) > slots ? "noRoom" : undefined;
}

function shopAt(uuid: string): Loot {
  const shop = actorAt(uuid);
  if (!isShop(shop)) throw new Refusal("notShop");
  return shop;
}

const VISIT = {
  others: ({ shop }: { shop: string }): string[] => [shop],
  permit({ shop }: { shop: string }, { user, actor }: { user: User.Implementation; actor: SystemActor }): void {
    mustOwn(user, actor);
    if (!observes(shopAt(shop), user)) throw new Refusal("shopShut");
  },
};

const visit = { actor: shortText, shop: shortText, price: wholeNumber };

export const buy = defineJob("buy", v.object({ ...visit, item: shortText }), {
  ...VISIT,
  plan(input, { actor }) {
    const [buyer, shop] = [asFighter(actor), shopAt(input.shop)];
    if (!shop.items.has(input.item)) throw new Refusal("Shop.soldOut");
    const item = itemOf(shop, input.item);
    const price = buyPrice(item.system);
    mustQuote(input.price, price);
    const problem = hindrance(item, buyer);
    const { cash, load, slots } = buyer.system;
    const room = { bulk: bulkOf(item), free: Math.max(0, slots - load.used) };
    if (problem)
      throw new Refusal(`Shop.${problem}`, { name: item.name, price, coins: cash.carried + cash.deposited, ...room });
    const { stock } = item.system;
    const taken =
      stock === null
        ? []
        : [stock > 1 ? updateItems(shop, [{ _id: item.id, "system.stock": stock - 1 }]) : deleteItems(shop, [item.id])];
    return {
      update: charge(buyer, price),
      steps: [[createItems(buyer, [carriedCopy(item, { system: { stock: 1 } })])], taken],
      followUp: [notice(buyer, { event: "buy", items: [mention(item)], coins: price, paid: true }, shop)],
    };
  },
});

/** Buys one of a shop's items at the price that this tab knows. Resolves to the buyer's new item. */
export async function buyItem(
  buyer: Fighter,
  item: SystemItem,
  options?: AskOptions,
): Promise<Item.Implementation | undefined> {
  const held = new Set(buyer.items.keys());
  await buy({ actor: buyer.uuid, shop: item.actor?.uuid ?? "", item: item.id, price: buyPrice(item.system) }, options);
  return inventoryOf(buyer).find(({ id, name }) => !held.has(id) && name === item.name);
}

/** Things with powers never count as alike, since their effects may differ. */
function areAlike(a: SystemItem, b: SystemItem): boolean {
  const traits = ({ name, type, system }: SystemItem): string =>
    JSON.stringify([name, type, { ...system._source, stock: 0, cells: 0, acid: 0 }]);
  return a.effects.size + b.effects.size === 0 && traits(a) === traits(b);
}

export const sell = defineJob("sell", v.object({ ...visit, items: listOf(shortText) }), {
  ...VISIT,
  plan(input, { actor }) {
    const [seller, shop] = [asFighter(actor), shopAt(input.shop)];
    const ids = [...new Set(input.items)];
    const items = ids.map((id) => itemOf(seller, id));
    const unfit = items.find((item) => !saleable(seller).includes(item));
    if (unfit) throw new Refusal(isWreckage(unfit) ? "Shop.scrap" : "natural", { name: unfit.name });
    if (items.length === 0) throw new Refusal("nothingToSell");
    const price = proceedsOf(items);
    mustQuote(input.price, price);
    const shelves = Map.groupBy(items, (item) => inventoryOf(shop).find((ware) => areAlike(ware, item)));
    const novel = (shelves.get(undefined) ?? []).map((item) => carriedCopy(item, { system: { stock: 1 } }));
    const restocked = [...shelves].flatMap(([ware, sold]) =>
      ware && ware.system.stock !== null ? [{ _id: ware.id, "system.stock": ware.system.stock + sold.length }] : [],
    );
    return {
      update: coinsAfter(seller, price),
      steps: [[createItems(shop, novel), updateItems(shop, restocked)], [deleteItems(seller, ids)]],
      followUp: [notice(seller, { event: "sell", items: items.map((item) => mention(item)), coins: price }, shop)],
    };
  },
});
