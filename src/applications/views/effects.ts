/** Wounds and landed effects, in words. */
import { effectName, woundText } from "../../actions/combat/effects.js";
import { woundsOn } from "../../data/effects.js";
import type { Effect } from "../../rules/effects.js";
import { isWound } from "../../rules/wounds.js";
import type { View } from "./dom.js";

export const gainedView = (effect: Effect): View => ({
  name: effectName(effect),
  harms: effect.type !== "landed",
  text: isWound(effect) && woundText(effect),
});

/** Each under the name that it has now. The Effects tab has its cost, which a GM may have edited. */
export const woundsView = (actor: Actor.Implementation): View[] =>
  woundsOn(actor).map(({ document, type }) => ({ name: document.name, type }));
