import { command, dialog } from "../controls.js";
import { SAMPLE, equip } from "../play.js";
import { setRule } from "../stage.js";
import { openLoot } from "./trade.js";

export default {
  async deposits(page) {
    await setRule(page, "coinBulk", true);
    await page.evaluate((name) => globalThis.who(name).update({ "system.cash.carried": 240 }).then(Boolean), SAMPLE);
    await command(await openLoot(page, "Armourer"), "deposits").click();
    await dialog(page).locator("table").waitFor();
    return dialog(page);
  },
  async hoard(page) {
    const hoard = { name: "Hoard", type: "loot", system: { cash: { carried: 900 } } };
    await page.evaluate((data) => Actor.create(data).then(Boolean), hoard);
    await equip(page, "Hoard", "Gilded Clock", "Great Helm");
    return openLoot(page, "Hoard");
  },
};
