import { beforeEach, expect, test } from "vitest";
import { command, dialog, enterText, field, openItem, openTab, row } from "../table/controls.js";
import { atTable, closeWindows, expectText } from "../table/play.js";
import { armour, atRest, cardOn, expectStored, gear, must, postHit, source, stage, weapon } from "../table/stage.js";
import { openSidebar } from "../table/table.js";

const USES = { uses: { value: 3, max: 9 } };
const ITEMS = [
  { ...armour("Plate", 3, 20, ["Tx1"]), system: { ...armour("Plate", 3, 20, ["Tx1"]).system, ctc: 9, ...USES } },
  weapon("Club", { ctc: 5, ...USES }),
  gear("Rope", USES),
  { name: "Luck", type: "ability", system: { ...USES, roll: { form: "formula", formula: "1d20", target: 5 } } },
];
const CAST = {
  Ann: { type: "character", items: ITEMS, system: { hp: { value: 12, max: 30 }, xp: 900 } },
  Orc: { linked: false, system: { hp: { value: 12, max: 30 }, morale: 7, ownSpeed: 20, flatAr: 2 } },
  Chest: { type: "loot", items: [] },
  Shop: { type: "loot", items: [gear("Rope", { stock: 4 })], system: { shop: true } },
};

const FIGHTER = ["hp.value", "hp.max", "vl", "slots", "cash.carried", "cash.deposited"];
const GOODS = ["bulk", "price", "uses.value", "uses.max"];
const WEAR = ["durability", "ctc", "mtc"];
/** Every field in which a signed number is a change, by sheet. */
const AMOUNTS = {
  Ann: [...FIGHTER, "level", "xp"],
  Orc: [...FIGHTER, "morale", "ownSpeed", "hide", "flatAr"],
  Chest: ["cash.carried"],
  Shop: ["stock"],
  "Ann/Plate": [...GOODS, ...WEAR, "patches"],
  "Ann/Club": [...GOODS, ...WEAR, "count"],
  "Ann/Rope": GOODS,
  "Ann/Luck": ["uses.value", "uses.max"],
};

