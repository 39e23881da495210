import { readFile } from "node:fs/promises";
import { beforeEach, expect, test } from "vitest";
import { command, dialog, enterText, field, fromMenu, openItem, openTab, row } from "./controls.js";
import { SAMPLE, closeWindows, equip, expectState, expectText, atTable, stateOf } from "./play.js";
import { openSheet, openSidebar } from "./table.js";

const sampleText = await readFile("test/fixtures/sample-sheet.txt", "utf8");

atTable("sheets", (at) => {
  const stored = (name) => at.gm.evaluate((name) => globalThis.who(name).toObject(), name);
  const expectStored = (name, expected) => expect.poll(() => stored(name)).toMatchObject(expected);
  async function fromNothing(name, type) {
    await at.gm.evaluate(async (data) => void (await (await Actor.create(data)).sheet.render({ force: true })), {
      name,
      type,
    });
    return at.gm.locator(".aa-fighter");
  }
  beforeEach(() => closeWindows(at.gm));

  test("a character is made from nothing", async () => {
    const { gm } = at;
    const sheet = await fromNothing("Nobody", "character");
    expect(await stored("Nobody")).toMatchObject({
      system: { hp: { value: 6, max: 6 }, vl: 9, matk: 14, ratk: 0, slots: 17 },
      prototypeToken: { actorLink: true, bar1: { attribute: "hp" } },
    });
    const typed = {
      name: "Somebody",
      "system.hp.max": "9",
      "system.vl": "7",
      "system.level": "3",
      "system.cash.carried": " 12 ",
    };
    for (const [name, text] of Object.entries(typed)) await enterText(field(sheet, name), text);
    await field(sheet, "system.matk").selectOption("10");
    await command(sheet, "portrait").click();
    await field(gm.locator(".dialog"), "src").fill("systems/armour-array/icons/bandit.svg");
    await gm.locator(".dialog [data-action=ok]").click();
    await openTab(sheet, "notes");
    await sheet.locator("prose-mirror .toggle").click();
    await sheet.locator("prose-mirror .editor-content").fill("Owes the toad money.");
    await sheet.locator("prose-mirror .save").click();
    await expectStored("Somebody", {
      img: expect.stringContaining("bandit"),
      system: {
        hp: { value: 9, max: 9 },
        vl: 7,
        level: 3,
        matk: 10,
        cash: { carried: 12 },
        notes: expect.stringContaining("Owes the toad money."),
      },
    });
    await openTab(sheet, "inventory");
    for (const what of ["armour", "weapon", "gear", "clothing"]) {
      await sheet.locator(`[data-what=${what}]`).click();
      await enterText(field(gm.locator(".aa-item"), "name"), `My ${what}`);
      await row(sheet, `My ${what}`).waitFor({ state: "attached" });
      await gm.locator(".aa-item [data-action=close]").click();
    }
    await expectText(sheet.locator(".aa-load"), "3 of 17");
    await fromMenu(sheet, "My gear", "up");
    await expectState(gm, "Somebody", { items: ["My armour", "My gear", "My weapon", "My clothing"] });
    await fromMenu(sheet, "My gear", "delete");
    await gm.locator(".dialog [data-action=yes]").click();
    await expectText(sheet.locator(".aa-load"), "2 of 17");
  });

  test.each([
    ["system.vl", "-99", "It can't be below 0."],
    ["system.hp.value", "7", "It can't be above 6."],
    ["system.vl", "", "This can't be empty."],
    ["system.cash.deposited", "1.5", "Type a whole number."],
    ["name", "  ", "This can't be empty."],
  ])("%s refuses %j beside the field, and the stored value stays", async (name, text, reason) => {
    const before = await stored(SAMPLE);
    const sheet = await openSheet(at.gm, SAMPLE);
    await enterText(field(sheet, name), text);
    await expectText(sheet.locator(`.form-group:has([name="${name}"]) .aa-problem`), reason);
    expect(await stored(SAMPLE)).toEqual(before);
  });

  test("an HP over the maximum is taken once the maximum is raised", async () => {
    const sheet = await fromNothing("Giant", "npc");
    await enterText(field(sheet, "system.hp.value"), "20");
    await expectText(sheet, "It can't be above 6.");
    await enterText(field(sheet, "system.hp.max"), "30");
    await expectStored("Giant", { system: { hp: { value: 20, max: 30 } } });
    expect(await sheet.locator("[aria-invalid=true]").count()).toBe(0);
  });

  test("a damage formula that won't parse is refused, and then mended", async () => {
    const sheet = await openItem(at.gm, SAMPLE, "Shortsword");
    const damage = async () => (await stored(SAMPLE)).items.find(({ name }) => name === "Shortsword").system.damage;
    await enterText(field(sheet, "system.damage"), "2d+");
    await expectText(sheet, "That isn't a dice formula.");
    expect(await damage()).toBe("d6");
    await enterText(field(sheet, "system.damage"), "2d4+1");
    await expect.poll(damage).toBe("2d4+1");
    expect(await sheet.locator("[aria-invalid=true]").count()).toBe(0);
  });

  test("a blow keeps the focus, the caret, a half-typed field and the scroll, and the edit doesn't undo the blow", async () => {
    const { gm } = at;
    const sheet = await openSheet(gm, SAMPLE);
    const scroll = await sheet.locator(".aa-inventory").evaluate((pane) => ((pane.scrollTop = 12), pane.scrollTop));
    await field(sheet, "name").evaluate((input) => (input.focus(), input.setSelectionRange(6, 6)));
    await gm.keyboard.type(" the");
    await gm.evaluate((name) => game.system.api.applyDamage(globalThis.who(name), { damage: 4 }), SAMPLE);
    await expect.poll(() => field(sheet, "system.hp.value").inputValue()).toBe("3");
    await expectText(row(sheet, "Breastplate"), "18/20");
    expect((await stored(SAMPLE)).name).toBe(SAMPLE);
    expect([scroll, await sheet.locator(".aa-inventory").evaluate((pane) => pane.scrollTop)]).toEqual([12, 12]);
    await gm.keyboard.press("Tab");
    await expectStored(SAMPLE, { name: "Tamsin the Redlegs", system: { hp: { value: 3 } } });
  });

  test("an overloaded bearer is marked, and attacks a step worse for every three slots over", async () => {
    const sheet = await openSheet(at.gm, SAMPLE);
    await enterText(field(sheet, "system.slots"), "9");
    await expectText(sheet, "Overloaded by 4: attacks are 2 steps worse.");
    await expectText(sheet.locator(".aa-weapon"), "d16 to hit");
    await expectState(at.gm, SAMPLE, { statuses: ["overloaded"] });
    await enterText(field(sheet, "system.slots"), "13");
    await expectState(at.gm, SAMPLE, { statuses: [] });
    await equip(at.gm, SAMPLE, "Buckler");
    await expectState(at.gm, SAMPLE, { statuses: ["overloaded"] });
  });

  test("a foe is filled in on its sheet, and each of its tokens rolls its own HP and outfit", async () => {
    const { gm } = at;
    const sheet = await fromNothing("Rabble", "npc");
    for (const [name, text] of Object.entries({ hide: "1", flatAr: "2", hpFormula: "1d1000+10" }))
      await enterText(field(sheet, `system.${name}`), text);
    await field(sheet, "system.motley").check();
    await sheet.locator("[data-what=attack]").click();
    await enterText(sheet.locator(".aa-weapons [name$=damage]"), "1d4");
    await expectText(sheet.locator(".aa-weapon"), "Claws d14 to hit · 1d4");
    await sheet.and(gm.locator("[data-layout=compact]")).waitFor();
    await expectState(gm, "Rabble", { ar: 2 });
    await gm.evaluate(async () => {
      let seed = 7;
      CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
      const tokens = await Promise.all(
        [0, 1].map((x) => game.actors.getName("Rabble").getTokenDocument({ name: `Rabble ${x}`, x: x * 100, y: 700 })),
      );
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
    });
    const both = () => Promise.all([0, 1].map((x) => stateOf(gm, `Rabble ${x}`)));
    await expect.poll(async () => (await both()).every(({ items }) => items.length > 2)).toBe(true);
    const [one, other] = await both();
    expect(Math.min(one.hp, other.hp)).toBeGreaterThan(10);
    expect(one.hp).not.toBe(other.hp);
    expect(one.cells).not.toEqual(other.cells);
    expect(Object.values({ ...one.cells, ...other.cells })).not.toContain("");
    expect((await stored("Rabble")).items).toHaveLength(1);
  });

  test("a text sheet is previewed with its errors or warnings, imported from a file, and exported", async () => {
    const { gm } = at;
    await command(await openSidebar(gm, "actors"), "import").click();
    await dialog(gm).locator("textarea").fill(sampleText.replace("Lg 06 07", "Lg 06 44"));
    await expectText(dialog(gm).locator(".aa-danger"), "Line 7:");
    expect(await dialog(gm).locator("[type=submit]").isDisabled()).toBe(true);
    const buffer = Buffer.from(`\ufeff十兵衛\n\n${sampleText}`.replaceAll("\n", "\r\n"));
    await dialog(gm).locator("[type=file]").setInputFiles({ name: "sheet.txt", mimeType: "text/plain", buffer });
    await expectText(dialog(gm).locator(".aa-read-sheet ul"), "HP 4/6");
    expect(await dialog(gm).locator(".aa-warning").count()).toBe(2);
    await dialog(gm).locator("[type=submit]").click();
    await command(gm.locator(".aa-fighter"), "export").click();
    expect(await stateOf(gm, "十兵衛")).toMatchObject({ hp: 4, ar: 3, ctc: { Breastplate: 20 } });
    const downloading = gm.waitForEvent("download");
    await dialog(gm).locator("[type=submit]").click();
    expect(await readFile(await (await downloading).path(), "utf8")).toMatch(/^十兵衛\n[^]*Hd 09 09 12 --/);
  });
});
