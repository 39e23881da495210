import * as v from "valibot";
import type { Fighter } from "../../data/inventory.js";
import { boolean, integer, listOf, read, shortText } from "../../host/input.js";
import { askForCheck } from "../checks/request.js";
import { rollCheck, rollMorale } from "../checks/roll.js";
import { asFighter } from "../jobs/guards.js";
import { checked } from "./arguments.js";

const steps = v.optional(integer);
const actorsOf = (actors: unknown): Fighter[] =>
  read(listOf(v.unknown()), actors, "actors").map((actor) => asFighter(actor));

export const checksApi = {
  rollCheck: checked(async (item: unknown, options: unknown = {}) =>
    rollCheck(item, read(v.object({ steps }), options, "options")),
  ),
  rollMorale: checked(async (actors?: unknown) => rollMorale(actors === undefined ? undefined : actorsOf(actors))),
  requestCheck: checked(async (actors: unknown, ability: unknown, options: unknown = {}) =>
    askForCheck(
      actorsOf(actors),
      read(shortText, ability, "ability"),
      read(v.object({ steps, secret: v.optional(boolean) }), options, "options"),
    ),
  ),
};
