/** The GM's page is reloaded at each write of each deal, and goods and coins must end as if it hadn't been. */
import { beforeAll, expect, test } from "vitest";
import { command, dialog } from "../table/controls.js";
import { armour, caughtUp, jobOf, must, sit, stage, stored } from "../table/stage.js";
import { closeWindows, onBothVersions } from "../table/play.js";
import { tokenOnMap, untilReady } from "../table/table.js";

const carried = (name, ctc = 20) => ({
  ...armour(name, 2, 20, ["Hd1"]),
  system: { shape: ["Hd1"], mtc: 20, ctc, price: 40 },
});

const CAST = {
  Ann: { type: "character", owner: "player1", linked: false, coins: 100, items: [carried("Cap"), carried("Visor", 5)] },
  Bob: { type: "character", owner: "player2", items: [] },
  Shop: { type: "loot", items: [carried("Helm")] },
  Chest: { type: "loot", coins: 8, items: [] },
};

async function split(page) {
  await tokenOnMap(page, "Chest").dblclick();
  await command(page.locator(".aa-loot"), "split").click();
  await dialog(page).locator("[type=submit]:enabled").click();
  await dialog(page).waitFor({ state: "detached" });
  await closeWindows(page);
}

const DEALS = [
  {
    name: "a purchase",
    run: (page) => must(page, "buy", "@Shop/Helm", "@Ann"),
    whole: { Ann: { coins: 60, items: ["Cap", "Helm", "Visor"] }, Shop: { coins: 10, items: [] } },
  },
  {
    name: "a sale",
    run: (page) => must(page, "sell", "@Ann/Cap", "@Shop"),
    whole: { Ann: { coins: 120, items: ["Visor"] }, Shop: { coins: 10, items: ["Cap", "Helm"] } },
  },
  {
    name: "a patch",
    run: (page) => must(page, "patch", "@Ann/Visor", "@Ann/Cap"),
    whole: { Ann: { items: ["Visor"], ctc: { Visor: 11 } } },
  },
  {
    name: "a split",
    linked: true,
    run: split,
    whole: { Ann: { coins: 104 }, Bob: { coins: 14 }, Chest: { coins: 0 } },
  },
];
const MOMENTS = [1, 2, 3].flatMap((nth) => ["before", "after"].map((when) => ({ nth, when })));

onBothVersions("a GM who reloads", (at) => {
  let player;
  beforeAll(async () => {
    player = await sit(at.table, "player1");
  });

  const cases = DEALS.flatMap((deal) => MOMENTS.map((moment) => ({ ...deal, ...moment })));
  test.each(cases)("$when write $nth of $name finishes it once", async ({ run, whole, linked = false, nth, when }) => {
    await stage(at, { ...CAST, Ann: { ...CAST.Ann, linked } });
    await at.gm.evaluate(() => globalThis.who("Shop").update({ "system.shop": true }).then(Boolean));
    await caughtUp(at.table);
    const trap = at.table.faults.hold(jobOf, { nth, when });
    const answer = run(player);
    await trap.reached;
    await at.gm.reload();
    trap.discard();
    await untilReady(at.gm);
    await answer;
    for (const [name, state] of Object.entries(whole))
      await expect.poll(() => stored(at.table, name)).toMatchObject(state);
  });
});
