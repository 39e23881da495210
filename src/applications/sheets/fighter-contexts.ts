/** What each part of a fighter's sheet shows. Inputs hold stored values; what effects make of them is shown beside. */
import { biteOf } from "../../actions/combat/acid.js";
import { mayDamage } from "../../actions/combat/rights.js";
import { effectsOn } from "../../data/effects.js";
import { inventoryOf, isNpc, isWeapon, type Fighter } from "../../data/inventory.js";
import { ledgerOf } from "../../data/records.js";
import { maySolve } from "../../host/settings.js";
import { t } from "../../host/text.js";
import { traitsOf } from "../../rules/kinds.js";
import { ROWS } from "../../rules/array.js";
import { isEffectOnly } from "../../rules/kinds.js";
import { isWorn } from "../../rules/piece.js";
import { isDown } from "../../rules/recovery.js";
import { soakByRow } from "../../rules/soak.js";
import { isSlain } from "../../rules/wounds.js";
import { DRESSES } from "../../rules/suits.js";
import { figureOf, tilesOf } from "../figure/adapter.js";
import { flinchOf } from "../figure/flinch.js";
import { figureView } from "../figure/view.js";
import { boardView, rowName, rowNames, sumOf } from "../views/board.js";
import { choices, rangedChoices } from "../views/choices.js";
import { woundsView } from "../views/effects.js";
import { entryView, isOpenEntry, shortfallTexts, strikeName } from "../views/entry.js";
import { weaponsView } from "../views/weapons.js";
import { DIE_CHOICES } from "./fields.js";

/** What anyone could tell by looking. */
export const glanceContext = (actor: Fighter, uid: string) => ({
  figure: figureView(figureOf(actor), { uid }),
  weapons: inventoryOf(actor)
    .filter(isWeapon)
    .map(({ name }) => name),
  worn: actor.system.outfit.pieces.filter(isWorn).map(({ name, cells }) => ({ name, rows: rowNames(cells) })),
});

export function headerContext(actor: Fighter) {
  const { hp, vl, ratk, ar, _source: stored } = actor.system;
  const now = (value: number, base: number): string => (value === base ? "" : t("Sheet.now", { value }));
  return {
    npc: isNpc(actor),
    down: isDown(hp),
    dead: isSlain(effectsOn(actor)),
    wounds: woundsView(actor),
    health: Math.round((100 * hp.value) / (hp.max || 1)),
    now: {
      max: now(hp.max, stored.hp.max),
      vl: now(vl, stored.vl),
      ratk: now(ratk, stored.ratk),
      ar: now(ar, stored.flatAr ?? ar),
    },
    dice: DIE_CHOICES,
    kits: choices("Dress", DRESSES),
    ranged: rangedChoices(stored.ratk),
  };
}

export function rowsView({ system }: Fighter, pieces = system.outfit.pieces) {
  const soaks = soakByRow(pieces, { ...system.soakOptions, hide: system.statsWith(pieces).hide });
  return ROWS.map((id) => ({ id, name: rowName(id), soak: soaks[id] }));
}

export function arrayContext(actor: Fighter, uid: string) {
  const { system } = actor;
  const { rating, ar } = system.statsWith();
  return {
    figure: figureView(figureOf(actor), { uid: `${uid}-figure`, flinch: flinchOf(actor) }),
    board: boardView(uid, tilesOf(actor)),
    rows: rowsView(actor),
    sum: ar === rating.ar ? `${rating.exact.toFixed(1)} =` : sumOf(rating),
    differs: ar !== rating.ar,
    flat: system.flatAr !== null,
    solves: maySolve(),
  };
}

export const attacksContext = (actor: Fighter) => ({
  weapons: weaponsView(actor),
  smoking: actor.system.outfit.pieces.flatMap(({ id, name }) => {
    const bite = biteOf(actor, id);
    return bite ? [{ id, name, bite: bite.damage, burning: traitsOf(bite.kind).mark === "flames" }] : [];
  }),
  mayBite: mayDamage(game.user, actor),
  npc: isNpc(actor),
});

export const historyRows = (actor: Fighter) =>
  ledgerOf(actor)
    .entries.toReversed()
    .map((entry) => ({
      id: entry.id,
      damage: entry.damage,
      what: strikeName(entry, entry.layers[0]?.name),
      ...(isEffectOnly(entry) && { damage: "", what: t("Card.effectOnly") }),
      by: isOpenEntry(entry) ? entry.by : "",
      undone: entry.undone,
      mayUndo: !entry.undone && mayDamage(game.user, actor, entry.kind),
      shortfall: shortfallTexts(entry),
      result: entryView(entry),
    }));
