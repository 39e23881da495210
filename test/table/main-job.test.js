import { expect, test } from "vitest";
import {
  SAMPLE,
  closeWindows,
  enter,
  equip,
  expectState,
  expectText,
  join,
  lastCard,
  onBothVersions,
  stateOf,
} from "./play.js";
import { drag, openSheet, openSidebar, openTable, selectToken, tokenOnMap } from "./table.js";
import { cell, command, dialog, row, swing } from "./controls.js";

onBothVersions("a token attacks, armour soaks, the dents are saved", (at) => {
  test("the sample's sheet shows its array, rating and numbered inventory", async () => {
    const sheet = await openSheet(at.gm, SAMPLE);
    await expectText(sheet.locator(".aa-rating"), "2.6 = 3");
    expect(await sheet.locator(".aa-tile").count()).toBe(5);
    expect(await sheet.locator(".aa-items").first().locator(".aa-slots").allTextContents()).toEqual(
      "1 2–5 6 7–8 9–11 12 13 14 15 16 17".split(" "),
    );
    expect(await cell(sheet, "Hd1").getAttribute("aria-label")).toBe("Head 1: 09 Kettle Helm, sound, 14 of 14");
    expect(await sheet.locator("[data-soak]").allTextContents()).toEqual(["5", "3", "3", "3", "2"]);
  });

  test("a piece is dragged from the sidebar to the sheet, onto free cells, and off again", async () => {
    const { gm } = at;
    const sheet = gm.locator(".aa-fighter");
    const items = await openSidebar(gm, "items");
    await drag(gm, items.locator(".directory-item", { hasText: "Padded Girdle" }), sheet.locator(".aa-empty").first());
    await expectState(gm, SAMPLE, { cells: { "Padded Girdle": "" } });
    await drag(gm, row(sheet, "Padded Girdle"), cell(sheet, "Ab3"));
    await expectText(sheet.locator(".aa-rating"), "2.8 = 3");
    await drag(gm, items.locator(".directory-item", { hasText: "Arming Cap" }), cell(sheet, "Hd4"));
    await expectText(sheet.locator(".aa-rating"), "3.0 = 3");
    await drag(gm, cell(sheet, "Hd4"), row(sheet, "Torc"));
    await expectState(gm, SAMPLE, { cells: { "Padded Girdle": "Ab3", "Arming Cap": "" } });
  });

  test("an illegal drop is refused with the reason, and adds nothing", async () => {
    const { gm } = at;
    const sheet = gm.locator(".aa-fighter");
    await drag(gm, gm.locator("#items .directory-item", { hasText: "Brigandine" }), cell(sheet, "Tx1"));
    await expectText(sheet.locator(".aa-status-text"), "Already wearing Breastplate: only one cuirass can be worn.");
    expect((await stateOf(gm, SAMPLE)).items).not.toContain("Brigandine");
  });

  test("an item dropped on the sheet it came from moves, and the labels follow", async () => {
    const sheet = at.gm.locator(".aa-fighter");
    const before = (await stateOf(at.gm, SAMPLE)).items;
    await drag(at.gm, row(sheet, "Kettle Helm"), row(sheet, "Torc"));
    await expectState(at.gm, SAMPLE, { items: ["Kettle Helm", ...before.filter((name) => name !== "Kettle Helm")] });
    await expect.poll(() => cell(sheet, "Hd1").getAttribute("aria-label")).toContain("01 Kettle Helm");
    expect(await cell(sheet, "Tx1").getAttribute("aria-label")).toContain("05 Breastplate");
  });

  test("the card of a layered hit shows the roll and the sum, and nothing is written yet", async () => {
    const card = await swing(at.gm, "Bandit", SAMPLE, [
      [5, 14],
      [6, 6],
    ]);
    await expectText(card, "AR 3 · VL 9");
    await expectText(card.locator(".aa-sum"), "6 − 2 Breastplate − 1 Buff coat = 3 Trauma");
    expect(await stateOf(at.gm, SAMPLE)).toMatchObject({ hp: 4, ctc: { Breastplate: 20 } });
  });

  test("Apply writes HP and wear with no second step, and it survives a restart", async () => {
    await command(lastCard(at.gm), "apply").click();
    const written = {
      hp: 1,
      ctc: { Breastplate: 18, "Buff coat": 15, "Kettle Helm": 14 },
      cells: { "Padded Girdle": "Ab3" },
    };
    await expectState(at.gm, SAMPLE, written);
    await expectText(at.gm.locator(".scrolling-text"), "−3");
    await expect.poll(() => at.gm.evaluate(() => game.messages.contents.at(-1).system.lines[0].stamp.length)).toBe(1);
    await at.table.restart();
    at.gm = await join(at.table, "gm");
    expect(await stateOf(at.gm, SAMPLE)).toMatchObject(written);
    await expectText(lastCard(at.gm), "Applied");
    expect(await (await openSheet(at.gm, SAMPLE)).locator(".aa-tile[data-state=dented]").count()).toBe(2);
  });

  test.each([
    [3, "Deflected"],
    [10, "Miss"],
  ])("a roll of %i is a %s with nothing to apply", async (roll, outcome) => {
    const card = await swing(at.gm, "Bandit", SAMPLE, [[roll, 14]]);
    await expectText(card.locator(".aa-outcome"), outcome);
    expect(await card.locator("button:visible, .aa-damage").count()).toBe(0);
  });

  test("with damage set to apply at once the token goes down, until healed", async () => {
    const { gm } = at;
    await gm.evaluate(() => game.settings.set("armour-array", "applying", "once"));
    await swing(gm, "Bandit", SAMPLE, [
      [9, 14],
      [6, 6],
    ]);
    await expectState(gm, SAMPLE, { hp: 0, statuses: ["down"], ctc: { Breastplate: 16 } });
    await tokenOnMap(gm, SAMPLE).getByAltText("Down").waitFor();
    await gm.evaluate(async (name) => {
      await game.settings.set("armour-array", "applying", "owner");
      await game.system.api.heal(globalThis.who(name), 99);
    }, SAMPLE);
    expect(await stateOf(gm, SAMPLE)).toMatchObject({ hp: 6, statuses: [] });
  });

  test("a modifier key opens the options: exact odds, steps, a called shot and a damage bonus", async () => {
    const { gm } = at;
    const card = await swing(
      gm,
      "Bandit",
      SAMPLE,
      [
        [4, 12],
        [1, 6],
      ],
      ["Shift"],
    );
    await expectText(dialog(gm).locator(".aa-chances"), "Miss35.7%5/14Deflected21.4%3/14Hit42.9%6/14");
    // A d6 against the Legs' soak of 2 gives (1 + 2 + 3 + 4) / 6, and a d16 hits on 6 faces.
    await expectText(dialog(gm).locator("tr", { hasText: "Legs" }), "d161.670.63");
    await dialog(gm).locator("[name=steps]").selectOption({ label: "2 steps better" });
    await dialog(gm).locator("[name=row]").selectOption("Lg");
    await dialog(gm).locator("[name=bonus]").fill("2");
    await expectText(dialog(gm), "d12 to hit, for 1d6 + 2");
    await gm.keyboard.press("Enter");
    await expectText(card.locator(".aa-sum"), "3 − 1 Winged Jackboots − 1 Buff coat = 1 Trauma");
  });

  test.each([
    ["Street Vest", 23, "23 − 10 Street Vest = 13 Trauma", 90, 77, "10"],
    ["Trauma Plate", 35, "35 − 20 Trauma Plate = 15 Trauma", 15, 75, "15"],
  ])("FORGE's example of the %s comes out right through a card", async (piece, damage, sum, ctc, hp, soak) => {
    const { gm } = at;
    const name = `In ${piece}`;
    await enter(gm, "Bandit", name, [1, damage === 23 ? 1 : 2], { items: [], system: { hp: { value: 90, max: 90 } } });
    await equip(gm, name, piece);
    await gm.evaluate(
      async ({ name, damage }) => {
        await game.system.api.wear(globalThis.who(name).items.contents[0]);
        await globalThis
          .who("Bandit")
          .items.getName("Sword")
          .update({ "system.damage": String(damage) });
      },
      { name, damage },
    );
    const card = await swing(gm, "Bandit", name, [[5, 14]]);
    await expectText(card.locator(".aa-sum"), sum);
    await command(card, "apply").click();
    await expectState(gm, name, { hp, ctc: { [piece]: ctc } });
    await closeWindows(gm);
    await expectText((await openSheet(gm, name)).locator("[data-soak=Tx]"), soak);
  });

  test("of three unlinked tokens, only the one that is hit changes; the roll had no target at first", async () => {
    const { gm } = at;
    await gm.evaluate(async () => {
      for (const token of game.user.targets) token.setTarget(false);
      const base = game.actors.getName("Bandit");
      const tokens = await Promise.all(
        [0, 1, 2].map((x) => base.getTokenDocument({ name: `Twin ${x}`, x: x * 100, y: 700 })),
      );
      await canvas.scene.createEmbeddedDocuments(
        "Token",
        tokens.map((token) => token.toObject()),
      );
    });
    const card = await swing(gm, SAMPLE, undefined, [
      [5, 12],
      [4, 6],
    ]);
    await expectText(card, "No target yet");
    await closeWindows(gm);
    await selectToken(gm, "Twin 1");
    await command(card, "applyToChosen").click();
    await expectState(gm, "Twin 1", { hp: 5, ctc: { "Quilted Jack": 29 } });
    for (const name of ["Twin 0", "Twin 2"])
      expect(await stateOf(gm, name)).toMatchObject({ hp: 8, ctc: { "Quilted Jack": 30 } });
    const base = await gm.evaluate(() => game.actors.getName("Bandit").toObject());
    expect([base.system.hp.value, base.items.find(({ name }) => name === "Quilted Jack").system.ctc]).toEqual([8, 30]);
  });
});

test("under a route prefix, every asset loads and an attack lands", async () => {
  const table = await openTable({ prefix: "/tables/one" });
  try {
    const gm = await join(table, "gm");
    await command(
      await swing(gm, "Bandit", SAMPLE, [
        [5, 14],
        [6, 6],
      ]),
      "apply",
    ).click();
    await expectState(gm, SAMPLE, { hp: 1 });
    expect(gm.url()).toContain("/tables/one/");
    expect(await gm.evaluate(async () => (await document.fonts.load('700 16px "Array Serif"')).length)).toBeGreaterThan(
      0,
    );
    expect(table.errors).toEqual([]);
  } finally {
    await table.close();
  }
});
