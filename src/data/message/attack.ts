import { STRUCK_ROWS, TORSO } from "../../rules/array.js";
import { OUTCOMES, REACHES } from "../../rules/attack.js";
import { PLAIN, STRIKE_KINDS } from "../../rules/kinds.js";
import { flag, oneOf, text, whole, wholeOrNone, type Source } from "../fields.js";
import { effectFields, entryFields } from "../ledger.js";
import { saveField, savedField } from "../saves.js";
import { StoredModel, storedFields } from "../stored.js";
import { supplyFields } from "./item.js";

const { ArrayField, HTMLField, ObjectField, SchemaField } = foundry.data.fields;

const CARD_SOURCES = ["attack", "damage", "bite"] as const;

/** One attacker's roll at one target, or one target's share of plain damage. */
const lineFields = () => ({
  attacker: text(),
  attackerName: text(),
  weaponName: text(),
  /** Empty until a target is chosen. */
  target: text(),
  targetName: text(),
  /** The uuid of the token that was targeted. */
  token: text(),
  /** Given its target after the roll. Once undone, it can be given another. */
  aimedLater: flag(),
  /** A module cancelled it as it applied at once, so it waits for a click. */
  withheld: flag(),
  reach: oneOf(REACHES, "melee"),
  steps: new ArrayField(new SchemaField({ cause: text(), steps: whole(0) })),
  faces: whole(0, 0),
  /** None for damage that needs no attack. */
  roll: wholeOrNone(1),
  ar: whole(0),
  vl: whole(0),
  outcome: oneOf(OUTCOMES, "hit"),
  /** It hit whatever the roll, as its target was helpless. */
  sure: flag(),
  onHit: text(),
  /** The places, in the card's list, of the effects that land with it. */
  effects: new ArrayField(whole(0, 0)),
  ...supplyFields(),
  formula: text(),
  damage: whole(0, 0),
  kind: oneOf(STRIKE_KINDS, PLAIN),
  row: oneOf(STRUCK_ROWS, TORSO),
  called: flag(),
  pieceId: text(),
  save: saveField(),
  saved: savedField(),
  /** The ledger's entry, copied so that the result outlives the ledger. At most one. */
  stamp: new ArrayField(new SchemaField(entryFields())),
});

/** An effect that lands on targets, with the data to make it from. */
const carriedFields = () => ({ ...effectFields(), data: new ObjectField() });

const attackFields = () => ({
  ...storedFields(),
  source: oneOf(CARD_SOURCES, "attack"),
  title: text(),
  img: text(),
  /** That of an item which was used. */
  description: new HTMLField({ required: true, blank: true }),
  /** Made while damage was set to apply at once. */
  atOnce: flag(),
  effects: new ArrayField(new SchemaField(carriedFields())),
  lines: new ArrayField(new SchemaField(lineFields())),
});

export type Line = Source<typeof lineFields>;
export type Carried = Source<typeof carriedFields>;
export type AttackData = Source<typeof attackFields>;

export class AttackModel extends StoredModel<ReturnType<typeof attackFields>, ChatMessage.Implementation> {
  static override defineSchema = attackFields;
}

export type Card = ChatMessage.OfType<"attack"> & { id: string };
export const isCard = (message: unknown): message is Card =>
  message instanceof ChatMessage && message.type === "attack";
