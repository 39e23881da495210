import { ruleOptions, setting } from "../../host/settings.js";
import { BLOWS_IN_A_FIGHT, type FitOptions } from "../../rules/arrange.js";
import { DIE_LADDER, NEW_CHARACTER } from "../../rules/attack.js";
import { load, totalBulk, wornBulk, type Load } from "../../rules/inventory.js";
import { isActive, type Bonuses, type Piece } from "../../rules/piece.js";
import { legalOutfit, type Outfit } from "../../rules/placement.js";
import type { SoakOptions } from "../../rules/layers.js";
import { speedOf } from "../../rules/speed.js";
import { statsOf, sumBonuses, withBonuses, type Stats, type Wearer } from "../../rules/stats.js";
import { flag, whole, wholeOrNone } from "../fields.js";
import { PURSE, bulkOf, bulkOfCoins, inventoryOf, isArmour } from "../inventory.js";
import { StoredModel } from "../stored.js";
import { actorFields } from "./base.js";
import { lookField } from "./look.js";

const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

export const fighterFields = () => ({
  ...actorFields(),
  hp: new SchemaField({ value: whole(NEW_CHARACTER.hp, 0), max: whole(NEW_CHARACTER.hp, 0) }),
  vl: whole(NEW_CHARACTER.vl, 0),
  matk: new NumberField({
    required: true,
    nullable: false,
    initial: NEW_CHARACTER.matk,
    choices: Array.from<number>(DIE_LADDER),
  }),
  ratk: whole(NEW_CHARACTER.ratk),
  slots: whole(NEW_CHARACTER.slots, 0),
  /** For Active Effects to add to. */
  bonus: new SchemaField({ ar: whole(0), steps: whole(0), speed: whole(0), checks: whole(0) }),
  notes: new HTMLField({ required: true, blank: true }),
  look: lookField(),
  figureToken: flag(),
  hide: whole(0, 0),
  flatAr: wholeOrNone(0),
});

type FighterSchema = ReturnType<typeof fighterFields>;

export abstract class FighterModel<S extends FighterSchema> extends StoredModel<S, Actor.Implementation> {
  static override LOCALIZATION_PREFIXES = ["ARMOUR.Actor"];

  /** The one legal outfit that sheet, attack and soak all read. */
  declare outfit: Outfit;
  declare load: Load;
  declare ar: number;
  /** In feet. */
  declare speed: number;
  /** The actor without its armour. */
  declare wearer: Wearer;

  protected abstract get own(): foundry.data.fields.SchemaField.InitializedData<FighterSchema>;

  // Before effects apply, since the outfit decides which of them are suppressed.
  override prepareBaseData(): void {
    const stored = inventoryOf(this.parent).filter(isArmour);
    this.outfit = legalOutfit(
      stored.map((item) => item.system.piece),
      ruleOptions(),
    );
    const { vl, slots, hp, ratk, hide } = this.own;
    this.wearer = { vl, slots, maxHp: hp.max, ratk, hide };
  }

  override prepareDerivedData(): void {
    const { own } = this;
    const { vl, slots, maxHp, ratk = 0, hide = 0 } = this.wearer;
    // Whatever Foundry's effects did that the worn pieces don't account for.
    const worn = sumBonuses(this.outfit.pieces.filter(isActive));
    const others = {
      arBonus: own.bonus.ar - worn.arBonus,
      stepsBonus: own.bonus.steps - worn.stepsBonus,
      vlBonus: own.vl - vl - worn.vlBonus,
      slotsBonus: own.slots - slots - worn.slotsBonus,
      hpBonus: own.hp.max - maxHp - worn.hpBonus,
      ratkBonus: own.ratk - ratk - worn.ratkBonus,
      hideBonus: own.hide - hide - worn.hideBonus,
    };
    this.wearer = { ...this.wearer, flatAr: own.flatAr, bonuses: [others] };
    const stats = this.statsWith();
    this.ar = stats.ar;
    own.vl = stats.vl;
    // The maximum falls when the piece that raised it comes off.
    own.hp.value = Math.min(own.hp.value, own.hp.max);
    const bulks = inventoryOf(this.parent).map((item) => ({ id: item.id, bulk: bulkOf(item) }));
    this.load = load([...bulks, { id: PURSE, bulk: bulkOfCoins(own.cash.carried) }], own.slots);
    this.speed = this.speedWith(this.outfit.pieces, this.load);
  }

  speedWith(pieces: Piece[], { stepsWorse }: Load): number {
    const own = "ownSpeed" in this && typeof this.ownSpeed === "number" ? this.ownSpeed : null;
    return speedOf({ wornBulk: wornBulk(pieces), stepsWorse, own, bonus: this.own.bonus.speed });
  }

  /** The numbers that this actor would have in these pieces, their powers counted, and with any `more` gear. */
  statsWith(pieces: Piece[] = this.outfit.pieces, more: Bonuses[] = []): Stats {
    return statsOf(withBonuses(this.wearer, more), pieces, ruleOptions());
  }

  /** How Best fit ranks this actor's outfits. */
  get fitOptions(): FitOptions {
    const { flatAr, bonuses = [] } = this.wearer;
    const unaimed = setting("unaimed");
    return { ...ruleOptions(), unaimed, blows: BLOWS_IN_A_FIGHT, flatAr, arBonus: sumBonuses(bonuses).arBonus };
  }

  /** The slots that would be used with so much more bulk and so many more coins. Either may be negative. */
  usedWith(bulk: number, coins: number): number {
    const { carried } = this.own.cash;
    return this.load.used + bulk + bulkOfCoins(carried + coins) - bulkOfCoins(carried);
  }

  /** By how many slots that would overload this actor; 0 if it adds nothing to the load. */
  overWith(bulk: number, coins: number): number {
    const used = this.usedWith(bulk, coins);
    return used > this.load.used ? Math.max(0, used - this.own.slots) : 0;
  }

  /** The slots that weapons, gear and coins take. */
  get otherBulk(): number {
    return this.load.used - totalBulk(this.outfit.pieces);
  }

  get soakOptions(): SoakOptions {
    return { ...ruleOptions(), hide: this.own.hide };
  }
}