atTable("a number field", (at) => {
  const hp = () => field(at.gm, "system.hp.value");
  const blow = (damage) => must(at.gm, "applyDamage", "@Ann", { damage, kind: "bypass" });
  const expectHp = (value) => expectStored(at.table, "Ann", { hp: value });
  const expectDrawn = (control, value) => expect.poll(() => control.getAttribute("value")).toBe(String(value));
  async function open(path) {
    const [name, item] = path.split("/");
    if (item) return openItem(at.gm, name, item);
    await at.gm.evaluate(
      async (name) =>
        void (await globalThis
          .who(name)
          .sheet.render({ force: true, ...(name !== "Shop" && name !== "Chest" && { tab: "inventory" }) })),
      name,
    );
    return at.gm.locator(".aa-sheet");
  }

  beforeEach(async () => {
    await closeWindows(at.gm);
    await stage(at, CAST);
  });

  test("takes a change wherever it holds an amount, keeps its selection through a render, and then takes a number", async () => {
    for (const [path, expected] of Object.entries(AMOUNTS)) {
      const sheet = await open(path);
      const names = await sheet.locator("input[data-delta]").evaluateAll((all) => all.map(({ name }) => name));
      expect(names.map((name) => name.replace(/.*system\./, "")).sort()).toEqual(expected.toSorted());
      for (const name of names) {
        const control = field(sheet, name);
        const before = Number(await control.inputValue());
        await control.focus();
        await at.gm.keyboard.type("+2\n");
        await expectDrawn(control, before + 2);
        await at.gm.keyboard.type(`${before + 1}\n`);
        await control.and(at.gm.locator(":not([aria-busy])")).waitFor();
        const [holder, item = /^items/.test(name) ? "Rope" : ""] = path.split("/");
        const stored = item
          ? source(at.table, holder).items.find((one) => one.name === item)
          : source(at.table, holder);
        const keys = name.replace(/.*system\./, "").split(".");
        expect([path, name, keys.reduce((data, key) => data[key], stored.system)]).toEqual([path, name, before + 1]);
      }
      await closeWindows(at.gm);
    }
  });

  test("keeps its sign where it is a bonus or a target, or follows an equals sign", async () => {
    const itemOf = (name) => source(at.table, "Ann").items.find((item) => item.name === name).system;
    await enterText(field(await open("Ann/Luck"), "system.roll.target"), "-2");
    await expect.poll(() => itemOf("Luck").roll.target).toBe(-2);
    await enterText(field(await open("Ann/Plate"), "system.ctc"), "=-2");
    await expect.poll(() => itemOf("Plate").ctc).toBe(-2);
  });

  test("refuses a change past its limits, or to no number, and doesn't make it later", async () => {
    await at.gm.evaluate(async () => void (await globalThis.who("Orc").update({ "system.ownSpeed": null })));
    for (const [path, name, typed, problem] of [
      ["Ann/Club", "count", "+60", "can't be above"],
      ["Ann/Club", "count", "61", "can't be above"],
      ["Orc", "ownSpeed", "+10", "no number here to change"],
      ["Ann", "xp", "-1000", "can't be below 0"],
    ]) {
      await closeWindows(at.gm);
      await enterText(field(await open(path), `system.${name}`), typed);
      await expectText(at.gm.locator(".aa-sheet .aa-problem"), problem);
    }
    await at.gm.evaluate(async () => void (await globalThis.who("Ann").update({ "system.xp": 1500 })));
    await expectDrawn(field(at.gm, "system.xp"), 1500);
    await atRest(at.table, at.gm);
    expect(source(at.table, "Ann").system.xp).toBe(1500);
  });

  test("is replaced by what is typed after a click, though a blow lands between", async () => {
    await open("Ann");
    await enterText(hp(), "+1");
    await expectDrawn(hp(), 13);
    await hp().click();
    await blow(12);
    await expectDrawn(hp(), 1);
    await at.gm.keyboard.type("2\n");
    await expectHp(2);
  });

  test("keeps typing that happens to read as the old value", async () => {
    await blow(11);
    await open("Ann");
    await hp().click();
    await at.gm.keyboard.type("1");
    await blow(1);
    await expectDrawn(hp(), 0);
    await at.gm.keyboard.type("2\n");
    await expectHp(12);
  });

  test("takes entries one after another, before the first is stored", async () => {
    const coins = field(await open("Ann"), "system.cash.carried");
    for (const [typed, total] of [
      ["+5\n+5\n", 20],
      ["+5\n40\n", 40],
    ]) {
      const held = at.table.faults.hold();
      await coins.click();
      await at.gm.keyboard.type(typed);
      held.release();
      await expectStored(at.table, "Ann", { coins: total });
      await expectDrawn(coins, total);
    }
  });

  test("changes the rolled damage, under a card's Adjust", async () => {
    await openSidebar(at.gm, "chat");
    const card = cardOn(at.gm, await postHit(at.gm, "Ann", { kind: "bypass" }));
    await command(card, "adjust").click();
    await field(card, "damage").selectText();
    await at.gm.keyboard.type("-3");
    await expectText(card.locator(".aa-damage b"), "5");
    await command(card, "apply").click();
    await expectHp(7);
  });

  test("and the rest of a sheet get the focus back from each dialog that the keyboard opens", async () => {
    await at.gm.evaluate(async (data) => void (await Item.create(data, { parent: globalThis.who("Ann") })), {
      ...armour("Bib", 1, 5, ["Tx1", "Tx2", "Tx3", "Tx4"]),
    });
    const sheet = await open("Ann");
    const expectFocus = (selector) => sheet.locator(`${selector}:focus`).waitFor({ timeout: 5000 });
    await command(row(sheet, "Bib"), "pickUp").press("Enter");
    await command(sheet, "makeRoom").press("Enter");
    await dialog(at.gm).locator("[type=submit]:enabled").press("Enter");
    await expectText(row(sheet, "Bib"), "worn");
    await expectFocus(".aa-cell");
    await command(sheet, "bestFit").press("Enter");
    await command(dialog(at.gm), "cancel").press("Enter");
    await expectFocus("[data-action=bestFit]");
    await command(row(sheet, "Rope"), "expand").press("Enter");
    await command(sheet, "open").press("Enter");
    await field(at.gm.locator(".aa-item"), "name").focus();
    await command(at.gm.locator(".aa-item"), "close").press("Enter");
    await expectFocus("[data-action=open]");
    await command(sheet, "delete").press("Enter");
    await at.gm.locator(".dialog [data-action=yes]").press("Enter");
    await row(sheet, "Rope").waitFor({ state: "detached" });
    await expectFocus(".aa-inventory button");
    await command(await openTab(sheet, "effects"), "addEffect").press("Enter");
    await command(sheet, "deleteEffect").press("Enter");
    await at.gm.locator(".dialog [data-action=no]").press("Enter");
    await expectFocus("[data-action=deleteEffect]");
  });
});
