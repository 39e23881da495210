/** A job that format 1 left unfinished, as a journal. It is worked out afresh each time, from what is still to do. */
import { actorAt } from "../../host/tokens.js";
import { conditionOf, hasDurability, inventoryOf, isSystemActor, type SystemActor } from "../../data/inventory.js";
import type { Pending } from "../../data/ledger.js";
import { receiptOf, receiptsUpdate } from "../../data/records.js";
import { sameCells } from "../../rules/array.js";
import type { Journal } from "../../writer/index.js";
import { newPile, placePile } from "../inventory/piles.js";
import { carriedCopy, setConditions } from "../inventory/transfer.js";
import { createItems, deleteItems, isEmpty, updateActor, type Step } from "../jobs/steps.js";

function dents(actor: SystemActor, { pieces }: Pending): Step[][] {
  const due = pieces.flatMap(({ id, before, after }) => {
    const item = actor.items.get(id);
    const now = hasDurability(item) && conditionOf(item);
    if (!now || now.ctc !== before.ctc || now.acid.bite !== before.acid.bite) return [];
    return [{ id, after: sameCells(before.cells, after.cells) ? { ...after, cells: now.cells } : after }];
  });
  return [[setConditions(actor, due)]];
}

function handOver(giver: SystemActor, { id, to, items, coins, scene, token }: Pending): Step[][] {
  const moving = inventoryOf(giver).flatMap((item) => {
    const _id = items.find((move) => move.id === item.id)?.newId;
    return _id ? [{ id: item.id, data: { ...carriedCopy(item), _id } }] : [];
  });
  const receiver = actorAt(to);
  const copies = moving.map(({ data }) => data).filter(({ _id }) => !receiver?.items.has(_id));
  const receipts = [{ id, cardTime: 0, trauma: 0 }];
  const spot = { scene, ...token };
  const placing = scene && !receiver?.getDependentTokens().length ? [placePile(to, spot)] : [];
  let arrival: Step[];
  if (isSystemActor(receiver)) {
    const paid = { "system.cash.carried": receiver.system._source.cash.carried + coins };
    const payment = receiptOf(receiver, id) ? {} : { ...paid, ...receiptsUpdate(receiver, receipts) };
    arrival = [createItems(receiver, copies), updateActor(receiver, payment)];
  } else if (game.scenes.has(scene)) {
    const records = { receipts: { r0: { ...receipts[0], actor: to } } };
    arrival = [newPile(to, spot, copies, { cash: { carried: coins }, records })];
  } else return [];
  // The coins leave in the write that ends the record, so that they leave once.
  const left = Math.max(0, giver.system._source.cash.carried - coins);
  const ending = updateActor(giver, { "system.cash.carried": left, "system.ledger.pending": [] });
  return [
    arrival,
    [
      ...placing,
      deleteItems(
        giver,
        moving.map((move) => move.id),
      ),
    ],
    [ending],
  ];
}

export function pendingJournal(actor: SystemActor): Journal<Step> | undefined {
  const { ledger } = actor.system;
  const [pending] = ledger.pending;
  if (!pending || ledger.actor !== actor.uuid) return undefined;
  const steps = pending.to ? handOver(actor, pending) : dents(actor, pending);
  return {
    id: pending.id,
    actors: pending.to ? [actor.uuid, pending.to] : [actor.uuid],
    steps: steps.map((stage) => stage.filter((step) => !isEmpty(step))),
    followUp: [],
  };
}
