import { command, dialog, openTab, row } from "../controls.js";
import { SAMPLE, enter, equip } from "../play.js";
import { selectToken } from "../table.js";
import { fromSheet } from "./support.js";

export async function openLoot(page, name) {
  await selectToken(page, SAMPLE);
  await page.evaluate((name) => globalThis.who(name).sheet.render({ force: true }).then(Boolean), name);
  return page.locator(".aa-loot");
}

async function selling(page) {
  const shop = await openLoot(page, "Armourer");
  await openTab(shop, "sell");
  return shop;
}

async function smithing(page, work) {
  const bench = await fromSheet(page, "repair");
  await bench.locator(`[data-work=${work}]`).click();
  await command(bench, "piece").first().click();
  if (work === "trim") await command(bench, "cut").last().click();
  await bench.locator(".aa-total").waitFor();
  return bench;
}

export default {
  repair: (page) => fromSheet(page, "repair"),
  trim: (page) => smithing(page, "trim"),
  shop: (page) => openLoot(page, "Armourer"),
  async purchase(page) {
    await command(await openLoot(page, "Armourer"), "buySeveral")
      .first()
      .click();
    await dialog(page).locator(".aa-total").waitFor();
    return dialog(page);
  },
  async stockList(page) {
    const shop = await openLoot(page, "Armourer");
    await row(await openTab(shop, "list"), "Gorget").waitFor();
    return shop;
  },
  selling,
  async sale(page) {
    await command(await selling(page), "sellSpare").click();
    await dialog(page).locator(".aa-total").waitFor();
    return dialog(page);
  },
  async loot(page) {
    const chest = { name: "Chest", type: "loot", system: { cash: { carried: 31 } } };
    await page.evaluate((data) => Actor.create(data).then(Boolean), chest);
    await equip(page, "Chest", "Great Helm", "Buckler", "Shortbow", "Arrows", "Saint's Mirror");
    return openLoot(page, "Chest");
  },
  async split(page) {
    await command(await openLoot(page, "Chest"), "split").click();
    await dialog(page).locator(".aa-total").waitFor();
    return dialog(page);
  },
  async lostAndFound(page) {
    const data = { _id: "armourArrayLost0", name: "Lost and Found", type: "loot" };
    await page.evaluate((data) => Actor.create(data, { keepId: true }).then(Boolean), data);
    await equip(page, "Lost and Found", "Great Helm");
    return openLoot(page, "Lost and Found");
  },
  async search(page) {
    await enter(page, "Bandit", "Body", [1, 1]);
    await selectToken(page, SAMPLE);
    await page.evaluate(async () => {
      await game.system.api.applyDamage(globalThis.who("Body"), { damage: 30 });
      // A GM's double-click would open its sheet.
      Object.defineProperty(canvas.scene.tokens.getName("Body").object, "isOwner", { value: false })._onClickLeft2();
    });
    await dialog(page).locator(".aa-row").first().waitFor();
    return dialog(page);
  },
};
