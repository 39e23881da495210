/** Coins that take slots, in every place that reads load, pays or moves them; the smith as a place; heavy scrap; no solver. */
import { beforeAll, describe, expect, test } from "vitest";
import { command, dialog, field, openTab, row } from "./controls.js";
import { atTable, closeWindows, expectText } from "./play.js";
import { ask, atRest, call, choose, gear, must, piece, request, setRule, sit, source, stage } from "./stage.js";
import { recordsOf, uuidOf, weapon } from "./stage.js";
import { openParty } from "./views/party.js";

const RULES = { coinBulk: false, smithNeeded: false, solver: true };
const PLATE = piece("Plate", ["Tx1", "Tx2"], { bulk: 2, ctc: 10, price: 40 });
const hero = (carried, items = [], deposited = 0) => ({
  type: "character",
  owner: "player1",
  items,
  system: { slots: 4, cash: { carried, deposited } },
});
const shop = (items = [], system = {}, level = 2) => ({
  type: "loot",
  items,
  system: { shop: true, ...system },
  actor: { ownership: { default: level } },
});
const chest = (coins, items = []) => ({ type: "loot", coins, items });

atTable("treasure and scarcity", (at) => {
  let ann;
  beforeAll(async () => {
    ann = await sit(at.table, "player1");
  });

  async function setUp(rules, cast) {
    await Promise.all([at.gm, ann].map(closeWindows));
    for (const [key, value] of Object.entries({ ...RULES, ...rules })) await setRule(at.gm, key, value);
    await stage(at, cast);
  }
  async function open(page, name) {
    const id = await page.evaluate(async (name) => (await globalThis.who(name).sheet.render({ force: true })).id, name);
    return page.locator(`[id="${id}"]`);
  }
  const cash = (name = "Ann") => Object.values(source(at.table, name).system.cash);
  const burden = (name = "Ann") =>
    at.gm.evaluate((name) => {
      const { system, statuses } = globalThis.who(name);
      return [system.load.used, system.speed, statuses.has("overloaded")];
    }, name);
  const accept = (page = ann) => dialog(page).locator("[type=submit]:enabled").click();
  const openShop = (level) =>
    at.gm
      .evaluate((level) => globalThis.who("Shop").update({ "ownership.default": level }).then(Boolean), level)
      .then(() => atRest(at.table, at.gm));

  describe("where coins take slots", () => {
    test("they count in load, speed, the mark and attacks, and show in the inventory, from when it is switched on", async () => {
      await setUp({}, { Ann: hero(299, [PLATE, weapon("Axe")], 5000) });
      expect(await burden()).toEqual([3, 30, false]);
      await setRule(at.gm, "coinBulk", true);
      await expect.poll(burden).toEqual([5, 25, true]);
      const sheet = await open(ann, "Ann");
      await expectText(sheet.locator(".aa-coin-slots.aa-over"), "4–5 299 sp");
      expect((await call(ann, "attack", ["Ann", "Axe"])).lines[0].steps).toEqual([{ cause: "overload", steps: -1 }]);
      await setRule(at.gm, "coinBulk", false);
      await expect.poll(burden).toEqual([3, 30, false]);
    });

    test("a shop judges room after payment, spends deposits, and pays a valuable's full price", async () => {
      const wares = [gear("Anvil", { bulk: 3, price: 200 }), gear("Idol", { price: 150, valuable: true })];
      await setUp({ coinBulk: true }, { Ann: hero(400, [], 50), Shop: shop([...wares, gear("Rope", { price: 0 })]) });
      expect(await ask(ann, "buy", "@Shop/Rope", "@Ann")).toEqual({ refused: "Shop.noRoom" });
      expect(await ask(ann, "buy", "@Shop/Anvil", "@Ann")).toEqual({ refused: "Shop.noRoom" });
      await must(ann, "buy", "@Shop/Idol", "@Ann");
      await must(ann, "sell", "@Ann/Idol", "@Shop");
      expect(cash()).toEqual([400, 50]);
      await must(ann, "deposit", "@Ann", "@Shop", 350);
      await must(ann, "buy", "@Shop/Anvil", "@Ann");
      expect(cash()).toEqual([0, 250]);
    });

    test("deposits are made and drawn at an open shop, and typed only by a GM", async () => {
      await setUp({ coinBulk: true }, { Ann: hero(250, [PLATE], 100), Shop: shop() });
      await command(await open(ann, "Shop"), "deposits").click();
      await expectText(dialog(ann), "4/4 → 2/4");
      await dialog(ann).getByRole("radio", { name: "Withdraw" }).check();
      await expectText(dialog(ann), "Would be overloaded by 1.");
      await field(dialog(ann), "coins").fill("40");
      await expectText(dialog(ann), "250 → 290");
      await accept();
      await expect.poll(cash).toEqual([290, 60]);
      expect(await ask(ann, "withdraw", "@Ann", "@Shop", 61)).toEqual({ refused: "tooFewCoins" });
      expect(await ask(ann, "deposit", "@Ann", "@Shop", -5)).toEqual({ refused: "badInput" });
      await openShop(0);
      expect(await ask(ann, "deposit", "@Ann", "@Shop", 5)).toEqual({ refused: "shopShut" });

      const input = { actor: await uuidOf(ann, "Ann"), path: "system.cash.deposited", value: 999 };
      expect(await request(ann, { job: "editActor", input })).toMatchObject({ key: "gmTypesDeposits" });
      expect(await field(await open(ann, "Ann"), input.path).count()).toBe(0);
      expect(await field(await open(at.gm, "Ann"), input.path).count()).toBe(1);
      expect(cash()).toEqual([290, 60]);
    });

    test("the bench spends deposits only while a shop is open", async () => {
      await setUp({ coinBulk: true }, { Ann: hero(4, [PLATE], 100), Shop: shop([], {}, 0) });
      for (const page of [ann, at.gm])
        expect(await ask(page, "repair", "@Ann/Plate", { pay: true })).toEqual({ refused: "depositsAway" });
      await openShop(2);
      await must(ann, "repair", "@Ann/Plate", { pay: true });
      expect(cash()).toEqual([0, 94]);
    });

    test("Take, Split coins and Award say who would be overloaded, and the marks follow", async () => {
      const cast = { Ann: hero(50, [PLATE]), Bob: hero(0), Chest: chest(600, [gear("Clock", { bulk: 3 })]) };
      await setUp({ coinBulk: true }, cast);
      await choose(ann, ["Ann"]);
      const loot = await open(ann, "Chest");
      await expectText(row(loot, "Clock"), "Would be overloaded by 1.");
      await expectText(loot, "Take coins: Would be overloaded by 4. Take all: Would be overloaded by 7.");
      await command(loot, "split").click();
      await expectText(dialog(ann).locator("tr", { hasText: "Ann" }), "overloaded by 1");
      expect(await dialog(ann).locator("tr", { hasText: "Bob" }).innerText()).not.toContain("overloaded");
      await accept();
      await expect.poll(burden).toEqual([5, 25, true]);

      await command(await openParty(at.gm), "award").click();
      await field(dialog(at.gm), "coins").fill("400");
      await expectText(dialog(at.gm).locator("li", { hasText: "Bob" }), "overloaded by 1");
      await accept(at.gm);
      await expect.poll(() => burden("Bob")).toEqual([5, 25, true]);
    });

    test("the previews of a gift, a sale, the bench and a shop's piece count the coins that would change hands", async () => {
      const helm = piece("Helm", ["Hd1", "Hd2"], { cells: [], bulk: 1, price: 100 });
      const idol = { ...gear("Idol", { bulk: 0, price: 300, valuable: true }), effects: [{ name: "Curse" }] };
      await setUp({ coinBulk: true }, { Ann: hero(200, [PLATE, idol]), Bob: hero(400), Shop: shop([helm]) });
      const sheet = await open(ann, "Ann");
      await command(sheet, "giveCoins").click();
      await expectText(dialog(ann), "Would be overloaded by 2.");
      await command(dialog(ann), "cancel").click();
      await command(sheet, "repair").first().click();
      await expectText(dialog(ann), "4/4 → 3/4");
      await closeWindows(ann);
      await choose(ann, ["Ann"]);
      const counter = await open(ann, "Shop");
      expect(await row(counter, "Helm").innerText()).not.toMatch(/overloads|no room/);
      await command(row(await openTab(counter, "sell"), "Idol"), "sell").click();
      await expectText(dialog(ann), "Would be overloaded by 3.");
    });

    test("a gift, a token's bar and Dress follow the coins", async () => {
      const orc = { items: [], system: { slots: 9, cash: { carried: 900 } } };
      await setUp({ coinBulk: true }, { Ann: hero(400), Bob: hero(100), Orc: orc });
      await command(await open(ann, "Ann"), "giveCoins").click();
      await accept();
      await expect.poll(() => burden("Bob")).toEqual([5, 25, true]);
      await ann.evaluate(() => globalThis.who("Bob").modifyTokenAttribute("cash.carried", -1, true).then(Boolean));
      await expect.poll(() => burden("Bob")).toEqual([4, 30, false]);
      await command(await open(at.gm, "Orc"), "dress").click();
      await expect.poll(() => recordsOf(at.table, "Orc", "receipts")).toHaveLength(1);
      await atRest(at.table, at.gm);
      expect(await burden("Orc")).toEqual([9, 30, false]);
    });

    test("Scavenge leaves spare armour for treasure, and the coins that don't fit", async () => {
      const spare = piece("Pot", ["Hd1"], { cells: [], ctc: 0, price: 4 });
      const cast = { Ann: hero(20, [PLATE, spare]), Chest: chest(900, [gear("Idol", { price: 300, valuable: true })]) };
      await setUp({ coinBulk: true }, cast);
      await choose(ann, ["Ann"]);
      await command(await open(ann, "Chest"), "scavenge").click();
      for (const name of ["fill", "coins"]) await field(dialog(ann), name).check();
      await expectText(dialog(ann), "There is no room for 721 sp");
      await expectText(dialog(ann), "3/4 → 4/4");
      await accept();
      await expect.poll(() => source(at.table, "Chest").items.map(({ name }) => name)).toEqual(["Pot"]);
      expect([cash()[0], cash("Chest")[0], await burden()]).toEqual([199, 721, [4, 30, false]]);
    });
  });

  test("where a smith is needed, only Patch is had on the road, and the bench says where to go", async () => {
    const items = [PLATE, piece("Pot", ["Hd1"]), gear("Armourer's Tools", { bulk: 0 })];
    await setUp({ smithNeeded: true }, { Ann: hero(500, items), Shop: shop([], {}, 0) });
    const works = [
      ["repair", "@Ann/Plate"],
      ["lighten", "@Ann/Plate"],
      ["trim", "@Ann/Plate", "Tx1"],
    ];
    for (const work of works) expect(await ask(ann, ...work)).toEqual({ refused: "noSmith" });
    await must(ann, "patch", "@Ann/Plate", "@Ann/Pot");
    await must(at.gm, "repair", "@Ann/Plate", { points: 1 });
    await command(await open(ann, "Ann"), "repair")
      .first()
      .click();
    await expectText(dialog(ann), "No open shop has a smith.");
    await openShop(2);
    await expectText(dialog(ann), "This work can be had at: Shop.");
    await must(ann, "lighten", "@Ann/Plate");
    await field(await open(at.gm, "Shop"), "system.smith").uncheck();
    await expectText(dialog(ann), "No open shop has a smith.");
    expect(await ask(ann, ...works[0])).toEqual({ refused: "noSmith" });
  });

  test("nobody attacks or harms in heavy scrap, live or dead, alone or in a mob, until it is torn off", async () => {
    const boiler = (ctc) => piece("Boiler", ["Tx1"], { heavy: true, ctc });
    const flasks = ["acid", "heal"].map((kind) => gear(kind, { bulk: 0, onUse: { formula: "1", kind } }));
    const orc = (...more) => ({ items: [weapon("Axe"), ...more] });
    await setUp({}, { Ann: hero(0, [boiler(0), weapon("Axe"), ...flasks]), Orc: orc(), Ork: orc(boiler(9)) });
    const refusal = "Ann can't fight in heavy scrap. Tear off Boiler first.";
    expect(await call(ann, "attack", ["Ann", "Axe"])).toMatchObject({ refusal });
    expect(await ask(ann, "use", "@Ann/acid")).toEqual({ refused: "heavyScrap" });
    await must(ann, "use", "@Ann/heal");
    expect(await ask(at.gm, "repair", "@Ann/Boiler")).toEqual({ refused: "Smith.heavy" });
    await choose(at.gm, ["Orc", "Ork"], ["Ann"]);
    const { lines } = await call(at.gm, "attack", ["Orc", "Axe"], [], { mob: true });
    expect(lines.map(({ attackerName }) => attackerName)).toEqual(["Orc"]);
    expect(await ask(at.gm, "attack", "@Ork/Axe", { mob: true })).toEqual({ refused: "heavyScrap" });
    await must(ann, "tearOff", "@Ann/Boiler");
    await must(ann, "attack", "@Ann/Axe");
  });

  test("without the solver, players get no Best fit, Make room, Scavenge or verdicts, and the GM does", async () => {
    await setUp(
      { solver: false },
      { Ann: hero(0), Chest: chest(0, [{ ...PLATE, system: { ...PLATE.system, cells: [] } }]) },
    );
    const helps = "[data-action=bestFit], [data-action=makeRoom], [data-action=scavenge], .aa-verdict";
    for (const [page, counts] of [
      [ann, [0, 0]],
      [at.gm, [3, 2]],
    ]) {
      await choose(page, ["Ann"]);
      const sheets = [await open(page, "Ann"), await open(page, "Chest")];
      expect(await Promise.all(sheets.map((sheet) => sheet.locator(helps).count()))).toEqual(counts);
    }
    const tools = (page) => page.locator("#scene-controls [data-tool$=scavenge]").count();
    expect([await tools(await sit(at.table, "player2")), await tools(at.gm)]).toEqual([0, 1]);
    const input = { actor: await uuidOf(ann, "Ann"), outfit: { worn: [], stats: [] }, sources: [] };
    for (const job of ["wearOutfit", "scavenge"])
      expect(await request(ann, { job, input })).toMatchObject({ key: "noSolver" });
    const scavenge = (page) =>
      page.evaluate(() =>
        globalThis
          .who("Ann")
          .scavenge([globalThis.who("Chest")])
          .catch(({ key }) => key),
      );
    expect([await scavenge(ann), await scavenge(at.gm)]).toEqual(["noSolver", undefined]);
    expect(source(at.table, "Ann").items).toHaveLength(1);
  });
});
