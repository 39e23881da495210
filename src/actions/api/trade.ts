import * as v from "valibot";
import { asFighter } from "../jobs/guards.js";
import { buyItem, sell } from "../trade/shop.js";
import { smith, type Order } from "../smith/smith.js";
import { isShop } from "../inventory/sources.js";
import { boolean, read } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import type { Cell } from "../../rules/array.js";
import { sellPrice } from "../../rules/trade.js";
import { SETTLED, address, checked, held } from "./arguments.js";

const SmithOptions = v.object({ waive: v.optional(boolean) });

async function order(item: unknown, work: Order, options: unknown = {}): Promise<void> {
  await smith({ actor: address(item).actor, order: work, ...read(SmithOptions, options, "options") }, SETTLED);
}

export const tradeApi = {
  buy: checked((item: unknown, buyer: unknown) => buyItem(asFighter(buyer), held(item), SETTLED)),
  sell: checked(async (item: unknown, shop: unknown) => {
    if (!isShop(shop)) throw new Refusal("notShop");
    const { id, system } = held(item);
    await sell({ actor: address(item).actor, shop: shop.uuid, items: [id], price: sellPrice(system) }, SETTLED);
  }),
  lighten: checked((item: unknown, options?: unknown) =>
    order(item, { work: "lighten", item: held(item).id }, options),
  ),
  trim: checked((item: unknown, cell: Cell, options?: unknown) =>
    order(item, { work: "trim", item: held(item).id, cell }, options),
  ),
  patch: checked((item: unknown, donor: unknown, options?: unknown) => {
    if (address(donor).actor !== address(item).actor) throw new Refusal("donorElsewhere");
    return order(item, { work: "patch", item: held(item).id, donor: held(donor).id }, options);
  }),
};
