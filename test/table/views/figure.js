import { command, dialog } from "../controls.js";
import { SAMPLE } from "../play.js";
import { openSheet } from "../table.js";

export async function openLook(page, name = SAMPLE) {
  await command(await openSheet(page, name), "look").click();
  await dialog(page).locator(".aa-figure").first().waitFor();
  return dialog(page);
}

export default { look: (page) => openLook(page) };
