import { MATERIALS } from "../../rules/materials.js";
import { FITS } from "../../rules/piece.js";
import { cellList, flag, oneOf, text, whole, wholeOrNone } from "../fields.js";
import { durabilityFields } from "../item/base.js";
import { StoredModel, storedFields } from "../stored.js";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

/** What was used, and how many uses that left. */
export const supplyFields = () => ({ supply: text(), left: wholeOrNone(0) });

/** An item as it was when it was posted. */
const itemFields = () => ({
  ...storedFields(),
  ...supplyFields(),
  /** Its uuid, for the roll data of its description. */
  item: text(),
  name: text(),
  img: text(),
  description: new HTMLField({ required: true, blank: true }),
  used: flag(),
  bulk: whole(0, 0),
  price: whole(0, 0),
  damage: text(),
  material: oneOf(MATERIALS, "plate"),
  /** One for armour or a weapon, and otherwise none. */
  wear: new ArrayField(new SchemaField({ ...durabilityFields(0, 1), shape: cellList(), fit: oneOf(FITS, "rigid") })),
});

export class ItemMessageModel extends StoredModel<ReturnType<typeof itemFields>, ChatMessage.Implementation> {
  static override defineSchema = itemFields;
}
