/** The self-check's temporary documents. They are flagged, so that the next GM to join clears a run that was cut short. */
import { ID } from "../../host/paths.js";
import { Refusal, t } from "../../host/text.js";
import { actorAt, type MapToken } from "../../host/tokens.js";
import { addition, changesUpdate } from "../../host/versions.js";
import { isCard } from "../../data/message/attack.js";
import { isNotice } from "../../data/message/notice.js";
import { inventoryOf, isArmour, isWeapon, type Armour, type Fighter, type Weapon } from "../../data/inventory.js";
import { PILE_FOLDER, isPile } from "../../actions/inventory/piles.js";
import { asFighter } from "../../actions/jobs/guards.js";

export const HP = 50;
export const PLATE = { durability: 2, mtc: 20, ctc: 20 };
export const DAMAGE = 5;
/** No roll is above this, so with a flat AR of 0 every attack hits. */
export const VL = 20;

/** An actor on a scratch map, wearing a plate that adds a slot, and carrying a club. */
export interface Dummy {
  actor: Fighter;
  base: Fighter;
  token: MapToken;
  plate: Armour;
  club: Weapon;
}

export const flags = (): object => ({ [ID]: { selfCheck: true } });
const isScratch = (document: { flags: object }): boolean =>
  !!foundry.utils.getProperty(document.flags, `${ID}.selfCheck`);

export function made<T>(document: T | null | undefined): T {
  if (!document) throw new Refusal("cancelled");
  return document;
}

async function scratchScene(): Promise<Scene.Implementation> {
  const data = { name: t("SelfCheck.name"), active: false, navigation: false, flags: flags() };
  return game.scenes.find(isScratch) ?? made(await Scene.create(data));
}

export async function scratchActor(type: "character" | "npc" | "loot"): Promise<Actor.Implementation> {
  const name = t("SelfCheck.name");
  const effects = [{ name, transfer: true, ...changesUpdate([addition("system.slots", 1)]) }];
  const items: Item.CreateData[] = [
    { name, type: "armour", system: { ...PLATE, shape: ["Tx1", "Tx2"], cells: ["Tx1", "Tx2"] }, effects },
    { name, type: "weapon", system: { damage: `1d1 + ${DAMAGE - 1}` } },
    { name, type: "gear" },
  ];
  const system = type === "loot" ? {} : { hp: { value: HP, max: HP }, vl: VL, flatAr: 0 };
  return made(await Actor.create({ name, type, system, items, flags: flags() }));
}

/** A character's token is linked, and an NPC's is not. It is hidden, so that only GMs get its notices. */
export async function place(base: Fighter, copied?: object): Promise<{ actor: Fighter; token: MapToken }> {
  const scene = await scratchScene();
  const { sceneX, sceneY, size } = scene.dimensions;
  const data = copied ?? (await base.getTokenDocument({ x: sceneX + size, y: sceneY + size, hidden: true })).toObject();
  const token = made((await scene.createEmbeddedDocuments("Token", [data]))?.[0]);
  return { actor: asFighter(actorAt(token.actor?.uuid ?? "")), token };
}

export async function dummy(type: "character" | "npc"): Promise<Dummy> {
  const base = asFighter(await scratchActor(type));
  const { actor, token } = await place(base);
  const items = inventoryOf(actor);
  return { actor, base, token, plate: made(items.find(isArmour)), club: made(items.find(isWeapon)) };
}

function actorsNamedBy(message: unknown): string[] {
  if (isCard(message)) return message.system.lines.map(({ target }) => target);
  return isNotice(message) ? [message.system.actor] : [];
}

export const hasScratch = (): boolean => game.scenes.some(isScratch) || game.actors.some(isScratch);

const idsOf = (documents: { id: string | null }[]): string[] => documents.flatMap(({ id }) => id ?? []);

/** Removes the flagged documents, and the cards, combats and piles that came of them. */
export async function removeScratch(): Promise<void> {
  const scenes = game.scenes.filter(isScratch);
  const actors = game.actors.filter(isScratch);
  const onMap = scenes.flatMap(({ tokens }) => tokens.map(({ actorId }): unknown => game.actors.get(actorId ?? "")));
  const piles = onMap.filter(isPile);
  const isOurs = (uuid: string): boolean => [...scenes, ...actors, ...piles].some((one) => uuid.startsWith(one.uuid));
  await ChatMessage.deleteDocuments(
    idsOf(game.messages.filter((message) => isScratch(message) || actorsNamedBy(message).some(isOurs))),
  );
  await Combat.deleteDocuments(idsOf(game.combats.filter(({ scene }) => !!scene && isScratch(scene))));
  // Piles first: once their scene has gone, the writer would be deleting them too.
  await Actor.deleteDocuments(idsOf(piles.filter(({ id }) => game.actors.has(id))));
  await Scene.deleteDocuments(idsOf(scenes));
  await Actor.deleteDocuments(idsOf(actors));
  // The next pile makes it again.
  const folder = game.folders.get(PILE_FOLDER);
  if (folder?.contents.length === 0) await folder.delete();
}
