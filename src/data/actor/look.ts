import { FEATURES, PLAIN_LOOK, rollLook, type Look, type People } from "../../rules/looks.js";
import { flag, oneOf } from "../fields.js";
import { isFighter } from "../inventory.js";

export const lookField = () =>
  new foundry.data.fields.SchemaField({
    people: oneOf(FEATURES.people, PLAIN_LOOK.people),
    body: oneOf(FEATURES.body, PLAIN_LOOK.body),
    build: oneOf(FEATURES.build, PLAIN_LOOK.build),
    skin: oneOf(FEATURES.skin, PLAIN_LOOK.skin),
    face: oneOf(FEATURES.face, PLAIN_LOOK.face),
    hair: oneOf(FEATURES.hair, PLAIN_LOOK.hair),
    hairColour: oneOf(FEATURES.hairColour, PLAIN_LOOK.hairColour),
    beard: oneOf(FEATURES.beard, PLAIN_LOOK.beard),
    tunic: oneOf(FEATURES.tunic, PLAIN_LOOK.tunic),
    /** The tokens of a mob all have this look, where they would each roll one. */
    kept: flag(),
  });

/** A look unlike these, or else unlike any character's. It is no game roll, so it leaves the table's dice alone. */
export function freshLook(people?: People, others?: Look[]): Look {
  const party = (): Look[] =>
    game.actors.contents.flatMap((actor) => (isFighter(actor) && actor.type === "character" ? actor.system.look : []));
  return rollLook(Math.random, people, others ?? party());
}
