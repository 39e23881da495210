import { afterEach, expect, test } from "vitest";
import { command, dialog, openItem, openTab, row } from "./controls.js";
import { SAMPLE, atTable, closeWindows, expectText } from "./play.js";

atTable("markup that a module adds in a render hook", (at) => {
  /** As a module that asks no questions. Each mark is named for its place, and says which render added it. */
  const addOn = (hook, places) =>
    at.gm.evaluate(
      ([hook, places]) => {
        const module = (globalThis.module = { hook, renders: 0 });
        module.id = Hooks.on(hook, (_app, root) => {
          module.renders++;
          for (const place of places) {
            const mark = `<i class="mark" data-place="${place}">${module.renders}</i>`;
            (place ? root.querySelector(place) : root).insertAdjacentHTML("beforeend", mark);
          }
        });
        // Checked after every render, as a whole one that follows would hide what a partial one left.
        module.wrong = [];
        module.check = Hooks.on(hook, ({ element }) =>
          setTimeout(() => {
            const found = [...element.querySelectorAll(".mark")].map((mark) => mark.dataset.place + mark.textContent);
            const wanted = places.map((place) => place + module.renders);
            if (String(found.sort()) !== String(wanted.sort())) module.wrong.push(found);
          }),
        );
      },
      [hook, places],
    );
  async function expectOnceAfterEach(renders) {
    await expect.poll(() => at.gm.evaluate(() => globalThis.module.renders)).toBeGreaterThanOrEqual(renders);
    const wrong = () => new Promise((resolve) => setTimeout(() => resolve(globalThis.module.wrong)));
    expect(await at.gm.evaluate(wrong)).toEqual([]);
  }
  const onActor = async (use) => (await at.gm.evaluateHandle((name) => globalThis.who(name), SAMPLE)).evaluate(use);
  async function openSheet() {
    await onActor(async ({ sheet }) => void (await sheet.render({ force: true, tab: "inventory" })));
    return at.gm.locator(".aa-fighter");
  }
  const PLACES = [".aa-header", ".aa-inventory", ".aa-notes", ".window-content", ""];

  afterEach(async () => {
    await at.gm.evaluate(() => {
      const { hook, id, check } = globalThis.module;
      for (const each of [id, check]) Hooks.off(hook, each);
    });
    await closeWindows(at.gm);
  });

  test("is on a fighter's sheet once after each render of a blow", async () => {
    const sheet = await openSheet();
    await addOn("renderFighterSheet", PLACES);
    await openSheet();
    await onActor(async (actor) => void (await game.system.api.applyDamage(actor, { damage: 4 })));
    await expectText(row(sheet, "Breastplate"), "18/20");
    await expectOnceAfterEach(3);
  });

  test("is there once after an item's change, a change of tab, and renders that a module asks for", async () => {
    await addOn("renderFighterSheet", PLACES);
    const sheet = await openSheet();
    await onActor(async ({ items }) => void (await items.getName("Shortsword").update({ name: "Hanger" })));
    await expectText(sheet, "Hanger");
    await openTab(sheet, "history");
    for (const part of ["header", "inventory"])
      await at.gm.evaluate(
        async ([name, part]) => void (await globalThis.who(name).sheet.render({ parts: [part] })),
        [SAMPLE, part],
      );
    await expectOnceAfterEach(5);
  });

  test("is there once in a part that is left alone because its editor is open", async () => {
    await addOn("renderFighterSheet", PLACES);
    const notes = await openTab(await openSheet(), "notes");
    await notes.locator("prose-mirror > button").click();
    await notes.locator("prose-mirror:not(.inactive)").waitFor();
    await onActor(async ({ sheet }) => void (await sheet.render()));
    await expectOnceAfterEach(3);
  });

  test("is on an item's sheet once", async () => {
    await addOn("renderArmourItemSheet", [".aa-header", ".aa-effects", ""]);
    await openItem(at.gm, SAMPLE, "Breastplate");
    await onActor(async ({ items }) => void (await items.getName("Breastplate").sheet.render({ parts: ["header"] })));
    await expectOnceAfterEach(2);
  });

  test("is in a dialog once, as its preview follows its fields", async () => {
    await addOn("renderLiveDialog", [".aa-questions", ".aa-preview", ""]);
    await command(await openSheet(), "bestFit").click();
    await dialog(at.gm).locator("[type=checkbox]").first().check();
    await expectOnceAfterEach(2);
  });

  test("stays where a module adds it only once, or only to the parts that were drawn", async () => {
    await addOn("renderFighterSheet", PLACES);
    const hook = await at.gm.evaluate(() =>
      Hooks.on("renderFighterSheet", (_sheet, root, _context, { isFirstRender, parts }) => {
        if (isFirstRender) root.insertAdjacentHTML("beforeend", "<i class='careful'></i>");
        if (parts.includes("inventory"))
          root.querySelector(".aa-inventory").insertAdjacentHTML("beforeend", "<i class='careful'></i>");
      }),
    );
    const sheet = await openSheet();
    await onActor(async ({ sheet }) => void (await sheet.render({ parts: ["header"] })));
    await at.gm.evaluate((hook) => Hooks.off("renderFighterSheet", hook), hook);
    expect(await sheet.locator(".careful").count()).toBe(2);
  });
});
