import { beforeAll, beforeEach, expect, test } from "vitest";
import { command, dialog, field, openTab } from "./controls.js";
import { SAMPLE, closeWindows, expectText, join, lastCard, onBothVersions } from "./play.js";
import { drag, fixDice, openHud, openSheet, openSidebar, selectToken } from "./table.js";

const RONIN = "Jubei the Ronin";

onBothVersions("checks", (at) => {
  let player;
  const ability = (system, name = "Luck") =>
    at.gm.evaluate(
      async ([owner, name, system]) => {
        await globalThis.who(owner).createEmbeddedDocuments("Item", [{ name, type: "ability", system }]);
      },
      [SAMPLE, name, system],
    );
  const roll = (page, owner, name, options) =>
    page.evaluate(
      ([owner, name, options]) =>
        game.system.api.rollCheck(globalThis.who(owner).items.getName(name), options).then(
          ({ content }) => content,
          (error) => error.key,
        ),
      [owner, name, options],
    );
  const setMode = (page, mode) =>
    page.evaluate((mode) => {
      const isV14 = game.release.generation >= 14;
      return game.settings.set("core", isV14 ? "messageMode" : "rollMode", isV14 ? mode : `${mode}roll`);
    }, mode);
  const post = (content) => at.gm.evaluate((content) => void ChatMessage.create({ content }), content);

  beforeAll(async () => {
    player = await join(at.table, "player1");
    await at.gm.evaluate(async () => {
      const rolls = { "system.roll": { form: "ladder", die: 14 } };
      for (const actor of game.actors.filter(({ type }) => type === "character"))
        await actor.items.getName("Might").update(rolls);
    });
    for (const page of [at.gm, player]) await openSidebar(page, "chat");
  });
  beforeEach(async () => {
    await at.gm.evaluate(async () => {
      canvas.tokens.releaseAll();
      await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
    });
    for (const page of [at.gm, player]) await closeWindows(page);
    await setMode(player, "public");
  });

  test("the answer to a secret request is blind, and deleting it lets the player roll again", async () => {
    await at.gm.evaluate(
      (name) => void game.system.api.requestCheck([globalThis.who(name)], "Might", { secret: true }),
      SAMPLE,
    );
    await fixDice(player, [[13, 14]]);
    await command(player, "answer").click();
    await expectText(at.gm.locator("#chat-log .aa-card").first(), "13Failed");
    await expectText(player.locator("#chat-log .aa-card").first(), "Rolled");
    expect(await player.locator("#chat-log").innerHTML()).not.toMatch(/failed|>13</i);
    expect(await player.evaluate(() => game.messages.contents.at(-1).content)).not.toMatch(/Failed|13/);
    await at.gm.evaluate(() => void game.messages.contents.at(-1).delete());
    await command(player, "answer").waitFor();
  });

  test("a hidden token's item and check stay blind in blind mode", async () => {
    await ability({ roll: { form: "ladder" }, uses: { value: 1, max: 1 } }, "Hunch");
    const hide = (hidden) =>
      at.gm.evaluate(
        async ([name, hidden]) => void (await canvas.scene.tokens.getName(name).update({ hidden })),
        [SAMPLE, hidden],
      );
    await hide(true);
    await setMode(at.gm, "blind");
    await roll(at.gm, SAMPLE, "Hunch");
    const posted = await at.gm.evaluate(() => game.messages.map(({ type, blind }) => `${type} ${blind}`));
    await Promise.all([setMode(at.gm, "public"), hide(false)]);
    expect(posted).toEqual(["item true", "check true"]);
  });

  if (at.differencesOnly) return;

  test("a click on the sheet rolls the ladder die, and Shift asks for steps, which add to overload", async () => {
    const sheet = await openSheet(player, SAMPLE);
    await openTab(sheet, "abilities");
    const might = command(sheet.locator("[data-item-id]", { hasText: "Might" }), "roll");
    await fixDice(player, [[7, 14]]);
    await might.click();
    await expectText(lastCard(at.gm), `Might 7d14 ${SAMPLE}Needs ≤ 7 Passed`);
    await at.gm.evaluate((name) => globalThis.who(name).update({ "system.slots": 12 }), SAMPLE);
    await might.click({ modifiers: ["Shift"] });
    await field(dialog(player), "steps").selectOption("2");
    await expectText(dialog(player), "d12, 58% to pass");
    await fixDice(player, [[8, 12]]);
    await dialog(player).locator("[type=submit]").click();
    await expectText(lastCard(player), "8d12");
    await expectText(lastCard(player), "Overloaded: 1 step worse Failed");
    await at.gm.evaluate((name) => globalThis.who(name).update({ "system.slots": 17 }), SAMPLE);
  });

  test("the HUD rolls an ability, and drags it to the hotbar, which rolls it too", async () => {
    const might = command(await openHud(player, SAMPLE), "use").filter({ hasText: "Might" });
    await fixDice(
      player,
      [5, 9].map((result) => [result, 14]),
    );
    await might.click();
    await expectText(lastCard(at.gm), "Might 5d14");
    const slot = player.locator('#hotbar [data-slot="1"]');
    await drag(player, might, slot);
    await slot.locator("img").waitFor();
    await slot.click();
    await expectText(lastCard(at.gm), "Might 9d14");
  });

  test("a formula meets its target and spends a use, and one that can't be rolled spends none", async () => {
    const uses = { value: 1, max: 1 };
    await ability({ uses, roll: { form: "formula", formula: "1d20 + @level", target: 12, succeeds: "over" } });
    await ability({ uses, roll: { form: "formula", formula: "lots" } }, "Junk");
    await fixDice(at.gm, [[11, 20]]);
    expect(await roll(at.gm, SAMPLE, "Luck")).toBe(`<p>Luck</p><p>${SAMPLE}: 12 Passed</p>`);
    expect(await roll(at.gm, SAMPLE, "Luck")).toBe("noUses");
    expect(await roll(at.gm, SAMPLE, "Junk")).toBe("badCheck");
    expect(await at.gm.evaluate((name) => globalThis.who(name).items.getName("Junk").system.uses.value, SAMPLE)).toBe(
      1,
    );
    expect(await roll(player, RONIN, "Might")).toBe("notOwner");
    expect(await roll(player, SAMPLE, "Might", { steps: 0.5 })).toBe("badInput");
  });

  test("a link rolls for a player's character, and lets the GM ask and see who passed", async () => {
    await post("[[/check might +1]] or [[/check Nerve]]");
    await player.getByText("Nerve check").click();
    await expectText(player.locator("#notifications"), `${SAMPLE} has no ability called “Nerve”`);
    await fixDice(player, [[3, 12]]);
    await player.getByText("might check (1 step better)").click();
    await expectText(lastCard(player), "3d12");

    await at.gm.getByText("Nerve check").click();
    const window = dialog(at.gm);
    await expectText(window, "Lacks it");
    await command(window, "grant").click();
    await expectText(window, `${RONIN}d14, 50% to pass`);
    await window.locator("[type=submit]").click();

    const [asked, seen] = [player, at.gm].map((page) => page.locator("#chat-log .aa-card", { hasText: "Roll Nerve" }));
    await setMode(player, "self");
    await fixDice(player, [[2, 14]]);
    await command(asked, "answer").dblclick();
    await expectText(seen, `${SAMPLE} 2Passed`);
    await fixDice(at.gm, [[14, 14]]);
    await command(seen, "answer").click();
    await expectText(asked, "1 of 2 passed");
    expect(await at.gm.evaluate(() => game.messages.filter(({ system }) => system.request).length)).toBe(2);
  });

  test("morale rolls the selection on one card, which hides the scores, and all of a hidden foe", async () => {
    await at.gm.evaluate(async () => {
      await canvas.scene.tokens.getName("Tin Sergeant").update({ hidden: false });
      for (const name of ["Bandit", "Tin Sergeant"]) await globalThis.who(name).update({ "system.morale": 9 });
    });
    for (const name of ["Bandit", "Tin Sergeant", SAMPLE]) await selectToken(at.gm, name, { add: true });
    await fixDice(
      at.gm,
      [4, 5, 5, 5].map((result) => [result, 6]),
    );
    await at.gm.evaluate(() => void game.system.api.rollMorale());
    await expectText(lastCard(at.gm), "92d6 BanditNeeds ≤ 9 Holds 102d6 Tin SergeantNeeds ≤ 9 Breaks");
    await expectText(at.gm.locator("#notifications"), `No morale was rolled for ${SAMPLE}`);
    await expectText(lastCard(player), "Bandit Holds");
    expect(await lastCard(player).textContent()).not.toContain("Needs");

    await at.gm.evaluate(() => void game.system.api.rollMorale(["Bandit", "Armour Breaker"].map(globalThis.who)));
    await player.waitForFunction(() => game.messages.size === 2);
    await expectText(lastCard(at.gm), "Armour Breaker");
    expect(await player.locator("#chat-log").innerHTML()).not.toContain("Armour Breaker");
  });
});
