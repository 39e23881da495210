/** Items and folders dropped outside a sheet: on the hotbar, a token or the ground. */
import { acquireAll, itemsIn } from "../actions/trade/acquire.js";
import { drop, dropCopies } from "../actions/inventory/drop.js";
import { offer } from "../applications/trade/sale.js";
import { attempt } from "../host/text.js";
import { viewedHeight } from "../host/versions.js";
import { isFighter, isSystemActor, isSystemItem } from "../data/inventory.js";
import { onHotbarDrop } from "./hotbar.js";

function uuidIn({ type, uuid }: { type?: unknown; uuid?: unknown }, ...types: unknown[]): string | undefined {
  return types.includes(type) && typeof uuid === "string" ? uuid : undefined;
}

async function dropOnMap(uuid: string, { x, y }: { x: number; y: number }): Promise<unknown> {
  const dropped = await fromUuid(uuid);
  const scene = canvas?.scene;
  if (!scene) return undefined;
  const { size } = scene.grid;
  const under = canvas?.tokens?.placeables.findLast(({ visible, document: token }) => {
    return (
      visible && x >= token.x && y >= token.y && x < token.x + token.width * size && y < token.y + token.height * size
    );
  })?.actor;
  const square = { x: Math.floor(x / size) * size, y: Math.floor(y / size) * size };
  const spot = { scene: scene.id ?? "", ...square, ...viewedHeight() };
  if (dropped instanceof Folder && dropped.type === "Item")
    return isSystemActor(under) ? acquireAll(under, dropped) : dropCopies(await itemsIn(dropped, false), spot);
  if (!(dropped instanceof Item)) return undefined;
  if (isSystemActor(under)) return offer(under, dropped);
  if (!isSystemItem(dropped)) return undefined;
  if (!dropped.actor || dropped.pack) return dropCopies([dropped], spot);
  return isFighter(dropped.actor) && drop(dropped);
}

export function registerDrops(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const uuid = uuidIn(data, "Item");
    return onHotbarDrop(uuid && fromUuidSync(uuid, { strict: false }), Number(slot));
  });
  Hooks.on("dropCanvasData", (_canvas, data) => {
    const uuid = uuidIn(data, "Item", "Folder");
    const folder = uuid && fromUuidSync(uuid, { strict: false });
    if (!uuid || (folder instanceof Folder && folder.type !== "Item")) return true;
    void attempt(() => dropOnMap(uuid, data));
    // Or a module such as Item Piles would handle it too.
    return false;
  });
}
