/** Damage that clings: its bites, by button or on the wearer's turn, and washing it off. */
import * as v from "valibot";
import { shortText } from "../../host/input.js";
import { icon } from "../../host/paths.js";
import { isOn } from "../../host/settings.js";
import { Refusal, attempt, t } from "../../host/text.js";
import { gmIds, publicName } from "../../host/tokens.js";
import { conditionOf, isArmour, isFighter, pieceIn, type Fighter } from "../../data/inventory.js";
import { ledgerOf } from "../../data/records.js";
import { traitsOf } from "../../rules/kinds.js";
import { NO_ACID, nextBite } from "../../rules/lingering.js";
import { wasBitten } from "../../rules/remedies.js";
import type { Blow } from "../../rules/soak.js";
import { setConditions } from "../inventory/transfer.js";
import { asFighter, itemOf } from "../jobs/guards.js";
import { defineJob, type Context } from "../jobs/define.js";
import { mention, notice, postMessage } from "../jobs/notices.js";
import type { Plan } from "../jobs/steps.js";
import { planDamage } from "./blow.js";
import { stampOf } from "./lines.js";
import { assertMayDamage } from "./rights.js";

/** The bite that a worn piece has coming, if it is smoking. */
export function biteOf(actor: Fighter, itemId: string): Required<Blow> | undefined {
  const item = actor.items.get(itemId);
  const piece = pieceIn(actor, itemId);
  return piece && isArmour(item) ? nextBite(piece, item.system.acid) : undefined;
}

/** Who may see a piece's bites, if its splash was secret: the GMs, and whoever else saw that. */
function whisperRecipients(actor: Fighter, pieceId: string): string[] {
  const splash = ledgerOf(actor).entries.findLast(
    ({ bite, undone, layers }) => !bite && !undone && layers.some(({ id, splashed }) => splashed && id === pieceId),
  );
  const card = game.messages.get(splash?.card ?? "");
  if (!(card ? card.whisper.length > 0 : splash?.secret)) return [];
  const roller = card?.author && !card.blind ? [card.author.id] : [];
  return [...new Set([...gmIds(), ...(card?.whisper ?? []), ...roller].map(String))];
}

const Piece = v.object({ actor: shortText, item: shortText });

/** A bite, and the card that tells of it. */
function planBite(blow: Required<Blow>, context: Context, washed?: string): Plan {
  const actor = asFighter(context.actor);
  const card = foundry.utils.randomID();
  const whisper = whisperRecipients(actor, blow.pieceId);
  const origin = { card, secret: whisper.length > 0 };
  const plan = planDamage({ ...blow, bite: true, washed }, context, origin);
  const lines = [{ ...blow, target: actor.uuid, targetName: publicName(actor), stamp: stampOf(plan.entry) }];
  const title = t("Lingering.bite", { kind: t(`Kind.${blow.kind}`).toLocaleLowerCase() });
  const img = traitsOf(blow.kind).mark === "flames" ? icon("flame") : icon("acid");
  const system = { source: "bite", title, img, lines } as const;
  return { ...plan, followUp: [postMessage(actor, { _id: card, whisper, type: "attack", system })] };
}

export const bite = defineJob("bite", v.object({ ...Piece.entries, turn: v.optional(shortText) }), {
  id: ({ item, turn }) => turn && `bite.${turn}.${item}`,
  permit: (_input, { user, actor }) => assertMayDamage(user, actor),
  plan({ item, turn }, context) {
    const blow = biteOf(asFighter(context.actor), item);
    if (!blow && !turn) throw new Refusal("notSmoking");
    return blow && planBite(blow, context);
  },
});

/** Where bites seep, washing is too slow to stop the first. A module that cancels that bite doesn't stop the wash. */
function biteWhileWashing(item: string, context: Context): Plan | undefined {
  const { actor } = context;
  const blow = isOn("seeping") && isFighter(actor) && !wasBitten(ledgerOf(actor).entries, item) && biteOf(actor, item);
  try {
    return blow ? planBite(blow, context, item) : undefined;
  } catch (error) {
    if (error instanceof Refusal && error.key === "cancelled") return undefined;
    throw error;
  }
}

export const wash = defineJob("wash", Piece, {
  plan(input, context) {
    const { actor } = context;
    const item = itemOf(actor, input.item);
    if (!isArmour(item) || item.system.acid.bite === 0) throw new Refusal("notSmoking");
    const bitten = biteWhileWashing(item.id, context);
    const dent = bitten?.entries?.[0]?.layers.find(({ id }) => id === item.id);
    const items = [{ ...mention(item), ...(dent && { state: dent.state }), smoking: false }];
    const rinse = setConditions(actor, [{ id: item.id, after: { ...conditionOf(item), acid: NO_ACID } }]);
    return {
      ...bitten,
      steps: [...(bitten?.steps ?? []), dent ? [] : [rinse]],
      followUp: [...(bitten?.followUp ?? []), notice(actor, { event: "wash", kind: item.system.acid.kind, items })],
    };
  },
});

/** Names a piece's bite in one round. Once that bite is undone, the round has a new name, and so can bite again. */
function turnOf(actor: Fighter, item: string, round: string): string {
  const undone = ledgerOf(actor).entries.filter(({ undone }) => undone);
  let turn = round;
  while (undone.some(({ id }) => id === `bite.${turn}.${item}`)) turn += "+";
  return turn;
}

interface Turn {
  round: number | null;
  turn: number | null;
}

/** Every GM's tab asks, or with no GM every owner's, so that no bite depends on one tab. The id makes it one bite. */
export function biteOnTurn(combat: Combat.Implementation, prior: Turn, current: Turn): void {
  const actor = combat.combatant?.actor;
  const advance = (current.round ?? 0) - (prior.round ?? 0) || (current.turn ?? 0) - (prior.turn ?? 0);
  if (advance <= 0 || !isFighter(actor) || !(game.user.isGM || (!game.users.activeGM && actor.isOwner))) return;
  for (const { id } of actor.system.outfit.pieces.filter((piece) => biteOf(actor, piece.id))) {
    void attempt(() => bite({ actor: actor.uuid, item: id, turn: turnOf(actor, id, `${combat.id}.${current.round}`) }));
  }
}
