import { join } from "node:path";
import * as v from "valibot";
import { actorOf, type Actor, type ActorOf } from "./actors.js";
import { OWNERSHIP, html, idOf, lookUp, sortAt, stored, type Filed } from "./document.js";
import { holdingsSource, readHoldings } from "./holdings.js";
import { copyOf, type Item } from "./items.js";
import { journalOf, readOutline, type Journal, type Resolver } from "./journal.js";
import type { Manual } from "./manual.js";
import { sceneOf, sceneSource, type Scene } from "./scene.js";
import type { Shop } from "./shops.js";
import { byName, list, mapping, picture, readSource, text, whole } from "./source.js";

type Chest = ActorOf<"loot", { description: string; cash: { carried: number } }>;

export interface Adventure extends Filed {
  img: string;
  caption: string;
  description: string;
  flags: { core: { sheetClass: string } };
  actors: (Actor | Shop | Chest)[];
  items: Item[];
  journal: Journal[];
  scenes: Scene[];
}

const adventureSource = mapping({
  id: text,
  name: text,
  img: picture,
  caption: text,
  description: text,
  journal: text,
  actors: list(text),
  prizes: v.optional(byName(list(text)), {}),
  items: list(text),
  chests: byName(mapping({ img: picture, description: text, coins: whole(), items: holdingsSource })),
  scenes: list(sceneSource),
});

export async function readAdventure(
  folder: string,
  allActors: (Actor | Shop)[],
  armoury: Item[],
  manual: Manual,
): Promise<Adventure> {
  const file = join(folder, "adventure.yaml");
  const source = await readSource(file, adventureSource);
  const cast = source.actors.map((name) => lookUp(allActors, name, file, "the characters, foes and shops"));
  const chests = Object.entries(source.chests).map(([name, { img, description, coins, items }]): Chest => {
    const system = { description: html(description), cash: { carried: coins } };
    return actorOf(name, "loot", { img, system, items: readHoldings(items, armoury, `${file} > ${name}`) });
  });
  const actors = [...cast, ...chests].map((actor, index) => {
    // Shops and chests too stay out of sight until the GM opens them.
    const ownership = { default: actor.type === "character" ? OWNERSHIP.observer : OWNERSHIP.none };
    const prizes = (source.prizes[actor.name] ?? []).map((prize, at) =>
      copyOf(lookUp(armoury, prize, file, "the armoury"), idOf(actor._id, prize), sortAt(actor.items.length + at)),
    );
    return { ...actor, items: [...actor.items, ...prizes], folder: null, sort: sortAt(index), ownership };
  });
  for (const name of Object.keys(source.prizes)) lookUp(actors, name, file, "the adventure's actors");
  const items = source.items.map((name, index): Item => {
    const item = lookUp(armoury, name, file, "the armoury");
    // Players may look the loot over, and so drag it to a sheet of their own.
    return { ...copyOf(item, item._id, sortAt(index)), ownership: { default: OWNERSHIP.observer } };
  });
  const scenes = source.scenes.map((scene, index) => ({ ...sceneOf(scene, actors, file), sort: sortAt(index) }));
  const guide = join(folder, source.journal);
  const named = Object.entries({ Actor: actors, Item: items, Scene: scenes }).flatMap(([type, documents]) =>
    documents.map((document) => ({ ...document, uuid: `${type}.${document._id}` })),
  );
  // `[Bandit](#)` leads to the adventure's own document of that name.
  const resolve: Resolver = (href, label) =>
    href === "#" ? lookUp(named, label, guide, "the adventure").uuid : manual.linksFrom(guide)(href, label);
  return {
    ...stored(source.id, source.name),
    img: source.img,
    caption: html(source.caption),
    description: html(source.description),
    folder: null,
    sort: 0,
    // Without this, Foundry opens an adventure in its old importer.
    flags: { core: { sheetClass: "core.AdventureImporterV2" } },
    actors,
    items,
    journal: [journalOf(await readOutline(guide), OWNERSHIP.none, resolve)],
    scenes,
  };
}
