/** What can be done with an item. Its menu and its opened row both list these. */
import { isUsable } from "../../actions/combat/use.js";
import { neighbourOf } from "../../actions/inventory/items.js";
import { isFighter, isSystemItem } from "../../data/inventory.js";
import { isWorkable } from "../trade/bench.js";
import { isWornBy } from "../trade/sale.js";

export interface ItemTool {
  action: string;
  label: string;
  icon: string;
  /** Whether an observer has it too. */
  anyone: boolean;
  suits: (item: Item.Implementation) => boolean;
}

const isOn = (item: Item.Implementation): boolean =>
  isFighter(item.actor) && isSystemItem(item) && isWornBy(item.actor, item);

function tool(action: string, glyph: string, suits: ItemTool["suits"] = () => true, label = action): ItemTool {
  return { action, label: `Do.${label}`, icon: `fa-solid fa-${glyph}`, anyone: action === "open", suits };
}

export const ITEM_TOOLS = [
  tool("open", "pen-to-square"),
  tool("post", "message"),
  tool("use", "hand-sparkles", (item) => isSystemItem(item) && isUsable(item)),
  tool("give", "hand-holding", isSystemItem),
  tool("drop", "arrow-down-long", (item) => isSystemItem(item) && !isOn(item)),
  tool("drop", "arrow-down-long", isOn, "tearOff"),
  tool("repair", "hammer", isWorkable, "bench"),
  tool("up", "chevron-up", (item) => !!neighbourOf(item, -1)),
  tool("down", "chevron-down", (item) => !!neighbourOf(item, 1)),
  tool("delete", "trash"),
];

export const toolsFor = (item: Item.Implementation, editable: boolean): ItemTool[] =>
  ITEM_TOOLS.filter(({ anyone, suits }) => (editable || anyone) && suits(item));
