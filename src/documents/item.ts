import { readJobOptions } from "../host/job-options.js";
import { rollDataOf } from "../data/roll-data.js";
import { combatApi } from "../actions/api/combat.js";
import { itemsApi, type RepairOptions, type SmithOptions } from "../actions/api/items.js";
import { checksApi } from "../actions/api/checks.js";
import type { AttackOptions } from "../actions/combat/swings.js";
import { ITEM_ICONS, newItemDefaults } from "../actions/inventory/items.js";
import type { Done } from "../actions/jobs/define.js";
import type { Cell } from "../rules/array.js";

/** Its methods are the API's functions of the same names: see docs/api.md. */
export class ArmourArrayItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const [, img = ITEM_ICONS.gear] = Object.entries(ITEM_ICONS).find(([type]) => type === data?.type) ?? [];
    return { img };
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.actor && !readJobOptions(options).job)
      this.updateSource(newItemDefaults(this.actor, this.type, this.sort));
    return true;
  }

  override getRollData(): Record<string, unknown> {
    return rollDataOf(this.actor, this);
  }

  attack(options?: AttackOptions): Promise<unknown> {
    return combatApi.attack(this, options);
  }

  use(): Promise<unknown> {
    return combatApi.use(this);
  }

  postItem(): Promise<unknown> {
    return combatApi.postItem(this);
  }

  rollCheck(options?: { steps?: number }): Promise<unknown> {
    return checksApi.rollCheck(this, options);
  }

  bite(): Promise<Done> {
    return combatApi.bite(this);
  }

  wash(): Promise<void> {
    return combatApi.wash(this);
  }

  wear(cells?: Cell[]): Promise<void> {
    return itemsApi.wear(this, cells);
  }

  takeOff(): Promise<void> {
    return itemsApi.takeOff(this);
  }

  tearOff(): Promise<void> {
    return itemsApi.tearOff(this);
  }

  handOver(receiver: Actor.Implementation): Promise<void> {
    return itemsApi.handOver(this, receiver);
  }

  repair(options?: RepairOptions): Promise<void> {
    return itemsApi.repair(this, options);
  }

  buy(buyer: Actor.Implementation): Promise<unknown> {
    return itemsApi.buy(this, buyer);
  }

  sell(shop: Actor.Implementation): Promise<void> {
    return itemsApi.sell(this, shop);
  }

  lighten(options?: SmithOptions): Promise<void> {
    return itemsApi.lighten(this, options);
  }

  trim(cell: Cell, options?: SmithOptions): Promise<void> {
    return itemsApi.trim(this, cell, options);
  }

  patch(donor: Item.Implementation, options?: SmithOptions): Promise<void> {
    return itemsApi.patch(this, donor, options);
  }
}
