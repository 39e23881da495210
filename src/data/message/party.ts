import { flag, oneOf, text, whole, type Source } from "../fields.js";
import { StoredModel, storedFields } from "../stored.js";

const { ArrayField, SchemaField } = foundry.data.fields;

const PARTY_EVENTS = ["night", "week", "award", "advance", "created"] as const;

/** What one actor gained. */
const gainFields = () => ({
  actor: text(),
  name: text(),
  level: whole(0, 0),
  hp: whole(0, 0),
  xp: whole(0, 0),
  coins: whole(0, 0),
  /** Whether it left the actor with an advance to take. */
  advance: flag(),
  /** The items that it got, or whose uses came back. */
  items: new ArrayField(text()),
  /** The wounds that ended. */
  wounds: new ArrayField(text()),
  /** The numbers that got better: a key under `Party.Stat`, or else an ability's name. */
  changes: new ArrayField(new SchemaField({ stat: text(), name: text(), from: whole(0), to: whole(0) })),
});

const partyFields = () => ({
  ...storedFields(),
  event: oneOf(PARTY_EVENTS, "night"),
  gains: new ArrayField(new SchemaField(gainFields())),
});

export type Gain = Source<typeof gainFields>;
export type PartyEvent = (typeof PARTY_EVENTS)[number];

export class PartyMessageModel extends StoredModel<ReturnType<typeof partyFields>, ChatMessage.Implementation> {
  static override defineSchema = partyFields;
}
