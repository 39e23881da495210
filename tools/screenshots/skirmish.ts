/** Stages a fight at the toll gate, for the picture of dressed tokens. */
import type { Page } from "playwright-core";
import type { Dynamic } from "../../sandbox/shared/data.js";
import { enter } from "../../test/table/play.js";
import { must } from "../../test/table/stage.js";

declare const canvas: Dynamic;

/** By the name on the map: the compendium's foe, its column and its row. */
const FOES: Record<string, [string, number, number]> = {
  Brigand: ["Motley Brigand", 3, 5],
  Orc: ["Orc Halberdier", 4, 6],
  Footpad: ["Motley Brigand", 2, 6],
  Sergeant: ["Tin Sergeant", 5, 5],
  Breaker: ["Armour Breaker", 4, 4],
  Goblin: ["Scullery Goblin", 6, 4],
  Sentry: ["Barrow Sentry", 6, 6],
};
/** In squares, from the token at the top left. */
const VIEW = { above: 0.3, width: 7.1, height: 3.7 };
/** Turns of the wheel. */
const ZOOM = 7;

/** Resolves to the part of the page that shows it. */
export async function skirmish(page: Page): Promise<{ x: number; y: number; width: number; height: number }> {
  const { sceneX, sceneY, size } = await page.evaluate(() => canvas.dimensions);
  for (const [name, [foe, column, row]] of Object.entries(FOES))
    await enter(page, foe, name, [sceneX / size + column, sceneY / size + row]);
  await must(page, "applyDamage", "@Footpad", { damage: 40, kind: "bypass" });
  await must(page, "applyDamage", "@Bandit", { damage: 3, kind: "fire", row: "Tx" });
  await page.evaluate(() => canvas.tokens.releaseAll());

  const corner = page.locator('#board .token[data-name="Ploughshare Meg"]');
  const before = await corner.boundingBox();
  await page.mouse.move(before?.x ?? 0, (before?.y ?? 0) + 1.5 * (before?.height ?? 0));
  for (let turn = 0; turn < ZOOM; turn++) await page.mouse.wheel(0, -1);
  await page.locator(".scrolling-text").last().waitFor({ state: "detached" });
  // The system has a second in which to paint.
  await page.waitForTimeout(1000);
  const { x = 0, y = 0, width: square = 0 } = (await corner.boundingBox()) ?? {};
  return { x, y: y - VIEW.above * square, width: VIEW.width * square, height: VIEW.height * square };
}
