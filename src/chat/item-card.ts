/** An item shown in chat, or used with nothing to roll. */
import { t } from "../host/text.js";
import { actorAt, observes } from "../host/tokens.js";
import { shapeCode } from "../rules/code.js";
import { effectiveDurability } from "../rules/piece.js";
import { boardView, gaugeView } from "../applications/views/board.js";
import { renderElement } from "../applications/views/dom.js";
import { wearWords } from "../applications/views/item.js";
import { supplyText } from "../applications/views/weapons.js";
import { enrichFor } from "./enrichers.js";
import type { Posted } from "./message.js";

type ItemCard = Posted<"item">;

function factsOf({ system }: ItemCard): string[] {
  const { damage, bulk, price, wear } = system;
  const worn = wear.flatMap((piece) => [
    piece.shape.length > 0 && `${shapeCode(piece)} · ${t(`Fit.${piece.fit}`)}`,
    t("ItemCard.wear", { ...wearWords(piece), durability: effectiveDurability(piece) }),
  ]);
  const trade = [
    bulk > 0 && t(bulk > 1 ? "ItemCard.slots" : "ItemCard.slot", { bulk }),
    price > 0 && t("ItemCard.price", { price }),
  ];
  const facts = [damage && t("ItemCard.damage", { damage }), ...worn, trade.filter(Boolean).join(" · ")];
  return facts.flatMap((fact) => fact || []);
}

export async function drawItemCard(message: ItemCard): Promise<HTMLElement> {
  const { name, img, used, material, wear, item: uuid, description } = message.system;
  const [holder = "", id = ""] = uuid.split(".Item.");
  const actor = actorAt(holder);
  const tiles = wear
    .filter(({ shape }) => shape.length > 0)
    .map((piece) => ({ piece: { ...piece, id: message.id, name, cells: piece.shape }, material }));
  return renderElement("chat/item", {
    name,
    img,
    used,
    board: tiles.length > 0 && boardView(foundry.utils.randomID(), tiles),
    facts: factsOf(message),
    wear: wear.map(gaugeView),
    // Showing an item tells all of it, but using one doesn't tell how many are left.
    supply: (!used || observes(actor)) && supplyText(message.system),
    description: await enrichFor(actor?.items.get(id) ?? actor, description),
  });
}

export function itemSummary(message: ItemCard): string[] {
  const { name, used, description } = message.system;
  const { content } = Object.assign(document.createElement("template"), { innerHTML: description });
  const paragraphs = [...content.childNodes].flatMap(({ textContent }) => textContent?.trim() || []);
  return [used ? t("ItemCard.used", { name }) : name, ...factsOf(message), ...paragraphs];
}
