/** The rows and buttons that piles, bodies and shops share. */
import { handOver } from "../../actions/inventory/handover.js";
import { goodsOf } from "../../actions/inventory/sources.js";
import { stockOf } from "../../actions/inventory/transfer.js";
import { nameOf } from "../../actions/inventory/checkout.js";
import { bulkOf, type Fighter, type SystemActor, type SystemItem } from "../../data/inventory.js";
import { maySolve } from "../../host/settings.js";
import { Refusal, t } from "../../host/text.js";
import { sellPrice } from "../../rules/trade.js";
import { openScavenge } from "../outfits/scavenge.js";
import { verdictOn } from "../outfits/verdict.js";
import { closest } from "../views/dom.js";
import { itemView } from "../views/item.js";
import { overloadText } from "../views/overload.js";
import type { Action } from "../views/waiting.js";
import type { Parent } from "../windows.js";
import { SplitCoins } from "./split.js";
import { mustHaveTaker } from "./taker.js";

/** For the partial `aa-goods`. */
export const goodsRow = (item: SystemItem, taker?: Fighter, price?: number) => ({
  ...itemView(item, "goods"),
  verdict: taker && verdictOn(taker, item, price),
});

/** For the partial `aa-spoils`. */
export function spoilsView(source: SystemActor, taker?: Fighter) {
  const rows = goodsOf(source).map((item) => ({
    ...goodsRow(item, taker),
    name: nameOf(item, stockOf(item) ?? 1),
    worth: sellPrice(item.system),
    over: overloadText(taker, bulkOf(item), 0),
  }));
  const coins = source.system.cash.carried;
  const bulk = goodsOf(source).reduce((sum, item) => sum + bulkOf(item), 0);
  const warnings = [
    { label: t("Do.takeCoins"), text: overloadText(taker, 0, coins) },
    { label: t("Do.takeAll"), text: bulk > 0 && overloadText(taker, bulk, coins) },
  ].filter(({ text }) => text);
  return { rows, coins, warnings, any: rows.length + coins > 0, solves: maySolve() };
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
