/** Open ground under crossbows. */
import { arrange } from "../../src/rules/arrange.js";
import { NEW_CHARACTER } from "../../src/rules/attack.js";
import { wornBulk } from "../../src/rules/inventory.js";
import { isDown } from "../../src/rules/recovery.js";
import { speedOf } from "../../src/rules/speed.js";
import { rowChances } from "../../src/rules/unaimed.js";
import { asPiece, type Armour, type PricedPiece } from "../packs/items.js";
import { repeat, sumOf } from "./dice.js";
import { bodyIn, strike, type Attack } from "./fight.js";
import { finalists } from "./outfits.js";
import { highest } from "./stacks.js";

const [FEET, CROSSBOWS] = [60, 4];
const BOLT: Attack = { faces: 14, formula: "1d6+2", unaimed: "random" };
/** The share of bolts that hit AR 3. */
const HITS = 6 / 14;
const [HEAT_RUNS, RUNS] = [200, 2000];
/** The most that can be worn at 20 ft a round, and the most that can be carried. */
const LOADS = [14, NEW_CHARACTER.slots];

export interface Trudge {
  pieces: PricedPiece[];
  speed: number;
  arrives: number;
  /** The part of the heavy scrap's MTC that those who arrive have lost. */
  spent?: number;
}

const speedIn = (slots: number): number => speedOf({ wornBulk: slots, stepsWorse: 0 });
const boltsAt = (speed: number): number => CROSSBOWS * Math.ceil(FEET / speed);
const scrapIn = (pieces: PricedPiece[]): number => sumOf(pieces, ({ heavy, ctc }) => (heavy ? ctc : 0));

export function trudge(pieces: PricedPiece[], runs = RUNS): Trudge {
  const speed = speedIn(wornBulk(pieces));
  const arrivals = repeat(runs, (dice) => {
    const body = bodyIn(pieces);
    for (let bolt = 0; bolt < boltsAt(speed); bolt++) strike(dice, BOLT, body);
    return body;
  }).filter(({ hp }) => !isDown(hp));
  const left = sumOf(arrivals, (body) => scrapIn(body.pieces)) / arrivals.length;
  const spent = scrapIn(pieces) > 0 ? 1 - left / scrapIn(pieces) : undefined;
  return { pieces, speed, arrives: arrivals.length / runs, spent };
}

/** These pieces, all on, as Best fit would wear them. */
export function suitOf(armour: Armour[]): PricedPiece[] {
  const pieces = armour.map(asPiece);
  const worn = arrange(pieces, { unaimed: BOLT.unaimed, insist: pieces.map(({ id }) => id) });
  return pieces.map((piece, index) => ({ ...piece, cells: worn[index]?.cells ?? [] }));
}

export function bestTrudge(armour: Armour[]): Trudge {
  const tried = LOADS.flatMap((slots) => {
    const blows = HITS * boltsAt(speedIn(slots));
    return finalists(armour, { damage: BOLT.formula, chances: rowChances("random"), blows }, slots);
  });
  return trudge(highest(tried, (pieces) => trudge(pieces, HEAT_RUNS).arrives));
}
