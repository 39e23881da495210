/** Searching the fallen, piles, shops and the smith's bench, as two players and a GM use them. */
import { beforeAll, describe, expect, test } from "vitest";
import { command, dialog, enterText, field, openTab, row } from "./controls.js";
import { armour, ask, caughtUp, expectTold, jobOf, must, sit, source, stage } from "./stage.js";
import { closeWindows, expectText, lastCard, atTable } from "./play.js";
import { drag, selectToken, tokenOnMap } from "./table.js";

const thing = (name, type, system) => ({ name, type, system });
const piece = (name, shape, more) => {
  const { system } = armour(name, 2, 20, shape.split(" "));
  return thing(name, "armour", { ...system, cells: [], material: "mail", ...more });
};
const worn = (name, shape, more) => piece(name, shape, { cells: shape.split(" "), ...more });

const HAUBERK = worn("Hauberk", "Tx1 Tx2 Ab1 Ab2 Ar1", { bulk: 3, ctc: 10 });
const HELM = piece("Helm", "Hd1 Hd2 Hd3");
const CAST = {
  Ann: { type: "character", owner: "player1", coins: 100, items: [HAUBERK] },
  Bob: { type: "character", owner: "player2", coins: 100, items: [] },
};
const SHOP = { type: "loot", coins: 0, items: [HELM, thing("Rope", "gear", { price: 4, stock: null })] };
const BODY = { linked: false, coins: 7, items: [HELM, thing("Fangs", "weapon", { bulk: 0 })] };

