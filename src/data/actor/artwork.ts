/** When an actor is shown by its figure, and when by an image. */
import { ID } from "../../host/paths.js";
import { isWorn } from "../../rules/piece.js";
import { inventoryOf, isArmour, isFighter, isNpc, type Fighter } from "../inventory.js";

const STAND_INS = [`systems/${ID}/icons/`, "icons/svg/mystery-man.svg"];

/** Whether it is anything but an icon that stands in until a user picks an image. */
export const isPicked = (src: unknown): boolean =>
  typeof src === "string" && src !== "" && !STAND_INS.some((start) => src.startsWith(start));

export const choosesFigure = (actor: unknown): actor is Fighter =>
  isFighter(actor) && actor.system.figureToken && actor.system.look.people !== "beast";

/** A new character, or a new foe that is dressed, unless it comes with a token's image. */
export function startsAsFigure(actor: Actor.Implementation): boolean {
  if (!isFighter(actor) || isPicked(actor.prototypeToken.texture.src)) return false;
  const pieces = inventoryOf(actor).filter(isArmour);
  return !isNpc(actor) || actor.system.motley || pieces.some(({ system }) => isWorn(system.piece));
}

/** A token keeps an image that is its own, such as a disguise, and the one that its dynamic ring is fitted to. */
export function showsFigure({ actor, texture, ring }: TokenDocument.Implementation): boolean {
  if (!choosesFigure(actor) || ring.enabled) return false;
  return !isPicked(texture.src) || texture.src === actor.prototypeToken.texture.src;
}
