import * as v from "valibot";
import type { Bonus, Bonuses } from "../../src/rules/piece.js";
import { SYSTEM, idOf, stored, type Stored } from "./document.js";
import { byName, mapping, oneOf, signed } from "./source.js";

const BONUS_AT: Record<string, Bonus> = {
  "system.vl": "vlBonus",
  "system.bonus.steps": "stepsBonus",
  "system.bonus.ar": "arBonus",
  "system.hp.max": "hpBonus",
  "system.slots": "slotsBonus",
  "system.ratk": "ratkBonus",
};
const ON_TARGETS_ONLY = ["system.hide", "system.bonus.speed", "system.bonus.checks"];
const STATUSES = ["sleep", "paralysis", "prone", "blind"];
const ADD = 2;

const amountsAt = (keys: string[]) => v.record(oneOf(keys), signed, "must be keys with amounts");

/** By each effect's name, what it adds to which key. */
export const effectsSource = v.optional(byName(amountsAt(Object.keys(BONUS_AT))), {});

/** By name, the effects that land on its targets. */
export const onTargetsSource = v.optional(
  byName(
    mapping({
      status: v.optional(oneOf(STATUSES)),
      changes: v.optional(amountsAt(ON_TARGETS_ONLY.concat(Object.keys(BONUS_AT))), {}),
    }),
  ),
  {},
);

export interface Effect extends Stored {
  img: string;
  transfer: boolean;
  disabled: false;
  changes: { key: string; mode: number; value: string }[];
}

export function effectsOf(source: v.InferOutput<typeof effectsSource>, itemId: string, img: string): Effect[] {
  return Object.entries(source).map(([name, changes]) => ({
    ...stored(idOf(itemId, name), name),
    img,
    transfer: true,
    disabled: false,
    changes: Object.entries(changes).map(([key, amount]) => ({ key, mode: ADD, value: String(amount) })),
  }));
}

export function onTargetsOf(source: v.InferOutput<typeof onTargetsSource>, itemId: string, img: string): Effect[] {
  return Object.entries(source).flatMap(([name, { status, changes }]) =>
    effectsOf({ [name]: changes }, itemId, img).map((effect) => ({
      ...effect,
      transfer: false,
      statuses: status ? [status] : [],
      flags: { [SYSTEM]: { onTargets: true } },
    })),
  );
}

export const bonusesOf = (effects: Effect[]): Bonuses =>
  Object.fromEntries(effects.flatMap(({ changes }) => changes).map(({ key, value }) => [BONUS_AT[key], Number(value)]));
