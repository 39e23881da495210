/** Who a card is aimed at. */
import { isOn, ruleOptions } from "../../host/settings.js";
import { selectedTokens, targetedTokens, type MapToken } from "../../host/tokens.js";
import { isFighter, type Fighter } from "../../data/inventory.js";
import type { Line } from "../../data/message/attack.js";
import { resolveAttack } from "../../rules/attack.js";
import { isSureHit } from "../../rules/conditions.js";
import { isDown } from "../../rules/recovery.js";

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
