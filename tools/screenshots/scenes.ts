/** The three scenes that the game is for. Each dresses a token, and gives its name. */
import type { Page } from "playwright-core";
import { SAMPLE, enter, equip } from "../../test/table/play.js";
import { must } from "../../test/table/stage.js";

const IRON = ["Chapel Bell", "Boiler", "Pump Barrels"];

export const SCENES: Record<string, (page: Page) => Promise<string>> = {
  async "scene-head"(page) {
    await enter(page, "Jubei the Ronin", "Jubei", [2, 2]);
    return "Jubei";
  },
  async "scene-acid"(page) {
    await enter(page, SAMPLE, "Tamsin", [3, 2]);
    await must(page, "applyDamage", "@Tamsin", { damage: 12, kind: "acid" });
    return "Tamsin";
  },
  async "scene-trudge"(page) {
    await enter(page, "Ploughshare Meg", "Meg", [4, 2], { items: [] });
    await equip(page, "Meg", ...IRON);
    for (const piece of IRON) await must(page, "wear", `@Meg/${piece}`);
    return "Meg";
  },
};
