import { ADVANCE_HP, advanced, openChoices, type AdvanceChoice } from "../../src/rules/advance.js";
import { NEW_CHARACTER } from "../../src/rules/attack.js";
import type { Actor } from "../packs/actors.js";
import { isArmour, isGoods } from "../packs/items.js";
import { combatantOf, refresh, type Combatant } from "./combatant.js";
import { sumOf, type Dice } from "./dice.js";

export interface Hero extends Combatant {
  level: number;
  xp: number;
  /** The slots that weapons and gear fill. */
  otherBulk: number;
}

export function heroOf(actor: Actor): Hero {
  const others = actor.items.filter(isGoods).filter((item) => !isArmour(item));
  return { ...combatantOf(actor), level: 1, xp: 0, otherBulk: sumOf(others, ({ system }) => system.bulk) };
}

const ownDie = (hero: Hero): AdvanceChoice => (hero.routines[0]?.[0]?.reach === "ranged" ? "ratk" : "matk");

/** Takes an advance. Unless told otherwise, it improves the die of the hero's weapon while it can. */
export function advance(dice: Dice, hero: Hero, wanted = ownDie(hero)): void {
  const { vl, maxHp, ratk = NEW_CHARACTER.ratk } = hero.own;
  const choice = openChoices({ matk: hero.matk, ratk }, []).find((open) => open === wanted);
  const { level, hp, matk, ...own } = advanced(
    { ...hero, hp: { value: hero.hp.value, max: maxHp }, vl, ratk, xp: 0, grantedAdvances: 1 },
    choice,
    dice.roll(ADVANCE_HP),
  );
  Object.assign(hero, { level, hp, matk, own: { ...hero.own, vl: own.vl, ratk: own.ratk, maxHp: hp.max } });
  refresh(hero);
}
