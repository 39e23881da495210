/** Actors and items as the plain data that `planTransfer` takes, and the other changes to coins and pieces. */
import { ID } from "../../host/paths.js";
import { conditionOff } from "../../data/body.js";
import { isArmour, nextSort, type SystemActor, type SystemItem } from "../../data/inventory.js";
import type { Condition } from "../../rules/dents.js";
import { updateItems, type Changes, type NewItemData, type Step } from "../jobs/steps.js";
import type { Good, Leg, Party } from "./plan-transfer.js";

/** An item's data for its next holder: a new id, dents and effects kept, not worn, and no longer smoking. */
export function carriedCopy(item: Item.Implementation, changes: Changes = {}): NewItemData {
  const data = { ...item.toObject(), _id: foundry.utils.randomID(), folder: null };
  if (isArmour(item)) Object.assign(data.system, conditionOff(item));
  // Or dressing its new holder at random would throw it away.
  if (foundry.utils.getProperty(data, `flags.${ID}.issued`))
    foundry.utils.setProperty(data, `flags.${ID}.issued`, false);
  foundry.utils.mergeObject(data, changes);
  return data;
}

export const asGood = (item: SystemItem, changes?: Changes): Good => ({
  id: item.id,
  stock: 1,
  copy: carriedCopy(item, changes),
});

function asParty(actor: SystemActor): Party {
  return { uuid: actor.uuid, id: actor.id, coins: actor.system._source.cash.carried, nextSort: nextSort(actor) };
}

export function legOf(from: SystemActor | undefined, to: SystemActor | Party, load: Partial<Leg>): Leg {
  return { goods: [], coins: 0, ...load, from: from && asParty(from), to: "nextSort" in to ? to : asParty(to) };
}

export const coinsAfter = (actor: SystemActor, gain: number): { "system.cash.carried": number } => ({
  "system.cash.carried": actor.system._source.cash.carried + gain,
});

export function setConditions(actor: SystemActor, changes: { id: string; after: Condition }[]): Step {
  const systemOf = (id: string, after: Condition): Partial<Condition> =>
    isArmour(actor.items.get(id)) ? after : { ctc: after.ctc };
  return updateItems(
    actor,
    changes.map(({ id, after }) => ({ _id: id, system: systemOf(id, after) })),
  );
}
