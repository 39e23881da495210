import { partyMembers } from "../../actions/party/members.js";
import type { Character } from "../../data/actor/character.js";
import { hasDurability, inventoryOf, isArmour, isDead } from "../../data/inventory.js";
import { ID, template } from "../../host/paths.js";
import { t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";
import { isWorn, stateOf } from "../../rules/piece.js";
import { isDown } from "../../rules/recovery.js";
import { requestCheck } from "../dialogs/check.js";
import { figureOf, tilesOf } from "../figure/adapter.js";
import { flinchOf } from "../figure/flinch.js";
import { lightPieces } from "../figure/light.js";
import { figureView } from "../figure/view.js";
import { boardView, stateName } from "../views/board.js";
import { closest, type View } from "../views/dom.js";
import { woundsView } from "../views/effects.js";
import { BaseWindow, type App } from "../views/redraw.js";
import { guarded } from "../views/waiting.js";
import type { Parent, WindowOptions } from "../windows.js";
import { openAdvance } from "./advance.js";
import { AwardDialog } from "./award.js";
import { RestDialog } from "./rest.js";

const WINDOW_ID = `${ID}-party`;
const WIDTH = 820;
/** Left clear, for the cards that this window posts. */
const SIDEBAR = 320;
/** Long enough for one blow's writes to share a render. */
const REDRAW_MS = 60;

/** Worn pieces and weapons that need the smith, or water. */
function troubles(actor: Character): View[] {
  const worn = actor.system.outfit.pieces.filter(isWorn).map(({ id }) => id);
  return inventoryOf(actor)
    .filter(hasDurability)
    .flatMap((item) => {
      const { id, name, system } = item;
      const state = stateOf(system);
      const smoking = isArmour(item) && item.system.acid.bite > 0;
      const matters = (smoking || !["sound", "dented"].includes(state)) && (!isArmour(item) || worn.includes(id));
      const text = smoking ? t("Array.smoking", { state: stateName(system) }) : stateName(system);
      return matters ? [{ id, name, state, text }] : [];
    });
}

function memberView(actor: Character): View {
  const { id, name, system } = actor;
  const uid = `${WINDOW_ID}-${id}`;
  const glance = { id, name, figure: figureView(figureOf(actor), { uid, small: true, flinch: flinchOf(actor) }) };
  if (!observes(actor)) return glance;
  const { hp, ar, vl, level, xp, nextAdvanceAt, load, slots, cash } = system;
  return {
    ...glance,
    seen: { hp, ar, vl, level, xp, nextAdvanceAt, load, slots, cash },
    down: isDown(hp),
    health: Math.round((100 * hp.value) / (hp.max || 1)),
    board: boardView(uid, tilesOf(actor)),
    troubles: troubles(actor),
    dead: isDead(actor),
    wounds: woundsView(actor),
    advance: system.advancesDue > 0,
    owned: actor.isOwner,
  };
}

const memberAt = (target: HTMLElement): Character | undefined =>
  partyMembers().find(({ id }) => id === closest(target, "[data-member]")?.dataset.member);

class PartyWindow extends BaseWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    classes: [ID, "aa-party"],
    window: { title: "ARMOUR.Party.title", icon: "fa-solid fa-people-group", resizable: true },
    position: { width: WIDTH, left: Math.max(0, (window.innerWidth - SIDEBAR - WIDTH) / 2) },
    actions: guarded<PartyWindow>({
      open: (_event, target) => memberAt(target)?.sheet?.render(true),
      advance(_event, target) {
        return openAdvance(memberAt(target), this);
      },
      rest() {
        return new RestDialog().open(this);
      },
      award() {
        return new AwardDialog().open(this);
      },
      check() {
        return requestCheck(partyMembers(), {}, this);
      },
    }),
  };

  static override PARTS = { party: { template: template("party/window"), scrollable: [".aa-members"] } };

  protected override async _preparePartContext(): Promise<View> {
    const members = partyMembers();
    const purses = members.filter((actor) => observes(actor)).map(({ system }) => system.cash);
    return {
      members: members.map(memberView),
      coins: purses.reduce((sum, { carried, deposited }) => sum + carried + deposited, 0),
      seesAll: purses.length === members.length,
      isGM: game.user.isGM,
    };
  }

  protected override async _onFirstRender(...args: Parameters<App["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    lightPieces(this.element);
  }
}

const shown = (): Parent | undefined => foundry.applications.instances.get(WINDOW_ID);

export const openParty = (): Promise<unknown> => (shown() ?? new PartyWindow()).render({ force: true });

export const redrawParty = foundry.utils.debounce(() => void shown()?.render(), REDRAW_MS);
