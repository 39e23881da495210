import { isPile } from "../../actions/inventory/piles.js";
import { buy, hindrance, saleable, sell } from "../../actions/trade/shop.js";
import { isShop } from "../../actions/inventory/sources.js";
import { inventoryOf, isArmour, type Fighter, type SystemItem } from "../../data/inventory.js";
import { template } from "../../host/paths.js";
import { t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";
import { buyPrice, sellPrice } from "../../rules/trade.js";
import { openBench } from "../trade/bench.js";
import { SPOILS_ACTIONS, goodsRow, idAt, spoilsView } from "../trade/goods.js";
import { Sale, isWornBy, offer } from "../trade/sale.js";
import { currentTaker, listenForTaker, mustHaveTaker, takerView } from "../trade/taker.js";
import type { View } from "../views/dom.js";
import { BaseActorSheet } from "./actor-sheet.js";
import { enrich, sheetActions, type PartContexts } from "./sheet-mixin.js";

const spareArmour = (seller: Fighter): SystemItem[] =>
  saleable(seller).filter((item) => isArmour(item) && !isWornBy(seller, item));

function wareRow(item: SystemItem, buyer?: Fighter): View {
  const { stock } = item.system;
  return { ...goodsRow(item, buyer), stock, price: buyPrice(item.system), hindrance: hindrance(item, buyer) };
}

function offerRow(item: SystemItem, seller: Fighter): View {
  return { ...goodsRow(item), price: sellPrice(item.system), worn: isWornBy(seller, item) };
}

/** A pile, a chest or a shop. */
export class LootSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["aa-loot", "aa-trade"],
    position: { width: 620 },
    actions: sheetActions<LootSheet>({
      ...SPOILS_ACTIONS,
      buy(_event, target) {
        const price = Number(target.dataset.price);
        return buy({ actor: mustHaveTaker().uuid, shop: this.holder.uuid, item: idAt(target), price });
      },
      sell(_event, target) {
        const seller = mustHaveTaker();
        const item = saleable(seller).find(({ id }) => id === idAt(target));
        if (item && isWornBy(seller, item)) return new Sale(seller, this.holder, [item]).open(this);
        const price = Number(target.dataset.price);
        return sell({ actor: seller.uuid, shop: this.holder.uuid, items: [idAt(target)], price });
      },
      sellSpare() {
        const seller = mustHaveTaker();
        return new Sale(seller, this.holder, spareArmour(seller)).open(this);
      },
      bench() {
        return openBench(mustHaveTaker(), { parent: this });
      },
    }),
  };

  static override PARTS = {
    header: { template: template("loot/header") },
    description: { template: template("loot/description"), scrollable: [""] },
    taker: { template: template("loot/taker") },
    spoils: { template: template("loot/spoils"), scrollable: [".aa-goods"] },
    tabs: { template: template("tabs") },
    buy: { template: template("loot/buy"), scrollable: [""] },
    sell: { template: template("loot/sell"), scrollable: [""] },
  };

  static override TABS = {
    primary: { tabs: [{ id: "buy" }, { id: "sell" }], initial: "buy", labelPrefix: "ARMOUR.Shop.tab" },
  };

  override get title(): string {
    return isShop(this.holder) ? t("Shop.title", { name: this.holder.name }) : super.title;
  }

  protected hasPart(part: string): boolean {
    const contents = isShop(this.holder) ? ["description", "taker", "tabs", "buy", "sell"] : ["taker", "spoils"];
    return part === "header" || (observes(this.holder) && contents.includes(part));
  }

  protected partContexts(): PartContexts<typeof LootSheet.PARTS> {
    const { holder } = this;
    const taker = holder.pack ? undefined : currentTaker();
    const shop = isShop(holder);
    return {
      header: () => ({ configurable: game.user.isGM && this.isEditable && !isPile(holder), shop, open: this.#isOpen }),
      description: async () => ({ enriched: shop ? await enrich(holder.system.description, holder) : "" }),
      taker: () => ({ taker: !holder.pack && takerView(), shop }),
      spoils: () => ({ spoils: spoilsView(holder, taker) }),
      tabs: () => ({}),
      buy: () => ({ rows: inventoryOf(holder).map((item) => wareRow(item, taker)) }),
      sell: () => ({
        rows: taker ? saleable(taker).map((item) => offerRow(item, taker)) : [],
        spare: !!taker && spareArmour(taker).length > 0,
      }),
    };
  }

  get #isOpen(): boolean {
    return (this.holder.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  }

  override saveField(name: string, value: unknown): Promise<unknown> | undefined {
    const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    if (name === "open") return this.document.update({ ownership: { default: value ? OBSERVER : NONE } });
    if (name !== "system.shop" || !value) return undefined;
    return this.document.update({ system: { shop: true }, ownership: { default: OBSERVER } });
  }

  protected override receive(item: Item.Implementation): Promise<unknown> {
    return offer(this.holder, item, this);
  }

  protected override _canDragStart(): boolean {
    return true;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenForTaker(this.element);
  }
}
