import { Refusal } from "../../host/text.js";
import type { SystemActor } from "../../data/inventory.js";
import { pay } from "../../rules/recovery.js";

/** Throws if the price that the asker was shown no longer holds. */
export function mustQuote(shown: number, price: number): void {
  if (shown !== price) throw new Refusal("priceChanged", { shown, price });
}

/** The update that takes a cost from an actor's coins. */
export function charge(actor: SystemActor, cost: number): Record<string, number> {
  const cash = pay(actor.system._source.cash, cost);
  if (!cash) throw new Refusal("cannotPay", { cost });
  return { "system.cash.carried": cash.carried, "system.cash.deposited": cash.deposited };
}
