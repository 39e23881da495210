import { flag, text, whole } from "../fields.js";
import { StoredModel, storedFields } from "../stored.js";

const { ArrayField, SchemaField } = foundry.data.fields;

/** Answers are messages of their own, since a player can't write to the GM's. */
const requestFields = () => ({
  ...storedFields(),
  ability: text(),
  steps: whole(0),
  /** Only GMs see the answers. */
  secret: flag(),
  asked: new ArrayField(new SchemaField({ actor: text(), name: text() })),
});

export class RequestMessageModel extends StoredModel<ReturnType<typeof requestFields>, ChatMessage.Implementation> {
  static override defineSchema = requestFields;
}

export type RequestMessage = ChatMessage.OfType<"request"> & { id: string };

export const isRequest = (message: unknown): message is RequestMessage =>
  message instanceof ChatMessage && message.type === "request";
