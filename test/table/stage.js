/** The staging kit: actors with known numbers, and ways to ask for things and to read what the server stored. */
import { expect } from "vitest";
import { actorOfToken } from "../../sandbox/server/locate.ts";
import { join } from "./play.js";
import { fixDice } from "./table.js";

export const ID = "armour-array";
export const SOCKET = `system.${ID}`;
export const USER_IDS = { player1: "sandboxPlayer001", player2: "sandboxPlayer002" };

export const weapon = (name, system = {}) => ({ name, type: "weapon", system: { damage: "1d6", ...system } });
export const gear = (name, system = {}) => ({ name, type: "gear", system });
export const piece = (name, cells, system = {}) => ({
  name,
  type: "armour",
  system: { shape: cells, cells, durability: 2, mtc: 20, ctc: 20, ...system },
});
export const armour = (name, durability, mtc, cells) => ({
  name,
  type: "armour",
  system: { fit: "supple", shape: cells, cells, durability, mtc, ctc: mtc, price: 40 },
});

/** A blow of 8 to the Thorax costs Plate 3, Coat 2 and HP 3. */
const KIT = [
  armour("Plate", 3, 20, ["Tx1", "Ab1"]),
  armour("Coat", 2, 20, ["Tx2", "Lg1"]),
  { name: "Sword", type: "weapon", system: { damage: "8" } },
];
export const FRESH = { hp: 30, coins: 10, ctc: { Plate: 20, Coat: 20, Sword: 12 } };
export const STRUCK = { ...FRESH, hp: 27, ctc: { Plate: 17, Coat: 18, Sword: 12 } };

export const CAST = { Ann: { owner: "player1" }, Bob: { owner: "player2", linked: false }, Orc: { linked: false } };

/** In the page: empties the world, and puts these actors on the map. */
async function replaceCast({ cast, applying }) {
  async function itemsOf(items) {
    if (!items.some((item) => typeof item === "string")) return items;
    const armoury = await game.packs.get("armour-array.armoury").getDocuments();
    const worn = [];
    return items.map((name, index) => {
      if (typeof name !== "string") return name;
      const item = armoury.find((one) => one.name === name.replace("!", ""));
      const { _id, ...data } = item.toObject();
      if (name.endsWith("!")) {
        data.system.cells = game.system.api.rules.placements(item.system.piece, worn)[0];
        worn.push({ ...item.system.piece, cells: data.system.cells });
      }
      return { ...data, folder: null, sort: index + 1 };
    });
  }
  await game.settings.set("armour-array", "applying", applying);
  // Or the last cast's leavings would turn up in a Lost and Found.
  if (game.settings.get("armour-array", "leftBehind")) await game.settings.set("armour-array", "leftBehind", "");
  await game.scenes.getName("The Drying Green")?.delete();
  // Actors go before tokens, or the system would set about deleting a pile whose token had gone.
  for (const { contents } of [game.combats, game.actors, canvas.scene.tokens, game.messages]) {
    const [first] = contents;
    const ids = contents.map(({ id }) => id);
    await first?.constructor.deleteDocuments(ids, { parent: first.parent });
  }
  const actors = cast.map(async ({ actor }) => ({ ...actor, items: await itemsOf(actor.items) }));
  const made = await Actor.createDocuments(await Promise.all(actors));
  const tokens = made.map(async (actor, index) => (await actor.getTokenDocument(cast[index].token)).toObject());
  await canvas.scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
}

/**
 * Replaces every actor, token, card and combat with this cast, each with a token that is named by its key.
 * An item may be the name of one in the Armoury: "Helm" is carried and "Helm!" is worn.
 * `system` and `token` add to an actor's and its token's data, and `actor` to the rest of the actor's.
 */
export async function stage({ table, gm }, cast, applying = "owner") {
  const members = Object.entries(cast).map(([name, member], index) => {
    const { linked = true, owner, type = "npc", items = KIT, hp = 30, coins = 10 } = member;
    const actor = {
      name,
      type,
      items,
      system: { cash: { carried: coins }, ...(type !== "loot" && { hp: { value: hp, max: hp } }), ...member.system },
      ownership: { default: type === "loot" ? 2 : 0, ...(owner && { [USER_IDS[owner]]: 3 }) },
      prototypeToken: { actorLink: linked },
      ...member.actor,
    };
    return { actor, token: { name, x: 300 + index * 200, y: 400, ...member.token } };
  });
  table.faults.reset();
  await atRest(table, gm);
  await gm.evaluate(replaceCast, { cast: members, applying });
  await atRest(table, gm);
  table.faults.reset();
}

