import { DIRECTIONS } from "../../rules/checks.js";
import { flag, oneOf, text, whole, wholeOrNone } from "../fields.js";
import { StoredModel, storedFields } from "../stored.js";

const { ArrayField, SchemaField } = foundry.data.fields;

const checkFields = () => ({
  ...storedFields(),
  /** The ability's name; empty on a morale card. */
  title: text(),
  img: text(),
  morale: flag(),
  /** The id of the GM's request that this answers. */
  request: text(),
  /** One for each of the message's rolls, in their order. */
  lines: new ArrayField(
    new SchemaField({
      actor: text(),
      name: text(),
      target: wholeOrNone(),
      succeeds: oneOf(DIRECTIONS, "under"),
      /** Steps better by choice, and worse by load. */
      steps: whole(0),
      overload: whole(0, 0),
    }),
  ),
});

export class CheckMessageModel extends StoredModel<ReturnType<typeof checkFields>, ChatMessage.Implementation> {
  static override defineSchema = checkFields;
}

export type CheckMessage = ChatMessage.OfType<"check">;

export const isCheck = (message: unknown): message is CheckMessage =>
  message instanceof ChatMessage && message.type === "check";
