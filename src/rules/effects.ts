/** What blows leave on a fighter: wounds, death, and the effects that weapons and spells carry. */
import type { Body } from "./body.js";

export const EFFECT_TYPES = ["passing", "lasting", "dead", "landed"] as const;

/** An Active Effect, as far as a blow can tell. Nobody has two of one type and name. */
export interface Effect {
  type: (typeof EFFECT_TYPES)[number];
  /** A wound's row, or the name under which an effect landed. */
  name: string;
  hpBonus: number;
  hideBonus: number;
}

export const isAlike = (a: Effect, b: Effect): boolean => a.type === b.type && a.name === b.name;

/** Those of `effects` that have no like among `others`, each once. */
export const lackedBy = <One extends Effect>(effects: One[], others: Effect[] = []): One[] =>
  effects.filter((one, index) => ![...others, ...effects.slice(0, index)].some((other) => isAlike(one, other)));

/** The same fighter under other effects, and so with the maximum HP and the hide that those give. */
export function withEffects(body: Body, effects: Effect[]): Body {
  const { effects: before = [] } = body;
  if (effects.length + before.length === 0) return body;
  const given = (all: Effect[], bonus: "hpBonus" | "hideBonus"): number =>
    all.reduce((sum, effect) => sum + effect[bonus], 0);
  const max = Math.max(0, body.hp.max + given(effects, "hpBonus") - given(before, "hpBonus"));
  const hide = Math.max(0, body.hide + given(effects, "hideBonus") - given(before, "hideBonus"));
  return { ...body, hp: { value: Math.min(body.hp.value, max), max }, hide, effects };
}

/** Follows effects through a replay. What a rest or a GM took off or put on between two blows stays so. */
export class EffectTrack {
  #was: Effect[] = [];
  #would: Effect[] = [];

  /** The fighter as it was `seen`, but under the effects that it would have had. */
  reach(seen: Body): Body {
    const { effects = [] } = seen;
    const ended = lackedBy(this.#was, effects);
    const prevented = lackedBy(this.#was, this.#would);
    const caused = lackedBy(this.#would, [...ended, ...effects]);
    this.#would = [...lackedBy(effects, prevented), ...caused];
    this.#was = effects;
    return withEffects(seen, this.#would);
  }

  pass(was: Effect[] = [], would: Effect[] = []): void {
    this.#was = [...this.#was, ...was];
    this.#would = [...this.#would, ...would];
  }
}
