import { acquire, copyTo } from "../../actions/trade/acquire.js";
import { isWreckage } from "../../actions/inventory/checkout.js";
import { proceedsOf, saleable, sell } from "../../actions/trade/shop.js";
import { isShop } from "../../actions/inventory/sources.js";
import { hasPowers } from "../../data/bonuses.js";
import { bulkOf, isFighter, isSystemItem, pieceIn } from "../../data/inventory.js";
import type { Fighter, SystemActor, SystemItem } from "../../data/inventory.js";
import { Refusal, t } from "../../host/text.js";
import { observes, publicName } from "../../host/tokens.js";
import { isWorn } from "../../rules/piece.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { overloadText } from "../views/overload.js";
import type { Parent } from "../windows.js";

export function isWornBy(actor: Fighter, { id }: SystemItem): boolean {
  const piece = pieceIn(actor, id);
  return !!piece && isWorn(piece);
}

/** Quotes for things before they are sold: those that were dragged to a shop, that are worn or special, or that go together. */
export class Sale extends LiveDialog {
  protected readonly subject = "sale";

  constructor(
    private readonly seller: Fighter,
    private readonly shop: SystemActor,
    private readonly offered: SystemItem[],
  ) {
    super();
  }

  override get title(): string {
    return t("Dialog.sale.title", { name: publicName(this.shop) });
  }

  get #items(): SystemItem[] {
    return saleable(this.seller).filter((item) => this.offered.some(({ id }) => id === item.id));
  }

  protected override fields(): View {
    const row = (item: SystemItem): View => ({
      id: item.id,
      name: item.name,
      price: proceedsOf([item]),
      worn: isWornBy(this.seller, item),
      special: hasPowers(item),
      // A piece with powers shouldn't go unnoticed in a job lot.
      ticked: this.offered.length === 1 || !hasPowers(item),
    });
    return { items: this.#items.map(row) };
  }

  protected preview(answers: Answers): Preview {
    const { system, uuid } = this.seller;
    const items = this.#items.filter(({ id }) => answers.ticked(id));
    if (items.length === 0) return { view: {}, problem: t("Refusal.nothingToSell") };
    const ids = items.map(({ id }) => id);
    const price = proceedsOf(items);
    const bulk = items.reduce((sum, item) => sum + bulkOf(item), 0);
    const { ar } = system.statsWith(system.outfit.pieces.filter(({ id }) => !ids.includes(id)));
    return {
      view: {
        price,
        over: overloadText(this.seller, -bulk, price),
        name: publicName(this.seller),
        ar: ar !== system.ar && { from: system.ar, to: ar },
      },
      accept: () => sell({ actor: uuid, shop: this.shop.uuid, items: ids, price }),
    };
  }
}

/** An item dropped on an actor. A shop buys it from a customer; whatever else its owner drops is stock. */
export async function offer(holder: SystemActor, item: Item.Implementation, parent?: Parent): Promise<unknown> {
  const giver = item.actor;
  if (!isShop(holder) || giver === holder) return acquire(holder, item);
  const isCustomer = isFighter(giver) && !giver.pack && (giver.type === "character" || !holder.isOwner);
  if (!isCustomer || holder.pack) return isShop(giver) ? copyTo(holder, [item]) : acquire(holder, item);
  if (!giver.isOwner) throw new Refusal("notOwner");
  if (!observes(holder)) throw new Refusal("shopShut");
  if (!isSystemItem(item)) throw new Refusal("nothingToSell");
  if (isWreckage(item)) throw new Refusal("Shop.scrap", { name: item.name });
  return new Sale(giver, holder, [item]).open(parent);
}
