import { ID } from "../host/paths.js";
import { isOn } from "../host/settings.js";
import { SORT_STEP } from "../host/sort.js";
import { coinSlots } from "../rules/inventory.js";
import type { Piece } from "../rules/piece.js";
import { unworn, type Condition } from "../rules/dents.js";

type Saved<T> = T & { id: string; uuid: string };
export type Armour = Saved<Item.OfType<"armour">>;
export type Weapon = Saved<Item.OfType<"weapon">>;
export type Gear = Saved<Item.OfType<"gear">>;
export type SystemItem = Armour | Weapon | Gear;
export type Fighter = Saved<Actor.OfType<"character" | "npc">>;
export type Npc = Saved<Actor.OfType<"npc">>;
export type Loot = Saved<Actor.OfType<"loot">>;
export type SystemActor = Fighter | Loot;

const isA = (document: unknown, ...types: string[]): boolean =>
  document instanceof foundry.abstract.Document && "type" in document && types.includes(String(document.type));

export const isArmour = (item: unknown): item is Armour => isA(item, "armour");
export const isWeapon = (item: unknown): item is Weapon => isA(item, "weapon");
export const isGear = (item: unknown): item is Gear => isA(item, "gear");
export const isSystemItem = (item: unknown): item is SystemItem => isA(item, "armour", "weapon", "gear");
export const hasDurability = (item: unknown): item is Armour | Weapon => isA(item, "armour", "weapon");
export const isFighter = (actor: unknown): actor is Fighter => isA(actor, "character", "npc");
export const isNpc = (actor: unknown): actor is Npc => isA(actor, "npc");
export const isLoot = (actor: unknown): actor is Loot => isA(actor, "loot");
export const isSystemActor = (actor: unknown): actor is SystemActor => isFighter(actor) || isLoot(actor);

export function inventoryOf(actor: Actor.Implementation): SystemItem[] {
  const items: unknown[] = actor.items.contents;
  return items.filter(isSystemItem).sort((a, b) => a.sort - b.sort);
}

export const nextSort = (actor: Actor.Implementation): number =>
  Math.max(0, ...actor.items.map((item) => item.sort)) + SORT_STEP;

export const isClothing = (item: SystemItem): boolean => isGear(item) && item.system.clothing;
export const isValuable = (item: SystemItem): boolean => isGear(item) && item.system.valuable;
export const bulkOf = (item: SystemItem): number => (isClothing(item) ? 0 : item.system.bulk);

/** The id of a fighter's coins in its load. They come last, so that spending them renumbers nothing. */
export const PURSE = "purse";
export const bulkOfCoins = (coins: number): number => (isOn("coinBulk") ? coinSlots(Math.max(0, coins)) : 0);

/** An armour item as the actor's legal outfit has it. */
export const pieceIn = (actor: Fighter, id: string | undefined): Piece | undefined =>
  actor.system.outfit.pieces.find((piece) => piece.id === id);

/** The part of an item that blows and repairs change, as stored. */
export function conditionOf(item: Armour | Weapon): Condition {
  const { ctc } = item.system;
  return isArmour(item) ? { ctc, cells: [...item.system.cells], acid: { ...item.system.acid } } : unworn(ctc);
}

/** Marked Dead by someone. The mark that a foe is given as it falls doesn't count: healing takes that one off. */
export function isDead(actor: Actor.Implementation): boolean {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const isFallMark = (effect: ActiveEffect.Implementation): boolean =>
    effect.statuses.has(DEFEATED) && !!foundry.utils.getProperty(effect, `flags.${ID}.mark`);
  return actor.statuses.has(DEFEATED) && !(actor.type === "npc" && actor.effects.some(isFallMark));
}
