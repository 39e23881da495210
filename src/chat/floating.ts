/** The number that floats over a token when blows land on it. */
import { readJobOptions } from "../host/job-options.js";
import { t } from "../host/text.js";
import { observes } from "../host/tokens.js";
import { isFighter } from "../data/inventory.js";
import type { Entry } from "../data/ledger.js";
import { ledgerOf } from "../data/records.js";
import { MEND, isEffectOnly, traitsOf } from "../rules/kinds.js";
import { isOpenEntry } from "../applications/views/entry.js";

const COLOURS = { harm: 0xff6a55, heal: 0x7be08a, armour: 0xd9dde3 };

const sum = <Each>(all: Each[], amount: (each: Each) => number): number =>
  all.reduce((total, each) => total + amount(each), 0);

/** Blows that were written together float as one. */
function caption(entries: Entry[], seen: boolean): [string, number] {
  const blows = entries.filter(({ kind }) => !traitsOf(kind).heals);
  if (entries.every(({ kind }) => kind === MEND)) return [t(`Kind.${MEND}`), COLOURS.armour];
  if (blows.length === 0)
    return [`+${sum(entries, (one) => (seen ? one.hpAfter - one.hpBefore : one.damage))}`, COLOURS.heal];
  // Trauma beside the damage would give away what the armour soaks.
  if (!seen) return [t("Float.damage", { damage: sum(blows, ({ damage }) => damage) }), COLOURS.harm];
  const trauma = sum(blows, (blow) => blow.trauma);
  const worn = sum(blows, ({ layers }) => sum(layers, ({ before, after }) => before.ctc - after.ctc));
  return trauma > 0 ? [`−${trauma}`, COLOURS.harm] : [t("Float.armour", { worn }), COLOURS.armour];
}

export function floatBlows(actor: unknown, options: unknown): void {
  const written = readJobOptions(options).entries;
  if (!Array.isArray(written) || !isFighter(actor) || !canvas?.ready) return;
  const entries = ledgerOf(actor).entries.filter(
    (one) => written.includes(one.id) && !one.undone && !one.replays && !isEffectOnly(one) && isOpenEntry(one),
  );
  if (entries.length === 0) return;
  const [text, fill] = caption(entries, observes(actor));
  const style = { fill, fontSize: 32, stroke: 0, strokeThickness: 4 };
  for (const token of actor.getActiveTokens(true))
    if (token.visible && !token.document.isSecret)
      void canvas.interface?.createScrollingText(token.center, text, style);
}
