import { ID } from "./paths.js";

type HookName = "blow" | "pieceDied" | "pieceDestroyed" | "pieceTornOff";

/** Tells modules that something has been written. docs/api.md lists the arguments. */
export function announce(name: HookName, ...args: unknown[]): void {
  Hooks.callAll(`${ID}.${name}`, ...args);
}

export const modulesWatchBlows = (): boolean => !!Hooks.events[`${ID}.preBlow`]?.length;

/** False if a module cancels the blow. */
export const modulesAllowBlow = (...args: unknown[]): boolean => Hooks.call(`${ID}.preBlow`, ...args);
