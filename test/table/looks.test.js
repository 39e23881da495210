import axe from "axe-core";
import { afterEach, beforeEach, expect, test } from "vitest";
import { SAMPLE, join } from "./play.js";
import { openSheet, openTable } from "./table.js";
import { clipped, faultsOn, tickless } from "./views/faults.js";
import { batter } from "./views/index.js";

let table;
beforeEach(async () => {
  table = await openTable();
});
afterEach(async () => {
  const { errors } = table;
  await table.close();
  expect(errors).toEqual([]);
});

/** In the page: what axe finds. The dark theme changes only colours, so it gets only the rules on colour. */
async function violations(root) {
  const findings = [];
  for (const [theme, runOnly] of [["dark", ["color-contrast", "link-in-text-block"]], ["light"]]) {
    for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
    const { violations } = await globalThis.axe.run(root, { runOnly, resultTypes: ["violations"], selectors: false });
    for (const { id, nodes } of violations)
      findings.push(...nodes.map(({ html }) => `${theme}, ${id}: ${html.slice(0, 110)}`));
  }
  return findings;
}

test("axe finds nothing in the light theme or the dark, and all fits 1366×768, on every view", async () => {
  const page = await join(table, "gm");
  await page.evaluate(axe.source);
  expect(await faultsOn(page, violations, clipped, tickless)).toEqual({});

  // The check itself: black on the dark theme's panel, and a button with no name.
  const planted = page.locator("#planted");
  await page.locator("#sidebar").evaluate((sidebar) => {
    sidebar.insertAdjacentHTML("afterbegin", '<p id="planted" style="color: #000">Faint<button></button></p>');
  });
  expect(await planted.evaluate(violations)).toEqual([
    expect.stringMatching(/^dark, color-contrast/),
    expect.stringMatching(/^light, button-name/),
  ]);
}, 300_000);

test("a sheet that is made narrow stacks its columns", async () => {
  const page = await join(table, "gm");
  const sheet = await openSheet(page, SAMPLE);
  await page.evaluate((name) => void globalThis.who(name).sheet.setPosition({ width: 470, height: 500 }), SAMPLE);
  const [array, inventory] = await Promise.all(
    [".aa-array", ".aa-inventory"].map((part) => sheet.locator(part).boundingBox()),
  );
  expect(inventory.y).toBeGreaterThan(array.y + array.height);
  expect(await sheet.evaluate(clipped)).toEqual([]);
});

test("smoke stands still under reduced motion, and tiles take the user's forced colours", async () => {
  const page = await join(table, "gm", { motion: true });
  await batter(page);
  const sheet = await openSheet(page, SAMPLE);
  const styleOf = (selector, property) =>
    sheet
      .locator(selector)
      .first()
      .evaluate((element, property) => getComputedStyle(element)[property], property);
  expect(await styleOf(".aa-smoke", "animationName")).toBe("aa-smoke");
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  expect(await styleOf(".aa-smoke", "animationName")).toBe("none");
  expect([await styleOf(".aa-tile-body", "fill"), await styleOf(".aa-number", "fill")]).toEqual([
    "rgb(255, 255, 255)",
    "rgb(0, 0, 0)",
  ]);
});
