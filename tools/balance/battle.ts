import { ALL, type Unaimed } from "../../src/rules/array.js";
import { resolveAttack, stepDie } from "../../src/rules/attack.js";
import { NO_ROLL } from "../../src/rules/checks.js";
import { takenOff } from "../../src/rules/dents.js";
import { NO_ACID, nextBite } from "../../src/rules/lingering.js";
import { isDown } from "../../src/rules/recovery.js";
import { costOf, type Remedy } from "../../src/rules/remedies.js";
import { damageAfter, saveCheck } from "../../src/rules/saves.js";
import { statsOf } from "../../src/rules/stats.js";
import { unaimedFaces, unaimedRow } from "../../src/rules/unaimed.js";
import { harm, refresh, standing, thingOf, wearerOf, woundCosts } from "./combatant.js";
import type { Combatant, Harms, Move } from "./combatant.js";
import { sumOf, type Dice } from "./dice.js";
import { attackWith, type Kept } from "./fight.js";

const MOST_ROUNDS = 30;
/** How many a breath or a blast catches. */
const BLAST = 2;

export interface Style {
  unaimed: Unaimed;
  /** Whether bites seep and characters are wounded. */
  hard: boolean;
}

export const HARD_WEAR: Style = { unaimed: "random", hard: true };

const smoking = ({ pieces }: Combatant): Kept[] => pieces.filter((piece) => piece.acid && nextBite(piece, piece.acid));

/** Ignores a drop, washes a piece that will survive, and tears off what is lost anyway or would fell its wearer. */
function remedyFor(hero: Combatant, piece: Kept, harms: Harms): Remedy {
  const cost = (remedy: Remedy) => costOf(remedy, wearerOf(hero, harms), thingOf(piece), false);
  const isBearable = (remedy: Remedy, most: number): boolean => {
    const { trauma = 0, ctc = 0 } = cost(remedy) ?? {};
    return trauma <= most && trauma < hero.hp.value / 2 && ctc > 0;
  };
  return isBearable("wait", 1) ? "wait" : isBearable("wash", Infinity) ? "wash" : "tearOff";
}

function afterSave(dice: Dice, damage: number, { save }: Move, victim: Combatant): number {
  if (!save) return damage;
  const steps = sumOf(woundCosts(victim), ({ stat, amount }) => (stat === "checksBonus" ? amount : 0));
  const check = saveCheck(undefined, stepDie(victim.abilities[save.ability] ?? NO_ROLL.die, steps));
  return damageAfter(damage, save, { ...check, total: dice.roll(check.formula) });
}

/**
 * Fights until a side is down or has fled, and says whether the party won. The party gangs up on one foe at a time,
 * and foes pick their victims and moves at random. Foes roll morale once, when half of them are down.
 * Nobody calls a shot or heals.
 */
export function battle(dice: Dice, party: Combatant[], foes: Combatant[], { unaimed, hard }: Style): boolean {
  const harmsOf = (fighter: Combatant): Harms => ({ seeping: hard, wounds: hard && party.includes(fighter) });

  /** Deals with whatever clings, and says whether that took the turn. */
  function smoulder(fighter: Combatant): boolean {
    const remedies = smoking(fighter).map((piece) => {
      const { id, acid = NO_ACID } = piece;
      const change = (changes: Partial<Kept>): void => {
        fighter.pieces = fighter.pieces.map((other) => (other.id === id ? { ...other, ...changes } : other));
        refresh(fighter);
      };
      const remedy = party.includes(fighter) ? remedyFor(fighter, piece, harmsOf(fighter)) : "wait";
      const bite = nextBite(piece, acid);
      if (remedy === "tearOff") change(takenOff(thingOf(piece), hard));
      else if (bite) harm(fighter, { ...bite, bite: true }, harmsOf(fighter));
      if (remedy === "wash") change({ acid: NO_ACID });
      return remedy;
    });
    return remedies.includes("wash");
  }

  function attack(fighter: Combatant, move: Move, victim: Combatant): void {
    if (!move.sure && !move.wholeBody) {
      const roll = dice.die(attackWith(move, fighter.matk, fighter).faces);
      const { ar, vl } = statsOf(victim.own, victim.pieces);
      if (resolveAttack({ roll, ar, vl }) !== "hit") return;
    }
    const damage = afterSave(dice, Math.max(0, dice.roll(move.damage)), move, victim);
    const row = move.wholeBody ? ALL : unaimedRow(unaimed, dice.die(unaimedFaces(unaimed, move.habit)), move.habit);
    harm(victim, { damage, row, kind: move.damageKind }, harmsOf(victim));
    victim.hurtBy = fighter.name;
  }

  const used = new Map<Move, number>();
  function act(fighter: Combatant, enemies: Combatant[]): void {
    const ready = fighter.routines.filter((moves) => moves.every((move) => (used.get(move) ?? 0) < move.uses));
    if (smoulder(fighter) || ready.length === 0) return;
    for (const move of dice.pick(ready).flatMap((move) => Array<Move>(move.count).fill(move))) {
      if (isDown(fighter.hp)) return;
      used.set(move, (used.get(move) ?? 0) + 1);
      const targets = enemies === party ? dice.shuffled(standing(enemies)) : standing(enemies);
      for (const victim of targets.slice(0, move.wholeBody ? BLAST : 1)) attack(fighter, move, victim);
    }
  }

  const order = dice.shuffled([...party, ...foes]);
  let [holding, tested, rounds] = [foes, false, 0];
  while (rounds < MOST_ROUNDS && standing(party).length > 0 && standing(holding).length > 0) {
    rounds++;
    for (const fighter of standing(order)) {
      if (party.includes(fighter)) act(fighter, holding);
      else if (holding.includes(fighter)) act(fighter, party);
    }
    if (!tested && standing(foes).length <= foes.length / 2) {
      tested = true;
      holding = foes.filter(({ morale }) => dice.roll("2d6") <= (morale ?? 12));
    }
  }
  for (const fighter of party) while (smoking(fighter).length > 0) smoulder(fighter);
  return standing(holding).length === 0;
}
