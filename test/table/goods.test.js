/** One rule for a price, a row and "special", and nothing prized sold or used up unasked. */
import { beforeAll, describe, expect, test } from "vitest";
import { cell, command, dialog, field, openTab, row } from "./controls.js";
import { atTable, closeWindows, expectText } from "./play.js";
import { ask, atRest, caughtUp, expectClosed, gear, must, piece, sit, source, stage, stored } from "./stage.js";
import { tokensOf } from "./stage.js";
import { drag } from "./table.js";

const spare = (name, system) => piece(name, ["Hd1"], { cells: [], price: 24, ...system });
const charmed = (item, disabled = false) => ({ ...item, effects: [{ name: "Charm", transfer: true, disabled }] });
const ANN = { type: "character", owner: "player1", coins: 100, items: [] };
const shopOf = (...items) => ({ type: "loot", coins: 0, items, system: { shop: true } });

atTable("goods", (at) => {
  let ann;
  beforeAll(async () => {
    ann = await sit(at.table, "player1");
  });

  async function setUp(cast) {
    await Promise.all([at.gm, ann].map(closeWindows));
    await stage(at, { Ann: ANN, ...cast });
  }
  async function open(page, name, position = {}) {
    const id = await page.evaluate(
      async ([name, position]) => (await globalThis.who(name).sheet.render({ force: true, position })).id,
      [name, position],
    );
    return page.locator(`[id="${id}"]`);
  }
  const stock = (name) => source(at.table, name).items.map(({ name, system }) => [name, system.stock ?? null]);
  const expectAnn = (expected) => expect.poll(() => stored(at.table, "Ann")).toMatchObject(expected);
  const accept = () => dialog(ann).locator("[type=submit]:enabled").click();

  describe("a shop", () => {
    test("is shut when it stops being one, and as a chest gives up counted stock one at a time", async () => {
      await setUp({
        Shop: { ...shopOf(gear("Rope", { stock: 3 })), actor: { ownership: { default: 2, sandboxPlayer001: 2 } } },
      });
      await field(await open(at.gm, "Shop"), "system.shop").uncheck();
      await expect.poll(() => source(at.table, "Shop").system.shop).toBe(false);
      await caughtUp(at.table);
      expect(await ask(ann, "handOver", "@Shop/Rope", "@Ann")).toEqual({ refused: "notOwner" });
      await must(at.gm, "handOver", "@Shop/Rope", "@Ann");
      expect([stock("Shop"), stock("Ann")]).toEqual([[["Rope", 2]], [["Rope", 1]]]);
    });

    test("sells one for each click of a series, and any number that it has at once", async () => {
      await setUp({ Shop: shopOf(gear("Rations", { price: 2, stock: 7 })) });
      const shop = await open(ann, "Shop");
      await command(shop, "buy").click({ clickCount: 3 });
      await expectAnn({ coins: 94, items: Array(3).fill("Rations") });
      await command(shop, "buySeveral").click();
      await field(dialog(ann), "quantity").fill("5");
      await expectText(dialog(ann), "The shop has only 4.");
      await field(dialog(ann), "quantity").fill("4");
      await expectText(dialog(ann), "Ann pays 8 sp");
      await accept();
      await expectAnn({ coins: 86, items: Array(7).fill("Rations") });
      await expect.poll(() => stock("Shop")).toEqual([]);
    });

    test("puts like goods in one row, on the Sell tab, when sold and when stocked", async () => {
      const items = [...Array(6).fill(spare("Helm")), spare("Helm", { ctc: 10 })];
      await setUp({ Ann: { ...ANN, items }, Shop: shopOf() });
      const tab = await openTab(await open(ann, "Shop"), "sell");
      expect(await tab.locator(".aa-name").allInnerTexts()).toEqual(["Helm ×6", "Helm"]);
      await command(tab, "sellSpare").click();
      await accept();
      await expect.poll(() => stock("Shop").map(([, count]) => count)).toEqual([6, 1]);
      await at.gm.evaluate(async (data) => {
        const { x, y } = canvas.scene.tokens.getName("Shop");
        Hooks.call("dropCanvasData", canvas, { ...(await Item.create(data)).toDragData(), x, y });
      }, spare("Helm"));
      await expect.poll(() => stock("Shop").map(([, count]) => count)).toEqual([7, 1]);
    });

    test("quotes for a special piece, which one with a disabled effect is not", async () => {
      await setUp({ Ann: { ...ANN, items: [charmed(spare("Crown")), charmed(spare("Cap"), true)] }, Shop: shopOf() });
      const tab = await openTab(await open(ann, "Shop"), "sell");
      expect(await row(tab, "Cap").innerText()).not.toContain("special");
      await command(row(tab, "Crown"), "sell").click();
      await expectText(dialog(ann), "Ann gets 12 sp");
      await command(dialog(ann), "cancel").click();
      await command(row(tab, "Cap"), "sell").click();
      await expectAnn({ coins: 112, items: ["Crown"] });
    });

    test("sells the piece for which room is made, at the price on the button", async () => {
      const head = ["Hd1", "Hd2", "Hd3"];
      await setUp({
        Ann: { ...ANN, items: [piece("Hood", head)] },
        Shop: shopOf(piece("Helm", head, { cells: [], price: 30, stock: 2 })),
      });
      const shop = await open(ann, "Shop", { left: 900, top: 0, width: 460 });
      const sheet = await open(ann, "Ann");
      await ann.evaluate(() => void globalThis.who("Ann").sheet.setPosition({ left: 0 }));
      await drag(ann, row(shop, "Helm").locator("img"), cell(sheet, "Hd1"));
      await sheet.getByRole("button", { name: "Make room" }).click();
      await dialog(ann).getByRole("button", { name: "Buy and wear · 30 sp" }).click();
      await expectAnn({ coins: 70, cells: { Helm: head.join(" "), Hood: "" } });
      await expect.poll(() => stock("Shop")).toEqual([["Helm", 1]]);
    });
  });

  test("Patch offers a spare donor first, marks the others, and never picks a prized one", async () => {
    const gauntlet = charmed(piece("Gauntlet", ["Ar1"], { price: 140, ctc: 1 }));
    const items = [piece("Plate", ["Tx1"], { ctc: 5 }), gauntlet, spare("Helm")];
    await setUp({ Ann: { ...ANN, items }, Shop: shopOf() });
    await command(await open(ann, "Shop"), "bench").click();
    const bench = dialog(ann);
    await bench.locator("[data-work=patch]").click();
    await command(row(bench, "Plate"), "piece").click();
    await expectText(bench, "Uses up Helm.");
    expect(await field(bench, "donor").locator("option").allTextContents()).toEqual([
      "Helm (20/20 · sells for 12 sp)",
      "Gauntlet (1/20 · worn · special · sells for 3 sp)",
    ]);
    await accept();
    await expectAnn({ items: ["Gauntlet", "Plate"] });
    await expect.poll(() => bench.locator("[aria-pressed=true][data-action=piece]").count()).toBe(0);
    await command(row(bench, "Plate"), "piece").click();
    await expectText(bench.locator(".aa-estimate"), "Choose the piece to use up.");
    expect(await bench.locator("[type=submit]:enabled").count()).toBe(0);
  });

  describe("a foe", () => {
    const hpOf = (name) => at.gm.evaluate((name) => ({ ...globalThis.who(name).system.hp }), name);

    test("with HP dice is whole in a girdle that raises its maximum, placed or rolled", async () => {
      await setUp({ Orc: { linked: false, items: ["Ox-Heart Girdle!"], system: { hpFormula: "5" } } });
      expect(await hpOf("Orc")).toEqual({ value: 7, max: 7 });
      await must(at.gm, "applyDamage", "@Orc", { damage: 1, kind: "bypass" });
      await command(await open(at.gm, "Orc"), "rollHp").click();
      await expect.poll(() => hpOf("Orc")).toEqual({ value: 7, max: 7 });
    });

    test("that dresses at random loses its flat AR, and a copy made from its text is dressed anew", async () => {
      await setUp({ Orc: { linked: false, items: [], system: { motley: true, flatAr: 4 } } });
      expect(source(at.table, "Orc").system.flatAr).toBe(null);
      const before = await at.gm.evaluate(async () => {
        const { api } = game.system;
        const copy = await api.importSheet(await api.exportSheet(globalThis.who("Orc")));
        await copy.update({ name: "Copy" });
        return copy.items.map(({ id }) => id);
      });
      expect(before).not.toEqual([]);
      await command(await open(at.gm, "Copy"), "dress").click();
      const left = () => at.gm.evaluate((ids) => ids.filter((id) => globalThis.who("Copy").items.has(id)), before);
      await expect.poll(left).toEqual([]);
    });
  });

  describe("a drop on the map", () => {
    const piles = () => tokensOf(at.table).filter(({ name }) => name === "Dropped things");

    test("is ours alone, lands on the viewed level, and joins a pile that is on its way", async () => {
      await setUp({});
      const answers = await at.gm.evaluate(async () => {
        const data = { ...(await Item.create({ name: "Rope", type: "gear" })).toDragData(), x: 850, y: 850 };
        const folder = await Folder.create({ name: "Cast", type: "Actor" });
        canvas.level = { id: "upstairs00000000", elevation: { base: 10 } };
        const drops = [data, data, { ...data, type: "Folder", uuid: folder.uuid }];
        return drops.map((drop) => Hooks.call("dropCanvasData", canvas, drop));
      });
      expect(answers).toEqual([false, false, true]);
      await atRest(at.table, at.gm);
      const height = at.generation > 13 ? { level: "upstairs00000000", elevation: 10 } : { elevation: 0 };
      expect(piles()).toMatchObject([height]);
      expect(stored(at.table, "Dropped things").items).toEqual(["Rope", "Rope"]);
    });

    test("that fails leaves its square free", async () => {
      await setUp({ Ann: { ...ANN, items: [piece("Plate", ["Tx1"])] } });
      await at.gm.evaluate(() => void Hooks.once("preCreateActor", () => false));
      expect((await ask(ann, "tearOff", "@Ann/Plate")).refused).toBeDefined();
      await expectClosed(at.table);
      await must(ann, "tearOff", "@Ann/Plate");
      expect(piles()).toMatchObject([{ x: 300, y: 500 }]);
    });
  });
});
