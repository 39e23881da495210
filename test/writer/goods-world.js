/** Actors as plain data behind just enough of Foundry for the system's own steps to run, under the real Executor. */
import { vi } from "vitest";
import { expandObject, getProperty } from "../../sandbox/shared/data.ts";
import { NotLeaderError, RevokedError } from "../../src/writer/errors.ts";
import { Executor } from "../../src/writer/journal.ts";

const COINS = "system.cash.carried";
const foundry = {
  utils: { expandObject, getProperty },
  data: { fields: {} },
  abstract: { TypeDataModel: Object },
};

export async function loadSteps() {
  vi.stubGlobal("foundry", foundry);
  vi.stubGlobal("canvas", undefined);
  const { setWriter } = await import("../../src/actions/jobs/current.ts");
  const { isEmpty } = await import("../../src/actions/jobs/steps.ts");
  return { setWriter, isEmpty, ...(await import("../../src/actions/writing/run-step.ts")) };
}

function documentOf(data, more) {
  const _source = structuredClone(data);
  return { id: data._id, _source, name: data.name, ...more };
}

/** `beforeWrite(count)` is called as each write reaches the server, and may `remove` an actor or `depose` the leader. */
export function goodsWorld({ setWriter, isEmpty, isDone, run }, cast, beforeWrite) {
  const [actors, messages, tokens] = [new Map(), new Map(), new Map()];
  const world = { actors, messages, tokens, removed: [], writes: 0 };
  let leads = true;
  let journal;

  function add({ items, ...data }) {
    const actor = documentOf(data, { uuid: `Actor.${data._id}`, isOwner: true, items: new Map() });
    const alive = (change) => async (_type, list) => {
      if (actors.get(actor.id) !== actor) throw new Error("No such actor");
      list.forEach(change);
    };
    const put = (item) => actor.items.set(item._id, documentOf(item));
    items.forEach(put);
    Object.assign(actor, {
      token: { name: actor.id },
      createEmbeddedDocuments: alive(put),
      deleteEmbeddedDocuments: alive((id) => actor.items.delete(id)),
      updateEmbeddedDocuments: alive(({ _id, system }) => Object.assign(actor.items.get(_id)._source.system, system)),
      update: (changes) => alive(({ system }) => Object.assign(actor._source.system, system))("", [changes]),
    });
    actors.set(actor.id, actor);
  }
  cast.forEach(add);

  const scene = { tokens, createEmbeddedDocuments: async (_type, [token]) => tokens.set(token._id, token) };
  vi.stubGlobal("game", { actors, messages, settings: { get: () => "" }, scenes: new Map([["map", scene]]) });
  vi.stubGlobal("Actor", { createDocuments: async (list) => list.forEach(add) });
  vi.stubGlobal("ChatMessage", {
    createDocuments: async ([line]) => messages.set(line._id, world.holdings({ removedToo: true })),
  });

  const events = {
    depose: () => (leads = false),
    remove(id) {
      if (actors.has(id)) world.removed.push(actors.get(id));
      actors.delete(id);
    },
  };
  async function write(action) {
    if (leads) beforeWrite(world.writes++, events);
    if (!leads) throw new NotLeaderError();
    return action();
  }
  setWriter({ election: { write } });

  /** Each actor's coins, and the name of each item as often as it is in stock. The deleted have what they had then. */
  world.holdings = ({ removedToo } = {}) =>
    [...actors.values(), ...(removedToo ? world.removed : [])].map(({ id, _source, items }) => ({
      id,
      coins: getProperty(_source, COINS),
      goods: [...items.values()].flatMap(({ name, _source }) => Array(_source.system.stock ?? 0).fill(name)),
    }));

  /** Runs a plan to its end, under as many leaders as it takes. */
  world.run = async (holderId, { update, steps, ...plan }) => {
    const holder = actors.get(holderId);
    const revert = { [COINS]: getProperty(holder._source, COINS) };
    const save = (changes, stored) =>
      write(async () => {
        if (!actors.has(holderId)) return;
        await holder.update(expandObject({ "system.saved": true, ...changes }));
        journal = structuredClone(stored);
      });
    let begun = false;
    const store = {
      // A journal goes with its actor.
      journals: () => (journal && actors.has(holderId) ? [journal] : []),
      async begin(_actor, _plan, stored) {
        await save(update, stored);
        if (!actors.has(holderId)) throw new RevokedError();
        begun = true;
      },
      isDone,
      run,
      tidy: async () => undefined,
      close: () => save({}),
      revoke: () => save(revert),
    };
    const stages = steps.map((stage) => stage.filter((step) => !isEmpty(step))).filter((stage) => stage.length > 0);
    const uuids = [holder.uuid];
    do {
      leads = true;
      const executor = new Executor(store, () => undefined);
      try {
        if (!begun) await executor.commit("job", uuids, { ...plan, steps: stages, revert });
        await executor.finishAround(uuids);
      } catch (error) {
        if (!(error instanceof NotLeaderError || error instanceof RevokedError)) throw error;
      }
      // The follow-up of a journal whose actor is gone is nobody's to wait for.
      await new Promise(setImmediate);
    } while (!leads);
    world.open = store.journals();
  };
  return world;
}
