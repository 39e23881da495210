/** A new GM's first minutes. test/long/first-evening.test.js plays the adventure itself. */
import { afterEach, expect, test } from "vitest";
import { command } from "./controls.js";
import { SAMPLE, closeWindows, expectText, atTable } from "./play.js";
import { atRest } from "./stage.js";
import { openSidebar, untilReady } from "./table.js";
import { openStyles } from "./views/onboarding.js";

atTable("the welcome card", (at) => {
  const card = () => at.gm.locator(".aa-welcome");
  const setting = (key) => at.gm.evaluate((key) => game.settings.get("armour-array", key), key);
  afterEach(() => closeWindows(at.gm));

  const styled = () => Promise.all(["unaimed", "seeping", "wounds", "waiveRepairs"].map(setting));

  test("sets a style of play in one click, and shows the choice however it was made", async () => {
    const chosen = card().locator("[aria-pressed=true]");
    await expectText(chosen, "By the book");
    await card().getByRole("button", { name: "Hard wear" }).click();
    await expectText(chosen, "Hard wear");
    expect(await styled()).toEqual(["random", true, true, false]);
    await expect.poll(() => setting("scarceStart")).toBe(true);
    await at.gm.evaluate(() => game.settings.set("armour-array", "unaimed", "torso"));
    await expectText(card(), "a mix of your own");
    expect(await chosen.count()).toBe(0);

    await (await openStyles(at.gm)).getByRole("button", { name: "By the book" }).click();
    await expectText(chosen, "By the book");
    expect(await styled()).toEqual(["thorax", false, false, true]);
    await openSidebar(at.gm, "chat");
  });

  test("has coins take slots and the smith be a place under Hard wear, and the solver on in both styles", async () => {
    for (const [name, hard] of [
      ["Hard wear", true],
      ["By the book", false],
    ]) {
      await card().getByRole("button", { name }).click();
      await expect
        .poll(() => Promise.all(["coinBulk", "smithNeeded", "solver"].map(setting)))
        .toEqual([hard, hard, true]);
    }
  });

  test("imports the adventure into a world that has played it, adds what is missing and loses nothing", async () => {
    const owned = () =>
      at.gm.evaluate(() =>
        game.users.players.map((user) =>
          game.actors.filter((actor) => actor.testUserPermission(user, "OWNER")).map(({ name }) => name),
        ),
      );
    await at.gm.evaluate(async (name) => {
      await globalThis.who(name).update({ "system.hp.value": 1 });
      await game.system.api.applyDamage(globalThis.who("Bandit"), { damage: 3 });
      await canvas.scene.tokens.getName(name).update({ x: 900 });
      await game.items.getName("Crowbar").update({ name: "Persuader" });
      await game.journal.contents[0].update({ name: "An older guide" });
      await game.scenes.getName("The Drying Green").delete();
      await game.actors.getName("Thresher").delete();
    }, SAMPLE);
    await atRest(at.table, at.gm);
    const { actors, items, scenes } = structuredClone(at.table.world);
    await command(card(), "adventure").click();
    await command(at.gm, "importAdventure").click();
    await expectText(at.gm.locator(".journal-entry"), "Before you begin");
    expect(at.table.world).toMatchObject({
      actors: [...actors, { name: "Thresher" }],
      items,
      scenes: [...scenes, { name: "The Drying Green" }],
      journal: [{ name: "The Road to Sourwater" }],
    });
    expect(await owned()).toEqual([[SAMPLE], ["Jubei the Ronin"]]);
    expect(await at.gm.locator(".journal-entry [data-action=enriched]").count()).toBe(4);
  });

  test("opens the manual, whose pages link to each other and run none of their examples", async () => {
    await command(card(), "manual").click();
    await at.gm.locator(".journal-entry .content-link", { hasText: "Checks" }).first().click();
    await expectText(at.gm.locator(".journal-entry code"), "[[/check Might]]");
    expect(await at.gm.locator(".journal-entry [data-action=enriched]").count()).toBe(0);
  });

  test("tours a sheet, with something in view at every step", async () => {
    await command(card(), "tour").click();
    for (const step of [1, 2, 3, 4, 5]) {
      await at.gm.getByText(`Step ${step} of 5`).waitFor();
      expect(await at.gm.locator(".application .tour-target").isVisible()).toBe(true);
      await at.gm.locator("[data-command=next]").click();
    }
    await at.gm.locator(".tour-target").waitFor({ state: "detached" });
  });

  test("comes once, and turns conditions on only that once", async () => {
    expect(await setting("conditions")).toBe(true);
    await at.gm.evaluate(() => game.settings.set("armour-array", "conditions", false));
    await at.gm.reload();
    await untilReady(at.gm);
    await at.gm.evaluate((name) => game.system.api.applyDamage(game.actors.getName(name), { damage: 1 }), SAMPLE);
    expect([await setting("conditions"), await card().count()]).toEqual([false, 1]);
  });
});
