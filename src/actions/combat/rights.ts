import { setting } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { actorAt, owns } from "../../host/tokens.js";
import type { Card, Line } from "../../data/message/attack.js";
import { type StrikeKind, traitsOf } from "../../rules/kinds.js";

type Someone = User.Implementation;

const isForGm = (kind?: StrikeKind): boolean => setting("applying") === "gm" && !(kind && traitsOf(kind).heals);

/** Whether a user may deal any damage to an actor, or take it back. Healing is always its owner's business. */
export function mayDamage(user: Someone, actor: Actor.Implementation, kind?: StrikeKind): boolean {
  return user.isGM || (owns(user, actor) && !isForGm(kind));
}

/** Where damage applies at once, attackers may land what they rolled, and only that. */
export function mayLandAsRolled(user: Someone, card: Card, line: Line): boolean {
  const attacker = actorAt(line.attacker);
  return (
    setting("applying") === "once" &&
    card.system.source === "attack" &&
    card.author?.id === user.id &&
    !!attacker &&
    owns(user, attacker)
  );
}

export function assertMayDamage(user: Someone, actor: Actor.Implementation, kind?: StrikeKind): void {
  if (!mayDamage(user, actor, kind)) throw new Refusal(isForGm(kind) ? "gmApplies" : "ownerApplies");
}
