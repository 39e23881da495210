import { command, dialog, swing } from "../controls.js";
import { call, choose } from "../stage.js";
import { SAMPLE, equip, lastCard } from "../play.js";
import { fixDice, openHud, openSheet } from "../table.js";

export default {
  async give(page) {
    await command(await openSheet(page, "Bandit"), "giveCoins").click();
    return dialog(page);
  },
  async attack(page) {
    await swing(page, "Bandit", SAMPLE, [], ["Shift"]);
    await dialog(page).locator("table").waitFor();
    return dialog(page);
  },
  async mob(page) {
    await choose(page, [SAMPLE, "Sister Oda"], ["Bandit"]);
    await command(await openHud(page, SAMPLE), "attackOptions")
      .first()
      .click();
    await dialog(page).locator(".aa-brief").first().waitFor();
    await page.evaluate(() => canvas.tokens.hud.close());
    return dialog(page);
  },
  async deal(page) {
    await choose(page, [SAMPLE]);
    await page.locator('[data-tool="armour-array-deal"]').click();
    await dialog(page).locator("[name=damage]").fill("7");
    return dialog(page);
  },
  async hud(page) {
    return (await openHud(page, SAMPLE)).locator(".aa-hud");
  },
  async card(page) {
    await swing(page, "Bandit", SAMPLE, [
      [6, 14],
      [5, 6],
    ]);
    await command(lastCard(page), "adjust").click();
    await lastCard(page).locator("[name=damage]").waitFor();
    await lastCard(page).locator("summary").click();
    return lastCard(page);
  },
  async item(page) {
    await page.evaluate((name) => globalThis.who(name).items.getName("Breastplate").postItem().then(Boolean), SAMPLE);
    await page.locator("#chat-log .aa-item-card").waitFor();
    return lastCard(page);
  },
  async bite(page) {
    await command(await openSheet(page, SAMPLE), "bite").click();
    await command(lastCard(page), "wash").waitFor();
    return lastCard(page);
  },
  async notice(page) {
    await command(lastCard(page), "drop").click();
    await page.locator("#chat-log .aa-notice").nth(1).waitFor();
    return lastCard(page);
  },
  async saves(page) {
    await equip(page, "Bandit", "Fiery Breath");
    await choose(page, [], [SAMPLE, "Sister Oda"]);
    await call(page, "attack", ["Bandit", "Fiery Breath"], Array(4).fill([5, 6]));
    await fixDice(page, [[1, 20]]);
    await command(lastCard(page), "rollSave").first().click();
    await command(lastCard(page), "apply").waitFor();
    return lastCard(page);
  },
  async breath(page) {
    await command(await openHud(page, "Bandit"), "attackOptions")
      .last()
      .click();
    await dialog(page).locator("[type=submit]:enabled").waitFor();
    await page.evaluate(() => canvas.tokens.hud.close());
    return dialog(page);
  },
};
