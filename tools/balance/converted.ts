import { NEW_CHARACTER } from "../../src/rules/attack.js";
import { convertFoe, type BookFoe } from "../../src/rules/foes.js";
import type { Actor } from "../packs/actors.js";
import { battle } from "./battle.js";
import { PLAIN_MOVE, standing, type Combatant } from "./combatant.js";
import { means, repeat, type Dice } from "./dice.js";
import { advance, heroOf, type Hero } from "./hero.js";

const RUNS = 300;

/** Our own foes, with figures that are usual in those books for their Hit Dice. */
const BOOK_FOES = {
  1: { hitDice: 1, ascendingAc: 13, morale: 8, attacks: [{ name: "Spear", count: 1, damage: "1d6" }] },
  4: { hitDice: 4, ascendingAc: 14, morale: 10, attacks: [{ name: "Club", count: 1, damage: "1d10" }] },
  8: {
    hitDice: 8,
    ascendingAc: 16,
    morale: 10,
    attacks: [
      { name: "Claw", count: 2, damage: "1d6" },
      { name: "Bite", count: 1, damage: "2d8" },
    ],
  },
} satisfies Record<number, BookFoe>;

const ENCOUNTERS = [
  { level: 1, count: 4, hitDice: 1 },
  { level: 1, count: 8, hitDice: 1 },
  { level: 1, count: 1, hitDice: 4 },
  { level: 1, count: 2, hitDice: 4 },
  { level: 1, count: 1, hitDice: 8 },
  { level: 4, count: 4, hitDice: 4 },
  { level: 4, count: 1, hitDice: 8 },
  { level: 8, count: 2, hitDice: 8 },
] as const;

function foeFrom(dice: Dice, book: BookFoe): Combatant {
  const { hpFormula, flatAr, vl, matk, morale, attacks } = convertFoe(book);
  const hp = Math.max(1, dice.roll(hpFormula));
  const routine = attacks.map((attack) => ({ ...PLAIN_MOVE, damage: attack.damage, count: attack.count }));
  const own = { vl, flatAr, maxHp: hp, slots: NEW_CHARACTER.slots };
  const unburdened = { pieces: [], effects: [], abilities: {}, coins: 0 };
  return { name: "Foe", hp: { value: hp, max: hp }, own, matk, routines: [routine], morale, ...unburdened };
}

export type Outcome = Record<"won" | "down", number>;

/** The ready party, rested, in sound armour and trained as `train` says, against some converted foes. */
export function outcomeOf(
  characters: Actor[],
  train: (dice: Dice, hero: Hero) => void,
  count: number,
  hitDice: keyof typeof BOOK_FOES,
  runs: number,
): Outcome {
  return means(
    repeat(runs, (dice) => {
      const party = characters.map(heroOf);
      for (const hero of party) train(dice, hero);
      const foes = Array.from({ length: count }, () => foeFrom(dice, BOOK_FOES[hitDice]));
      const won = battle(dice, party, foes, { unaimed: "torso", hard: false });
      return { won: Number(won), down: party.length - standing(party).length };
    }),
  );
}

export const encounters = (characters: Actor[]): ((typeof ENCOUNTERS)[number] & Outcome)[] =>
  ENCOUNTERS.map((encounter) => {
    const train = (dice: Dice, hero: Hero): void => {
      while (hero.level < encounter.level) advance(dice, hero);
    };
    return { ...encounter, ...outcomeOf(characters, train, encounter.count, encounter.hitDice, RUNS) };
  });
