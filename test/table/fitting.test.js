import { beforeEach, expect, test } from "vitest";
import { cell, command, dialog, enterText, field, openItem, row } from "./controls.js";
import { SAMPLE, closeWindows, enter, equip, expectState, expectText, join, atTable, stateOf } from "./play.js";
import { drag, openSheet, openSidebar } from "./table.js";

const lit = (sheet) => sheet.locator(".aa-legal").evaluateAll((cells) => cells.map(({ dataset }) => dataset.cell));
const status = (sheet) => sheet.locator("[role=status]");

atTable("the fitting puzzle", (at) => {
  let count = 0;
  /** A fresh copy of the sample, carrying these as well, with its sheet open. */
  async function sample(...carried) {
    const name = `Copy ${++count}`;
    await enter(at.gm, SAMPLE, name, [count % 3, 1 + Math.floor(count / 3) / 2]);
    await equip(at.gm, name, ...carried);
    return { name, sheet: await openSheet(at.gm, name) };
  }
  beforeEach(() => closeWindows(at.gm));

  test("a mail sleeve is worn on the head, after a preview that writes and re-renders nothing", async () => {
    const { gm } = at;
    const { name, sheet } = await sample("Mail Sleeve");
    const board = await sheet.locator(".aa-board").elementHandle();
    const writes = at.table.faults.writes.length;
    const hover = async (name) => {
      const { x, y } = await cell(sheet, name).boundingBox();
      await gm.mouse.move(x + 20, y + 20, { steps: 3 });
      await gm.mouse.move(x + 22, y + 22);
    };
    await row(sheet, "Mail Sleeve").hover();
    await gm.mouse.down();
    await hover("Tx2");
    await expect.poll(() => lit(sheet)).toEqual(["Hd4", "Ab3"]);
    await hover("Tx1");
    await expectText(status(sheet), "Breastplate is in the way.");
    await hover("Hd4");
    await expectText(sheet.locator("[data-would=ar]"), "2.8 = 3");
    await expectText(sheet.locator("[data-would=Hd]"), "6");
    expect(await gm.locator("body > .aa-follower").count()).toBe(1);
    expect(await board.evaluate((element) => element.isConnected)).toBe(true);
    expect(at.table.faults.writes.length).toBe(writes);
    await gm.mouse.up();
    await expectState(gm, name, { cells: { "Mail Sleeve": "Hd4" } });
    // The press that began the drag holds no render back.
    const drawnAtOnce = (name) =>
      Promise.race([
        globalThis
          .who(name)
          .sheet.render()
          .then(() => true),
        new Promise((resolve) => setTimeout(resolve, 1000, false)),
      ]);
    expect(await gm.evaluate(drawnAtOnce, name)).toBe(true);
    expect(await gm.locator("body > .aa-follower, .aa-legal").count()).toBe(0);
  });

  test("each illegal place says why", async () => {
    const { sheet } = await sample("Buckler", "Arming Cap");
    const attempt = async (piece, target, reason) => {
      await drag(at.gm, row(sheet, piece), target);
      await expectText(status(sheet), reason);
    };
    await attempt("Buckler", cell(sheet, "Hd4"), "Shields go only in column 1.");
    await attempt("Arming Cap", cell(sheet, "Ab3"), "Arming Cap doesn't go on that row.");
    await attempt("Arming Cap", sheet.locator(".aa-rating"), "Arming Cap would be off the array there.");
  });

  test("a piece is fitted, moved and taken off by keyboard alone, with each step spoken", async () => {
    const { gm } = at;
    const { name, sheet } = await sample("Mail Sleeve");
    const press = async (...keys) => {
      for (const key of keys) await gm.keyboard.press(key);
    };
    const focused = () => gm.evaluate(() => document.activeElement.getAttribute("aria-label"));
    await field(sheet, "name").focus();
    for (let tabs = 0; tabs < 80 && (await focused()) !== "Wear: Mail Sleeve"; tabs++) await press("Tab");
    await press("Enter");
    expect(await focused()).toBe("Abdomen 3: empty");
    await press("ArrowUp", "ArrowUp", "ArrowRight");
    await expectText(status(sheet), "Head 4: AR 3. Head soaks 6.");
    await press("ArrowDown");
    await expectText(status(sheet), "Buff coat is in the way.");
    await press("ArrowDown", "Enter");
    await expectText(status(sheet), "Mail Sleeve is worn on Abdomen 3. AR is 3.");
    await expect.poll(focused).toBe("Abdomen 3: 14 Mail Sleeve, sound, 4 of 4");
    await press("Space", "ArrowUp", "Escape");
    await expectText(status(sheet), "Put back.");
    await press("ArrowDown", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter");
    await expectState(gm, name, { cells: { "Mail Sleeve": "Hd4" } });
    await expect.poll(focused).toContain("Mail Sleeve");
    await press("Delete");
    await expectText(status(sheet), "Mail Sleeve is off. AR is 3.");
    await expectState(gm, name, { cells: { "Mail Sleeve": "" } });
  });

  test("tap, then tap, moves one cell of a supple piece on a touch screen; a stranger's figure shows no wear", async () => {
    const player = await join(at.table, "player1", { touch: true });
    const sheet = await openSheet(player, SAMPLE);
    await cell(sheet, "Ab2").tap();
    await cell(sheet, "Ab3").tap();
    await expectState(player, SAMPLE, { cells: { "Buff coat": "Tx4 Ab3 Ar2 Lg2" } });
    await cell(sheet, "Hd3").tap();
    await sheet.locator(".aa-empty").first().tap();
    await expectState(player, SAMPLE, { cells: { "Ceramic Face Mask": "" } });
    await closeWindows(player);
    await at.gm.evaluate(async () => {
      await game.actors.getName("Bandit").update({ "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED });
    });
    const glance = await openSheet(player, "Bandit");
    const drawing = () => glance.locator(".aa-figure").innerHTML();
    const unhurt = await drawing();
    expect(unhurt).toContain("data-piece");
    await at.gm.evaluate(() => game.system.api.applyDamage(globalThis.who("Bandit"), { damage: 5, kind: "acid" }));
    await expect.poll(() => stateOf(player, "Bandit")).toEqual(await stateOf(at.gm, "Bandit"));
    await player.evaluate(async () => void (await globalThis.who("Bandit").sheet.render()));
    expect(await drawing()).toBe(unhurt);
    await player.close();
  });

  test("best fit makes a Ned Kelly suit of scrap, shown before it is accepted", async () => {
    const { gm } = at;
    await enter(gm, "Ploughshare Meg", "Ned", [2, 7]);
    const worn = await stateOf(gm, "Ned");
    await gm.evaluate(async () => {
      for (const item of globalThis.who("Ned").itemTypes.armour) await game.system.api.takeOff(item);
    });
    const sheet = await openSheet(gm, "Ned");
    await command(sheet, "bestFit").click();
    await expectText(dialog(gm).locator(".aa-measures li").first(), "AR 1 →");
    expect((await stateOf(gm, "Ned")).ar).toBe(1);
    await dialog(gm).locator("[type=submit]").click();
    await expectState(gm, "Ned", { ar: worn.ar });
    expect(worn.ar).toBeGreaterThan(1);
    await expect.poll(() => sheet.locator(".aa-tile[data-material=scrap]").count()).toBeGreaterThan(3);
  });

  test("best fit insists on worn pieces with effects, and says when insisting is impossible", async () => {
    const { gm } = at;
    await enter(gm, "Jubei the Ronin", "Ronin", [1, 7]);
    await equip(gm, "Ronin", "Breastplate", "Brigandine");
    await command(await openSheet(gm, "Ronin"), "bestFit").click();
    await expectText(dialog(gm).locator("label:has(:checked)"), "Duellist's Gauntlet");
    for (const name of ["Breastplate", "Brigandine"]) await dialog(gm).getByRole("checkbox", { name }).check();
    await expectText(dialog(gm), "Those pieces can't all be worn together.");
    expect(await dialog(gm).locator("[type=submit]").isDisabled()).toBe(true);
  });

  test("a refused drop from the sidebar offers to make room", async () => {
    const { gm } = at;
    const { name, sheet } = await sample();
    await drag(
      gm,
      (await openSidebar(gm, "items")).locator(".directory-item", { hasText: "Buckler" }),
      cell(sheet, "Hd1"),
    );
    await expectText(status(sheet), "Kettle Helm is in the way.");
    await command(sheet, "makeRoom").click();
    await expectText(dialog(gm), "Buckler goes on.");
    await dialog(gm).locator("[type=submit]").click();
    await expect.poll(async () => (await stateOf(gm, name)).cells.Buckler).toMatch(/^..1$/);
    expect(Object.values((await stateOf(gm, name)).cells)).not.toContain("");
  });

  test("the shape editor paints, reads codes and counts placements; a worn piece that no longer fits says why", async () => {
    const { gm } = at;
    const { name, sheet } = await sample();
    const editor = await openItem(gm, name, "Breastplate");
    const shows = async (code, placements) => {
      await expect.poll(() => field(editor, "code").inputValue()).toBe(code);
      await expectText(editor.locator(".aa-placements"), `: ${placements}.`);
    };
    await shows("TxTxTxAbAr", 2);
    await cell(editor, "Tx4").click();
    await shows("TxTxTxTxAbAr", 1);
    await expectText(row(sheet, "Breastplate"), "Counts as carried. Those cells aren't the shape of Breastplate.");
    await enterText(field(editor, "code"), "txAbArLg");
    await field(editor, "system.fit").selectOption("supple");
    await shows("TxAbArLg", 48);
    await enterText(field(editor, "code"), "ShSh");
    await shows("ShSh", 4);
    await cell(editor, "Tx2").click();
    await expectText(gm.locator("#notifications"), "Shields go only in column 1.");
    await enterText(field(editor, "code"), "LgLgLg");
    await expectText(editor.locator(".form-group:has([name=code])"), "That shape is off the array");
    await field(editor, "code").press("Escape");
    await shows("ShSh", 4);
  });
});
