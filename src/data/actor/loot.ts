import { flag, text, whole, type Source } from "../fields.js";
import { StoredModel } from "../stored.js";
import { actorFields } from "./base.js";

const { ArrayField, BooleanField, HTMLField, SchemaField } = foundry.data.fields;

/** What the Lost and Found took in from one deleted actor. */
const lossFields = () => ({ holder: text(), ids: new ArrayField(text()), coins: whole(0, 0) });
export type Loss = Source<typeof lossFields>;

/** A line of the list that a shop's stock is drawn from. */
const listedFields = () => ({ uuid: text(), rare: flag() });
export type ListLine = Source<typeof listedFields>;

const lootFields = () => ({
  ...actorFields(),
  dropped: flag(),
  shop: flag(),
  list: new ArrayField(new SchemaField(listedFields())),
  smith: new BooleanField({ required: true, initial: true }),
  losses: new ArrayField(new SchemaField(lossFields())),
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

  // Whoever observes a chest may empty it, so a shop that becomes one is shut.
  protected override async _preUpdate(
    ...args: Parameters<StoredModel<ReturnType<typeof lootFields>, Actor.Implementation>["_preUpdate"]>
  ): Promise<boolean | undefined> {
    const [changed] = args;
    const { OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    const closes = this.shop && foundry.utils.getProperty(changed, "system.shop") === false;
    if (closes && game.user.isGM && !("ownership" in changed))
      for (const [id, level] of Object.entries(this.parent.ownership))
        if (level === OBSERVER) foundry.utils.setProperty(changed, `ownership.${id}`, NONE);
    return super._preUpdate(...args);
  }
}
