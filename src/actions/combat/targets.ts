/** Whom an action reaches, and who does it. */
import { isOn, ruleOptions } from "../../host/settings.js";
import { publicName, selectedTokens, targetedTokens, tokenOf, type MapToken } from "../../host/tokens.js";
import { isFighter, type Fighter } from "../../data/inventory.js";
import type { Line } from "../../data/message/attack.js";
import { resolveAttack } from "../../rules/attack.js";
import { isSureHit } from "../../rules/conditions.js";
import { HEAL, traitsOf, type StrikeKind } from "../../rules/kinds.js";
import { isDown } from "../../rules/recovery.js";
import { assertFitsCard } from "./lines.js";
import { theLiving } from "./rights.js";

export interface Target {
  actor: Fighter;
  name: string;
  /** The uuid of the token that was chosen. */
  token?: string;
}

const targetsAmong = (tokens: MapToken[]): Target[] =>
  tokens.flatMap(({ actor, name, uuid }) => (isFighter(actor) ? [{ actor, name, token: uuid ?? "" }] : []));

export const targetedFighters = (): Target[] => targetsAmong(targetedTokens());

/** Each actor once, however many of its linked tokens are selected. */
export const selectedFighters = (): Target[] => [
  ...new Map(targetsAmong(selectedTokens()).map((target) => [target.actor.uuid, target])).values(),
];

export const asTarget = (actor: Fighter): Target => ({
  actor,
  name: publicName(actor),
  token: tokenOf(actor)?.uuid ?? "",
});

const PARTY = 1;

/** The party's for whoever is friendly or a player's, 0 for the neutral, and -1 for the hostile and the secret. */
function sideOf({ actor, token }: Target): number {
  return actor.hasPlayerOwner ? PARTY : Math.sign((tokenAt(token) ?? actor.prototypeToken).disposition ?? 0);
}

/** The selected who would act with this one: the party with the party, and foes with foes. */
export function selectedWith(actor: Fighter): Target[] {
  const ofParty = sideOf(asTarget(actor)) === PARTY;
  return selectedFighters().filter((other) => (sideOf(other) === PARTY) === ofParty);
}

const orElse = (first: Target[], second: Target[]): Target[] => (first.length > 0 ? first : second);

/** Who rolls or acts when a button names nobody: the selected, or else the user's character. */
export function doers(): Target[] {
  const own: unknown = game.user.character;
  return orElse(selectedFighters(), isFighter(own) ? [asTarget(own)] : []);
}

/** Where harm or healing comes from: an actor's item, a button or a menu in chat or a journal, or Deal damage. */
export type Source = Fighter | "button" | "tool";

function chosenFor(source: Source, heals: boolean): Target[] {
  const targeted = targetedFighters();
  // Healing passes over the other sides, who are still targeted from the last attack.
  const on = (side: number): Target[] => targeted.filter((target) => sideOf(target) === side);
  if (source === "tool") return orElse(selectedFighters(), targeted);
  if (source === "button") return orElse(heals && !game.user.isGM ? on(PARTY) : targeted, selectedFighters());
  return heals ? orElse(on(sideOf(asTarget(source))), [asTarget(source)]) : targeted;
}

/** Whom harm or healing reaches now. Refuses if they are more than a card holds, or if only the dead would be healed. */
export function reachedBy(source: Source, kind?: StrikeKind): Target[] {
  const chosen = chosenFor(source, traitsOf(kind).heals);
  assertFitsCard(chosen.length);
  return kind === HEAL ? theLiving(chosen, ({ actor }) => actor) : chosen;
}

/** The statuses that count in an attack. The `down` mark follows HP a moment late, so HP is asked too. */
export const conditionsOn = (actor?: Fighter): Set<string> =>
  new Set(actor && isOn("conditions") ? [...actor.statuses, ...(isDown(actor.system.hp) ? ["down"] : [])] : []);

/** A line with its target, and the outcome of its roll against that target. */
export function aimedAt<Rolled extends Partial<Line>>(
  line: Rolled,
  { actor, name, token = "" }: Target,
): Rolled & Pick<Line, "outcome"> {
  const { ar, vl } = actor.system;
  const { roll = null, reach = "melee", faces } = line;
  const sure = !!faces && isSureHit(conditionsOn(actor), reach);
  const outcome = roll === null || sure ? "hit" : resolveAttack({ roll, ar, vl }, ruleOptions());
  return { ...line, target: actor.uuid, targetName: name, token, ar, vl, outcome, sure };
}

export function tokenAt(uuid = ""): MapToken | undefined {
  const [, scene = "", , token = ""] = uuid.split(".");
  return game.scenes.get(scene)?.tokens.get(token);
}

/** Whether the line's token has another actor than at the roll, as it has once it is linked or unlinked. */
export function isRelinked({ token, target }: Line): boolean {
  const now = tokenAt(token || target)?.actor;
  return !!now && now.uuid !== target;
}
