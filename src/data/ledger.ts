/** What the writer keeps on each actor: receipts, the blows that can be undone, and an open journal. */
import { STRUCK_ROWS, TORSO } from "../rules/array.js";
import { EFFECT_TYPES } from "../rules/effects.js";
import { PLAIN, STRIKE_KINDS } from "../rules/kinds.js";
import { MATERIALS, USUAL_MATERIAL } from "../rules/materials.js";
import { RULE_SETS } from "../rules/options.js";
import { STATES } from "../rules/piece.js";
import { acidField, cellList, flag, oneOf, text, whole, type Source } from "./fields.js";
import { savedField } from "./saves.js";

const { ArrayField, ObjectField, SchemaField, TypedObjectField } = foundry.data.fields;

export const KEPT_ENTRIES = 40;
/** The most lines on one card. */
export const MOST_LINES = 200;
/** More than a card's lines, or its last hits on one target would be too old by the time that they land. */
export const KEPT_RECEIPTS = MOST_LINES + 40;

const conditionFields = () => ({ ctc: whole(0), cells: cellList(), acid: acidField() });
const conditionField = () => new SchemaField(conditionFields());
const changeFields = () => ({ id: text(), before: conditionField(), after: conditionField() });
const momentFields = () => ({ seq: whole(0), hpBefore: whole(0, 0), hpAfter: whole(0, 0), hpMax: whole(0) });

const thingFields = () => ({
  ...conditionFields(),
  ...{ id: text(), name: text(), durability: whole(0, 0), mtc: whole(1, 1) },
  ...{ weapon: flag(), acidProof: flag(), hpBonus: whole(0), hideBonus: whole(0) },
  material: oneOf(MATERIALS, USUAL_MATERIAL),
});

export const effectFields = () => ({
  type: oneOf(EFFECT_TYPES, "landed"),
  name: text(),
  hpBonus: whole(0),
  hideBonus: whole(0),
});
const effectList = () => new ArrayField(new SchemaField(effectFields()));

const metFields = () => ({
  /** Its entry's id, since a token's older entry, which has no such list, inherits its actor's. */
  entry: text(),
  ...{ hide: whole(0), rules: oneOf(RULE_SETS, RULE_SETS[0]), seeping: flag(), pieceId: text() },
  things: new ArrayField(new SchemaField(thingFields())),
  ...{ wounds: flag(), effects: effectList(), carries: effectList() },
});

/** One blow or healing, with all that undoing it needs. */
export const entryFields = () => ({
  ...momentFields(),
  id: text(),
  /** The card and line that it came from, if any. */
  card: text(),
  line: whole(0, 0),
  revision: whole(0, 0),
  by: text(),
  /** The name of the user who changed the card's damage, row or kind before applying it. */
  adjustedBy: text(),
  secret: flag(),
  kind: oneOf(STRIKE_KINDS, PLAIN),
  bite: flag(),
  row: oneOf(STRUCK_ROWS, TORSO),
  damage: whole(0, 0),
  trauma: whole(0, 0),
  seeped: whole(0, 0),
  shares: new ArrayField(whole(0, 0)),
  layers: new ArrayField(
    new SchemaField({
      ...changeFields(),
      name: text(),
      state: oneOf(STATES, "sound"),
      absorbed: whole(0, 0),
      splashed: flag(),
    }),
  ),
  gained: effectList(),
  undone: flag(),
  /** At most one. A list, since Foundry replaces lists whole but merges objects. */
  met: new ArrayField(new SchemaField(metFields())),
  /** How often it has been dealt again, as earlier entries were undone. */
  replays: whole(0, 0),
  /** Format 2's record of an undo. */
  undoing: new ArrayField(
    new SchemaField({
      ...momentFields(),
      hpMaxAfter: whole(0),
      layers: new ArrayField(new SchemaField(changeFields())),
    }),
  ),
  /** What undo could not give back. */
  shortfall: new ArrayField(new SchemaField({ name: text(), amount: whole(0, 0), gone: flag(), off: flag() })),
});

const receiptFields = () => ({ id: text(), cardTime: whole(0), trauma: whole(0, 0), saved: savedField() });

/**
 * Rings of keys that are written over, one at a time, and never deleted. A copy or an unlinked token inherits its
 * source's keys, so each record names its actor.
 */
export const recordsFields = () => ({
  receipts: new TypedObjectField(
    new SchemaField({
      ...receiptFields(),
      actor: text(),
      seq: whole(0),
      /** The latest card time among the receipts that had been written over by then. */
      prunedBefore: whole(0),
    }),
  ),
  entries: new TypedObjectField(new SchemaField({ ...entryFields(), actor: text() })),
  /** As JSON, so that each journal replaces the last whole. Empty when none is open. */
  journal: text(),
});

const pendingFields = () => ({
  id: text(),
  pieces: new ArrayField(new SchemaField(changeFields())),
  /** A hand-over: who gets what, under which new item ids. */
  to: text(),
  items: new ArrayField(new SchemaField({ id: text(), newId: text() })),
  coins: whole(0, 0),
  /** For a new pile: its scene, and its token's id and place. */
  scene: text(),
  token: new ObjectField(),
});

/** Format 1's ledger, which is still read. */
export const ledgerFields = () => ({
  actor: text(),
  count: whole(0, 0),
  horizon: whole(0),
  receipts: new ArrayField(new SchemaField(receiptFields())),
  entries: new ArrayField(new SchemaField(entryFields())),
  pending: new ArrayField(new SchemaField(pendingFields())),
});

export type Entry = Source<typeof entryFields>;
export type Receipt = Source<typeof receiptFields>;
export type Pending = Source<typeof pendingFields>;
