import { dialog } from "../controls.js";
import { openSidebar } from "../table.js";

export async function openStyles(page) {
  await (await openSidebar(page, "settings")).locator("[data-key$=style i]").click();
  await dialog(page).locator(".aa-styles").waitFor();
  return dialog(page);
}

export default {
  welcome: (page) => page.locator("#chat-log .aa-welcome"),
  styles: openStyles,
};
