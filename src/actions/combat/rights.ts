import { setting } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { actorAt, gmIds, owns, publicName } from "../../host/tokens.js";
import { isDead } from "../../data/inventory.js";
import type { Card, Line } from "../../data/message/attack.js";
import { type StrikeKind, traitsOf } from "../../rules/kinds.js";

type Someone = User.Implementation;

const isForGm = (kind?: StrikeKind): boolean => setting("applying") === "gm" && !(kind && traitsOf(kind).heals);

/** Whether a user may deal any damage to an actor, or take it back. Healing is always its owner's business. */
export function mayDamage(user: Someone, actor: Actor.Implementation, kind?: StrikeKind): boolean {
  return user.isGM || (owns(user, actor) && !isForGm(kind));
}

export const gmCanSee = ({ whisper }: Card): boolean =>
  whisper.length === 0 || gmIds().some((id) => whisper.includes(id));

/** Where damage applies at once, attackers may land what they rolled, and only that: on another's, in a GM's sight. */
export function mayLandAsRolled(user: Someone, card: Card, line: Line): boolean {
  const [attacker, target] = [actorAt(line.attacker), actorAt(line.target)];
  return (
    setting("applying") === "once" &&
    card.system.source === "attack" &&
    card.author?.id === user.id &&
    !!attacker &&
    owns(user, attacker) &&
    (gmCanSee(card) || (!!target && owns(user, target)))
  );
}

export function assertMayDamage(user: Someone, actor: Actor.Implementation, kind?: StrikeKind): void {
  if (!mayDamage(user, actor, kind)) throw new Refusal(isForGm(kind) ? "gmApplies" : "ownerApplies");
}

/** The dead don't rest, heal, take a share or roll. */
export function assertAlive(actor: Actor.Implementation): void {
  if (isDead(actor)) throw new Refusal("dead", { name: publicName(actor) });
}

/** Passes over the dead, and refuses if that leaves nobody. */
export function theLiving<One>(all: One[], actorOf: (one: One) => Actor.Implementation): One[] {
  const living = all.filter((one) => !isDead(actorOf(one)));
  if (living.length === 0) all.map(actorOf).forEach(assertAlive);
  return living;
}
