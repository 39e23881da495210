import { ID } from "../../host/paths.js";
import { isSystemItem, type SystemItem } from "../../data/inventory.js";

/** Long enough to serve a whole mob as it is placed, and short enough that an edit to the pack soon shows. */
const KEPT_MS = 10_000;

let reading: { at: number; items: Promise<unknown[]> } | undefined;

/** All that the Armoury holds, abilities too. */
export function armoury(): Promise<unknown[]> {
  if (!reading || Date.now() - reading.at > KEPT_MS)
    reading = { at: Date.now(), items: Promise.resolve(game.packs.get(`${ID}.armoury`)?.getDocuments() ?? []) };
  return reading.items;
}

export const armouryItems = async (): Promise<SystemItem[]> => (await armoury()).filter(isSystemItem);

export async function starterAdventure(): Promise<Adventure.Implementation | undefined> {
  const adventure = await game.packs.get(`${ID}.adventure`)?.getDocument("armourArrayStart");
  return adventure?.documentName === "Adventure" ? adventure : undefined;
}
