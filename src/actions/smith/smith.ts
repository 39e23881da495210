/** Any of the smith's works. The bench previews with `estimate`, and the job does what it gives. */
import * as v from "valibot";
import { boolean, choiceOf, listOf, shortText, wholeNumber } from "../../host/input.js";
import { isOn } from "../../host/settings.js";
import { Refusal, t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";
import { hasDurability, inventoryOf, isArmour, isFighter, isGear, pieceIn } from "../../data/inventory.js";
import type { Armour, Loot, SystemActor, Weapon } from "../../data/inventory.js";
import { CELLS } from "../../rules/array.js";
import { stateOf } from "../../rules/piece.js";
import { WORKS, WORK_NAMES, quoteFor, type WorkName, type Workpiece } from "../../rules/smith.js";
import { itemOf } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { deleteItems, updateItems } from "../jobs/steps.js";
import { openShops } from "../inventory/open-shops.js";
import { settle } from "../inventory/payment.js";
import { isShop } from "../inventory/sources.js";

/** An item, and whatever its work asks for. */
const Order = v.object({
  item: shortText,
  points: v.optional(wholeNumber),
  cell: v.optional(choiceOf(CELLS)),
  donor: v.optional(shortText),
});
export type Order = v.InferOutput<typeof Order>;

export interface Estimate {
  item: Armour | Weapon;
  donor?: Armour;
  cost: number;
  changes: Partial<Workpiece>;
}

function armourOf(actor: SystemActor, id: string): Armour {
  const item = itemOf(actor, id);
  if (!isArmour(item)) throw new Refusal("notArmour", { name: item.name });
  return item;
}

export function workpieceOf(item: Armour | Weapon): Workpiece {
  const { price, bulk, piece } = item.system;
  const patches = isArmour(item) ? item.system.patches : 0;
  return { ...((isFighter(item.actor) && pieceIn(item.actor, item.id)) || piece), price, bulk, patches };
}

/** What the orders would do and cost, less any that would change nothing. */
export function estimate(actor: SystemActor, name: WorkName, orders: Order[]): Estimate[] {
  const { asks, weapons } = WORKS[name];
  return [...new Map(orders.map((order) => [order.item, order])).values()].flatMap((order) => {
    const item = weapons ? itemOf(actor, order.item) : armourOf(actor, order.item);
    if (!hasDurability(item)) return [];
    const donor = asks === "donor" ? armourOf(actor, order.donor ?? "") : undefined;
    if (donor === item) throw new Refusal("ownDonor");
    const quote = quoteFor(name, workpieceOf(item), { ...order, donor: donor?.system });
    if (quote.ok) return Object.keys(quote.changes).length > 0 ? [{ ...quote, item, donor }] : [];
    throw new Refusal(quote.code === "beyondRepair" ? "wreckage" : `Smith.${quote.code}`, { name: item.name });
  });
}

export const totalCost = (estimates: Estimate[]): number => estimates.reduce((sum, { cost }) => sum + cost, 0);

/** Estimates as a request names them. */
export const termsOf = (estimates: Estimate[]): string => JSON.stringify(estimates.map(({ changes }) => changes));

export const mayWaive = (name: WorkName, user: User.Implementation): boolean =>
  user.isGM || (!!WORKS[name].playersWaive && isOn("waiveRepairs"));

const lettersOf = (name: string): string => name.toLowerCase().replace(/\P{L}/gu, "");

/** Tools are Armourer's Tools, by the Armoury's name or its translation, or a shop that is open to the user. */
function lacksTools(actor: SystemActor, name: WorkName, user: User.Implementation): boolean {
  const names = ["armourerstools", "armorerstools", lettersOf(t("Bench.tools"))];
  return (
    !!WORKS[name].needsTools &&
    !inventoryOf(actor).some((item) => isGear(item) && names.includes(lettersOf(item.name))) &&
    !game.actors.some((shop) => isShop(shop) && observes(shop, user))
  );
}

/** The open shops where this work can be had, or undefined if it can be done anywhere. */
export const smithsFor = (name: WorkName, user: User.Implementation): Loot[] | undefined =>
  isOn("smithNeeded") && !WORKS[name].needsTools ? openShops(user).filter(({ system }) => system.smith) : undefined;

/** Why this work can't be had here and now. A GM who waives its cost needs neither tools nor a smith. */
export function refusalToWork(
  actor: SystemActor,
  name: WorkName,
  user: User.Implementation,
  waive = false,
): Refusal | undefined {
  if (!waive && lacksTools(actor, name, user)) return new Refusal("noTools");
  return smithsFor(name, user)?.length === 0 && !(waive && user.isGM) ? new Refusal("noSmith") : undefined;
}

const Request = v.object({
  actor: shortText,
  work: choiceOf(WORK_NAMES),
  /** One, unless the work asks for points. */
  orders: listOf(Order),
  waive: v.optional(boolean),
  /** What the bench showed. */
  cost: v.optional(wholeNumber),
  terms: v.optional(v.string()),
});

export const smith = defineJob("smith", Request, {
  plan({ work, orders, waive, cost: shown, terms }, { user, actor }) {
    const { asks, needsTools = false } = WORKS[work];
    const estimates = estimate(actor, work, asks === "points" ? orders : orders.slice(0, 1));
    const [first] = estimates;
    if (!first) throw new Refusal("nothingToRepair");
    const { item, donor } = first;
    if (terms !== undefined && terms !== termsOf(estimates)) throw new Refusal("pieceChanged", { name: item.name });
    const refusal = refusalToWork(actor, work, user, waive);
    if (refusal) throw refusal;
    const owed = totalCost(estimates);
    const changed = estimates.map(({ item, changes }) => ({ _id: item.id, system: changes }));
    const items = estimates.map(({ item, changes }) => ({
      ...mention(item),
      restored: Math.max(0, (changes.ctc ?? item.system.ctc) - item.system.ctc),
      state: stateOf({ ...item.system.piece, ...changes }),
    }));
    const waived = waive && (owed > 0 || needsTools);
    return {
      update: settle(actor, {
        owed,
        shown,
        waived,
        mayWaive: mayWaive(work, user),
        atShop: openShops(user).length > 0,
      }),
      steps: [[updateItems(actor, changed)], [deleteItems(actor, donor ? [donor.id] : [])]],
      followUp: [notice(actor, { event: work, otherName: donor?.name ?? "", items, coins: owed, paid: !waive })],
    };
  },
});
