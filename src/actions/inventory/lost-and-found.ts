/** The GM's one loot actor that takes in what was left with a deleted holder, and gives it back if that is restored. */
import * as v from "valibot";
import { shortText } from "../../host/input.js";
import { icon } from "../../host/paths.js";
import { t } from "../../host/text.js";
import { actorAt, allTokens, gmIds, type MapToken } from "../../host/tokens.js";
import { onActorChange } from "../../host/watch.js";
import type { Loss } from "../../data/actor/loot.js";
import { inventoryOf, isLoot, isSystemActor, type SystemActor } from "../../data/inventory.js";
import { overflow } from "../../rules/trade.js";
import { mayWrite, onElected, upkeep, write } from "../jobs/current.js";
import { defineJob, type Context } from "../jobs/define.js";
import { mustBeGm, systemActorAt } from "../jobs/guards.js";
import { postMessage } from "../jobs/notices.js";
import { deleteItems, updateActor, type Plan } from "../jobs/steps.js";
import { LOST_AND_FOUND, caches, forgetUnsaved, leftBy, leftCoins } from "./left-behind.js";
import { noteLeftWith, saveCaches, type Cache } from "./left-behind.js";
import { newPile, tokensOfPile } from "./piles.js";
import { planTransfer } from "./plan-transfer.js";
import { coinsAfter, legOf } from "./transfer.js";

export const MOST_KEPT = 300;

function losses(): Loss[] {
  const office = actorAt(LOST_AND_FOUND);
  return isLoot(office) ? office.system._source.losses : [];
}

const idsOf = ({ items, coins, purse }: Cache): string[] => [
  ...items.map(({ _id }) => _id),
  ...(coins > 0 && purse ? [purse] : []),
];
const isGone = ({ holder }: Cache): boolean => !actorAt(holder);
const livingIds = (): string[] => caches().flatMap((cache) => (isGone(cache) ? [] : idsOf(cache)));

/** Whether a deleted holder's things have been taken in, or have all gone with its token to another scene. */
function isKept(cache: Cache): boolean {
  if (!isGone(cache)) return false;
  const [ids, living] = [idsOf(cache), livingIds()];
  return (
    losses().some(({ holder }) => holder === cache.holder) || (ids.length > 0 && ids.every((id) => living.includes(id)))
  );
}

/** The loss that this holder undoes. A token that is pasted back has a new uuid, but its items have their old ids. */
const lossUndoneBy = (cache: Cache): Loss | undefined =>
  losses().find(({ holder, ids }) => holder === cache.holder || idsOf(cache).some((id) => ids.includes(id)));

/** Whether the drop was cut short, so that the player has the item still. */
function neverLeft(item: object): boolean {
  const [owner = "", id = ""] = leftBy(item).split(".Item.");
  return !!actorAt(owner)?.items.has(id);
}

function takeIn(job: Context, cache: Cache): Plan {
  const { actor: office } = job;
  const elsewhere = new Set([...livingIds(), ...losses().flatMap(({ ids }) => ids)]);
  const found = cache.items.filter((item) => !elsewhere.has(item._id) && !neverLeft(item));
  const all = [...inventoryOf(office).map((item) => ({ ...item.toObject(), _id: item.id })), ...found];
  const excess = overflow(all, MOST_KEPT, (item) => !!leftBy(item)).map(({ _id }) => _id);
  const items = found.filter(({ _id }) => !excess.includes(_id));
  const { holder, name } = cache;
  const coins = elsewhere.has(cache.purse) ? 0 : cache.coins;
  const mentions = items.map((item) => ({ name: item.name, img: item.img ?? "" }));
  const facts = { event: "lost", actor: office.uuid, actorName: office.name, otherName: name } as const;
  const notice = postMessage(office, {
    type: "notice",
    system: { ...facts, items: mentions, coins },
    whisper: gmIds(),
  });
  const goods = items.map((copy) => ({ id: copy._id, newId: copy._id, stock: 1, copy }));
  const discarded = { ...deleteItems(office, excess), needs: [office.uuid] };
  const plan = planTransfer(job, [legOf(undefined, office, { goods, coins, notice })], [discarded]);
  const recorded = [...losses(), { holder, coins, ids: idsOf({ ...cache, items, coins }) }]
    .map((loss) => ({ ...loss, ids: loss.ids.filter((id) => !excess.includes(id)) }))
    .slice(-MOST_KEPT);
  return { ...plan, update: { ...plan.update, "system.losses": recorded } };
}

