/** Every dialog and control that can wait: it shows that it does, is sent once, and says so if it is left. */
import { readdir } from "node:fs/promises";
import { afterEach, beforeAll, expect, test } from "vitest";
import { command, dialog, enterText, field, openTab, row } from "../table/controls.js";
import { SAMPLE, atTable, closeWindows, expectText } from "../table/play.js";
import { atRest, cardOn, drained, expectTold, jobOf, listenIn, postHit, sit, stage } from "../table/stage.js";
import { openSheet, untilReady } from "../table/table.js";
import { VIEWS, batter } from "../table/views/index.js";
import { fromSheet } from "../table/views/support.js";

const typing = (open, name, text) => async (page) => {
  const form = await open(page);
  await field(form, name).fill(text);
  return form;
};

/** By subject, in an order in which each still has something to do. */
const WAITING = {
  async check(page) {
    await command(await openTab(await openSheet(page, SAMPLE), "abilities"), "roll")
      .first()
      .click({ modifiers: ["Shift"] });
    return dialog(page);
  },
  request: VIEWS.askForCheck,
  bench: VIEWS.repair,
  scavenge: VIEWS.scavenge,
  async bestFit(page) {
    await page.evaluate(async (name) => {
      const { items } = globalThis.who(name);
      for (const item of items.filter(({ system }) => system.cells?.length)) await game.system.api.takeOff(item);
    }, SAMPLE);
    return fromSheet(page, "bestFit");
  },
  purchase: typing(VIEWS.purchase, "quantity", "1"),
  sale: VIEWS.sale,
  deposits: typing(VIEWS.deposits, "coins", "200"),
  split: (page) => VIEWS.loot(page).then(() => closeWindows(page).then(() => VIEWS.split(page))),
  give: typing(VIEWS.give, "coins", "1"),
  async look(page) {
    const form = await VIEWS.look(page);
    await form.locator("[name=skin]").first().selectOption("dark");
    return form;
  },
  attack: VIEWS.attack,
  deal: VIEWS.deal,
  rest: VIEWS.rest,
  award: typing(VIEWS.award, "xp", "40000"),
  advance: VIEWS.advance,
  newCharacter: typing(VIEWS.newCharacter, "name", "Wat"),
  import: VIEWS.import,
  foes: VIEWS.foes,
};
/** These send nothing when accepted. Search and Style have only controls. */
const NEVER_WAITING = ["export", "search", "selfCheck", "style"];

test("the dialogs are all listed", async () => {
  const subjects = (await readdir("templates/dialogs")).flatMap((file) => file.match(/^(\w+)\.hbs$/)?.[1] ?? []);
  expect([...Object.keys(WAITING), ...NEVER_WAITING].sort()).toEqual(subjects.sort());
});

atTable("a dialog that waits", (at) => {
  beforeAll(async () => {
    await listenIn(at.gm);
    await batter(at.gm);
    await at.gm.evaluate(
      async (names) => {
        for (const name of names)
          await globalThis.who(name).update({ "system.cash.carried": 9000, "system.slots": 40 });
      },
      [SAMPLE, "Bandit"],
    );
  });
  afterEach(async () => {
    at.table.faults.reset();
    await atRest(at.table, at.gm);
    await closeWindows(at.gm);
  });

  test.each(Object.keys(WAITING))("%s is busy, can't be cancelled, and says so when it is closed", async (subject) => {
    await WAITING[subject](at.gm);
    const form = at.gm.locator(".aa-dialog", { has: at.gm.locator(`[data-subject=${subject}]`) });
    await form.locator("[type=submit]:enabled").waitFor();
    await atRest(at.table, at.gm);
    const stall = at.table.faults.hold();
    await form.locator("[type=submit]").click();
    await stall.reached;
    await form.locator("[type=submit][aria-busy]").waitFor();
    await expectText(command(form, "cancel"), "Close");
    await command(form, "cancel").click();
    await expectTold(at.gm, "Closing the window has not withdrawn your request.");
    stall.release();
    await drained(at.gm, SAMPLE);
    await expect.poll(() => at.gm.locator("#notifications").textContent()).not.toContain("under way");
  });
});

atTable("a control that waits", (at) => {
  const onSheet = (find) => async (page) => find(await openSheet(page, "Ann"));
  const click = (control) => control.click();
  /** One for each way in which a control is wired: an application's actions, a card's, and a field. */
  const CONTROLS = {
    "a sheet's button": [onSheet((sheet) => command(row(sheet, "Chalk"), "use").first()), click],
    "a sheet's field": [onSheet((sheet) => field(sheet, "system.hp.value")), (input) => enterText(input, "-3")],
    "a card's button": [async (page) => command(cardOn(page, at.table.world.messages[0]._id), "apply"), click],
  };

  test.each(Object.keys(CONTROLS))("%s is busy, and after a reload is under way and sent once", async (name) => {
    const [find, use] = CONTROLS[name];
    const chalk = { name: "Chalk", type: "gear", system: { uses: { value: 5, max: 5 } } };
    await stage(at, { Ann: { type: "character", owner: "player1", items: [chalk] } });
    await postHit(at.gm, "Ann");
    await drained(at.gm, "Ann");
    const player = await sit(at.table, "player1");
    const stall = at.table.faults.hold(jobOf);
    const control = await find(player);
    await use(control);
    await stall.reached;
    await expect.poll(() => control.getAttribute("aria-busy")).toBe("true");
    await player.reload();
    await untilReady(player);
    await expectText(player.locator("#notifications"), "Your request for Ann is under way.");
    await use(await find(player));
    if (name !== "a card's button") await expectText(player.locator("body"), "You have asked for that already");
    stall.release();
    await drained(player, "Ann");
    await atRest(at.table, at.gm);
    expect(new Set(at.table.faults.writes.map(jobOf).filter(Boolean)).size).toBe(1);
    await player.close();
  });
});
