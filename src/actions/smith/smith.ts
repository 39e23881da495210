/** Lighten, Trim and Patch. The bench previews with `estimate`, and the job does what it gives. */
import * as v from "valibot";
import { boolean, choiceOf, shortText } from "../../host/input.js";
import { Refusal, t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";
import { inventoryOf, isArmour, isGear, pieceIn, type Armour, type Fighter } from "../../data/inventory.js";
import { CELLS } from "../../rules/array.js";
import { stateOf } from "../../rules/piece.js";
import { lighten, patch, trim, type Work, type Workpiece } from "../../rules/smith.js";
import { asFighter, itemOf, mustOwn } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { mention, notice } from "../jobs/notices.js";
import { deleteItems, updateItems } from "../jobs/steps.js";
import { charge } from "../inventory/payment.js";
import { isShop } from "../inventory/sources.js";

const order = v.variant("work", [
  v.object({ work: v.literal("lighten"), item: shortText }),
  v.object({ work: v.literal("trim"), item: shortText, cell: choiceOf(CELLS) }),
  v.object({ work: v.literal("patch"), item: shortText, donor: shortText }),
]);
export type Order = v.InferOutput<typeof order>;

export interface Estimate {
  item: Armour;
  donor?: Armour;
  cost: number;
  changes: Partial<Workpiece>;
}

function armourOf(actor: Fighter, id: string): Armour {
  const item = itemOf(actor, id);
  if (!isArmour(item)) throw new Refusal("notArmour", { name: item.name });
  return item;
}

export function workpieceOf(actor: Fighter, { id, system }: Armour): Workpiece {
  const { price, bulk, material, patches } = system;
  return { ...(pieceIn(actor, id) ?? system.piece), price, bulk, material, patches };
}

export function estimate(actor: Fighter, order: Order): Estimate {
  const item = armourOf(actor, order.item);
  const piece = workpieceOf(actor, item);
  const accepted = (work: Work, donor?: Armour): Estimate => {
    if (!work.ok) throw new Refusal(`Smith.${work.code}`, { name: item.name });
    return { item, donor, cost: work.cost, changes: work.changes };
  };
  if (order.work === "lighten") return accepted(lighten(piece));
  if (order.work === "trim") return accepted(trim(piece, order.cell));
  const donor = armourOf(actor, order.donor);
  if (donor === item) throw new Refusal("ownDonor");
  return accepted(patch(piece, donor.system), donor);
}

/** An estimate as a request names it. */
export const termsOf = ({ cost, changes }: Estimate): string => JSON.stringify([cost, changes]);

const lettersOf = (name: string): string => name.toLowerCase().replace(/\P{L}/gu, "");

/** Patching needs Armourer's Tools, by the Armoury's name or its translation, or a shop that is open to the user. */
export function canPatch(actor: Fighter, user: User.Implementation): boolean {
  const names = ["armourerstools", "armorerstools", lettersOf(t("Bench.tools"))];
  return (
    inventoryOf(actor).some((item) => isGear(item) && names.includes(lettersOf(item.name))) ||
    game.actors.some((shop) => isShop(shop) && observes(shop, user))
  );
}

export const smith = defineJob(
  "smith",
  v.object({ actor: shortText, order, waive: v.optional(boolean), terms: v.optional(v.string()) }),
  {
    permit({ waive }, { user, actor }) {
      mustOwn(user, actor);
      if (waive && !user.isGM) throw new Refusal("gmWaives");
    },
    plan({ order, waive, terms }, { user, actor }) {
      const owner = asFighter(actor);
      const work = estimate(owner, order);
      const { item, donor, cost, changes } = work;
      if (terms !== undefined && terms !== termsOf(work)) throw new Refusal("pieceChanged", { name: item.name });
      if (donor && !waive && !canPatch(owner, user)) throw new Refusal("noTools");
      const restored = donor ? Math.max(0, (changes.ctc ?? 0) - item.system.ctc) : 0;
      const items = [{ ...mention(item, restored), state: stateOf({ ...item.system.piece, ...changes }) }];
      return {
        update: charge(owner, waive ? 0 : cost),
        steps: [
          [updateItems(owner, [{ _id: item.id, system: changes }])],
          donor ? [deleteItems(owner, [donor.id])] : [],
        ],
        followUp: [
          notice(owner, { event: order.work, otherName: donor?.name ?? "", items, coins: cost, paid: !waive }),
        ],
      };
    },
  },
);
