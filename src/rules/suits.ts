/** Kits: the armour that a foe's book gives it, as pieces of the Armoury. */
import type { Options } from "./options.js";
import type { Piece } from "./piece.js";
import { placements } from "./placement.js";

/** From AC 10 up, a point apart. None soaks less than the one before it. */
// prettier-ignore
export const KITS = ["none", "shield", "leather", "leatherShield", "mail", "mailShield", "plate", "plateShield"] as const;
export type Kit = (typeof KITS)[number];

export const MOTLEY = "motley";
/** All that a foe can be dressed in. */
export const DRESSES = [MOTLEY, ...KITS] as const;
export type Dress = (typeof DRESSES)[number];

export interface NamedArmour {
  /** Absent if only a shield is named. */
  suit?: "none" | "leather" | "mail" | "plate";
  shield: boolean;
}

const UNARMOURED_AC = 10;

/** The armour that a block names, or else what its ascending AC stands for. */
export function kitOf({ ac, armour }: { ac: number; armour?: NamedArmour }): Kit {
  const byAc = Math.max(0, Math.min(KITS.length - 1, ac - UNARMOURED_AC));
  if (!armour) return KITS[byAc] ?? "none";
  const suit = armour.suit ? KITS.indexOf(armour.suit) : 2 * Math.floor(Math.max(0, byAc - 1) / 2);
  return KITS[suit + Number(armour.shield)] ?? "none";
}

const TARGE = ["Wicker Targe"];
const BOOTS = ["Winged Jackboots", "Straw Leggings", "Dead Man's Boot"];
const LEATHER = [
  ["Boiled Leather Cuirass", "Buff coat"],
  ["Arming Cap", "Boar-Tusk Cap"],
  ["Leather Bracers", "Falconer's Glove"],
  BOOTS,
];
const MAIL = [["Mail Hauberk"], ["Kettle Helm"], BOOTS];

/** One of each list is worn, from the outside in. */
export const KIT_PIECES: Record<Kit, string[][]> = {
  none: [],
  shield: [TARGE],
  leather: LEATHER,
  leatherShield: [TARGE, ...LEATHER],
  mail: MAIL,
  mailShield: [TARGE, ...MAIL],
  plate: [["Breastplate"], ["Great Helm"], ["Bronze Greaves"], ["Buff coat"]],
  plateShield: [
    ["Heater Shield"],
    ["Breastplate"],
    ["Kettle Helm"],
    ["Plate Gauntlets", "Odd Gauntlet"],
    ["Bronze Greaves"],
    ["Arming Cap"],
    ["Padded Girdle"],
  ],
};

/** One wearer's variation of a kit. Each piece is dented, with at least half left. `random` gives [0, 1). */
export function kitOutfit<T extends Piece>(
  kit: Kit,
  stock: T[],
  random: () => number,
  options: Options & { beside?: Piece[] } = {},
): T[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const outfit: T[] = [];
  for (const names of KIT_PIECES[kit]) {
    const wanted = names[below(names.length)];
    const piece = stock.find(({ name }) => name === wanted);
    const [cells] = piece ? placements(piece, [...(options.beside ?? []), ...outfit], options) : [];
    if (piece && cells) outfit.push({ ...piece, cells, ctc: Math.max(1, piece.mtc - 1 - below(piece.mtc / 2 - 1)) });
  }
  return outfit;
}

/** The slots that the bulkiest variation takes. */
export const mostBulk = (kit: Kit, stock: Piece[]): number =>
  KIT_PIECES[kit]
    .map((names) => Math.max(0, ...stock.filter(({ name }) => names.includes(name)).map(({ bulk = 0 }) => bulk)))
    .reduce((sum, bulk) => sum + bulk, 0);
