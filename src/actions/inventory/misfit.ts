import { Refusal } from "../../host/text.js";
import { kindOf, type Piece } from "../../rules/piece.js";
import type { Misfit } from "../../rules/placement.js";

export function misfitRefusal(piece: Piece, misfit: Misfit): Refusal {
  return new Refusal(`Misfit.${misfit.code}`, {
    name: piece.name,
    kind: kindOf(piece),
    other: "other" in misfit ? misfit.other.name : "",
  });
}
