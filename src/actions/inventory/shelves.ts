/** Like goods share a row. */
import { conditionOff } from "../../data/body.js";
import { inventoryOf, isArmour, type SystemActor, type SystemItem } from "../../data/inventory.js";
import type { Priced } from "../../rules/trade.js";
import type { Changes } from "../jobs/steps.js";
import type { Good } from "./plan-transfer.js";
import { asGood } from "./transfer.js";

/** A smoking piece is sold as it will be once it is off. */
export const asSold = (item: SystemItem): Priced => ({
  ...item.system._source,
  ...(isArmour(item) && conditionOff(item)),
});

/** The same for things that a buyer couldn't tell apart. */
export function likenessOf(item: SystemItem): string {
  const { name, type, effects } = item;
  const powers = effects.map((effect) => ({ ...effect.toObject(), _id: 0, _stats: 0, origin: 0 }));
  return JSON.stringify([name, type, { ...asSold(item), stock: 0, cells: 0, acid: 0 }, powers]);
}

/** Like things together, in the order of each row's first. */
export function inRows(items: SystemItem[], keyOf = likenessOf): [SystemItem, ...SystemItem[]][] {
  const rows = new Map<string, [SystemItem, ...SystemItem[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!rows.get(key)?.push(item)) rows.set(key, [item]);
  }
  return [...rows.values()];
}

export function rowLike(shop: SystemActor, item: SystemItem): SystemItem | undefined {
  const likeness = likenessOf(item);
  return inventoryOf(shop).find((ware) => ware.name === item.name && likenessOf(ware) === likeness);
}

/** Items as goods that join a shop's stock. `changes` are for new rows. */
export const shelved = (shop: SystemActor, items: SystemItem[], changes: Changes = {}): Good[] =>
  inRows(items).flatMap(([first, ...rest]) => {
    const ware = rowLike(shop, first);
    if (ware)
      return [first, ...rest].map((item) => ({ ...asGood(item), joins: { id: ware.id, stock: ware.system.stock } }));
    // The new row has counted the rest already.
    const counted = rest.map((item) => ({ ...asGood(item), joins: { id: "", stock: null } }));
    return [asGood(first, { ...changes, system: { stock: 1 + rest.length } }), ...counted];
  });
