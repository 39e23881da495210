/** What Trauma beyond 0 HP does to a character. */
import { ROWS, TORSO, type Row } from "./array.js";
import type { Effect } from "./effects.js";

/** The least Trauma beyond 0 HP for a wound that passes, and for one that lasts or kills. */
const [PASSING, GRAVE] = [3, 6];
const LIMBS: Row[] = ["Ar", "Lg"];

/** What a wound on each row adds to which of its bearer's numbers. */
const COSTS = {
  Hd: { stat: "checksBonus", amount: -1 },
  Tx: { stat: "hpBonus", amount: -2 },
  Ab: { stat: "slotsBonus", amount: -3 },
  Ar: { stat: "stepsBonus", amount: -1 },
  Lg: { stat: "speedBonus", amount: -10 },
} as const satisfies Record<Row, unknown>;

export const DEATH: Effect = { type: "dead", name: "", hpBonus: 0, hideBonus: 0 };

export const isWound = ({ type }: Effect): boolean => type === "passing" || type === "lasting";
export const isSlain = (effects: Effect[] = []): boolean => effects.some(({ type }) => type === "dead");

/** A blow with no single row counts as one to the Thorax. */
export const woundedRow = (row?: string): Row => ROWS.find((known) => known === row) ?? TORSO;

/** What follows from this much Trauma `beyond` 0 HP. It leaves at least 1 of `maxHp`. */
export function woundFrom(beyond: number, struck: string | undefined, maxHp: number): Effect[] {
  if (beyond < PASSING) return [];
  const row = woundedRow(struck);
  if (beyond >= GRAVE && !LIMBS.includes(row)) return [DEATH];
  const { stat, amount } = COSTS[row];
  const hpBonus = stat === "hpBonus" ? Math.min(0, Math.max(amount, 1 - maxHp)) : 0;
  return [{ type: beyond >= GRAVE ? "lasting" : "passing", name: row, hpBonus, hideBonus: 0 }];
}

export function costOf({ name, hpBonus }: Effect): { stat: (typeof COSTS)[Row]["stat"]; amount: number } {
  const { stat, amount } = COSTS[woundedRow(name)];
  return { stat, amount: stat === "hpBonus" ? hpBonus : amount };
}
