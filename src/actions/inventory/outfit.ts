/** Changes of outfit. */
import * as v from "valibot";
import { choiceOf, listOf, shortText } from "../../host/input.js";
import { ruleOptions } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { conditionOff } from "../../data/body.js";
import { conditionOf, isArmour, pieceIn, type Fighter } from "../../data/inventory.js";
import { anywhere } from "../../rules/aim.js";
import { CELLS, sameCells, sortCells } from "../../rules/array.js";
import { isWorn, type Piece } from "../../rules/piece.js";
import { misfit } from "../../rules/placement.js";
import { setConditions } from "./transfer.js";
import { asFighter, itemOf } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { inCombat, mention, notice } from "../jobs/notices.js";
import { isEmpty, type Plan, type Step } from "../jobs/steps.js";
import { misfitRefusal } from "./misfit.js";

type Move = Pick<Piece, "id" | "cells">;

const Cells = listOf(choiceOf(CELLS));
const OnPiece = v.object({ actor: shortText, item: shortText });

function pieceOf(actor: Fighter, id: string): Piece {
  const { name } = itemOf(actor, id);
  const piece = pieceIn(actor, id);
  if (!piece) throw new Refusal("notArmour", { name });
  return piece;
}

/** Stores the legal outfit with these pieces moved. A piece that only counted as carried becomes so. */
export function outfitStep(actor: Fighter, moved: Move[]): Step {
  const changes = actor.system.outfit.pieces.flatMap((piece) => {
    const item = actor.items.get(piece.id);
    const { cells } = moved.find(({ id }) => id === piece.id) ?? piece;
    if (!isArmour(item) || sameCells(item.system.cells, cells)) return [];
    const after = cells.length > 0 ? { ...conditionOf(item), cells: sortCells(cells) } : conditionOff(item);
    return [{ id: piece.id, after }];
  });
  return setConditions(actor, changes);
}

function change(actor: Fighter, moved: Move[], event: "wear" | "takeOff"): Plan | undefined {
  const step = outfitStep(actor, moved);
  const items = moved.map(({ id }) => mention(itemOf(actor, id)));
  return isEmpty(step)
    ? undefined
    : { steps: [[step]], followUp: inCombat(actor) ? [notice(actor, { event, items })] : [] };
}

export const wear = defineJob("wear", v.object({ ...OnPiece.entries, cells: v.optional(Cells) }), {
  plan(input, { actor }) {
    const wearer = asFighter(actor);
    const piece = pieceOf(wearer, input.item);
    if (!input.cells && isWorn(piece)) return undefined;
    const { pieces } = wearer.system.outfit;
    const cells = input.cells ?? anywhere(piece, pieces, ruleOptions()).cells;
    const problem = misfit(piece, cells, pieces, ruleOptions());
    if (problem) throw misfitRefusal(piece, problem);
    return change(wearer, [{ id: piece.id, cells }], "wear");
  },
});

export const takeOff = defineJob("takeOff", OnPiece, {
  plan(input, { actor }) {
    const wearer = asFighter(actor);
    return change(wearer, [{ id: pieceOf(wearer, input.item).id, cells: [] }], "takeOff");
  },
});
