/** How a piece is described in the lists of Best fit and Scavenge. */
import { bonusesOf, powersOf } from "../../data/bonuses.js";
import type { Fighter, SystemItem } from "../../data/inventory.js";
import { idFor } from "../../data/pieces.js";
import { t } from "../../host/text.js";
import { BONUSES } from "../../rules/piece.js";
import { itemView } from "../views/item.js";

export const listed = (words: string[]): string => game.i18n.getListFormatter({ type: "unit" }).format(words);

/** Such as "Encrusted: AR +1, attack steps −1". Empty for an item that has none. */
export function powersText(item: SystemItem): string {
  const names = listed(powersOf(item).map(({ name }) => name));
  const bonuses = bonusesOf(item);
  const amounts = BONUSES.flatMap((bonus) => {
    const amount = bonuses[bonus];
    return amount ? t(`Outfit.bonus.${bonus}`, { amount: amount > 0 ? `+${amount}` : `−${-amount}` }) : [];
  });
  return amounts.length > 0 ? t("Outfit.powers", { names, amounts: listed(amounts) }) : names;
}

/** For the partial `aa-wardrobe-row`. */
export const wardrobeRow = (actor: Fighter, item: SystemItem) => ({
  ...itemView(item, "wardrobe"),
  id: idFor(actor, item),
  powers: powersText(item),
});
