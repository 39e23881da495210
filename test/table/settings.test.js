/** The world settings. "Applying damage" is in users.test.js. */
import { beforeAll, beforeEach, expect, test } from "vitest";
import { command, dialog, field, openItem, row, swing } from "./controls.js";
import { ask, must } from "./stage.js";
import { SAMPLE, closeWindows, enter, expectState, expectText, join, lastCard, atTable, stateOf } from "./play.js";
import { fixDice, openHud, openSheet, openSidebar, selectToken } from "./table.js";

const DEFAULTS = { rules: "both", shapes: "on", unaimed: "thorax", lowestAr: "one" };

atTable("world settings", (at) => {
  let player;

  /** As a GM does it, and waits until the player's browser knows. */
  async function set(key, value) {
    await (await openSidebar(at.gm, "settings")).locator(`[name="armour-array.${key}"]`).selectOption(value);
    for (const page of [at.gm, player])
      await expect.poll(() => page.evaluate((key) => game.settings.get("armour-array", key), key)).toBe(value);
    await openSidebar(at.gm, "chat");
  }
  /** The Bandit's d14 and d6 at Hero, and then any d15. */
  const strike = (roll, damage = 1, cell = 1, modifiers = []) =>
    swing(
      at.gm,
      "Bandit",
      "Hero",
      [
        [roll, 14],
        [damage, 6],
        [cell, 15],
      ],
      modifiers,
    );
  const outcomeOf = async (roll) => (await strike(roll)).locator(".aa-outcome").textContent();
  const sumOn = async (card) => (await card.locator(".aa-sum").textContent()).trim();
  async function options() {
    await strike(1, 1, 1, ["Shift"]);
    await dialog(at.gm).locator("table").waitFor();
    return dialog(at.gm);
  }

  beforeAll(async () => {
    player = await join(at.table, "player1");
  });
  beforeEach(async () => {
    for (const page of [at.gm, player]) await closeWindows(page);
    await at.gm.evaluate(async (defaults) => {
      for (const [key, value] of Object.entries(defaults)) await game.settings.set("armour-array", key, value);
      await canvas.scene.tokens.getName("Hero")?.delete();
    }, DEFAULTS);
    await enter(at.gm, SAMPLE, "Hero", [0, 1], { ownership: { default: 3 }, system: { hp: { value: 20, max: 20 } } });
  });

  test("Array only: a low roll is deflected, and a hit is all Trauma and wears nothing", async () => {
    const { ctc } = await stateOf(at.gm, "Hero");
    await set("rules", "array");
    expect(await outcomeOf(3)).toBe("Deflected");
    await expectText(await options(), "Thoraxd143.501.50");
    const card = await strike(4, 4);
    await command(card, "apply").click();
    await command(card, "undo").waitFor();
    expect(await sumOn(card)).toBe("4 Trauma");
    expect(await stateOf(at.gm, "Hero")).toMatchObject({ hp: 16, ctc });
  });

  test("Array only: a hide doesn't soak either, but acid and sunders still ruin armour", async () => {
    await set("rules", "array");
    await must(at.gm, "applyDamage", "@Vitriol Toad", { damage: 4 });
    expect((await stateOf(at.gm, "Vitriol Toad")).hp).toBe(16);
    await must(at.gm, "applyDamage", "@Hero", { damage: 4, kind: "sunder", row: "Hd" });
    await must(at.gm, "applyDamage", "@Hero", { damage: 22, kind: "acid" });
    expect(await stateOf(at.gm, "Hero")).toMatchObject({
      hp: 18,
      ar: 2,
      ctc: { "Kettle Helm": 10, Breastplate: -2, "Buff coat": 16 },
    });
  });

  test("FORGE only: nothing is deflected, a high roll still misses, and a hit is soaked", async () => {
    expect(await outcomeOf(1)).toBe("Deflected");
    await set("rules", "forge");
    expect(await outcomeOf(10)).toBe("Miss");
    await expectText(await options(), "Miss35.7%5/14Deflected0%0/14Hit64.3%9/14");
    await command(await strike(1, 5), "apply").click();
    await expectState(at.gm, "Hero", { hp: 18, ctc: { Breastplate: 18, "Buff coat": 15 } });
  });

  test("FORGE only: a low roll made at nobody hits the token chosen later", async () => {
    await set("rules", "forge");
    await at.gm.evaluate(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
    const card = await swing(at.gm, "Bandit", undefined, [
      [1, 14],
      [5, 6],
    ]);
    await closeWindows(at.gm);
    await selectToken(at.gm, "Hero");
    await command(card, "applyToChosen").click();
    await expectState(at.gm, "Hero", { hp: 18 });
  });

  test("a player's open sheet and a waiting card follow a change of rules, and a written card doesn't", async () => {
    const written = await strike(5, 5);
    await command(written, "apply").click();
    await command(written, "undo").waitFor();
    await strike(5, 6);
    const soak = (await openSheet(player, "Hero")).locator("[data-soak=Tx]");
    await expectText(lastCard(player), "6 − 2 Breastplate − 1 Buff coat = 3 Trauma");
    expect(await soak.textContent()).toBe("3");
    await set("rules", "array");
    await expect.poll(() => sumOn(lastCard(player))).toBe("6 Trauma");
    await expect.poll(() => soak.textContent()).toBe("0");
    expect(await sumOn(written)).toBe("5 − 2 Breastplate − 1 Buff coat = 2 Trauma");
    await command(lastCard(player), "apply").click();
    await expectState(at.gm, "Hero", { hp: 12 });
  });

  test("a roll keeps its outcome when the rules change, on the die's faces too", async () => {
    const deflected = await strike(2);
    const miss = await strike(12);
    const faces = (card) => card.locator(".aa-faces [data-outcome=deflected]").count();
    expect(await faces(miss)).toBe(3);
    await set("rules", "forge");
    await expect.poll(() => faces(miss)).toBe(0);
    expect(await deflected.locator(".aa-outcome").textContent()).toBe("Deflected");
    expect(await faces(deflected)).toBe(3);
  });

  test("Shapes off: a rigid piece fits as a supple one, and counts as carried once they are on again", async () => {
    const apart = ["Hd1", "Hd4"];
    expect(await ask(player, "wear", "@Hero/Kettle Helm", apart)).toEqual({ refused: "Misfit.wrongShape" });
    const sheet = await openSheet(player, "Hero");
    const item = await openItem(player, "Hero", "Kettle Helm");
    await expectText(item, "Placements: 3.");
    await set("shapes", "off");
    await expectText(item, "Placements: 6.");
    await must(player, "wear", "@Hero/Kettle Helm", apart);
    await expectText(sheet.locator(".aa-rating"), "2.6 = 3");
    await set("shapes", "on");
    await expectText(row(sheet, "Kettle Helm"), "Counts as carried.");
    await expectText(sheet.locator(".aa-rating"), "2.2 = 2");
    await set("shapes", "off");
    await expectState(player, "Hero", { ar: 3, cells: { "Kettle Helm": "Hd1 Hd4" } });
  });

  test("Unaimed hits: a d15 picks the cell, and the Thorax then has to be called", async () => {
    await expectText(await strike(5, 4, 15), "4 damage to the Thorax");
    await set("unaimed", "random");
    await expectText(await strike(5, 4, 4), "4 damage to the Head");
    const card = await strike(5, 6, 15);
    await expectText(card, "6 damage to the Legs");
    await command(card, "apply").click();
    await expectState(at.gm, "Hero", { ctc: { Breastplate: 20, "Buff coat": 15 } });

    const form = await options();
    await expectText(form, "Unaimedd14");
    await field(form, "row").selectOption("Tx");
    await expectText(form, "d16 to hit");
    await fixDice(at.gm, [
      [5, 16],
      [3, 6],
      [15, 15],
    ]);
    await form.locator("[type=submit]").click();
    await expectText(lastCard(at.gm), "3 damage to the Thorax");
  });

  test("Unaimed hits: damage that the GM deals scatters too", async () => {
    await set("unaimed", "random");
    await selectToken(at.gm, "Hero");
    await at.gm.locator('[data-tool="armour-array-deal"]').click();
    await fixDice(at.gm, [[1, 15]]);
    await dialog(at.gm).locator("[type=submit]").click();
    await expectState(at.gm, "Hero", { ctc: { "Kettle Helm": 13, Breastplate: 20 } });
  });

  async function strip() {
    for (const name of ["Breastplate", "Buff coat", "Kettle Helm"]) await must(at.gm, "takeOff", `@Hero/${name}`);
  }

  test("Lowest AR 0: a roll of 1 hits someone with two cells or fewer, and open sheets say so", async () => {
    await strip();
    const rating = (await openSheet(player, "Hero")).locator(".aa-rating");
    await expectText(rating, "0.4 = 1");
    expect(await outcomeOf(1)).toBe("Deflected");
    await set("lowestAr", "zero");
    await expectText(rating, "0.4 = 0");
    expect(await outcomeOf(1)).toBe("Hit");
  });

  test("Lowest AR reaches an unlinked token's open sheet", async () => {
    await must(at.gm, "takeOff", "@Bandit/Quilted Jack");
    await must(at.gm, "takeOff", "@Bandit/Boar-Tusk Cap");
    const rating = (await openSheet(at.gm, "Bandit")).locator(".aa-rating");
    await expectText(rating, "0.2 = 1");
    await set("lowestAr", "zero");
    await expectText(rating, "0.2 = 0");
  });

  test("an open HUD follows a change of setting", async () => {
    await strip();
    const rating = (await openHud(player, "Hero")).locator(".aa-hud dd").first();
    await expectText(rating, "0.4 = 1");
    await set("lowestAr", "zero");
    await expectText(rating, "0.4 = 0");
  });
});
