import { HEAL, STRIKE_KINDS } from "../../rules/kinds.js";
import { flag, oneOf, text, whole } from "../fields.js";
import { saveField } from "../saves.js";
import { storedFields } from "../stored.js";

const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

/** Whether dice can be rolled from this. An empty formula would pass Foundry's own test. */
export const isFormula = (formula: unknown): boolean =>
  typeof formula === "string" && formula.trim() !== "" && Roll.validate(formula);

export const describedFields = () => ({
  ...storedFields(),
  description: new HTMLField({ required: true, blank: true }),
  /** An item with no maximum never runs out. */
  uses: new SchemaField({ value: whole(0, 0), max: whole(0, 0), rest: flag() }),
  /** The harm or healing that using it rolls, if it has a formula. */
  onUse: new SchemaField({ formula: text(), kind: oneOf(STRIKE_KINDS, HEAL), wholeBody: flag(), save: saveField() }),
});

export const itemFields = (leastBulk: number) => ({
  ...describedFields(),
  price: whole(0, 0),
  bulk: whole(1, leastBulk),
  /** How many a shop has; null if endless. */
  stock: new NumberField({ required: true, nullable: true, integer: true, initial: 1, min: 0 }),
});

export const durabilityFields = (durability: number, mtc: number) => ({
  durability: whole(durability, 0),
  mtc: whole(mtc, 1),
  ctc: whole(mtc),
});
