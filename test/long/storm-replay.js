/** What a list of actions should leave behind, worked out from the rules alone. Pieces go by their unique names. */
import { NO_ACID } from "../../src/rules/lingering.ts";
import { legalOutfit, misfit } from "../../src/rules/placement.ts";
import { hurt, pay, repairCost, repairable, restore } from "../../src/rules/recovery.ts";
import { buyPrice, sellPrice } from "../../src/rules/trade.ts";
import { hpWithout } from "../../src/rules/undo.ts";
import { wound } from "../../src/rules/wound.ts";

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

function changeHp(actor, seq, hpAfter, layers = []) {
  const moment = { seq, hpBefore: actor.hp.value, hpAfter, hpMax: actor.hp.max, layers };
  actor.hp.value = hpAfter;
  return moment;
}

function record(actor, entry) {
  actor.record = [...(actor.record ?? []), { ...entry, undoing: [] }].slice(-KEPT);
}

function strike(actor, { id, blow }, { seq }) {
  const { trauma, layers } = wound(actor.pieces, blow, {});
  for (const layer of layers) Object.assign(held(actor, layer.name), layer.after);
  record(actor, { id, ...blow, trauma, ...changeHp(actor, seq, hurt(actor.hp, trauma), layers) });
}

const ACTIONS = {
  blow: strike,
  card: strike,
  heal(actor, { id, amount }, { seq }) {
    record(actor, { id, kind: "heal", damage: amount, trauma: 0, ...changeHp(actor, seq, restore(actor.hp, amount)) });
  },
  undo(actor, action, { seq }) {
    const entry = actor.record.find(({ id }) => id === action.entry);
    if (!entry || entry.undoing.length > 0) throw new Error(`${action.entry} can't be undone`);
    const { value } = hpWithout(actor.record, entry, actor.hp, actor.hp.max);
    entry.undoing = [{ ...changeHp(actor, seq, value), hpMaxAfter: actor.hp.max }];
    for (const { id, state, before, after } of entry.layers) {
      const piece = actor.pieces.find((candidate) => candidate.id === id);
      if (!piece) continue;
      piece.ctc = restore({ value: piece.ctc, max: piece.mtc }, before.ctc - after.ctc);
      if (state === "destroyed" && piece.cells.length === 0 && !misfit(piece, before.cells, actor.pieces))
        piece.cells = before.cells;
    }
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
