import { dialog } from "../controls.js";
import { openSidebar } from "../table.js";

export default {
  async selfCheck(page) {
    await (await openSidebar(page, "settings")).locator("[data-key$=selfCheck]").click();
    await dialog(page).locator(".aa-preview h2").waitFor();
    return dialog(page);
  },
};
