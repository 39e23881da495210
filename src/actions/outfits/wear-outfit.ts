/** Putting on a whole outfit, with perhaps one piece that the actor doesn't have yet. */
import * as v from "valibot";
import { isArmour, isSystemActor, type Armour, type Fighter, type SystemActor } from "../../data/inventory.js";
import { shortText, wholeNumber } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { buyPrice } from "../../rules/trade.js";
import { asFighter, assertOurFormat } from "../jobs/guards.js";
import { defineJob, type Done } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { isShop, mustTake } from "../inventory/sources.js";
import { legOf } from "../inventory/transfer.js";
import { checkout } from "../inventory/checkout.js";
import { permitSolving } from "./permit.js";
import { Proposal, dressAs } from "./proposal.js";

/** Who would give the item up. One from a sidebar or a compendium is copied instead. */
const giverOf = ({ actor }: Armour): SystemActor | undefined =>
  isSystemActor(actor) && !actor.pack ? actor : undefined;

const Request = v.object({
  actor: shortText,
  outfit: Proposal,
  /** The uuids of the new piece, and of its giver. */
  item: v.optional(shortText),
  giver: v.optional(shortText),
  /** As shown, if the giver is a shop. */
  price: v.optional(wholeNumber),
});

async function incomingAt(uuid: string, giver?: string): Promise<Armour> {
  const item: unknown = await fromUuid(uuid);
  if (!isArmour(item) || giverOf(item)?.uuid !== giver) throw new Refusal("itemGone");
  return item;
}

const wearOutfitJob = defineJob("wearOutfit", Request, {
  others: ({ giver }) => (giver ? [giver] : []),
  permit: permitSolving,
  async plan(input, job) {
    const wearer = asFighter(job.actor);
    const item = input.item ? await incomingAt(input.item, input.giver) : undefined;
    const giver = item && giverOf(item);
    if (giver?.uuid === wearer.uuid) throw new Refusal("alreadyHeld");
    const sale = item && isShop(giver) && input.price !== undefined && checkout(job, item, input.price);
    if (item && giver && !sale) mustTake(job.user, wearer, giver, [item.id]);
    if (item) assertOurFormat(item);
    const incoming = item ? [item] : [];
    const { asFind, planWith } = dressAs(wearer, input.outfit, incoming);
    const told = sale ? sale.told : giver && notice(wearer, { event: "loot", items: incoming.map(mention) }, giver);
    const plan = planWith(job, [legOf(giver, wearer, { goods: incoming.map(asFind), notice: told })]);
    return sale ? { ...plan, update: sale.update } : plan;
  },
});

/** What a piece would cost, if it is a shop's. */
export const priceToWear = (item?: Armour): number | undefined =>
  item && isShop(giverOf(item)) ? buyPrice(item.system) : undefined;

export const wearOutfit = (actor: Fighter, outfit: Proposal, incoming?: Armour, price?: number): Promise<Done> =>
  wearOutfitJob({ actor: actor.uuid, outfit, item: incoming?.uuid, giver: incoming && giverOf(incoming)?.uuid, price });
