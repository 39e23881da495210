import { ROWS, type Row } from "../../src/rules/array.js";
import type { Actor } from "../packs/actors.js";
import type { Content } from "../packs/content.js";
import { asPiece, isArmour } from "../packs/items.js";
import { eatenThrough, remedies, type Splashed } from "./acid.js";
import { outclassed } from "./dominance.js";
import { bodyIn, bodyOf, type Body } from "./fight.js";
import { bestShelter, type Shelter } from "./safety.js";
import { attacksToDrop } from "./survival.js";

export interface Figures {
  /** Attacks to drop the sample and a bare character, at the sample's full and present HP. */
  survival: { hp: number; sample: number; bare: number }[];
  /** Attacks to drop each target at full HP, by the row aimed at. */
  calledShots: { name: string; attacks: Map<Row, number> }[];
  legs: Shelter;
  outclassed: string[];
  eatenThrough: number;
  remedies: Splashed[];
}

const rested = (actor: Actor): Body => ({ ...bodyOf(actor), hp: { ...actor.system.hp, value: actor.system.hp.max } });

export function measure({ armoury, characters, foes }: Content): Figures {
  const named = (name: string): Actor => {
    const actor = [...characters.documents, ...foes.documents].find((other) => other.name === name);
    if (!actor) throw new Error(`The balance checks need an actor named "${name}".`);
    return actor;
  };
  const sample = named("Tamsin Redlegs");
  const harness = sample.items.filter(isArmour).map(asPiece);
  const armour = armoury.everyday.filter(isArmour);
  return {
    survival: [sample.system.hp.max, sample.system.hp.value].map((hp) => ({
      hp,
      sample: attacksToDrop(bodyIn(harness, hp)),
      bare: attacksToDrop(bodyIn([], hp)),
    })),
    calledShots: [...characters.documents, named("Tin Sergeant")].map((actor) => ({
      name: actor.name,
      attacks: new Map(ROWS.map((row) => [row, attacksToDrop(rested(actor), row)])),
    })),
    legs: bestShelter("Lg", armour),
    outclassed: outclassed(armour),
    eatenThrough: eatenThrough(named("Vitriol Toad"), sample, characters.documents),
    remedies: remedies(rested(sample)),
  };
}