const pagesOf = new WeakMap();
const openPages = (table) => (pagesOf.get(table) ?? []).filter((page) => !page.isClosed());

// Replies come down the same ordered connection as news. One that is cut has nothing more to bring.
const roundTrip = (page) => page.evaluate(() => game.socket.emitWithAck("readPack", "").catch(() => {}));

/** Waits until every page that `sit` opened has all that the server has sent it. */
export const caughtUp = (table) => Promise.all(openPages(table).map(roundTrip));

/** Waits until what the system does after a change, such as marking a token or clearing a pile away, is over too. */
export async function atRest(table, gm) {
  const pages = [...new Set([gm, ...openPages(table)])];
  let seen;
  do {
    seen = table.faults.writes.length;
    // The first trip brings each page the news, and the second follows whatever it sent in answer.
    for (let trip = 0; trip < 2; trip++) await Promise.all(pages.map(roundTrip));
  } while (table.faults.writes.length !== seen);
}

/** Keeps a page's notifications in `told`, even once they have faded. */
export async function listenIn(page) {
  const record = () => {
    globalThis.told = [];
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        if (node.matches?.(".notification")) globalThis.told.push(node.textContent);
    }).observe(document, { childList: true, subtree: true });
  };
  await page.addInitScript(record);
  await page.evaluate(record);
}

export async function sit(table, user) {
  const page = await join(table, user);
  await listenIn(page);
  pagesOf.set(table, [...openPages(table), page]);
  return page;
}

export const told = (page) => page.evaluate(() => globalThis.told?.join("\n") ?? "").catch(() => "");

export async function expectTold(page, text) {
  await expect.poll(() => told(page), { timeout: 45_000 }).toContain(text);
  await page.evaluate(() => (globalThis.told = []));
}

/** Calls the macro API, with "@Ann" for an actor and "@Ann/Plate" for its item. Gives `{ id }` or `{ refused }`. */
export const ask = (page, method, ...args) =>
  page.evaluate(
    async ({ method, args }) => {
      const resolve = (arg) => {
        if (typeof arg !== "string" || !arg.startsWith("@")) return arg;
        const [actor, item] = arg.slice(1).split("/");
        return item ? globalThis.who(actor).items.getName(item) : globalThis.who(actor);
      };
      try {
        return { id: (await game.system.api[method](...args.map(resolve)))?.id ?? "" };
      } catch (error) {
        return { refused: error.key ?? String(error) };
      }
    },
    { method, args },
  );

/** As `ask`, for what must succeed. Gives the id. */
export async function must(page, method, ...args) {
  const { id, refused } = await ask(page, method, ...args);
  expect(refused).toBeUndefined();
  return id;
}

/** Sends a request on the system socket as the system would, and gives the writer's reply. */
export const request = (page, payload) =>
  page.evaluate(
    ({ socket, payload }) =>
      new Promise((resolve) => {
        const { ticket = foundry.utils.randomID(), ...body } = payload;
        const hear = (reply) => {
          if (reply?.kind !== "reply" || reply.ticket !== ticket) return;
          game.socket.off(socket, hear);
          resolve(reply.answer);
        };
        game.socket.on(socket, hear);
        const sentAt = game.time.serverTime;
        const requests = [{ ticket, deadline: sentAt + 30_000, body: { seen: 0, ...body } }];
        game.socket.emit(socket, { ...body, kind: "request", sentAt, requests });
      }),
    { socket: SOCKET, payload },
  );

export const uuidOf = (page, name) => page.evaluate((name) => globalThis.who(name).uuid, name);

/** Posts a card with a hit on each target, a blow of 8 unless `line` says otherwise. Gives its id. */
export const postHit = (page, targets, line = {}) =>
  page.evaluate(
    async ({ targets, line }) => {
      const lines = targets.map((name) => ({
        target: globalThis.who(name).uuid,
        targetName: name,
        damage: 8,
        ...line,
      }));
      const system = { title: "Club", img: "systems/armour-array/icons/broadsword.svg", lines };
      return (await ChatMessage.create({ type: "attack", system })).id;
    },
    { targets: [targets].flat(), line },
  );