/** A pile is made anew. Any other holder comes back with its things, and so gives up those that have been claimed. */
function giveBack(job: Context, loss: Loss, uuid: string, holder?: SystemActor): Plan {
  const { actor: office } = job;
  const kept = inventoryOf(office).filter(({ id }) => loss.ids.includes(id));
  const coins = Math.min(loss.coins, office.system.cash.carried);
  const update = { "system.losses": losses().filter((other) => other.holder !== loss.holder) };
  if (!holder) {
    const goods = kept.map((item) => ({ id: item.id, newId: item.id, stock: 1, copy: item.toObject() }));
    const pile = newPile(uuid, { hidden: tokensOfPile(uuid).every(({ hidden }) => hidden) });
    const plan = planTransfer(job, [legOf(office, pile, { goods, coins })]);
    return { ...plan, update: { ...plan.update, ...update } };
  }
  const back = loss.ids.filter((id) => holder.items.has(id));
  const claimed = back.filter((id) => !office.items.has(id));
  const spent = Math.min(loss.coins - coins, holder.system.cash.carried);
  return {
    update: { ...update, ...coinsAfter(office, -coins) },
    steps: [[deleteItems(office, back), deleteItems(holder, claimed), updateActor(holder, coinsAfter(holder, -spent))]],
  };
}

const reconcile = defineJob("lostAndFound", v.object({ actor: v.literal(LOST_AND_FOUND), holder: shortText }), {
  locks: ({ holder }) => [holder],
  permit: (_input, { user }) => mustBeGm(user),
  plan({ holder }, job) {
    const cache = caches().find((one) => one.holder === holder);
    if (cache && isGone(cache)) return isKept(cache) ? undefined : takeIn(job, cache);
    const loss = cache ? lossUndoneBy(cache) : losses().find((one) => one.holder === holder);
    if (loss && cache)
      return giveBack(job, { ...loss, coins: Math.min(loss.coins, cache.coins) }, holder, systemActorAt(holder));
    return loss && !actorAt(holder) && tokensOfPile(holder).length > 0 ? giveBack(job, loss, holder) : undefined;
  },
});

async function ensureOffice(): Promise<void> {
  const _id = LOST_AND_FOUND.slice("Actor.".length);
  const data = { _id, name: t("Lost.name"), type: "loot", img: icon("swap-bag") } as const;
  if (!game.actors.has(_id)) await write(() => Actor.create(data, { keepId: true }));
}

/** The piles whose tokens have come back. A token that outlasts its deleted pile doesn't bring it back. */
const restored = new Set<string>();
let isQueued = false;

async function settle(): Promise<void> {
  isQueued = false;
  await saveCaches(isKept);
  const due = caches().filter((cache) => isGone(cache) || lossUndoneBy(cache));
  const holders = [...due.map(({ holder }) => holder), ...restored];
  restored.clear();
  for (const holder of holders) {
    if (due.length > 0) await ensureOffice();
    if (actorAt(LOST_AND_FOUND)) await reconcile({ actor: LOST_AND_FOUND, holder });
    await saveCaches(isKept);
  }
}

const leads = (): boolean => game.user.isGM && mayWrite();

function settleSoon(): void {
  if (isQueued || !leads()) return;
  isQueued = true;
  upkeep(["leftBehind"], settle);
}

function see(actor: unknown): void {
  if (leads() && isSystemActor(actor) && noteLeftWith(actor)) settleSoon();
}

// From the token's stored data, since asking for an unlinked token's actor builds it.
function seeToken(token: MapToken): void {
  const { delta } = token._source;
  if (delta && (leftCoins(delta) > 0 || (delta.items ?? []).some(leftBy))) see(token.actor);
}

export function followLosses(): void {
  const onLoss = (): unknown => leads() && caches().some(isGone) && settleSoon();
  onActorChange(see);
  for (const name of ["deleteActor", "deleteToken", "deleteScene", "deleteFolder"] as const) Hooks.on(name, onLoss);
  Hooks.on("updateToken", (token, changes) => {
    if (!("actorLink" in changes || "actorId" in changes)) return;
    seeToken(token);
    onLoss();
  });
  Hooks.on("createToken", (token) => {
    seeToken(token);
    const uuid = `Actor.${token.actorId}`;
    if (!leads() || !token.actorLink || ![...caches(), ...losses()].some(({ holder }) => holder === uuid)) return;
    // In the pile's lane, since it may be on its way out still.
    upkeep([uuid], async () => {
      if (actorAt(uuid)) return;
      restored.add(uuid);
      settleSoon();
    });
  });
  onElected(() => {
    isQueued = false;
    forgetUnsaved();
    game.actors.forEach(see);
    allTokens().forEach(seeToken);
    onLoss();
  });
}
