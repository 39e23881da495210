/** What the statuses of an attacker and a target do to an attack. The ids are Foundry's, but for `cover` and `down`. */
import type { Reach, DieStep } from "./attack.js";

type Statuses = ReadonlySet<string>;

const HELPLESS = ["unconscious", "sleep", "paralysis", "down", "dead"];

/** Steps better: on its own attacks, and on those made at it. */
const TABLE = {
  cover: { own: 0, melee: 0, ranged: -2 },
  prone: { own: -1, melee: 1, ranged: -1 },
  blind: { own: -2, melee: 1, ranged: 1 },
  helpless: { own: 0, melee: 0, ranged: 2 },
};
type Condition = keyof typeof TABLE;

/** Such a one makes no attack, and a melee attack always hits them. */
export const isHelpless = (statuses: Statuses): boolean => HELPLESS.some((id) => statuses.has(id));

/** The paralysed are helpless on their feet. */
export const isLying = (statuses: Statuses): boolean =>
  ["prone", ...HELPLESS].some((id) => id !== "paralysis" && statuses.has(id));

export const isSureHit = (target: Statuses, reach: Reach): boolean => reach === "melee" && isHelpless(target);

function conditionsOf(statuses: Statuses): Condition[] {
  const stances = isHelpless(statuses)
    ? (["helpless"] as const)
    : (["prone", "blind"] as const).filter((id) => statuses.has(id));
  return statuses.has("cover") ? ["cover", ...stances] : [...stances];
}

export function conditionSteps(attacker: Statuses, target: Statuses, reach: Reach): DieStep[] {
  return [
    ...conditionsOf(attacker).map((id) => ({ cause: `own.${id}`, steps: TABLE[id].own })),
    ...conditionsOf(target).map((id) => ({ cause: `target.${id}`, steps: TABLE[id][reach] })),
  ].filter(({ steps }) => steps !== 0);
}
