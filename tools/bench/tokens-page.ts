/** The browser's half of the rows on figures as tokens. */
import type { Dynamic } from "../../sandbox/shared/data.js";
import { median, repeat, timed } from "./stats.js";

declare const game: Dynamic, canvas: Dynamic, PIXI: Dynamic, Actor: Dynamic, Scene: Dynamic;

/** Longer than the system waits before it paints. */
const SETTLING_MS = 500;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
const textureCount = (): number => Object.keys(PIXI.utils.TextureCache).length;
const shown = (): unknown[] => canvas.tokens.placeables.map(({ mesh }: Dynamic) => mesh.texture);
const isDressed = (): boolean =>
  canvas.tokens.placeables.every(({ mesh, texture }: Dynamic) => mesh.texture !== texture);

async function until(isDone: () => unknown): Promise<void> {
  while (!isDone()) await pause(1);
}

async function mapOfBrigands(count: number): Promise<Dynamic> {
  const base = game.actors.getName("Motley Brigand");
  const scene = await Scene.create({ name: "Crowd", width: 1000, height: 500, padding: 0 });
  const tokens = await repeat(count, async (index) =>
    (await base.getTokenDocument({ x: (index % 10) * 100, y: Math.floor(index / 10) * 100 })).toObject(),
  );
  await scene.createEmbeddedDocuments("Token", tokens);
  return scene;
}

/** From viewing a map until all its tokens show their figures, each unlike the rest and none painted before. */
export async function drawing(few: number, many: number): Promise<{ few: number; many: number; writes: number }> {
  const [small, large, empty] = [await mapOfBrigands(few), await mapOfBrigands(many), await mapOfBrigands(0)];
  // The sandbox's map is slow to paint, and is painted again after each token. The textures are still copied to it.
  document.querySelector<HTMLElement>("#board")?.style.setProperty("visibility", "hidden");
  await pause(4 * SETTLING_MS);
  const draw = async (scene: Dynamic): Promise<number> => {
    await empty.view();
    await until(() => textureCount() === 0);
    const time = await timed(async () => {
      await scene.view();
      await until(isDressed);
    });
    if (textureCount() !== scene.tokens.size) throw new Error("Some tokens shared a texture.");
    return time;
  };
  let writes = 0;
  const countWrite = (event: string): unknown => event === "write" && writes++;
  game.socket.onAnyOutgoing(countWrite);
  const turns = await repeat(5, async () => ({ few: await draw(small), many: await draw(large) }));
  game.socket.offAnyOutgoing(countWrite);
  return { few: median(turns.map((turn) => turn.few)), many: median(turns.map((turn) => turn.many)), writes };
}

async function loneSample(): Promise<Dynamic> {
  const { _id, ...data } = game.actors.getName("Tamsin Redlegs").toObject();
  const actor = await Actor.create({ ...data, system: { ...data.system, hp: { value: 1000, max: 1000 } } });
  const scene = await Scene.create({ name: "Alone" });
  await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
  await scene.view();
  await until(isDressed);
  await pause(SETTLING_MS);
  return actor;
}

/** How many of these blows repainted the token. Its armour is too tough to show one dent more. */
export async function glancingBlows(blows: number): Promise<number> {
  const actor = await loneSample();
  const pieces = actor.items.filter(({ type }: Dynamic) => type === "armour");
  await actor.updateEmbeddedDocuments(
    "Item",
    pieces.map(({ id }: Dynamic) => ({ _id: id, system: { mtc: 1000, ctc: 900 } })),
  );
  await pause(SETTLING_MS);
  const repainted = await repeat(blows, async () => {
    const [before] = shown();
    await game.system.api.applyDamage(actor, { damage: 4 });
    await pause(SETTLING_MS);
    return shown()[0] !== before;
  });
  return repainted.filter(Boolean).length;
}

/** A piece is given a new name each time, so that no outfit is like an earlier one, and each is painted. */
export async function changes(count: number): Promise<{ before: number; after: number }> {
  const actor = await loneSample();
  const piece = actor.items.find(({ system }: Dynamic) => system.cells?.length > 0);
  const before = textureCount();
  await repeat(count, async (index) => {
    const [last] = shown();
    await piece.update({ name: `Piece ${index}` });
    await until(() => shown()[0] !== last);
  });
  await pause(SETTLING_MS);
  return { before, after: textureCount() };
}
