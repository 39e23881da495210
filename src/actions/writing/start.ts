/** Joins the writer to Foundry. */
import * as v from "valibot";
import { listen, send } from "../../host/channel.js";
import { ID } from "../../host/paths.js";
import { Refusal, attemptAll } from "../../host/text.js";
import { actorAt } from "../../host/tokens.js";
import { GIVE_UP_MS, createWriter, type Tab } from "../../writer/index.js";
import { explain, handle, pursue } from "../jobs/define.js";
import { mayWrite, setWriter, writer } from "../jobs/current.js";
import { reportDelay } from "../jobs/under-way.js";
import { watchLateWrites } from "./late-writes.js";
import { journalOn, noteJournal, store } from "./store.js";

const STUCK_MS = 3000;

const Left = v.object({
  at: v.number(),
  leader: v.optional(v.string()),
  requests: v.array(v.object({ ticket: v.string(), body: v.unknown(), ownsAll: v.boolean() })),
});

export function registerWriterSettings(): void {
  const hidden = { scope: "world", config: false, type: String, default: "" } as const;
  game.settings.register(ID, "writer", {
    ...hidden,
    onChange: (claim) => game.ready && writer().election.seeClaim(claim),
  });
  game.settings.register(ID, "writerCheck", hidden);
  game.settings.register(ID, "writerSeals", hidden);
}

/** Gives what the page before this one left as it was reloaded, once, and leaves `read()` for the next. */
function acrossReload(read: () => v.InferOutput<typeof Left>): v.InferOutput<typeof Left> | undefined {
  const key = `${ID}.${game.user.id}.writer`;
  addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(read())));
  const left: unknown = JSON.parse(sessionStorage.getItem(key) ?? "null");
  sessionStorage.removeItem(key);
  return v.is(Left, left) ? left : undefined;
}

/** Tells the writer of every change that a job could be computed from. */
function followChanges(): void {
  const { freshness } = writer().election;
  const see = (verb: string, { uuid }: { uuid: string | null }, changes?: unknown): void =>
    freshness.see(JSON.stringify([verb, uuid, changes]));
  for (const type of ["Actor", "Item", "ActiveEffect", "Token", "ChatMessage"] as const) {
    Hooks.on(`create${type}`, (document: { uuid: string | null }) => see("create", document));
    Hooks.on(`delete${type}`, (document: { uuid: string | null }) => see("delete", document));
    Hooks.on(`update${type}`, (document: { uuid: string | null }, changes: unknown) =>
      see("update", document, changes),
    );
  }
}

const watched = new Set<string>();

/** Nothing announces that one of a GM's two tabs has closed, so the other looks into a job that stays half done. */
function watchJournal(actor: Actor.Implementation | undefined): void {
  const uuid = actor?.uuid;
  if (!uuid || !game.user.isGM || mayWrite() || watched.has(uuid) || !journalOn(actor)) return;
  watched.add(uuid);
  setTimeout(() => {
    watched.delete(uuid);
    if (journalOn(actorAt(uuid))) void writer().election.claimLeadership();
    watchJournal(actorAt(uuid));
  }, STUCK_MS);
}

export function startWriter(): void {
  const tab: Tab = {
    id: foundry.utils.randomID(),
    user: game.user,
    clock: { now: () => game.time.serverTime, after: (delay, callback) => void setTimeout(callback, delay) },
    socket: {
      send,
      listen,
      get connected() {
        return game.socket.connected;
      },
    },
    otherUsers: () => game.users.filter((user) => user.active && !user.isSelf),
  };
  const left = acrossReload(() => ({
    at: Date.now(),
    leader: election.madeLatestClaim ? tab.id : undefined,
    requests: client.unanswered,
  }));
  const claims = {
    read: () => game.settings.get(ID, "writer"),
    write: (claim: string) => game.settings.set(ID, "writer", claim),
    roundTrip: () => game.settings.set(ID, "writerCheck", foundry.utils.randomID()),
  };
  const reload = (): void => foundry.utils.debouncedReload();
  setWriter(
    createWriter(tab, { claims, store, handle, explain, reload, formerTab: left?.leader, onDelay: reportDelay }),
  );
  const { election, client, scheduler } = writer();

  followChanges();
  watchLateWrites();
  const follow = (actor: Actor.Implementation): void => {
    noteJournal(actor);
    watchJournal(actor);
  };
  Hooks.on("createActor", follow);
  Hooks.on("updateActor", follow);
  Hooks.on("userConnected", () => void election.tableChanged());
  game.socket.on("disconnect", () => election.disconnected());
  game.socket.on("connect", () => void election.tableChanged());
  void election.claimLeadership();
  if (mayWrite() && game.actors.some((actor) => actor.isOwner && !!journalOn(actor))) scheduler.recover();

  // A reload, which a lost connection can force, takes up the requests that the last page had open.
  const tooLate = !!left && Date.now() - left.at > GIVE_UP_MS;
  const resume = left?.requests.map(
    (request) => () => (tooLate ? Promise.reject(new Refusal("unknownOutcome")) : pursue(request, true)),
  );
  void attemptAll(resume ?? []);
}
