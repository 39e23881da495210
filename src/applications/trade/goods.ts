/** The rows and buttons that piles, bodies and shops share. */
import { handOver } from "../../actions/inventory/handover.js";
import { goodsOf } from "../../actions/inventory/sources.js";
import { bulkOf, isArmour, isWeapon, type Fighter, type SystemActor, type SystemItem } from "../../data/inventory.js";
import { Refusal, t } from "../../host/text.js";
import { sellPrice } from "../../rules/trade.js";
import { openScavenge } from "../outfits/scavenge.js";
import { verdictOn } from "../outfits/verdict.js";
import { closest } from "../views/dom.js";
import { itemView } from "../views/item.js";
import type { Action } from "../views/waiting.js";
import type { Parent } from "../windows.js";
import { shapeView } from "./shape.js";
import { SplitCoins } from "./split.js";
import { mustHaveTaker } from "./taker.js";

function factsOf(item: SystemItem): string[] {
  const { code, uses, special } = itemView(item);
  const bulk = bulkOf(item);
  return [
    isArmour(item) && t(`Fit.${item.system.fit}`),
    isWeapon(item) && code,
    isArmour(item) && t("Inventory.durability", { value: item.system.durability }),
    uses && t("Loot.uses", uses),
    bulk > 0 && t(bulk === 1 ? "Loot.slot" : "Loot.slots", { bulk }),
    special && t("Inventory.special"),
  ].filter((fact) => typeof fact === "string");
}

/** For the partial `aa-goods`. */
export function goodsRow(item: SystemItem, taker?: Fighter): object {
  const { id, name, img, wear } = itemView(item);
  const verdict = taker && verdictOn(taker, item);
  return { id, name, img, wear, shape: shapeView(item), facts: factsOf(item).join(" · "), verdict };
}

/** For the partial `aa-spoils`. */
export function spoilsView(source: SystemActor, taker?: Fighter): object {
  const rows = goodsOf(source).map((item) => ({ ...goodsRow(item, taker), worth: sellPrice(item.system) }));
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
