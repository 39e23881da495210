/** Takes the pictures in docs/images, by playing in the sandbox. */
import { dialog, swing } from "../test/table/controls.js";
import { must } from "../test/table/stage.js";
import { SAMPLE, closeWindows, join } from "../test/table/play.js";
import { openSheet, openTable } from "../test/table/table.js";
import { VIEWS, batter } from "../test/table/views/index.js";
import { SCENES } from "./screenshots/scenes.js";
import { skirmish } from "./screenshots/skirmish.js";

const path = (name: string): { path: string } => ({ path: `docs/images/${name}.png` });

const table = await openTable();
try {
  const day = await join(table, "gm", { theme: "light" });
  await batter(day);
  await swing(day, "Bandit", SAMPLE, [
    [6, 14],
    [5, 6],
  ]);
  await closeWindows(day);
  await openSheet(day, SAMPLE);
  await day.locator(".scrolling-text").last().waitFor({ state: "detached" });
  await day.screenshot(path("table"));
  await closeWindows(day);
  await VIEWS.attack(day);
  await dialog(day).screenshot(path("attack"));

  const night = await join(table, "player1", { theme: "dark" });
  await (await VIEWS.holding(night)).screenshot(path("fitting"));

  for (const [name, view] of [
    ["scavenge", "scavenge"],
    ["smith", "trim"],
  ] as const) {
    await closeWindows(day);
    await (await VIEWS[view](day)).screenshot(path(name));
  }

  await closeWindows(day);
  await must(day, "wear", `@${SAMPLE}/Mail Sleeve`, ["Hd4"]);
  const saving = day.waitForEvent("download");
  await (await openSheet(day, SAMPLE)).locator("[data-action=picture]").click();
  await (await saving).saveAs(path("figure").path);

  await closeWindows(day);
  await day.screenshot({ ...path("map"), clip: await skirmish(day) });

  const close = await join(table, "gm2", { theme: "light", scale: 2 });
  for (const [name, dress] of Object.entries(SCENES)) {
    await closeWindows(close);
    const sheet = await openSheet(close, await dress(close));
    await close.mouse.move(0, 0);
    await close.locator("#tooltip").waitFor({ state: "hidden" });
    await sheet.locator(".aa-figure").screenshot(path(name));
  }
  if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
} finally {
  await table.close();
}
