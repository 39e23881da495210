import { Refusal } from "../../host/text.js";
import type { SystemActor } from "../../data/inventory.js";
import { pay } from "../../rules/recovery.js";
import type { Changes } from "../jobs/steps.js";

interface Bill {
  /** Negative for what the actor is paid. */
  owed: number;
  /** What the asker was shown, if anything. */
  shown?: number;
  waived?: boolean;
  mayWaive?: boolean;
}

/** The update that settles a bill from an actor's coins. Throws unless it is as shown, and paid or rightly waived. */
export function settle(actor: SystemActor, { owed, shown = owed, waived, mayWaive }: Bill): Changes {
  if (shown !== owed) throw new Refusal("priceChanged", { shown: Math.abs(shown), price: Math.abs(owed) });
  if (waived && !mayWaive) throw new Refusal("gmWaives");
  const cash = pay(actor.system._source.cash, waived ? 0 : owed);
  if (!cash) throw new Refusal("cannotPay", { cost: owed });
  return { "system.cash.carried": cash.carried, "system.cash.deposited": cash.deposited };
}
