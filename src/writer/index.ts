/** One tab writes, each request runs exactly once, and no job is left half done: see docs/writer.md. */
import { Election, type ElectionOptions } from "./election.js";
import type { Plan, Store, Tab } from "./ports.js";
import { RpcClient, type OnDelay } from "./rpc-client.js";
import { RpcServer, type Handler } from "./rpc-server.js";
import { Scheduler } from "./scheduler.js";

export * from "./errors.js";
export { Lanes } from "./lanes.js";
export type * from "./ports.js";
export { GIVE_UP_MS, type Delayed, type OnDelay, type Request } from "./rpc-client.js";
export type { Call } from "./rpc-server.js";
export type { Job } from "./scheduler.js";

export interface WriterOptions<Step, FirstWrite> extends ElectionOptions, Handler {
  store: Store<Step, FirstWrite>;
  onDelay: OnDelay;
}

export interface Writer<Step, FirstWrite extends Plan<Step>> {
  election: Election;
  scheduler: Scheduler<Step, FirstWrite>;
  client: RpcClient;
}

export function createWriter<Step, FirstWrite extends Plan<Step>>(
  tab: Tab,
  options: WriterOptions<Step, FirstWrite>,
): Writer<Step, FirstWrite> {
  const election = new Election(tab, options);
  const scheduler = new Scheduler(election, options.store, tab.clock);
  // Before the client's listener, so that recovery joins the lanes ahead of every request.
  election.onElected(() => scheduler.recover());
  const client = new RpcClient(tab, election, new RpcServer(tab, election, options), options.onDelay);
  return { election, scheduler, client };
}
