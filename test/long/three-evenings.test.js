/** A GM and two players start a campaign in an empty world. All is by clicks, and the server stops every night. */
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { command, dialog, field, row } from "../table/controls.js";
import { closeWindows, expectState, expectText, join, lastCard, stateOf } from "../table/play.js";
import {
  drag,
  fixDice,
  openSheet,
  openSidebar,
  openTable,
  selectToken,
  targetToken,
  tokenOnMap,
} from "../table/table.js";
import { fromParty, openParty } from "../table/views/party.js";

const [WAT, HOB, FOE] = ["Wat the Tinker", "Hob", "Reed Reaver"];
const STAT_BLOCK = `${FOE}\nAC 6 [13], HD 2 (9hp), Att 1 × billhook\n(1d6), MV 120' (40'), ML 7`;
/** Each is a fraction of whichever die is rolled. */
const [HIT, HIGHEST, LOWEST] = [
  [6, 14],
  [100, 100],
  [1, 100],
];

describe.each([
  [13, 0],
  [14, 150],
])("three evenings (V%i, %i ms each way)", (generation, latency) => {
  let table, gm, ann, bob;
  const pageOf = (name) => ({ [WAT]: ann, [HOB]: bob })[name] ?? gm;
  const systemOf = (name) => pageOf(name).evaluate((name) => globalThis.who(name).toObject().system, name);
  const coinsOf = async (name) => (await systemOf(name)).cash.carried;
  const arrowsLeft = () =>
    bob.evaluate((name) => {
      const quivers = globalThis.who(name).items.filter((item) => item.name === "Arrows");
      return quivers.reduce((sum, { system }) => sum + system.uses.value, 0);
    }, HOB);

  async function sitDown() {
    gm = await join(table, "gm");
    [ann, bob] = await Promise.all(["player1", "player2"].map((user) => join(table, user)));
  }

  /** Stops the server and starts it again, and finds everyone as they were. */
  async function nextEvening() {
    const everyone = () => Promise.all([WAT, HOB, FOE].map((name) => stateOf(gm, name)));
    const before = [await everyone(), await coinsOf(WAT), await coinsOf(HOB), await arrowsLeft()];
    await table.restart();
    await sitDown();
    expect([await everyone(), await coinsOf(WAT), await coinsOf(HOB), await arrowsLeft()]).toEqual(before);
    for (const page of [ann, bob]) expect(await page.locator(".aa-dialog").count()).toBe(0);
  }

  beforeAll(async () => {
    table = await openTable({ generation, latency, empty: true });
    await sitDown();
  });
  afterEach(async ({ task }) => {
    for (const [name, page] of Object.entries(task.result?.state === "fail" ? { gm, ann, bob } : {}))
      await page.screenshot({ path: `test-results/three-evenings-${name}.png` });
    expect(table.errors.splice(0)).toEqual([]);
    await Promise.all([gm, ann, bob].map(tidy));
  });
  afterAll(() => table?.close());

  /** Clears a screen, on which nothing may have been refused. */
  async function tidy(page) {
    expect(await page.locator("#notifications :is(.warning, .error)").allTextContents()).toEqual([]);
    await closeWindows(page);
  }

  async function accept(page) {
    const form = await dialog(page).elementHandle();
    await dialog(page).locator("[type=submit]:enabled").click();
    await form.waitForElementState("hidden");
  }

  /** So that kits and outfits are the same in every run. */
  const seedDice = (page, seed) =>
    page.evaluate((state) => {
      CONFIG.Dice.randomUniform = () => (state = (state * 16807) % 2147483647) / 2147483647;
    }, seed);

  /** The GM drags a directory's entry to a square. */
  async function place(directory, name, [column, line]) {
    const map = gm.locator("#board");
    const [frame, origin] = await Promise.all([map, tokenOnMap(gm, "Bandit")].map((one) => one.boundingBox()));
    const at = (axis, squares) => origin[axis] - frame[axis] + origin.width * (squares + 0.5);
    await drag(gm, directory.getByText(name, { exact: true }), map, {
      position: { x: at("x", column - 3), y: at("y", line - 4) },
    });
    for (const page of [gm, ann, bob]) await tokenOnMap(page, name).waitFor();
  }

  /** Attacks from the sheet, and gives the card in the victim's owner's browser. */
  async function attack(attacker, weapon, victim, dice) {
    const [page, reader] = [attacker, victim].map(pageOf);
    await tidy(page);
    await openSidebar(reader, "chat");
    await targetToken(page, victim);
    await fixDice(page, dice);
    const cards = () => table.world.messages.filter(({ type }) => type === "attack");
    const posted = cards().length;
    await command(await openSheet(page, attacker), "attack")
      .filter({ hasText: weapon })
      .first()
      .click();
    await expect.poll(() => cards().length).toBe(posted + 1);
    await page.locator("[aria-busy]").waitFor({ state: "detached" });
    return reader.locator(`#chat-log [data-message-id="${cards().at(-1)._id}"]`);
  }

  async function strike(attacker, weapon, victim, damage) {
    const card = await attack(attacker, weapon, victim, [HIT, damage, damage]);
    await command(card, "apply").click();
    await expectText(card, "Applied");
  }

  async function award(xp, coins) {
    const form = await fromParty(gm, "award");
    await field(form, "xp").fill(String(xp));
    await field(form, "coins").fill(String(coins));
    await expectText(form, `+${xp / 2} XP+${coins / 2} sp`);
    await accept(gm);
  }

  describe("the first", () => {
    test("the GM sets up, and each player makes a character", async () => {
      await command(gm.locator(".aa-welcome"), "adventure").click();
      await command(gm, "importAdventure").click();
      await gm.locator(".journal-entry").waitFor();
      await tidy(gm);
      await (await openSidebar(gm, "settings")).getByLabel("Players may make characters").check();

      for (const page of [ann, bob]) {
        await page.waitForFunction(() => game.settings.get("armour-array", "playersCreate"));
        await fixDice(page, Array(3).fill([4, 6]));
        await command(await openSidebar(page, "actors"), "newCharacter").click();
        await expectText(dialog(page), "120 sp");
        await field(dialog(page), "background").selectOption({ label: "None" });
        await dialog(page).locator(".aa-past").waitFor({ state: "detached" });
      }
      await field(dialog(ann), "name").fill(WAT);
      await seedDice(ann, 20_251);
      await command(dialog(ann), "rollKit").click();
      await field(dialog(bob), "name").fill(HOB);
      await command(dialog(bob), "shop").click();
      for (const name of ["Shortbow", "Dagger", "Buff coat"])
        await dialog(bob)
          .locator("label", { has: bob.getByText(name, { exact: true }) })
          .check();
      await expectText(dialog(bob).locator("[data-fact=left]"), "88 sp");
      await Promise.all([ann, bob].map(accept));

      expect([await coinsOf(HOB), await arrowsLeft()]).toEqual([88, 12]);
      const actors = await openSidebar(gm, "actors");
      await place(actors, WAT, [4, 6]);
      await place(actors, HOB, [3, 7]);
      const faces = await gm.evaluate(
        (names) => names.map((name) => canvas.scene.tokens.getName(name).texture.src),
        [WAT, HOB],
      );
      expect(faces[0]).not.toBe(faces[1]);
      expect(await (await openParty(gm)).locator("h2 button").allTextContents()).toEqual([HOB, WAT]);
    });

    test("the GM asks the party for a check", async () => {
      await command(await openParty(gm), "check").click();
      await dialog(gm).getByRole("button", { name: "Wits", exact: true }).click();
      await expectText(dialog(gm).locator("table"), "Wits");
      await accept(gm);
      for (const [page, roll] of [
        [ann, LOWEST],
        [bob, HIGHEST],
      ]) {
        await fixDice(page, [roll]);
        await command(await openSidebar(page, "chat"), "answer").click();
      }
      await expectText(await openSidebar(gm, "chat"), "1 of 2 passed");
    });

    test("the GM pastes a foe, dresses it and puts it on the map", async () => {
      await seedDice(gm, 7_919);
      await command(await openSidebar(gm, "actors"), "importFoes").click();
      await dialog(gm).locator("textarea").fill(STAT_BLOCK);
      await dialog(gm).getByLabel("Armour", { exact: true }).selectOption("motley");
      await expectText(dialog(gm), "AR 2 in: ");
      await accept(gm);
      await tidy(gm);
      await place(await openSidebar(gm, "actors"), FOE, [5, 7]);
      await expectState(gm, FOE, { ar: 2, items: expect.arrayContaining(["Billhook"]) });
    });
  });

  describe("the second", () => {
    beforeAll(nextEvening);

    test("the arrows run out, and the foe falls to steel", async () => {
      await strike(HOB, "Shortbow", FOE, LOWEST);
      for (let left = 10; left >= 0; left--) {
        await expectText(await attack(HOB, "Shortbow", FOE, [HIGHEST]), "Miss");
        await expect.poll(arrowsLeft).toBe(left);
      }
      await command(bob.locator(".aa-fighter"), "attack").filter({ hasText: "Shortbow" }).click();
      await expectText(bob.locator("#notifications"), "Shortbow has no Arrows left.");
      await closeWindows(bob);

      // 3 + 2 damage, less the coat's 1.
      await strike(FOE, "Billhook", HOB, [3, 6]);
      await expectState(bob, HOB, { hp: 2, ctc: { "Buff coat": 15 } });
      await tidy(gm);
      await fixDice(gm, [LOWEST, LOWEST]);
      await command(await openSheet(gm, FOE), "morale").click();
      await expectText(lastCard(ann), "Holds");
      await tidy(gm);

      await strike(HOB, "Dagger", FOE, HIGHEST);
      const [sidearm] = (await stateOf(ann, WAT)).items;
      for (let blows = 0; blows < 20 && (await stateOf(gm, FOE)).hp > 0; blows++)
        await strike(WAT, sidearm, FOE, HIGHEST);
      await expectState(gm, FOE, { hp: 0, statuses: expect.arrayContaining(["down"]) });
    });

    test("the body is scavenged and searched, and nothing is lost or doubled", async () => {
      const goods = async () =>
        (await Promise.all([WAT, HOB, FOE].map((name) => stateOf(gm, name)))).flatMap(({ items }) => items).sort();
      const before = await goods();
      await command(await openSheet(bob, HOB), "scavenge").click();
      await expectText(dialog(bob).locator(".aa-comparison"), "AR 1 → ");
      await accept(bob);
      expect((await stateOf(bob, HOB)).ar).toBeGreaterThan(1);
      await selectToken(ann, WAT);
      await tokenOnMap(ann, FOE).dblclick();
      const left = (await stateOf(gm, FOE)).items.filter((name) => name !== "Billhook");
      await expectText(ann.locator(".aa-trade"), FOE);
      await expect.poll(() => ann.locator(".aa-trade .aa-row").count()).toBe(left.length);
      await expect.poll(goods).toEqual(before);

      const coins = await coinsOf(HOB);
      await award(1200, 40);
      await expect.poll(() => systemOf(HOB)).toMatchObject({ xp: 600, level: 1, cash: { carried: coins + 20 } });
    });
  });

  describe("the third", () => {
    beforeAll(nextEvening);

    test("in town, Hob sells his dagger, buys arrows and has his armour mended", async () => {
      await (await openSidebar(gm, "compendium")).getByRole("button", { name: "Shops" }).click();
      await place(gm.locator(".application").last(), "General Store", [7, 7]);
      await (await openSheet(gm, "General Store")).getByLabel("Open to players").check();
      await (await openSidebar(bob, "actors")).getByText("General Store").waitFor();
      const coins = await coinsOf(HOB);
      await selectToken(bob, HOB);
      await tokenOnMap(bob, "General Store").dblclick();
      const shop = bob.locator(".aa-trade");
      await shop.locator("button[data-tab=sell]").click();
      await command(row(shop.locator(".tab.active"), "Dagger"), "sell").click();
      await expect.poll(() => coinsOf(HOB)).toBe(coins + 2);
      await shop.locator("button[data-tab=buy]").click();
      await command(row(shop.locator(".tab.active"), "Arrows"), "buy").click();
      await expect.poll(arrowsLeft).toBe(12);
      expect(await coinsOf(HOB)).toBe(coins - 2);

      await command(shop, "bench").click();
      await dialog(bob).locator(".aa-total").waitFor();
      await dialog(bob).locator("[type=submit]:enabled").click();
      const dents = (name) => game.system.api.pieces(globalThis.who(name)).filter(({ ctc, mtc }) => ctc < mtc).length;
      await expect.poll(() => bob.evaluate(dents, HOB)).toBe(0);
      expect(await coinsOf(HOB)).toBeLessThan(coins - 2);
    });

    test("the party rests, and both take an advance", async () => {
      await fromParty(gm, "rest");
      await fixDice(gm, [[3, 6]]);
      await accept(gm);
      await expectState(bob, HOB, { hp: 5 });
      await award(800, 10);

      await command(await openSheet(bob, HOB), "advance").click();
      await dialog(bob).getByLabel("Ranged attacks").check();
      await expectText(dialog(bob).locator(".aa-gains"), "SD1");
      await fixDice(gm, Array(2).fill([4, 6]));
      await accept(bob);
      await command(await openSidebar(ann, "chat"), "advance").click();
      await accept(ann);
      await expectText(gm.locator(".aa-party .aa-member", { hasText: WAT }), "Level 2");

      await nextEvening();
      expect(await systemOf(HOB)).toMatchObject({ level: 2, xp: 1000, ratk: 1, matk: 14, hp: { value: 9, max: 10 } });
      expect(await systemOf(WAT)).toMatchObject({ level: 2, xp: 1000, ratk: 0, matk: 12, hp: { value: 10, max: 10 } });
      await expectText(await attack(HOB, "Shortbow", "Bandit", [HIGHEST]), "12d12");
      await expect.poll(arrowsLeft).toBe(11);
    });
  });
});
