/** Reading an actor's ledger, and the small updates that add to it. */
import type { SystemActor } from "./inventory.js";
import { KEPT_ENTRIES, KEPT_RECEIPTS, type Entry, type Receipt } from "./ledger.js";

export interface Ledger {
  /** How many receipts there have ever been, which is the next one's `seq`. */
  count: number;
  /** A card as old as this may have had a receipt that is gone. */
  prunedBefore: number;
  receipts: Receipt[];
  /** Oldest first. */
  entries: Entry[];
}

const PATH = "system.records";

const ownIn = <Kept extends { actor: string; seq: number }>(
  ring: Record<string, Kept>,
  uuid: string,
): [string, Kept][] =>
  Object.entries(ring)
    .filter(([, { actor }]) => actor === uuid)
    .sort(([, a], [, b]) => a.seq - b.seq);

export function ledgerOf({ system: { records, ledger }, uuid }: SystemActor): Ledger {
  const old = ledger.actor === uuid ? ledger : { count: 0, horizon: 0, receipts: [], entries: [] };
  const receipts = ownIn(records.receipts, uuid).map(([, receipt]) => receipt);
  const entries = ownIn(records.entries, uuid).map(([, entry]): Entry => ({
    ...entry,
    met: entry.met.filter((met) => met.entry === entry.id),
    gained: entry.met[0]?.entry === entry.id ? entry.gained : [],
  }));
  const oldEntries = old.entries
    .map((entry, index): Entry => ({ ...entry, seq: index - old.entries.length }))
    .filter(({ id }) => !entries.some((entry) => entry.id === id));
  const latest = receipts.at(-1);
  return {
    count: latest ? latest.seq + 1 : old.count,
    prunedBefore: latest?.prunedBefore ?? old.horizon,
    receipts: [...old.receipts, ...receipts],
    entries: [...oldEntries, ...entries].sort((a, b) => a.seq - b.seq).slice(-KEPT_ENTRIES),
  };
}

export const receiptOf = (actor: SystemActor, id: string): Receipt | undefined =>
  ledgerOf(actor).receipts.find((receipt) => receipt.id === id);

export function receiptsUpdate(actor: SystemActor, receipts: Receipt[]): Record<string, unknown> {
  const { uuid, system } = actor;
  const ledger = ledgerOf(actor);
  let { prunedBefore } = ledger;
  const update: Record<string, unknown> = {};
  for (const [index, receipt] of receipts.entries()) {
    const seq = ledger.count + index;
    const key = `r${seq % KEPT_RECEIPTS}`;
    const pruned = system.records.receipts[key];
    if (pruned?.actor === uuid) prunedBefore = Math.max(prunedBefore, pruned.cardTime);
    update[`${PATH}.receipts.${key}`] = { ...receipt, actor: uuid, seq, prunedBefore };
  }
  return update;
}

/** Makes a receipt name no action. */
export function voidReceiptUpdate({ system, uuid }: SystemActor, id: string): Record<string, unknown> {
  const [key] = ownIn(system.records.receipts, uuid).find(([, receipt]) => receipt.id === id) ?? [];
  return key ? { [`${PATH}.receipts.${key}.id`]: "" } : {};
}

/** Each entry goes where its id is, or else on a free key, or else over the oldest. */
export function entriesUpdate({ system, uuid }: SystemActor, entries: Entry[]): Record<string, unknown> {
  const own = ownIn(system.records.entries, uuid);
  const used = own.map(([key]) => key);
  const free = Array.from({ length: KEPT_ENTRIES }, (_, index) => `e${index}`).filter((key) => !used.includes(key));
  const spare = [...free, ...used];
  const keyFor = ({ id }: Entry): string | undefined => own.find(([, entry]) => entry.id === id)?.[0] ?? spare.shift();
  return Object.fromEntries(entries.map((entry) => [`${PATH}.entries.${keyFor(entry)}`, { ...entry, actor: uuid }]));
}
