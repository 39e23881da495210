import * as v from "valibot";
import { asFighter } from "../jobs/guards.js";
import { scavenge } from "../outfits/scavenge.js";
import { previewScavenge } from "../outfits/scavenge-preview.js";
import { isSystemActor, type SystemActor } from "../../data/inventory.js";
import { boolean, listOf, read } from "../../host/input.js";
import { Refusal, t } from "../../host/text.js";
import { checked } from "./arguments.js";

const Sources = listOf(v.custom<SystemActor>(isSystemActor, () => t("Expected.actors")));
const Options = v.object({ fill: v.optional(boolean), coins: v.optional(boolean) });

export const outfitsApi = {
  scavenge: checked(async (actor: unknown, sources: unknown, options: unknown = {}): Promise<void> => {
    const scavenger = asFighter(actor);
    const others = [...new Set(read(Sources, sources, "sources"))].filter(({ uuid }) => uuid !== scavenger.uuid);
    if (others.length === 0) throw new Refusal("nothingNearby");
    await scavenge(previewScavenge(scavenger, others, read(Options, options, "options")).request, { settle: true });
  }),
};
