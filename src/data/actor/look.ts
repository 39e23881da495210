import { FEATURES, PLAIN_LOOK } from "../../rules/looks.js";
import { flag, oneOf } from "../fields.js";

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
