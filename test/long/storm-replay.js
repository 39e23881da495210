/** What a list of actions should leave behind, worked out from the rules alone. Pieces go by their unique names. */
import { land, metBy } from "../../src/rules/body.ts";
import { NO_ACID } from "../../src/rules/lingering.ts";
import { legalOutfit, misfit } from "../../src/rules/placement.ts";
import { hurt, pay, repairCost, repairable, restore } from "../../src/rules/recovery.ts";
import { regainsUses, restedHp } from "../../src/rules/rest.ts";
import { buyPrice, sellPrice } from "../../src/rules/trade.ts";
import { withoutEntry } from "../../src/rules/undo.ts";

const KEPT = 40;

function held(actor, name) {
  const piece = actor.pieces.find((candidate) => candidate.name === name);
  if (!piece) throw new Error(`${name} is not held`);
  return piece;
}

/** Under a new id, as a piece that has left gets no refund even if it comes back. */
function move(from, to, name, id) {
  const piece = held(from, name);
  from.pieces = from.pieces.filter((other) => other !== piece);
  to.pieces.push({ ...piece, id, cells: [], acid: NO_ACID });
  return to.pieces.at(-1);
}

function charge(actor, cost) {
  actor.coins = pay({ carried: actor.coins, deposited: 0 }, cost).carried;
}

const bodyOf = ({ hp, pieces }) => ({
  hp: { ...hp },
  hide: 0,
  rules: "both",
  things: pieces.map((piece) => ({ hpBonus: 0, hideBonus: 0, ...structuredClone(piece) })),
});

function strike(actor, { id, blow }, { seq }) {
  const body = bodyOf(actor);
  const entry = { ...land(body, blow), id, seq, undone: false, met: [metBy(body, blow)], undoing: [] };
  for (const layer of entry.layers) Object.assign(held(actor, layer.name), layer.after);
  actor.hp.value = entry.hpAfter;
  actor.record = [...(actor.record ?? []), entry].slice(-KEPT);
}

const ACTIONS = {
  blow: strike,
  card: strike,
  heal: (actor, { id, amount }, context) => strike(actor, { id, blow: { kind: "heal", damage: amount } }, context),
  undo(actor, action) {
    const entry = actor.record.find(({ id }) => id === action.entry);
    if (!entry || entry.undone) throw new Error(`${action.entry} can't be undone`);
    const fits = (piece, others) => !misfit(piece, piece.cells, others);
    const { body, entries } = withoutEntry(actor.record, entry, bodyOf(actor), fits);
    actor.record = actor.record.map((old) => entries.find(({ id }) => id === old.id) ?? old);
    actor.hp.value = body.hp.value;
    for (const { name, ctc, cells, acid } of body.things) Object.assign(held(actor, name), { ctc, cells, acid });
  },
  repair(actor, { piece: name, points }) {
    const piece = held(actor, name);
    const restored = Math.min(points, repairable(piece));
    charge(actor, repairCost(piece.price, piece.mtc, restored));
    piece.ctc += restored;
  },
  edit(actor, { value, relative }) {
    if (!relative) actor.hp.value = value;
    else actor.hp.value = value < 0 ? hurt(actor.hp, -value) : restore(actor.hp, value);
  },
  handOver: (actor, { id, piece, to }, { actors }) => move(actor, actors[to], piece, id),
  buy: (actor, { id, ware }, { actors }) => charge(actor, buyPrice(move(actors.Shop, actor, ware, id))),
  sell: (actor, { id, piece }, { actors }) => charge(actor, -sellPrice(move(actor, actors.Shop, piece, id))),
  /** The solver's choice is read from the journal. The replay checks that it could be had, and can be worn. */
  scavenge(actor, { id, choice }, { actors: { Chest } }) {
    for (const name of choice.left) move(actor, Chest, name, id + name);
    for (const name of choice.taken) move(Chest, actor, name, id + name);
    for (const [name, cells] of choice.cells) held(actor, name).cells = cells;
    if (legalOutfit(actor.pieces).misfits.size > 0) throw new Error(`${id} chose an illegal outfit`);
    actor.coins += Chest.coins;
    Chest.coins = 0;
  },
  /** A night's die is read from the journal. */
  rest(actor, { length, roll = 0 }) {
    actor.hp.value = restedHp(actor.hp, length, roll);
    if (regainsUses(actor.uses)) actor.uses.value = actor.uses.max;
  },
  award(_actor, { group, xp, coins }, { actors }) {
    for (const name of group) {
      actors[name].xp += xp;
      actors[name].coins += coins;
    }
  },
  use({ uses }, { id }) {
    if (uses.value-- < 1) throw new Error(`${id} had no use to spend`);
  },
  newCharacter: () => undefined,
  wear(actor, { piece: name, cells }) {
    const piece = held(actor, name);
    if (misfit(piece, cells, actor.pieces)) throw new Error(`${name} doesn't fit`);
    piece.cells = cells;
  },
  takeOff(actor, { piece }) {
    held(actor, piece).cells = [];
  },
};

/** Gives the actors at the end, and its actor's HP after each action. */
export function replay(start, actions) {
  const actors = structuredClone(start);
  const hps = actions.map((action, seq) => {
    ACTIONS[action.kind](actors[action.actor], action, { actors, seq });
    return actors[action.actor].hp.value;
  });
  return { actors, hps };
}
