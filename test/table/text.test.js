import { readFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { command, dialog, field } from "./controls.js";
import { closeWindows, expectText, atTable } from "./play.js";
import { openSidebar } from "./table.js";

const HOUND = `Mire Hound
AC 6, HD 3+1 (14hp), Att 2 × claw (1d4), 1 × bite (1d6 + fever), MV 120' (40'), ML 8
Hates <b>geese</b>.`;

atTable("pasted text", (at) => {
  beforeEach(() => closeWindows(at.gm));

  async function paste(button, text) {
    await command(await openSidebar(at.gm, "actors"), button).click();
    await field(dialog(at.gm), "text").fill(text);
    return dialog(at.gm);
  }
  async function accept(name) {
    await dialog(at.gm).locator("[type=submit]").dblclick();
    await at.gm.waitForFunction((name) => game.actors.getName(name), name);
    return at.gm.evaluate((name) => {
      const [actor, twin] = game.actors.filter((one) => one.name === name);
      const { ar, vl, slots, hp } = actor.system;
      const items = actor.items.contents.map(({ name, type, system }) => ({ name, type, ...system._source }));
      return { ...actor.system._source, ar, vl, slots, hp, type: actor.type, items, twin: twin?.name };
    }, name);
  }

  test("every shipped actor is the same after an export and an import", async () => {
    const pairs = await at.gm.evaluate(async () => {
      const { api } = game.system;
      const packs = ["characters", "foes"].map((pack) => game.packs.get(`armour-array.${pack}`).getDocuments());
      const carried = ({ name, type, items, system }) => {
        const { notes: _notes, ledger: _ledger, look: _look, figureToken: _figure, ...stored } = system._source;
        const held = items.contents.map((item) => {
          const { description: _description, ...facts } = item.system._source;
          return { name: item.name, type: item.type, ...facts, effects: item.effects.map(({ name }) => name) };
        });
        const sorted = held.toSorted((a, b) => a.name.localeCompare(b.name));
        return { name, type, stored, items: sorted, derived: [system.ar, system.vl, system.hp, system.slots] };
      };
      const actors = (await Promise.all(packs)).flat();
      const twins = await Promise.all(actors.map((actor) => api.importSheet(api.exportSheet(actor))));
      const found = actors.map((actor, index) =>
        [actor, twins[index]].map((one) => ({ ...carried(one), text: api.exportSheet(one) })),
      );
      await Actor.deleteDocuments(twins.map(({ id }) => id));
      return JSON.parse(JSON.stringify(found));
    });
    expect(pairs.length).toBeGreaterThan(15);
    for (const [actor, twin] of pairs) expect(twin).toEqual(actor);
    expect(pairs.find(([{ name }]) => name === "Wrecker Crab")[1]).toMatchObject({
      type: "npc",
      stored: { flatAr: 3, hide: 2 },
    });
  });

  test("the preview of a sheet is the character, special pieces and all, and says what each line became", async () => {
    const window = await paste(
      "import",
      `Pilgrim\nHd 07 07 -- --\nTx 01 02 03 --\nAb 01 02 02\nAr 03 --\nLg 03 --\nHP: 6\nRATK: +1\nLEVEL: 3\nCOINS: 14
1. Saint’s Mirror\n2. Porter's Harness\n3. Cloak of Moths\n4. Dagger\n5. Shortbow ranged d6\n6. Healing potion (d6)\n7-8. Kettle helm`,
    );
    await expectText(
      window.locator(".aa-read-sheet ul"),
      "AR 3VL 8HP 6/6MATK d14RATK SD1Level 3XP 0Slots 8/20Carried sp 14",
    );
    await expectText(window, "Line 14 Dagger Weapon from the Armoury 1d4, Melee");
    await expectText(window, "Line 15 Shortbow Weapon from the Armoury d6, Ranged");
    await expectText(window, "Line 16 Healing potion Gear from the Armoury 1 of 1 uses, Healing d6");
    await expectText(window, "Line 17 Kettle helm Armour from the Armoury HdHd, worn on Head");
    const actor = await accept("Pilgrim");
    expect(actor).toMatchObject({ ar: 3, vl: 8, slots: 20, level: 3 });
    expect(actor.twin).toBeUndefined();
    expect(actor.items.slice(3).map(({ type }) => type)).toEqual(["weapon", "weapon", "gear", "armour"]);
  });

  test("HP on a sheet counts a worn girdle once", async () => {
    const found = await at.gm.evaluate(async () => {
      const { api } = game.system;
      const actor = await api.importSheet("HP: 5/8\nAb 01 -- --\n1. Ox-Heart Girdle");
      const wounded = { ...actor.system.hp };
      await api.heal(actor, 9);
      const text = api.exportSheet(actor);
      return [wounded, text.match(/HP.*/)[0], (await api.importSheet(text)).system.hp];
    });
    expect(found).toEqual([{ value: 5, max: 8 }, "HP: 8/8", { value: 8, max: 8 }]);
  });

  test("an error leads to its line, which the box marks, and blocks the import", async () => {
    const sample = readFileSync("test/fixtures/sample-sheet.txt", "utf8");
    const window = await paste("import", sample.replace("14.", "14. Pistol dmg: d6+str"));
    await expectText(window.locator(".aa-danger"), "Line 23: “d6+str”, given for Pistol, can't be rolled");
    expect(await window.locator("[type=submit]").isDisabled()).toBe(true);
    expect(await window.locator(".aa-marked").getAttribute("data-line")).toBe("23");
    await command(window, "goToLine").click();
    const selected = await field(window, "text").evaluate((box) =>
      box.value.slice(box.selectionStart, box.selectionEnd),
    );
    expect(selected).toBe("14. Pistol dmg: d6+str");
  });

  test("an actor too large to read back is refused an export", async () => {
    const key = await at.gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Mule", type: "character", system: { slots: 1e9 } });
      try {
        return game.system.api.exportSheet(actor);
      } catch (error) {
        return error.key;
      }
    });
    expect(key).toBe("tooBigToExport");
  });

  test("pasted foes show how they were read, take corrections, and can be dressed or skipped", async () => {
    const window = await paste("importFoes", `${HOUND}\n\nReed Knight: AC 17, HD 6, Atk weapon\nGnat: AC 9, HD ½`);
    const [hound, knight, gnat] = [0, 1, 2].map((index) => window.locator(".aa-read-foe").nth(index));
    await expectText(hound, "AC 6: read as descending, so 13 ascending");
    await expectText(knight, "Line 5: No damage is given for “weapon”, so it was taken to be 1d6");
    await hound.getByLabel("VL").fill("8");
    await hound.getByLabel("Damage").first().fill("1d3+1");
    await knight.getByLabel("Armour", { exact: true }).selectOption("motley");
    await gnat.getByLabel("Import").uncheck();
    await expectText(knight, "AR 2 in: ");
    await expectText(window.locator("[type=submit]"), "Import 2 foes");
    const shown = await knight.locator("[data-fact=dressed]").textContent();
    expect(await accept("Mire Hound")).toMatchObject({
      ...{ type: "npc", ar: 3, vl: 8, matk: 12, ratk: 1, morale: 8, ownSpeed: 30, hpFormula: "3d8+1", twin: undefined },
      hp: { value: 14, max: 14 },
      notes: expect.stringContaining("ML 8<br>Hates &lt;b&gt;geese"),
      items: [
        { name: "Claw", count: 2, damage: "1d3+1", bulk: 0 },
        { name: "Bite", damage: "1d6+2", onHit: "fever" },
      ],
    });
    const dressed = await at.gm.evaluate(() => {
      const { system } = game.actors.getName("Reed Knight");
      const pieces = system.outfit.pieces.filter(({ cells, ctc, mtc }) => cells.length > 0 && ctc < mtc);
      const text = `AR ${system.ar} in: ${pieces.map(({ name }) => name).join(", ")}.`;
      return [text, system.flatAr, system.vl, !!game.actors.getName("Gnat")];
    });
    expect(dressed).toEqual([shown, null, 7, false]);
  });

  test("a macro imports foes that can attack, with the warnings in their notes, or imports none", async () => {
    const found = await at.gm.evaluate(async () => {
      const { api } = game.system;
      const before = game.actors.size;
      const refusal = await api.importFoes("Rat: AC 7, HD 1\nCat\nAC: none\nHD 2").catch(({ message }) => message);
      const added = game.actors.size - before;
      const [hydra] = await api.importFoes("Eel: AC 7, HD 3 to 5, Att bite (1d4) or fire breath (2d6)");
      const { damageKind, wholeBody, save } = hydra.items.getName("Fire breath").system;
      const card = await api.attack(hydra.items.getName("Bite"));
      return [refusal, added, hydra.system.notes, card.type, { damageKind, wholeBody, save }];
    });
    expect(found).toEqual([
      expect.stringContaining("Line 3: The AC “none” can't be read"),
      0,
      expect.stringContaining("The first was used"),
      "attack",
      { damageKind: "fire", wholeBody: true, save: { ability: "Agility", onPass: "half" } },
    ]);
  });
});
