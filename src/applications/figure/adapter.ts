/** From an actor to the plain data that the array and the figure are drawn from. */
import { woundsOn } from "../../data/effects.js";
import { inventoryOf, isArmour, isClothing, isWeapon, type Fighter, type SystemItem } from "../../data/inventory.js";
import { ledgerOf } from "../../data/records.js";
import { observes } from "../../host/tokens.js";
import { slotLabel } from "../../rules/inventory.js";
import { traitsOf } from "../../rules/kinds.js";
import type { Look } from "../../rules/looks.js";
import { isWorn } from "../../rules/piece.js";
import { isDown } from "../../rules/recovery.js";
import type { Tile } from "../views/board.js";
import { figureFrom, type Figure } from "./view.js";

/** What an actor would gain, by the ids that its pieces go by. */
export type Incoming = Map<string, SystemItem>;

/** What it wears or, for a preview, would wear. Nothing clings to a piece that has changed hands. */
export function tilesOf(
  actor: Fighter,
  pieces = actor.system.outfit.pieces,
  load = actor.system.load,
  incoming?: Incoming,
): Tile[] {
  // Rust leaves nothing on the item, so a piece shows it while the ledger remembers, until it is mended.
  const rusted = ledgerOf(actor)
    .entries.filter(({ kind, undone }) => !undone && traitsOf(kind).mark === "flakes")
    .flatMap(({ layers }) => layers);
  return pieces.filter(isWorn).flatMap((piece) => {
    const item = incoming?.get(piece.id) ?? actor.items.get(piece.id);
    if (!isArmour(item)) return [];
    const { material, patches, acid } = item.system;
    const first = load.ranges.get(piece.id)?.first;
    const smoking = acid.bite > 0 && !incoming?.has(piece.id);
    const flames = traitsOf(acid.kind).mark === "flames";
    const rusty = rusted.some(({ id, after }) => id === piece.id && piece.ctc <= after.ctc);
    return {
      piece,
      material,
      icon: item.img ?? undefined,
      label: first ? slotLabel(first) : "+",
      smoking,
      flames,
      rusty,
      patches,
    };
  });
}

/** An actor as this user may see it. */
export function figureOf(actor: Fighter, tiles = tilesOf(actor), look: Look = actor.system.look): Figure {
  const { hp } = actor.system;
  const unmarked = !observes(actor);
  const weapons = inventoryOf(actor).filter(isWeapon);
  return figureFrom(tiles, {
    unmarked,
    look,
    img: actor.img ?? undefined,
    clothing: inventoryOf(actor)
      .filter(isClothing)
      .map(({ name }) => name),
    wounds: unmarked ? [] : woundsOn(actor),
    weapons: weapons.filter(({ system }) => system.bulk > 0 && (unmarked || system.usable)).map(({ name }) => name),
    face: unmarked ? "calm" : isDown(hp) ? "down" : hp.value <= hp.max / 2 ? "hurt" : "calm",
  });
}
