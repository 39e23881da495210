import { CELLS } from "../../rules/array.js";
import { MATERIALS, USUAL_MATERIAL } from "../../rules/materials.js";
import { FITS, type Piece } from "../../rules/piece.js";
import { bonusesOf, hasPowers } from "../bonuses.js";
import { acidField, cellList, flag, oneOf, text, whole } from "../fields.js";
import { StoredModel } from "../stored.js";
import { durabilityFields, itemFields } from "./base.js";

const { ArrayField } = foundry.data.fields;

const armourFields = () => ({
  ...itemFields(1),
  ...durabilityFields(1, 6),
  shape: new ArrayField(oneOf(CELLS, "Tx1"), {
    initial: () => ["Tx1"],
    validate: (cells: unknown) => Array.isArray(cells) && cells.length > 0 && new Set(cells).size === cells.length,
    validationError: "must name at least one cell, and each cell once",
  }),
  fit: oneOf(FITS, "rigid"),
  makeshift: flag(),
  kind: text(),
  single: flag(),
  acidProof: flag(),
  heavy: flag(),
  patches: whole(0, 0),
  material: oneOf(MATERIALS, USUAL_MATERIAL),
  cells: cellList(),
  acid: acidField(),
});

export class ArmourModel extends StoredModel<ReturnType<typeof armourFields>, Item.Implementation> {
  static override defineSchema = armourFields;
  static override LOCALIZATION_PREFIXES = ["ARMOUR.Item"];

  /** As stored, so perhaps not legally worn: read the actor's outfit for that. */
  get piece(): Piece {
    const { parent, kind, fit, makeshift, single, acidProof, heavy, material, bulk, durability, mtc, ctc } = this;
    return {
      id: parent.id ?? "",
      name: parent.name,
      ...{ kind, fit, makeshift, single, acidProof, heavy, material, bulk, durability, mtc, ctc },
      shape: [...this.shape],
      cells: [...this.cells],
      special: hasPowers(parent),
      arBonus: 0,
      ...bonusesOf(parent),
    };
  }
}
