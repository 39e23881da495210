import { Refusal, notify } from "../host/text.js";
import { whole } from "./fields.js";
import { FORMAT, isNewer, migrate } from "./format.js";

type Schema = foundry.data.fields.DataSchema;
type Parent = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

export const storedFields = () => ({ format: whole(FORMAT, 1) });

/** What all our data models share: a format version, migration, and leaving a newer release's data alone. */
export abstract class StoredModel<S extends Schema, P extends Parent> extends foundry.abstract.TypeDataModel<S, P> {
  /** Given as the model is registered. */
  static subtype: string;

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(migrate(this.subtype, source));
  }

  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel<S, P>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    if (!isNewer({ system: this })) return (await super._preUpdate(...args)) !== false;
    notify("warn", new Refusal("newerFormat", { name: this.parent.name ?? "" }).message);
    return false;
  }
}
