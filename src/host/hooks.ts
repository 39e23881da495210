import { ID } from "./paths.js";

type HookName = "blow" | "pieceDied" | "pieceDestroyed" | "pieceTornOff";

/** Tells modules that something has been written. docs/api.md lists the arguments. */
export function announce(name: HookName, ...args: unknown[]): void {
  Hooks.callAll(`${ID}.${name}`, ...args);
}

/** Lets modules change a card, or a part of one, that this tab has just drawn. */
export function announceDrawn(message: ChatMessage.Implementation, element: HTMLElement): HTMLElement {
  Hooks.callAll(`${ID}.renderCard`, message, element);
  return element;
}

export const modulesWatchBlows = (): boolean => !!Hooks.events[`${ID}.preBlow`]?.length;

/** False if a module cancels the blow. */
export const modulesAllowBlow = (...args: unknown[]): boolean => Hooks.call(`${ID}.preBlow`, ...args);
