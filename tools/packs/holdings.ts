import * as v from "valibot";
import { lookUp } from "./document.js";
import { isArmour, isWeapon, type Item } from "./items.js";
import { byName, cells, check, dice, fail, list, mapping, oneOf, signed, text, whole } from "./source.js";
import { DIE_LADDER } from "../../src/rules/attack.js";
import { HABITS } from "../../src/rules/unaimed.js";

/** A list whose entries are `Name`, or `Name: { how it differs from the armoury's }`. */
export const holdingsSource = list(
  v.union([text, byName(v.unknown())], "must be a name, or a name with keys and values"),
);

const ctc = v.exactOptional(signed);
const armourChanges = mapping({ ctc, cells: v.exactOptional(cells) });
const weaponChanges = mapping({
  ctc,
  damage: v.exactOptional(dice),
  count: v.exactOptional(whole(1)),
  onHit: v.exactOptional(text),
  habit: v.exactOptional(oneOf(HABITS)),
});
const abilityChanges = mapping({ die: v.exactOptional(oneOf(DIE_LADDER)) });

function changed(item: Item, changes: unknown, where: string): Item {
  if (isArmour(item)) return { ...item, system: { ...item.system, ...check(armourChanges, changes, where) } };
  if (isWeapon(item)) return { ...item, system: { ...item.system, ...check(weaponChanges, changes, where) } };
  if (item.type === "gear") return { ...item, system: { ...item.system, ...check(mapping({}), changes, where) } };
  return {
    ...item,
    system: { ...item.system, roll: { ...item.system.roll, ...check(abilityChanges, changes, where) } },
  };
}

/** The armoury's entries that an actor lists. They still have their armoury ids. */
export function readHoldings(source: v.InferOutput<typeof holdingsSource>, armoury: Item[], where: string): Item[] {
  return source
    .flatMap((entry) => Object.entries(typeof entry === "string" ? { [entry]: {} } : entry))
    .map(([name, changes]) => {
      const item = changed(lookUp(armoury, name, where, "the armoury"), changes, `${where} > ${name}`);
      if ("ctc" in item.system && item.system.ctc > item.system.mtc) {
        fail(`${where} > ${name}`, `"ctc" is above its MTC of ${item.system.mtc}`);
      }
      return item;
    });
}
