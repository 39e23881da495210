import * as v from "valibot";
import { asFighter } from "../jobs/guards.js";
import { rest } from "../party/rest.js";
import { choiceOf, read } from "../../host/input.js";
import { REST_LENGTHS } from "../../rules/rest.js";
import { SETTLED, checked } from "./arguments.js";

const RestOptions = v.object({ length: v.optional(choiceOf(REST_LENGTHS), "night") });

export const partyApi = {
  rest: checked(async (actor: unknown, options: unknown = {}) => {
    await rest({ actor: asFighter(actor).uuid, ...read(RestOptions, options, "options") }, SETTLED);
  }),
};
