import { isOn } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import type { SystemActor } from "../../data/inventory.js";
import { pay, type Cash } from "../../rules/recovery.js";
import type { Changes } from "../jobs/steps.js";

interface Bill {
  /** Negative for what the actor is paid. */
  owed: number;
  /** What the asker was shown, if anything. */
  shown?: number;
  waived?: boolean;
  mayWaive?: boolean;
  /** Whether an open shop is at hand. */
  atShop?: boolean;
}

export const mayTypeDeposits = (user: User.Implementation): boolean => user.isGM || !isOn("coinBulk");

/** The actor's cash once it has paid, or why it can't. Where coins take slots, deposits are spent only at a shop. */
export function cashAfter(actor: SystemActor, cost: number, atShop = false): Cash | Refusal {
  const { cash } = actor.system._source;
  const after = pay(cash, cost);
  if (!after) return new Refusal("cannotPay", { cost });
  const isOutOfReach = after.deposited < cash.deposited && !atShop && isOn("coinBulk");
  return isOutOfReach ? new Refusal("depositsAway", { cost, carried: cash.carried }) : after;
}

/** The update that settles a bill from an actor's coins. Throws unless it is as shown, and paid or rightly waived. */
export function settle(actor: SystemActor, { owed, shown = owed, waived, mayWaive, atShop }: Bill): Changes {
  if (shown !== owed) throw new Refusal("priceChanged", { shown: Math.abs(shown), price: Math.abs(owed) });
  if (waived && !mayWaive) throw new Refusal("gmWaives");
  const cash = cashAfter(actor, waived ? 0 : owed, atShop);
  if (cash instanceof Refusal) throw cash;
  return { "system.cash.carried": cash.carried, "system.cash.deposited": cash.deposited };
}
