import * as v from "valibot";
import { boolean, read, wholeNumber } from "../../host/input.js";
import type { Cell } from "../../rules/array.js";
import type { Piece } from "../../rules/piece.js";
import { drop } from "../inventory/drop.js";
import { handOver } from "../inventory/handover.js";
import { takeOff, wear } from "../inventory/outfit.js";
import { repair } from "../smith/repair.js";
import { asFighter } from "../jobs/guards.js";
import { SETTLED, address, checked, held, uuidOf } from "./arguments.js";

const RepairOptions = v.object({ points: v.optional(wholeNumber), pay: v.optional(boolean) });

export const equipmentApi = {
  wear: checked(async (item: unknown, cells?: Cell[]) => {
    await wear({ ...address(item), cells }, SETTLED);
  }),
  takeOff: checked(async (item: unknown) => {
    await takeOff(address(item), SETTLED);
  }),
  tearOff: checked(async (item: unknown) => {
    await drop(held(item), SETTLED);
  }),
  handOver: checked(async (item: unknown, to: unknown) => {
    await handOver({ actor: address(item).actor, to: uuidOf(to), items: [held(item).id] }, SETTLED);
  }),
  repair: checked(async (item: unknown, options: unknown = {}) => {
    const { points, pay } = read(RepairOptions, options, "options");
    await repair({ actor: address(item).actor, items: [{ id: held(item).id, points }], pay }, SETTLED);
  }),
  pieces: (actor: unknown): Piece[] => structuredClone(asFighter(actor).system.outfit.pieces),
};
