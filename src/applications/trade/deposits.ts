import { mustBeOpenTo, shopAt } from "../../actions/inventory/checkout.js";
import { BANKINGS, bank, banked } from "../../actions/trade/deposit.js";
import type { Fighter, SystemActor } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { overloadText } from "../views/overload.js";

/** Leaves coins with a shop, or draws them. */
export class Deposits extends LiveDialog {
  protected readonly subject = "deposits";

  constructor(
    private readonly customer: Fighter,
    private readonly shop: SystemActor,
  ) {
    super();
  }

  override get title(): string {
    return `${super.title}: ${publicName(this.customer)}`;
  }

  protected override fields(): View {
    const { carried, deposited } = this.customer.system.cash;
    const way = this.entered("way") ?? (carried > 0 || deposited === 0 ? "deposit" : "withdraw");
    const ways = BANKINGS.map((id) => ({ id, chosen: id === way }));
    return { id: this.id, ways, most: way === "deposit" ? carried : deposited };
  }

  protected preview(answers: Answers): Preview {
    const { customer, shop } = this;
    mustBeOpenTo(game.user, shopAt(shop.uuid));
    const [way = "deposit", coins] = [answers.choice("way", BANKINGS), answers.number("coins")];
    const { cash, load, slots } = customer.system;
    const after = banked(customer, way, coins);
    const gain = after.carried - cash.carried;
    const lines = [
      { label: t("Actor.FIELDS.cash.carried.label"), from: cash.carried, to: after.carried },
      { label: t("Actor.FIELDS.cash.deposited.label"), from: cash.deposited, to: after.deposited },
      { label: t("Outfit.load"), from: `${load.used}/${slots}`, to: `${customer.system.usedWith(0, gain)}/${slots}` },
    ];
    return {
      label: t(`Dialog.deposits.${way}`),
      view: { lines, over: overloadText(customer, 0, gain) },
      accept: coins > 0 ? () => bank({ actor: customer.uuid, shop: shop.uuid, way, coins }) : undefined,
    };
  }
}
