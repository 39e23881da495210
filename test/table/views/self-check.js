import { dialog } from "../controls.js";
import { openSidebar } from "../table.js";

export default {
  async selfCheck(page) {
    await (await openSidebar(page, "settings")).getByRole("button", { name: "Self-check" }).click();
    await dialog(page).locator(".aa-preview h2").waitFor();
    return dialog(page);
  },
};
