import { isFighter, type Fighter } from "../../data/inventory.js";
import { ledgerOf } from "../../data/records.js";
import { observes } from "../../host/tokens.js";
import { onActorChange } from "../../host/watch.js";
import { isEffectOnly, traitsOf } from "../../rules/kinds.js";
import type { FigureOptions } from "./view.js";

const DURATION = 500;

/** For each actor that has been drawn: its latest blow, and when this browser learnt of it. */
const latest = new WeakMap<Fighter, { id: string | undefined; time: number }>();

export function flinchOf(actor: Fighter): FigureOptions["flinch"] {
  if (!observes(actor)) return undefined;
  const entry = ledgerOf(actor).entries.at(-1);
  const known = latest.get(actor);
  const time = !known ? 0 : known.id === entry?.id ? known.time : Date.now();
  latest.set(actor, { id: entry?.id, time });
  const age = Date.now() - time;
  return entry && !traitsOf(entry.kind).heals && !isEffectOnly(entry) && !entry.undone && age < DURATION
    ? { row: entry.row, age }
    : undefined;
}

/** Times blows as they land, so that a sheet that is opened later doesn't flinch at an old one. */
export function registerFlinch(): void {
  onActorChange((actor) => isFighter(actor) && latest.has(actor) && flinchOf(actor));
}
