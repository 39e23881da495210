/** Who rolls which die at whom. The attack options show this, and the attack rolls it. */
import * as v from "valibot";
import { boolean, choiceOf, integer, shortText, wholeNumber } from "../../host/input.js";
import { setting } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { inventoryOf, isDead, isFighter, isWeapon, type Fighter, type Weapon } from "../../data/inventory.js";
import { MOST_ATTACKS } from "../../data/item/weapon.js";
import { ROWS } from "../../rules/array.js";
import { aimSteps, attackDie, sumSteps, type DieStep } from "../../rules/attack.js";
import { conditionSteps, isHelpless } from "../../rules/conditions.js";
import { SUNDER, traitsOf, type DamageKind } from "../../rules/kinds.js";
import { heavyWorn, isWorn } from "../../rules/piece.js";
import { isDown } from "../../rules/recovery.js";
import { asFighter } from "../jobs/guards.js";
import { sunderable } from "./blow.js";
import { assertFitsCard } from "./lines.js";
import { assertFreeToFight } from "./heavy.js";
import { assertAlive } from "./rights.js";
import { assertHasUses, usesOf } from "./supplies.js";
import { conditionsOn, selectedFighters, selectedWith, type Target } from "./targets.js";

export const attackOptions = v.partial(
  v.object({
    steps: integer,
    row: choiceOf(ROWS),
    bonus: integer,
    /** The worn piece or weapon to sunder. */
    pieceId: shortText,
    /** Every selected token on the attacker's side attacks. */
    mob: boolean,
    /** Attacks in this go, in place of the weapon's own number. */
    count: wholeNumber,
    /** A GM lets a helpless attacker roll. */
    overrule: boolean,
  }),
);
export type AttackOptions = v.InferOutput<typeof attackOptions>;

export interface Swing {
  weapon: Weapon;
  target: Target | undefined;
  steps: DieStep[];
  /** 0 for a blow on the whole body, which needs no roll. */
  faces: number;
}

export function kindOfAttack({ system: { damageKind } }: Weapon, { pieceId }: AttackOptions): DamageKind {
  return pieceId && !traitsOf(damageKind).aimsAtItem ? SUNDER : damageKind;
}

export function damageFormula(weapon: Weapon, { bonus = 0 }: AttackOptions): string {
  return bonus ? `${weapon.system.damage} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}` : weapon.system.damage;
}

export function swingOf(weapon: Weapon, options: AttackOptions = {}, target?: Target): Swing {
  if (weapon.system.wholeBody) return { weapon, target, steps: [], faces: 0 };
  const attacker = asFighter(weapon.actor);
  const { matk, ratk, bonus, load, outfit } = attacker.system;
  const { reach, twoHanded } = weapon.system;
  const shielded = outfit.pieces.some((piece) => piece.fit === "shield" && isWorn(piece));
  const steps = [
    { cause: "weapon", steps: weapon.system.steps },
    { cause: "effects", steps: bonus.steps },
    { cause: "overload", steps: -load.stepsWorse },
    { cause: "twoHanded", steps: twoHanded && shielded ? -1 : 0 },
    ...conditionSteps(conditionsOn(attacker), conditionsOn(target?.actor), reach),
    ...aimSteps({
      calledRow: options.row,
      sunder: traitsOf(kindOfAttack(weapon, options)).aimsAtItem,
      scattered: setting("unaimed") !== "thorax" || weapon.system.habit !== "none",
    }),
    { cause: "chosen", steps: options.steps ?? 0 },
  ].filter((step) => step.steps !== 0);
  return { weapon, target, steps, faces: attackDie({ matk, ratk, reach, steps: sumSteps(steps) }) };
}

export const cannotAttack = (actor: Fighter): boolean => isDead(actor) || isHelpless(conditionsOn(actor));

export const isReady = (weapon: Weapon): boolean => weapon.system.usable && usesOf(weapon) > 0;

/**
 * The weapons of a mob that this one leads, or undefined if no other token of the user's is selected. Each member has
 * its own weapon of that name, or else its first that works. Targets, the fallen, those in heavy scrap and the other side
 * take no part.
 */
export function mobWeapons(weapon: Weapon, targets: Target[]): Weapon[] | undefined {
  const leader = asFighter(weapon.actor);
  const others = selectedFighters().flatMap(({ actor }) => (actor.isOwner && actor.uuid !== leader.uuid ? actor : []));
  if (others.length === 0) return undefined;
  const allies = selectedWith(leader).map(({ actor }) => actor);
  return [leader, ...others.filter((actor) => allies.includes(actor))].flatMap((actor) => {
    const fallen = isDown(actor.system.hp) || cannotAttack(actor);
    if (heavyWorn(actor.system.outfit.pieces).length > 0) return [];
    if (fallen || targets.some((target) => target.actor.uuid === actor.uuid)) return [];
    const ready = (actor === leader ? [weapon] : inventoryOf(actor).filter(isWeapon)).filter(isReady);
    return ready.find(({ name }) => name === weapon.name) ?? ready[0] ?? [];
  });
}

export function assertCanAttack(weapon: unknown): asserts weapon is Weapon {
  if (!isWeapon(weapon) || !isFighter(weapon.actor)) throw new Refusal("notAWeapon");
  if (!weapon.isOwner) throw new Refusal("notOwner");
  if (!weapon.system.usable) throw new Refusal("weaponDead", { name: weapon.name });
  assertFreeToFight(weapon.actor);
}

/**
 * One attacker's attacks are spread over the targets, with at least one at each. A mob's members are spread over them.
 * A blow on the whole body reaches every target once. Nobody makes more attacks than they have ammunition for.
 */
export function planSwings(weapon: Weapon, targets: Target[], options: AttackOptions): Swing[] {
  assertCanAttack(weapon);
  if (weapon.system.wholeBody && (options.row || options.pieceId)) throw new Refusal("noAiming", { name: weapon.name });
  const canSunder = ({ actor }: Target): boolean => sunderable(actor).some(({ id }) => id === options.pieceId);
  if (options.pieceId && !(targets.length > 0 && targets.every(canSunder))) throw new Refusal("nothingToSunder");
  if (options.overrule && !game.user.isGM) throw new Refusal("gmOnly");
  const mob = options.mob ? mobWeapons(weapon, targets) : undefined;
  if (mob?.length === 0) throw new Refusal("noAttackers");
  if (!mob) {
    const attacker = asFighter(weapon.actor);
    if (!options.overrule) {
      if (isHelpless(conditionsOn(attacker))) throw new Refusal("helpless", { name: publicName(attacker) });
      assertAlive(attacker);
    }
    assertHasUses(weapon);
  }
  const weapons = mob ?? [weapon];
  const alone = weapons.length === 1;
  const swings = weapons.flatMap((own, member) => {
    if (own.system.wholeBody) return (targets.length > 0 ? targets : [undefined]).map((one) => swingOf(own, {}, one));
    const count = Math.min(MOST_ATTACKS, options.count || own.system.count);
    const length = Math.min(usesOf(own), alone ? Math.max(count, targets.length) : count);
    return Array.from({ length }, (_, index) =>
      swingOf(own, options, targets[(alone ? index : member) % targets.length]),
    );
  });
  assertFitsCard(swings.length);
  return swings;
}
