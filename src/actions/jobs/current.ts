/** This tab's writer, once the game is ready. */
import { jobOptions, type JobOptions } from "../../host/job-options.js";
import { Refusal } from "../../host/text.js";
import type { Writer } from "../../writer/index.js";
import type { FirstWrite, Step } from "./steps.js";

let current: Writer<Step, FirstWrite> | undefined;

export function setWriter(started: Writer<Step, FirstWrite>): void {
  current = started;
}

export function writer(): Writer<Step, FirstWrite> {
  if (!current) throw new Refusal("notReady");
  return current;
}

export const mayWrite = (): boolean => !!current?.election.mayWrite;

/** Every write of a job or of upkeep goes through here, so that a tab that no longer leads writes nothing. */
export const write = (action: () => Promise<unknown>): Promise<unknown> => writer().election.write(action);

/** For a job's write. Its term gives it away if it arrives after a later leader's. */
export const optionsFor = (job: string, more?: JobOptions): JobOptions =>
  jobOptions(job, { ...more, term: writer().election.term });

/** With no GM, a player's tab can meet a journal that reaches actors who aren't theirs. */
export function assertMayWriteTo(actor: Actor.Implementation | undefined): void {
  if (actor && !actor.isOwner) throw new Refusal("noGm");
}

/** Upkeep in the leader's tab, which has these documents to itself. */
export const upkeep = (uuids: string[], task: () => Promise<unknown>): void => writer().scheduler.upkeep(uuids, task);

export const onElected = (listener: () => void): void => writer().election.onElected(listener);
