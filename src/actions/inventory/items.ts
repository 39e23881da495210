/** New items, and their order in the inventory. */
import { icon } from "../../host/paths.js";
import { SORT_STEP, inOrder } from "../../host/sort.js";
import { Refusal, t } from "../../host/text.js";
import { isClothing, isSystemItem, nextSort, type SystemActor } from "../../data/inventory.js";

export const ITEM_ICONS = {
  armour: icon("breastplate"),
  weapon: icon("broadsword"),
  gear: icon("knapsack"),
  clothing: icon("shirt"),
  attack: icon("claw-slashes"),
  ability: icon("aura"),
};
export type NewItem = keyof typeof ITEM_ICONS;

export const isNewItem = (what: unknown): what is NewItem => typeof what === "string" && what in ITEM_ICONS;

async function add(actor: SystemActor, data: Item.CreateData[]): Promise<Item.Implementation[]> {
  if (!actor.isOwner) throw new Refusal("notOwner");
  const items = (await actor.createEmbeddedDocuments("Item", inOrder(data, nextSort(actor)))) ?? [];
  if (items.length === 0) throw new Refusal("cancelled");
  return items;
}

/** Copies items to an actor, each remembering the compendium that it came from. */
export const addCopies = (actor: SystemActor, items: Item.Implementation[]): Promise<Item.Implementation[]> =>
  add(
    actor,
    items.map((item) => game.items.fromCompendium(item, { clearFolder: true })),
  );

export async function addNew(actor: SystemActor, what: NewItem): Promise<Item.Implementation | undefined> {
  const kind =
    what === "attack"
      ? ({ type: "weapon", system: { bulk: 0 } } as const)
      : what === "clothing"
        ? ({ type: "gear", system: { clothing: true, bulk: 0 } } as const)
        : { type: what };
  const [item] = await add(actor, [{ name: t(`New.${what}`), img: ITEM_ICONS[what], ...kind }]);
  return item;
}

export type ItemList = "slotted" | "slotless" | "clothing";

/** Which of the sheet's lists shows an item. */
export function sectionOf(item: Item.Implementation): ItemList | "abilities" {
  if (!isSystemItem(item)) return "abilities";
  return isClothing(item) ? "clothing" : item.system.bulk > 0 ? "slotted" : "slotless";
}

const sortedItems = (actor: Actor.Implementation | null): Item.Implementation[] =>
  actor?.items.contents.toSorted((a, b) => a.sort - b.sort) ?? [];

/** The item so many rows further down the same list. */
export function neighbourOf(item: Item.Implementation, by: number): Item.Implementation | undefined {
  const peers = sortedItems(item.actor).filter((other) => sectionOf(other) === sectionOf(item));
  return peers[peers.findIndex(({ id }) => id === item.id) + by];
}

/** Puts an item where `other` is, or last. */
export async function reorder(
  actor: SystemActor,
  item: Item.Implementation,
  other?: Item.Implementation,
): Promise<void> {
  if (!actor.isOwner) throw new Refusal("notOwner");
  const before = sortedItems(actor);
  const order = before.filter(({ id }) => id !== item.id);
  order.splice(other ? before.findIndex(({ id }) => id === other.id) : order.length, 0, item);
  const sorted = order.map(({ id, sort }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP, was: sort }));
  const changes = sorted.filter(({ sort, was }) => sort !== was).map(({ _id, sort }) => ({ _id, sort }));
  if (changes.length > 0) await actor.updateEmbeddedDocuments("Item", changes);
}

/** What an item's data needs as it joins an actor, whoever brings it: a place at the end, and off the array. */
export function newItemDefaults(actor: Actor.Implementation, type: unknown, sort: unknown): Item.UpdateData {
  return {
    sort: Math.max(Number(sort) || 0, nextSort(actor)),
    ...(type === "armour" && { system: { cells: [], acid: { bite: 0 } } }),
  };
}
