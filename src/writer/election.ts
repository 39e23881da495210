/**
 * Which tab writes. A GM's tab pings; if no leader answers in time, it claims the next term in the claim store.
 * Every tab sees claims in the server's order, and the first claim of a term wins.
 */
import { NotLeaderError, warnUnlessDeposed } from "./errors.js";
import { Freshness } from "./freshness.js";
import type { ClaimStore, Tab } from "./ports.js";

const ANSWER_MS = 1500;
/** Where another GM's tab is known to be open, silence more likely means that it is busy. */
const RIVAL_MS = 4500;
const LAST_CALL_MS = 500;
const TICK_MS = 500;
/** Just under the shortest silence after which another tab takes over. */
export const SLEEP_MS = 1800;

export interface ElectionOptions {
  claims: ClaimStore;
  /** The tab that this page has replaced by reloading, if that one led. */
  formerTab?: string;
  /** Called in a tab that should lead but has missed changes. */
  reload(): void;
}

interface Claim {
  term: number;
  /** Empty if the claimant is known to be gone. */
  tab: string;
  user: string;
}

function readClaim(stored: string): Claim {
  const [term, tab = "", user = ""] = stored.split(":");
  return { term: Number(term) || 0, tab, user };
}

export class Election {
  readonly freshness: Freshness;
  readonly #listeners: (() => void)[] = [];
  readonly #inFlight = new Set<(error: NotLeaderError) => void>();
  #claim: Claim;
  #leads = false;
  #claiming = false;
  #lastHeard = -Infinity;
  #hear: ((heard: boolean) => void) | undefined;
  /** Whether this user has had another tab open. Foundry's list of users doesn't show it. */
  #twin = false;
  #lastAwake: number;
  #doubtful = false;
  #confirming: Promise<unknown> | undefined;

