import { advancesDue, nextAdvanceAt } from "../../rules/advance.js";
import { text, whole } from "../fields.js";
import { isFighter, type Fighter } from "../inventory.js";
import { FighterModel, fighterFields } from "./fighter.js";

const characterFields = () => ({
  ...fighterFields(),
  level: whole(1, 0),
  xp: whole(0, 0),
  /** Advances that the GM has granted apart from XP, and that are yet to be taken. */
  grantedAdvances: whole(0, 0),
  /** The name of the one that it set out with, so that no newcomer rolls the same. */
  background: text(),
});

export class CharacterModel extends FighterModel<ReturnType<typeof characterFields>> {
  static override defineSchema = characterFields;

  protected get own(): this {
    return this;
  }

  get advancesDue(): number {
    return advancesDue(this);
  }

  get nextAdvanceAt(): number {
    return nextAdvanceAt(this.level);
  }

  /** Nothing has been made of it yet, so New character may. */
  get isBlank(): boolean {
    return this.parent.items.size === 0 && this.xp === 0 && this.level <= 1;
  }
}

export type Character = Fighter & Actor.OfType<"character">;

export const isCharacter = (actor: unknown): actor is Character => isFighter(actor) && actor.type === "character";
