import { readFile } from "node:fs/promises";
import { afterEach, beforeAll, expect, test } from "vitest";
import { command, dialog, field } from "./controls.js";
import { SAMPLE, closeWindows, equip, expectText, join, lastCard, atTable, stateOf } from "./play.js";
import { fixDice, openSheet, openSidebar } from "./table.js";
import { fromParty, openNewCharacter, openParty } from "./views/party.js";

const JUBEI = "Jubei the Ronin";

const systemOf = (page, name) => page.evaluate((name) => globalThis.who(name).toObject().system, name);
const change = (page, name, changes) =>
  page.evaluate(async ([name, changes]) => void (await globalThis.who(name).update(changes)), [name, changes]);
const abilitiesOf = (page, name) =>
  page.evaluate((name) => {
    const abilities = globalThis.who(name).items.filter(({ type }) => type === "ability");
    return Object.fromEntries(abilities.map(({ name, system }) => [name, system.roll.die]));
  }, name);
const FIRST_ABILITIES = { Might: 14, Agility: 14, Wits: 14 };
const member = (party, name) => party.locator(".aa-member", { hasText: name });
const accept = async (form) => {
  await form.locator("[type=submit]:enabled").dblclick();
  await form.waitFor({ state: "detached" });
};
/** A purse of ten times these dice. */
const purseOf = (page, ...dice) =>
  fixDice(
    page,
    dice.map((result) => [result, 6]),
  );

