// What a foe looks like, from its name and its block.
import { FEATURES, type People } from "../looks.js";
import type { Habit } from "../unaimed.js";
import { isNatural } from "./arms.js";
import { PLAIN_PICTURES, speciesNamed, type Stock } from "./bestiary.js";
import type { Size } from "./proposals/body.js";
import type { Foe } from "./stat-block.js";

export const SIZE_NAMES: Size[] = ["tiny", "small", "medium", "large", "huge"];

const SIZES: Record<Size, { squares: number; habit: Habit }> = {
  tiny: { squares: 1, habit: "low" },
  small: { squares: 1, habit: "low" },
  medium: { squares: 1, habit: "none" },
  large: { squares: 2, habit: "high" },
  huge: { squares: 3, habit: "high" },
};

export interface Appearance {
  /** A game-icons name. */
  picture: string;
  people: People;
  size: Size;
  squares: number;
  habit: Habit;
  /** Undefined if nothing in the block tells. */
  wearsArmour?: boolean;
}

/** A veteran's Hit Dice are skill, and a beast's are bulk. */
function sizeOf(stock: Stock, hitDice: number): Size {
  if (stock === "goblin" || stock === "halfling") return "small";
  if (stock !== "beast" && stock !== "low") return "medium";
  return hitDice < 1 ? "small" : hitDice < 4 ? "medium" : hitDice < 12 ? "large" : "huge";
}

/** `isArmed` says whether it has a weapon that was made, and not grown. */
export function appearanceOf(
  foe: Pick<Foe, "name" | "hitDice" | "size" | "armour" | "attacks">,
  isArmed: boolean,
): Appearance {
  const species = speciesNamed(foe.name);
  const stock = species?.stock ?? (isArmed || foe.armour ? "human" : "beast");
  const people = FEATURES.people.find((known) => known === stock) ?? "beast";
  const size = foe.size ?? sizeOf(stock, foe.hitDice);
  const { squares, habit } = SIZES[size];
  const isKnown = species ?? foe.attacks.some(isNatural);
  return {
    picture: species?.picture ?? PLAIN_PICTURES[people === "beast" ? "beast" : "person"],
    ...{ people, size, squares },
    habit: stock === "low" && size !== "huge" ? "low" : habit,
    wearsArmour: people !== "beast" || (foe.armour && foe.armour.suit !== "none") || (isKnown ? false : undefined),
  };
}
