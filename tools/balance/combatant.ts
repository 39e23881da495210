import { bodyAfter, land, type Body as Wearer, type Strike, type Thing } from "../../src/rules/body.js";
import type { Effect } from "../../src/rules/effects.js";
import { DAMAGE_KINDS } from "../../src/rules/kinds.js";
import { NO_ACID } from "../../src/rules/lingering.js";
import { isDown } from "../../src/rules/recovery.js";
import { statsOf } from "../../src/rules/stats.js";
import { costOf, isWound } from "../../src/rules/wounds.js";
import type { Actor } from "../packs/actors.js";
import { isWeapon, type Item, type Weapon } from "../packs/items.js";
import { bodyOf, type Arms, type Body, type Kept } from "./fight.js";

/** An attack, or a harmful ability, which is `sure` to hit. */
export type Move = Arms & Pick<Weapon["system"], "habit" | "wholeBody" | "save"> & { sure?: boolean; uses: number };

export const PLAIN_MOVE: Move = {
  damage: "1d6",
  damageKind: "blow",
  reach: "melee",
  steps: 0,
  count: 1,
  habit: "none",
  wholeBody: false,
  uses: Infinity,
};

export interface Combatant extends Body {
  name: string;
  matk: number;
  /** What it may do with a turn: each choice is one move, or several made together. */
  routines: Move[][];
  /** The die of each, by name. */
  abilities: Record<string, number | undefined>;
  effects: Effect[];
  morale?: number | null;
  coins: number;
  /** Who last hurt it. */
  hurtBy?: string;
}

export function movesOf(item: Item): Move[] {
  const { onUse, uses } = item.system;
  const left = { uses: uses.max || Infinity };
  if (isWeapon(item)) return [{ ...item.system, ...left }];
  const damageKind = DAMAGE_KINDS.find((kind) => kind === onUse?.kind);
  if (item.type !== "ability" || !onUse?.formula || !damageKind) return [];
  return [{ ...PLAIN_MOVE, ...onUse, damage: onUse.formula, damageKind, sure: true, ...left }];
}

/** A compendium actor at full health. */
export function combatantOf(actor: Actor): Combatant {
  const { hp, matk, morale, cash } = actor.system;
  const abilities = actor.items.flatMap((item) => (item.type === "ability" ? [[item.name, item.system.roll.die]] : []));
  return {
    ...bodyOf(actor),
    name: actor.name,
    hp: { ...hp, value: hp.max },
    matk,
    routines: actor.items.flatMap(movesOf).map((move) => [move]),
    abilities: Object.fromEntries(abilities),
    effects: [],
    morale,
    coins: cash.carried + cash.deposited,
  };
}

export const standing = <T extends Body>(side: T[]): T[] => side.filter(({ hp }) => !isDown(hp));

export const woundCosts = ({ effects }: Combatant): ReturnType<typeof costOf>[] => effects.filter(isWound).map(costOf);

/** Brings its numbers into line with its wounds and its outfit. */
export function refresh(fighter: Combatant): void {
  const bonuses = woundCosts(fighter).map(({ stat, amount }) => ({ [stat]: amount }));
  fighter.own = { ...fighter.own, bonuses };
  const max = statsOf(fighter.own, fighter.pieces).maxHp;
  fighter.hp = { value: Math.min(fighter.hp.value, max), max };
}

export function thingOf(piece: Kept): Thing {
  const { id, name, durability, mtc, ctc, cells, material } = piece;
  const { acid = NO_ACID, acidProof = false, hpBonus = 0, hideBonus = 0 } = piece;
  return { id, name, durability, mtc, ctc, cells, material, acid, acidProof, hpBonus, hideBonus, weapon: false };
}

export type Harms = Pick<Wearer, "seeping" | "wounds">;

export function wearerOf({ hp, own, pieces, effects }: Body & Pick<Wearer, "effects">, harms: Harms): Wearer {
  return { hp, hide: own.hide ?? 0, rules: "both", things: pieces.map(thingOf), effects, ...harms };
}

/** Lands a blow as the table would: with its splashes, bites and wounds. */
export function harm(fighter: Combatant, strike: Strike, harms: Harms): void {
  const wearer = wearerOf(fighter, harms);
  const result = land(wearer, strike);
  const { hp, effects = [] } = bodyAfter(wearer, result);
  fighter.pieces = fighter.pieces.map((piece) => {
    const dent = result.layers.find(({ id }) => id === piece.id);
    return dent ? { ...piece, ...dent.after } : piece;
  });
  Object.assign(fighter, { hp, effects });
  if (result.gained.length > 0) refresh(fighter);
}
