import type { Actor } from "../packs/actors.js";
import { outcomeOf, type Outcome } from "./converted.js";
import type { Dice } from "./dice.js";
import { advance, type Hero } from "./hero.js";

const RUNS = 1000;

const CHOICES: Record<string, (dice: Dice, hero: Hero) => void> = {
  "No advance": () => undefined,
  "Two abilities": (dice, hero) => advance(dice, hero, "abilities"),
  RATK: (dice, hero) => advance(dice, hero, "ratk"),
  MATK: (dice, hero) => advance(dice, hero, "matk"),
  "VL 2 lower, which is not on offer": (dice, hero) => {
    advance(dice, hero, "abilities");
    hero.own.vl -= 2;
  },
};

/** The ready party against three foes of 4 Hit Dice, when all of it has made one choice. */
export const choices = (characters: Actor[]): ({ name: string } & Outcome)[] =>
  Object.entries(CHOICES).map(([name, train]) => ({ name, ...outcomeOf(characters, train, 3, 4, RUNS) }));
