/** Saves that are rolled on a card's lines. */
import type { Card } from "../../data/message/attack.js";
import { outcomeOf } from "../../rules/checks.js";

/** False for a line that names no save, and for one that has yet to be rolled. */
export function passedSave(card: Card, index: number): boolean {
  const [rolled] = card.system.lines[index]?.saved ?? [];
  return !!rolled && outcomeOf(rolled.total, rolled) === "passed";
}
