/** Active Effects that blows leave, or that items carry to their targets, as the rules' plain data. */
import { isRecord } from "../host/input.js";
import { ID } from "../host/paths.js";
import { EFFECT_TYPES, type Effect } from "../rules/effects.js";
import { endsWith, type RestLength } from "../rules/rest.js";
import { DEATH, isWound } from "../rules/wounds.js";
import { bonusesFrom } from "./bonuses.js";

type Stored = ActiveEffect.Implementation;

/** On an item's effect: it lands on targets. */
export const ON_TARGETS = `flags.${ID}.onTargets`;
/** On an actor's: the type and name under which a blow left it, which outlive any edit. */
export const LEFT_AS = `flags.${ID}.leftAs`;

export const landsOnTargets = (effect: Stored): boolean =>
  !effect.transfer && foundry.utils.getProperty(effect, ON_TARGETS) === true;

export const carriedBy = (item: Item.Implementation): Stored[] =>
  item.effects.filter((effect) => landsOnTargets(effect) && !effect.disabled);

export function plainEffect(effect: Stored, type: Effect["type"], name: string): Effect {
  const { hpBonus = 0, hideBonus = 0 } = bonusesFrom([effect]);
  return { type, name, hpBonus, hideBonus };
}

/** Those in force. One that is switched off counts as gone. A character is dead however the mark came. */
export function effectsOn(actor: Actor.Implementation): (Effect & { document: Stored })[] {
  return actor.effects.contents.flatMap((document) => {
    if (!document.active) return [];
    const left: unknown = foundry.utils.getProperty(document, LEFT_AS);
    const type = isRecord(left) && EFFECT_TYPES.find((known) => known === left.type);
    if (type) return { ...plainEffect(document, type, String(left.name)), document };
    const isDeath = actor.type === "character" && document.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
    return isDeath ? { ...DEATH, document } : [];
  });
}

export const woundsOn = (actor: Actor.Implementation) => effectsOn(actor).filter(isWound);

export const woundsEndedBy = (length: RestLength, actor: Actor.Implementation) =>
  woundsOn(actor).filter((wound) => endsWith(length, wound));
