import { isFighter, isSystemActor, isSystemItem, type SystemActor } from "../../data/inventory.js";
import { Refusal } from "../../host/text.js";
import { addStock, buyItem } from "./shop.js";
import { isShop } from "../inventory/sources.js";
import { handOver } from "../inventory/handover.js";
import { addCopies } from "../inventory/items.js";
import { rowLike } from "../inventory/shelves.js";
import { newItemId } from "../inventory/plan-transfer.js";

/** Copies items to an actor. One that is like a row of a shop's adds to its stock. */
export async function copyTo(actor: SystemActor, items: Item.Implementation[]): Promise<Item.Implementation[]> {
  const rowOf = (item: unknown) => (isShop(actor) && !actor.pack && isSystemItem(item) && rowLike(actor, item)) || [];
  const [rows, fresh] = [items.flatMap(rowOf), items.filter((item) => !isSystemItem(rowOf(item)))];
  if (rows.length > 0) await addStock({ actor: actor.uuid, rows: rows.map(({ id }) => id) });
  return [...rows, ...(fresh.length > 0 ? await addCopies(actor, fresh) : [])];
}

/** Gets an item to an actor: moved if another actor carries it; copied if it is an ability, or from a sidebar or a compendium. */
export async function acquire(actor: SystemActor, item: Item.Implementation): Promise<Item.Implementation | undefined> {
  const giver = item.actor;
  if (giver?.uuid === actor.uuid) return actor.items.get(item.id ?? "");
  if (!isSystemItem(item) && actor.type === "loot") throw new Refusal("notFighter");
  if (!isSystemActor(giver) || !isSystemItem(item) || giver.pack || actor.pack) return (await copyTo(actor, [item]))[0];
  if (isShop(giver) && isFighter(actor)) return buyItem(actor, item);
  const { id } = await handOver({ actor: giver.uuid, to: actor.uuid, items: [item.id] });
  return actor.items.get(newItemId(id));
}

/** The items of a folder, and of the folders in it. A compendium's folder holds only their index entries. */
export async function itemsIn(folder: Folder.Implementation, abilitiesToo: boolean): Promise<Item.Implementation[]> {
  const entries = [folder, ...folder.getSubfolders(true)].flatMap(({ contents }): { uuid: string }[] => contents);
  const found: unknown[] = folder.type === "Item" ? await Promise.all(entries.map(({ uuid }) => fromUuid(uuid))) : [];
  const items = found.filter((item) => item instanceof Item);
  const suitable = items.filter((item) => isSystemItem(item) || abilitiesToo);
  if (suitable.length === 0) throw new Refusal("emptyFolder", { name: folder.name });
  return suitable;
}

export async function acquireAll(actor: SystemActor, folder: Folder.Implementation): Promise<void> {
  await copyTo(actor, await itemsIn(folder, actor.type !== "loot"));
}
