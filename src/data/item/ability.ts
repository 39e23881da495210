import { DIE_LADDER } from "../../rules/attack.js";
import { DIRECTIONS, NO_ROLL, ROLL_FORMS } from "../../rules/checks.js";
import { oneOf, text, wholeOrNone } from "../fields.js";
import { StoredModel } from "../stored.js";
import { describedFields } from "./base.js";

const { NumberField, SchemaField } = foundry.data.fields;

const abilityFields = () => ({
  ...describedFields(),
  roll: new SchemaField({
    form: oneOf(ROLL_FORMS, NO_ROLL.form),
    die: new NumberField({
      required: true,
      nullable: false,
      initial: NO_ROLL.die,
      choices: Array.from<number>(DIE_LADDER),
    }),
    formula: text(),
    target: wholeOrNone(),
    succeeds: oneOf(DIRECTIONS, NO_ROLL.succeeds),
  }),
});

export class AbilityModel extends StoredModel<ReturnType<typeof abilityFields>, Item.Implementation> {
  static override defineSchema = abilityFields;
  static override LOCALIZATION_PREFIXES = ["ARMOUR.Item"];
}

export type Ability = Item.OfType<"ability"> & { id: string; uuid: string };

export const isAbility = (item: unknown): item is Ability => item instanceof Item && item.type === "ability";

export function abilitiesOf(actor: Actor.Implementation): Ability[] {
  const items: unknown[] = actor.items.contents;
  return items.filter(isAbility).sort((a, b) => a.sort - b.sort);
}
