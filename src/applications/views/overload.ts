import { isFighter } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";

/** A warning if so much more bulk and so many more coins would overload an actor. Only its observers learn how far. */
export function overloadText(actor: unknown, bulk: number, coins: number): string {
  const over = isFighter(actor) && actor.system.overWith(bulk, coins);
  return over ? t(observes(actor) ? "Loot.overloadsBy" : "Loot.overloads", { over }) : "";
}
