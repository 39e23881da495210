/** The places where V13 and V14 differ. The types stop at V13, so what V14 adds is declared here. */
import { t } from "./text.js";

const isV14 = (): boolean => game.release.generation >= 14;

export function configureEffects(): void {
  if (!isV14()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** Whispers or blinds a new message's data, as the user's chosen roll mode says unless `mode` is given. */
export function applyMode(data: ChatMessage.CreateData, mode?: "blind"): void {
  if (!isV14()) {
    ChatMessage.applyRollMode(data, mode ? "blindroll" : game.settings.get("core", "rollMode"));
    return;
  }
  const apply: unknown = Reflect.get(ChatMessage, "applyMode");
  if (typeof apply === "function") apply.call(ChatMessage, data, mode ?? game.settings.get("core", "messageMode"));
}

export interface MenuEntry {
  label: string;
  /** Adds to the label whenever that is read. */
  amend?: (label: string) => string;
  icon: string;
  visible: (row: HTMLElement) => boolean;
  onClick: (row: HTMLElement) => unknown;
}

export function addMenuEntry(menu: object[], { label, amend, icon, visible, onClick }: MenuEntry): void {
  const text = (): string => amend?.(t(label)) ?? t(label);
  if (isV14()) {
    menu.push({
      get label() {
        return text();
      },
      icon,
      visible,
      onClick: (_event: Event, row: HTMLElement) => onClick(row),
    });
    return;
  }
  const glyph = Object.assign(document.createElement("i"), { className: icon });
  menu.push({
    get name() {
      return text();
    },
    icon: glyph.outerHTML,
    condition: visible,
    callback: onClick,
  });
}

/** One change of an effect, with whatever else the host stores beside these. */
export interface Change {
  key: string;
  value: unknown;
  mode?: unknown;
  type?: unknown;
}

const changesPath = (): string => (isV14() ? "system.changes" : "changes");

export function changesOf(effect: ActiveEffect.Implementation): Change[] {
  const changes = foundry.utils.getProperty(effect.toObject(), changesPath());
  return Array.isArray(changes) ? changes : [];
}

export const changesUpdate = (changes: Change[]): object => foundry.utils.expandObject({ [changesPath()]: changes });

export function addition(key: string, amount: number): Change {
  return { key, value: String(amount), ...(isV14() ? { type: "add" } : { mode: CONST.ACTIVE_EFFECT_MODES.ADD }) };
}

export const isAddition = (change: Change): boolean =>
  isV14() ? change.type === "add" : change.mode === CONST.ACTIVE_EFFECT_MODES.ADD;

/** V13 draws any effect that has a status on its token. V14 draws one that has no duration only when told to. */
export const shownOnToken = (): object =>
  isV14() ? { showIcon: foundry.utils.getProperty(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") } : {};

/** Changes what a token that is not yet stored overrides in its actor. On V13, items can't go in through the token. */
export function updateDeltaSource(token: TokenDocument.Implementation, delta: object): void {
  // The types ask for a whole delta here, where Foundry takes part of one.
  const update: unknown = token.delta?.updateSource;
  if (isV14()) token.updateSource({ delta });
  else if (typeof update === "function") update.call(token.delta, delta);
}

/** The floor of the level that this user views, for a new token. */
export function viewedHeight(): { elevation?: unknown; level?: unknown } {
  const of = (path: string): unknown => foundry.utils.getProperty(canvas ?? {}, path);
  return isV14() ? { level: of("level.id"), elevation: of("level.elevation.base") } : {};
}

/** Where a token stands in height. Only V14's tokens have a level. */
export function heightOf(token: TokenDocument.Implementation): { elevation: number; level?: unknown } {
  return {
    elevation: token.elevation,
    ...(isV14() && { level: foundry.utils.getProperty(token.toObject(), "level") }),
  };
}
