import type { Fighter } from "../../data/inventory.js";
import { Refusal } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { heavyWorn } from "../../rules/piece.js";

/** Nobody in heavy scrap attacks, or uses an item that harms. */
export function assertFreeToFight(actor: Fighter): void {
  const scrap = heavyWorn(actor.system.outfit.pieces).map(({ name }) => name);
  if (scrap.length > 0)
    throw new Refusal("heavyScrap", { name: publicName(actor), pieces: game.i18n.getListFormatter().format(scrap) });
}
