/** Weapons as the sheet and the HUD list them, and the steps of an attack. */
import { dieFor } from "../../actions/combat/attack.js";
import { supplyLeft, type Usable } from "../../actions/combat/supplies.js";
import { t } from "../../host/text.js";
import { inventoryOf, isWeapon, type Fighter } from "../../data/inventory.js";
import type { DieStep } from "../../rules/attack.js";
import { PLAIN } from "../../rules/kinds.js";
import { stateOf } from "../../rules/piece.js";
import type { Save } from "../../rules/saves.js";
import { stateName } from "./board.js";

/** Such as "Arrows: 11 left", or nothing for what never runs out. */
export function supplyText({ supply, left }: { supply?: string; left?: number | null }, ownName?: string): string {
  if (typeof left !== "number") return "";
  return supply === ownName ? t("Uses.left", { left }) : t("Uses.leftOf", { supply: supply ?? "", left });
}

export const usesText = (item: Usable): string => supplyText(supplyLeft(item, 0), item.name);

/** Such as "Target prone: 1 better". */
export const stepText = ({ cause, steps }: DieStep): string =>
  t(steps > 0 ? "Step.better" : "Step.worse", { cause: t(`Step.${cause}`), count: Math.abs(steps) });

/** Such as "Agility save for half", or nothing where none is named. */
export const saveText = ({ ability, onPass }: Save): string => ability && t(`Save.${onPass}`, { ability });

/** Text with each `[[/name words]]{label}` as its label, or else as its words. */
export const unlinked = (text: string): string =>
  text.replace(
    /\[\[\/([^\]]{1,200})]](?:\{([^}]{1,200})})?/g,
    (_link, words: string, label?: string) => label ?? words,
  );

export function weaponsView(actor: Fighter) {
  return inventoryOf(actor)
    .filter(isWeapon)
    .map((weapon) => {
      const { damage, damageKind, reach, usable, count, twoHanded, habit, wholeBody, save } = weapon.system;
      const traits = [
        wholeBody && t("Row.all"),
        !wholeBody && count > 1 && t("Uses.attacks", { count }),
        reach === "ranged" && t("Reach.ranged"),
        damageKind !== PLAIN && t(`Kind.${damageKind}`),
        !wholeBody && habit !== "none" && t(`Habit.${habit}`),
        saveText(save),
        twoHanded && t("Uses.twoHanded"),
        usesText(weapon),
        !usable && stateName(weapon.system),
      ];
      return {
        id: weapon.id,
        name: weapon.name,
        img: weapon.img,
        damage,
        usable,
        state: stateOf(weapon.system),
        die: !wholeBody && dieFor(weapon),
        onHit: unlinked(weapon.system.onHit),
        traits: traits.filter(Boolean).join(", "),
      };
    });
}
