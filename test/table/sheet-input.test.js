import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { cell, command, dialog, enterText, field, fromMenu, openItem, openTab, row } from "./controls.js";
import { SAMPLE, closeWindows, equip, expectState, expectText, onBothVersions, stateOf } from "./play.js";
import { drag, openSidebar } from "./table.js";

onBothVersions("using a sheet", (at) => {
  let count = 0;
  let name;
  /** A fresh copy of the sample, carrying these as well, with its sheet open. */
  async function sample(...carried) {
    name = `Copy ${++count}`;
    await at.gm.evaluate(
      async ([source, name]) => void (await Actor.create({ ...globalThis.who(source).toObject(), _id: null, name })),
      [SAMPLE, name],
    );
    await equip(at.gm, name, ...carried);
    await onActor((actor) => actor.sheet.render({ force: true }).then(() => {}));
    return at.gm.locator(".aa-fighter");
  }
  const onActor = async (use, argument) =>
    (await at.gm.evaluateHandle((name) => globalThis.who(name), name)).evaluate(use, argument);
  const stored = (item) => onActor((actor, item) => (item ? actor.items.getName(item) : actor)?.toObject(), item);
  const expectStored = (item, expected) => expect.poll(() => stored(item)).toMatchObject(expected);
  const expectValue = (control, value) => expect.poll(() => control.inputValue()).toBe(value);
  const notifications = () => at.gm.locator("#notifications");

  beforeEach(() => closeWindows(at.gm));
  afterEach(() => void (at.table.latency = 0));

  test("effects are listed with source and state, and are added, edited, switched off, dropped and deleted", async () => {
    const sheet = await sample("Saint's Mirror");
    const effects = await openTab(sheet, "effects");
    await expectText(effects, "Saint's Mirror · does not apply just now");
    await command(effects, "addEffect").click();
    const own = effects.locator(".aa-effect", { hasText: "On the actor" });
    await own.locator("select").selectOption("system.bonus.ar");
    await enterText(own.locator("[type=number]"), "2");
    await expectState(at.gm, name, { ar: 5 });
    await own.getByRole("checkbox").uncheck();
    await expectText(own, "switched off");
    await expectState(at.gm, name, { ar: 3 });
    await command(own, "deleteEffect").click();
    await at.gm.locator(".dialog [data-action=yes]").click();
    await own.waitFor({ state: "detached" });
    const editor = await openItem(at.gm, name, "Saint's Mirror");
    await onActor(async () => {
      const mirror = (await game.packs.get("armour-array.armoury").getDocuments()).find(
        ({ name }) => name === "Saint's Mirror",
      );
      await (await Item.create(mirror.toObject())).sheet.render({ force: true, position: { left: 800, top: 0 } });
    });
    await openTab(editor, "effects");
    await drag(at.gm, editor.locator(".aa-grip"), sheet.locator(".aa-portrait"));
    await expectState(at.gm, name, { ar: 4 });
  });

  if (at.differencesOnly) return;

  describe("no click or keystroke is lost", () => {
    test("a slow click counts, though the field that it leaves is saved meanwhile", async () => {
      const sheet = await sample();
      await field(sheet, "system.slots").fill("20");
      await command(row(sheet, "Kettle Helm"), "takeOff").click({ delay: 150 });
      await expectState(at.gm, name, { cells: { "Kettle Helm": "" } });
      const editor = await openItem(at.gm, name, "Kettle Helm");
      await field(editor, "name").fill("Pot");
      await cell(editor, "Hd3").click({ delay: 150 });
      await expectStored("Pot", { system: { shape: ["Hd1", "Hd2", "Hd3"] } });
      expect((await stored()).system.slots).toBe(20);
    });

    test("far from the server, a click builds on what was just typed, and shows that it waits", async () => {
      await sample("Saint's Mirror");
      const editor = await openItem(at.gm, name, "Saint's Mirror");
      at.table.latency = 100;
      const held = at.table.faults.hold();
      await field(editor, "code").fill("HdHd");
      await cell(editor, "Tx1").click();
      await cell(editor, "Tx1").and(at.gm.locator("[aria-busy]")).waitFor();
      held.release();
      await expectStored("Saint's Mirror", { system: { shape: ["Hd1", "Hd2", "Tx1"] } });
      await openTab(editor, "effects");
      await editor.locator('[name$="value.0"]').fill("3");
      await command(editor, "addChange").click();
      await expectValue(editor.locator('[name$="value.1"]'), "1");
      expect(await editor.locator('[name$="value.0"]').inputValue()).toBe("3");
      await expect.poll(() => editor.locator("[aria-busy]").count()).toBe(0);
    });

    test("a render keeps a number's selection, its unfinished text and an open editor", async () => {
      const sheet = await sample();
      const render = () => onActor((actor) => actor.sheet.render().then(() => {}));
      await field(sheet, "system.hp.max").focus();
      await at.gm.keyboard.press("Tab");
      await render();
      await at.gm.keyboard.type("1");
      await render();
      await at.gm.keyboard.type("2\n");
      await expectStored(null, { system: { vl: 12 } });
      const notes = await openTab(sheet, "notes");
      await notes.locator("prose-mirror .toggle").click();
      await notes.locator(".editor-content").fill("Half");
      await render();
      await at.gm.keyboard.type(" and half");
      await notes.locator("prose-mirror .save").click();
      await expectStored(null, { system: { notes: expect.stringContaining("Half and half") } });
    });

    test("a double-click adds one item, and attacks once", async () => {
      const sheet = await sample();
      const counts = () => onActor((actor) => [actor.items.size, game.messages.size]);
      const [items, cards] = await counts();
      await command(sheet, "attack").dblclick({ delay: 30 });
      await sheet.locator("[data-what=gear]").dblclick({ delay: 30 });
      await at.gm.locator(".aa-item").waitFor();
      await expect.poll(() => sheet.locator("[aria-busy]").count()).toBe(0);
      expect(await counts()).toEqual([items + 1, cards + 1]);
    });

    test("HP and coins take a change, as a token's bar does", async () => {
      const sheet = await sample();
      const [hp, coins] = ["system.hp.value", "system.cash.carried"].map((path) => field(sheet, path));
      const entries = [
        [hp, ["3", "3"], ["+2", "5"], ["-1", "4"], ["+9", "6"], ["+1", "6"]],
        [coins, ["30", "30"], ["+5", "35"], ["−6", "29"]],
      ];
      for (const [control, ...steps] of entries)
        for (const [typed, shown] of steps) {
          await enterText(control, typed);
          await expect.poll(() => control.getAttribute("aria-busy")).toBe(null);
          await expectValue(control, shown);
        }
      await enterText(coins, "-30");
      await expectText(sheet.locator(".aa-problem"), "There aren't that many coins.");
      await expectStored(null, { system: { hp: { value: 6 }, cash: { carried: 29 } } });
    });

    test("a pointer's click gives up the focus, for Foundry's keys; a key's keeps it", async () => {
      const sheet = await sample();
      const focused = () => at.gm.evaluate(() => document.activeElement.dataset.action);
      await command(sheet, "attack").click();
      expect(await focused()).toBeUndefined();
      await command(row(sheet, "Kettle Helm"), "takeOff").press("Enter");
      await expect.poll(focused).toBe("pickUp");
    });
  });

  describe("what is shown is what is stored", () => {
    test("an edit that a module cancels is taken back, with a message", async () => {
      const sheet = await sample();
      await at.gm.evaluate(() => void Hooks.once("preUpdateActor", () => false));
      await enterText(field(sheet, "system.vl"), "5");
      await expectText(notifications(), "was not saved");
      await expectValue(field(sheet, "system.vl"), "9");
    });

    test("a module's markup is there once, however often the sheet renders", async () => {
      const sheet = await sample();
      await onActor(async ({ sheet }) => {
        const hook = Hooks.on("renderFighterSheet", (_sheet, element) =>
          element.querySelector(".aa-header").insertAdjacentHTML("beforeend", "<i class='module'></i>"),
        );
        for (let times = 0; times < 3; times++) await sheet.render();
        Hooks.off("renderFighterSheet", hook);
      });
      expect(await sheet.locator(".module").count()).toBe(1);
    });

    test("a shape survives being a shield, and a shield has no gaps", async () => {
      await sample();
      const editor = await openItem(at.gm, name, "Breastplate");
      const [code, fit] = [field(editor, "code"), field(editor, "system.fit")];
      const painted = () =>
        editor.locator("[data-cell][aria-pressed=true]").evaluateAll((all) => all.map(({ dataset }) => dataset.cell));
      await fit.selectOption("shield");
      await expectValue(code, "ShShShShSh");
      await fit.selectOption("rigid");
      await expectValue(code, "TxTxTxAbAr");
      await enterText(code, "nonsense");
      await editor.locator(".aa-problem").waitFor();
      await cell(editor, "Lg1").click();
      await expectValue(code, "TxTxTxAbArLg");
      expect(await editor.locator(".aa-problem").count()).toBe(0);
      await fit.selectOption("shield");
      await expectText(notifications(), "A shield has at most 5 cells.");
      await expectValue(fit, "rigid");
      await enterText(code, "Sh");
      await cell(editor, "Ab1").click();
      await expectValue(code, "ShShSh");
      expect(await painted()).toEqual(["Hd1", "Tx1", "Ab1"]);
    });

    test("a helm is a helm in any language", async () => {
      await sample();
      await at.gm.evaluate(() => (game.i18n.translations.ARMOUR.PieceKind.helm = "Casque"));
      const editor = await openItem(at.gm, name, "Ceramic Face Mask");
      await enterText(field(editor, "system.kind"), "casque");
      await expectStored("Ceramic Face Mask", { system: { kind: "helm" } });
      await expectValue(field(editor, "system.kind"), "Casque");
      await at.gm.evaluate(() => (game.i18n.translations.ARMOUR.PieceKind.helm = "helm"));
    });
  });

  describe("the array", () => {
    test("Make room waits for the pointer, and goes with its refusal once there is room", async () => {
      const sheet = await sample("Mail Sleeve");
      const [status, makeRoom] = [sheet.locator(".aa-status-text"), command(sheet, "makeRoom")];
      await command(row(sheet, "Mail Sleeve"), "pickUp").click();
      await cell(sheet, "Tx3").click();
      for (const on of [cell(sheet, "Ab3"), sheet.locator(".aa-rating"), makeRoom]) await on.hover();
      await expectText(status, "Breastplate is in the way.");
      await at.gm.evaluate(async () => {
        const armoury = await game.packs.get("armour-array.armoury").getDocuments();
        await Item.create({ ...armoury.find(({ name }) => name === "Great Helm").toObject(), folder: null });
      });
      const helm = (await openSidebar(at.gm, "items")).locator(".directory-item", { hasText: "Great Helm" });
      await drag(at.gm, helm, cell(sheet, "Hd1"));
      await expectText(status, "only one helm can be worn");
      await makeRoom.click();
      await dialog(at.gm).locator("[type=submit]").click();
      await expectState(at.gm, name, { cells: { "Great Helm": "Hd1 Hd2 Hd3 Hd4" } });
      await makeRoom.waitFor({ state: "hidden" });
      expect(await status.textContent()).toBe("");
    });

    test("a held piece's preview counts its bonus, and a tile let go on the header stays on", async () => {
      const sheet = await sample("Saint's Mirror");
      await drag(at.gm, cell(sheet, "Hd1"), sheet.locator(".aa-portrait"));
      for (const piece of ["Breastplate", "Buff coat"]) await command(row(sheet, piece), "takeOff").click();
      await expectState(at.gm, name, { ar: 1, cells: { "Kettle Helm": "Hd1 Hd2", "Buff coat": "" } });
      await command(row(sheet, "Saint's Mirror"), "pickUp").click();
      await cell(sheet, "Tx2").hover();
      await expectText(sheet.locator("[data-would=ar]"), "→ 2");
      await cell(sheet, "Tx2").click();
      await expectState(at.gm, name, { ar: 2 });
    });

    test("pointing at a row lights its tile and its piece on the figure", async () => {
      const sheet = await sample();
      await row(sheet, "Kettle Helm").hover();
      const id = (await stored("Kettle Helm"))._id;
      for (const lit of [`.aa-tile[data-tile="${id}"]`, `.aa-figure [data-piece="${id}"]`])
        await sheet.locator(`${lit}.aa-lit`).first().waitFor();
      expect(await sheet.locator(".aa-tile.aa-lit").count()).toBe(1);
    });
  });

  describe("items and effects", () => {
    const menu = (label) => at.gm.locator("#context-menu .context-item", { hasText: label });

    test("a row has a menu on a right-click and on its button, and moves past what takes no slot", async () => {
      const sheet = await sample();
      await onActor((actor) =>
        actor.items
          .getName("Breastplate")
          .update({ sort: 1 })
          .then(() => {}),
      );
      await onActor((actor) =>
        actor.items
          .getName("Torc")
          .update({ "system.bulk": 0 })
          .then(() => {}),
      );
      const first = () => sheet.locator(".aa-row .aa-name").first().textContent();
      await row(sheet, "Winged Jackboots").click({ button: "right" });
      await menu("Move up").click();
      await expect.poll(first).toBe("Winged Jackboots");
      await command(row(sheet, "Winged Jackboots"), "more").click();
      await menu("Tear off").waitFor();
      expect(await menu(/Move up|Drop/).count()).toBe(0);
      await menu("Move down").click();
      await expect.poll(first).toBe("Breastplate");
    });

    test("a row opens to its description, with roll data, and posts to chat", async () => {
      const sheet = await sample();
      const description = "<p>Shiny. @VL</p>";
      await at.gm.evaluate(() => {
        const enricher = (_match, { rollData }) =>
          Object.assign(document.createElement("span"), { textContent: `VL ${rollData?.vl}` });
        CONFIG.TextEditor.enrichers.push({ pattern: /@VL/g, enricher });
      });
      await onActor(
        (actor, description) =>
          actor.items
            .getName("Torc")
            .update({ system: { description } })
            .then(() => {}),
        description,
      );
      await fromMenu(sheet, "Torc", "post");
      await expectText(sheet.locator(".aa-details"), "Shiny. VL 9");
      await expectText(at.gm.locator("#chat-log .aa-card").last(), "Shiny.");
    });

    test("a dropped folder adds all its items, and a compendium's remember their source", async () => {
      const sheet = await sample();
      await at.gm.evaluate(async () => {
        const folder = await CONFIG.Folder.documentClass.create({ name: "Kit", type: "Item" });
        await Item.createDocuments(["Rope", "Pole"].map((name) => ({ name, type: "gear", folder: folder.id })));
      });
      const items = await openSidebar(at.gm, "items");
      await drag(at.gm, items.locator(".folder-header", { hasText: "Kit" }), sheet.locator(".aa-portrait"));
      await expect.poll(async () => (await stateOf(at.gm, name)).items.slice(-2).toSorted()).toEqual(["Pole", "Rope"]);
      const uuid = await onActor(async ({ sheet }) => {
        const { uuid } = game.packs.get("armour-array.armoury").index.getName("Buckler");
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
        sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        return uuid;
      });
      await expectStored("Buckler", { _stats: { compendiumSource: uuid } });
      const shelf = await onActor(async ({ sheet }) => {
        const folder = game.packs.get("armour-array.armoury").folders.find(({ contents }) => contents.length > 0);
        const dataTransfer = new DataTransfer();
        dataTransfer.setData("text/plain", JSON.stringify(folder.toDragData()));
        sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        return folder.contents.map(({ name }) => name);
      });
      await expect
        .poll(async () => (await stored()).items.map(({ name }) => name))
        .toEqual(expect.arrayContaining(shelf));
    });

    test("a weapon's and an ability's own fields are saved, and the ability rolls from the sheet", async () => {
      const sheet = await sample();
      const sword = await openItem(at.gm, name, "Shortsword");
      const typed = { count: "2", onHit: "It stings.", ammunition: "Torc", "uses.max": "3", "uses.value": "2" };
      for (const [path, text] of Object.entries(typed)) await enterText(field(sword, `system.${path}`), text);
      await field(sword, "system.twoHanded").check();
      await expectStored("Shortsword", {
        system: { count: 2, onHit: "It stings.", ammunition: "Torc", twoHanded: true, uses: { value: 2, max: 3 } },
      });
      await command(sword, "close").click();
      await (await openTab(sheet, "abilities")).locator("[data-what=ability]").click();
      const ability = at.gm.locator(".aa-item");
      await field(ability, "system.roll.form").selectOption("formula");
      await enterText(field(ability, "system.roll.formula"), "1d20");
      await enterText(field(ability, "system.roll.target"), "12");
      await expectText(row(sheet, "New ability"), "1d20 ≤ 12");
      await command(ability, "close").click();
      await command(row(sheet, "New ability"), "roll").click();
      await expectText(at.gm.locator("#chat-log .aa-card").last(), "New ability");
    });

    test("Advance is offered once it is due, and New character on a blank sheet", async () => {
      const sheet = await sample();
      await expectText(sheet.locator(".aa-facts"), "20 ft");
      expect(await sheet.locator("[data-action=advance], [data-action=newCharacter]").count()).toBe(0);
      await enterText(field(sheet, "system.xp"), "1000");
      await command(sheet, "advance").click();
      await expectText(dialog(at.gm), "MATK");
      await closeWindows(at.gm);
      await at.gm.evaluate(async () => {
        await (await Actor.create({ name: "Blank", type: "character" })).sheet.render({ force: true });
      });
      await command(sheet, "newCharacter").click();
      await dialog(at.gm).waitFor();
    });

    test("a foe with a flat AR has a compact sheet until it has armour", async () => {
      name = "Slug";
      await at.gm.evaluate(async (name) => {
        const foe = await Actor.create({ name, type: "npc", system: { flatAr: 2, morale: 7, ownSpeed: 10 } });
        await foe.sheet.render({ force: true });
      }, name);
      const sheet = at.gm.locator(".aa-fighter");
      expect(await sheet.locator(".aa-board").count()).toBe(0);
      await command(sheet, "morale").click();
      await expectText(at.gm.locator("#chat-log .aa-card").last(), "Slug");
      const { width } = await sheet.boundingBox();
      await equip(at.gm, name, "Buckler");
      await expectText(sheet.locator(".aa-rating"), "Flat AR 2");
      expect((await sheet.boundingBox()).width).toBeGreaterThan(width);
    });
  });
});
