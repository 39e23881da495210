import { cell, command, openItem, openTab, row } from "../controls.js";
import { SAMPLE } from "../play.js";
import { openSheet } from "../table.js";

export default {
  character: (page) => openSheet(page, SAMPLE),
  async holding(page) {
    const sheet = await openSheet(page, SAMPLE);
    await command(row(sheet, "Mail Sleeve"), "pickUp").click();
    await cell(sheet, "Hd4").hover();
    return sheet;
  },
  async refusals(page) {
    const sheet = await openSheet(page, SAMPLE);
    await command(row(sheet, "Buckler"), "pickUp").click();
    await command(row(sheet, "Buff coat"), "expand").click();
    await sheet.locator('[name="system.vl"]').fill("-99");
    await page.keyboard.press("Enter");
    return sheet;
  },
  async history(page) {
    const sheet = await openSheet(page, SAMPLE);
    await openTab(sheet, "history");
    await sheet.locator(".aa-entry").first().waitFor();
    return sheet;
  },
  async notes(page) {
    const sheet = await openSheet(page, SAMPLE);
    await openTab(sheet, "notes");
    await sheet.locator("prose-mirror").waitFor();
    return sheet;
  },
  async abilities(page) {
    const sheet = await openSheet(page, SAMPLE);
    await openTab(sheet, "abilities");
    await command(row(sheet, "Might"), "expand").click();
    await sheet.locator(".aa-abilities .aa-details").waitFor();
    return sheet;
  },
  async effects(page) {
    const sheet = await openSheet(page, SAMPLE);
    await openTab(sheet, "effects");
    return sheet;
  },
  async foe(page) {
    await page.evaluate(async () => {
      const foes = await game.packs.get("armour-array.foes").getDocuments();
      const crab = await Actor.create(foes.find(({ name }) => name === "Wrecker Crab").toObject());
      await crab.sheet.render({ force: true });
    });
    return page.locator(".aa-fighter");
  },
  npc: (page) => openSheet(page, "Bandit"),
  armour: (page) => openItem(page, SAMPLE, "Breastplate"),
  async special(page) {
    const sheet = await openItem(page, SAMPLE, "Duellist's Gauntlet");
    await openTab(sheet, "effects");
    return sheet;
  },
  ability: (page) => openItem(page, SAMPLE, "Might"),
  weapon: (page) => openItem(page, SAMPLE, "Shortsword"),
  gear: (page) => openItem(page, SAMPLE, "Torc"),
};
