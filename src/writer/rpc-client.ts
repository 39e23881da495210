/** The asker's side of a request: send it, keep sending it under the same ticket, and report how it ended. */
import * as v from "valibot";
import type { Election } from "./election.js";
import type { Payload, Tab } from "./ports.js";
import type { RpcServer } from "./rpc-server.js";

const RESEND_MS = 2000;
const SLOW_MS = 3500;
/** A GM who has just dropped out may be reloading, so an owner waits this long before writing. */
const STEP_IN_MS = 6000;
export const GIVE_UP_MS = 30_000;
/** Between a request's deadline and its asker's giving up, for clocks that differ and a write that is on its way. */
const MARGIN_MS = 3000;

const Reply = v.object({ ticket: v.string(), asker: v.string(), answer: v.record(v.string(), v.unknown()) });
const Working = v.object({ tickets: v.array(v.string()), asker: v.string() });

export interface Request {
  ticket: string;
  body: unknown;
  /** Whether this user could write all of it, were there no GM. */
  ownsAll: boolean;
}

/** `server`: this tab is writing. `busy`: the leader has the request. `silent`: no leader has answered. */
export type Wait = "server" | "busy" | "silent";

/** A request that has waited some seconds, or has outlived the window or page that asked for it. */
export interface Delayed {
  body: unknown;
  /** Unknown for the first seconds. */
  wait?: Wait;
}

/** Called when the delayed requests change. If one has ended, with no `answer` if its outcome is unknown. */
export type OnDelay = (delayed: Delayed[], ended?: { answer?: Payload }) => void;

interface Open extends Request {
  /** With no answer if the outcome is unknown. */
  resolve: (answer?: Payload) => void;
  began: number;
  /** When a leader last showed that it has the request. */
  heard: number;
  here?: boolean;
  delayed?: boolean;
  wait?: Wait;
}

export class RpcClient {
  readonly #open = new Map<string, Open>();
  readonly #outbox = new Set<Open>();
  #chasing = false;

  constructor(
    private readonly tab: Tab,
    private readonly election: Election,
    private readonly server: RpcServer,
    private readonly onDelay: OnDelay,
  ) {
    const { socket, user, clock } = tab;
    const resendAll = (): void => this.#open.forEach((open) => void this.#dispatch(open, false));
    // Every tab sees every ticket, so another user could send the same one.
    socket.listen("reply", (reply, { isGM }) => {
      if (isGM && v.is(Reply, reply) && reply.asker === user.id) this.#conclude(reply.ticket, reply.answer);
    });
    socket.listen("working", (news, { isGM }) => {
      if (!isGM || !v.is(Working, news) || news.asker !== user.id) return;
      for (const open of this.#open.values()) if (news.tickets.includes(open.ticket)) open.heard = clock.now();
    });
    socket.listen("here", (_payload, { isGM }) => isGM && resendAll());
    election.onElected(resendAll);
  }

  get unanswered(): Request[] {
    return [...this.#open.values()].map(({ ticket, body, ownsAll }) => ({ ticket, body, ownsAll }));
  }

  get delayed(): Delayed[] {
    return [...this.#open.values()].filter(({ delayed }) => delayed).map(({ body, wait }) => ({ body, wait }));
  }

  /** Nothing shows the open requests any longer, so they count as delayed from now on. */
  delayAll(): void {
    for (const open of this.#open.values()) open.delayed = true;
    this.onDelay(this.delayed);
  }

  /** Undefined if no leader answered in time. Pass `resumed` for a request that an earlier page sent. */
  ask(request: Request, resumed = false): Promise<Payload | undefined> {
    return new Promise((resolve) => {
      const now = this.tab.clock.now();
      const open = { ...request, resolve, began: now, heard: now, delayed: resumed };
      this.#open.set(request.ticket, open);
      if (resumed) this.onDelay(this.delayed);
      this.#chaseSoon();
      void this.#dispatch(open, !resumed);
    });
  }

  #conclude(ticket: string, answer?: Payload): void {
    const open = this.#open.get(ticket);
    if (!open) return;
    this.#open.delete(ticket);
    open.resolve(answer);
    if (open.delayed) this.onDelay(this.delayed, { answer });
  }

  async #dispatch(open: Open, ownerMayStepIn: boolean): Promise<void> {
    const { election, tab } = this;
    if (open.here) return;
    if (!election.mayWrite || !(tab.user.isGM || (ownerMayStepIn && open.ownsAll))) {
      if (this.#outbox.size === 0) queueMicrotask(() => this.#flush());
      this.#outbox.add(open);
      return election.claimLeadership();
    }
    open.here = true;
    const answer = await this.server.answer(open.ticket, open.body, tab.user);
    open.here = false;
    open.heard = tab.clock.now();
    if (answer) this.#conclude(open.ticket, answer);
  }

  /** Requests made together travel together, so that they can share their writes. */
  #flush(): void {
    const requests = [...this.#outbox].map(({ ticket, body, heard }) => ({
      ticket,
      body,
      deadline: heard + GIVE_UP_MS - MARGIN_MS,
    }));
    this.#outbox.clear();
    this.tab.socket.send("request", { sentAt: this.tab.clock.now(), requests });
  }

  #chaseSoon(): void {
    if (this.#chasing) return;
    this.#chasing = true;
    this.tab.clock.after(RESEND_MS, () => {
      this.#chasing = false;
      this.#chase();
      if (this.#open.size > 0) this.#chaseSoon();
    });
  }

  #chase(): void {
    const now = this.tab.clock.now();
    for (const open of this.#open.values()) {
      const silence = open.here ? 0 : now - open.heard;
      if (silence > GIVE_UP_MS) {
        this.#conclude(open.ticket);
        continue;
      }
      const wait = open.here ? "server" : silence > SLOW_MS ? "silent" : "busy";
      if (now - open.began > SLOW_MS && open.wait !== wait) {
        Object.assign(open, { delayed: true, wait });
        this.onDelay(this.delayed);
      }
      void this.#dispatch(open, silence > STEP_IN_MS);
    }
  }
}
