/** An item as any list shows it. */
import { plainOf } from "../../actions/inventory/transfer.js";
import { hasPowers } from "../../data/bonuses.js";
import { bulkOf, hasDurability, isArmour, isSystemItem, isValuable, isWeapon } from "../../data/inventory.js";
import type { SystemItem } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { shapeCode } from "../../rules/code.js";
import { effectiveDurability, type Wearing } from "../../rules/piece.js";
import { gaugeView, shapeView, stateName } from "./board.js";

export function wearWords(thing: Wearing) {
  const { durability, ctc, mtc } = thing;
  return { durability, ctc, mtc, state: stateName(thing) };
}

/** Claws and spells have no wear to show, unless something has harmed them. */
const isUnworn = (item: unknown): boolean =>
  isWeapon(item) && item.system.bulk === 0 && item.system.ctc >= item.system.mtc;

/** Every fact that a line can tell, or false where the item has none. */
function factsOf(item: SystemItem) {
  const armour = isArmour(item) && item.system;
  const wearing = hasDurability(item) && !isUnworn(item) && item.system;
  const [bulk, { value, max }] = [bulkOf(item), item.system.uses];
  return {
    code: armour && shapeCode(armour.piece),
    fit: armour && t(`Fit.${armour.fit}`),
    damage: isWeapon(item) && item.system.damage,
    plainDamage: isWeapon(item) && String(plainOf(item)?.damage ?? item.system.damage),
    rated: armour && t("Inventory.durability", { value: armour.durability }),
    effective: wearing && t("Inventory.durability", { value: effectiveDurability(wearing) }),
    condition: wearing ? t("Outfit.facts", { bulk, ...wearWords(wearing) }) : t("Outfit.gearFacts", { bulk }),
    single: armour && armour.single && t("Inventory.single"),
    acidProof: armour && armour.acidProof && t("Inventory.acidProof"),
    heavy: armour && armour.heavy && t("Inventory.heavy"),
    valuable: isValuable(item) && t("Inventory.valuable"),
    uses: max > 0 && t("Loot.uses", { value, max }),
    slots: bulk > 0 && t(bulk === 1 ? "Loot.slot" : "Loot.slots", { bulk }),
    special: hasPowers(item) && t("Inventory.special"),
  };
}

/** The facts that each kind of list tells, in order. */
const LINES = {
  inventory: ["code", "damage", "effective", "single", "acidProof", "heavy", "valuable", "special"],
  goods: ["fit", "plainDamage", "rated", "uses", "slots", "heavy", "valuable", "special"],
  wardrobe: ["condition", "heavy"],
} satisfies Record<string, (keyof ReturnType<typeof factsOf>)[]>;

export function itemView(item: Item.Implementation, list: keyof typeof LINES = "inventory") {
  const facts = isSystemItem(item) && factsOf(item);
  const { value, max } = item.system.uses;
  return {
    id: item.id,
    name: item.name,
    img: item.img,
    facts: LINES[list].flatMap((fact) => (facts && facts[fact]) || []).join(" · "),
    uses: max > 0 && { value, max },
    wear: hasDurability(item) && !isUnworn(item) && gaugeView(item.system),
    shape: isArmour(item) && shapeView(item.system),
  };
}
