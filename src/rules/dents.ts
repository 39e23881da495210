/** All that a blow changes on the things that it meets. */
import { TORSO, type Cell } from "./array.js";
import { traitsOf } from "./kinds.js";
import type { Layer, SoakOptions } from "./layers.js";
import { NO_ACID, splashed, type Acid, type Splash } from "./lingering.js";
import { stateOf, type Layered, type State } from "./piece.js";
import { impact, soak, type Blow } from "./soak.js";

/** The part of a piece that blows and repairs change. */
export interface Condition {
  ctc: number;
  cells: Cell[];
  acid: Acid;
}

export interface Dent {
  id: string;
  name: string;
  state: State;
  absorbed: number;
  /** Whether a lingering kind landed on it. */
  splashed: boolean;
  before: Condition;
  after: Condition;
}

/** The condition of what is not on the array, where nothing clings. */
export const unworn = (ctc: number): Condition => ({ ctc, cells: [], acid: { ...NO_ACID } });

/** `left` is what still clings once this is dealt, before any `splash` of its own. */
export function dentOf(
  piece: Layered & Condition,
  { ctc, absorbed }: Pick<Layer, "ctc" | "absorbed">,
  left: Acid,
  splash?: Splash,
): Dent {
  const state = stateOf({ ...piece, ctc });
  const before = { ctc: piece.ctc, cells: [...piece.cells], acid: { ...piece.acid } };
  const acid = { ...(splash ? splashed(splash, left) : left) };
  const after = state === "destroyed" ? unworn(ctc) : { ...before, ctc, acid };
  return { id: piece.id, name: piece.name, state, absorbed, splashed: !!splash, before, after };
}

export function dentsOf(
  pieces: (Layered & Condition)[],
  blow: Blow & { bite?: boolean },
  options: SoakOptions,
): { trauma: number; layers: Dent[] } {
  const { kind, struck } = impact(pieces, blow);
  const { trauma, layers } = soak(pieces, blow, options);
  const splash = traitsOf(kind).lingers ? { kind, damage: blow.damage, row: blow.row ?? TORSO } : undefined;
  const dents = layers.flatMap((layer) => {
    const piece = pieces.find(({ id }) => id === layer.id);
    if (!piece) return [];
    // A piece that was made proof while it smoked has had its last bite.
    const left = blow.bite && piece === struck ? NO_ACID : piece.acid;
    return dentOf(piece, layer, left, piece === struck ? splash : undefined);
  });
  return { trauma, layers: dents };
}
