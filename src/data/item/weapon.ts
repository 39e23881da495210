import { REACHES } from "../../rules/attack.js";
import { DAMAGE_KINDS, PLAIN } from "../../rules/kinds.js";
import { isLive, type Piece } from "../../rules/piece.js";
import { HABITS } from "../../rules/unaimed.js";
import { flag, oneOf, text, whole } from "../fields.js";
import { saveField } from "../saves.js";
import { StoredModel } from "../stored.js";
import { durabilityFields, isFormula, itemFields } from "./base.js";

const { NumberField, StringField } = foundry.data.fields;

export const MOST_ATTACKS = 50;

const weaponFields = () => ({
  ...itemFields(0),
  ...durabilityFields(2, 12),
  damage: new StringField({
    required: true,
    blank: false,
    initial: "1d6",
    validate: isFormula,
    validationError: "must be a dice formula",
  }),
  damageKind: oneOf(DAMAGE_KINDS, PLAIN),
  reach: oneOf(REACHES, "melee"),
  habit: oneOf(HABITS, "none"),
  /** It strikes every row, with no attack roll. */
  wholeBody: flag(),
  save: saveField(),
  steps: whole(0),
  /** Attacks made in one go. */
  count: new NumberField({ required: true, nullable: false, integer: true, initial: 1, min: 1, max: MOST_ATTACKS }),
  onHit: text(),
  twoHanded: flag(),
  /** The name of the carried item whose uses it spends in place of its own. */
  ammunition: text(),
});

export class WeaponModel extends StoredModel<ReturnType<typeof weaponFields>, Item.Implementation> {
  static override defineSchema = weaponFields;
  static override LOCALIZATION_PREFIXES = ["ARMOUR.Item"];

  /** The weapon as something that a sunder can be aimed at. */
  get piece(): Piece {
    const { parent, durability, mtc, ctc } = this;
    return { id: parent.id ?? "", name: parent.name, fit: "rigid", shape: [], cells: [], durability, mtc, ctc };
  }

  /** Whether this is the ammunition that it names, in any letter case. */
  shoots({ name }: { name: string }): boolean {
    return name.trim().localeCompare(this.ammunition, undefined, { sensitivity: "accent" }) === 0;
  }

  get usable(): boolean {
    return isLive(this);
  }
}
