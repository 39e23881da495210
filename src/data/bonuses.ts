/** Reading an item's Active Effects as numbers, so that an outfit can be judged before it is worn. */
import { changesOf, isAddition } from "../host/versions.js";
import { BONUSES, type Bonus, type Bonuses } from "../rules/piece.js";
import { isArmour, isWeapon } from "./inventory.js";

export const BONUS_PATHS: Record<Bonus, string> = {
  arBonus: "system.bonus.ar",
  vlBonus: "system.vl",
  slotsBonus: "system.slots",
  hpBonus: "system.hp.max",
  ratkBonus: "system.ratk",
  stepsBonus: "system.bonus.steps",
  hideBonus: "system.hide",
};

/** All that the effects list offers. An outfit is not judged by the last two. */
export const EFFECT_PATHS = { ...BONUS_PATHS, speedBonus: "system.bonus.speed", checksBonus: "system.bonus.checks" };

/** The effects that an item would give its bearer. */
export const powersOf = (item: Item.Implementation): ActiveEffect.Implementation[] =>
  item.effects.filter((effect) => effect.transfer && !effect.disabled);

export const hasPowers = (item: Item.Implementation): boolean => powersOf(item).length > 0;

export const bonusesOf = (item: Item.Implementation): Bonuses => bonusesFrom(powersOf(item));

export function bonusesFrom(effects: ActiveEffect.Implementation[]): Bonuses {
  const bonuses: Bonuses = {};
  for (const change of effects.flatMap(changesOf)) {
    const bonus = BONUSES.find((name) => BONUS_PATHS[name] === change.key);
    const sign = isAddition(change) ? 1 : change.type === "subtract" ? -1 : 0;
    const amount = sign * Math.round(Number(change.value));
    if (bonus && amount) bonuses[bonus] = (bonuses[bonus] ?? 0) + amount;
  }
  return bonuses;
}

/** What the weapons and gear among these would give whoever carried them. */
export const gearBonuses = (items: Item.Implementation[]): Bonuses[] =>
  items.filter((item) => (isWeapon(item) ? item.system.usable : !isArmour(item))).map(bonusesOf);
