/** A blow's sum and what it did, for those who may see the target's numbers. */
import { isOn } from "../../host/settings.js";
import { t } from "../../host/text.js";
import type { Entry } from "../../data/ledger.js";
import { ALL, ROWS, cellsOfRow } from "../../rules/array.js";
import type { Result } from "../../rules/body.js";
import { HEAL, isEffectOnly, traitsOf } from "../../rules/kinds.js";
import { sharesOf } from "../../rules/soak.js";
import { rowName } from "./board.js";
import type { View } from "./dom.js";
import { gainedView } from "./effects.js";

/** Such as "damage to the Thorax". */
export function strikeName({ kind, row, bite }: Pick<Entry, "kind" | "row" | "bite">, itemName?: string): string {
  if (traitsOf(kind).aimsAtItem && itemName) return t(`Strike.${kind}Of`, { name: itemName });
  const where = row === ALL ? t("Card.wholeBody") : rowName(row);
  return t(bite ? "Strike.bite" : `Strike.${kind}`, { row: where, kind: t(`Kind.${kind}`).toLowerCase() });
}

/** What stood between the damage and the Trauma, outermost first, and what seeped past it all. */
function terms({ damage, trauma, layers, kind, bite, ...entry }: Result): View[] {
  const seeped = bite ? entry.seeped : 0;
  const soaked = layers.map(({ name, absorbed }) => ({ name, amount: absorbed }));
  const rest = damage + seeped - trauma - soaked.reduce((sum, { amount }) => sum + amount, 0);
  const others = [
    { name: t(traitsOf(kind).spares ? "Card.wasted" : "Card.hide"), amount: rest },
    { name: t("Card.seeped"), amount: seeped, adds: true },
  ];
  return [...soaked, ...others.filter(({ amount }) => amount > 0)];
}

/** Each row's share of a blow on the whole body, beside the cells of the pieces that met it. */
function sharesView({ damage, row: struck, kind, shares, layers }: Result): View[] {
  if (struck !== ALL || !traitsOf(kind).scatters) return [];
  const [dealt, covered] = [sharesOf(damage), layers.flatMap(({ before }) => before.cells)];
  return ROWS.map((row, index) => ({
    name: rowName(row),
    cells: cellsOfRow(row).map((cell) => ({ covered: covered.includes(cell) })),
    damage: dealt.find((share) => share.row === row)?.damage,
    trauma: shares[index],
  }));
}

/** A character's `target` adds the Trauma that was left over at 0 HP, for the GM to rule on. */
export function entryView(entry: Result, target?: { type: string }): View {
  const { damage, trauma, hpBefore, hpAfter } = entry;
  const { aimsAtItem, spares, heals } = traitsOf(entry.kind);
  const layers = entry.layers.map(({ name, state, before, after, splashed }) => ({
    name,
    state,
    stateName: t(`State.${state}`),
    before: before.ctc,
    after: after.ctc,
    bite: splashed && after.acid.bite,
    flames: traitsOf(after.acid.kind).mark === "flames",
  }));
  const idle = spares && layers.length === 0 && t(aimsAtItem ? "Card.nothingThere" : "Card.noEffect");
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
    shares: idle ? [] : sharesView(entry),
    named: entry.row === ALL,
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
