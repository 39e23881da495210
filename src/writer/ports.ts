/** All that the writer needs from outside. Foundry supplies these at a table, and fakes do in tests. */

export interface Clock {
  /** In milliseconds, and nearly the same in every tab. */
  now(): number;
  after(milliseconds: number, callback: () => void): void;
}

export interface Peer {
  id: string;
  isGM: boolean;
}

export type Payload = Record<string, unknown>;

/** Reaches every tab but the sender's, in order. The server names the sender. */
export interface Socket {
  readonly connected: boolean;
  send(kind: string, payload?: Payload): void;
  listen(kind: string, handler: (payload: Payload, sender: Peer) => void): void;
}

export interface Tab {
  id: string;
  user: Peer;
  clock: Clock;
  socket: Socket;
  /** The other users who are connected. */
  otherUsers(): Peer[];
}

/** One stored string, whose changes every tab sees in the server's order. */
export interface ClaimStore {
  read(): string;
  write(claim: string): Promise<unknown>;
  /** Resolves once this tab has all that the server sent it before the call. */
  roundTrip(): Promise<unknown>;
}

/** What a job leaves to do after its first write. Any tab can finish it, since every step can be run again. */
export interface Journal<Step> {
  id: string;
  /** All that it writes to. The first holds the journal. */
  actors: string[];
  /** In stages. A stage's steps go out together. */
  steps: Step[][];
  /** Written after the asker has its answer. The action stands if they fail. */
  followUp: Step[];
  /** What takes the first write back, for a job that may be dropped while no step has had any effect. */
  revert?: Payload;
}

export interface Plan<Step> extends Partial<Pick<Journal<Step>, "steps" | "followUp" | "revert">> {
  /** Actors that its steps create. */
  creates?: string[];
  /** No later job may share this plan's writes. */
  last?: boolean;
  /** Called once the steps are written. */
  after?: () => void;
}

export interface Store<Step, FirstWrite> {
  /** Every journal that is stored and not closed. */
  journals(): Journal<Step>[];
  /** One atomic write: the actor's own update, the receipts, and the journal in place of any other. */
  begin(actor: string, plan: FirstWrite, journal: Journal<Step> | undefined): Promise<void>;
  isDone(step: Step): boolean;
  /** Does what is left of a step. False if what it writes to, or depends on, no longer exists. */
  run(step: Step, job: string): Promise<boolean>;
  /** Stores what follows from an actor's state. */
  tidy(actor: string): Promise<void>;
  close(journal: Journal<Step>): Promise<void>;
  /** Takes the first write back, receipt and all. */
  revoke(journal: Journal<Step>): Promise<void>;
}
