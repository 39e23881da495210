/** Whatever users type stays text. */
import { readFile } from "node:fs/promises";
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { cell, command, dialog, enterText, field, fromMenu, openItem, openTab, row, swing } from "./controls.js";
import { SAMPLE, closeWindows, enter, expectText, lastCard, atTable } from "./play.js";
import { drag, fixDice, openHud, openSheet, openSidebar, selectToken, targetToken } from "./table.js";

const ODD = "\"'><i data-planted>&amp;</i> `${planted=1}` {name} {{name}} $& $1 \\ @UUID[Actor.x]{y} [[/r 1d6]]";
const [HERO, FOE, PLATE, SPARE, SWORD, TORC, KIND, EFFECT] = "Hero Foe Plate Spare Sword Torc kind Effect"
  .split(" ")
  .map((word) => `${word} ${ODD}`);
const FORMULA = "1d6[<i data-planted>{name}$&</i>]";
const HIT = [
  [5, 12],
  [5, 6],
];

atTable("users' text", (at) => {
  const ids = {};
  const inPage = (act, ...args) => at.gm.evaluate(act, args).then(() => {});
  const notifications = () => at.gm.locator("#notifications");

  /** Nothing in the page was built or run from the text. */
  async function expectInert() {
    expect(await at.gm.locator("[data-planted], .content-link, .inline-roll").count()).toBe(0);
    expect(await at.gm.evaluate(() => globalThis.planted)).toBeUndefined();
  }
  async function expectShown(locator, ...texts) {
    for (const text of texts) await expectText(locator, text);
    await expectInert();
  }
  /** Every tooltip and label that has a piece of the text has all of it, and none of them is drawn as HTML. */
  async function expectLabels(within) {
    const labels = await within
      .locator("*")
      .evaluateAll((all) => all.flatMap(({ attributes }) => [...attributes].map(({ name, value }) => [name, value])));
    const quoting = labels.filter(([, value]) => /planted|\$1/.test(value));
    expect(quoting.length).toBeGreaterThan(0);
    for (const [name, value] of quoting) {
      expect(["title", "data-tooltip-text", "aria-label", "value"]).toContain(name);
      expect([ODD, FORMULA].some((text) => value.includes(text))).toBe(true);
    }
  }
  async function accept() {
    await dialog(at.gm).locator("[type=submit]").click();
    await dialog(at.gm).waitFor({ state: "detached" });
  }

  beforeAll(async () => {
    await enter(at.gm, SAMPLE, HERO, [0, 1], { system: { cash: { carried: 5 } } });
    await enter(at.gm, "Bandit", FOE, [1, 1], { system: { hp: { value: 90, max: 90 } } });
    for (const [key, name] of Object.entries({ hero: HERO, foe: FOE }))
      ids[key] = await at.gm.evaluate((name) => canvas.scene.tokens.getName(name).id, name);
    await inPage(
      async ([hero, foe, plate, spare, sword, torc, kind, effect, damage]) => {
        const change = (owner, item, changes) => globalThis.who(owner).items.getName(item).update(changes);
        const worn = await change(hero, "Breastplate", { name: plate, "system.kind": kind });
        await worn.createEmbeddedDocuments("ActiveEffect", [{ name: effect }]);
        await globalThis.who(hero).createEmbeddedDocuments("Item", [{ name: spare, type: "armour", system: { kind } }]);
        await change(hero, "Shortsword", { name: sword, "system.damage": damage });
        await change(hero, "Torc", { name: torc });
        await change(foe, "Quilted Jack", { name: plate });
        await change(foe, "Sword", { name: sword });
      },
      ...[HERO, FOE, PLATE, SPARE, SWORD, TORC, KIND, EFFECT, FORMULA],
    );
  });
  beforeEach(() => closeWindows(at.gm));
  afterEach(expectInert);

  test("on sheets and the HUD, and in their tooltips and labels", async () => {
    const { gm } = at;
    const sheet = await openSheet(gm, ids.hero);
    await expectShown(sheet, HERO, PLATE, SWORD, TORC, FORMULA);
    expect(await field(sheet, "name").inputValue()).toBe(HERO);
    expect(await cell(sheet, "Tx1").getAttribute("data-tooltip-text")).toBe(`Thorax 1: 02 ${PLATE}, sound, 20 of 20`);
    await expectLabels(sheet);
    await command(row(sheet, SPARE), "pickUp").click();
    await expectShown(
      sheet.locator(".aa-status"),
      `Already wearing ${PLATE}: only one ${KIND.toLowerCase()} can be worn.`,
    );
    await cell(sheet, "Tx1").click();
    await expectShown(sheet.locator(".aa-status"), `Holding ${PLATE}.`);
    await closeWindows(gm);

    const item = await openItem(gm, HERO, PLATE);
    expect(await field(item, "system.kind").inputValue()).toBe(KIND);
    expect(await item.locator('[name^="effects."][name$=".name"]').inputValue()).toBe(EFFECT);
    await expectLabels(item);
    await expectInert();
    await closeWindows(gm);

    const npc = await openSheet(gm, ids.foe);
    expect(await npc.locator('[name^="items."][name$=".name"]').inputValue()).toBe(SWORD);
    await expectLabels(npc);
    await expectInert();
    await closeWindows(gm);

    const hud = (await openHud(gm, ids.hero)).locator(".aa-hud");
    await expectShown(hud, SWORD, FORMULA);
    await expectLabels(hud);
  });

  test("on a limited sheet", async () => {
    await inPage(
      ([name]) =>
        globalThis
          .who(name)
          .update({ "ownership.default": 1 })
          .then(() => {}),
      HERO,
    );
    const player = await at.table.join("player1");
    const sheet = await openSheet(player, ids.hero);
    for (const text of [HERO, `Wearing ${PLATE} Thorax`]) await expectText(sheet.locator(".aa-glance"), text);
    await expectText(player.locator(".aa-seen"), SWORD);
    expect(await player.locator("[data-planted]").count()).toBe(0);
    await player.close();
  });

  test("typed into a field, it is stored as typed", async () => {
    const item = await openItem(at.gm, HERO, "Kettle Helm");
    await enterText(field(item, "name"), `Helm ${ODD}`);
    await expect
      .poll(() => at.gm.evaluate((name) => globalThis.who(name).items.map(({ name }) => name), HERO))
      .toContain(`Helm ${ODD}`);
  });

  test("in the attack options, on a card from roll to undo, and in the history", async () => {
    const { gm } = at;
    const card = await swing(gm, ids.hero, ids.foe, HIT, ["Shift"]);
    await expectShown(dialog(gm), SWORD, FOE, `${PLATE} (Thorax, Abdomen, Arms)`, FORMULA);
    await accept();
    await expectShown(card, SWORD, `${HERO} → ${FOE}`, `(${FORMULA})`, `5 − 1 ${PLATE} = 4 Trauma`);
    await expectShown(gm.locator("#chat-log .message-sender").last(), HERO);
    await command(card, "apply").click();
    await command(card, "undo").waitFor();
    await inPage(([foe, plate]) => game.system.api.repair(globalThis.who(foe).items.getName(plate)), FOE, PLATE);
    await expectShown(lastCard(gm), `${FOE} repairs: ${PLATE}`);
    await command(card, "undo").click();
    await expectShown(card, `${PLATE} had no room for 1 CTC.`);

    const sunder = await swing(gm, ids.hero, ids.foe, [[5, 14], HIT[1]], ["Shift"]);
    await field(dialog(gm), "pieceId").selectOption({ label: SWORD });
    await expectText(dialog(gm), "d14 to hit");
    await accept();
    await command(sunder, "apply").click();
    await expectShown(sunder, `5 sundering ${SWORD}`, "Applied");
    await closeWindows(gm);
    const sheet = await openSheet(gm, ids.foe);
    await openTab(sheet, "history");
    await expectShown(sheet.locator(".aa-history"), `sundering ${SWORD} ${HERO}`, `${PLATE} had no room`);
  });

  test("in the other dialogs, their notices, and a pile of loot", async () => {
    const { gm } = at;
    await selectToken(gm, ids.hero);
    await gm.locator('[data-tool="armour-array-deal"]').click();
    await field(dialog(gm), "damage").fill("4");
    await field(dialog(gm), "kind").selectOption("acid");
    await expectShown(dialog(gm), HERO, `4 − 4 ${PLATE}`);
    await accept();
    const sheet = await openSheet(gm, ids.hero);
    await expectShown(sheet, `${PLATE} is smoking.`);
    for (const does of ["repair", "bestFit"]) {
      await command(sheet.locator(".aa-status"), does).click();
      await expectShown(dialog(gm), PLATE);
      await command(dialog(gm), "cancel").click();
    }
    await fromMenu(sheet, TORC, "delete");
    await expectShown(gm.locator(".dialog"), `Delete ${TORC} for good?`);
    await gm.locator(".dialog [data-action=no]").click();
    await fromMenu(sheet, TORC, "give");
    await field(dialog(gm), "to").selectOption({ label: FOE });
    await expectShown(dialog(gm), TORC);
    await accept();
    await expectShown(lastCard(gm), `${HERO} gives ${FOE}: ${TORC}`);
    await closeWindows(gm);
    const foe = await openSheet(gm, ids.foe);
    await openTab(foe, "inventory");
    await fromMenu(foe, TORC, "drop");
    await expectShown(lastCard(gm), `${FOE} drops: ${TORC}`);
    await closeWindows(gm);
    const pile = await openSheet(gm, "Dropped things");
    await expectShown(pile, TORC);
    await expectLabels(pile);
  });

  test("out to a text sheet and in again, and in what is wrong with one", async () => {
    const { gm } = at;
    await command(await openSheet(gm, ids.hero), "export").click();
    const text = await dialog(gm).locator("textarea").inputValue();
    await expectInert();
    await closeWindows(gm);
    await command(await openSidebar(gm, "actors"), "import").click();
    const sample = await readFile("test/fixtures/sample-sheet.txt", "utf8");
    await dialog(gm).locator("textarea").fill(`${sample}\n<i data-planted>{text}$&`);
    await expectShown(dialog(gm).locator(".aa-warning"), "“<i data-planted>{text}$&” is not a heading");
    await dialog(gm).locator("textarea").fill(text);
    await expectShown(dialog(gm).locator(".aa-preview"), HERO, PLATE, SWORD);
    await accept();
    const names = () =>
      gm.evaluate((name) => {
        const namesakes = game.actors.filter((actor) => actor.name === name);
        return namesakes.map(({ items }) => items.map(({ name, system }) => [name, system.kind, system.damage]).sort());
      }, HERO);
    const [original, copy] = await names();
    expect(copy).toEqual(original);
  });

  test("in a hotbar macro, and in the notifications of its refusals", async () => {
    const { gm } = at;
    const slot = gm.locator('#hotbar [data-slot="1"]');
    const sheet = await openSheet(gm, ids.hero);
    await inPage(([name]) => void globalThis.who(name).sheet.setPosition({ top: 0 }), HERO);
    await drag(gm, command(sheet, "attack"), slot);
    await slot.locator("img").waitFor();
    await closeWindows(gm);
    await openSidebar(gm, "chat");
    expect(await gm.evaluate(() => game.macros.get(game.user.hotbar[1]).name)).toBe(SWORD);
    await targetToken(gm, ids.foe);
    await fixDice(gm, [[12, 12]]);
    await slot.click();
    await expectShown(lastCard(gm), `${SWORD} 12d12 ${HERO} → ${FOE} Miss`);

    const sword = await gm.evaluateHandle(([hero, name]) => globalThis.who(hero).items.getName(name), [HERO, SWORD]);
    await sword.evaluate(async (item) => void (await item.update({ "system.ctc": 0 })));
    await slot.click();
    await expectShown(notifications(), `${SWORD} is broken and can't attack.`);
    await sword.evaluate(async (item) => void (await item.delete()));
    await selectToken(gm, ids.hero);
    await slot.click();
    await expectShown(notifications(), `${HERO} no longer has ${SWORD}.`);
  });
});
