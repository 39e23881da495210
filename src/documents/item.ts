import { readJobOptions } from "../host/job-options.js";
import { rollDataOf } from "../data/roll-data.js";
import { itemsApi } from "../actions/api/items.js";
import { ITEM_ICONS, newItemDefaults } from "../actions/inventory/items.js";
import { addMethods } from "./methods.js";

export class ArmourArrayItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const [, img = ITEM_ICONS.gear] = Object.entries(ITEM_ICONS).find(([type]) => type === data?.type) ?? [];
    return { img };
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean> {
    const [, options] = args;
    if ((await super._preCreate(...args)) === false) return false;
    if (this.actor && !readJobOptions(options).job)
      this.updateSource(newItemDefaults(this.actor, this.type, this.sort));
    return true;
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this.actor, this);
  }
}

addMethods(ArmourArrayItem.prototype, itemsApi);
