/**
 * A server, tabs and a toy game on a fake clock. A purse's `coins` go with the first write; its `log` is written by
 * steps. Each tab has its own copy of the world, which lags as the network does.
 */
import { ExpiredError, RevokedError, UnfinishedError, createWriter } from "../../src/writer/index.ts";

const settle = () => new Promise((resolve) => setImmediate(resolve));
const purse = (coins) => ({ coins, log: [], receipts: [], journal: null });

function toyStore(tab) {
  const write = (change, label) => tab.writer.election.write(() => tab.write(change, label));
  const isDone = ({ purse: name, id }) => !!tab.world[name]?.log.includes(id);
  return {
    journals: () => Object.values(tab.world).flatMap((entry) => entry?.journal ?? []),
    begin: (name, { coins, ids }, journal) =>
      write((world) => {
        Object.assign(world[name], { coins, journal: journal ?? null });
        world[name].receipts.push(...ids);
      }, "begin"),
    isDone,
    async run(step) {
      if (!tab.world[step.purse]) return false;
      if (isDone(step)) return true;
      await write((world) => {
        world[step.purse].log.push(step.id);
        world[step.purse].coins = step.coins ?? world[step.purse].coins;
      }, step.label ?? "step");
      return true;
    },
    tidy: async () => undefined,
    close: ({ actors }) => write((world) => (world[actors[0]].journal = null), "close"),
    revoke: ({ id, actors: [name], revert }) =>
      write((world) => {
        const receipts = world[name].receipts.filter((receipt) => receipt !== id);
        Object.assign(world[name], revert, { journal: null, receipts });
      }, "revoke"),
  };
}

function toyJob(tab, id, { from, to, amount, shares = false, announce = false }) {
  return {
    id,
    actors: () => (to ? [from, to] : [from]),
    shares,
    isDone: () => tab.world[from].receipts.includes(id),
    async plan(previous) {
      const coins = previous?.coins ?? tab.world[from].coins;
      if (coins < amount) throw new Error("poor");
      const step = to ? { purse: to, id, coins: tab.world[to]?.coins + amount } : { purse: from, id };
      return {
        coins: coins - amount,
        ids: [...(previous?.ids ?? []), id],
        steps: [[...(previous?.steps[0] ?? []), step]],
        followUp: announce ? [{ purse: "chat", id, label: "followUp" }] : [],
        revert: to && { coins },
      };
    },
  };
}

function explain(error) {
  const kind = [ExpiredError, RevokedError, UnfinishedError].find((type) => error instanceof type);
  return { refused: kind?.name ?? error.message };
}

export function fakeTable({ latency = 150 } = {}) {
  let now = 0;
  let tickets = 0;
  const timers = [];
  const after = (delay, callback) => timers.push({ at: now + delay, callback });
  const table = {
    world: { claim: "", ann: purse(100), bob: purse(100), cub: purse(100), chat: purse(0) },
    tabs: [],
    writes: [],
    /** Given a write's label, may return "refuse". */
    intercept: () => undefined,
    now: () => now,

    async advance(milliseconds) {
      const end = now + milliseconds;
      for (await settle(); ; await settle()) {
        const due = timers.reduce((first, timer) => (timer.at < (first?.at ?? end + 1) ? timer : first), undefined);
        if (!due) break;
        timers.splice(timers.indexOf(due), 1);
        now = due.at;
        due.callback();
      }
      now = end;
    },

    /** Advances until the promise settles. Gives its value, and how many round trips that took. */
    async time(promise) {
      const began = now;
      let result;
      void promise.then((value) => (result = { value, trips: (now - began) / (2 * latency) }));
      while (!result && now - began < 120_000) await table.advance(latency);
      return result;
    },

    join(name, isGM = name.startsWith("gm")) {
      const user = { id: name, isGM };
      const listeners = [];
      const tab = { user, world: structuredClone(table.world), online: true, backlog: null, waits: [], reloads: 0 };
      const inTab = (event) => (tab.closed ? undefined : tab.backlog ? tab.backlog.push(event) : event());
      const others = () => table.tabs.filter((other) => other !== tab && other.online);
      const up = (task) => tab.online && after(latency, task);
      tab.down = (event) => tab.online && after(latency, () => tab.online && inTab(event));
      tab.hear = (kind, payload, sender) =>
        listeners.forEach(([own, handler]) => own === kind && handler(payload, sender));
      tab.write = (change, label) =>
        new Promise((resolve, reject) =>
          up(() => {
            if (table.intercept(label, tab) === "refuse") return tab.down(() => reject(new Error("refused")));
            change(table.world);
            const number = table.writes.push({ label, by: name });
            for (const each of table.tabs) each.down(() => each.apply(change, label, number));
            tab.down(resolve);
          }),
        );
      tab.apply = (change, label, number) => {
        change(tab.world);
        if (label === "claim") tab.writer.election.seeClaim(tab.world.claim);
        else if (label !== "check") tab.writer.election.freshness.see(`write ${number}`);
      };
      const socket = {
        get connected() {
          return tab.online;
        },
        send: (kind, payload = {}) =>
          up(() => others().forEach((other) => other.down(() => other.hear(kind, structuredClone(payload), user)))),
        listen: (kind, handler) => listeners.push([kind, handler]),
      };
      const clock = { now: () => now, after: (delay, callback) => after(delay, () => inTab(callback)) };
      const otherUsers = () =>
        others()
          .map((other) => other.user)
          .filter(({ id }) => id !== name);
      tab.writer = createWriter(
        { id: `tab${table.tabs.length}`, user, clock, socket, otherUsers },
        {
          claims: {
            read: () => tab.world.claim,
            write: (claim) => tab.write((world) => (world.claim = claim), "claim"),
            roundTrip: () => tab.write(() => undefined, "check"),
          },
          store: toyStore(tab),
          async handle({ ticket, body, hasExpired }) {
            await tab.writer.scheduler.submit(toyJob(tab, body.id ?? ticket, body), hasExpired);
            return { done: true };
          },
          explain,
          reload: () => tab.reloads++,
          onDelay: (delayed, ended) => tab.waits.push(ended ? (ended.answer ?? "unknown") : delayed.at(-1)?.wait),
        },
      );
      const { election, client } = tab.writer;
      const announce = () => others().forEach((other) => other.down(() => other.writer.election.tableChanged()));
      Object.assign(tab, {
        pay: (body) => client.ask({ ticket: String(++tickets).padStart(16, "0"), body, ownsAll: true }),
        freeze: () => (tab.backlog = []),
        resume() {
          const { backlog } = tab;
          tab.backlog = null;
          for (const event of backlog) after(0, event);
        },
        cut() {
          election.disconnected();
          tab.online = false;
        },
        reconnect() {
          tab.online = true;
          void election.tableChanged();
        },
        close() {
          Object.assign(tab, { online: false, closed: true });
          announce();
        },
      });
      table.tabs.push(tab);
      void election.claimLeadership();
      return tab;
    },

    /** Joins each in turn, and lets the election end. */
    async seat(...names) {
      const tabs = [];
      for (const name of names) {
        tabs.push(table.join(name));
        await table.advance(6000);
      }
      table.writes.length = 0;
      return tabs;
    },

    labels: () => table.writes.map(({ label }) => label),
    leaders: () => table.tabs.filter((tab) => !tab.closed && tab.user.isGM && tab.writer.election.mayWrite),
  };
  return table;
}
