/** Buying and selling. A shop's purse is endless, so only the customer's coins change. */
import * as v from "valibot";
import { listOf, shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { actorAt, observes } from "../../host/tokens.js";
import { bulkOf, hasDurability, inventoryOf, type Fighter, type Loot, type SystemItem } from "../../data/inventory.js";
import { isDestroyed } from "../../rules/piece.js";
import { pay } from "../../rules/recovery.js";
import { buyPrice, sellPrice } from "../../rules/trade.js";
import { newItemId, planTransfer, type Good } from "../inventory/plan-transfer.js";
import { asGood, legOf } from "../inventory/transfer.js";
import { asFighter, itemOf, mustOwn } from "../jobs/guards.js";
import { defineJob, type AskOptions, type Context } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { settle } from "../inventory/payment.js";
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
  permit({ shop }: { shop: string }, { user, actor }: Context): void {
    mustOwn(user, actor);
    if (!observes(shopAt(shop), user)) throw new Refusal("shopShut");
  },
};

const visit = { actor: shortText, shop: shortText, price: wholeNumber };

const oneOf = (item: SystemItem): Good => asGood(item, { system: { stock: 1 } });

export const buy = defineJob("buy", v.object({ ...visit, item: shortText }), {
  ...VISIT,
  plan(input, job) {
    const [buyer, shop] = [asFighter(job.actor), shopAt(input.shop)];
    if (!shop.items.has(input.item)) throw new Refusal("Shop.soldOut");
    const item = itemOf(shop, input.item);
    const price = buyPrice(item.system);
    // A changed price is told first.
    const problem = price === input.price && hindrance(item, buyer);
    const { cash, load, slots } = buyer.system;
    const room = { bulk: bulkOf(item), free: Math.max(0, slots - load.used) };
    if (problem)
      throw new Refusal(`Shop.${problem}`, { name: item.name, price, coins: cash.carried + cash.deposited, ...room });
    const told = notice(buyer, { event: "buy", items: [mention(item)], coins: price, paid: true }, shop);
    const leg = legOf(shop, buyer, { goods: [{ ...oneOf(item), stock: item.system.stock }], notice: told });
    return { ...planTransfer(job, [leg]), update: settle(buyer, { owed: price, shown: input.price }) };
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

/** Things with powers never count as alike, since their effects may differ. */
function areAlike(a: SystemItem, b: SystemItem): boolean {
  const traits = ({ name, type, system }: SystemItem): string =>
    JSON.stringify([name, type, { ...system._source, stock: 0, cells: 0, acid: 0 }]);
  return a.effects.size + b.effects.size === 0 && traits(a) === traits(b);
}

export const sell = defineJob("sell", v.object({ ...visit, items: listOf(shortText) }), {
  ...VISIT,
  plan(input, job) {
    const [seller, shop] = [asFighter(job.actor), shopAt(input.shop)];
    const items = [...new Set(input.items)].map((id) => itemOf(seller, id));
    const unfit = items.find((item) => !saleable(seller).includes(item));
    if (unfit) throw new Refusal(isWreckage(unfit) ? "Shop.scrap" : "natural", { name: unfit.name });
    if (items.length === 0) throw new Refusal("nothingToSell");
    const price = proceedsOf(items);
    const goods = items.map((item) => {
      const ware = inventoryOf(shop).find((other) => areAlike(other, item));
      return { ...oneOf(item), joins: ware && { id: ware.id, stock: ware.system.stock } };
    });
    const told = notice(seller, { event: "sell", items: items.map(mention), coins: price }, shop);
    const update = settle(seller, { owed: -price, shown: -input.price });
    return { ...planTransfer(job, [legOf(seller, shop, { goods, notice: told })]), update };
  },
});
