/** What a new character may start with, and the lot that `scarceStart` holds them to. */
import * as v from "valibot";
import { hasPowers } from "../../data/bonuses.js";
import { bulkOfCoins, bulkOf, isArmour, isClothing, isWeapon, type SystemItem } from "../../data/inventory.js";
import { ID } from "../../host/paths.js";
import { isOn, ruleOptions } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { PLAIN } from "../../rules/kinds.js";
import { motleyKit, type Means, type Ware } from "../../rules/kit.js";
import { drawBackground, drawStock, type Background } from "../../rules/stock.js";
import { armouryItems } from "../inventory/packs.js";
import { storedAt } from "../jobs/steps.js";
import { isRare } from "../trade/restock.js";
import { rolledBy, type Lot, type Picked } from "./rolled.js";

export interface Stocked extends Ware {
  item: SystemItem;
  /** The one that starts with it, for nothing. */
  background?: Background;
}

const BackgroundFlag = v.fallback(
  v.optional(v.object({ name: v.string(), ability: v.string(), past: v.string() })),
  undefined,
);

const LEFT_OUT = [`flags.${ID}.forgeScale`, `flags.${ID}.rare`, "system.heavy", "system.valuable"];

function roleOf(item: SystemItem, ammunition: string[]): Ware["role"] {
  if (isArmour(item)) return "armour";
  if (!isWeapon(item)) return isClothing(item) ? "clothing" : ammunition.includes(item.name) ? "other" : "gear";
  const { reach, damageKind, uses } = item.system;
  return reach === "ranged" ? "ranged" : damageKind === PLAIN && uses.max === 0 ? "sidearm" : "other";
}

export interface StartingStock {
  /** The Armoury's ordinary goods. */
  wares: Stocked[];
  /** The one thing that each background starts with. */
  keepsakes: Stocked[];
}

export async function startingStock(): Promise<StartingStock> {
  const items = (await armouryItems()).filter(
    (item) => item.system.price > 0 && !hasPowers(item) && !LEFT_OUT.some((path) => storedAt(item, path)),
  );
  const ammunition = items.filter(isWeapon).map(({ system }) => system.ammunition);
  const wareOf = (item: SystemItem): Stocked => {
    const spent = isWeapon(item) ? items.find(({ name }) => name === item.system.ammunition) : undefined;
    const background = v.parse(BackgroundFlag, storedAt(item, `flags.${ID}.background`));
    return {
      item,
      id: item.id,
      role: roleOf(item, ammunition),
      price: background ? 0 : item.system.price,
      bulk: bulkOf(item),
      piece: isArmour(item) ? item.system.piece : undefined,
      ammunition: spent && wareOf(spent),
      background,
    };
  };
  const all = items.map(wareOf);
  return { wares: all.filter((one) => !one.background), keepsakes: all.filter((one) => one.background) };
}

export const picksOf = (kit: Stocked[]): Picked[] =>
  kit.map(({ id, piece }) => ({ id, ctc: piece?.ctc, cells: piece?.cells }));

/** The picks that the stock still has, as they were picked. */
export const picked = ({ wares, keepsakes }: StartingStock, picks: Picked[]): Stocked[] =>
  picks.flatMap(({ id, ctc = Infinity, cells = [] }) => {
    const ware = [...wares, ...keepsakes].find((known) => known.id === id);
    return ware ? { ...ware, piece: ware.piece && { ...ware.piece, cells, ctc: Math.min(ctc, ware.piece.mtc) } } : [];
  });

/** That of a background that no character has and nobody has rolled, and that isn't `last`. */
export function rollKeepsake({ keepsakes }: StartingStock, last?: Stocked): Stocked | undefined {
  const names = game.actors.map((actor) => storedAt(actor, "system.background"));
  // A party is usually made all at once.
  const ids = [last?.id, ...game.users.filter(({ isSelf }) => !isSelf).map((user) => rolledBy(user)?.lot.keepsake)];
  const taken = keepsakes.filter(({ id, background }) => ids.includes(id) || names.includes(background?.name));
  return drawBackground(keepsakes, taken, CONFIG.Dice.randomUniform);
}

/** The drawn armour, and all the weapons and gear. */
export const drawnWares = (stock: StartingStock, draw: Picked[]): Stocked[] => [
  ...picked(stock, draw),
  ...stock.wares.filter(({ piece }) => !piece),
];

export function rollLot(stock: StartingStock, means: Means): Lot {
  const random = CONFIG.Dice.randomUniform;
  const list = stock.wares.flatMap(({ id, item, piece }) => (piece ? { id, mtc: piece.mtc, rare: isRare(item) } : []));
  const draw = drawStock(list, random).map(({ id, ctc }) => ({ id, ctc }));
  const own = rollKeepsake(stock);
  const kit = motleyKit(drawnWares(stock, draw), means, random, { ...ruleOptions(), bulkOfCoins, own, asFound: true });
  return { draw, kit: picksOf(kit), keepsake: own?.id };
}

/** The picks as goods. Throws unless they are in stock, and under `scarceStart` within the lot. */
export function mustBeOnOffer(stock: StartingStock, picks: Picked[], lot: Lot): Stocked[] {
  const kit = picked(stock, picks);
  if (kit.length < picks.length) throw new Refusal("itemGone");
  const [keepsake, second] = kit.filter(({ background }) => background);
  if (second) throw new Refusal("oneBackground");
  if (!isOn("scarceStart")) return kit;
  const draw = picked(stock, lot.draw);
  const armour = kit.filter(({ piece, background }) => piece && !background);
  const found = draw.filter(({ id, piece }) => armour.some((one) => one.id === id && one.piece?.ctc === piece?.ctc));
  const due = stock.keepsakes.find(({ id }) => id === lot.keepsake);
  if (found.length < armour.length || keepsake?.id !== due?.id) throw new Refusal("notDrawn");
  return kit;
}
