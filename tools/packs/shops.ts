import { actorOf, type ActorOf } from "./actors.js";
import { OWNERSHIP, SYSTEM, html, lookUp, sortAt, type Pack } from "./document.js";
import { holdingsSource, readHoldings } from "./holdings.js";
import type { Item } from "./items.js";
import { byName, flag, list, mapping, picture, readSource, text } from "./source.js";

export type Shop = ActorOf<
  "loot",
  { shop: true; smith: boolean; description: string; list: { uuid: string; rare: boolean }[] }
>;

/** What is `counted` has one in stock for each time that it is listed. */
const fileSource = byName(
  mapping({
    img: picture,
    description: text,
    smith: flag,
    endless: holdingsSource,
    counted: holdingsSource,
    list: list(text),
    drawn: holdingsSource,
  }),
);

const stocked = (item: Item, stock: number | null): Item =>
  Object.assign({}, item, { system: { ...item.system, stock } });

const uuidOf = ({ _id }: Item): string => `Compendium.${SYSTEM}.armoury.Item.${_id}`;
const isRare = ({ effects, flags }: Item): boolean => effects.some(({ transfer }) => transfer) || !!flags[SYSTEM]?.fine;

/** The armoury's entries on a shop's list. */
export const listOf = ({ system }: Shop, armoury: Item[]): { item: Item; rare: boolean }[] =>
  system.list.flatMap(({ uuid, rare }) =>
    armoury.filter((item) => uuidOf(item) === uuid).map((item) => ({ item, rare })),
  );

export async function readShops(file: string, armoury: Item[]): Promise<Pack<Shop>> {
  const documents = Object.entries(await readSource(file, fileSource)).map(([name, entry], index): Shop => {
    const where = `${file} > ${name}`;
    const endless = readHoldings(entry.endless, armoury, where).map((item) => stocked(item, null));
    const listed = readHoldings(entry.counted, armoury, where);
    const counted = [...new Map(listed.map((item) => [item._id, item])).values()].map((item) =>
      stocked(item, listed.filter(({ _id }) => _id === item._id).length),
    );
    const drawn = readHoldings(entry.drawn, armoury, where).map((item) => ({
      ...stocked(item, 1),
      flags: { [SYSTEM]: { ...item.flags[SYSTEM], temporary: true } },
    }));
    const lines = entry.list
      .map((listed) => lookUp(armoury, listed, where, "the armoury"))
      .map((item) => ({ uuid: uuidOf(item), rare: isRare(item) }));
    const system = { shop: true as const, smith: entry.smith, description: html(entry.description), list: lines };
    const shop = actorOf(name, "loot", { img: entry.img, system, items: [...drawn, ...counted, ...endless] });
    return { ...shop, sort: sortAt(index), ownership: { default: OWNERSHIP.observer } };
  });
  return { documents, folders: [] };
}
