import * as v from "valibot";
import { boolean, listOf, shortText, wholeNumber } from "../../host/input.js";
import { isOn } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { hasDurability, type Armour, type Weapon } from "../../data/inventory.js";
import { isDestroyed, stateOf } from "../../rules/piece.js";
import { repairCost, repairable } from "../../rules/recovery.js";
import { itemOf } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { updateItems } from "../jobs/steps.js";
import { charge, mustQuote } from "../inventory/payment.js";

export interface Quote {
  item: Armour | Weapon;
  points: number;
  cost: number;
}

/** What restoring up to `wanted` CTC would do and cost; all that is missing, by default. */
export function quote(item: Armour | Weapon, wanted = Infinity): Quote {
  const points = Math.min(wanted, repairable(item.system));
  return { item, points, cost: repairCost(item.system.price, item.system.mtc, points) };
}

export const totalCost = (quotes: Quote[]): number => quotes.reduce((sum, { cost }) => sum + cost, 0);

export const mayWaiveRepair = (user: User.Implementation): boolean => user.isGM || isOn("waiveRepairs");

export const repair = defineJob(
  "repair",
  v.object({
    actor: shortText,
    items: listOf(v.object({ id: shortText, points: v.optional(wholeNumber) })),
    pay: v.optional(boolean),
    /** What the bench quoted. */
    cost: v.optional(wholeNumber),
  }),
  {
    plan(input, { user, actor }) {
      const wanted = new Map(input.items.map((order) => [itemOf(actor, order.id), order.points]));
      const quotes = [...wanted].flatMap(([item, points]) => {
        if (hasDurability(item) && isDestroyed(item.system)) throw new Refusal("wreckage", { name: item.name });
        return hasDurability(item) ? [quote(item, points)].filter((work) => work.points > 0) : [];
      });
      if (quotes.length === 0) throw new Refusal("nothingToRepair");
      const cost = totalCost(quotes);
      mustQuote(input.cost ?? cost, cost);
      if (cost > 0 && !input.pay && !mayWaiveRepair(user)) throw new Refusal("gmWaives");
      const mended = quotes.map(({ item, points }) => ({ _id: item.id, "system.ctc": item.system.ctc + points }));
      const items = quotes.map(({ item, points }) => ({
        ...mention(item, points),
        state: stateOf({ ...item.system.piece, ctc: item.system.ctc + points }),
      }));
      return {
        update: input.pay ? charge(actor, cost) : {},
        steps: [[updateItems(actor, mended)]],
        followUp: [notice(actor, { event: "repair", coins: cost, paid: !!input.pay, items })],
      };
    },
  },
);
