import { beforeEach, expect, test } from "vitest";
import { command, dialog, enterText, field, fromMenu, row, swing } from "./controls.js";
import { SAMPLE, closeWindows, enter, expectState, expectText, lastCard, atTable, stateOf } from "./play.js";
import { drag, fixDice, openHud, openSheet, openSidebar, selectToken, targetToken } from "./table.js";

atTable("at the table", (at) => {
  beforeEach(() => closeWindows(at.gm));

  test("a new world's GM is pointed to the adventure once", async () => {
    const { gm } = at;
    await command(lastCard(gm), "adventure").click();
    await expectText(gm.locator(".application"), "The Road to Sourwater");
    await gm.reload();
    await gm.waitForFunction(() => globalThis.game?.ready);
    await gm.evaluate((name) => game.system.api.heal(globalThis.who(name), 2), SAMPLE);
    expect(await gm.evaluate(() => game.messages.size)).toBe(1);
  });

  test("amount, row and kind are changed on the card, and the preview follows", async () => {
    const card = await swing(at.gm, "Bandit", SAMPLE, [
      [5, 14],
      [5, 6],
    ]);
    const sum = (text) => expectText(card.locator(".aa-sum"), text);
    await command(card, "adjust").click();
    await card.getByRole("button", { name: "Half" }).click();
    await sum("2 − 2 Breastplate = 0 Trauma");
    await card.getByRole("button", { name: "Double" }).click();
    await sum("10 − 2 Breastplate − 1 Buff coat = 7 Trauma");
    await field(card, "damage").fill("-99");
    await expectText(card, "It can't be below 0.");
    await field(card, "damage").fill("");
    await field(card, "damage").pressSequentially("16", { delay: 60 });
    await field(card, "row").selectOption("Hd");
    await field(card, "kind").selectOption("acid");
    await sum("16 − 14 Kettle Helm − 2 Ceramic Face Mask = 0 Trauma");
    await command(card, "apply").click();
    await expectState(at.gm, SAMPLE, { hp: 6, ctc: { "Kettle Helm": -2, "Ceramic Face Mask": 2, Breastplate: 20 } });
    await expectText(card, "16 acid on the Head (rolled 5)");
  });

  test("a card's preview follows a change of its target's outfit", async () => {
    const card = await swing(at.gm, "Bandit", SAMPLE, [
      [5, 14],
      [4, 6],
    ]);
    await closeWindows(at.gm);
    await command(row(await openSheet(at.gm, SAMPLE), "Buff coat"), "takeOff").click();
    await expectText(card.locator(".aa-sum"), "4 − 2 Breastplate = 2 Trauma");
  });

  test("an ordinary roll is applied to the selected tokens as damage or healing", async () => {
    const { gm } = at;
    await enter(gm, "Bandit", "Second", [1, 1]);
    await fixDice(gm, [
      [1, 10],
      [1, 10],
      [1, 10],
      [2, 10],
    ]);
    await enterText(gm.locator("#chat-message"), "/r 4d10");
    const choose = async (label) => {
      await gm.locator("#chat-log .chat-message:not(:has(.aa-card))").click({ button: "right" });
      await gm.locator("#context-menu .context-item", { hasText: label }).click();
    };
    // A target would come before the selected.
    await gm.evaluate(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
    await selectToken(gm, "Bandit");
    await selectToken(gm, "Second", { add: true });
    await choose("Apply as damage");
    for (const name of ["Bandit", "Second"]) await expectState(gm, name, { hp: 4, ctc: { "Quilted Jack": 29 } });
    await choose("Apply as healing");
    for (const name of ["Bandit", "Second"]) await expectState(gm, name, { hp: 8, ctc: { "Quilted Jack": 29 } });
  });

  test("a mob attacks from the HUD in one go, on one card", async () => {
    const { gm } = at;
    await targetToken(gm, SAMPLE);
    await selectToken(gm, "Bandit");
    await selectToken(gm, "Second", { add: true });
    await fixDice(gm, [
      [5, 14],
      [3, 6],
      [6, 14],
      [4, 6],
    ]);
    const hud = await openHud(gm, "Second");
    await expectText(hud, "A mob of 2 attacks.");
    await command(hud, "attack").click();
    await expectText(lastCard(gm).locator(".aa-who"), "Second → Tamsin Redlegs Bandit → Tamsin Redlegs");
    await command(lastCard(gm), "applyAll").click();
    await expectState(gm, SAMPLE, { hp: 3, ctc: { Breastplate: 16 } });
  });

  test("a weapon dragged to the hotbar becomes an attack macro, which rolls once at each target", async () => {
    const { gm } = at;
    const slot = gm.locator('#hotbar [data-slot="1"]');
    const sheet = await openSheet(gm, SAMPLE);
    await gm.evaluate((name) => void globalThis.who(name).sheet.setPosition({ top: 0 }), SAMPLE);
    await drag(gm, command(sheet, "attack"), slot);
    await slot.locator("img").waitFor();
    await closeWindows(gm);
    await targetToken(gm, "Bandit");
    await targetToken(gm, "Second", { add: true });
    await fixDice(gm, [
      [12, 12],
      [1, 12],
    ]);
    await slot.click();
    await expectText(lastCard(gm).locator(".aa-outcome"), "Miss Deflected");
    await slot.click({ modifiers: ["Shift"] });
    await expectText(dialog(gm), "d12 to hit");
  });

  test("items and coins are given without dragging, and dressing in a fight is remarked on", async () => {
    const { gm } = at;
    await selectToken(gm, "Bandit");
    const tracker = await openSidebar(gm, "combat");
    for (const name of ["Add selected", "Begin combat"]) await tracker.getByRole("button", { name }).click();
    await openSidebar(gm, "chat");
    const sheet = await openSheet(gm, "Bandit");
    await command(row(sheet, "Quilted Jack"), "takeOff").click();
    await expectText(lastCard(gm), "This takes minutes, and a fight is on.");
    const give = async () => {
      await field(dialog(gm), "to").selectOption({ label: "Second" });
      await dialog(gm).locator("[type=submit]").click();
      await dialog(gm).waitFor({ state: "detached" });
    };
    await fromMenu(sheet, "Sword", "give");
    await give();
    expect((await stateOf(gm, "Second")).items.filter((name) => name === "Sword")).toHaveLength(2);
    await command(sheet, "giveCoins").click();
    await field(dialog(gm), "coins").fill("5");
    await give();
    expect(
      await gm.evaluate(() => ["Bandit", "Second"].map((name) => globalThis.who(name).system.cash.carried)),
    ).toEqual([2, 12]);
  });
});