atTable("trade", (at) => {
  let ann, bob;
  beforeAll(async () => {
    [ann, bob] = await Promise.all([sit(at.table, "player1"), sit(at.table, "player2")]);
  });

  /** The GM changes an actor, or with "Ann/Helm" its item. */
  async function change(name, changes) {
    await at.gm.evaluate(
      async ([[actor, item], changes]) => {
        await (item ? globalThis.who(actor).items.getName(item) : globalThis.who(actor)).update(changes);
      },
      [name.split("/"), changes],
    );
    await caughtUp(at.table);
  }
  const changeToken = (name, changes) =>
    at.gm.evaluate(
      ([name, changes]) => canvas.scene.tokens.getName(name).update(changes).then(Boolean),
      [name, changes],
    );
  const set = (key, value) => at.gm.evaluate((pair) => game.settings.set("armour-array", ...pair), [key, value]);

  async function setUp(cast) {
    await Promise.all([at.gm, ann, bob].map(closeWindows));
    await stage(at, { ...CAST, ...cast });
    if (cast.Shop) await change("Shop", { "system.shop": true });
    if (cast.Orc) await change("Orc", { name: "Vampire Lord", "system.hp.value": 0 });
  }

  /** Coins, and the names of items, each as often as it is in stock. */
  function holdings(name) {
    const { system, items } = source(at.table, name);
    const names = items.flatMap((item) => Array(item.system.stock ?? 1).fill(item.name));
    return [system.cash.carried, ...names.sort()];
  }
  const expectHoldings = (expected) =>
    expect
      .poll(() => Object.fromEntries(Object.keys(expected).map((name) => [name, holdings(name)])))
      .toEqual(expected);
  const itemOf = (actor, name) => source(at.table, actor).items.find((item) => item.name === name)?.system;

  async function visit(page, name) {
    await tokenOnMap(page, name).dblclick();
    await page.locator(".aa-trade").waitFor();
    return page.locator(".aa-trade");
  }
  const accept = (page) => dialog(page).locator("[type=submit]:enabled").click();

  /** Ann clicks, and the GM raises an item's price to 44 while her request is stuck behind a write of hers. */
  async function raiseUnder(button, actor, item) {
    const trap = at.table.faults.hold();
    await ann.evaluate(() => void globalThis.who("Ann").update({ "system.xp": 1 }));
    await trap.reached;
    await button.click();
    await button.and(ann.locator("[aria-busy]")).waitFor();
    await at.gm.evaluate(
      ([actor, item]) => globalThis.who(actor).items.getName(item).update({ "system.price": 44 }).then(Boolean),
      [actor, item],
    );
    trap.release();
  }

  describe("a fallen foe", () => {
    test("shows a player its goods and coins, judged for their character, and nothing else", async () => {
      await setUp({ Orc: BODY });
      const body = await visit(ann, "Orc");
      await expectText(row(body, "Helm"), "AR 1 → 2");
      expect(await row(body, "Helm").locator("svg[aria-label=Head]").count()).toBe(1);
      expect(await ann.content()).not.toMatch(/Vampire|Fangs/);
      await command(body, "takeAll").click();
      await expectText(lastCard(bob), "Ann picks up: Helm");
      await expectHoldings({ Ann: [107, "Hauberk", "Helm"], Orc: [0, "Fangs"] });
      expect(await ask(ann, "handOver", "@Orc/Fangs", "@Ann")).toEqual({ refused: "itemGone" });
    });

    test("can't be searched from afar, from another level, when hidden or alive, or if the GM forbids it", async () => {
      await setUp({ Orc: BODY });
      const body = await visit(ann, "Orc");
      const spoilers = [
        [(on) => changeToken("Orc", { x: on ? 1000 : 900 }), "outOfReach"],
        [(on) => changeToken("Orc", { elevation: on ? 10 : 0 }), "outOfReach"],
        [(on) => changeToken("Orc", { hidden: on }), "notSearchable"],
        [(on) => set("searchFallen", !on), "notSearchable"],
        [(on) => change("Orc", { "system.hp.value": on ? 3 : 0 }), "notOwner"],
      ];
      for (const [spoil, refused] of spoilers) {
        await row(body, "Helm").waitFor();
        await spoil(true);
        await row(body, "Helm").waitFor({ state: "detached" });
        expect(await ask(ann, "handOver", "@Orc/Helm", "@Ann")).toEqual({ refused });
        await spoil(false);
      }
    });

    test("has its coins split among the characters that are ticked, and shows none while it is up again", async () => {
      await setUp({ Orc: BODY, Cy: { ...CAST.Bob, coins: 0 } });
      await command(await visit(ann, "Orc"), "split").click();
      await dialog(ann).getByLabel("Cy").uncheck();
      await expectText(dialog(ann).locator("table"), "4 sp");
      await change("Orc", { "system.hp.value": 3 });
      await dialog(ann).locator("table").waitFor({ state: "detached" });
      await change("Orc", { "system.hp.value": 0 });
      await accept(ann);
      await expectHoldings({ Ann: [104, "Hauberk"], Bob: [103], Cy: [0], Orc: [0, "Fangs", "Helm"] });
    });
  });

  test("a pile asks a GM who has selected nobody to choose a taker", async () => {
    await setUp({ Chest: { type: "loot", items: [HELM] } });
    await command(await visit(at.gm, "Chest"), "take").click();
    await expectText(at.gm.locator("#notifications"), "Select a token of yours, or choose a character");
  });

  test("a pile gives to the token that the GM selected before opening it, one thing for a double click", async () => {
    await setUp({ Chest: { type: "loot", items: [HELM, piece("Cap", "Hd1")] } });
    await selectToken(at.gm, "Bob");
    const pile = await visit(at.gm, "Chest");
    await command(row(pile, "Helm"), "take").dblclick({ delay: 150 });
    await expectHoldings({ Bob: [100, "Helm"], Chest: [10, "Cap"] });
    await pile.locator(".aa-taker select").selectOption({ label: "Ann" });
    await command(pile, "take").click();
    await expectHoldings({ Ann: [100, "Cap", "Hauberk"], Bob: [100, "Helm"], Chest: [10] });
  });

  describe("a shop", () => {
    test("is made from a loot actor, stocked by dragging, and counts its stock", async () => {
      await setUp({ Stall: { type: "loot", items: [] } });
      await change("Stall", { "ownership.default": 0 });
      const { gm } = at;
      await gm.evaluate((data) => Item.create(data).then(Boolean), piece("Visor", "Hd1"));
      const sheet = await visit(gm, "Stall");
      await field(sheet, "system.shop").check();
      await gm.locator('#sidebar-tabs [data-tab="items"]').click();
      await drag(gm, gm.locator("#sidebar #items").getByText("Visor"), sheet.locator("[data-tab=buy].tab"));
      await enterText(sheet.getByLabel("Stock of Visor"), "2");
      const shop = await visit(ann, "Stall");
      await expectText(row(shop, "Visor"), "2 in stock");
      await command(shop, "buy").dblclick({ delay: 150 });
      await expectHoldings({ Ann: [60, "Hauberk", "Visor"], Stall: [10, "Visor"] });
      await expectText(lastCard(ann), "Ann buys from Stall: Visor Paid 40 sp.");
      await enterText(sheet.getByLabel("Stock of Visor"), "");
      await expect.poll(() => itemOf("Stall", "Visor").stock).toBe(null);
      await field(sheet, "open").uncheck();
      await shop.locator(".aa-row").first().waitFor({ state: "detached" });
      expect(await ask(ann, "buy", "@Stall/Visor", "@Ann")).toEqual({ refused: "shopShut" });
    });

    test("buys and sells by drag, and quotes before it takes what is worn", async () => {
      await setUp({ Shop: SHOP });
      const shop = await visit(ann, "Shop");
      await ann.evaluate(async () => {
        globalThis.who("Shop").sheet.setPosition({ left: 900, top: 0, width: 460 });
        await globalThis.who("Ann").sheet.render({ force: true });
        globalThis.who("Ann").sheet.setPosition({ left: 0 });
      });
      const sheet = ann.locator(".aa-fighter");
      await drag(ann, row(shop, "Rope").locator("img"), row(sheet, "Hauberk"));
      await expectHoldings({ Ann: [96, "Hauberk", "Rope"], Shop: [0, "Helm", "Rope"] });
      await drag(ann, row(sheet, "Hauberk").locator("img"), row(shop, "Helm"));
      await expectText(dialog(ann), "Ann gets 10 sp");
      await change("Ann/Hauberk", { "system.ctc": 5 });
      await expectText(dialog(ann), "Ann gets 5 sp");
      await accept(ann);
      await expectHoldings({ Ann: [101, "Rope"], Shop: [0, "Hauberk", "Helm", "Rope"] });
      await expectText(row(shop, "Hauberk"), "Buy · 25 sp");
      await openTab(shop, "sell");
      await command(shop, "sell").click();
      await expectHoldings({ Ann: [103], Shop: [0, "Hauberk", "Helm", "Rope"] });
    });

    test("quotes for what is dropped on its token", async () => {
      await setUp({ Shop: SHOP });
      await ann.evaluate(() => {
        const { x, y } = canvas.scene.tokens.getName("Shop");
        const data = globalThis.who("Ann").items.getName("Hauberk").toDragData();
        Hooks.call("dropCanvasData", canvas, { ...data, x, y });
      });
      await expectText(dialog(ann), "Ann gets 10 sp");
      await accept(ann);
      await expectHoldings({ Ann: [110], Shop: [0, "Hauberk", "Helm", "Rope"] });
    });

    test("keeps a keyboard user's place through a purchase and a visit to the bench", async () => {
      await setUp({ Shop: SHOP });
      const shop = await visit(ann, "Shop");
      const expectFocus = (key) =>
        expect.poll(() => ann.evaluate(() => document.activeElement.dataset.focus)).toMatch(key);
      await command(row(shop, "Rope"), "buy").press("Enter");
      await expectText(shop, "96 sp carried");
      await expectFocus(/^buy-/);
      await command(shop, "bench").press("Enter");
      await dialog(ann).locator("[type=submit]:enabled").press("Enter");
      await expectText(shop, "86 sp carried");
      await expectFocus(/^cancel$/);
      await ann.keyboard.press("Enter");
      await expectFocus(/^bench$/);
    });

    test("says why it won't deal, and nothing changes", async () => {
      const items = [...SHOP.items, piece("Plate", "Tx1", { price: 101 }), thing("Anvil", "gear", { bulk: 99 })];
      await setUp({ Shop: { ...SHOP, items }, Bob: { ...CAST.Bob, items: [piece("Rags", "Tx1", { ctc: -9 })] } });
      const shop = await visit(ann, "Shop");
      await command(row(shop, "Plate"), "buy").click();
      await expectTold(ann, "Too little money: Plate costs 101 sp, and the buyer has 100 sp.");
      const refusals = [
        [ann, ["buy", "@Shop/Anvil", "@Ann"], "Shop.noRoom"],
        [ann, ["buy", "@Shop/Helm", "@Bob"], "notOwner"],
        [ann, ["buy", "@Bob/Rags", "@Ann"], "notShop"],
        [ann, ["handOver", "@Shop/Helm", "@Ann"], "shopStock"],
        [ann, ["sell", "@Ann/Hauberk", "@Bob"], "notShop"],
        [bob, ["sell", "@Bob/Rags", "@Shop"], "Shop.scrap"],
      ];
      for (const [page, call, refused] of refusals) expect(await ask(page, ...call)).toEqual({ refused });
      await raiseUnder(command(row(shop, "Helm"), "buy"), "Shop", "Helm");
      await expectTold(ann, "The price has changed from 40 sp to 44 sp");
      await expectHoldings({ Ann: [100, "Hauberk"], Bob: [100, "Rags"], Shop: [0, "Anvil", "Helm", "Plate", "Rope"] });
    });

    test("sells the last helm to one of two players, and takes it back once", async () => {
      await setUp({ Shop: SHOP });
      at.table.faults.delay(60);
      const answers = await Promise.all([ask(ann, "buy", "@Shop/Helm", "@Ann"), ask(bob, "buy", "@Shop/Helm", "@Bob")]);
      expect(answers.map(({ refused }) => refused).sort()).toEqual(["Shop.soldOut", undefined]);
      const [page, name] = answers[0].refused ? [bob, "Bob"] : [ann, "Ann"];
      await Promise.all([1, 2].map(() => ask(page, "sell", `@${name}/Helm`, "@Shop")));
      const coins = (buyer) => (buyer === name ? 80 : 100);
      await expectHoldings({ Ann: [coins("Ann"), "Hauberk"], Bob: [coins("Bob")], Shop: [0, "Helm", "Rope"] });
    });

    test("takes no coins for a purchase that can't be stored", async () => {
      await setUp({ Shop: SHOP });
      at.table.faults.refuse((write) => jobOf(write) && write.documentName === "Item");
      expect((await ask(ann, "buy", "@Shop/Helm", "@Ann")).refused).toBeDefined();
      await expectHoldings({ Ann: [100, "Hauberk"], Shop: [0, "Helm", "Rope"] });
      at.table.errors.length = 0;
    });
  });

  describe("the smith's bench", () => {
    async function bench(work = "repair") {
      await ann.evaluate(() => globalThis.who("Ann").sheet.render({ force: true }).then(Boolean));
      await command(ann.locator(".aa-fighter"), "repair").first().click();
      if (work === "repair") return dialog(ann);
      await dialog(ann).locator(`[data-work=${work}]`).click();
      await command(row(dialog(ann), "Hauberk"), "piece").click();
      return dialog(ann);
    }

    test("quotes a repair anew when the price or the purse changes, and lets players waive it only if allowed", async () => {
      await setUp({});
      const window = await bench();
      await expectText(window, "10 sp in all");
      await change("Ann/Hauberk", { "system.price": 800 });
      await expectText(window, "200 sp, which is more than there is");
      await field(window, "pay").uncheck();
      await expectText(window, "200 sp, waived");
      await set("waiveRepairs", false);
      await field(window, "pay").waitFor({ state: "detached" });
      await change("Ann", { "system.cash.carried": 250 });
      await window.getByLabel("CTC to restore to Hauberk").fill("4");
      await expectText(window, "80 sp in all");
      await window.locator("[type=submit]:enabled").dblclick({ delay: 150 });
      await expectText(window, "Type how much CTC");
      expect([holdings("Ann")[0], itemOf("Ann", "Hauberk").ctc]).toEqual([170, 14]);
      const unpaid = () =>
        game.system.api.repair(game.actors.getName("Ann").items.getName("Hauberk")).catch(({ key }) => key);
      expect([await ann.evaluate(unpaid), itemOf("Ann", "Hauberk").ctc]).toEqual(["gmWaives", 14]);
      await set("waiveRepairs", true);
    });

    test.each([
      ["repair", "The price has changed from 10 sp to 11 sp"],
      ["lighten", "Hauberk has changed since the quote"],
    ])("takes nothing if the price rises while the order is on its way (%s)", async (work, refusal) => {
      await setUp({});
      const window = await bench(work);
      await expectText(window, work === "lighten" ? "80 sp in all" : "10 sp in all");
      await raiseUnder(window.locator("[type=submit]"), "Ann", "Hauberk");
      await expectText(window, refusal);
      expect([holdings("Ann")[0], itemOf("Ann", "Hauberk")]).toMatchObject([100, { ctc: 10, bulk: 3 }]);
    });

    test("lightens and trims as it previewed", async () => {
      await setUp({ Ann: { ...CAST.Ann, items: [HAUBERK, worn("Helm", "Hd1 Hd2 Hd3")] } });
      const window = await bench("lighten");
      await expectText(window, "80 sp in all");
      expect(await field(window, "pay").count()).toBe(0);
      await accept(ann);
      await expectText(lastCard(ann), "Ann has this lightened: Hauberk");
      await window.locator("[data-work=trim]").click();
      await command(row(window, "Hauberk"), "piece").click();
      await window.getByLabel("Cut Abdomen").last().click();
      await expectText(window, "12 sp in all");
      await expectText(window.locator(".aa-comparison"), "AR 2 → 1");
      await accept(ann);
      const cells = ["Tx1", "Tx2", "Ab1", "Ar1"];
      await expect.poll(() => itemOf("Ann", "Hauberk")).toMatchObject({ shape: cells, cells, bulk: 2, price: 96 });
      expect([holdings("Ann")[0], itemOf("Ann", "Hauberk")]).toMatchObject([8, { mtc: 16, ctc: 8 }]);
    });

    test("patches with wreckage, given the tools, and offers no repair for wreckage", async () => {
      const scrap = piece("Scrap", "Hd1", { mtc: 12, ctc: -5 });
      await setUp({ Ann: { ...CAST.Ann, items: [HAUBERK, scrap] } });
      const window = await bench();
      await row(window, "Hauberk").waitFor();
      expect(await row(window, "Scrap").count()).toBe(0);
      await window.locator("[data-work=patch]").click();
      await command(row(window, "Hauberk"), "piece").click();
      await expectText(window, "Patching needs Armourer's Tools, or an open shop.");
      expect(await ask(ann, "patch", "@Ann/Hauberk", "@Ann/Scrap")).toEqual({ refused: "noTools" });
      await ann.evaluate(async () => {
        await globalThis.who("Ann").createEmbeddedDocuments("Item", [{ name: "armourer’s tools", type: "gear" }]);
      });
      await accept(ann);
      await expectHoldings({ Ann: [100, "Hauberk", "armourer’s tools"] });
      expect(itemOf("Ann", "Hauberk")).toMatchObject({ mtc: 19, ctc: 14, patches: 1 });
    });

    test("works for macros, and only a GM waives its costs", async () => {
      await setUp({ Shop: SHOP, Ann: { ...CAST.Ann, coins: 5, items: [HAUBERK, HELM] } });
      const refusals = [
        [["lighten", "@Ann/Hauberk"], "cannotPay"],
        [["lighten", "@Ann/Hauberk", { waive: true }], "gmWaives"],
        [["lighten", "@Ann/Helm"], "Smith.lightest"],
        [["trim", "@Ann/Helm", "Tx1"], "Smith.notItsCell"],
        [["trim", "@Ann/Helm", "nose"], "badInput"],
        [["patch", "@Ann/Helm", "@Ann/Helm"], "ownDonor"],
        [["patch", "@Ann/Helm", "@Shop/Helm"], "donorElsewhere"],
      ];
      for (const [call, refused] of refusals) expect(await ask(ann, ...call)).toEqual({ refused });
      await must(at.gm, "lighten", "@Ann/Hauberk", { waive: true });
      await must(ann, "trim", "@Ann/Helm", "Hd3");
      await must(ann, "patch", "@Ann/Hauberk", "@Ann/Helm");
      await expectHoldings({ Ann: [1, "Hauberk"] });
      expect(itemOf("Ann", "Hauberk")).toMatchObject({ bulk: 2, price: 120, mtc: 19, ctc: 14 });
    });
  });
});
