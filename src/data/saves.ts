import { DIRECTIONS } from "../rules/checks.js";
import { NO_SAVE, ON_PASS } from "../rules/saves.js";
import { oneOf, text, whole } from "./fields.js";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

export const saveField = () => new SchemaField({ ability: text(), onPass: oneOf(ON_PASS, NO_SAVE.onPass) });

const rolledFields = () => ({
  formula: text(),
  total: new NumberField({ required: true, nullable: false, initial: 0 }),
  target: whole(0),
  succeeds: oneOf(DIRECTIONS, "under"),
});

/** A save that has been rolled. At most one. */
export const savedField = () => new ArrayField(new SchemaField(rolledFields()));
