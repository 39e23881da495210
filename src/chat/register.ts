import { applyAtOnce } from "../actions/combat/apply.js";
import { deal } from "../actions/combat/deal.js";
import { selectedFighters } from "../actions/combat/targets.js";
import { attempt } from "../host/text.js";
import { addMenuEntry } from "../host/versions.js";
import { onActorChange } from "../host/watch.js";
import { isCard, type Card } from "../data/message/attack.js";
import { STRIKE_KINDS, type StrikeKind, traitsOf } from "../rules/kinds.js";
import { asDamage } from "../rules/attack.js";
import { cardActions, onAdjust } from "./card-actions.js";
import { registerDamageEnrichers } from "./enrichers.js";
import { drawItemCard, itemSummary } from "./item-card.js";
import { cardSummary } from "./line-view.js";
import { drawCard, refreshCards } from "./card.js";
import { floatBlows } from "./floating.js";
import { ArmourArrayMessage, registerCard } from "./message.js";
import { drawNotice, noticeSummary } from "./notice.js";
import { registerPartyCard } from "./party.js";

function iconOf(kind: StrikeKind): string {
  const { heals, lingers, scatters } = traitsOf(kind);
  return `fa-solid fa-${heals ? "heart" : lingers ? "flask" : scatters ? "burst" : "skull"}`;
}

function plainRoll(row: HTMLElement): ChatMessage.Implementation | undefined {
  const message = game.messages.get(row.dataset.messageId ?? "");
  return message?.isRoll && message.isContentVisible && !isCard(message) ? message : undefined;
}

function applyRoll(row: HTMLElement, kind: StrikeKind): Promise<void> | undefined {
  const message = plainRoll(row);
  if (!message) return undefined;
  const { rolls, whisper, blind } = message;
  const damage = asDamage(rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0));
  const formula = rolls.map((roll) => roll.formula).join(" + ");
  return deal(selectedFighters(), { damage, kind, formula }, whisper.length > 0 ? { whisper, blind } : {});
}

async function drawAttack(card: Card): Promise<HTMLElement> {
  const root = await drawCard(card);
  root.addEventListener("input", (event) => onAdjust(card, event));
  return root;
}

export function registerChat(): void {
  CONFIG.ChatMessage.documentClass = ArmourArrayMessage;
  registerCard("attack", drawAttack, { actions: cardActions, summary: cardSummary });
  registerCard("item", drawItemCard, { summary: itemSummary });
  registerDamageEnrichers();
  registerCard("notice", (message) => drawNotice(message.system), { summary: ({ system }) => noticeSummary(system) });
  registerPartyCard();
  Hooks.on("createChatMessage", applyAtOnce);
  Hooks.on("updateActor", (actor, _changes, options) => floatBlows(actor, options));
  onActorChange(({ uuid }) => refreshCards(uuid ?? ""));
  for (const name of ["userConnected", "deleteToken", "deleteScene"] as const) Hooks.on(name, () => refreshCards());
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) refreshCards();
  });
  Hooks.on("getChatMessageContextOptions", (_log, menu) => {
    for (const kind of STRIKE_KINDS.filter((known) => !traitsOf(known).aimsAtItem)) {
      addMenuEntry(menu, {
        label: `ApplyRoll.${kind}`,
        icon: iconOf(kind),
        visible: (row) => !!plainRoll(row),
        onClick: (row) => attempt(() => applyRoll(row, kind)),
      });
    }
  });
}
