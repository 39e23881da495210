/** A job that format 1 left unfinished, as a journal. It is worked out afresh each time, from what is still to do. */
import { actorAt } from "../../host/tokens.js";
import { conditionOf, hasDurability, inventoryOf, isSystemActor, type SystemActor } from "../../data/inventory.js";
import type { Pending } from "../../data/ledger.js";
import { receiptOf, receiptsUpdate } from "../../data/records.js";
import { sameCells } from "../../rules/array.js";
import type { Journal } from "../../writer/index.js";
import { newPile, placePile } from "../inventory/piles.js";
import { planTransfer, type Leg } from "../inventory/plan-transfer.js";
import { asGood, coinsAfter, legOf, setConditions } from "../inventory/transfer.js";
import { isEmpty, updateActor, type Step } from "../jobs/steps.js";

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
  const goods = inventoryOf(giver).flatMap((item) => {
    const newId = items.find((move) => move.id === item.id)?.newId;
    return newId ? [{ ...asGood(item), newId }] : [];
  });
  const [receiver, spot, receipt] = [actorAt(to), { scene, ...token }, { id, cardTime: 0, trauma: 0, saved: [] }];
  // The coins arrive with a receipt, and leave in the write that ends the record, so that each happens once.
  const left = Math.max(0, giver.system._source.cash.carried - coins);
  const ending = { ...updateActor(giver, { "system.cash.carried": left, "system.ledger.pending": [] }), needs: [to] };
  const stages = (leg: Leg, alongside?: Step[]): Step[][] => [
    ...planTransfer({ id, actor: giver }, [leg], alongside).steps,
    [ending],
  ];
  if (!isSystemActor(receiver)) {
    const pile = newPile(to, spot, { records: { receipts: { r0: { ...receipt, actor: to } } } });
    return game.scenes.has(scene) ? stages(legOf(giver, pile, { goods, coins })) : [];
  }
  const paid = receiptOf(receiver, id)
    ? {}
    : { ...coinsAfter(receiver, coins), ...receiptsUpdate(receiver, [receipt]) };
  const placing = scene && receiver.getDependentTokens().length === 0 ? [placePile(to, spot)] : [];
  return stages(legOf(giver, receiver, { goods }), [updateActor(receiver, paid), ...placing]);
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
