import { TORSO } from "../../src/rules/array.js";
import { bodyAfter, land, type Body as Wearer, type Thing } from "../../src/rules/body.js";
import { takenOff } from "../../src/rules/dents.js";
import { REMEDIES, costOf, type Cost, type Remedy } from "../../src/rules/remedies.js";
import { isLive, type Piece } from "../../src/rules/piece.js";
import { isDown } from "../../src/rules/recovery.js";
import { NO_ACID, nextBite, splashed } from "../../src/rules/lingering.js";
import { layersOn, type Blow } from "../../src/rules/soak.js";
import type { Actor } from "../packs/actors.js";
import { wearerOf } from "./combatant.js";
import { mean, type Dice } from "./dice.js";
import { attackOf, bodyIn, bodyOf, plainAttack, strike, suffer, swing, type Body } from "./fight.js";

const RUNS = 2000;

function outermost({ pieces }: Body, id?: string): Piece {
  const piece = pieces.find((other) => other.id === id) ?? layersOn(pieces, TORSO)[0];
  if (!piece) throw new Error("The wearer has nothing on the Thorax.");
  return piece;
}

/** The spitter goes first, and spits until it hits once. Then the whole party attacks it. Nobody washes. */
function eatenFirst(dice: Dice, spitter: Actor, victim: Actor, party: Actor[]): boolean {
  const [foe, wearer] = [bodyOf(spitter), bodyOf(victim)];
  const { id } = outermost(wearer);
  const plate = (): Piece => outermost(wearer, id);
  const burn = (blow: Blow): Blow | undefined => {
    suffer(wearer, blow);
    return nextBite(plate(), splashed({ kind: "acid", damage: blow.damage, row: TORSO }));
  };
  const attacks = party.map(attackOf);
  let splash: Blow | undefined;
  while (!splash) {
    if (isDown(foe.hp)) return false;
    splash = swing(dice, attackOf(spitter), wearer);
    for (const attack of attacks) strike(dice, attack, foe);
  }
  // Acid goes on biting whether or not the spitter lives.
  let bite: Blow | undefined = splash;
  while (bite && isLive(plate())) bite = burn(bite);
  return !isLive(plate()) && !isDown(wearer.hp);
}

/** The share of fights in which acid kills the victim's outermost Thorax piece and leaves the victim standing. */
export function eatenThrough(spitter: Actor, victim: Actor, party: Actor[]): number {
  return mean(RUNS, (dice) => Number(eatenFirst(dice, spitter, victim, party)));
}

const SPLASHES = [2, 8, 12, 16];
const DUELS = 500;

export interface Splashed {
  splash: number;
  /** `won` is the share of duels won afterwards, against a bare character. */
  choices: (Cost & { remedy: Remedy; won: number })[];
}

const smokingOn = ({ things }: Wearer): Thing | undefined => things.find(({ acid }) => acid.bite > 0);

/** The wearer goes first. Each turn starts with a bite, if anything still clings, and washing takes the first. */
function winsAfter(dice: Dice, remedy: Remedy, sample: Body, splashed: Wearer): boolean {
  let wearer = splashed;
  const cure = (how: (thing: Thing) => Partial<Thing>): void => {
    wearer = { ...wearer, things: wearer.things.map((one) => (one.acid.bite > 0 ? { ...one, ...how(one) } : one)) };
  };
  const suffers = (blow?: Parameters<typeof land>[1]): void => {
    if (blow) wearer = bodyAfter(wearer, land(wearer, blow));
  };
  if (remedy === "tearOff") cure((thing) => takenOff(thing, true));
  const foe = bodyIn([]);
  for (let turn = 0; ; turn++) {
    const piece = smokingOn(wearer);
    const bite = piece && nextBite(piece, piece.acid);
    suffers(bite && { ...bite, bite: true });
    if (isDown(wearer.hp)) return false;
    if (remedy === "wash" && turn === 0) cure(() => ({ acid: NO_ACID }));
    else strike(dice, plainAttack(), foe);
    if (isDown(foe.hp)) return true;
    const pieces = sample.pieces.map((worn, index) => ({ ...worn, ...wearer.things[index] }));
    suffers(swing(dice, plainAttack(), { ...sample, pieces }));
  }
}

/** What each choice costs the wearer after splashes of several sizes on the Thorax, with acid seeping. */
export function remedies(sample: Body): Splashed[] {
  const fresh = wearerOf(sample, { seeping: true });
  return SPLASHES.map((splash) => {
    const wearer = bodyAfter(fresh, land(fresh, { damage: splash, kind: "acid" }));
    const piece = smokingOn(wearer);
    const choices = REMEDIES.flatMap((remedy) => {
      const cost = piece && costOf(remedy, wearer, piece, false);
      const won = mean(DUELS, (dice) => Number(winsAfter(dice, remedy, sample, wearer)));
      return cost ? { ...cost, remedy, won } : [];
    });
    return { splash, choices };
  });
}
