import { refusalToSell } from "../../actions/inventory/checkout.js";
import { MOST_BOUGHT, buy } from "../../actions/trade/shop.js";
import { itemOf } from "../../actions/jobs/guards.js";
import type { Fighter, SystemActor } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { buyPrice } from "../../rules/trade.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";

/** Buys several of one row. */
export class Purchase extends LiveDialog {
  protected readonly subject = "purchase";

  constructor(
    private readonly buyer: Fighter,
    private readonly shop: SystemActor,
    private readonly itemId: string,
  ) {
    super();
  }

  override get title(): string {
    return t("Dialog.purchase.title", { name: publicName(this.shop) });
  }

  protected override fields(): View {
    return { name: itemOf(this.shop, this.itemId).name, most: MOST_BOUGHT };
  }

  protected preview(answers: Answers): Preview {
    const { buyer, shop } = this;
    const [item, quantity] = [itemOf(shop, this.itemId), answers.number("quantity")];
    const price = quantity * buyPrice(item.system);
    const problem = refusalToSell(item, buyer, quantity)?.message;
    const order = { actor: buyer.uuid, shop: shop.uuid, item: item.id, quantity, price };
    return { view: { name: publicName(buyer), price }, problem, accept: problem ? undefined : () => buy(order) };
  }
}
