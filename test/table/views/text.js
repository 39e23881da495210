import { readFile } from "node:fs/promises";
import { command, dialog } from "../controls.js";
import { SAMPLE, lastCard } from "../play.js";
import { openSidebar } from "../table.js";
import { fromSheet } from "./support.js";

async function paste(page, button, text) {
  await command(await openSidebar(page, "actors"), button).click();
  await dialog(page).locator("textarea").fill(text);
  await dialog(page).locator(".aa-warning, .aa-doubts").first().waitFor();
  return dialog(page);
}

async function card(page, post, text) {
  await openSidebar(page, "chat");
  await page.evaluate(post, SAMPLE);
  await page.locator(text).last().waitFor();
  return lastCard(page);
}

export default {
  export: (page) => fromSheet(page, "export"),
  import: async (page) => paste(page, "import", await readFile("test/fixtures/sample-sheet.txt", "utf8")),
  foes: (page) =>
    paste(
      page,
      "importFoes",
      "Mire Hound\nAC 6 [13], HD 3+1 (14hp), Att 2 × claw (1d4), 1 × bite (1d6 + marsh fever), MV 120' (40'), ML 8\n\nReed Knight: HD 6; AC 2; Atk weapon; Move 9",
    ),
  foeList: async (page) => paste(page, "importFoes", await readFile("test/fixtures/dungeon-foes.txt", "utf8")),
  async askForCheck(page) {
    await openSidebar(page, "chat");
    await page.evaluate(async () => {
      canvas.tokens.releaseAll();
      await ChatMessage.create({ content: "[[/check Might]]" });
    });
    await command(page, "enriched").last().click();
    await dialog(page).locator("table").waitFor();
    return dialog(page);
  },
  morale: (page) =>
    card(
      page,
      async () => void (await game.system.api.rollMorale(["Bandit", "Tin Sergeant"].map(globalThis.who))),
      ".aa-checks .fa-flag",
    ),
  request: (page) =>
    card(
      page,
      async (name) => void (await game.system.api.requestCheck([name, "Sister Oda"].map(globalThis.who), "Might")),
      "[data-action=answer]",
    ),
};
