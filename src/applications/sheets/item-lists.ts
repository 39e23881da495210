/** The rows of a fighter's inventory and abilities. */
import { rollLabel } from "../../actions/checks/roll.js";
import { isUsable } from "../../actions/combat/use.js";
import { sectionOf, type ItemList } from "../../actions/inventory/items.js";
import { misfitRefusal } from "../../actions/inventory/misfit.js";
import { mayTypeDeposits } from "../../actions/inventory/payment.js";
import { PURSE, inventoryOf, isNpc, pieceIn, type Fighter, type SystemItem } from "../../data/inventory.js";
import { abilitiesOf } from "../../data/item/ability.js";
import { icon } from "../../host/paths.js";
import { t } from "../../host/text.js";
import type { SlotRange } from "../../rules/inventory.js";
import { isDestroyed, isWorn } from "../../rules/piece.js";
import { stepsName } from "../views/choices.js";
import { itemView } from "../views/item.js";
import { toolsFor } from "./item-tools.js";
import { enrich } from "./sheet-mixin.js";

const MOST_EMPTY_SLOTS_SHOWN = 100;

interface ListState {
  isEditable: boolean;
  /** The ids of the items whose rows are open. */
  expanded: Set<string>;
}

async function rowOf(item: Item.Implementation, { isEditable, expanded }: ListState) {
  const details = expanded.has(item.id ?? "") && {
    description: await enrich(item.system.description, item),
    tools: toolsFor(item, isEditable),
  };
  return { ...itemView(item), details };
}

const slotsView = ({ first, last }: SlotRange, slots: number) => ({
  slots: [...new Set([first, last])].join("–"),
  over: last > slots,
});

async function carriedRow(actor: Fighter, item: SystemItem, state: ListState) {
  const { load, outfit, slots } = actor.system;
  const [range, piece, misfit] = [load.ranges.get(item.id), pieceIn(actor, item.id), outfit.misfits.get(item.id)];
  return {
    ...(await rowOf(item, state)),
    ...(range && slotsView(range, slots)),
    worn: piece && isWorn(piece),
    wearable: piece && !isWorn(piece) && !isDestroyed(piece),
    usable: item.type === "gear" && isUsable(item),
    warning: piece && misfit && t("Inventory.countsAsCarried", { reason: misfitRefusal(piece, misfit).message }),
  };
}

export async function inventoryContext(actor: Fighter, state: ListState) {
  const { load, slots } = actor.system;
  const items = inventoryOf(actor);
  const rows = (list: ItemList) =>
    Promise.all(items.filter((item) => sectionOf(item) === list).map((item) => carriedRow(actor, item, state)));
  const free = Math.min(MOST_EMPTY_SLOTS_SHOWN, Math.max(0, slots - load.used));
  const purse = load.ranges.get(PURSE);
  return {
    purse: purse && { ...slotsView(purse, slots), img: icon("two-coins") },
    typesDeposits: mayTypeDeposits(game.user),
    overload: load.over > 0 && t("Inventory.overloaded", { over: load.over, steps: stepsName(-load.stepsWorse) }),
    emptySlots: Array.from({ length: free }, (_, index) => load.used + index + 1),
    creatable: ["armour", "weapon", "gear", "clothing"],
    slotted: await rows("slotted"),
    slotless: await rows("slotless"),
    clothing: await rows("clothing"),
  };
}

/** A foe's abilities are read in the middle of a fight, so their text is always in view. */
export const abilityRows = (actor: Fighter, state: ListState) =>
  Promise.all(
    abilitiesOf(actor).map(async (item) => {
      const facts = rollLabel(item);
      const summary = isNpc(actor) ? await enrich(item.system.description, item) : "";
      return { ...(await rowOf(item, state)), facts, summary, rollable: facts !== "", usable: facts === "" };
    }),
  );
