import { expect, test } from "vitest";
import { cell, command, enterText, field, openItem, openTab, row, swing } from "./controls.js";
import { SAMPLE, closeWindows, equip, expectState, atTable } from "./play.js";
import { drag, openSheet } from "./table.js";

/** Moves an actor's sheet into a document with classes of its own, as V14 does when it detaches a window. */
async function detach(page, name) {
  await openSheet(page, name);
  await page.evaluate(async (name) => {
    const frame = Object.assign(document.createElement("iframe"), { id: "detached" });
    frame.style.cssText = "position: fixed; inset: 0; width: 1000px; height: 760px; z-index: 999; border: 0";
    document.body.append(frame);
    const { head, body } = frame.contentDocument;
    const styles = [...document.querySelectorAll("link[rel=stylesheet], style")].map((style) => style.cloneNode(true));
    const loaded = styles.map((style) => new Promise((resolve) => (style.onload = resolve)));
    head.append(...styles);
    await Promise.all(loaded);
    body.className = document.body.className;
    const { element } = globalThis.who(name).sheet;
    body.append(element);
    // Whether an adopted node gets its new window's classes depends on the browser. Here they all do.
    const adopt = () =>
      element.querySelectorAll("input, button, li, div").forEach((node) => {
        Object.setPrototypeOf(node, frame.contentWindow[node.constructor.name].prototype);
      });
    adopt();
    new MutationObserver(adopt).observe(element, { childList: true, subtree: true });
  }, name);
  return page.frameLocator("#detached").locator(".aa-fighter");
}

atTable("Foundry's windows", (at) => {
  test("a sheet folds up to its title bar", async () => {
    for (const open of [() => openSheet(at.gm, SAMPLE), () => openItem(at.gm, SAMPLE, "Breastplate")]) {
      const sheet = await open();
      await sheet.locator(".window-title").dblclick();
      const { width, height } = await sheet.boundingBox();
      expect([width <= 320, height <= 40]).toEqual([true, true]);
      await closeWindows(at.gm);
    }
  });

  test("notes that are being typed are saved when the sheet closes", async () => {
    const sheet = await openSheet(at.gm, SAMPLE);
    await openTab(sheet, "notes");
    await sheet.locator("prose-mirror .toggle").click();
    await sheet.locator("prose-mirror .editor-content").fill("Half a thought");
    await sheet.locator("[data-action=close]").click();
    await expect
      .poll(() => at.gm.evaluate((name) => globalThis.who(name).system.notes, SAMPLE))
      .toContain("Half a thought");
  });

  test("Tab and Space on a card move and press, and don't reach Foundry's key bindings", async () => {
    const { gm } = at;
    const card = await swing(gm, "Bandit", SAMPLE, [
      [6, 14],
      [4, 6],
    ]);
    await gm.evaluate(() => addEventListener("keydown", ({ key }) => (globalThis.keys ??= []).push(key)));
    await command(card, "apply").focus();
    for (const key of ["Tab", "Shift+Tab", "x", "Space"]) await gm.keyboard.press(key);
    await expectState(gm, SAMPLE, { hp: 3 });
    expect(await gm.evaluate(() => globalThis.keys)).toEqual(["Shift", "x"]);
    await closeWindows(gm);
  });

  test("a sheet in a window of its own takes typing, clicks and drags", async () => {
    const { gm } = at;
    await equip(gm, SAMPLE, "Mail Sleeve");
    const sheet = await detach(gm, SAMPLE);
    await enterText(field(sheet, "system.hp.value"), "2");
    await expectState(gm, SAMPLE, { hp: 2 });
    await openTab(sheet, "inventory");
    await command(row(sheet, "Mail Sleeve"), "pickUp").click();
    await cell(sheet, "Hd4").hover();
    await gm.frameLocator("#detached").locator("body > .aa-follower").waitFor();
    await cell(sheet, "Hd4").click();
    await expectState(gm, SAMPLE, { cells: { "Mail Sleeve": "Hd4" } });
    await drag(gm, cell(sheet, "Hd4"), row(sheet, "Breastplate"));
    await expectState(gm, SAMPLE, { cells: { "Mail Sleeve": "" } });
  });
});
