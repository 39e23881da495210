import { beforeEach, expect, test } from "vitest";
import { cell, command, dialog, enterText, field, fromMenu, openItem, openTab, row, swing } from "./controls.js";
import { ask } from "./stage.js";
import {
  SAMPLE,
  closeWindows,
  enter,
  equip,
  expectState,
  expectText,
  lastCard,
  onBothVersions,
  stateOf,
} from "./play.js";
import { drag, openHud, openSheet, openSidebar, selectToken, tokenOnMap } from "./table.js";

const PILE = "Dropped things";

onBothVersions("the life of a piece", (at) => {
  const sunder = (name, piece, damage) =>
    at.gm.evaluate(
      ([name, piece, damage]) => {
        const actor = globalThis.who(name);
        return game.system.api.applyDamage(actor, { damage, kind: "sunder", pieceId: actor.items.getName(piece).id });
      },
      [name, piece, damage],
    );
  const piles = () => at.gm.evaluate(() => game.actors.filter(({ system }) => system.dropped).length);
  async function deal(name, damage, kind) {
    await selectToken(at.gm, name);
    await at.gm.locator('[data-tool="armour-array-deal"]').click();
    await field(dialog(at.gm), "damage").fill(String(damage));
    await field(dialog(at.gm), "kind").selectOption(kind);
    await dialog(at.gm).locator("[type=submit]").click();
    await dialog(at.gm).waitFor({ state: "detached" });
  }
  beforeEach(async () => {
    await closeWindows(at.gm);
    await at.gm.evaluate(async () => {
      for (const token of canvas.scene.tokens.filter(({ name }) => name === "Subject")) await token.delete();
    });
  });
  /** Opens a sheet clear of the map's left side. */
  async function openAside(name) {
    const sheet = await openSheet(at.gm, name);
    await sheet.evaluate(({ id }) => void foundry.applications.instances.get(id).setPosition({ left: 470 }));
    return sheet;
  }
  const subject = (source = SAMPLE) => enter(at.gm, source, "Subject", [1, 1]);

  test("an effect edited on the item applies while it is worn and live, and is not saved into its base", async () => {
    const { gm } = at;
    await subject();
    const editor = await openItem(gm, "Subject", "Kettle Helm");
    await command(await openTab(editor, "effects"), "addEffect").click();
    await editor.locator("select[name^=effects]").selectOption("system.vl");
    const vl = () => gm.evaluate(() => globalThis.who("Subject").system.vl);
    await expect.poll(vl).toBe(10);
    await enterText(editor.locator('[name$="value.0"]'), "-2");
    await expect.poll(vl).toBe(7);
    await closeWindows(gm);
    const sheet = await openSheet(gm, "Subject");
    expect(await field(sheet, "system.vl").inputValue()).toBe("9");
    await expectText(sheet.locator(".aa-stats"), "now 7");
    await command(row(sheet, "Kettle Helm"), "takeOff").click();
    await expect.poll(vl).toBe(9);
    await drag(gm, row(sheet, "Kettle Helm"), cell(sheet, "Hd1"));
    await expect.poll(vl).toBe(7);
    const { id } = await sunder("Subject", "Kettle Helm", 14);
    expect(await vl()).toBe(9);
    await gm.evaluate((id) => game.system.api.undo(globalThis.who("Subject"), id), id);
    expect(await vl()).toBe(7);
    await fromMenu(sheet, "Kettle Helm", "delete");
    await gm.locator(".dialog [data-action=yes]").click();
    await expect.poll(vl).toBe(9);
  });

  if (at.differencesOnly) return;

  test("a breastplate is eaten by acid turn by turn, torn off, thrown down smoking, and picked up", async () => {
    const { gm } = at;
    await subject();
    await deal("Subject", 12, "acid");
    await expectState(gm, "Subject", { hp: 4, ctc: { Breastplate: 8 } });
    const tracker = await openSidebar(gm, "combat");
    const press = (name) => tracker.getByRole("button", { name }).first().click();
    await press("Add selected");
    await press("Roll initiative");
    await expect
      .poll(() => gm.evaluate(() => game.combat.combatants.contents[0].initiative))
      .toBeOneOf([1, 2, 3, 4, 5, 6]);
    await press("Begin combat");
    await expectState(gm, "Subject", { ctc: { Breastplate: 2 } });
    await press("Next turn");
    await expectState(gm, "Subject", { hp: 4, ar: 2, ctc: { Breastplate: -1, "Buff coat": 15 } });
    await openSidebar(gm, "chat");
    await expectText(lastCard(gm).locator(".aa-sum"), "3 − 2 Breastplate − 1 Buff coat = 0 Trauma");
    await command(lastCard(gm), "drop").click();
    await expectText(lastCard(gm), "Subject tears off and throws down: Breastplate smoking dead This takes an action.");
    expect((await stateOf(gm, "Subject")).items).not.toContain("Breastplate");
    const smoking = "Breastplate, smoking";
    expect(await gm.evaluate((name) => canvas.scene.tokens.getName(name).toObject(), smoking)).toMatchObject({
      x: 100,
      y: 200,
    });
    await gm.evaluate(() => game.combat.delete().then(() => {}));
    const pile = await openSheet(gm, smoking);
    await command(pile, "take").click();
    await expectState(gm, "Subject", { ctc: { Breastplate: -1 }, cells: { Breastplate: "" } });
    await tokenOnMap(gm, smoking).waitFor({ state: "detached" });
    await expect.poll(piles).toBe(0);
  });

  test("acid bites by the sheet's button, and stops when washed off", async () => {
    await subject();
    await deal("Subject", 8, "acid");
    const sheet = await openSheet(at.gm, "Subject");
    await command(sheet, "bite").click();
    await expectText(sheet, "Breastplate is smoking. Next bite: 2.");
    await command(sheet, "wash").click();
    await expectText(lastCard(at.gm), "Subject washes the acid off");
    await expect.poll(() => sheet.locator(".aa-smoke, .aa-smoking").count()).toBe(0);
    await expectState(at.gm, "Subject", { ctc: { Breastplate: 8 } });
  });

  test("bypass damage wears no piece", async () => {
    await subject();
    const { ctc } = await stateOf(at.gm, "Subject");
    await deal("Subject", 3, "bypass");
    expect(await stateOf(at.gm, "Subject")).toMatchObject({ hp: 1, ctc });
  });

  test("a piece killed by a sunder looks dead on the card, the sheet and the HUD, and AR falls", async () => {
    const { gm } = at;
    await subject();
    const card = await swing(
      gm,
      "Bandit",
      "Subject",
      [
        [5, 16],
        [5, 6],
      ],
      ["Shift"],
    );
    await field(dialog(gm), "pieceId").selectOption({ label: "Ceramic Face Mask (Head)" });
    await expectText(dialog(gm), "d16 to hit");
    await dialog(gm).locator("[type=submit]").click();
    await command(card, "apply").click();
    await expectState(gm, "Subject", { hp: 4, ar: 2, ctc: { "Ceramic Face Mask": -1 } });
    const struck = (within) =>
      within.locator("[data-state=dead] .aa-name").evaluate((name) => getComputedStyle(name).textDecorationLine);
    await expect.poll(() => struck(card)).toBe("line-through");
    await closeWindows(gm);
    const sheet = await openAside("Subject");
    expect(await struck(sheet)).toBe("line-through");
    expect(await sheet.locator(".aa-strike").count()).toBe(1);
    const hud = await openHud(gm, "Subject");
    await expect.poll(() => hud.locator(".aa-strike").count()).toBe(1);
    await sunder("Subject", "Winged Jackboots", 10);
    await expect.poll(() => hud.locator(".aa-strike").count()).toBe(2);
  });

  test("a sundered weapon can't attack until it is repaired", async () => {
    const { gm } = at;
    await subject();
    await sunder("Subject", "Shortsword", 12);
    const sheet = await openSheet(gm, "Subject");
    await command(sheet, "attack").click();
    await expectText(gm.locator("#notifications"), "Shortsword is broken and can't attack.");
    await fromMenu(sheet, "Shortsword", "repair");
    await dialog(gm).locator("[type=submit]").click();
    await expectText(lastCard(gm), "Shortsword +12 Paid 4 sp.");
    await command(dialog(gm), "cancel").click();
    await command(sheet, "attack").click();
    await expectText(lastCard(gm).locator(".aa-card-head"), "Shortsword");
  });

  test("repair is partial or full, shows its cost, is optionally paid, and refuses wreckage", async () => {
    const { gm } = at;
    await subject();
    await sunder("Subject", "Breastplate", 10);
    await sunder("Subject", "Ceramic Face Mask", 8);
    const sheet = await openSheet(gm, "Subject");
    expect(await ask(gm, "repair", "@Subject/Ceramic Face Mask")).toEqual({ refused: "wreckage" });
    const repairAll = () => command(sheet.locator(".aa-status"), "repair").click();
    await repairAll();
    await expectText(dialog(gm), "8 sp in all");
    await dialog(gm).locator("[type=number]").fill("3");
    await expectText(dialog(gm), "3 sp in all");
    await dialog(gm).locator("[type=submit]").click();
    await expect.poll(() => field(sheet, "system.cash.deposited").inputValue()).toBe("66");
    await command(dialog(gm), "cancel").click();
    await enterText(field(sheet, "system.cash.deposited"), "1");
    await expect.poll(() => gm.evaluate(() => globalThis.who("Subject").system.cash.deposited)).toBe(1);
    await repairAll();
    await expectText(dialog(gm), "which is more than there is");
    await field(dialog(gm), "pay").uncheck();
    await dialog(gm).locator("[type=submit]").click();
    await expectText(lastCard(gm), "Costs 6 sp, not paid.");
    await expectState(gm, "Subject", {
      ctc: { Breastplate: 20, "Ceramic Face Mask": -4 },
      cells: { "Ceramic Face Mask": "" },
    });
  });

  test("a piece dragged to another character, to the ground and back is one piece, with its dents and effects", async () => {
    const { gm } = at;
    await subject();
    await equip(gm, "Subject", "Hawk's Helm");
    await gm.evaluate(() =>
      globalThis
        .who("Subject")
        .items.getName("Hawk's Helm")
        .update({ "system.ctc": 3 })
        .then(() => {}),
    );
    const copies = () =>
      gm.evaluate(() =>
        game.actors
          .filter(({ system }) => !system.shop)
          .flatMap((actor) =>
            actor.items
              .filter(({ name }) => name === "Hawk's Helm")
              .map(({ system, effects }) => [actor.name, system.ctc, system.cells, effects.size]),
          ),
      );
    await drag(gm, row(await openAside("Subject"), "Hawk's Helm"), tokenOnMap(gm, SAMPLE));
    await expect.poll(copies).toEqual([[SAMPLE, 3, [], 1]]);
    await closeWindows(gm);
    const sheet = await openAside(SAMPLE);
    await drag(gm, row(sheet, "Hawk's Helm"), gm.locator("#board"), { position: { x: 150, y: 250 } });
    await expect.poll(copies).toEqual([[PILE, 3, [], 1]]);
    await closeWindows(gm);
    await drag(gm, row(await openAside(PILE), "Hawk's Helm"), tokenOnMap(gm, "Subject"));
    await expect.poll(copies).toEqual([["Subject", 3, [], 1]]);
    await expect.poll(piles).toBe(0);
  });

  test("an unlinked token's sheet still edits once pieces are deleted, destroyed and torn off; Drop everything takes the rest", async () => {
    const { gm } = at;
    await subject("Bandit");
    const sheet = await openSheet(gm, "Subject");
    await fromMenu(sheet, "Straw Leggings", "delete");
    await gm.locator(".dialog [data-action=yes]").click();
    await sunder("Subject", "Boar-Tusk Cap", 20);
    await fromMenu(sheet, "Quilted Jack", "drop");
    await expectState(gm, "Subject", { items: ["Sword", "Boar-Tusk Cap"] });
    await closeWindows(gm);
    await enterText(field(await openSheet(gm, "Subject"), "system.hp.value"), "2");
    await expectState(gm, "Subject", { hp: 2, ar: 1 });
    await closeWindows(gm);
    await command(await openHud(gm, "Subject"), "dropAll").click();
    await expectText(lastCard(gm), "7 sp");
    expect((await stateOf(gm, "Subject")).items).toEqual([]);
    expect(await piles()).toBe(1);
    await closeWindows(gm);
    await selectToken(gm, "Sister Oda");
    const pile = await openSheet(gm, PILE);
    const purse = () => gm.evaluate(() => globalThis.who("Sister Oda").system.cash.carried);
    const before = await purse();
    await command(pile, "takeAll").click();
    await expect.poll(piles).toBe(0);
    expect(await purse()).toBe(before + 7);
    expect((await stateOf(gm, "Sister Oda")).items.slice(-3)).toEqual(["Quilted Jack", "Sword", "Boar-Tusk Cap"]);
  });

  test("with no token on a map, a torn-off piece is only taken off", async () => {
    await at.gm.evaluate(async () => {
      const actor = await game.actors.getName("Ploughshare Meg").clone({ name: "Offstage" }, { save: true });
      await actor.sheet.render({ force: true });
    });
    const [piece] = Object.keys((await stateOf(at.gm, "Offstage")).cells);
    await fromMenu(at.gm.locator(".aa-fighter"), piece, "drop");
    await expectText(lastCard(at.gm), "it stays in the inventory");
    await expectState(at.gm, "Offstage", { cells: { [piece]: "" } });
  });
});
