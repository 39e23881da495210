import { applyAtOnce } from "../actions/combat/apply.js";
import { deal, type PlainRoll } from "../actions/combat/deal.js";
import { reachedBy } from "../actions/combat/targets.js";
import { Refusal, attempt, t } from "../host/text.js";
import { addMenuEntry } from "../host/versions.js";
import { onActorChange } from "../host/watch.js";
import { isCard, type Card } from "../data/message/attack.js";
import { STRIKE_KINDS, type StrikeKind, traitsOf } from "../rules/kinds.js";
import { asDamage } from "../rules/attack.js";
import { DealDamage } from "../applications/dialogs/deal.js";
import { cardActions, onAdjust } from "./card-actions.js";
import { closeDrafts } from "./drafts.js";
import { registerDamageEnrichers } from "./enrichers.js";
import { drawItemCard, itemSummary } from "./item-card.js";
import { cardSummary } from "./line-view.js";
import { drawCard, refreshCards } from "./card.js";
import { floatBlows } from "./floating.js";
import { ArmourArrayMessage, redrawFollowers, registerCard } from "./message.js";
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

const MOST_NAMED = 2;

/** Such as "Apply as damage: Bandit". */
function withReached(label: string, kind: StrikeKind): string {
  try {
    const all = reachedBy("button", kind).map(({ name }) => name);
    const names = all.length > MOST_NAMED ? t("Card.tokens", { count: all.length }) : all.join(", ");
    // A menu may draw its labels as HTML.
    return names ? t("Card.applyTo", { label, names: names.replaceAll("<", "‹") }) : label;
  } catch (error) {
    if (error instanceof Refusal) return label;
    throw error;
  }
}

function rolledIn(row: HTMLElement): PlainRoll | undefined {
  const message = plainRoll(row);
  if (!message) return undefined;
  const { rolls, whisper, blind } = message;
  const damage = asDamage(rolls.reduce((sum, roll) => sum + (roll.total ?? 0), 0));
  const formula = rolls.map((roll) => roll.formula).join(" + ");
  return { damage, formula, audience: whisper.length > 0 ? { whisper, blind } : {} };
}

function applyRoll(row: HTMLElement, kind: StrikeKind): Promise<void> | undefined {
  const roll = rolledIn(row);
  return roll && deal(reachedBy("button", kind), { damage: roll.damage, formula: roll.formula, kind }, roll.audience);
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
  onActorChange(({ uuid }) => {
    closeDrafts();
    refreshCards(uuid ?? "");
    redrawFollowers(uuid ?? "");
  });
  for (const name of ["userConnected", "deleteToken", "deleteScene"] as const) Hooks.on(name, () => refreshCards());
  Hooks.on("updateToken", (_token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) refreshCards();
  });
  Hooks.on("getChatMessageContextOptions", (_log, menu) => {
    for (const kind of STRIKE_KINDS.filter((known) => !traitsOf(known).aimsAtItem)) {
      addMenuEntry(menu, {
        label: `ApplyRoll.${kind}`,
        amend: (label) => withReached(label, kind),
        icon: iconOf(kind),
        visible: (row) => !!plainRoll(row),
        onClick: (row) => attempt(() => applyRoll(row, kind)),
      });
    }
    addMenuEntry(menu, {
      label: "ApplyRoll.all",
      icon: "fa-solid fa-person",
      visible: (row) => !!plainRoll(row),
      onClick: (row) => attempt(() => new DealDamage(rolledIn(row)).open()),
    });
  });
}
