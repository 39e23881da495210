/** Between actors and the text sheet. */
import { ID } from "../../host/paths.js";
import { ruleOptions } from "../../host/settings.js";
import { inOrder } from "../../host/sort.js";
import { Refusal, t } from "../../host/text.js";
import { changesOf } from "../../host/versions.js";
import { LEFT_AS, landsOnTargets, woundsOn } from "../../data/effects.js";
import { inventoryOf, isArmour, isClothing, isNpc, isSystemItem, isWeapon } from "../../data/inventory.js";
import type { Fighter, SystemItem } from "../../data/inventory.js";
import { abilitiesOf, isAbility, type Ability } from "../../data/item/ability.js";
import { isFormula } from "../../data/item/base.js";
import { excessOf } from "../../data/roll-data.js";
import { MATERIALS } from "../../rules/materials.js";
import { isActive, type Piece } from "../../rules/piece.js";
import { sumBonuses } from "../../rules/stats.js";
import { KITS } from "../../rules/suits.js";
import { extrasOf, withUsual } from "../../rules/text/defaults.js";
import { formatSheet } from "../../rules/text/format.js";
import { parseSheet } from "../../rules/text/parse.js";
import { MOST_BYTES, isTooLarge } from "../../rules/text/problems.js";
import { MOST_SLOTS } from "../../rules/text/sheet.js";
import type { ItemFacts, Problem, Reading, Sheet, SheetItem } from "../../rules/text/sheet.js";
import { carriedCopy, isIssued } from "../inventory/transfer.js";
import { ITEM_ICONS } from "../inventory/items.js";
import type { Changes } from "../jobs/steps.js";
import { armoury } from "../inventory/packs.js";

type Stocked = SystemItem | Ability;
/** Finds the Armoury's item of a name. */
export type Stock = (name: string) => Stocked | undefined;

export const sheetProblem = ({ code, data }: Problem): string => t(`Problem.${code}`, data);

