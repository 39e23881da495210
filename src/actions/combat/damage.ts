/** Damage and healing that come from no card. */
import * as v from "valibot";
import { choiceOf, shortText, wholeNumber } from "../../host/input.js";
import { STRUCK_ROWS } from "../../rules/array.js";
import { DAMAGE_KINDS, HEAL } from "../../rules/kinds.js";
import { defineJob } from "../jobs/define.js";
import { blowsMayShare, planDamage } from "./blow.js";
import { assertMayDamage } from "./rights.js";

export const applyDamage = defineJob(
  "damage",
  v.object({
    actor: shortText,
    damage: wholeNumber,
    row: v.optional(choiceOf(STRUCK_ROWS)),
    kind: v.optional(choiceOf(DAMAGE_KINDS)),
    pieceId: v.optional(shortText),
  }),
  {
    shares: blowsMayShare,
    permit: (_input, { user, actor }) => assertMayDamage(user, actor),
    plan: ({ actor: _uuid, ...strike }, context) => planDamage(strike, context),
  },
);

export const heal = defineJob("heal", v.object({ actor: shortText, amount: wholeNumber }), {
  plan: ({ amount }, context) => planDamage({ damage: amount, kind: HEAL }, context),
});
