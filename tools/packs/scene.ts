import type { InferOutput } from "valibot";
import manifest from "../../system.json" with { type: "json" };
import type { ActorOf } from "./actors.js";
import { OWNERSHIP, idOf, lookUp, stored, type Filed } from "./document.js";
import { fail, flag, list, mapping, picture, text, whole } from "./source.js";
import { placeToken, type Token } from "./tokens.js";

const SQUARE = 100;
const INK = "#2a2118";

export interface Scene extends Filed {
  active: boolean;
  navigation: boolean;
  width: number;
  height: number;
  padding: number;
  background: { src: string };
  backgroundColor: string;
  thumb: string;
  grid: typeof manifest.grid & { size: number; color: string; alpha: number };
  tokenVision: boolean;
  fog: { exploration: boolean };
  tokens: Token[];
  ownership: { default: number };
}

export const sceneSource = mapping({
  name: text,
  img: picture,
  columns: whole(1),
  rows: whole(1),
  tokens: list(mapping({ actor: text, column: whole(), row: whole(), hidden: flag })),
});

export function sceneOf(
  source: InferOutput<typeof sceneSource>,
  actors: ActorOf<string, unknown>[],
  file: string,
): Scene {
  const { name, img, columns, rows } = source;
  const id = idOf("scene", name);
  const tokens = source.tokens.map(({ actor: actorName, column, row, hidden }, index) => {
    const where = `${file} > ${name} > tokens > ${index + 1}`;
    const actor = lookUp(actors, actorName, where, "the adventure's actors");
    if (column >= columns || row >= rows) fail(where, "the token is off the map");
    return placeToken(idOf(id, actor.name, String(index)), actor, { x: column * SQUARE, y: row * SQUARE, hidden });
  });
  return {
    ...stored(id, name),
    folder: null,
    sort: 0,
    active: false,
    navigation: true,
    width: columns * SQUARE,
    height: rows * SQUARE,
    padding: 0,
    background: { src: img },
    backgroundColor: INK,
    thumb: img,
    grid: { ...manifest.grid, size: SQUARE, color: INK, alpha: 0.15 },
    tokenVision: false,
    fog: { exploration: false },
    tokens,
    ownership: { default: OWNERSHIP.none },
  };
}
