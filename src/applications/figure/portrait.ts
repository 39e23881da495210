/** The figure as a portrait, until a user picks an image. */
import { choosesFigure, isPicked, showsFigure } from "../../data/actor/artwork.js";
import { isFighter, type Fighter } from "../../data/inventory.js";
import { tokenOf } from "../../host/tokens.js";
import { figureOf } from "./adapter.js";
import { paint, type Medallion } from "./medallion.js";

const PIXELS = 128;

const latest = new WeakMap<Fighter, { key: string; src: Promise<string | undefined> }>();

/** It shows no harm, so it is the same for every viewer, and a blow has nothing to paint. */
function bustOf(actor: Fighter): Promise<string | undefined> {
  const { pieces, look, clothes } = figureOf(actor);
  const unmarked = pieces.map((piece) => ({ ...piece, marks: undefined }));
  const bust: Medallion = { figure: { pieces: unmarked, look, clothes, face: "calm" }, pixels: PIXELS, bust: true };
  const [key, known] = [JSON.stringify(bust), latest.get(actor)];
  if (known?.key === key) return known.src;
  const src = paint(bust).then(
    (picture) => picture.toDataURL("image/webp", 0.9),
    (error: unknown) => void console.error(error),
  );
  latest.set(actor, { key, src });
  return src;
}

export async function portraitOf(actor: Actor.Implementation): Promise<string | undefined> {
  const bust = choosesFigure(actor) && !isPicked(actor.img) ? await bustOf(actor) : undefined;
  return bust ?? actor.img ?? undefined;
}

/** For the cards of an actor that chooses its figure. Whoever can't open its sheet sees only what the map shows. */
export async function speakerPortrait(actor: unknown): Promise<string | undefined> {
  if (!isFighter(actor) || !actor.system.figureToken) return undefined;
  if (actor.testUserPermission(game.user, "LIMITED")) return portraitOf(actor);
  const token = tokenOf(actor);
  return token && !token.hidden && showsFigure(token) ? bustOf(actor) : undefined;
}
