import { flag } from "../fields.js";
import { StoredModel } from "../stored.js";
import { actorFields } from "./base.js";

const { HTMLField } = foundry.data.fields;

const lootFields = () => ({
  ...actorFields(),
  dropped: flag(),
  shop: flag(),
  description: new HTMLField({ required: true, blank: true }),
});

export class LootModel extends StoredModel<ReturnType<typeof lootFields>, Actor.Implementation> {
  static override defineSchema = lootFields;
  static override LOCALIZATION_PREFIXES = ["ARMOUR.Actor"];

  // Players observe a new shop, unless its maker says otherwise.
  protected override async _preCreate(
    ...args: Parameters<StoredModel<ReturnType<typeof lootFields>, Actor.Implementation>["_preCreate"]>
  ): Promise<boolean> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.shop && !foundry.utils.hasProperty(args[0], "ownership.default"))
      this.parent.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
    return true;
  }
}
