/** Gives each job its turn on the lanes of its actors, and lets jobs that queue together share their writes. */
import type { Election } from "./election.js";
import { ExpiredError, NotLeaderError, UnfinishedError, warnUnlessDeposed } from "./errors.js";
import { Executor } from "./journal.js";
import { Lanes } from "./lanes.js";
import type { Clock, Journal, Plan, Store } from "./ports.js";

const MOST_SHARING = 32;
const FIRST_RETRY_MS = 3000;

export interface Job<FirstWrite> {
  /** The same for every request that means the same action. */
  id: string;
  /** The first holds its receipt and journal. Asked again when its turn comes, in case the answer has changed. */
  actors(): string[];
  /** Whether it can build on the plan of the job before it. Such a job has one actor. */
  shares: boolean;
  /** Whether its receipt is stored. */
  isDone(): boolean;
  /** Writes nothing. A plan that builds on `previous` replaces it. Undefined if there is nothing to do. */
  plan(previous?: FirstWrite): Promise<FirstWrite | undefined>;
}

export interface Written {
  /** The follow-up, which never rejects. */
  settled?: Promise<void>;
}

interface Queued<FirstWrite> {
  job: Job<FirstWrite>;
  hasExpired: () => boolean;
  resolve: (written: Written) => void;
  reject: (error: unknown) => void;
}

export class Scheduler<Step, FirstWrite extends Plan<Step>> {
  readonly #lanes = new Lanes();
  readonly #executor: Executor<Step, FirstWrite>;
  /** By actor: the sharing jobs that are last in its lane, and have not begun. */
  readonly #batches = new Map<string, Queued<FirstWrite>[]>();
  readonly #retries = new Map<string, number>();

  constructor(
    private readonly election: Pick<Election, "confirm">,
    private readonly store: Store<Step, FirstWrite>,
    private readonly clock: Clock,
  ) {
    this.#executor = new Executor(store, (journal) => this.#retryLater(journal));
  }

  submit(job: Job<FirstWrite>, hasExpired: () => boolean = () => false): Promise<Written> {
    return new Promise((resolve, reject) => this.#enqueue({ job, hasExpired, resolve, reject }));
  }

  /** Upkeep that nobody waits for. It has these actors to itself, with no journal open on them. */
  upkeep(actors: string[], task?: () => Promise<unknown>): void {
    for (const actor of actors) this.#batches.delete(actor);
    this.#lanes
      .run(actors, async () => {
        await this.election.confirm();
        await this.#executor.finishAround(actors);
        await task?.();
      })
      .catch(warnUnlessDeposed);
  }

  /** A new leader's first work. */
  recover(): void {
    for (const { actors } of this.store.journals()) this.upkeep(actors);
  }

  #retryLater({ id, actors }: Journal<Step>): void {
    if (this.#retries.has(id)) return;
    const retry = (delay: number): void => {
      this.#retries.set(id, delay);
      this.clock.after(delay, () => {
        if (!this.store.journals().some((open) => open.id === id)) return void this.#retries.delete(id);
        this.upkeep(actors);
        retry(delay * 2);
      });
    };
    retry(FIRST_RETRY_MS);
  }

  #enqueue(queued: Queued<FirstWrite>): void {
    const { job } = queued;
    const actors = job.actors();
    const [owner = ""] = actors;
    const open = job.shares && this.#batches.get(owner);
    if (open) return void open.push(queued);
    const batch = [queued];
    for (const actor of actors) this.#batches.delete(actor);
    if (job.shares) this.#batches.set(owner, batch);
    this.#lanes
      .run(actors, async () => {
        while (batch.length > 0) await this.#writeSome(actors, batch);
        if (this.#batches.get(owner) === batch) this.#batches.delete(owner);
      })
      .catch(queued.reject);
  }

  /** Takes jobs off the front of the batch, and answers each. */
  async #writeSome(actors: string[], batch: Queued<FirstWrite>[]): Promise<void> {
    const [owner = ""] = actors;
    try {
      // A tab that no longer leads must not even refuse, since the next leader may grant the same request.
      await this.election.confirm();
      await this.#executor.finishAround(actors, owner);
    } catch (error) {
      const onRecord = (job: Job<FirstWrite>): boolean => !(error instanceof NotLeaderError) && job.isDone();
      for (const { job, reject } of batch.splice(0)) reject(onRecord(job) ? new UnfinishedError(owner, error) : error);
      return;
    }
    // Asked after the last wait, during which a job can come to need another lane.
    if (batch[0]?.job.actors().some((actor) => !actors.includes(actor)))
      return batch.splice(0, 1).forEach((queued) => this.#enqueue(queued));
    const { plan, sharing } = await this.#planSome(batch);
    if (!plan || !sharing[0]) return;
    try {
      const written = await this.#executor.commit(sharing[0].job.id, actors, plan);
      plan.after?.();
      for (const { resolve } of sharing) resolve(written);
    } catch (error) {
      for (const { reject } of sharing) reject(error);
    }
  }

  async #planSome(batch: Queued<FirstWrite>[]): Promise<{ plan?: FirstWrite; sharing: Queued<FirstWrite>[] }> {
    const sharing: Queued<FirstWrite>[] = [];
    let plan: FirstWrite | undefined;
    while (!plan?.last && sharing.length < MOST_SHARING) {
      const next = batch.shift();
      if (!next) break;
      const { job, hasExpired, resolve, reject } = next;
      try {
        const repeated = sharing.some((other) => other.job.id === job.id);
        const isDue = !repeated && !job.isDone();
        if (isDue && hasExpired()) throw new ExpiredError();
        const own = isDue ? await job.plan(plan) : undefined;
        plan = own ?? plan;
        if (own || repeated) sharing.push(next);
        else resolve({});
      } catch (error) {
        reject(error);
      }
    }
    return { plan, sharing };
  }
}
