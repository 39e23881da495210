/** The half of the latency benchmark that runs in a browser. Each time runs from the click until the asker's answer. */
import type { Dynamic } from "../../sandbox/shared/data.js";
import { median, repeat, timed } from "./stats.js";

declare const game: Dynamic, canvas: Dynamic, Hooks: Dynamic, Actor: Dynamic, ChatMessage: Dynamic;
declare const fromUuidSync: Dynamic;

const SOCKET = "system.armour-array";
const TOUGH = 1_000_000;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function until(isDone: () => unknown): Promise<void> {
  while (!isDone()) await pause(2);
}

async function fromPack(pack: string, name: string): Promise<Dynamic> {
  const documents = await game.packs.get(`armour-array.${pack}`).getDocuments();
  return { ...documents.find((document: Dynamic) => document.name === name).toObject(), _id: null, folder: null };
}

async function tokensOf(actor: Dynamic, count: number, overrides: object = {}): Promise<object[]> {
  const token = (await actor.getTokenDocument(overrides)).toObject();
  return Array.from({ length: count }, (_, index) => ({
    ...token,
    x: (index % 10) * 100,
    y: 100 + Math.floor(index / 10) * 300,
  }));
}

const place = async (tokens: object[]): Promise<string[]> =>
  (await canvas.scene.createEmbeddedDocuments("Token", tokens)).map(({ actor }: Dynamic) => actor.uuid);

/** A copy of the sample that player1 owns, whose HP and armour outlast any run. */
export async function hero(): Promise<string> {
  const data = await fromPack("characters", "Tamsin Redlegs");
  for (const { system } of data.items) if ("ctc" in system) system.ctc = system.mtc = TOUGH;
  Object.assign(data.system, { hp: { value: TOUGH, max: TOUGH }, slots: 40, cash: { carried: TOUGH } });
  const actor = await Actor.create({ ...data, ownership: { [game.users.getName("player1").id]: 3 } });
  const [token] = await tokensOf(actor, 1, { actorLink: true });
  await place([{ ...token, y: 200 }]);
  return actor.uuid;
}

const brigand = async (): Promise<Dynamic> => Actor.create(await fromPack("foes", "Motley Brigand"));

/** Unlinked, dressed foes. With `hp` 0 they are bodies. */
export async function foes(count: number, hp = TOUGH): Promise<string[]> {
  const uuids = await place(await tokensOf(await brigand(), count));
  await Promise.all(uuids.map((uuid) => fromUuidSync(uuid).update({ "system.hp": { value: hp, max: TOUGH } })));
  return uuids;
}

export async function placeFoes(count: number): Promise<number> {
  const tokens = await tokensOf(await brigand(), count);
  const isDressed = (uuid: string): boolean => fromUuidSync(uuid).itemTypes.armour.length > 0;
  return timed(async () => {
    const uuids = await place(tokens);
    await until(() => uuids.every(isDressed));
  });
}

export async function postHits(targets: string[], blow: object = {}): Promise<string> {
  const lines = targets.map((target) => ({ target, targetName: "Foe", roll: 6, faces: 14, damage: 4, ...blow }));
  return (await ChatMessage.create({ type: "attack", system: { title: "Sword", lines } })).id;
}

/** A breath whose saves have been rolled on the card. */
export async function postBreath(targets: string[]): Promise<string> {
  const breath = { damage: 24, kind: "fire", row: "all", save: { ability: "Agility", onPass: "half" } };
  const lines = targets.map((target) => ({ target, targetName: "Foe", ...breath }));
  const { id } = await ChatMessage.create({ type: "attack", system: { title: "Breath", lines } });
  const roll = (): HTMLElement | null => document.querySelector(`[data-card="${id}"] [data-action^=rollSave]`);
  await until(roll);
  (document.querySelector<HTMLElement>(`[data-card="${id}"] [data-action=rollSaves]`) ?? roll())?.click();
  await until(() => game.messages.get(id).system.lines.every(({ saved }: Dynamic) => saved.length > 0) && !roll());
  return id;
}

/** The leader's own answer follows its `blow` hook at once; anyone else's comes over the socket. */
function answers(count: number): Promise<void> {
  return new Promise((resolve) => {
    const hear = (message?: Dynamic): void => {
      if ((!game.user.isGM && (message.kind !== "reply" || message.asker !== game.user.id)) || --count > 0) return;
      game.socket.off(SOCKET, hear);
      Hooks.off("armour-array.blow", hear);
      resolve();
    };
    if (game.user.isGM) Hooks.on("armour-array.blow", hear);
    else game.socket.on(SOCKET, hear);
  });
}

/** Clicks Apply, or Apply All. `shown` is the time until the card offers Undo. */
export async function apply(id: string): Promise<{ answered: number; shown: number }> {
  const button = (action: string): HTMLElement | null =>
    document.querySelector(`[data-card="${id}"] [data-action=${action}]`);
  await until(() => button("apply"));
  const { length } = game.messages.get(id).system.lines;
  const times = Promise.all([timed(() => answers(length)), timed(() => until(() => button("undo")))]);
  button(length > 1 ? "applyAll" : "apply")?.click();
  const [answered, shown] = await times;
  return { answered, shown };
}

export const takeOffHelm = (uuid: string): Promise<number> =>
  timed(() => fromUuidSync(uuid).items.getName("Kettle Helm").takeOff());

export async function dropEverything(uuids: string[]): Promise<number> {
  canvas.tokens.releaseAll();
  const actors = uuids.map((uuid) => fromUuidSync(uuid));
  for (const { token } of actors) token.object.control({ releaseOthers: false });
  const placed = canvas.scene.tokens.size;
  return timed(async () => {
    document.querySelector<HTMLElement>("[data-tool=armour-array-dropAll]")?.click();
    await until(
      () =>
        canvas.scene.tokens.size === placed + actors.length &&
        actors.every(({ itemTypes }) => !itemTypes.armour.length),
    );
  });
}

export async function openShop(): Promise<string> {
  return (await Actor.create({ ...(await fromPack("shops", "Armourer")), ownership: { default: 2 } })).uuid;
}

export function buy(shop: string, buyer: string): Promise<number> {
  const ware = fromUuidSync(shop).items.find(({ system }: Dynamic) => system.stock > 0);
  return timed(() => ware.buy(fromUuidSync(buyer)));
}

export const scavenge = (uuid: string, bodies: string[]): Promise<number> =>
  timed(() => fromUuidSync(uuid).scavenge(bodies.map((body) => fromUuidSync(body))));

export async function fillLedger(uuid: string): Promise<void> {
  await Promise.all(Array.from({ length: 130 }, () => fromUuidSync(uuid).applyDamage({ damage: 4 })));
}

/** Brings the world up to this many actors, and gives the median time of a blow. */
export async function blowAmong(actors: number, uuid: string): Promise<number> {
  const extra = Array.from({ length: actors - game.actors.size }, () => ({ name: "Extra", type: "npc" }));
  await Actor.createDocuments(extra);
  await pause(1000);
  const times = await repeat(41, async () => {
    await pause(20);
    return timed(() => fromUuidSync(uuid).applyDamage({ damage: 4 }));
  });
  return median(times);
}
