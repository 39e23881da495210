/** What there is in town: shops to deal with, and smiths. */
import type { Loot } from "../../data/inventory.js";
import { observes, placedTokens } from "../../host/tokens.js";
import { isShop } from "./sources.js";

/** A GM sees every shop, so for a GM it must be open to a player. */
function isOpenTo(shop: Loot, user: User.Implementation): boolean {
  if (!user.isGM) return observes(shop, user);
  const isPublic = (shop.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  return isPublic || game.users.some((player) => !player.isGM && observes(shop, player));
}

export function openShops(user: User.Implementation): Loot[] {
  const shops = game.actors.filter((actor) => isShop(actor));
  const unlinked = shops.flatMap(placedTokens).flatMap((token) => (token.actorLink ? [] : [token.actor]));
  const actors: unknown[] = [...shops, ...unlinked];
  return actors.filter(isShop).filter((shop) => isOpenTo(shop, user));
}
