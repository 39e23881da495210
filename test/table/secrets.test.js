/** What each person at the table may see. Ann is player1's, Bob is player2's, and the foes are the GM's. */
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { cell, command, dialog, field, openItem, openTab, row, swing } from "./controls.js";
import { must, sit, stage } from "./stage.js";
import { SAMPLE, closeWindows, enter, expectState, expectText, lastCard, onBothVersions, stateOf } from "./play.js";
import { fixDice, openSheet, openSidebar, selectToken, targetToken, tokenOnMap } from "./table.js";
import { openParty } from "./views/party.js";

const MODES = {
  public: { 13: "publicroll", 14: "public" },
  blind: { 13: "blindroll", 14: "blind" },
  gm: { 13: "gmroll", 14: "gm" },
  self: { 13: "selfroll", 14: "self" },
};
const [NONE, LIMITED, OBSERVER] = [0, 1, 2];
const HIT = [
  [5, 14],
  [5, 6],
];

/** Records floating text, and stands in for Dice So Nice, which throws a new message's rolls where its content is visible. */
function watch() {
  globalThis.seen = { floats: [], dice: [] };
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes]))
      if (node.matches?.(".scrolling-text")) globalThis.seen.floats.push(node.textContent);
  }).observe(document.body, { childList: true, subtree: true });
  game.dice3d = { showForRoll: async (roll) => globalThis.seen.dice.push(roll.total) > 0 };
  Hooks.on("createChatMessage", ({ rolls, isContentVisible }) => {
    if (isContentVisible) rolls.forEach(game.dice3d.showForRoll);
  });
}

