/** Where the writer keeps receipts and journals: on the actors themselves. */
import type { JobOptions } from "../../host/job-options.js";
import { isRecord } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { actorAt, publicName } from "../../host/tokens.js";
import { FORMAT, isNewer } from "../../data/format.js";
import { isSystemActor, type SystemActor } from "../../data/inventory.js";
import { entriesUpdate, receiptOf, receiptsUpdate, voidReceiptUpdate } from "../../data/records.js";
import { warnUnlessDeposed, type Journal, type Store } from "../../writer/index.js";
import { systemActorAt } from "../jobs/guards.js";
import { syncStatuses } from "../actors/statuses.js";
import { assertMayWriteTo, optionsFor, write } from "../jobs/current.js";
import { pendingJournal } from "./format-1.js";
import { isDone, run } from "./run-step.js";
import { readJournal, seal, unseal } from "./seals.js";
import { storedAt, type Changes, type FirstWrite, type Step } from "../jobs/steps.js";

const JOURNAL = "system.records.journal";

/** The actors that may hold a journal. Found once, and then followed, so that no job scans the world. */
let suspects: Set<string> | undefined;

const holdsJournal = (source: unknown): boolean =>
  isRecord(source) && [JOURNAL, "system.ledger.pending.0"].some((path) => foundry.utils.getProperty(source, path));

// From the tokens' stored data, since asking for an unlinked token's actor builds it.
function findSuspects(): Set<string> {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return new Set([
    ...game.actors.filter((actor) => holdsJournal(actor._source)).map(({ uuid }) => uuid),
    ...tokens.flatMap((token) => (holdsJournal(token._source.delta) && token.actor?.uuid) || []),
  ]);
}

export function noteJournal(actor: Actor.Implementation): void {
  if (actor.uuid && holdsJournal(actor._source)) suspects?.add(actor.uuid);
}

export function journalOn(actor: unknown): Journal<Step> | undefined {
  if (!isSystemActor(actor) || isNewer(actor)) return undefined;
  const { journal } = actor.system.records;
  return (journal ? readJournal(actor, journal) : undefined) ?? pendingJournal(actor);
}

/** Whether a job has begun on this actor, and has yet to write to its items. */
export const awaitsItems = (actor: SystemActor): boolean =>
  !!journalOn(actor)
    ?.steps.flat()
    .some((step) => step.do === "update" && step.type === "Item" && step.actor === actor.uuid && !isDone(step));

async function save(actor: SystemActor, changes: Changes, journal: string, options: JobOptions): Promise<void> {
  assertMayWriteTo(actor);
  const update = foundry.utils.expandObject({ ...changes, [JOURNAL]: journal });
  // Whole, not as a difference: an unlinked token would go on inheriting the parts left out.
  await write(() => actor.update(update, { ...options, diff: false }));
}

/** A module can cancel a write without an error. */
function assertSaved(actor: SystemActor, saved: unknown): void {
  if (!saved) throw new Refusal("notSaved", { name: publicName(actor) });
}

async function create(data: Actor.CreateData, journal: string, options: JobOptions): Promise<void> {
  const whole = structuredClone(data);
  foundry.utils.setProperty(whole, JOURNAL, journal);
  if (!(await write(() => Actor.create(whole, { ...options, keepId: true })))) throw new Refusal("cancelled");
}

async function record(actor: SystemActor, plan: FirstWrite, journal: string, options: JobOptions): Promise<void> {
  const { update, receipts, entries = [] } = plan;
  const records = { "system.format": FORMAT, ...receiptsUpdate(actor, receipts), ...entriesUpdate(actor, entries) };
  await save(actor, { ...update, ...records }, journal, options);
  assertSaved(
    actor,
    receipts.every(({ id }) => receiptOf(actor, id)),
  );
}

const isStored = (journal: string): boolean =>
  [...(suspects ?? [])].map(actorAt).some((actor) => actor && storedAt(actor, JOURNAL) === journal);

async function end({ id, actors }: Journal<Step>, changesFor: (actor: SystemActor) => Changes): Promise<void> {
  const actor = actorAt(actors[0] ?? "");
  if (!isSystemActor(actor)) return;
  const changes = changesFor(actor);
  const closing = Object.keys(changes).length === 0;
  const pending = pendingJournal(actor) && { "system.ledger.pending": [] };
  // No sheet shows the journal itself.
  await save(actor, { ...changes, ...pending }, "", { ...optionsFor(id, { closing }), render: !closing });
  assertSaved(actor, journalOn(actor)?.id !== id);
  unseal(actor.uuid);
}

export const store: Store<Step, FirstWrite> = {
  journals() {
    suspects ??= findSuspects();
    return [...suspects].flatMap((uuid) => {
      const journal = journalOn(actorAt(uuid));
      if (!journal) suspects?.delete(uuid);
      return journal ?? [];
    });
  },

  async begin(uuid, plan, journal) {
    const options = optionsFor(plan.receipts[0]?.id ?? "", { entries: plan.entries?.map(({ id }) => id) ?? [] });
    const text = journal ? JSON.stringify(journal) : "";
    unseal(uuid);
    await Promise.all([
      journal && seal(journal, isStored).catch(warnUnlessDeposed),
      plan.newActor ? create(plan.newActor, text, options) : record(systemActorAt(uuid), plan, text, options),
    ]);
  },

  isDone,
  run,
  tidy: (uuid) => syncStatuses(actorAt(uuid)),
  close: (journal) => end(journal, () => ({})),
  revoke: (journal) => end(journal, (actor) => ({ ...journal.revert, ...voidReceiptUpdate(actor, journal.id) })),
};
