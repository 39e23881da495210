/** The kinds of damage. Everything outside the rules knows a kind only by its traits and its strings. */
import { absorb, corrode, dent, type Hit, type Soak } from "./layers.js";
import type { Layered } from "./piece.js";

interface Kind {
  rule: (hit: Hit) => Soak;
  /** Lands on a row, which is rolled when nobody aims. */
  scatters?: boolean;
  /** Can be aimed at any worn piece or carried weapon, wherever it is. */
  aimsAtItem?: boolean;
  /** For a kind that clings to the piece that it strikes: the next bite after this much. */
  nextBite?: (damage: number) => number;
  /** A struck piece for which this holds takes a plain blow. */
  resistedBy?: (piece: Layered) => boolean;
}

const KINDS = {
  blow: { rule: absorb, scatters: true },
  bypass: { rule: ({ damage }) => ({ trauma: damage, layers: [] }) },
  sunder: {
    rule: ({ struck, damage }) => ({ trauma: 0, layers: struck ? dent(struck, damage) : [] }),
    scatters: true,
    aimsAtItem: true,
  },
  acid: {
    rule: corrode,
    scatters: true,
    nextBite: (damage) => Math.floor(damage / 2),
    resistedBy: (piece) => !!piece.acidProof,
  },
} satisfies Record<string, Kind>;

export type DamageKind = keyof typeof KINDS;

export const DAMAGE_KINDS = Object.keys(KINDS) as DamageKind[];

/** The kinds that other code has a use for: the default, what an aim at an item deals, and healing. */
export const PLAIN = "blow" satisfies DamageKind;
export const SUNDER = "sunder" satisfies DamageKind;
export const HEAL = "heal";

/** All that a card can deal. */
export const STRIKE_KINDS = [...DAMAGE_KINDS, HEAL] as const;
export type StrikeKind = (typeof STRIKE_KINDS)[number];

export const kindNamed = (kind: DamageKind): Kind => KINDS[kind];

export interface Traits {
  scatters: boolean;
  aimsAtItem: boolean;
  lingers: boolean;
  heals: boolean;
}

/** Healing travels on the same cards as damage, so it has traits too. */
export function traitsOf(kind: StrikeKind = PLAIN): Traits {
  if (kind === HEAL) return { scatters: false, aimsAtItem: false, lingers: false, heals: true };
  const { scatters = false, aimsAtItem = false, nextBite } = kindNamed(kind);
  return { scatters, aimsAtItem, lingers: !!nextBite, heals: false };
}
