/** A panel on the token's HUD: the array with its wear, and all that the token can attack with, use or roll. */
import { rollLabel, rollMorale } from "../actions/checks/roll.js";
import type { Usable } from "../actions/combat/supplies.js";
import { mobWeapons } from "../actions/combat/swings.js";
import { targetedFighters } from "../actions/combat/targets.js";
import { isUsable } from "../actions/combat/use.js";
import { dropEverything } from "../actions/inventory/drop.js";
import { seenSources } from "../actions/inventory/sources.js";
import { maySolve } from "../host/settings.js";
import { actorAt, observes, selectedTokens } from "../host/tokens.js";
import { inventoryOf, isFighter, isNpc, isWeapon, type Fighter } from "../data/inventory.js";
import { isAbility } from "../data/item/ability.js";
import { isDown } from "../rules/recovery.js";
import { listenForActions, listenForDrags } from "./actions.js";
import { activate } from "./activate.js";
import { openAttackOptions } from "./dialogs/attack.js";
import { DealDamage } from "./dialogs/deal.js";
import { tilesOf } from "./figure/adapter.js";
import { openScavenge } from "./outfits/scavenge.js";
import { boardView, arText } from "./views/board.js";
import { closest, renderElement, type View } from "./views/dom.js";
import { redraw } from "./views/redraw.js";
import { usesText, weaponsView } from "./views/weapons.js";

const MARGIN = 6;

/** Puts the panel below the token or above it, whichever has room, and clear of the sidebar and the hotbar. */
function keepInView(panel: HTMLElement): void {
  const edge = (id: string, side: "left" | "top"): number | undefined =>
    document.getElementById(id)?.getBoundingClientRect()[side];
  const right = (edge("sidebar", "left") || window.innerWidth) - MARGIN;
  const bottom = (edge("hotbar", "top") || window.innerHeight) - MARGIN;
  panel.classList.toggle("aa-above", panel.getBoundingClientRect().bottom > bottom);
  const box = panel.getBoundingClientRect();
  // The HUD is scaled with the map.
  const scale = box.width / panel.offsetWidth || 1;
  const across = Math.max(MARGIN - box.left, Math.min(0, right - box.right));
  const down = Math.max(0, MARGIN - box.top);
  panel.style.transform = `translate(${across / scale}px, ${down / scale}px)`;
}

function usableView(item: Usable): View {
  const notes = [isAbility(item) && rollLabel(item), usesText(item)];
  return { id: item.id, name: item.name, img: item.img, note: notes.filter(Boolean).join(", ") };
}

function hudView(actor: Fighter): View {
  const { system } = actor;
  const [weapon] = inventoryOf(actor).filter(isWeapon);
  const standing = !isDown(system.hp);
  const items: unknown[] = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return {
    uuid: actor.uuid,
    gm: game.user.isGM,
    mob: weapon && mobWeapons(weapon, targetedFighters())?.length,
    board: boardView("aa-hud", tilesOf(actor)),
    ar: arText(system.statsWith()),
    weapons: weaponsView(actor),
    usable: items.filter(isUsable).map(usableView),
    vl: system.vl,
    speed: system.speed,
    morale: standing && isNpc(actor) && actor.system.morale !== null && { score: actor.system.morale },
    scavenge: standing && maySolve() && seenSources(actor).length > 0,
  };
}

function listen(panel: HTMLElement, actor: Fighter): void {
  const itemAt = (target: EventTarget | null): Item.Implementation | undefined =>
    actor.items.get(closest(target, "[data-item-id]")?.dataset.itemId ?? "");
  listenForActions(panel, {
    attack: (event, target) => activate(itemAt(target), event, true),
    use: (event, target) => activate(itemAt(target), event, true),
    attackOptions: (_event, target) => openAttackOptions(itemAt(target), undefined, true),
    morale: () => rollMorale([actor, ...selectedTokens().map((token) => token.actor)]),
    scavenge: () => openScavenge(actor),
    deal: () => new DealDamage().open(),
    dropAll: () => dropEverything(),
  });
  listenForDrags(panel, "li[data-item-id]", itemAt);
}

export async function drawHud(actor: unknown, element: HTMLElement): Promise<void> {
  if (!isFighter(actor) || !observes(actor)) return element.querySelector(".aa-hud")?.remove();
  const panel = await redraw(element, ".aa-hud", () => renderElement("hud", hudView(actor)));
  keepInView(panel);
  listen(panel, actor);
}

let stale = false;

/** Redraws the open panel if it is this actor's, or with no actor, whoever's it is. */
export function refreshHud(actor?: Actor.Implementation): void {
  const shown = (): HTMLElement | null => document.querySelector<HTMLElement>(".aa-hud");
  if (stale || !shown() || (actor && actor.uuid !== shown()?.dataset.actor)) return;
  stale = true;
  // A box of tokens is selected one hook at a time.
  queueMicrotask(() => {
    stale = false;
    const panel = shown();
    if (panel?.parentElement) void drawHud(actorAt(panel.dataset.actor ?? ""), panel.parentElement);
  });
}
