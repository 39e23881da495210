import type { Piece } from "../rules/piece.js";
import { conditionOff } from "./body.js";
import { pieceIn, type Armour, type Fighter, type SystemItem } from "./inventory.js";

/** An item that the actor doesn't have yet goes by its uuid, as its id may be that of one that it has. */
export const idFor = (actor: Fighter, item: SystemItem): string =>
  item.actor?.uuid === actor.uuid ? item.id : item.uuid;

/** Any armour as a piece that this actor might wear. */
export function pieceFor(actor: Fighter, item: Armour): Piece {
  const id = idFor(actor, item);
  return pieceIn(actor, id) ?? { ...item.system.piece, id, cells: [], ctc: conditionOff(item).ctc };
}
