/** What the wearer of a smoking piece can do where bites seep, and what each choice would cost. */
import { bodyAfter, land, type Body, type Thing } from "./body.js";
import { takenOff } from "./dents.js";
import { nextBite } from "./lingering.js";
import { stateOf, type State } from "./piece.js";

export const REMEDIES = ["tearOff", "wash", "wait"] as const;
export type Remedy = (typeof REMEDIES)[number];

/** The Trauma still to come, and the wearer's HP and the piece once it is all over. */
export interface Cost {
  trauma: number;
  hp: number;
  ctc: number;
  state: State;
}

interface Splashing {
  bite: boolean;
  undone: boolean;
  layers: { id: string; splashed: boolean }[];
}

/** Whether a piece has been bitten since it was last splashed. If not, it bites once before it is washed. */
export const wasBitten = (record: Splashing[], pieceId: string): boolean =>
  !!record.findLast(({ undone, layers }) => !undone && layers.some(({ id, splashed }) => splashed && id === pieceId))
    ?.bite;

function afterBites(body: Body, { id }: Thing, most: number, trauma = 0): Cost | undefined {
  const piece = body.things.find((thing) => thing.id === id);
  const bite = piece && most > 0 && nextBite(piece, piece.acid);
  if (!bite) return piece && { trauma, hp: body.hp.value, ctc: piece.ctc, state: stateOf(piece) };
  const result = land(body, { ...bite, bite: true });
  return afterBites(bodyAfter(body, result), piece, most - 1, trauma + result.trauma);
}

export function costOf(remedy: Remedy, body: Body, piece: Thing, bitten: boolean): Cost | undefined {
  if (remedy !== "tearOff") return afterBites(body, piece, remedy === "wait" ? Infinity : Number(!bitten));
  const { ctc } = takenOff(piece, body.seeping);
  return { trauma: 0, hp: body.hp.value, ctc, state: stateOf({ ...piece, ctc }) };
}
