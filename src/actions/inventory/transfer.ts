/** The steps by which items and coins change, and change hands. */
import { ID } from "../../host/paths.js";
import { isArmour, type SystemActor, type SystemItem } from "../../data/inventory.js";
import { NO_ACID } from "../../rules/lingering.js";
import type { Condition } from "../../rules/wound.js";
import { createItems, deleteItems, updateActor, updateItems, type Step } from "../jobs/steps.js";

/** An item's data for its next holder: a new id, dents and effects kept, not worn, and no longer smoking. */
export function carriedCopy(item: Item.Implementation, changes: object = {}): Item.CreateData & { _id: string } {
  const data = { ...item.toObject(), _id: foundry.utils.randomID(), folder: null };
  if (item.type === "armour") Object.assign(data.system, { cells: [], acid: { ...NO_ACID } });
  // Or dressing its new holder at random would throw it away.
  if (foundry.utils.getProperty(data, `flags.${ID}.issued`))
    foundry.utils.setProperty(data, `flags.${ID}.issued`, false);
  foundry.utils.mergeObject(data, changes);
  return data;
}

/** Two stages, so that nothing is deleted until its copy has arrived. */
export function moveItems(
  from: SystemActor,
  to: SystemActor,
  items: SystemItem[],
  changesFor: (item: SystemItem) => object = () => ({}),
): [Step[], Step[]] {
  const copies = items.map((item) => carriedCopy(item, changesFor(item)));
  return [
    [createItems(to, copies)],
    [
      deleteItems(
        from,
        items.map(({ id }) => id),
      ),
    ],
  ];
}

export const coinsAfter = (actor: SystemActor, gain: number): { "system.cash.carried": number } => ({
  "system.cash.carried": actor.system._source.cash.carried + gain,
});

export const addCoins = (actor: SystemActor, gain: number): Step => updateActor(actor, coinsAfter(actor, gain));

export function setConditions(actor: SystemActor, changes: { id: string; after: Condition }[]): Step {
  const systemOf = (id: string, after: Condition): object =>
    isArmour(actor.items.get(id)) ? after : { ctc: after.ctc };
  return updateItems(
    actor,
    changes.map(({ id, after }) => ({ _id: id, system: systemOf(id, after) })),
  );
}
