import { TORSO, type Unaimed } from "../../src/rules/array.js";
import { nextBite, splashed, type Acid } from "../../src/rules/lingering.js";
import { isDown } from "../../src/rules/recovery.js";
import { impact, type RowBlow } from "../../src/rules/soak.js";
import type { Actor } from "../packs/actors.js";
import { isWeapon } from "../packs/items.js";
import type { Dice } from "./dice.js";
import { attackWith, bodyOf, suffer, swing, type Arms, type Body } from "./fight.js";

const MOST_ROUNDS = 30;

export interface Combatant extends Body {
  matk: number;
  /** What it may do with a turn: each choice is one weapon, or several used together. */
  routines: Arms[][];
  morale?: number | null;
  coins: number;
}

/** A compendium actor at full health. */
export function combatantOf(actor: Actor): Combatant {
  const { hp, matk, morale, cash } = actor.system;
  const routines = actor.items.filter(isWeapon).map(({ system }) => [system]);
  return {
    ...bodyOf(actor),
    hp: { ...hp, value: hp.max },
    matk,
    routines,
    morale,
    coins: cash.carried + cash.deposited,
  };
}

export const standing = <T extends Body>(side: T[]): T[] => side.filter(({ hp }) => !isDown(hp));

/**
 * Fights until a side is down or has fled. The party gangs up on one foe at a time, and foes pick their victims and
 * weapons at random. Foes roll morale once, when half of them are down. Nobody calls a shot, heals or washes.
 */
export function battle(
  dice: Dice,
  party: Combatant[],
  foes: Combatant[],
  unaimed: Unaimed,
): { won: boolean; rounds: number } {
  const acids = new Map<string, Acid>();
  const land = (victim: Body, blow: RowBlow, before?: Acid): void => {
    const { kind, struck } = impact(victim.pieces, blow);
    suffer(victim, blow);
    if (struck) acids.set(struck.id, splashed({ kind, damage: blow.damage, row: blow.row ?? TORSO }, before));
  };
  const act = (fighter: Combatant, enemies: Combatant[]): void => {
    for (const piece of fighter.pieces) {
      const acid = acids.get(piece.id);
      const bite = acid && nextBite(piece, acid);
      if (bite) land(fighter, bite);
    }
    for (const arms of dice.pick(fighter.routines).flatMap((arms) => Array<Arms>(arms.count).fill(arms))) {
      const targets = standing(enemies);
      if (targets.length === 0 || isDown(fighter.hp)) return;
      const victim = dice.pick(enemies === party ? targets : targets.slice(0, 1));
      const blow = swing(dice, { ...attackWith(arms, fighter.matk, fighter), unaimed }, victim);
      if (blow) land(victim, blow, acids.get(impact(victim.pieces, blow).struck?.id ?? ""));
    }
  };

  const order = [...party, ...foes]
    .map((fighter) => ({ fighter, initiative: dice.die(6) + dice.fraction() }))
    .sort((a, b) => b.initiative - a.initiative);
  let [holding, tested, rounds] = [foes, false, 0];
  while (rounds < MOST_ROUNDS && standing(party).length > 0 && standing(holding).length > 0) {
    rounds++;
    for (const { fighter } of order.filter(({ fighter }) => !isDown(fighter.hp))) {
      if (party.includes(fighter)) act(fighter, holding);
      else if (holding.includes(fighter)) act(fighter, party);
    }
    if (!tested && standing(foes).length <= foes.length / 2) {
      tested = true;
      holding = foes.filter(({ morale }) => dice.roll("2d6") <= (morale ?? 12));
    }
  }
  return { won: standing(holding).length === 0, rounds };
}
