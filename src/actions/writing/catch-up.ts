/** What a new leader owes the cards that were played while no GM was there. */
import { isCard, type Card } from "../../data/message/attack.js";
import { upkeep } from "../jobs/current.js";
import { run } from "./run-step.js";
import { applyWaiting } from "../combat/apply.js";
import { lineStatus } from "../combat/lines.js";

/** Looking at a line builds its target's actor, so older cards are left to their ledgers. */
const STAMPED_CARDS = 100;

function stampMissed(card: Card): Promise<unknown> {
  const stamps = card.system.lines.map((_line, index) => {
    const { entry, line, inLedger } = lineStatus(card, index) ?? {};
    return entry && line && inLedger && run({ do: "stamp", actor: line.target, entry: entry.id }, entry.id);
  });
  const saves = card.system.lines.map(
    ({ target, save }, index) => save.ability && run({ do: "stampSave", actor: target, card: card.id, index }, card.id),
  );
  return Promise.all([...stamps, ...saves]);
}

export function catchUpOnCards(): void {
  const messages: unknown[] = game.messages.contents;
  const cards = messages.filter(isCard);
  upkeep([], () => Promise.all(cards.slice(-STAMPED_CARDS).map(stampMissed)));
  cards.forEach(applyWaiting);
}
