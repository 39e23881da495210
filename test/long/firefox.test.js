import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { SAMPLE } from "../table/play.js";
import { expectStored, source, stored } from "../table/stage.js";
import { openTable } from "../table/table.js";
import { openFirefox } from "./firefox.js";

// Its pointer is that of an X display.
describe.runIf(process.platform === "linux")("in Firefox", () => {
  const cleanUps = [];
  let table, firefox;
  const token = (name) => `#board .token[data-name="${name}"]`;
  const cell = (name) => `.aa-fighter [data-cell=${name}]`;
  const row = (name) => `.aa-row[data-item-id="${source(table, SAMPLE).items.find((item) => item.name === name)._id}"]`;
  const expectShown = (selector) =>
    expect.poll(() => firefox.evaluate((selector) => !!document.querySelector(selector), selector)).toBe(true);

  beforeAll(async () => {
    table = await openTable();
    cleanUps.push(() => table.close());
    firefox = await openFirefox(`${table.url}?user=gm`, (undo) => cleanUps.push(undo));
  });
  afterEach(async () => expect(await firefox.evaluate(() => globalThis.seen.errors.splice(0))).toEqual([]));
  afterAll(async () => {
    for (const undo of cleanUps.reverse()) await undo();
  });

  test("the first attack is rolled, applied and undone", async () => {
    const before = stored(table, "Bandit");
    await firefox.click("#target-tool");
    await firefox.click(token("Bandit"));
    await expectShown(`${token("Bandit")}.targeted`);
    await firefox.click("#target-tool");
    await firefox.click(token(SAMPLE), 2);
    // The attack die shows its middle, which hits, and so does the damage die.
    await firefox.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.5));
    await firefox.click(".aa-fighter [data-action=attack]");
    await firefox.click("#chat-log [data-action=apply]");
    await expectShown("#chat-log [data-action=undo]");
    await expect.poll(() => stored(table, "Bandit")).not.toEqual(before);
    await firefox.click(".aa-fighter .aa-row-names");
    await firefox.click("#chat-log [data-action=undo]");
    await expect.poll(() => stored(table, "Bandit")).toEqual(before);
  });

  test("a row is dragged onto the array", async () => {
    await firefox.click(`${row("Ceramic Face Mask")} [data-action=takeOff]`);
    await expectShown(`${cell("Hd3")}:not([data-item-id])`);
    await firefox.drag(`${row("Ceramic Face Mask")} img`, cell("Hd4"));
    await expectStored(table, SAMPLE, { cells: { "Ceramic Face Mask": "Hd4" } });
    await expectShown(`${cell("Hd4")}[draggable=true]`);
  });

  test("a tile, which is a button, is dragged to another cell, and by its corner off the array", async () => {
    await firefox.drag(cell("Ab2"), cell("Ab3"));
    await expectStored(table, SAMPLE, { cells: { "Buff coat": "Tx4 Ab3 Ar2 Lg2" } });
    await expectShown(`${cell("Ab3")}[draggable=true]`);
    await firefox.drag(cell("Hd1"), row("Breastplate"), [0.15, 0.15]);
    await expectStored(table, SAMPLE, { cells: { "Kettle Helm": "" } });
  });
});
