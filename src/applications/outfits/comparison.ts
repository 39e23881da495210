/** An actor before and after a change of outfit, as `{{> aa-comparison}}` draws it. */
import { gearBonuses } from "../../data/bonuses.js";
import { PURSE, bulkOf, bulkOfCoins, inventoryOf, isArmour, pieceIn, type Fighter } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { ROWS, sameCells } from "../../rules/array.js";
import { load } from "../../rules/inventory.js";
import type { Piece } from "../../rules/piece.js";
import { soakByRow } from "../../rules/soak.js";
import { statChanges } from "../../rules/stats.js";
import { figureOf, tilesOf, type Incoming } from "../figure/adapter.js";
import { figureView } from "../figure/view.js";
import { boardView, rowName } from "../views/board.js";

type Side = ReturnType<typeof sideOf>;

function sideOf(actor: Fighter, pieces: Piece[], uid: string, incoming: Incoming = new Map(), coins = 0) {
  const items = new Map([...inventoryOf(actor).map((item) => [item.id, item] as const), ...incoming]);
  const stats = actor.system.statsWith(pieces, gearBonuses([...incoming.values()]));
  const bulks = [...items].map(([id, item]) => ({
    id,
    bulk: isArmour(item) ? (pieces.find((piece) => piece.id === id)?.bulk ?? 0) : bulkOf(item),
  }));
  const purse = { id: PURSE, bulk: bulkOfCoins(actor.system.cash.carried + coins) };
  const carried = load([...bulks, purse], stats.slots);
  const tiles = tilesOf(actor, pieces, carried, incoming);
  const figure = figureView(figureOf(actor, tiles), { uid: `${uid}-figure`, small: true });
  return {
    stats,
    load: carried,
    speed: actor.system.speedWith(pieces, carried),
    soaks: soakByRow(pieces, { ...actor.system.soakOptions, hide: stats.hide }),
    view: { board: boardView(uid, tiles), figure },
  };
}

const measure = (label: string, from: number | string, to: number | string, trend: number) => ({
  label,
  from,
  to,
  changed: from !== to,
  trend: trend > 0 ? "better" : trend < 0 ? "worse" : "same",
});

/**
 * `pieces` is all the armour that the actor would have, worn or not. `items` are the things that it doesn't have yet,
 * and `coins` what it would gain or, below 0, pay.
 */
export function comparisonView(
  actor: Fighter,
  pieces: Piece[],
  options: { uid: string; items?: Incoming; coins?: number },
) {
  const before = sideOf(actor, actor.system.outfit.pieces, `${options.uid}-before`);
  const after = sideOf(actor, pieces, `${options.uid}-after`, options.items, options.coins);
  const both = (read: (side: Side) => number): [number, number, number] => [
    read(before),
    read(after),
    read(after) - read(before),
  ];
  const slots = ({ load: { used }, stats }: Side): string => `${used}/${stats.slots}`;
  const others = statChanges(before.stats, after.stats).filter(({ stat }) => stat !== "ar" && stat !== "slots");
  return {
    before: before.view,
    after: after.view,
    measures: [
      measure(t("Outfit.stat.ar"), ...both(({ stats }) => stats.ar)),
      measure(t("Outfit.cells"), ...both(({ stats }) => stats.rating.cells)),
      measure(t("Outfit.load"), slots(before), slots(after), before.load.over - after.load.over),
      measure(t("Outfit.speed"), ...both(({ speed }) => speed)),
      ...others.map(({ stat, from, to, better }) => measure(t(`Outfit.stat.${stat}`), from, to, better ? 1 : -1)),
    ],
    soaks: ROWS.map((row) => measure(rowName(row), ...both(({ soaks }) => soaks[row]))),
    over: after.load.over,
  };
}

/** A line for each piece that would go on, come off or move. */
export function changesTo(actor: Fighter, pieces: Piece[]): string[] {
  return pieces.flatMap(({ id, name, cells }) => {
    const was = pieceIn(actor, id)?.cells ?? [];
    const change = was.length === 0 ? "on" : cells.length === 0 ? "off" : "moves";
    return sameCells(was, cells) ? [] : t(`Outfit.change.${change}`, { name });
  });
}
