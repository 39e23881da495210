import { readJobOptions } from "../host/job-options.js";
import { conditionOff } from "../data/body.js";
import { isArmour } from "../data/inventory.js";
import { rollDataOf } from "../data/roll-data.js";
import { itemsApi } from "../actions/api/items.js";
import { ITEM_ICONS, newItemDefaults } from "../actions/inventory/items.js";
import { addMethods } from "./methods.js";

/** A macro that empties a piece's cells takes it off the array as a job would. */
function addLastBites(item: unknown, changes: object): void {
  const cells = foundry.utils.getProperty(changes, "system.cells");
  if (!isArmour(item) || !Array.isArray(cells) || cells.length > 0) return;
  const system = conditionOff(item);
  if (system.ctc < item.system.ctc) foundry.utils.mergeObject(changes, { system }, { overwrite: false });
}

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

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean> {
    const [changes, options] = args;
    if ((await super._preUpdate(...args)) === false) return false;
    if (!readJobOptions(options).job) addLastBites(this, changes);
    return true;
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this.actor, this);
  }
}

addMethods(ArmourArrayItem.prototype, itemsApi);
