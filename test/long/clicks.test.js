import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { cell, command, dialog, openTab, row } from "../table/controls.js";
import { atTable, closeWindows, expectText } from "../table/play.js";
import { atRest, cardOn, gear, listenIn, must, postHit, sit, stage, stored, weapon } from "../table/stage.js";
import { drag, openHud, openSidebar, tokenOnMap } from "../table/table.js";

const CHANGED = "changed just as you clicked";
const thing = (name, sort) => ({ ...gear(name, { price: 2, uses: { value: 1, max: 1 } }), sort });
const GOODS = ["Awl", "Bell", "Cord"].map((name, index) => thing(name, index + 1));

atTable("a click does what the user saw", (at) => {
  let user;
  const on = (name, script) => at.gm.evaluate(`(async () => void (await (${script})(who("${name}"))))()`);
  async function sheetOf(name) {
    await on(name, (actor) => actor.sheet.render({ force: true }));
    return at.gm.locator(".aa-sheet");
  }
  const loseFirst = (name) => () => on(name, ({ items }) => items.getName("Awl").delete());
  /** Stops the page's clock, so that a busy machine can't make a prompt click a late one. */
  const stopClock = () =>
    user.evaluate(() => {
      const now = Date.now();
      globalThis.clock ??= Date.now;
      Date.now = () => now;
    });
  const startClock = () => user.evaluate(() => void (Date.now = globalThis.clock ?? Date.now));

  /** Rests the pointer on a control until a change has put another under it. */
  async function slideFromUnder(control, change) {
    await control.hover();
    const { x, y, width, height } = await control.boundingBox();
    const old = await control.elementHandle();
    await stopClock();
    await change();
    await atRest(at.table, at.gm);
    await user.waitForFunction(
      ([old, x, y]) => !old.contains(document.elementFromPoint(x, y)),
      [old, x + width / 2, y + height / 2],
    );
    at.table.faults.reset();
  }
  async function click() {
    await user.mouse.down();
    await user.mouse.up();
  }
  async function expectRefused(why) {
    await expect.poll(() => user.evaluate(() => globalThis.told.join()), { timeout: 4000 }).toContain(why);
    await user.evaluate(() => (globalThis.told = []));
    await atRest(at.table, at.gm);
    expect(at.table.faults.writes).toEqual([]);
  }

  beforeAll(() => listenIn(at.gm));
  beforeEach(async () => {
    user = at.gm;
    await startClock();
    await user.mouse.move(0, 0);
    await closeWindows(user);
  });

  const ANN = { type: "character", owner: "player1" };
  async function shop(tab) {
    await stage(at, { Ann: { ...ANN, items: GOODS }, Shop: { type: "loot", items: GOODS, system: { shop: true } } });
    await at.gm.evaluate(() => void canvas.scene.tokens.getName("Ann").object.control());
    return openTab(await sheetOf("Shop"), tab);
  }
  async function pile() {
    await stage(at, { Ann: ANN, Pile: { type: "loot", items: GOODS } });
    await at.gm.evaluate(() => void canvas.scene.tokens.getName("Ann").object.control());
    return sheetOf("Pile");
  }
  const ARMS = GOODS.map(({ name, sort }) => ({ ...weapon(name), sort }));
  const strike = () => must(at.gm, "applyDamage", "@Ann", { damage: 1, kind: "bypass" });

  /** Each gives the control that is aimed at, the change that takes it away, and perhaps its own refusal. */
  const LISTS = {
    "a shop's wares": async () => [command(await shop("buy"), "buy"), loseFirst("Shop"), "That is sold out."],
    "a ware's price": async () => [
      command(await shop("buy"), "buy"),
      () => on("Shop", ({ items }) => items.getName("Awl").update({ "system.price": 9 })),
    ],
    "what a shop would buy": async () => [command(await shop("sell"), "sell"), loseFirst("Ann")],
    "a pile": async () => [command(await pile(), "take"), loseFirst("Pile")],
    async "a body"() {
      await stage(at, { Ann: ANN, Orc: { items: GOODS, token: { x: 400 } } });
      await must(at.gm, "applyDamage", "@Orc", { damage: 30, kind: "bypass" });
      user = await sit(at.table, "player1");
      await tokenOnMap(user, "Orc").dblclick();
      return [command(dialog(user), "take"), loseFirst("Orc")];
    },
    async "an inventory"() {
      await stage(at, { Ann: { ...ANN, items: GOODS } });
      return [command(await sheetOf("Ann"), "use"), loseFirst("Ann")];
    },
    async "a sheet's attacks"() {
      await stage(at, { Ann: { ...ANN, items: ARMS } });
      return [command(await sheetOf("Ann"), "attack"), loseFirst("Ann")];
    },
    async "the HUD"() {
      await stage(at, { Ann: { ...ANN, items: ARMS } });
      return [command(await openHud(at.gm, "Ann"), "attack"), loseFirst("Ann")];
    },
    async "a history"() {
      await stage(at, { Ann: ANN });
      await strike();
      return [command(await openTab(await sheetOf("Ann"), "history"), "undo"), strike];
    },
    async "a list of effects"() {
      await stage(at, { Ann: { ...ANN, actor: { effects: [{ name: "One" }, { name: "Two" }] } } });
      const first = () => on("Ann", ({ effects }) => effects.contents[0].delete());
      return [command(await openTab(await sheetOf("Ann"), "effects"), "addChange"), first];
    },
    async "an effect's changes"() {
      await stage(at, { Ann: { ...ANN, actor: { effects: [{ name: "One" }] } } });
      const effects = await openTab(await sheetOf("Ann"), "effects");
      for (const nth of [0, 1]) {
        await command(effects, "addChange").click();
        await command(effects, "deleteChange").nth(nth).waitFor();
      }
      await effects.locator("select").last().selectOption("system.bonus.ar");
      await atRest(at.table, at.gm);
      const first = () => command(effects, "deleteChange").first().dispatchEvent("click");
      return [command(effects, "deleteChange"), first];
    },
    async "the party window"() {
      await stage(at, { Ann: ANN, Bob: { ...ANN, owner: "player2" }, Cyd: ANN });
      await command(await openSidebar(at.gm, "actors"), "party").click();
      return [command(at.gm.locator(".aa-party"), "open"), () => on("Ann", (actor) => actor.update({ name: "Zoe" }))];
    },
    async "a card that someone else applies"() {
      await stage(at, { Ann: ANN });
      await openSidebar(at.gm, "chat");
      const card = cardOn(at.gm, await postHit(at.gm, "Ann"));
      const apply = command(card, "apply");
      return [apply, () => apply.dispatchEvent("click").then(() => command(card, "undo").waitFor())];
    },
    async "a chat log that scrolls"() {
      await stage(at, { Ann: ANN });
      await openSidebar(at.gm, "chat");
      let last;
      for (let cards = 0; cards < 5; cards++) last = await postHit(at.gm, "Ann");
      return [command(cardOn(at.gm, last), "apply"), () => postHit(at.gm, "Ann")];
    },
  };

  test.each(Object.keys(LISTS))("and not what has just slid under the pointer, in %s", async (list) => {
    const [control, change, why = CHANGED] = await LISTS[list]();
    await slideFromUnder(control.first(), change);
    await click();
    await expectRefused(why);
    if (user !== at.gm) await user.close();
  });

  test("once there has been time to see the new row, it is taken", async () => {
    await slideFromUnder(command(await pile(), "take").first(), loseFirst("Pile"));
    await at.gm.evaluate(async () => {
      for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      const later = Date.now() + 1000;
      Date.now = () => later;
    });
    await click();
    await expect.poll(() => stored(at.table, "Ann").items).toContain("Bell");
  });

  test("and Enter doesn't undo what someone else has just applied", async () => {
    await stage(at, { Ann: ANN });
    await openSidebar(at.gm, "chat");
    const card = cardOn(at.gm, await postHit(at.gm, "Ann"));
    await command(card, "apply").focus();
    await stopClock();
    await command(card, "apply").dispatchEvent("click");
    await card.locator("[data-action=undo]:focus").waitFor();
    await atRest(at.table, at.gm);
    at.table.faults.reset();
    await at.gm.keyboard.press("Enter");
    await expectRefused(CHANGED);
  });

  describe("a worn tile", () => {
    test("goes back after a click on blank space in any tab, or a drop outside the inventory", async () => {
      await stage(at, { Ann: ANN });
      const sheet = await sheetOf("Ann");
      for (const tab of ["notes", "abilities", "effects", "history", "inventory"]) {
        const pane = await openTab(sheet, tab);
        await cell(sheet, "Tx1").click();
        await pane.click({ position: { x: 2, y: 2 } });
        await expectText(sheet.locator(".aa-status-text"), "Put back.");
        if (tab !== "inventory") await drag(at.gm, cell(sheet, "Tx1"), pane);
      }
      await atRest(at.table, at.gm);
      expect(at.table.faults.writes).toEqual([]);
      await drag(at.gm, cell(sheet, "Tx1"), row(sheet, "Sword"));
      await expect.poll(() => stored(at.table, "Ann").cells.Plate).toBe("");
    });
  });
});
