/** The ways in which damage passes through a stack of pieces. */
import type { Options } from "./options.js";
import { effectiveDurability, stateOf, type Layered, type State } from "./piece.js";

export interface Layer {
  id: string;
  ctc: number;
  state: State;
  /** How much of the damage it stopped, which may be less than the CTC that it lost. */
  absorbed: number;
}

export interface Soak {
  trauma: number;
  /** The pieces that lost CTC, outermost first. */
  layers: Layer[];
}

export type SoakOptions = Options & { hide?: number };

export interface Hit {
  damage: number;
  /** The one item that takes it, for the kinds that pick one. */
  struck?: Layered;
  /** The pieces on the row, outermost first. */
  stack: Layered[];
  options: SoakOptions;
}

export function dent(piece: Layered, loss: number, absorbed = loss): Layer[] {
  const ctc = piece.ctc - loss;
  return loss > 0 ? [{ id: piece.id, ctc, state: stateOf({ ...piece, ctc }), absorbed }] : [];
}

/** Each layer stops up to its Durability, and then the hide does. */
export function absorb({ stack, damage, options: { rules, hide = 0 } }: Hit): Soak {
  if (rules === "array") return { trauma: damage, layers: [] };
  let left = damage;
  const layers = stack.flatMap((piece) => {
    const absorbed = Math.min(left, effectiveDurability(piece));
    left -= absorbed;
    return dent(piece, absorbed);
  });
  return { trauma: Math.max(0, left - hide), layers };
}

/** The struck piece takes it all, and nothing goes further. */
export const batter = ({ struck, damage }: Hit): Soak => ({ trauma: 0, layers: struck ? dent(struck, damage) : [] });

/** The struck piece takes it all, and what eats through goes on inward as a blow. */
export function corrode({ struck, stack, damage, options }: Hit): Soak {
  if (!struck) return { trauma: damage, layers: [] };
  const absorbed = Math.min(damage, Math.max(0, struck.ctc));
  const inward = absorb({ stack: stack.slice(stack.indexOf(struck) + 1), damage: damage - absorbed, options });
  return { trauma: inward.trauma, layers: [...dent(struck, damage, absorbed), ...inward.layers] };
}