export async function loadStock(): Promise<Stock> {
  const key = (name: string): string =>
    name
      .normalize()
      .toLowerCase()
      .replace(/[-\s]+/g, " ")
      .replace(/[’`]/g, "'")
      .trim();
  const documents = await armoury();
  const items = documents.filter((item) => isSystemItem(item) || isAbility(item));
  const byName = new Map(items.map((item) => [key(item.name), item]));
  return (name) => byName.get(key(name));
}

const factsOf = (item: Stocked | undefined): ItemFacts | undefined =>
  item && { ...item.system._source, ...(isArmour(item) && item.system.piece) };

export const readSheet = (text: string, stock: Stock): Reading =>
  parseSheet(text, {
    ...ruleOptions(),
    known: (name) => factsOf(stock(name)),
    isFormula: (formula) => !excessOf(formula) && isFormula(formula),
    materials: MATERIALS,
  });

/** An item with the text's facts, and the picture, description and effects of its namesake in the Armoury. */
function itemData(name: string, type: Stocked["type"], system: Changes, stock: Stock, img?: string): Item.CreateData {
  const known = stock(name);
  const data = { _id: foundry.utils.randomID(), name, type, system: structuredClone(system) };
  return known?.type === type ? carriedCopy(known, data) : { ...data, ...(img && { img }) };
}

function armourData({ fit, shape, cells, durability, mtc, ctc, ...traits }: Piece): Changes {
  const { kind = "", makeshift = false, single = false, acidProof = false, heavy = false } = traits;
  return { fit, shape, cells, durability, mtc, ctc, kind, makeshift, single, acidProof, heavy };
}

/** The sheet's items in their order, then its clothing and abilities. */
function inventoryData({ items, pieces, clothing, abilities = [] }: Sheet, stock: Stock): Item.CreateData[] {
  const slotted = items.map(({ id, name, type, stated: _stated, price = 0, issued, ...facts }) => {
    const piece = pieces.find((one) => one.id === id);
    const own = piece ? armourData(piece) : type === "gear" && { clothing: false };
    const data = itemData(name, type, { ...withUsual(type, facts), ...own, price }, stock);
    if (issued) foundry.utils.setProperty(data, `flags.${ID}.issued`, true);
    return data;
  });
  return inOrder([
    ...slotted,
    ...clothing.map((name) => itemData(name, "gear", { clothing: true, bulk: 0 }, stock, ITEM_ICONS.clothing)),
    ...abilities.map(({ name, ...facts }) => itemData(name, "ability", withUsual("gear", facts), stock)),
  ]);
}

const hpFrom = (pieces: Piece[]): number => sumBonuses(pieces.filter(isActive)).hpBonus;

export function sheetData(sheet: Sheet, stock: Stock): Actor.CreateData {
  const { name, type = "character", hp, vl, matk, ratk, slots, hide, flatAr, cash, coins } = sheet;
  const { level, xp, grantedAdvances, hpFormula, motley, kit, morale, speed: ownSpeed } = sheet;
  const own = type === "npc" ? { hpFormula, motley, kit, morale, ownSpeed } : { level, xp, grantedAdvances };
  const stated = Object.entries({ ...own, hide, flatAr }).filter(([, value]) => value !== undefined);
  return {
    name: name || t(type === "npc" ? "Text.unnamedFoe" : "Text.unnamed"),
    type,
    system: {
      ...{ vl, matk, ratk, slots, ...Object.fromEntries(stated) },
      hp: { value: hp.value, max: Math.max(0, hp.max - hpFrom(sheet.pieces)) },
      cash: { deposited: cash, carried: coins },
    },
    items: inventoryData(sheet, stock),
  };
}

/** One write, so that a failure creates nothing. */
export async function createActors(data: Actor.CreateData[], pack?: string): Promise<Actor.Implementation[]> {
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("cannotCreateActors");
  const actors = await Actor.createDocuments(data, { pack });
  if (actors.length === 0) throw new Refusal("cancelled");
  return actors;
}

export async function importSheet(text: unknown): Promise<Actor.Implementation | undefined> {
  const stock = await loadStock();
  const reading = readSheet(String(text), stock);
  if (reading.ok) return (await createActors([sheetData(reading.sheet, stock)]))[0];
  const problems = reading.errors.map((error) => t("Text.onLine", { line: error.line, problem: sheetProblem(error) }));
  throw new Refusal("badSheet", { problems: problems.join(" ") });
}

function sheetItem(item: SystemItem): SheetItem {
  const { id, name, type, system } = item;
  const extras = extrasOf(type, { ...system._source, issued: isIssued(item) });
  const common = { id, name, bulk: system.bulk, price: system.price, ...extras, stated: [] };
  if (!isWeapon(item)) return { ...common, type: isArmour(item) ? "armour" : "gear" };
  const { damage, damageKind, reach, steps, durability, mtc, ctc } = item.system;
  return { ...common, type: "weapon", damage, damageKind, reach, steps, durability, mtc, ctc };
}

function roleOf(actor: Fighter): Partial<Sheet> {
  if (isNpc(actor)) {
    const { hpFormula, motley, morale, ownSpeed } = actor.system._source;
    const kit = KITS.find((known) => known === actor.system.kit);
    return { type: "npc", hpFormula, motley, kit, morale: morale ?? undefined, speed: ownSpeed ?? undefined };
  }
  const source = actor.system._source;
  return "level" in source
    ? { level: source.level, xp: source.xp || undefined, grantedAdvances: source.grantedAdvances || undefined }
    : {};
}

/** Stored values, not those that effects give, which an import would add again. Only maximum HP counts worn pieces. */
export function exportSheet(actor: Fighter): string {
  const { hp, vl, matk, ratk, slots, cash, hide, flatAr } = actor.system._source;
  const { pieces } = actor.system.outfit;
  const inventory = inventoryOf(actor);
  const max = Math.max(0, hp.max + hpFrom(pieces));
  const sheet: Sheet = {
    ...{ name: actor.name, ...roleOf(actor), vl, matk, ratk, slots, pieces },
    hp: { value: Math.min(actor.system.hp.value, max), max },
    hide: hide || undefined,
    flatAr: flatAr ?? undefined,
    cash: cash.deposited,
    coins: cash.carried,
    clothing: inventory.filter(isClothing).map(({ name }) => name),
    items: inventory.filter((item) => !isClothing(item)).map(sheetItem),
    abilities: abilitiesOf(actor).map(({ name, system }) => ({ name, roll: system.roll, ...extrasOf("gear", system) })),
  };
  try {
    const text = formatSheet(sheet, { ...ruleOptions(), explicit: true });
    if (!isTooLarge(text)) return text;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal("tooBigToExport", { slots: MOST_SLOTS, size: MOST_BYTES / 1000 });
}

/** The names of what an export of this actor would lose, by why. */
export function leftOutOf(actor: Fighter, stock: Stock): Record<string, string[]> {
  const items = [...inventoryOf(actor), ...abilitiesOf(actor)];
  const changes = (item: Stocked | undefined, onTargets: boolean): string => {
    const effects = item?.effects.filter((effect) => landsOnTargets(effect) === onTargets) ?? [];
    return JSON.stringify(effects.map((effect) => [effect.disabled, [...effect.statuses], changesOf(effect)]));
  };
  const wounds = woundsOn(actor).map(({ document }) => document);
  // A mere status, such as Prone, is not worth a warning.
  const isWorthNaming = (effect: ActiveEffect.Implementation): boolean =>
    effect.statuses.size === 0 || foundry.utils.hasProperty(effect, LEFT_AS);
  const namesake = ({ name, type }: Stocked): Stocked | undefined =>
    stock(name)?.type === type ? stock(name) : undefined;
  const names = (test: (item: Stocked) => unknown): string[] => items.filter(test).map(({ name }) => name);
  return {
    wounds: wounds.map(({ name }) => name),
    effects: actor.effects
      .filter((effect) => isWorthNaming(effect) && !wounds.includes(effect))
      .map(({ name }) => name),
    powers: names((item) => changes(item, false) !== changes(namesake(item), false)),
    onTargets: names((item) => changes(item, true) !== changes(namesake(item), true)),
    descriptions: names(
      (item) => item.system.description && item.system.description !== namesake(item)?.system.description,
    ),
    acid: names((item) => isArmour(item) && item.system.acid.bite),
    clothing: names(
      (item) =>
        isSystemItem(item) &&
        isClothing(item) &&
        (item.system.uses.max || item.system.price !== (factsOf(namesake(item))?.price ?? 0)),
    ),
  };
}
