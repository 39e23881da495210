/** Piles of dropped things. Each is a loot actor that is as visible as its token, and goes to the Lost and Found without one. */
import { ID, icon } from "../../host/paths.js";
import { SORT_STEP } from "../../host/sort.js";
import { t } from "../../host/text.js";
import { actorAt, allTokens, type MapToken } from "../../host/tokens.js";
import { onActorChange } from "../../host/watch.js";
import { isNewer } from "../../data/format.js";
import { isArmour, isLoot, type Loot, type SystemActor, type SystemItem } from "../../data/inventory.js";
import { traitsOf } from "../../rules/kinds.js";
import { upkeep, mayWrite, onElected, write } from "../jobs/current.js";
import type { Changes, Step } from "../jobs/steps.js";
import { LOST_AND_FOUND, noteLeftWith, saveCaches } from "./left-behind.js";
import type { Good, Party } from "./plan-transfer.js";
import { asGood } from "./transfer.js";

export const PILE_FOLDER = "armourArrayPiles";

/** A scene's id, and where on it the token goes. */
export interface Spot {
  scene: string;
  x?: number;
  y?: number;
  hidden?: boolean;
  /** For a pile that is shown as the one thing in it. */
  look?: { name: string; img: string; tint: string };
}

export const isPile = (actor: unknown): actor is Loot =>
  isLoot(actor) && actor.system.dropped && !actor.system.shop && !actor.isToken;

const SACK = icon("swap-bag");

/** Other things join a sack, but not a smoking piece. */
export const isSack = (actor: unknown): actor is Loot => isPile(actor) && actor.img === SACK;

/** A smoking piece lies on the map as itself, in the colour of what eats it. */
export function lookOf(item: SystemItem): Spot["look"] {
  if (!isArmour(item) || item.system.acid.bite === 0) return undefined;
  const tint = traitsOf(item.system.acid.kind).mark === "flames" ? "#ffa060" : "#c0e35c";
  return { name: t("Loot.smoking", { name: item.name }), img: item.img ?? SACK, tint };
}

/** A dropped item remembers what it was, so that undoing a blow can find it under its new id. */
export const asDropped = (item: SystemItem): Good => asGood(item, { flags: { [ID]: { droppedFrom: item.uuid } } });

/** The item that this actor dropped, in its pile or picked up again. */
export function droppedAs(actor: SystemActor, id: string): Item.Implementation | undefined {
  const isIt = (item: Item.Implementation): boolean =>
    foundry.utils.getProperty(item, `flags.${ID}.droppedFrom`) === `${actor.uuid}.Item.${id}`;
  return [actor, ...game.actors.filter((one) => one.uuid === LOST_AND_FOUND || isPile(one))]
    .flatMap(({ items }) => items.contents)
    .find(isIt);
}

const idOf = (uuid: string): string => uuid.slice("Actor.".length);
const appearance = (look?: Spot["look"]) => ({
  name: look?.name ?? t("Loot.pile"),
  texture: look ? { src: look.img, tint: look.tint } : { src: SACK },
  actorLink: true,
  disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL,
});
const accessTo = (hidden?: boolean): CONST.DOCUMENT_OWNERSHIP_LEVELS =>
  CONST.DOCUMENT_OWNERSHIP_LEVELS[hidden ? "NONE" : "OBSERVER"];

export const pileData = (uuid: string, { hidden, look }: Partial<Spot>): Actor.CreateData & { _id: string } => ({
  _id: idOf(uuid),
  name: appearance(look).name,
  type: "loot",
  img: appearance(look).texture.src,
  folder: PILE_FOLDER,
  system: { dropped: true },
  ownership: { default: accessTo(hidden) },
  prototypeToken: appearance(look),
});

/** With no scene, its token is on the map already. */
export function newPile(uuid: string, spot: Partial<Spot>, system: Changes = {}): Party {
  const data = { ...pileData(uuid, spot), system: { ...system, dropped: true } };
  const place = spot.scene === undefined ? undefined : placePile(uuid, { ...spot, scene: spot.scene });
  return { uuid, id: data._id, coins: 0, nextSort: SORT_STEP, pile: { data, place } };
}

export function pileToken(uuid: string, { scene: _scene, look, ...place }: Spot): { _id: string; actorId: string } {
  return { ...appearance(look), ...place, _id: idOf(uuid), actorId: idOf(uuid) };
}

export const placePile = (uuid: string, spot: Spot): Step => ({
  do: "create",
  type: "Token",
  parent: spot.scene,
  data: [pileToken(uuid, spot)],
});

/** By id, since a restored token is older than its pile, and may not be among its dependents. */
export const tokensOfPile = (uuid: string): MapToken[] => allTokens().filter(({ actorId }) => actorId === idOf(uuid));

async function ensureFolder(): Promise<void> {
  const data = { _id: PILE_FOLDER, name: t("Piles.folder"), type: "Actor" } as const;
  if (!game.folders.has(PILE_FOLDER)) await write(() => Folder.create(data, { keepId: true }));
}

async function tidy(uuid: string, lostToken: boolean): Promise<void> {
  const pile = actorAt(uuid);
  if (!isPile(pile) || isNewer(pile)) return;
  const tokens = tokensOfPile(uuid);
  if ((pile.items.size === 0 && pile.system.cash.carried === 0) || (lostToken && tokens.length === 0)) {
    if (noteLeftWith(pile, true)) await saveCaches();
    // Its token may have been restored meanwhile.
    if (tokensOfPile(uuid).length > tokens.length) return;
    await Promise.all(tokens.map((token) => write(() => token.delete())));
    await write(() => pile.delete());
    return;
  }
  const access = accessTo(tokens.every(({ hidden }) => hidden));
  if (tokens.length > 0 && pile.ownership.default !== access)
    await write(() => pile.update(foundry.utils.expandObject({ "ownership.default": access })));
  if (pile._source.folder === PILE_FOLDER && !game.folders.has(PILE_FOLDER))
    upkeep([`${ID}.${PILE_FOLDER}`], ensureFolder);
}

export function followPiles(): void {
  const tidySoon = (actor: unknown, lostToken = false): void => {
    if (isPile(actor) && game.user.isGM && mayWrite()) upkeep([actor.uuid], () => tidy(actor.uuid, lostToken));
  };
  const baseOf = ({ actorId }: MapToken): unknown => game.actors.get(actorId ?? "");
  onActorChange((actor) => tidySoon(actor));
  Hooks.on("updateToken", (token, changes) => "hidden" in changes && tidySoon(baseOf(token)));
  Hooks.on("deleteToken", (token) => tidySoon(baseOf(token), true));
  Hooks.on("deleteScene", (scene) => scene.tokens.forEach((token) => tidySoon(baseOf(token), true)));
  onElected(() => game.actors.forEach((actor) => tidySoon(actor)));
}
