/** Putting on a whole outfit, with perhaps one piece that the actor doesn't have yet. */
import * as v from "valibot";
import { isArmour, isSystemActor, type Armour, type Fighter, type SystemActor } from "../../data/inventory.js";
import { shortText } from "../../host/input.js";
import { Refusal } from "../../host/text.js";
import { owns } from "../../host/tokens.js";
import { asFighter, assertOurFormat } from "../jobs/guards.js";
import { defineJob, type Done } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { deleteItems } from "../jobs/steps.js";
import { isShop, mustTake } from "../inventory/sources.js";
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
});

async function incomingAt(uuid: string, giver?: string): Promise<Armour> {
  const item: unknown = await fromUuid(uuid);
  if (!isArmour(item) || giverOf(item)?.uuid !== giver) throw new Refusal("itemGone");
  return item;
}

const wearOutfitJob = defineJob("wearOutfit", Request, {
  others: ({ giver }) => (giver ? [giver] : []),
  async plan(input, { user, actor }) {
    const wearer = asFighter(actor);
    const item = input.item ? await incomingAt(input.item, input.giver) : undefined;
    const giver = item && giverOf(item);
    if (giver?.uuid === wearer.uuid) throw new Refusal("alreadyHeld");
    if (item && giver && (isShop(giver) || !owns(user, giver))) mustTake(user, wearer, giver, [item.id]);
    if (item) assertOurFormat(item);
    const { receive, rearrange, notices } = dressAs(wearer, input.outfit, item ? [item] : []);
    return {
      steps: [[receive], [rearrange, ...(item && giver ? [deleteItems(giver, [item.id])] : [])]],
      followUp: [
        ...(item && giver ? [notice(wearer, { event: "loot", items: [mention(item)] }, giver)] : []),
        ...notices,
      ],
    };
  },
});

export const wearOutfit = (actor: Fighter, outfit: Proposal, incoming?: Armour): Promise<Done> =>
  wearOutfitJob({ actor: actor.uuid, outfit, item: incoming?.uuid, giver: incoming && giverOf(incoming)?.uuid });
