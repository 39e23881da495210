/** A blow's sum and what it did, for those who may see the target's numbers. */
import { isOn } from "../../host/settings.js";
import { t } from "../../host/text.js";
import type { Entry } from "../../data/ledger.js";
import { ALL } from "../../rules/array.js";
import type { Result } from "../../rules/body.js";
import { HEAL, isEffectOnly, traitsOf } from "../../rules/kinds.js";
import { rowName } from "./board.js";
import type { View } from "./dom.js";
import { gainedView } from "./effects.js";

/** Such as "damage to the Thorax". */
export function strikeName({ kind, row, bite }: Pick<Entry, "kind" | "row" | "bite">, itemName?: string): string {
  if (traitsOf(kind).aimsAtItem && itemName) return t(`Strike.${kind}Of`, { name: itemName });
  const where = row === ALL ? t("Card.wholeBody") : rowName(row);
  return t(bite ? "Strike.bite" : `Strike.${kind}`, { row: where, kind: t(`Kind.${kind}`).toLowerCase() });
}

/** What stood between the damage and the Trauma, outermost first. */
function terms({ damage, trauma, layers, kind }: Result): { amount: number; name: string }[] {
  const soaked = layers.map(({ name, absorbed }) => ({ name, amount: absorbed }));
  const hide = damage - trauma - soaked.reduce((sum, { amount }) => sum + amount, 0);
  return hide > 0 && !traitsOf(kind).aimsAtItem ? [...soaked, { name: t("Card.hide"), amount: hide }] : soaked;
}

/** A character's `target` adds the Trauma that was left over at 0 HP, for the GM to rule on. */
export function entryView(entry: Result, target?: { type: string }): View {
  const { damage, trauma, hpBefore, hpAfter } = entry;
  const { lingers, aimsAtItem, heals } = traitsOf(entry.kind);
  const layers = entry.layers.map(({ name, state, before, after }) => ({
    name,
    state,
    stateName: t(`State.${state}`),
    before: before.ctc,
    after: after.ctc,
    bite: lingers && after.acid.bite,
  }));
  const idle = aimsAtItem && layers.length === 0;
  return {
    damage,
    trauma,
    hpBefore,
    hpAfter,
    layers,
    idle,
    gained: entry.gained.map(gainedView),
    unchanged: (isEffectOnly(entry) || (heals && entry.kind !== HEAL)) && entry.gained.length + layers.length === 0,
    sum: !heals && !idle && !isEffectOnly(entry),
    terms: terms(entry),
    hp: entry.kind === HEAL || hpBefore !== hpAfter,
    down: hpAfter === 0,
    leftOver: target?.type === "character" && !isOn("wounds") && Math.max(0, trauma - hpBefore),
  };
}

export function shortfallTexts({ shortfall }: Entry): string[] {
  return shortfall.map(({ name, amount, gone, off }) =>
    t(`Shortfall.${gone ? "gone" : off ? "off" : name ? "full" : "hp"}`, { name, amount }),
  );
}

/** Whether this user may know where a blow came from. Its card knows best, as it can be revealed or made private later. */
export const isOpenEntry = ({ secret, card }: Entry): boolean =>
  game.messages.get(card)?.isContentVisible ?? (!secret || game.user.isGM);
