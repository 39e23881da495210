import fc from "fast-check";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { cell, command, dialog, field } from "./controls.js";
import { closeWindows, equip, expectText, atTable } from "./play.js";
import { sit, stage as stageCast } from "./stage.js";
import { openSheet, selectToken } from "./table.js";

/** What each token holds, in the same notation. */
const holdings = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      canvas.scene.tokens.map(({ name, actor }) => {
        const isWorn = ({ id }) => actor.system.outfit?.pieces.some((piece) => piece.id === id && piece.cells.length);
        return [name, actor.items.map((item) => item.name + (isWorn(item) ? "!" : "")).sort()];
      }),
    ),
  );

const scavenge = (page, names, options) =>
  page.evaluate(
    ([names, options]) =>
      game.system.api.scavenge(globalThis.who("Hero"), names.map(globalThis.who), options).then(
        () => "done",
        ({ key }) => key,
      ),
    [names, options],
  );

const accept = async (page) => {
  await dialog(page).locator("[type=submit]:enabled").click();
  await dialog(page).waitFor({ state: "detached" });
};

atTable("outfits", (at) => {
  let player;
  beforeAll(async () => {
    player = await sit(at.table, "player1");
  });
  beforeEach(() => closeWindows(player));

  /** A Hero, whom everyone owns, beside fallen foes. */
  function stage({ hero, bodies = [], slots = 17 }) {
    const place = (index) => ({ x: 100 + index * 100, y: 300 });
    const fallen = { linked: false, coins: 3, system: { hp: { value: 0, max: 4 } }, actor: { name: "Secret Name" } };
    return stageCast(at, {
      Hero: {
        type: "character",
        items: hero,
        actor: { system: { slots }, ownership: { default: 3 } },
        token: place(0),
      },
      ...Object.fromEntries(
        bodies.map((items, index) => [`Body ${index + 1}`, { ...fallen, items, token: place(index + 1) }]),
      ),
    });
  }

  const openBestFit = async () =>
    command(await openSheet(player, "Hero"), "bestFit")
      .first()
      .click();
  async function openScavenge() {
    await selectToken(player, "Hero");
    await player.locator('[data-tool="armour-array-scavenge"]').click();
    await dialog(player).locator(".aa-comparison").waitFor();
  }
  const preview = () => dialog(player).locator(".aa-preview");
  const choice = (name, fate) => dialog(player).locator("li", { hasText: name }).locator("select").selectOption(fate);
  const hero = (read) => player.evaluate((read) => foundry.utils.getProperty(globalThis.who("Hero"), read), read);
  const remove = (from, name) =>
    at.gm.evaluate(
      ([from, name]) =>
        globalThis
          .who(from)
          .items.getName(name)
          .delete()
          .then(() => {}),
      [from, name],
    );

  /** Clicks accept, and lets `meanwhile` happen in the writer's tab just ahead of the request. */
  async function acceptTooLate(meanwhile) {
    await dialog(player).locator("[type=submit]:enabled").waitFor();
    await player.evaluate(() => {
      const { emit } = game.socket;
      // A request is repeated while it waits, so the repeats are held too.
      game.socket.emit = (...args) => {
        if (args[1]?.kind !== "request") return emit.apply(game.socket, args);
        globalThis.sendHeld = () => Object.assign(game.socket, { emit }).emit(...args);
        return game.socket;
      };
      globalThis.sendHeld = undefined;
    });
    await dialog(player).locator("[type=submit]").click();
    await player.waitForFunction(() => globalThis.sendHeld);
    await meanwhile();
    await player.evaluate(() => globalThis.sendHeld());
  }

  test("every preview's numbers are those that wearing the outfit gives, special pieces counted", async () => {
    const special = [
      "Saint's Mirror",
      "Barnacle Plate",
      "Cloak of Moths",
      "Hare's Boots",
      "Ox-Heart Girdle",
      "Porter's Harness",
    ];
    await stage({
      hero: [...special, "Mask of the Red Laugh", "Hawk's Helm", "Jousting Arm", "Mail Chausses", "Pauldrons"],
    });
    const outfits = fc.sample(fc.shuffledSubarray([...Array(11).keys()], { minLength: 4 }), {
      seed: 1880,
      numRuns: 20,
    });
    const pairs = await at.gm.evaluate(async (outfits) => {
      const { api } = game.system;
      const actor = globalThis.who("Hero");
      await actor.update({ "system.vl": 5 });
      const changes = [{ key: "system.bonus.ar", mode: 2, value: "1" }];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", changes }]);
      const pairs = [];
      for (const order of outfits) {
        const pieces = api.pieces(actor).map((piece) => ({ ...piece, cells: [] }));
        for (const index of order) pieces[index].cells = api.rules.placements(pieces[index], pieces)[0] ?? [];
        const { rating, ...previewed } = actor.system.statsWith(pieces);
        await actor.updateEmbeddedDocuments(
          "Item",
          pieces.map(({ id, cells }) => ({ _id: id, system: { cells } })),
        );
        const { ar, vl, slots, hp, ratk, bonus, hide } = actor.system;
        const got = { ar, vl, slots, maxHp: hp.max, ratk, steps: bonus.steps, hide };
        pairs.push({ previewed, got, sum: rating.ar + bonus.ar });
      }
      return pairs;
    }, outfits);
    for (const { previewed, got, sum } of pairs) {
      expect(previewed).toEqual(got);
      expect(got.ar).toBe(sum);
      expect(got.vl).toBeGreaterThan(got.ar);
    }
    for (const stat of ["ar", "vl", "slots", "maxHp", "ratk", "steps"])
      expect(new Set(pairs.map(({ got }) => got[stat])).size, stat).toBeGreaterThan(1);
  });

  test("Best fit counts a piece's bonus to AR, and gives what it showed", async () => {
    await stage({ hero: ["Porcelain Cuirass!", "Barnacle Plate"] });
    await openBestFit();
    await expectText(preview(), "AR 1 → 2");
    await expectText(preview(), "Attack steps 0 → -1");
    await accept(player);
    expect([await hero("system.ar"), (await holdings(player)).Hero]).toEqual([
      2,
      ["Barnacle Plate!", "Porcelain Cuirass"],
    ]);
  });

  test("Best fit follows a change behind it, and refuses one that beats its request", async () => {
    await stage({ hero: ["Breastplate!", "Great Helm"] });
    await openBestFit();
    await expectText(preview(), "AR 1 → 2");
    await player.evaluate(() => game.system.api.takeOff(globalThis.who("Hero").items.getName("Breastplate")));
    await expectText(preview(), "Breastplate goes on.");
    await acceptTooLate(() =>
      at.gm.evaluate(() =>
        globalThis
          .who("Hero")
          .items.getName("Breastplate")
          .update({ "system.ctc": 0 })
          .then(() => {}),
      ),
    );
    await expectText(dialog(player), "The armour has changed since that preview");
    await expectText(preview(), "Cells 0 → 4");
    expect((await holdings(player)).Hero).toEqual(["Breastplate", "Great Helm"]);
  });

  async function makeRoomFor(uuid) {
    const sheet = await openSheet(player, "Hero");
    const dataTransfer = await player.evaluateHandle((uuid) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      return transfer;
    }, uuid);
    await cell(sheet, "Hd1").dispatchEvent("drop", { dataTransfer });
    await command(sheet, "makeRoom").click();
    return sheet;
  }

  test("Make room copies a piece from the Armoury with its source, and then the refusal clears", async () => {
    await stage({ hero: ["Kettle Helm!"] });
    const uuid = await player.evaluate(() => game.packs.get("armour-array.armoury").index.getName("Great Helm").uuid);
    const sheet = await makeRoomFor(uuid);
    await accept(player);
    await command(sheet, "makeRoom").waitFor({ state: "hidden" });
    expect((await holdings(player)).Hero).toEqual(["Great Helm!", "Kettle Helm"]);
    expect(
      await player.evaluate(() => globalThis.who("Hero").items.getName("Great Helm")._stats.compendiumSource),
    ).toBe(uuid);
  });

  test("Make room lets go of a special piece that is in the way, and takes the new piece only once", async () => {
    await stage({ hero: ["Hawk's Helm!", "Hare's Boots!"], bodies: [["Great Helm!"]] });
    await makeRoomFor(await player.evaluate(() => globalThis.who("Body 1").items.contents[0].uuid));
    await expectText(preview(), "Hawk's Helm comes off.");
    expect(await dialog(player).locator("label:has(:checked) .aa-name").allTextContents()).toEqual([
      "Hare's Boots",
      "Great Helm",
    ]);
    await dialog(player).locator("[type=submit]").dblclick();
    await dialog(player).waitFor({ state: "detached" });
    expect(await holdings(player)).toEqual({ Hero: ["Great Helm!", "Hare's Boots!", "Hawk's Helm"], "Body 1": [] });
  });

  test("Scavenge shows what is taken from where and what is left, and does just that", async () => {
    await stage({
      slots: 11,
      hero: ["Sword", "Quilted Jack!"],
      bodies: [["Mail Hauberk!", "Katana"], ["Great Helm!"], ["Hawk's Helm!"]],
    });
    await openScavenge();
    await expectText(preview(), "AR 1 → 2 Cells 5 → 10 Slots used 5/11 → 11/11 Speed 30 → 25");
    await expectText(preview(), "Powers that would be left behind: Hawk's Helm (Hawk's Eye: RATK +1).");
    expect(await preview().locator(".aa-moves li").allTextContents()).toEqual([
      "From Body 1: Mail Hauberk",
      "Left with Body 1: Quilted Jack",
      "From Body 2: Great Helm",
    ]);
    await expectText(
      dialog(player).locator("li", { hasText: "Quilted Jack" }).locator("option:checked"),
      "Auto: leave",
    );
    expect(await player.content()).not.toContain("Secret Name");
    await accept(player);
    expect(await holdings(player)).toEqual({
      Hero: ["Great Helm!", "Mail Hauberk!", "Sword"],
      "Body 1": ["Katana", "Quilted Jack"],
      "Body 2": [],
      "Body 3": ["Hawk's Helm!"],
    });
    await expectText(player.locator("#chat-log"), "Hero scavenges:");
  });

  test("Scavenge insists, rules out, fills spare slots and takes coins when asked", async () => {
    await stage({
      slots: 11,
      hero: ["Sword", "Quilted Jack!"],
      bodies: [["Mail Hauberk!", "Katana", "Spear"], ["Great Helm!", "Torc"], ["Hawk's Helm!"]],
    });
    await openScavenge();
    await choice("Hawk's Helm", "wear");
    await choice("Great Helm", "wear");
    await expectText(dialog(player), "Those pieces can't all be worn together.");
    await choice("Great Helm", "");
    await choice("Mail Hauberk", "leave");
    await field(dialog(player), "fill").check();
    await field(dialog(player), "coins").check();
    await expectText(preview(), "From Body 1: Katana (carried), 3 sp");
    await accept(player);
    expect((await holdings(player)).Hero).toEqual(["Hawk's Helm!", "Katana", "Quilted Jack!", "Sword", "Torc"]);
    const purses = await player.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.system.cash.carried));
    expect([purses, await hero("system.ratk")]).toEqual([[9, 0, 0, 0], 1]);
  });

  test("Scavenge does nothing if a piece, the reach or the room goes first, and previews again", async () => {
    await stage({ slots: 9, hero: [], bodies: [["Breastplate!"], ["Great Helm!", "Kettle Helm"]] });
    await openScavenge();
    await acceptTooLate(() => remove("Body 2", "Great Helm"));
    await expectText(dialog(player), "Someone else has taken some of that");
    await expectText(preview(), "From Body 2: Kettle Helm");

    await acceptTooLate(() => equip(at.gm, "Hero", "Spear"));
    await expectText(dialog(player), "There is no room: that would fill 10 of 9 slots.");
    await expectText(preview(), "Slots used 3/9 → 7/9");

    await acceptTooLate(() =>
      at.gm.evaluate(() =>
        canvas.scene.tokens
          .getName("Body 1")
          .update({ x: 1200 })
          .then(() => {}),
      ),
    );
    await expectText(dialog(player), "Body 1 is");
    await expectText(preview(), "Cells 0 → 2");
    expect(await holdings(at.gm)).toEqual({ Hero: ["Spear"], "Body 1": ["Breastplate!"], "Body 2": ["Kettle Helm"] });
  });

  test("a macro's Scavenge is refused for the living, the hidden and the overloaded, and is undone if cancelled", async () => {
    await stage({ slots: 5, hero: ["Quilted Jack!"], bodies: [["Mail Hauberk!"], ["Kettle Helm"], ["Kettle Helm"]] });
    const before = await holdings(at.gm);
    await at.gm.evaluate(async () => {
      await game.system.api.heal(globalThis.who("Body 2"), 1);
      await canvas.scene.tokens.getName("Body 3").update({ hidden: true });
      Hooks.once("preCreateItem", () => false);
    });
    expect(await scavenge(player, ["Body 1", "Body 2"])).toBe("notSearchable");
    expect(await scavenge(player, ["Body 1", "Body 3"])).toBe("notSearchable");
    expect(await scavenge(player, ["Body 1", "Nobody"])).toBe("badInput");
    expect(await scavenge(player, ["Body 1"], { coins: true })).toBe("notSaved");
    expect([await holdings(at.gm), await hero("system.cash.carried")]).toEqual([before, 0]);
    await equip(player, "Hero", "Halberd", "Sword");
    expect(await scavenge(player, ["Body 1"])).toBe("gearTooHeavy");
  });

  test("Scavenge takes from a pile too, which goes once it is empty", async () => {
    await stage({ hero: ["Great Helm!"] });
    await player.evaluate(() => game.system.api.tearOff(globalThis.who("Hero").items.contents[0]));
    await expect.poll(async () => Object.values(await holdings(player))).toEqual([[], ["Great Helm"]]);
    await openScavenge();
    await accept(player);
    await expect.poll(() => holdings(player)).toEqual({ Hero: ["Great Helm!"] });
  });

  test("of two who scavenge the last helm at once, one gets it", async () => {
    await stage({ hero: [], bodies: [["Great Helm!"], []] });
    const both = await at.gm.evaluate(async () => {
      const { api } = game.system;
      await api.heal(globalThis.who("Body 2"), 4);
      const tries = ["Hero", "Body 2"].map((name) => api.scavenge(globalThis.who(name), [globalThis.who("Body 1")]));
      return (await Promise.allSettled(tries)).map(({ reason }) => reason?.key ?? "done");
    });
    expect(both).toEqual(["done", "takenMeanwhile"]);
    expect(await holdings(at.gm)).toEqual({ Hero: ["Great Helm!"], "Body 1": [], "Body 2": [] });
  });
});
