import { DRESSES, MOTLEY } from "../../rules/suits.js";
import { flag, oneOf, text, wholeOrNone } from "../fields.js";
import { FighterModel, fighterFields } from "./fighter.js";

const npcFields = () => ({
  ...fighterFields(),
  hpFormula: text(),
  /** Whether each new token is dressed afresh. */
  motley: flag(),
  /** What dressing puts on it. */
  kit: oneOf(DRESSES, MOTLEY),
  morale: wholeOrNone(0),
  /** In feet, in place of the speed that its armour and load would give. */
  ownSpeed: wholeOrNone(0),
});

export class NpcModel extends FighterModel<ReturnType<typeof npcFields>> {
  static override defineSchema = npcFields;

  protected get own(): this {
    return this;
  }
}
