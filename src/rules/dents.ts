/** All that a blow changes on the things that it meets. */
import { ALL, ROWS, type Cell } from "./array.js";
import { kindNamed } from "./kinds.js";
import type { Layer, SoakOptions } from "./layers.js";
import { NO_ACID, bitesLeft, splashed, type Acid, type Splash } from "./lingering.js";
import { stateOf, type Layered, type State } from "./piece.js";
import { soakShares, totalOf, type Blow, type Share } from "./soak.js";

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

/** A piece as it leaves the array, by any route. Where bites seep, it takes all that were left. */
export const takenOff = ({ ctc, acid }: Condition, seeping: boolean): Condition =>
  unworn(ctc - (seeping ? bitesLeft(acid) : 0));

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

/** The shares that cling to the piece that they struck, largest first. */
function clinging(shares: Share[], bite = false): Share[] {
  const held = shares.filter(({ kind, struck, damage }) => {
    const { nextBite, catches } = kindNamed(kind);
    return nextBite && struck && damage > 0 && (bite || !catches || (catches(struck) && nextBite(damage) > 0));
  });
  return held.filter(({ kind }, index) => index === 0 || !kindNamed(kind).catches);
}

export interface Dents {
  trauma: number;
  layers: Dent[];
  /** For a blow on the whole body, the Trauma that each row let in, from the Head down. */
  shares: number[];
}

export function dentsOf(pieces: (Layered & Condition)[], blow: Blow & { bite?: boolean }, options: SoakOptions): Dents {
  const shares = soakShares(pieces, blow, options);
  const splashes = clinging(shares, blow.bite);
  // A piece that stopped nothing can still catch fire.
  const caught = splashes.flatMap(({ struck }) => (struck ? { ...struck, state: stateOf(struck), absorbed: 0 } : []));
  const { trauma, layers } = totalOf(shares);
  const undented = caught.filter(
    ({ id }, index) => ![...layers, ...caught.slice(0, index)].some((one) => one.id === id),
  );
  const dents = [...undented, ...layers].flatMap((layer) => {
    const piece = pieces.find(({ id }) => id === layer.id);
    if (!piece) return [];
    const isStruck = ({ struck }: Share): boolean => struck?.id === piece.id;
    // A piece that was made proof while it smoked has had its last bite.
    return dentOf(piece, layer, blow.bite && shares.some(isStruck) ? NO_ACID : piece.acid, splashes.find(isStruck));
  });
  const rows = blow.row === ALL ? ROWS.flatMap((row) => shares.filter((share) => share.row === row)) : [];
  return { trauma, layers: dents, shares: rows.map((share) => share.trauma) };
}
