import { rowOf, unaimedCells, type Row, type Unaimed } from "../../src/rules/array.js";
import { NEW_CHARACTER, asDamage, attackDie, resolveAttack } from "../../src/rules/attack.js";
import { traitsOf } from "../../src/rules/kinds.js";
import type { Acid } from "../../src/rules/lingering.js";
import { hurt, type Pool } from "../../src/rules/recovery.js";
import { afterSoak, soak, type Blow, type RowBlow } from "../../src/rules/soak.js";
import { statsOf, type Wearer } from "../../src/rules/stats.js";
import type { Actor } from "../packs/actors.js";
import { asPiece, isArmour, isWeapon, type PricedPiece, type Weapon } from "../packs/items.js";
import type { Dice } from "./dice.js";

export type Kept = PricedPiece & { acid?: Acid; looted?: boolean };

/** Whoever is being hit. Blows change it in place. */
export interface Body {
  hp: Pool;
  own: Wearer;
  pieces: Kept[];
}

export type Arms = Pick<Weapon["system"], "damage" | "damageKind" | "reach" | "steps" | "count">;

export interface Attack extends Omit<RowBlow, "damage"> {
  faces: number;
  formula: string;
  /** Where it lands if it has no row. */
  unaimed?: Unaimed;
}

export function bodyIn(pieces: PricedPiece[], hp: number = NEW_CHARACTER.hp): Body {
  return { hp: { value: hp, max: hp }, own: { ...NEW_CHARACTER, maxHp: hp }, pieces };
}

export function bodyOf({ system: { hp, vl, slots, ratk, hide, flatAr }, items }: Actor): Body {
  return { hp, own: { vl, slots, maxHp: hp.max, ratk, hide, flatAr }, pieces: items.filter(isArmour).map(asPiece) };
}

/** The yardstick: a new character with a d6 weapon. */
export function plainAttack(row?: Row): Attack {
  const faces = attackDie({ ...NEW_CHARACTER, reach: "melee", steps: 0, calledRow: row });
  return { faces, formula: "1d6", row };
}

/** An unaimed attack, counting the steps that special pieces give. */
export function attackWith({ damage, damageKind, reach, steps }: Arms, matk: number, { own, pieces }: Body): Attack {
  const stats = statsOf(own, pieces);
  const sunder = traitsOf(damageKind).aimsAtItem;
  const faces = attackDie({ matk, ratk: stats.ratk, reach, steps: steps + stats.steps, sunder });
  return { faces, formula: damage, kind: damageKind };
}

/** An actor's attack with its first weapon. */
export function attackOf(actor: Actor): Attack {
  const weapon = actor.items.find(isWeapon);
  if (!weapon) throw new Error(`${actor.name} has no weapon`);
  return attackWith(weapon.system, actor.system.matk, bodyOf(actor));
}

/** Lands a blow, and gives its Trauma. */
export function suffer(body: Body, blow: Blow): number {
  const result = soak(body.pieces, blow, { hide: body.own.hide });
  const after = afterSoak(body.pieces, result);
  body.pieces = body.pieces.map((piece, index) => (after[index] === piece ? piece : { ...piece, ...after[index] }));
  body.hp = { ...body.hp, value: hurt(body.hp, result.trauma) };
  return result.trauma;
}

/** Rolls an attack, and gives the blow if it hits. Damage is always rolled, so that every outfit meets the same dice. */
export function swing(dice: Dice, { faces, formula, unaimed, ...aim }: Attack, body: Body): RowBlow | undefined {
  const roll = dice.die(faces);
  const damage = asDamage(dice.roll(formula));
  const row = aim.row ?? (unaimed && rowOf(dice.pick(unaimedCells(unaimed))));
  const { ar, vl } = statsOf(body.own, body.pieces);
  return resolveAttack({ roll, ar, vl }) === "hit" ? { ...aim, row, damage } : undefined;
}

/** Rolls an attack and lands it, and gives its Trauma. */
export function strike(dice: Dice, attack: Attack, body: Body): number {
  const blow = swing(dice, attack, body);
  return blow ? suffer(body, blow) : 0;
}
