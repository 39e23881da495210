import { beforeEach, expect, test } from "vitest";
import { command, field, openTab } from "./controls.js";
import { atTable, closeWindows } from "./play.js";
import { atRest, cardOn, gear, postHit, source, stage, stored, weapon } from "./stage.js";
import { openSidebar } from "./table.js";
import { tickless } from "./views/faults.js";

const effects = [{ name: "Ward" }];

atTable("beside Foundry's own code and modules", (at) => {
  beforeEach(async () => {
    await closeWindows(at.gm);
    await stage(at, {
      Ann: { type: "character", items: [{ ...gear("Rope"), effects }], actor: { effects } },
      Orc: { linked: false, items: [weapon("Club")] },
      Shop: { type: "loot", items: [gear("Rope")], system: { shop: true } },
    });
  });

  test("a trap deals a number of damage, times its multiplier, and heals with one below zero", async () => {
    for (const [args, hp] of [
      [[5, 1], 25],
      [[-2, 1], 27],
      [[7, 0.5], 24],
      [[4], 20],
      [[3, -1], 23],
    ]) {
      await at.gm.evaluate(async (args) => void (await globalThis.who("Orc").applyDamage(...args)), args);
      expect([args, stored(at.table, "Orc").hp]).toEqual([args, hp]);
    }
  });

  test("every sheet can be submitted, which saves what is typed and writes nothing back", async () => {
    await at.gm.evaluate(async () => {
      const actors = ["Ann", "Orc", "Shop"].map(globalThis.who);
      for (const { sheet } of [...actors, actors[0].items.getName("Rope")]) {
        await sheet.render({ force: true });
        await sheet.submit();
        await sheet.close();
      }
    });
    expect(at.table.faults.writes).toEqual([]);
    await at.gm.evaluate(async () => {
      const { sheet } = globalThis.who("Ann");
      await sheet.render({ force: true });
      sheet.element.querySelector('[name="system.vl"]').value = "+2";
      await sheet.submit();
    });
    await expect.poll(() => source(at.table, "Ann").system.vl).toBe(at.table.world.actors[1].system.vl + 2);
  });

  test("what a module adds to a card in our hook is there after each drawing", async () => {
    const hook = await at.gm.evaluate(() =>
      Hooks.on("armour-array.renderCard", (message, element) => {
        for (const head of element.querySelectorAll(".aa-line-head")) head.dataset.module = message.id;
      }),
    );
    await openSidebar(at.gm, "chat");
    const id = await postHit(at.gm, "Orc");
    const card = cardOn(at.gm, id);
    for (const [action, next] of [
      ["adjust", "scale"],
      ["apply", "undo"],
    ]) {
      await command(card, action).click();
      await command(card, next).first().waitFor();
      await atRest(at.table, at.gm);
      expect(await card.locator(`[data-module="${id}"]`).count()).toBe(1);
    }
    await at.gm.evaluate((hook) => Hooks.off("armour-array.renderCard", hook), hook);
  });

  test("a shop's checkboxes show their ticks", async () => {
    await at.gm.evaluate(async () => void (await globalThis.who("Shop").sheet.render({ force: true })));
    expect(await field(at.gm, "system.shop").count()).toBe(1);
    expect(await at.gm.locator(".aa-loot").evaluate(tickless)).toEqual([]);
  });

  test("a button in text is not taken for a link to a document, and an open editor outlives a render", async () => {
    await at.gm.evaluate(async () => {
      const ann = globalThis.who("Ann");
      await ann.update({ "system.notes": "<p>[[/damage 2]]</p>" });
      await ann.sheet.render({ force: true });
    });
    const notes = await openTab(at.gm.locator(".aa-fighter"), "notes");
    await notes.locator("a.aa-enriched").waitFor();
    expect(await notes.locator("[data-link]").count()).toBe(0);
    await notes.locator("prose-mirror .toggle").click();
    await at.gm.evaluate(async () => void (await globalThis.who("Ann").sheet.render()));
    expect(await notes.locator("prose-mirror:not(.inactive)").count()).toBe(1);
  });
});
