import type { Reach } from "../attack.js";
import type { AbilityRoll } from "../checks.js";
import type { Options } from "../options.js";
import type { Piece, Wearing } from "../piece.js";
import type { Pool } from "../recovery.js";
import type { DamageKind, StrikeKind } from "../kinds.js";
import type { Save } from "../saves.js";
import type { Habit } from "../unaimed.js";
import type { Kit } from "../suits.js";
import type * as problems from "./problems.js";

export const MOST_SLOTS = 500;

/** What an inventory line may leave unsaid. */
// prettier-ignore
export const STATABLE = [
  "durability", "mtc", "ctc", "fit", "makeshift", "kind", "shape", "price", "damageKind", "reach", "steps",
  "type", "single", "acidProof", "patches", "material", "count", "onHit", "twoHanded", "ammunition", "uses", "onUse",
  "heavy", "valuable", "habit", "wholeBody", "save",
] as const;

export interface WeaponFields extends Wearing {
  damage: string;
  damageKind: DamageKind;
  reach: Reach;
  steps: number;
}

/** Of a weapon's attack, or of any other item's use. */
export interface Harm {
  wholeBody?: boolean;
  save?: Save;
}

/** What most items lack. Each is left out where it would have its usual value. */
export interface Extras extends Harm {
  uses?: { value: number; max: number; rest: boolean };
  onUse?: { formula: string; kind: StrikeKind } & Harm;
  /** For armour. */
  patches?: number;
  material?: string;
  /** Whether Dress gave it, and so replaces it. */
  issued?: boolean;
  /** For gear. */
  valuable?: boolean;
  /** For weapons. */
  count?: number;
  onHit?: string;
  twoHanded?: boolean;
  ammunition?: string;
  habit?: Habit;
}

export interface SheetAbility extends Pick<Extras, "uses" | "onUse"> {
  name: string;
  roll: AbilityRoll;
}

export type SheetItem = Extras & {
  id: string;
  name: string;
  bulk: number;
  price?: number;
  /** Which of `STATABLE` the text really said. */
  stated: string[];
} & ({ type: "armour" } | ({ type: "weapon" } & WeaponFields) | { type: "gear" });

export interface Sheet {
  name?: string;
  /** A character if absent. */
  type?: "npc";
  /** For characters. */
  level?: number;
  xp?: number;
  grantedAdvances?: number;
  /** For foes. */
  hpFormula?: string;
  motley?: boolean;
  kit?: Kit;
  morale?: number;
  speed?: number;
  flatAr?: number;
  hide?: number;
  vl: number;
  /** The die's faces. */
  matk: number;
  /** Steps better than d14. */
  ratk: number;
  /** The maximum counts what worn pieces add to it. */
  hp: Pool;
  /** Deposited. */
  cash: number;
  /** Carried. */
  coins: number;
  slots: number;
  clothing: string[];
  /** One for each armour item, under the same id. */
  pieces: Piece[];
  /** In inventory order. */
  items: SheetItem[];
  abilities?: SheetAbility[];
}

/** Facts about an item, from its line or from a compendium. */
export type ItemFacts = Partial<Omit<Piece, "material"> & WeaponFields & Extras & { price: number; roll: AbilityRoll }>;

export interface ParseOptions extends Options {
  /** Looks up an item by name, to fill in what its line leaves unsaid. */
  known?: (name: string) => ItemFacts | undefined;
  /** Whether dice can be rolled from a formula. Without it, none is checked. */
  isFormula?: (formula: string) => boolean;
  /** The materials that there are. Without them, any is taken. */
  materials?: readonly string[];
}

// prettier-ignore
export const PROBLEM_CODES = [
  "tooLarge", "tooManySlots", "notASheet", "unknownLine", "repeatedLine", "badNumber", "badDie", "badRow", "shieldRow",
  "badRange", "slotTaken", "bulkMismatch", "noBulk", "noName", "unknownWord", "repeatedWord", "strayWord",
  "armourAndWeapon", "badCode", "badShape", "badWear", "unknownLabel", "ambiguousLabel", "wrongCells", "sameKind",
  "wornWreckage", "badFormula", "badMaterial", "badUses", "badChoice",
  // Warnings.
  "relabelled", "arDiffers", "missingLine", "ignoredLine", "slotGap", "overloaded", "hpOverMax", "takenOff",
  "wordInName", "noAmmunition", "otherType",
] as const;
export type ProblemCode = (typeof PROBLEM_CODES)[number];

export type Problem = problems.Problem<ProblemCode>;
export type Report = problems.Report<ProblemCode>;
export type Reports = problems.Reports<ProblemCode>;
/** `lines` has the line that each item is on, by its id. */
export type Reading = problems.Result<{ sheet: Sheet; lines: Record<string, number> }, ProblemCode>;
