import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as v from "valibot";
import { FORMAT } from "../../src/data/format.js";
import { DIE_LADDER, NEW_CHARACTER } from "../../src/rules/attack.js";
import { FEATURES, FEATURE_NAMES, lookFrom, type Look } from "../../src/rules/looks.js";
import { legalOutfit } from "../../src/rules/placement.js";
import type { Cash, Pool } from "../../src/rules/recovery.js";
import { OWNERSHIP, SYSTEM, addFolder, html, idOf, sortAt, stored, type Filed, type Pack } from "./document.js";
import { holdingsSource, readHoldings } from "./holdings.js";
import { asPiece, copyOf, isArmour, readItem, type Item } from "./items.js";
import { fromSheet } from "./sheet.js";
import {
  byName,
  dice,
  fail,
  flag,
  mapping,
  oneOf,
  picture,
  readSource,
  signed,
  sourcesIn,
  text,
  whole,
} from "./source.js";
import { prototypeToken, type ActorType, type PrototypeToken } from "./tokens.js";

export interface Vitals {
  hp: Pool;
  vl: number;
  matk: number;
  ratk: number;
  slots: number;
  cash: Cash;
}

export interface ActorOf<Type, System> extends Filed {
  type: Type;
  img: string;
  system: System & { format: number };
  items: Item[];
  effects: never[];
  prototypeToken: PrototypeToken;
  ownership: { default: number };
  flags?: Record<string, { level: number }>;
}

const foeSource = mapping({
  hide: v.optional(whole(), 0),
  flatAr: v.optional(v.nullable(whole()), null),
  hpFormula: v.exactOptional(dice),
  motley: flag,
  morale: v.optional(v.nullable(whole(2)), null),
  ownSpeed: v.optional(v.nullable(whole()), null),
});

export type Actor = ActorOf<
  "character" | "npc",
  Vitals & Partial<v.InferOutput<typeof foeSource>> & { notes: string; look: Look; figureToken: boolean }
>;

/** A foe's level, or 0 for an actor that has none. */
export const levelOf = ({ flags }: Actor): number => flags?.[SYSTEM]?.level ?? 0;

const lookSource = v.pipe(
  mapping({
    ...Object.fromEntries(FEATURE_NAMES.map((name) => [name, v.optional(oneOf(FEATURES[name]))])),
    kept: flag,
  }),
  v.transform(({ kept, ...features }) => ({ ...lookFrom(features), kept })),
);

const entrySource = mapping({
  /** Of the party for which a foe is a fair match. */
  level: v.optional(whole(1)),
  img: picture,
  notes: text,
  size: v.optional(whole(1), 1),
  look: v.optional(lookSource, {}),
  /** A text sheet, in place of `stats` and `cash`. */
  sheet: v.optional(text),
  stats: v.optional(
    mapping({
      hp: v.optional(whole(1), NEW_CHARACTER.hp),
      vl: v.optional(whole(), NEW_CHARACTER.vl),
      matk: v.optional(oneOf(DIE_LADDER), NEW_CHARACTER.matk),
      ratk: v.optional(signed, NEW_CHARACTER.ratk),
      slots: v.optional(whole(), NEW_CHARACTER.slots),
    }),
    {},
  ),
  foe: v.optional(foeSource, {}),
  cash: v.optional(mapping({ carried: v.optional(whole(), 0), deposited: v.optional(whole(), 0) }), {}),
  items: holdingsSource,
  /** Abilities of its own, written as the armoury's are. */
  abilities: v.optional(byName(v.unknown()), {}),
  /** Likewise its own teeth and claws, which need no `stats`. */
  attacks: v.optional(byName(v.looseObject({}, "must be keys with values")), {}),
});

const NATURAL = { bulk: 0, durability: 2, mtc: 12, price: 0 };

const fileSource = mapping({
  type: oneOf(["character", "npc"]),
  entries: byName(entrySource),
});

function checkOutfit(items: Item[], where: string): void {
  const { pieces, misfits } = legalOutfit(items.filter(isArmour).map(asPiece));
  for (const { id, name } of pieces) {
    const misfit = misfits.get(id);
    if (misfit) fail(where, `${name} can't be worn on those cells (${misfit.code})`);
  }
}

/** An actor that holds copies of these armoury entries. */
export function actorOf<Type extends ActorType, System>(
  name: string,
  type: Type,
  { img, size, system, items }: { img: string; size?: number; system: System; items: Item[] },
): ActorOf<Type, System> {
  const id = idOf("actor", name);
  return {
    ...stored(id, name),
    type,
    img,
    folder: null,
    sort: 0,
    system: { format: FORMAT, ...system },
    items: items.map((item, at) => copyOf(item, idOf(id, item.name, String(at)), sortAt(at))),
    effects: [],
    prototypeToken: prototypeToken(name, img, type, size),
    ownership: { default: OWNERSHIP.none },
  };
}

export async function readActors(source: string, armoury: Item[]): Promise<Pack<Actor>> {
  const pack: Pack<Actor> = { documents: [], folders: [] };
  for (const path of await sourcesIn(source)) {
    const { type, entries } = await readSource(path, fileSource);
    for (const [name, entry] of Object.entries(entries)) {
      const where = `${path} > ${name}`;
      const { stats, cash, level } = entry;
      const written = entry.sheet
        ? fromSheet(await readFile(join(source, entry.sheet), "utf8"), armoury, where)
        : { vitals: { ...stats, hp: { value: stats.hp, max: stats.hp }, cash }, items: [] };
      const actor = actorOf(name, type, {
        ...entry,
        system: {
          ...written.vitals,
          ...(type === "npc" && entry.foe),
          notes: html(entry.notes),
          look: entry.look,
          figureToken: entry.look.people !== "beast",
        },
        items: [...written.items, ...readHoldings(entry.items, armoury, where)],
      });
      const add = (title: string, kind: Item["type"], own: unknown): void => {
        const item = readItem(idOf(actor._id, title), title, kind, own, `${where} > ${title}`);
        actor.items.push({ ...item, sort: sortAt(actor.items.length) });
      };
      for (const [title, attack] of Object.entries(entry.attacks)) add(title, "weapon", { stats: NATURAL, ...attack });
      for (const [title, ability] of Object.entries(entry.abilities)) add(title, "ability", ability);
      checkOutfit(actor.items, where);
      const flags = level ? { flags: { [SYSTEM]: { level } } } : {};
      pack.documents.push({ ...actor, ...flags, sort: sortAt(pack.documents.length) });
    }
  }
  for (const level of [...new Set(pack.documents.map(levelOf))].sort((a, b) => a - b)) {
    const folder = addFolder(pack, level ? `Level ${level}` : undefined, "Actor");
    for (const actor of pack.documents) if (levelOf(actor) === level) actor.folder = folder;
  }
  return pack;
}
