/** The kinds of damage. Everything outside the rules knows a kind only by its traits and its strings. */
import { absorb, batter, corrode, type Hit, type Soak } from "./layers.js";
import { materialNamed } from "./materials.js";
import type { Layered } from "./piece.js";

/** How a kind shows on a piece: while it clings, or if it doesn't, until the piece is mended. */
export type Mark = "fumes" | "flames" | "flakes";

interface Kind {
  rule: (hit: Hit) => Soak;
  /** Lands on a row, which is rolled when nobody aims. */
  scatters?: boolean;
  /** Can be aimed at any worn piece or carried weapon, wherever it is. */
  aimsAtItem?: boolean;
  /** Passes over the pieces for which this doesn't hold. */
  seeks?: (piece: Layered) => boolean;
  /** For a kind that clings to the piece that it strikes: the next bite after this much. */
  nextBite?: (damage: number) => number;
  /** The rule of its bites, if that isn't its own. */
  biteRule?: Kind["rule"];
  /** Clings only to a piece for which this holds, and to one piece in a blow. */
  catches?: (piece: Layered) => boolean;
  /** A struck piece for which this holds takes a plain blow. */
  resistedBy?: (piece: Layered) => boolean;
  mark?: Mark;
}

const half = (damage: number): number => Math.floor(damage / 2);

const KINDS = {
  blow: { rule: absorb, scatters: true },
  bypass: { rule: ({ damage }) => ({ trauma: damage, layers: [] }) },
  sunder: { rule: batter, scatters: true, aimsAtItem: true },
  acid: { rule: corrode, scatters: true, nextBite: half, resistedBy: (piece) => !!piece.acidProof, mark: "fumes" },
  rust: { rule: batter, scatters: true, seeks: (piece) => !!materialNamed(piece.material).metal, mark: "flakes" },
  fire: {
    rule: absorb,
    scatters: true,
    nextBite: half,
    biteRule: corrode,
    catches: (piece) => !!materialNamed(piece.material).burns,
    mark: "flames",
  },
} satisfies Record<string, Kind>;

export type DamageKind = keyof typeof KINDS;

export const DAMAGE_KINDS = Object.keys(KINDS) as DamageKind[];

/** The kinds that other code has a use for: the default, what an aim at an item deals, and healing. */
export const PLAIN = "blow" satisfies DamageKind;
export const SUNDER = "sunder" satisfies DamageKind;
export const HEAL = "heal";
/** Healing for worn armour. */
export const MEND = "mend";
/** The kind of a line that only carries effects: it needs no row, and is not help. */
export const EFFECT_ONLY = "bypass" satisfies DamageKind;

/** All that a card can deal. */
export const STRIKE_KINDS = [...DAMAGE_KINDS, HEAL, MEND] as const;
export type StrikeKind = (typeof STRIKE_KINDS)[number];

export const isEffectOnly = ({ kind, damage }: { kind: StrikeKind; damage: number }): boolean =>
  kind === EFFECT_ONLY && damage === 0;

export const kindNamed = (kind: DamageKind): Kind => KINDS[kind];

export interface Traits {
  scatters: boolean;
  aimsAtItem: boolean;
  lingers: boolean;
  heals: boolean;
  /** Harms things, and never their bearer. */
  spares?: boolean;
  mark?: Mark;
}

/** Healing travels on the same cards as damage, so it has traits too. */
export function traitsOf(kind: StrikeKind = PLAIN): Traits {
  if (kind === HEAL || kind === MEND) return { scatters: false, aimsAtItem: false, lingers: false, heals: true };
  const { scatters = false, aimsAtItem = false, nextBite, mark, rule } = kindNamed(kind);
  return { scatters, aimsAtItem, lingers: !!nextBite, heals: false, spares: rule === batter, mark };
}
