/** The marks that follow an actor's HP and load. */
import { readJobOptions } from "../../host/job-options.js";
import { ID, icon } from "../../host/paths.js";
import { onSettingChange } from "../../host/settings.js";
import { allActors, placedTokens } from "../../host/tokens.js";
import { onActorChange } from "../../host/watch.js";
import { choosesFigure } from "../../data/actor/artwork.js";
import { isNewer } from "../../data/format.js";
import { isFighter, isNpc, type Fighter } from "../../data/inventory.js";
import { isDown } from "../../rules/recovery.js";
import { Lanes, warnUnlessDeposed } from "../../writer/index.js";
import { mayWrite, onElected, write } from "../jobs/current.js";

const STATUSES = [
  // A click on these in the HUD would be reversed at once.
  { id: "down", name: "ARMOUR.Status.down", img: icon("knockout"), hud: false },
  { id: "overloaded", name: "ARMOUR.Status.overloaded", img: icon("weight"), hud: false },
  { id: "cover", name: "ARMOUR.Status.cover", img: icon("stone-wall") },
];

const lanes = new Lanes();

export function registerStatuses(): void {
  // V14 keys the list by id, and is known to take it only whole.
  CONFIG.statusEffects = [...CONFIG.statusEffects, ...STATUSES];
}

async function markData(actor: Fighter, id: string): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(id);
  // A figure lies down, which an overlay would hide.
  const flags = id === "down" ? { "flags.core.overlay": !choosesFigure(actor) } : { [`flags.${ID}.mark`]: true };
  effect.updateSource(foundry.utils.expandObject(flags));
  return effect.toObject();
}

async function mark(actor: Fighter): Promise<void> {
  const { DEFEATED } = CONFIG.specialStatusEffects;
  const down = isDown(actor.system.hp);
  const wanted: Record<string, boolean> = { down, overloaded: actor.system.load.over > 0 };
  const missing = Object.keys(wanted).filter((id) => wanted[id] && !actor.statuses.has(id));
  // Only as it falls, so that a GM can take the mark off.
  if (missing.includes("down") && isNpc(actor) && !actor.statuses.has(DEFEATED)) missing.push(DEFEATED);
  const stale = actor.effects.filter((effect) => {
    const [id = "", ...more] = effect.statuses;
    const ours = id === DEFEATED && !!foundry.utils.getProperty(effect, `flags.${ID}.mark`);
    return more.length === 0 && (ours ? !down : wanted[id] === false);
  });
  const data = await Promise.all(missing.map((id) => markData(actor, id)));
  const ids = stale.flatMap(({ id }) => id ?? []);
  await Promise.all([
    data.length > 0 && write(() => actor.createEmbeddedDocuments("ActiveEffect", data, { keepId: true })),
    ids.length > 0 && write(() => actor.deleteEmbeddedDocuments("ActiveEffect", ids)),
  ]);
}

export async function syncStatuses(actor: unknown): Promise<void> {
  if (!isFighter(actor) || isNewer(actor) || !actor.isOwner) return;
  await lanes.run([actor.uuid], () => mark(actor));
  if (actor.isToken) return;
  // Unlinked tokens inherit this actor's marks and items, but have HP and loads of their own.
  const unlinked = placedTokens(actor).filter(({ actorLink }) => !actorLink);
  await Promise.all(unlinked.map((token) => syncStatuses(token.actor)));
}

/** For changes that no job made, such as a new item or a module's update. */
export function followStatuses(): void {
  const sync = (actor: unknown, userId: string): void => {
    if (mayWrite() && (game.user.isGM || userId === game.user.id)) syncStatuses(actor).catch(warnUnlessDeposed);
  };
  onActorChange((actor, userId, options) => {
    const exists = actor.isToken || game.actors.has(actor.id ?? "");
    if (exists && !readJobOptions(options).job) sync(actor, userId);
  });
  Hooks.on("createToken", (token, _options, userId) => sync(token.actor, userId));
  Hooks.on("updateToken", (token, changes, _options, userId) => "actorLink" in changes && sync(token.actor, userId));
  // A setting can change what coins weigh.
  onSettingChange(() => {
    const actors: unknown[] = allActors();
    for (const actor of actors.filter(isFighter))
      if (actor.system.load.over > 0 !== actor.statuses.has("overloaded")) sync(actor, game.user.id);
  });
  // The last leader may have closed between a change and its mark.
  onElected(() => canvas?.scene?.tokens.forEach((token) => sync(token.actor, game.user.id)));
}
