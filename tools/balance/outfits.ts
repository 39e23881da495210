/** The best whole outfits that silver can buy, when every piece is in stock. */
import { TORSO, type Unaimed } from "../../src/rules/array.js";
import { NEW_CHARACTER } from "../../src/rules/attack.js";
import { isDestroyed } from "../../src/rules/piece.js";
import { armourRating } from "../../src/rules/rating.js";
import { repairCost, repairable } from "../../src/rules/recovery.js";
import { soakByRow } from "../../src/rules/soak.js";
import { rowChances } from "../../src/rules/unaimed.js";
import { asPiece, type Armour, type PricedPiece } from "../packs/items.js";
import { means, repeat, sumOf } from "./dice.js";
import { bodyIn, plainAttack, strike } from "./fight.js";
import { bestOutfits, type Threat } from "./search.js";
import { highest } from "./stacks.js";

/** What one character faces between two visits to the smith. */
const ATTACKS = 20;
const [BREADTH, FINALISTS, HEAT_RUNS, RUNS] = [30, 8, 100, 500];
const BUDGETS = [
  { slots: 8, purse: 35 },
  { slots: 11, purse: 70 },
  { slots: 14, purse: 200 },
];

/** The most promising outfits of these pieces, with two to be had of any that can be worn twice. */
export function finalists(armour: Armour[], threat: Threat, slots: number, purse = Infinity): PricedPiece[][] {
  const pieces = armour
    .map(asPiece)
    .flatMap((piece) => (piece.kind && !piece.single ? piece : [piece, { ...piece, id: `second ${piece.id}` }]));
  const offers = pieces.map((piece) => [{ piece, cost: piece.price }]);
  const limits = { slots, purse, vl: NEW_CHARACTER.vl, maxHp: NEW_CHARACTER.hp, breadth: BREADTH };
  return bestOutfits(offers, threat, limits, FINALISTS).map((outfit) => outfit.map(({ piece }) => piece));
}

export interface Trial extends Record<"ar" | "thoraxSoak" | "trauma" | "repairs", number> {
  pieces: PricedPiece[];
}

/** The Trauma of an evening's attacks, and the smith's bill after it. Wreckage is bought again. */
export function trialOf(pieces: PricedPiece[], unaimed: Unaimed, runs = RUNS): Trial {
  const attack = { ...plainAttack(), unaimed };
  const bill = (piece: PricedPiece): number =>
    isDestroyed(piece) ? piece.price : repairCost(piece.price, piece.mtc, repairable(piece));
  const evenings = repeat(runs, (dice) => {
    const body = bodyIn(pieces);
    let trauma = 0;
    for (let count = 0; count < ATTACKS; count++) trauma += strike(dice, attack, body);
    return { trauma, repairs: sumOf(body.pieces, bill) };
  });
  return { pieces, ar: armourRating(pieces).ar, thoraxSoak: soakByRow(pieces)[TORSO], ...means(evenings) };
}

export function bestBuys(armour: Armour[], unaimed: Unaimed): (Trial & (typeof BUDGETS)[number])[] {
  const threat = { damage: plainAttack().formula, chances: rowChances(unaimed), blows: ATTACKS / 2 };
  // The search goes by mean soak, so it is also asked what would outlast a bad evening.
  const threats = [threat, { ...threat, damage: "1d10", blows: ATTACKS }];
  let best: PricedPiece[] = [];
  return BUDGETS.map(({ slots, purse }) => {
    const tried = threats.flatMap((threat) => finalists(armour, threat, slots, purse));
    // A larger budget can always buy the last one's best.
    best = highest([best, ...tried], (pieces) => -trialOf(pieces, unaimed, HEAT_RUNS).trauma);
    return { slots, purse, ...trialOf(best, unaimed) };
  });
}