atTable("the party", (at) => {
  beforeAll(async () => {
    at.player = await join(at.table, "player1", { motion: true });
  });
  afterEach(() => Promise.all([at.gm, at.player].map(closeWindows)));

  test("the window follows a blow, and shows a player no more than they may see", async () => {
    const party = await openParty(at.player);
    expect(await party.locator("h2 button").allTextContents()).toEqual([JUBEI, SAMPLE]);
    expect(await command(party, "award").count()).toBe(0);
    await at.gm.evaluate((name) => game.system.api.applyDamage(globalThis.who(name), { damage: 3, row: "Hd" }), JUBEI);
    await at.gm.evaluate(
      (name) => game.system.api.applyDamage(globalThis.who(name), { damage: 3, kind: "sunder", row: "Hd" }),
      JUBEI,
    );
    await expectText(member(party, JUBEI).locator(".aa-trouble"), "Mail Sleeve dead");
    await expectText(member(party, JUBEI).locator("[data-fact=hp]"), "4 of 6");
    expect(await member(party, JUBEI).locator(".aa-hole").count()).toBe(1);

    await change(at.gm, JUBEI, { "ownership.default": 1 });
    await expectText(member(party, JUBEI).locator(".aa-aside"), "Mail Sleeve on Head.");
    expect(await member(party, JUBEI).innerHTML()).not.toMatch(/dead|aa-hole|aa-gleam|data-fact|hurt/);
    expect(await party.locator(".aa-wealth").count()).toBe(0);
    await change(at.gm, JUBEI, { "ownership.default": 0 });
    await member(party, JUBEI).waitFor({ state: "detached" });
    await change(at.gm, JUBEI, { "ownership.default": 1 });
  });

  test("a night's rest heals each by a die and brings back uses, once", async () => {
    await equip(at.gm, JUBEI, "Blunderbuss", "Arrows");
    await at.gm.evaluate(async (name) => {
      for (const item of ["Blunderbuss", "Arrows"])
        await globalThis.who(name).items.getName(item).update({ "system.uses.value": 1 });
    }, JUBEI);
    await change(at.gm, JUBEI, { "system.hp.value": 0 });
    await change(at.gm, SAMPLE, { "system.hp.value": 1 });
    const form = await fromParty(at.gm, "rest");
    await expectText(form, "Regains the uses of Blunderbuss");
    await form.getByLabel("A week").check();
    await expectText(form, "1 → 6 HP");
    await form.getByLabel("A night").check();
    await expectText(form, "1 of 6 HP, and heals 1d6");
    await fixDice(at.gm, [
      [2, 6],
      [3, 6],
    ]);
    await accept(form);
    await expectText(lastCard(at.player), `A night's rest ${JUBEI} Private ${SAMPLE} +3 HP`);
    await expect.poll(() => stateOf(at.gm, JUBEI)).toMatchObject({ hp: 2, statuses: [] });
    expect((await stateOf(at.gm, SAMPLE)).hp).toBe(4);
    const uses = (name) =>
      ["Blunderbuss", "Arrows"].map((item) => globalThis.who(name).items.getName(item).system.uses.value);
    expect(await at.gm.evaluate(uses, JUBEI)).toEqual([12, 1]);
  });

  test("api.rest rests an owner's actor, and refuses another's and an unknown length", async () => {
    const rest = (name, options) =>
      at.player.evaluate(
        ([name, options]) =>
          game.system.api.rest(globalThis.who(name), options).catch((error) => `${error.name} ${error.key}`),
        [name, options],
      );
    expect(await rest(JUBEI)).toBe("Error notOwner");
    expect(await rest(SAMPLE, { length: "month" })).toBe("RangeError badInput");
    await rest(SAMPLE, { length: "week" });
    expect((await stateOf(at.player, SAMPLE)).hp).toBe(6);
  });

  test("an award is split to the last coin, and its advance is taken once, on stored numbers", async () => {
    const coins = async (name) => (await systemOf(at.gm, name)).cash.carried;
    const before = [await coins(JUBEI), await coins(SAMPLE)];
    const form = await fromParty(at.gm, "award");
    await field(form, "xp").fill("2000");
    await field(form, "coins").fill("75");
    await expectText(form, `${SAMPLE} +1000 XP+37 sp Advance due`);
    await accept(form);
    expect([(await coins(JUBEI)) - before[0], (await coins(SAMPLE)) - before[1]]).toEqual([38, 37]);

    await equip(at.gm, SAMPLE, "Ox-Heart Girdle");
    await at.player.evaluate(async (name) => {
      await game.system.api.takeOff(globalThis.who(name).items.getName("Buff coat"));
      await game.system.api.wear(globalThis.who(name).items.getName("Ox-Heart Girdle"));
    }, SAMPLE);
    await openSidebar(at.player, "chat");
    const button = command(at.player.locator("#chat-log .aa-party-card"), "advance");
    await button.click();
    const advance = dialog(at.player);
    await advance.locator("[value=abilities]").check();
    await advance.getByLabel("Might").check();
    await expectText(advance, "Tick exactly 2");
    await advance.getByLabel("Wits").check();
    await fixDice(at.gm, [[5, 6]]);
    await accept(advance);
    expect(await systemOf(at.gm, SAMPLE)).toMatchObject({ level: 2, hp: { value: 11, max: 11 }, matk: 12 });
    expect(await abilitiesOf(at.gm, SAMPLE)).toEqual({ Might: 12, Agility: 14, Wits: 12 });
    await expectText(lastCard(at.player), "Level 2+5 HPMight d14 → d12");
    await button.waitFor({ state: "detached" });
  });

  test("on the sheet, the figure lights a piece with its tile and row, flinches once, and is saved", async () => {
    const sheet = await openSheet(at.player, SAMPLE);
    await sheet.locator("[data-garment=kettle] path").last().hover({ force: true });
    const lit = (selector) => sheet.locator(`${selector}.aa-lit`);
    expect([await lit(".aa-tile").count(), await lit("[data-piece]").count()]).toEqual([1, 1]);
    await expectText(lit("li[data-item-id]"), "Kettle Helm");

    await sheet.evaluate((root) => {
      globalThis.flinched = new Set();
      root.addEventListener("animationstart", ({ animationName, target }) => {
        if (animationName === "aa-flinch") globalThis.flinched.add(target.dataset.part);
      });
    });
    await at.gm.evaluate((name) => game.system.api.applyDamage(globalThis.who(name), { damage: 1, row: "Lg" }), SAMPLE);
    await expect.poll(() => at.player.evaluate(() => [...globalThis.flinched])).toEqual(["Lg"]);

    const [download] = await Promise.all([at.player.waitForEvent("download"), command(sheet, "picture").click()]);
    const png = await readFile(await download.path());
    expect([download.suggestedFilename(), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      `${SAMPLE}.png`,
      1600,
      1200,
    ]);
    const colourOfBreastplate = async (base64) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      return [...pen.getImageData(410, 500, 1, 1).data];
    };
    const [red, , blue] = await at.player.evaluate(colourOfBreastplate, png.toString("base64"));
    // Steel is bluish, and the paper behind it is not.
    expect(blue).toBeGreaterThan(red);
  });

  test("a player may not create a character until the GM allows it, and then gets the kit that was shown", async () => {
    await command(await openSidebar(at.player, "actors"), "newCharacter").click();
    await expectText(at.player.locator("#notifications"), "Ask your GM");
    await at.gm.evaluate(() => game.settings.set("armour-array", "playersCreate", true));
    await at.player.waitForFunction(() => game.settings.get("armour-array", "playersCreate"));
    await purseOf(at.player, 4, 4, 3);
    await openNewCharacter(at.player);
    await closeWindows(at.player);
    await purseOf(at.player, 6, 6, 6);
    const form = await openNewCharacter(at.player);
    await expectText(form.locator("[data-fact=purse]"), "110 sp");
    await field(form, "name").fill(" <b>Wat</b> ");
    await field(form, "background").selectOption({ label: "Beekeeper" });
    await expectText(form.locator(".aa-past"), "Wits is a step better");
    await command(form, "rollKit").click();
    await form.locator("[data-action=rollKit]:not([aria-busy])").waitFor();
    const names = await form.locator(".aa-start .aa-name").allTextContents();
    const [ar, left] = await Promise.all(
      ["ar", "left"].map((fact) => form.locator(`[data-fact=${fact}]`).textContent()),
    );
    await accept(form);

    expect(await stateOf(at.gm, "<b>Wat</b>")).toMatchObject({
      ar: Number(ar),
      items: names,
    });
    expect((await systemOf(at.gm, "<b>Wat</b>")).cash.carried).toBe(parseInt(left));
    expect(await abilitiesOf(at.gm, "<b>Wat</b>")).toEqual({ ...FIRST_ABILITIES, Wits: 12 });
    expect((await stateOf(at.gm, "<b>Wat</b>")).cells["Straw Skep"]).toBe("Hd1 Hd2");
    expect((await systemOf(at.gm, "<b>Wat</b>")).notes).toContain("The bees left");
    const owned = () => game.actors.filter((actor) => actor.isOwner).map(({ name }) => name);
    expect(await at.player.evaluate(owned)).toEqual([SAMPLE, "<b>Wat</b>"]);
    await expectText(lastCard(at.gm), "A new character <b>Wat</b>");
    await command(at.player.locator(".aa-sheet"), "attack").first().click();
    await expectText(lastCard(at.gm).locator(".aa-card-head"), names[1]);
  });

  test("with no GM, a player who has only a blank character is met by New character, and can shop", async () => {
    await at.gm.evaluate(async (name) => {
      const player = game.users.getName("player1");
      await player.update({ character: null });
      for (const actor of [globalThis.who(name), globalThis.who("<b>Wat</b>")])
        await actor.update({ [`ownership.${player.id}`]: 0 });
      const blank = await Actor.create({ name: "Character", type: "character", ownership: { [player.id]: 3 } });
      await canvas.scene.createEmbeddedDocuments("Token", [
        (await blank.getTokenDocument({ x: 100, y: 100 })).toObject(),
      ]);
    }, SAMPLE);
    await at.gm.close();
    at.gm = at.player;
    await at.player.reload();
    const form = dialog(at.player);
    await command(form, "cancel").click();
    await command(await openSheet(at.player, "Character"), "newCharacter").click();
    await field(form, "name").fill("Hob");
    await field(form, "background").selectOption({ label: "None" });
    await command(form, "shop").click();
    const ware = (name) =>
      form.locator(".aa-start", { has: at.player.getByText(name, { exact: true }) }).locator("input");
    for (const name of ["Shortbow", "Kettle Helm"]) await ware(name).check();
    const purse = parseInt(await form.locator("[data-fact=purse]").textContent());
    await expectText(form.locator("[data-fact=left]"), `${purse - 28} sp`);
    expect(await form.getByText(/Sledgehammer|Hawk's Helm|Claws|Straw Skep|Mouldboard/).count()).toBe(0);

    const dear = await form.locator(".aa-start input:not(:checked)").evaluateAll((boxes) => {
      for (const box of boxes.slice(0, 25)) box.click();
      return boxes.slice(0, 25).map(({ name }) => name);
    });
    await expectText(form, `the purse holds ${purse}`);
    await form.evaluate((root, names) => names.forEach((name) => root.elements[name].click()), dear);
    await expectText(form.locator("[data-fact=left]"), `${purse - 28} sp`);
    await accept(form);

    const hob = await stateOf(at.player, "Hob");
    expect(hob.items.toSorted()).toEqual(["Arrows", "Kettle Helm", "Shortbow"]);
    expect(await abilitiesOf(at.player, "Hob")).toEqual(FIRST_ABILITIES);
    expect(hob.cells["Kettle Helm"]).toMatch(/^Hd\d Hd\d$/);
    const names = () => [game.user.character.name, canvas.scene.tokens.getName("Hob")?.texture.src];
    expect(await at.player.evaluate(names)).toEqual(["Hob", expect.stringContaining("bow")]);
    // A journal that can't be read back is never closed, nor finished after a reload.
    await expect.poll(async () => (await systemOf(at.player, "Hob")).records.journal).toBe("");
  });
});
