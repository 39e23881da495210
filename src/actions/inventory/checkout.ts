/** What it takes to buy from a shop, by its Buy button or by wearing its piece. */
import { Refusal, t } from "../../host/text.js";
import { actorAt, observes } from "../../host/tokens.js";
import { bulkOf, hasDurability, type Fighter, type Loot, type SystemItem } from "../../data/inventory.js";
import { isDestroyed } from "../../rules/piece.js";
import { pay } from "../../rules/recovery.js";
import { buyPrice } from "../../rules/trade.js";
import type { Context } from "../jobs/define.js";
import { asFighter } from "../jobs/guards.js";
import { mention, notice } from "../jobs/notices.js";
import type { Changes, Step } from "../jobs/steps.js";
import { settle } from "./payment.js";
import { isShop } from "./sources.js";

export const nameOf = ({ name }: SystemItem, count: number): string =>
  count > 1 ? t("Shop.several", { name, count }) : name;

export const isWreckage = (item: SystemItem): boolean => hasDurability(item) && isDestroyed(item.system);

export type Hindrance = "soldOut" | "scrap" | "tooDear" | "noRoom";

/** What keeps this from being bought, if anything does. Without a buyer, what keeps anyone from buying it. */
export function hindrance(item: SystemItem, buyer?: Fighter, quantity = 1): Hindrance | undefined {
  if (item.system.stock === 0) return "soldOut";
  if (isWreckage(item)) return "scrap";
  if (!buyer) return undefined;
  const [bulk, price] = [quantity * bulkOf(item), quantity * buyPrice(item.system)];
  if (!pay(buyer.system.cash, price)) return "tooDear";
  return bulk > 0 && buyer.system.usedWith(bulk, -price) > buyer.system.slots ? "noRoom" : undefined;
}

export function shopAt(uuid: string): Loot {
  const shop = actorAt(uuid);
  if (!isShop(shop)) throw new Refusal("notShop");
  return shop;
}

export function mustBeOpenTo(user: User.Implementation, shop: Loot): void {
  if (!observes(shop, user)) throw new Refusal("shopShut");
}

export function refusalToSell(item: SystemItem, buyer: Fighter, quantity = 1): Refusal | undefined {
  const { stock } = item.system;
  if (stock && quantity > stock) return new Refusal("Shop.tooFew", { stock });
  const problem = hindrance(item, buyer, quantity);
  const { cash, slots } = buyer.system;
  const bill = { price: quantity * buyPrice(item.system), coins: cash.carried + cash.deposited };
  const room = { bulk: quantity * bulkOf(item), free: Math.max(0, slots - buyer.system.usedWith(0, -bill.price)) };
  return problem && new Refusal(`Shop.${problem}`, { name: nameOf(item, quantity), ...bill, ...room });
}

/** The buyer's payment and the line in chat. Throws unless the user may buy these at the price that was shown. */
export function checkout(job: Context, item: SystemItem, shown: number, quantity = 1): { update: Changes; told: Step } {
  const [buyer, shop] = [asFighter(job.actor), shopAt(item.actor?.uuid ?? "")];
  mustBeOpenTo(job.user, shop);
  const owed = quantity * buyPrice(item.system);
  // A changed price is told first.
  const refusal = owed === shown && refusalToSell(item, buyer, quantity);
  if (refusal) throw refusal;
  const items = [{ ...mention(item), name: nameOf(item, quantity) }];
  const told = notice(buyer, { event: "buy", items, coins: owed, paid: true }, shop);
  return { update: settle(buyer, { owed, shown, atShop: true }), told };
}