onBothVersions("secrets", (at) => {
  const pages = {};
  const everyone = (look) =>
    Promise.all(Object.entries(pages).map(async ([user, page]) => [user, await look(page)])).then(Object.fromEntries);
  const only = (users, value, otherwise) =>
    Object.fromEntries(Object.keys(pages).map((user) => [user, users.includes(user) ? value : otherwise]));
  const seen = (what) => everyone((page) => page.evaluate((what) => globalThis.seen[what].splice(0), what));
  const logOf = (page) => page.locator("#chat-log").innerHTML();
  const shownCards = () => everyone((page) => page.locator("#chat-log .aa-line:visible").count());
  const idOf = (page) => page.evaluate(() => game.user.id);

  /** The log draws in order, so once this shows everywhere, so does all that came before it. */
  async function settled() {
    const marker = await at.gm.evaluate(async () => (await ChatMessage.create({ content: "." })).id);
    await everyone((page) => page.locator(`#chat-log [data-message-id="${marker}"]`).waitFor());
  }

  async function rollAs(page, mode) {
    await openSidebar(page, "chat");
    await page.locator("#roll-mode").selectOption(MODES[mode][at.generation]);
  }

  async function strike(page, weapon, target, dice = HIT, options = {}) {
    await targetToken(page, target);
    await fixDice(page, dice);
    await must(page, "attack", weapon, options);
    await settled();
  }

  async function apply(page, does = "apply") {
    await command(lastCard(page), does).click();
    await expect.poll(() => command(lastCard(page), "apply").count()).toBe(0);
    await expect
      .poll(() => at.gm.evaluate(() => game.messages.contents.findLast(({ isRoll }) => isRoll).system.lines[0].stamp))
      .toHaveLength(1);
    await settled();
  }

  const permit = (name, level) =>
    at.gm.evaluate(
      ([name, level]) =>
        game.actors
          .getName(name)
          .update({ "ownership.default": level })
          .then(() => {}),
      [name, level],
    );

  async function clear() {
    await stage(at, {});
    await everyone(closeWindows);
    await everyone((page) => rollAs(page, "public"));
    const ownedBy = async (user) => ({
      system: { matk: 14 },
      ownership: { default: NONE, [await idOf(pages[user])]: 3 },
    });
    await enter(at.gm, SAMPLE, "Ann", [0, 1], await ownedBy("player1"));
    await enter(at.gm, SAMPLE, "Bob", [0, 3], await ownedBy("player2"));
    await Promise.all([seen("dice"), seen("floats")]);
  }
  const foe = (name, source = "Bandit", square = [1, 1], changes = {}) =>
    enter(at.gm, source, name, square, { ownership: { default: NONE }, ...changes });

  beforeAll(async () => {
    pages.gm = at.gm;
    for (const user of ["player1", "player2"]) pages[user] = await sit(at.table, user);
    await everyone((page) => page.evaluate(watch));
  });
  beforeEach(clear);

  test.each([
    ["public", "player1", ["gm", "player1", "player2"]],
    ["gm", "player1", ["gm", "player1"]],
    ["blind", "player1", ["gm"]],
    ["self", "player1", ["player1"]],
    ["gm", "gm", ["gm"]],
    ["blind", "gm", ["gm"]],
    ["self", "gm", ["gm"]],
  ])("a %s attack by %s shows only to %j, before and after it lands", async (mode, roller, audience) => {
    // No GM sees a player's roll to self, so it lands only on what that player owns.
    const atOnce = !audience.includes("gm");
    await foe("Orc", "Bandit", [1, 1], atOnce ? { ownership: { default: NONE, [await idOf(pages[roller])]: 3 } } : {});
    if (atOnce) await at.gm.evaluate(() => game.settings.set("armour-array", "applying", "once").then(() => {}));
    await rollAs(pages[roller], mode);
    await strike(pages[roller], "@Ann/Shortsword", "Orc");
    const portrait = await at.gm.evaluate(() => globalThis.who("Ann").items.getName("Shortsword").img);
    const clues = ["Ann", "Orc", "Shortsword", portrait, "Hit", "d14", "(d6)", "<img", "Applied"];
    const found = () =>
      everyone(async (page) => {
        const log = (await logOf(page)).replace(/"(\w+\.)*\w{16}"/g, "");
        return clues.filter((clue) => log.includes(clue));
      });
    if (!atOnce) {
      expect(await found()).toEqual(only(audience, clues.slice(0, -1), []));
      await apply(at.gm);
    }
    await expectState(at.gm, "Orc", { hp: 4 });
    await settled();
    await expect.poll(found).toEqual(only(audience, clues, []));
    expect(await seen("dice")).toEqual(only(audience, [5, 5], []));
    expect(await seen("floats")).toEqual({
      ...only(audience, ["5 damage"], []),
      [atOnce ? roller : "gm"]: ["−4"],
    });

    const stored = await at.gm.evaluate(() => {
      const { whisper, blind, rolls, content, flavor } = game.messages.find(({ isRoll }) => isRoll);
      return { whisper, blind, rolls: rolls.length, content, flavor };
    });
    const gms = await at.gm.evaluate(() => game.users.filter(({ isGM }) => isGM).map(({ id }) => id));
    const whisper = { public: [], self: [await idOf(pages[roller])] }[mode] ?? gms;
    const content = "<p>Shortsword</p><p>Ann → Orc: 5 on d14, Hit, 5 damage to the Thorax</p>";
    expect(stored).toEqual({ whisper, blind: mode === "blind", rolls: 2, content, flavor: "" });
    // Only a blind roller learns that there was a roll at all.
    const rows = await everyone((page) => page.locator("#chat-log .chat-message:visible").count());
    const markers = await at.gm.evaluate(() => game.messages.size - 1);
    expect(rows).toEqual(only([...audience, roller], markers + 1, markers));
    if (!audience.includes(roller)) await expectText(lastCard(pages[roller]), "You rolled blind.");
  });

  test("a player's hit to self says that nobody else can apply it, until it is revealed", async () => {
    await foe("Orc");
    await rollAs(pages.player1, "self");
    await strike(pages.player1, "@Ann/Shortsword", "Orc");
    await expectText(lastCard(pages.player1), "No GM can see this card");
    await pages.player1.evaluate(() =>
      game.messages
        .find(({ isRoll }) => isRoll)
        .update({ whisper: [] })
        .then(() => {}),
    );
    await expectText(lastCard(pages.player1), "Waiting for its owner or a GM");
    await apply(at.gm);
    await expectState(at.gm, "Orc", { hp: 4 });
  });

  if (at.differencesOnly) return;

  test("a mob's secret card is unseen after Apply All and Undo, and the victim's history names nobody", async () => {
    const { gm, player1 } = pages;
    await foe("Orc");
    await foe("Ogre", "Bandit", [2, 1]);
    await rollAs(gm, "gm");
    await selectToken(gm, "Orc");
    await selectToken(gm, "Ogre", { add: true });
    await strike(gm, "@Orc/Sword", "Ann", [...HIT, ...HIT], { mob: true });
    await apply(gm, "applyAll");
    await expectState(player1, "Ann", { hp: 0 });
    await command(lastCard(gm), "undo").first().click();
    await expectState(player1, "Ann", { hp: 2 });
    await settled();
    expect(await shownCards()).toEqual(only(["gm"], 2, 0));
    expect(await everyone(async (page) => /Orc|Ogre|Sword/.test(await logOf(page)))).toEqual(only(["gm"], true, false));
    expect(await seen("dice")).toEqual(only(["gm"], [5, 5, 5, 5], []));
    expect(await seen("floats")).toEqual(only(["gm"], ["−4"], []));
    expect(await history(gm)).toMatch(/Ogre[^]*Orc/);
    expect(await history(player1)).not.toMatch(/Orc|Ogre/);
  });

  async function history(page) {
    await closeWindows(page);
    const sheet = await openSheet(page, "Ann");
    await openTab(sheet, "history");
    await sheet.locator(".aa-history .aa-damage").first().waitFor();
    return sheet.locator(".aa-history").innerHTML();
  }

  test("the history keeps the attacker's name for as long as the card is private, or once it is deleted", async () => {
    const { gm, player1 } = pages;
    const onCard = (method, ...args) =>
      gm.evaluate(
        async ([method, args]) => void (await game.messages.find(({ isRoll }) => isRoll)[method](...args)),
        [method, args],
      );
    await foe("Orc");
    await strike(gm, "@Orc/Sword", "Ann");
    await apply(gm);
    expect(await history(player1)).toContain("Orc");
    await onCard("update", { whisper: [await idOf(gm)] });
    await settled();
    expect(await history(player1)).not.toContain("Orc");

    await command(lastCard(gm), "undo").click();
    await command(lastCard(gm), "apply").click();
    await command(lastCard(gm), "undo").waitFor();
    await onCard("delete");
    await settled();
    expect((await history(gm)).match(/Orc/g)).toHaveLength(2);
    expect((await history(player1)).match(/Orc/g)).toHaveLength(1);
  });

  describe("acid from a secret attack", () => {
    async function splashAndBite(mode) {
      await foe("Orc");
      await pages.player1.evaluate(() =>
        globalThis
          .who("Ann")
          .items.getName("Shortsword")
          .update({ "system.damageKind": "acid" })
          .then(() => {}),
      );
      await rollAs(pages.player1, mode);
      await strike(pages.player1, "@Ann/Shortsword", "Orc");
      await apply(at.gm);
      await seen("floats");
      await must(at.gm, "bite", "@Orc/Quilted Jack");
      await settled();
    }

    test.each([
      ["public", ["player1", "player2"]],
      ["gm", []],
      ["blind", []],
    ])("floats its bites, after a %s roll, for the GM and %j", async (mode, players) => {
      await splashAndBite(mode);
      expect(await seen("floats")).toEqual({ ...only(players, ["2 damage"], []), gm: ["Armour −2"] });
    });

    test.each([
      ["gm", ["gm", "player1"]],
      ["blind", ["gm"]],
    ])("shows its bites' cards, after a %s roll, only to %j", async (mode, audience) => {
      await splashAndBite(mode);
      expect(await shownCards()).toEqual(only(audience, 2, 0));
    });

    test("is washed off in public, with no word of the attack", async () => {
      await splashAndBite("blind");
      await must(at.gm, "wash", "@Orc/Quilted Jack");
      await expectText(lastCard(pages.player2), "Orc washes the acid off");
      expect(await logOf(pages.player2)).not.toMatch(/>Ann|Shortsword/);
      expect(await logOf(at.gm)).toMatch(/>Ann[^]*Shortsword/);
    });
  });

  test("a blind roll that is applied from the log stays blind", async () => {
    const { gm, player1 } = pages;
    await foe("Orc");
    await rollAs(player1, "blind");
    await fixDice(player1, [[5, 6]]);
    await player1.locator("#chat-message").fill("/r 1d6");
    await player1.keyboard.press("Enter");
    await selectToken(gm, "Orc");
    await gm.locator("#chat-log .chat-message").click({ button: "right" });
    await gm.locator("#context-menu .context-item", { hasText: "Apply as damage" }).click();
    await expectState(gm, "Orc", { hp: 4 });
    await settled();
    expect(await shownCards()).toEqual(only(["gm"], 1, 0));
    expect(await seen("floats")).toEqual(only(["gm"], ["−4"], []));
  });

  test("damage dealt to a hidden token, its acid and its notices don't give it away", async () => {
    const { gm } = pages;
    await foe("Lurker", "Bandit", [1, 1], { prototypeToken: { actorLink: false } });
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Lurker").update({ hidden: true })));
    await selectToken(gm, "Lurker");
    await gm.locator('[data-tool="armour-array-deal"]').click();
    await field(dialog(gm), "damage").fill("8");
    await field(dialog(gm), "kind").selectOption("acid");
    await dialog(gm).locator("[type=submit]").click();
    await dialog(gm).waitFor({ state: "detached" });
    await must(gm, "bite", "@Lurker/Quilted Jack");
    await must(gm, "tearOff", "@Lurker/Quilted Jack");
    await settled();
    expect(await gm.locator("#chat-log .aa-card", { hasText: "Lurker" }).count()).toBe(3);
    expect(await everyone(async (page) => (await logOf(page)).includes("Lurker"))).toEqual(only(["gm"], true, false));
    expect(await seen("floats")).toEqual(only(["gm"], ["Armour −8", "Armour −4"], []));
  });

  /** Plays one fight against a Warden with these numbers, and gives all the markup that the GM and Ann's player get. */
  async function fight(level, system, jack) {
    const { gm, player1 } = pages;
    const views = { gm: {}, player1: {} };
    const anonymous = (html) => html.replace(/\b\w{16}\b|<time.*?<\/time>|app-\d+/g, "").replace(/\s+/g, " ");
    async function look(name, find) {
      for (const user of ["gm", "player1"]) views[user][name] = anonymous(await find(pages[user]));
    }
    async function lookAtLog(name, text) {
      await settled();
      await look(name, async (page) => {
        await expectText(lastCard(page), text);
        return lastCard(page).evaluate((card) => card.outerHTML);
      });
    }
    await clear();
    await foe("Warden", "Bandit", [1, 1], { system, ownership: { default: level } });
    await gm.evaluate(async (jack) => {
      await globalThis.who("Warden").items.getName("Quilted Jack").update({ system: jack });
    }, jack);

    await look("options", async (page) => {
      await swing(page, "Ann", "Warden", [], ["Shift"]);
      await expectText(dialog(page), "to hit");
      const html = await dialog(page).locator(".window-content").innerHTML();
      await closeWindows(page);
      return html;
    });
    await look("hud", async (page) => {
      // Foundry opens the HUD only for owners, but a module may open it for anyone.
      await page.evaluate(async () => {
        await canvas.tokens.hud.bind(canvas.tokens.placeables.find(({ name }) => name === "Warden"));
      });
      await settled();
      const panels = await page.locator(".aa-hud").evaluateAll((all) => all.map(({ outerHTML }) => outerHTML));
      await closeWindows(page);
      return panels.join("");
    });
    await strike(player1, "@Ann/Shortsword", "Warden", [HIT[0], [6, 6]]);
    await lookAtLog("rolled", "6 damage");
    await apply(gm);
    await lookAtLog("applied", "Applied");
    await must(gm, "heal", "@Warden", 4);
    await must(gm, "repair", "@Warden/Quilted Jack", { pay: false });
    await lookAtLog("repaired", "Warden repairs");
    await gm.evaluate(() =>
      game.messages
        .find(({ type }) => type === "notice")
        .delete()
        .then(() => {}),
    );
    await command(gm.locator("#chat-log"), "undo").click();
    await lookAtLog("undone", "Undone.");
    const floats = await seen("floats");
    for (const user of ["gm", "player1"]) views[user].floats = floats[user].join();
    if (level === LIMITED) {
      await look("sheet", async (page) => (await openSheet(page, "Warden")).locator(".window-content").innerHTML());
      await look("item", async (page) =>
        (await openItem(page, "Warden", "Quilted Jack")).locator(".window-content").innerHTML(),
      );
    }
    return views;
  }

  test.each([
    ["no", NONE],
    ["limited", LIMITED],
  ])("with %s permission, a player gets the same markup whatever the target's numbers", async (_name, level) => {
    const weak = await fight(level, { hp: { value: 8, max: 8 } }, {});
    const strong = await fight(
      level,
      { hp: { value: 50, max: 50 }, vl: 7, flatAr: 4, hide: 1, cash: { carried: 90 } },
      { durability: 3, ctc: 60, mtc: 70, price: 500 },
    );
    expect(strong.player1).toEqual(weak.player1);
    for (const name of Object.keys(weak.gm)) expect(strong.gm[name], name).not.toBe(weak.gm[name]);

    const text = (html) => html.replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");
    expect(text(strong.gm.applied)).toContain("AR 4 · VL 7");
    expect(text(strong.gm.applied)).toContain("6 − 3 Quilted Jack − 1 Hide = 2 Trauma");
    expect(text(strong.player1.applied)).toContain("Warden Hit 6 damage to the Thorax");
    expect(text(strong.player1.options)).toContain(
      "Quilted Jack (Thorax, Abdomen, Arms) Boar-Tusk Cap (Head) Straw Leggings (Legs) Sword",
    );
    expect(strong.player1.floats).toBe("6 damage,+4");
  });

  test("a card shows the target's numbers for just as long as the player may observe it", async () => {
    const { player1 } = pages;
    await foe("Orc");
    await strike(player1, "@Ann/Shortsword", "Orc");
    const sums = () => lastCard(player1).locator(".aa-sum, .aa-against").count();
    await permit("Orc", OBSERVER);
    await expect.poll(sums).toBe(2);
    expect(await command(lastCard(player1), "apply").count()).toBe(0);
    await permit("Orc", NONE);
    await expect.poll(sums).toBe(0);
  });

  test.each([1, 2])("from a fight to its spoils, no secret is anywhere in a player's page (seed %i)", async (seed) => {
    const { gm, player1 } = pages;
    let state = seed * 7919;
    const number = () => 10_000 + ((state = (state * 16807) % 2147483647) % 90_000);
    const word = () => `Secret${number()}`;
    const secrets = {
      ...Object.fromEntries(["name", "notes", "gaze", "lurker", "treasure"].map((key) => [key, word()])),
      ...Object.fromEntries(["hp", "deposited", "morale", "speed", "bobsCoins"].map((key) => [key, number()])),
    };
    const { name, notes, hp, deposited, morale, speed, lurker } = secrets;
    const found = async (page) => {
      // The sandbox's map, which stands for Foundry's canvas, holds even the tokens that it doesn't show.
      const html = await page.evaluate(() => {
        const body = document.body.cloneNode(true);
        for (const token of body.querySelectorAll("#board .token")) token.remove();
        return body.innerHTML;
      });
      return Object.keys(secrets).filter((key) => new RegExp(`(?<![\\w.])${secrets[key]}\\b`).test(html));
    };
    const leaks = {};
    async function lookAt(step) {
      await settled();
      const keys = await found(player1);
      if (keys.length > 0) leaks[step] = keys;
      await closeWindows(player1);
    }
    const system = { notes, morale, ownSpeed: speed, hpFormula: "", hp: { value: hp, max: hp }, cash: { deposited } };
    await foe("Warden", "Bandit", [1, 1], { system, prototypeToken: { actorLink: seed % 2 === 0 } });
    await foe("Lurker", "Bandit", [1, 2], { system: { hpFormula: "", hp: { value: 0 } } });
    await gm.evaluate(async ({ name, gaze, lurker, treasure, bobsCoins }) => {
      const [warden, hidden] = ["Warden", "Lurker"].map((token) => canvas.scene.tokens.getName(token));
      await hidden.update({ hidden: true, name: lurker });
      await hidden.actor.update({ name: lurker });
      await hidden.actor.createEmbeddedDocuments("Item", [{ name: treasure, type: "armour" }]);
      await warden.actor.update({ name });
      await warden.actor.createEmbeddedDocuments("Item", [
        { name: gaze, type: "ability", system: { roll: { form: "ladder" } } },
      ]);
      await globalThis.who("Bob").update({ "system.cash.carried": bobsCoins, "ownership.default": 1 });
    }, secrets);

    await swing(player1, "Ann", "Warden", [], ["Shift"]);
    await expectText(dialog(player1), "Warden");
    await lookAt("options");
    await strike(player1, "@Ann/Shortsword", "Warden");
    await apply(gm);
    await gm.evaluate(async () => void (await game.system.api.rollMorale([globalThis.who("Warden")])));
    await expectText(lastCard(player1), "Warden");
    await rollAs(gm, "gm");
    await gm.evaluate(
      async (gaze) => void (await game.system.api.rollCheck(globalThis.who("Warden").items.getName(gaze))),
      secrets.gaze,
    );
    await lookAt("cards");
    await expectText(await openParty(player1), "Bob");
    await openSidebar(player1, "chat");
    await lookAt("party");
    await gm.evaluate(async () => void (await globalThis.who("Warden").update({ "system.hp.value": 0 })));
    await expectState(player1, "Warden", { hp: 0 });
    await selectToken(player1, "Ann");
    await tokenOnMap(player1, "Warden").dblclick();
    await expectText(dialog(player1), "Quilted Jack");
    await lookAt("body");
    await command(await openSheet(player1, "Ann"), "scavenge").click();
    await expectText(dialog(player1), "Warden");
    await lookAt("scavenge");
    expect(leaks).toEqual({});

    await gm.evaluate(
      async (names) => void (await Promise.all(names.map((one) => globalThis.who(one).sheet.render({ force: true })))),
      ["Warden", lurker, "Bob"],
    );
    expect(await found(gm), `${name}'s secrets can be found`).toEqual(Object.keys(secrets));
  });

  const NOTES = '<p>A known rogue.</p><section class="secret"><p>A prince.</p></section>';
  const enabled = (sheet) =>
    sheet
      .locator(".window-content :is(input, select, textarea, button):enabled, prose-mirror")
      .evaluateAll((all) => [
        ...new Set(all.map((one) => one.dataset.action ?? (one.dataset.cell ? "cell" : one.outerHTML))),
      ]);

  test.each([
    ["character", SAMPLE, "Breastplate", "Torc"],
    ["NPC", "Bandit", "Quilted Jack", "Deposited"],
  ])("a limited %s sheet shows only what is worn and wielded", async (_type, source, piece, carried) => {
    const { gm, player1 } = pages;
    await foe("Stranger", source, [1, 1], { ownership: { default: LIMITED }, system: { notes: NOTES } });
    const sheet = await openSheet(player1, "Stranger");
    await expectText(sheet.locator(".aa-heading"), "Stranger");
    await expectText(sheet, `Wearing ${piece} Thorax, Abdomen, Arms`);
    const full = await (await openSheet(gm, "Stranger")).innerHTML();
    for (const hidden of [carried, "A known rogue", "A prince", "system.hp.value"]) {
      expect(full).toContain(hidden);
      expect(await sheet.innerHTML()).not.toContain(hidden);
    }
    expect(await sheet.locator(".window-content").textContent()).not.toMatch(/\d/);
    expect(await enabled(sheet)).toEqual([]);
    const item = await openItem(player1, "Stranger", piece);
    expect((await item.locator(".window-content").textContent()).trim()).toBe(piece);
    expect(await enabled(item)).toEqual([]);

    await permit("Stranger", OBSERVER);
    await field(sheet, "system.hp.value").waitFor();
    await permit("Stranger", LIMITED);
    await expect.poll(() => sheet.locator(":is(input, .aa-tile, .aa-row)").count()).toBe(0);
  });

  test.each([
    ["character", SAMPLE, "Breastplate"],
    ["NPC", "Bandit", "Quilted Jack"],
  ])("an observer reads a whole %s sheet but for its secret notes, and edits nothing", async (_type, source, piece) => {
    const { gm, player1 } = pages;
    await foe("Friend", source, [1, 1], { ownership: { default: OBSERVER }, system: { notes: NOTES } });
    await must(gm, "applyDamage", "@Friend", { damage: 4, kind: "acid" });
    const before = await stateOf(gm, "Friend");
    const sheet = await openSheet(player1, "Friend");
    expect(await field(sheet, "system.hp.value").inputValue()).toBe(String(before.hp));
    await expectText(row(sheet, piece), `${before.ctc[piece]}/`);
    await expectText(sheet, "A known rogue.");
    expect(await sheet.innerHTML()).not.toContain("A prince");
    await expectText(await openSheet(gm, "Friend"), "A prince");

    at.table.faults.reset();
    await cell(sheet, "Tx1").click();
    for (const key of ["Delete", "Enter", "ArrowRight", "Enter"]) await player1.keyboard.press(key);
    await command(row(sheet, piece), "expand").click();
    await sheet.locator(".aa-details").waitFor();
    await openTab(sheet, "history");
    await sheet.locator(".aa-entry").waitFor();
    expect((await enabled(sheet)).toSorted()).toEqual(["cell", "expand", "export", "more", "open", "picture", "tab"]);
    const item = await openItem(player1, "Friend", piece);
    expect(await field(item, "system.ctc").inputValue()).toBe(String(before.ctc[piece]));
    expect(await enabled(item)).toEqual(["tab"]);
    await settled();
    expect(at.table.faults.writes.map(({ documentName }) => documentName)).toEqual(["ChatMessage"]);
    expect(await stateOf(gm, "Friend")).toEqual(before);
  });
});