  constructor(
    private readonly tab: Tab,
    private readonly options: ElectionOptions,
  ) {
    this.freshness = new Freshness(tab);
    this.#lastAwake = tab.clock.now();
    const claim = readClaim(options.claims.read());
    this.#claim = claim.tab === options.formerTab ? { ...claim, tab: "" } : claim;
    tab.socket.listen("ping", (_payload, sender) => {
      this.#twin ||= sender.id === tab.user.id;
      if (this.#leads) tab.socket.send("here", { term: this.#claim.term });
    });
    tab.socket.listen("here", ({ term }, sender) => {
      if (sender.isGM && typeof term === "number") this.#hearLeader(term, sender.id);
    });
    tab.socket.listen("reply", (_payload, sender) => sender.isGM && this.#heard());
    if (tab.user.isGM) this.#tick();
  }

  /** With no GM, each owner's tab writes to its own actors. */
  get mayWrite(): boolean {
    return this.tab.user.isGM ? this.#leads : !this.hasGm && this.freshness.isFresh;
  }

  get hasGm(): boolean {
    return this.tab.user.isGM || this.tab.otherUsers().some(({ isGM }) => isGM);
  }

  /** The user who made the latest claim. */
  get leader(): string {
    return this.#claim.user;
  }

  get term(): number {
    return this.#claim.term;
  }

  get madeLatestClaim(): boolean {
    return this.#claim.tab === this.tab.id;
  }

  onElected(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** Call with each new value of the claim store. */
  seeClaim(stored: string): void {
    const claim = readClaim(stored);
    if (claim.term <= this.#claim.term) return;
    const displaced = !!this.#claim.tab && !this.madeLatestClaim;
    this.#claim = claim;
    this.freshness.see(stored);
    this.#heard();
    this.#leads = this.madeLatestClaim;
    if (!this.#leads) return;
    // The last leader's writes may still be on their way.
    this.#doubtful ||= displaced;
    for (const listener of this.#listeners) listener();
    this.tab.socket.send("here", { term: claim.term });
  }

  /** Leads, unless a leader has been heard lately or answers now. */
  async claimLeadership(): Promise<void> {
    const { user, clock, socket, id } = this.tab;
    if (!user.isGM || this.#leads || this.#claiming || clock.now() - this.#lastHeard < ANSWER_MS) return;
    this.#claiming = true;
    try {
      if (socket.connected) await this.freshness.check();
      const vacant = !this.#claim.tab || (this.madeLatestClaim && !this.#hasRival);
      if ((!vacant && (await this.#leaderAnswers())) || !socket.connected) return;
      if (this.freshness.isStale) this.options.reload();
      else if (this.freshness.isFresh)
        await this.#untilCutOff(this.options.claims.write(`${this.#claim.term + 1}:${id}:${user.id}`));
    } catch (error) {
      // The next request that goes unanswered tries again.
      warnUnlessDeposed(error);
    } finally {
      this.#claiming = false;
    }
  }

  /** Something suggests that this tab has been out of touch, such as an old request in its inbox. */
  doubt(): void {
    if (!this.#confirming) this.#doubtful = true;
  }

  /** Throws unless this tab may write. One that may have slept first catches up with the server. */
  async confirm(): Promise<void> {
    this.#noticeSleep();
    while (this.#leads && (this.#doubtful || this.#confirming)) {
      if (!this.#confirming) this.#catchUp();
      await this.#confirming;
      this.#noticeSleep();
    }
    if (!this.mayWrite || !this.tab.socket.connected) throw new NotLeaderError();
  }

  /** Every write of a job goes through here. */
  async write<Result>(action: () => Promise<Result>): Promise<Result> {
    await this.confirm();
    return this.#untilCutOff(action());
  }

  disconnected(): void {
    this.#leads = false;
    this.#lastHeard = -Infinity;
    // Its own write may have been stored, and it will never hear.
    if (this.#inFlight.size > 0) this.freshness.spoil();
    else if (this.#twin || this.tab.otherUsers().length > 0) this.freshness.doubt();
    for (const cutOff of this.#inFlight) cutOff(new NotLeaderError());
    this.#inFlight.clear();
  }

  /** This tab has connected again, or a user has come or gone. */
  async tableChanged(): Promise<void> {
    this.#lastHeard = -Infinity;
    await (this.tab.user.isGM ? this.claimLeadership() : this.freshness.check());
  }

  get #hasRival(): boolean {
    return this.#twin || this.tab.otherUsers().some(({ isGM }) => isGM);
  }

  #catchUp(): void {
    this.#doubtful = false;
    this.#confirming = this.#untilCutOff(this.options.claims.roundTrip())
      .catch((error: unknown) => {
        this.#doubtful = true;
        throw error;
      })
      .finally(() => (this.#confirming = undefined));
  }

  #tick(): void {
    this.#noticeSleep();
    this.tab.clock.after(TICK_MS, () => this.#tick());
  }

  #noticeSleep(): void {
    const now = this.tab.clock.now();
    this.#doubtful ||= this.#leads && now - this.#lastAwake > SLEEP_MS;
    this.#lastAwake = now;
  }

  #heard(): void {
    this.#lastHeard = this.tab.clock.now();
    this.#hear?.(true);
  }

  #hearLeader(term: number, user: string): void {
    this.#twin ||= user === this.tab.user.id;
    this.#heard();
    if (term <= this.#claim.term) return;
    // This tab has missed a claim, and so perhaps other writes.
    if (this.tab.user.isGM) this.freshness.spoil();
    this.#claim = { term, tab: user, user };
    this.#leads = false;
  }

  // Asked twice, since a tab that was busy itself may see its timer before an answer that is already waiting.
  async #leaderAnswers(): Promise<boolean> {
    const answersWithin = (milliseconds: number): Promise<boolean> =>
      new Promise((resolve) => {
        this.#hear = resolve;
        this.tab.clock.after(milliseconds, () => resolve(false));
        this.tab.socket.send("ping");
      });
    return (await answersWithin(this.#hasRival ? RIVAL_MS : ANSWER_MS)) || answersWithin(LAST_CALL_MS);
  }

  /** A write whose connection drops is never answered, and must not hold up its lane. */
  #untilCutOff<Result>(writing: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#inFlight.add(reject);
      writing.then(resolve, reject).finally(() => this.#inFlight.delete(reject));
    });
  }
}
