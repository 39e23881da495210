/** The rows and buttons that piles, bodies and shops share. */
import { handOver } from "../../actions/inventory/handover.js";
import { goodsOf } from "../../actions/inventory/sources.js";
import { stockOf } from "../../actions/inventory/transfer.js";
import { nameOf } from "../../actions/inventory/checkout.js";
import type { Fighter, SystemActor, SystemItem } from "../../data/inventory.js";
import { Refusal } from "../../host/text.js";
import { sellPrice } from "../../rules/trade.js";
import { openScavenge } from "../outfits/scavenge.js";
import { verdictOn } from "../outfits/verdict.js";
import { closest } from "../views/dom.js";
import { itemView } from "../views/item.js";
import type { Action } from "../views/waiting.js";
import type { Parent } from "../windows.js";
import { SplitCoins } from "./split.js";
import { mustHaveTaker } from "./taker.js";

/** For the partial `aa-goods`. */
export const goodsRow = (item: SystemItem, taker?: Fighter) => ({
  ...itemView(item, "goods"),
  verdict: taker && verdictOn(taker, item),
});

/** For the partial `aa-spoils`. */
export function spoilsView(source: SystemActor, taker?: Fighter) {
  const rows = goodsOf(source).map((item) => ({
    ...goodsRow(item, taker),
    name: nameOf(item, stockOf(item) ?? 1),
    worth: sellPrice(item.system),
  }));
  const coins = source.system.cash.carried;
  return { rows, coins, any: rows.length + coins > 0 };
}

export const idAt = (row: EventTarget): string => closest(row, "[data-item-id]")?.dataset.itemId ?? "";

type Spoils = Parent & { holder: SystemActor };

/** Takes what the window shows, which may be less than the source has by now. */
function take({ holder, element }: Spoils, items: string[], withCoins: boolean): Promise<unknown> {
  const coins = withCoins ? Number(element.querySelector<HTMLElement>("[data-coins]")?.dataset.coins ?? 0) : 0;
  if (items.length + coins === 0) throw new Refusal("itemGone");
  return handOver({ actor: holder.uuid, to: mustHaveTaker().uuid, items, coins });
}

export const SPOILS_ACTIONS: Record<string, Action<Spoils>> = {
  take(_event, target) {
    return take(this, [idAt(target)], false);
  },
  takeCoins() {
    return take(this, [], true);
  },
  takeAll() {
    return take(this, [...this.element.querySelectorAll("[data-item-id]")].map(idAt), true);
  },
  split() {
    return new SplitCoins(this.holder).open(this);
  },
  scavenge() {
    return openScavenge(mustHaveTaker(), { parent: this });
  },
};
