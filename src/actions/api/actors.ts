import * as v from "valibot";
import { isSystemActor, type SystemActor } from "../../data/inventory.js";
import { boolean, choiceOf, listOf, read } from "../../host/input.js";
import { Refusal, t } from "../../host/text.js";
import type { Piece } from "../../rules/piece.js";
import { REST_LENGTHS } from "../../rules/rest.js";
import { exportSheet, importSheet } from "../actors/text-sheet.js";
import { importFoes } from "../foes/import.js";
import { asFighter } from "../jobs/guards.js";
import { scavenge } from "../outfits/scavenge.js";
import { previewScavenge } from "../outfits/scavenge-preview.js";
import { rest } from "../party/rest.js";
import { SETTLED, checked, performed } from "./arguments.js";

const Sources = listOf(v.custom<SystemActor>(isSystemActor, () => t("Expected.actors")));
const ScavengeOptions = v.object({ fill: v.optional(boolean), coins: v.optional(boolean) });
export type ScavengeOptions = v.InferInput<typeof ScavengeOptions>;
const RestOptions = v.object({ length: v.optional(choiceOf(REST_LENGTHS), "night") });
export type RestOptions = v.InferInput<typeof RestOptions>;

export const actorsApi = {
  pieces: (actor: unknown): Piece[] => structuredClone(asFighter(actor).system.outfit.pieces),
  scavenge: performed((actor: unknown, sources: unknown, options: unknown = {}) => {
    const scavenger = asFighter(actor);
    const others = [...new Set(read(Sources, sources, "sources"))].filter(({ uuid }) => uuid !== scavenger.uuid);
    if (others.length === 0) throw new Refusal("nothingNearby");
    return scavenge(previewScavenge(scavenger, others, read(ScavengeOptions, options, "options")).request, SETTLED);
  }),
  rest: performed((actor: unknown, options: unknown = {}) =>
    rest({ actor: asFighter(actor).uuid, ...read(RestOptions, options, "options") }, SETTLED),
  ),
  importSheet,
  exportSheet: (actor: unknown): string => exportSheet(asFighter(actor)),
  importFoes: checked(async (text: unknown, options: unknown = {}) =>
    importFoes(String(text), read(v.object({ dress: v.optional(boolean) }), options, "options").dress),
  ),
};
