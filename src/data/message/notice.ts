import { STATES } from "../../rules/piece.js";
import { DAMAGE_KINDS } from "../../rules/kinds.js";
import { NO_ACID } from "../../rules/lingering.js";
import { WORK_NAMES } from "../../rules/smith.js";
import { flag, oneOf, text, whole, type Source } from "../fields.js";
import { StoredModel, storedFields } from "../stored.js";

const { ArrayField, SchemaField } = foundry.data.fields;

const NOTICES = [
  "wear",
  "takeOff",
  "refit",
  "tearOff",
  "tornOnly",
  "drop",
  "dropAll",
  "wash",
  "handOver",
  "loot",
  "scavenge",
  "split",
  "lost",
  "buy",
  "sell",
  "deposit",
  "withdraw",
  ...WORK_NAMES,
  "welcome",
] as const;

const noticeFields = () => ({
  ...storedFields(),
  event: oneOf(NOTICES, "wear"),
  actor: text(),
  actorName: text(),
  otherName: text(),
  inCombat: flag(),
  coins: whole(0, 0),
  paid: flag(),
  /** What was washed off. */
  kind: oneOf(DAMAGE_KINDS, NO_ACID.kind),
  items: new ArrayField(
    new SchemaField({
      name: text(),
      img: text(),
      state: oneOf(STATES, "sound"),
      smoking: flag(),
      restored: whole(0, 0),
    }),
  ),
});

export type Notice = Source<typeof noticeFields>;

export class NoticeModel extends StoredModel<ReturnType<typeof noticeFields>, ChatMessage.Implementation> {
  static override defineSchema = noticeFields;
}

export const isNotice = (message: unknown): message is ChatMessage.OfType<"notice"> =>
  message instanceof ChatMessage && message.type === "notice";
