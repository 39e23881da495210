import { openSheet } from "../table.js";
import { SAMPLE } from "../play.js";
import { must, setRule } from "../stage.js";
import { openParty } from "./party.js";

async function wound(page) {
  await setRule(page, "wounds", true);
  await page.evaluate((name) => globalThis.who(name).update({ "system.hp.value": 0 }).then(Boolean), SAMPLE);
  await must(page, "applyDamage", `@${SAMPLE}`, { damage: 3, kind: "bypass" });
  await must(page, "applyDamage", `@${SAMPLE}`, { damage: 12, row: "Lg" });
}

export default {
  async woundedSheet(page) {
    await wound(page);
    return openSheet(page, SAMPLE);
  },
  async woundedParty(page) {
    await wound(page);
    return openParty(page);
  },
};