export const cardOn = (page, id) => page.locator(`#chat-log [data-card="${id}"]`);

export const tokensOf = ({ world }) => world.scenes.flatMap((scene) => scene.tokens ?? []);

/** The server's copy of a token's actor. */
export const source = (table, name) =>
  actorOfToken(
    table.world,
    tokensOf(table).find((token) => token.name === name),
  );

export function summary(actor) {
  if (!actor) return undefined;
  const { system, items } = actor;
  const each = (read) => Object.fromEntries(items.map((item) => [item.name, read(item.system)]));
  return {
    hp: system.hp?.value,
    coins: system.cash.carried,
    items: items.map(({ name }) => name).sort(),
    ctc: each(({ ctc }) => ctc),
    cells: each(({ cells = [] }) => cells.join(" ")),
    bite: each(({ acid }) => acid?.bite ?? 0),
  };
}

export const stored = (table, name) => summary(source(table, name));

export const expectStored = (table, name, expected) =>
  expect.poll(() => stored(table, name), { timeout: 45_000 }).toMatchObject(expected);

/** An actor's own receipts or entries on the server, oldest first. */
export const recordsOf = (table, name, ring) =>
  Object.values(source(table, name).system.records?.[ring] ?? {}).sort((a, b) => a.seq - b.seq);

/** Waits until every journal on the server is closed. */
export function expectClosed(table) {
  const systems = () =>
    [...table.world.actors, ...tokensOf(table).map(({ delta }) => delta)].map((each) => each?.system);
  return expect
    .poll(() => systems().flatMap((system) => system?.records?.journal || []), { timeout: 45_000 })
    .toEqual([]);
}

/** The job that a write belongs to, unless it only tells of that job in chat. */
export const jobOf = (write) => write.documentName !== "ChatMessage" && write.options[ID]?.job;

export const pieceWrite = (write) => jobOf(write) && write.documentName === "Item";

/** The stored writes that began a blow, a healing or an undo. */
export const landings = (table) =>
  table.faults.writes.filter((write) => write.outcome === "stored" && write.options[ID]?.entries?.length);

/** The latest claim to be the writer. */
export const seat = ({ world }) => world.settings.find(({ _id }) => _id === `${ID}.writer`)?.value;

/** Resolves once the writer has ended every job that it had taken. */
export const drained = (page, name) => ask(page, "undo", `@${name}`, "no such blow");

/** Selects and targets exactly these tokens. */
export async function choose(page, selected, targeted = []) {
  await page.evaluate(
    ([selected, targeted]) => {
      const tokenOf = (name) => canvas.scene.tokens.getName(name).object;
      canvas.tokens.releaseAll();
      for (const token of [...game.user.targets]) token.setTarget(false);
      for (const name of selected) tokenOf(name).control({ releaseOthers: false });
      for (const name of targeted) tokenOf(name).setTarget(true, { releaseOthers: false });
    },
    [selected, targeted],
  );
}

export const cardOf = (page, id) => page.locator(`#chat-log [data-message-id="${id}"]`);

/** Calls the API on an actor's item. Gives the message that it made, or its refusal. */
export async function call(page, method, [owner, item], dice = [], options = undefined) {
  await fixDice(page, dice);
  const made = await page.evaluate(
    ([method, owner, item, options]) =>
      game.system.api[method](globalThis.who(owner).items.getName(item), options).then(
        ({ id, content, system, rolls }) => ({ id, content, lines: system.toObject().lines, rolls: rolls.length }),
        ({ message }) => ({ refusal: message }),
      ),
    [method, owner, item, options],
  );
  return { ...made, card: cardOf(page, made.id) };
}

/** Runs the hotbar macro of an actor's weapon. */
export const runMacro = (page, [owner, item], options = false) =>
  page.evaluate(
    ([owner, item, options]) =>
      game.system.api.rollWeapon(globalThis.who(owner).items.getName(item).uuid, item, { options }),
    [owner, item, options],
  );

export const setRule = (gm, key, value) =>
  gm.evaluate(([key, value]) => game.settings.set("armour-array", key, value).then(() => {}), [key, value]);

export const mark = (gm, name, status) =>
  gm.evaluate(
    ([name, status]) =>
      globalThis
        .who(name)
        .toggleStatusEffect(status)
        .then(() => {}),
    [name, status],
  );
