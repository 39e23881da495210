import * as v from "valibot";
import { FORMAT } from "../../src/data/format.js";
import { MATERIALS, type Material } from "../../src/rules/materials.js";
import type { Cell } from "../../src/rules/array.js";
import { DIE_LADDER, REACHES } from "../../src/rules/attack.js";
import { FITS, type Piece, type Wearing } from "../../src/rules/piece.js";
import { DAMAGE_KINDS, STRIKE_KINDS } from "../../src/rules/kinds.js";
import { ON_PASS } from "../../src/rules/saves.js";
import type { Background } from "../../src/rules/stock.js";
import { HABITS } from "../../src/rules/unaimed.js";
import { OWNERSHIP, SYSTEM, html, stored, type Filed } from "./document.js";
import { bonusesOf, effectsOf, effectsSource, onTargetsOf, onTargetsSource, type Effect } from "./effects.js";
import { cells, check, dice, fail, flag, mapping, oneOf, picture, signed, text, whole } from "./source.js";

export const ITEM_TYPES = ["armour", "weapon", "gear", "ability"] as const;

const harm = {
  wholeBody: flag,
  save: v.exactOptional(mapping({ ability: text, onPass: v.optional(oneOf(ON_PASS), "half") })),
};
/** With no formula, it has only a save. */
const onUse = v.pipe(
  mapping({
    formula: v.exactOptional(dice),
    kind: v.optional(oneOf(STRIKE_KINDS), "blow"),
    ...harm,
  }),
  v.transform((use) => ({ formula: "", ...use })),
);
const described = {
  img: picture,
  description: text,
  uses: v.optional(mapping({ max: whole(), rest: flag }), { max: 0 }),
  onUse: v.optional(onUse),
  effects: effectsSource,
  onTargets: onTargetsSource,
};
const durable = (leastBulk: number) =>
  mapping({ bulk: whole(leastBulk), durability: whole(), mtc: whole(1), price: whole() });

const form = mapping({
  shape: cells,
  fit: oneOf(FITS),
  makeshift: flag,
  kind: v.optional(text, ""),
  single: flag,
  acidProof: flag,
  heavy: flag,
  material: oneOf(MATERIALS),
});

const attack = mapping({
  damage: dice,
  damageKind: v.optional(oneOf(DAMAGE_KINDS), "blow"),
  reach: v.optional(oneOf(REACHES), "melee"),
  habit: v.optional(oneOf(HABITS), "none"),
  ...harm,
  steps: v.optional(signed, 0),
  count: v.optional(whole(1), 1),
  onHit: v.optional(text, ""),
  twoHanded: flag,
  ammunition: v.optional(text, ""),
});

const SOURCES = {
  armour: mapping({ ...described, form, stats: durable(1), motley: flag }),
  weapon: mapping({ ...described, attack, stats: durable(0) }),
  gear: mapping({
    ...described,
    clothing: flag,
    valuable: flag,
    stats: mapping({ bulk: v.optional(whole(), 0), price: whole() }),
  }),
  ability: mapping({ ...described, die: v.optional(oneOf(DIE_LADDER)) }),
};

const finerSource = mapping({ like: text, description: text, stats: mapping({ bulk: whole(1), price: whole() }) });

interface Described {
  format: number;
  description: string;
  uses: { value: number; max: number; rest: boolean };
  onUse?: v.InferOutput<typeof onUse>;
}

interface Goods {
  price: number;
  bulk: number;
  /** In a shop: how many there are, or null for no end of them. */
  stock?: number | null;
}

interface ItemOf<Type, System> extends Filed {
  type: Type;
  img: string;
  system: Described & System;
  effects: Effect[];
  flags: Record<string, Record<string, boolean | Background>>;
  ownership: { default: number };
}

export type Armour = ItemOf<"armour", Goods & v.InferOutput<typeof form> & Wearing & { cells: Cell[] }>;
export type Weapon = ItemOf<"weapon", Goods & v.InferOutput<typeof attack> & Wearing>;
export type Gear = ItemOf<"gear", Goods & { clothing: boolean; valuable: boolean }>;
export type Ability = ItemOf<"ability", { roll: { form: "none" | "ladder"; die?: number } }>;
export type Item = Armour | Weapon | Gear | Ability;

export const isArmour = (item: Item): item is Armour => item.type === "armour";
export const isWeapon = (item: Item): item is Weapon => item.type === "weapon";
export const isGoods = (item: Item): item is Armour | Weapon | Gear => item.type !== "ability";

export type PricedPiece = Piece & Goods & { material: Material };

export const asPiece = (item: Armour): PricedPiece => ({
  id: item._id,
  name: item.name,
  ...item.system,
  ...bonusesOf(item.effects),
  special: item.effects.length > 0,
});

type Entry = v.InferOutput<(typeof SOURCES)[Item["type"]]>;

export function readItem(id: string, name: string, type: Item["type"], source: unknown, where: string): Item {
  const itemOf = <Type, System>(type: Type, entry: Entry, system: System): ItemOf<Type, System> => ({
    ...stored(id, name),
    type,
    img: entry.img,
    folder: null,
    sort: 0,
    system: {
      format: FORMAT,
      description: html(entry.description),
      uses: { ...entry.uses, value: entry.uses.max },
      ...(entry.onUse && { onUse: entry.onUse }),
      ...system,
    },
    effects: [...effectsOf(entry.effects, id, entry.img), ...onTargetsOf(entry.onTargets, id, entry.img)],
    flags: "motley" in entry && entry.motley ? { [SYSTEM]: { motley: true } } : {},
    ownership: { default: OWNERSHIP.none },
  });
  switch (type) {
    case "armour": {
      const entry = check(SOURCES.armour, source, where);
      return itemOf(type, entry, { ...entry.form, ...entry.stats, ctc: entry.stats.mtc, cells: [] });
    }
    case "weapon": {
      const entry = check(SOURCES.weapon, source, where);
      return itemOf(type, entry, { ...entry.attack, ...entry.stats, ctc: entry.stats.mtc });
    }
    case "gear": {
      const entry = check(SOURCES.gear, source, where);
      return itemOf(type, entry, { ...entry.stats, clothing: entry.clothing, valuable: entry.valuable });
    }
    case "ability": {
      const entry = check(SOURCES.ability, source, where);
      const roll: Ability["system"]["roll"] = entry.die ? { form: "ladder", die: entry.die } : { form: "none" };
      return itemOf(type, entry, { roll });
    }
  }
}

/** The same piece in fewer slots, at a higher price. */
export function readFiner(id: string, name: string, plain: Armour, source: unknown, where: string): Armour {
  const { description, stats } = check(finerSource, source, where);
  if (stats.bulk >= plain.system.bulk) fail(where, `a finer piece must take fewer slots than ${plain.name}`);
  return {
    ...plain,
    ...stored(id, name),
    system: { ...plain.system, ...stats, description: html(description) },
    flags: { [SYSTEM]: { fine: true } },
  };
}

/** An armoury entry as an actor or a world holds it, remembering where it came from. */
export function copyOf<T extends Item>(item: T, id: string, sort: number): T {
  return { ...item, ...stored(id, item.name, `Compendium.${SYSTEM}.armoury.Item.${item._id}`), folder: null, sort };
}
