/** Closes this user's changes to a line once it is applied, and says so if someone else's Apply came first. */
import { lineStatus } from "../actions/combat/lines.js";
import { strikeName } from "../applications/views/entry.js";
import type { Card } from "../data/message/attack.js";
import { notify, t } from "../host/text.js";
import { editOf } from "./line-view.js";

/** The lines that this user has adjusted, or asked to apply. */
const watched = new Map<Card, Set<number>>();

export function watchLine(card: Card, index: number): void {
  watched.set(card, (watched.get(card) ?? new Set<number>()).add(index));
}

/** Whether the line is applied, and so its draft closed. */
function close(card: Card, index: number): boolean {
  const now = lineStatus(card, index);
  if (!now?.applied) return false;
  const { line, entry } = now;
  const edit = editOf(card, index);
  const meant = { ...line, ...edit.adjust };
  const isOthers = entry?.adjustedBy ? entry.adjustedBy !== game.user.name : Object.keys(edit.adjust).length > 0;
  if (entry && isOthers && (["damage", "row", "kind"] as const).some((key) => entry[key] !== meant[key]))
    notify("warn", t("Card.overtaken", { name: line.targetName, damage: entry.damage, what: strikeName(entry) }));
  Object.assign(edit, { open: false, adjust: {}, refused: undefined });
  return true;
}

export function closeDrafts(): void {
  for (const [card, indexes] of watched) {
    for (const index of indexes) if (close(card, index)) indexes.delete(index);
    if (indexes.size === 0 || !game.messages.has(card.id)) watched.delete(card);
  }
}
