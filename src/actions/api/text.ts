import * as v from "valibot";
import { boolean, read } from "../../host/input.js";
import { exportSheet, importSheet } from "../actors/text-sheet.js";
import { importFoes } from "../foes/import.js";
import { asFighter } from "../jobs/guards.js";
import { checked } from "./arguments.js";

export const textApi = {
  importSheet,
  exportSheet: (actor: unknown): string => exportSheet(asFighter(actor)),
  importFoes: checked(async (text: unknown, options: unknown = {}) =>
    importFoes(String(text), read(v.object({ dress: v.optional(boolean) }), options, "options").dress),
  ),
};
