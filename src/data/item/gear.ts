import { flag } from "../fields.js";
import { StoredModel } from "../stored.js";
import { itemFields } from "./base.js";

const gearFields = () => ({ ...itemFields(0), clothing: flag(), valuable: flag() });

export class GearModel extends StoredModel<ReturnType<typeof gearFields>, Item.Implementation> {
  static override defineSchema = gearFields;
  static override LOCALIZATION_PREFIXES = ["ARMOUR.Item"];
}
