import * as v from "valibot";
import { SYSTEM, addFolder, idOf, lookUp, sortAt, type Pack } from "./document.js";
import { ITEM_TYPES, isArmour, isWeapon, readFiner, readItem, type Item } from "./items.js";
import { byName, fail, flag, mapping, oneOf, readSource, sourcesIn, text } from "./source.js";

export interface Armoury extends Pack<Item> {
  /** The entries at the scale of a d6 against 6 HP: all but the FORGE-scale, the rare and the backgrounds'. */
  everyday: Item[];
}

const fileSource = mapping({
  folder: text,
  type: oneOf(ITEM_TYPES),
  forgeScale: flag,
  /** Kept from new characters. */
  rare: flag,
  // The rest of an entry is checked once its type is known.
  entries: byName(
    v.looseObject(
      {
        type: v.optional(oneOf(ITEM_TYPES)),
        like: v.optional(text),
        /** The background that starts with it, and the ability that is then a step better. */
        background: v.optional(mapping({ name: text, ability: text, past: text })),
      },
      "must be keys with values",
    ),
  ),
});

export async function readArmoury(source: string): Promise<Armoury> {
  const armoury: Armoury = { documents: [], folders: [], everyday: [] };
  for (const path of await sourcesIn(source)) {
    const file = await readSource(path, fileSource);
    const folder = addFolder(armoury, file.folder, "Item");
    for (const [index, [name, { type = file.type, background, ...entry }]] of Object.entries(file.entries).entries()) {
      const [id, where] = [idOf("item", name), `${path} > ${name}`];
      if (armoury.documents.some(({ _id }) => _id === id)) fail(where, "another entry has this name");
      const plain = entry.like && lookUp(armoury.documents.filter(isArmour), entry.like, where, "the armour above");
      const read = plain ? readFiner(id, name, plain, entry, where) : readItem(id, name, type, entry, where);
      const flags = file.forgeScale
        ? { [SYSTEM]: { forgeScale: true } }
        : file.rare
          ? { [SYSTEM]: { rare: true } }
          : background
            ? { [SYSTEM]: { background } }
            : read.flags;
      const item = { ...read, flags, folder, sort: sortAt(index) };
      armoury.documents.push(item);
      if (!file.forgeScale && !file.rare && !background) armoury.everyday.push(item);
    }
  }
  for (const { name, system } of armoury.documents.filter(isWeapon)) {
    if (system.ammunition) lookUp(armoury.documents, system.ammunition, `${source} > ${name}`, "the armoury");
  }
  return armoury;
}
