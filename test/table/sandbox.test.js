import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { VERSIONS } from "./play.js";
import {
  drag,
  fixDice,
  freeze,
  openHud,
  openSheet,
  openSidebar,
  openTable,
  selectToken,
  targetToken,
  tokenOnMap,
} from "./table.js";

const failureOf = (promise) => promise.then(() => "", String);
const hpOf = (page, name) => page.evaluate((token) => canvas.scene.tokens.getName(token).actor.system.hp.value, name);
const setHp = (page, value) =>
  page.evaluate((hp) => void game.actors.getName("Hero").update({ "system.hp.value": hp }), value);

describe.each(VERSIONS)("the sandbox as V%i", (generation) => {
  let table, gm, player;

  beforeAll(async () => {
    table = await openTable({
      generation,
      systemDir: "test/fixtures/toy-system",
      prefix: generation === 13 ? "/vtt" : "",
    });
    gm = await table.join("gm");
    await gm.evaluate(async () => {
      const ownership = { [game.users.getName("player1").id]: 3 };
      const hero = await Actor.create({
        name: "Hero",
        type: "character",
        ownership,
        prototypeToken: { actorLink: true },
      });
      const rat = await Actor.create({ name: "Rat", type: "character", items: [{ name: "Tail", type: "gear" }] });
      const tokens = [
        [hero, "Hero"],
        [rat, "Rat 1"],
        [rat, "Rat 2"],
      ].map(([actor, name], index) => actor.getTokenDocument({ name, x: 200 * index + 100, y: 300 }));
      await canvas.scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
    });
    player = await table.join("player1", { lang: "pseudo" });
  });
  afterEach(() => {
    table.faults.reset();
    expect(table.errors.splice(0)).toEqual([]);
  });
  afterAll(() => table?.close());

  it("throws by name for what it lacks and for the other generation's API", async () => {
    expect(await failureOf(gm.evaluate(() => game.webrtc))).toMatch("game.webrtc");
    const absent = generation === 13 ? "applyMode" : "applyRollMode";
    expect(await failureOf(gm.evaluate((name) => ChatMessage[name], absent))).toMatch(absent);
  });

  it("cleans by schema, replaces arrays, sanitises, and skips empty or invalid updates", async () => {
    const result = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "Scratch", type: "character", system: { tags: ["a", "b"] } });
      await actor.update({ system: { "hp.value": "-3", tags: ["c"], stray: 1, notes: "<p onclick='x()'>Hi</p>" } });
      const skipped = [await actor.update({ name: "Scratch" }), await actor.update({ "system.tags": ["z"] })];
      return [actor.toObject().system, ...skipped, await Actor.create({ name: "Odd", type: "undeclared" })];
    });
    expect(result).toEqual([
      { hp: { value: 0, max: 10 }, tags: ["c"], notes: "<p>Hi</p>", scars: {} },
      undefined,
      undefined,
      undefined,
    ]);
    expect(table.errors.splice(0)).toHaveLength(2);
  });

  it("gives each unlinked token its own actor over the base", async () => {
    await gm.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Rat 1");
      await actor.update({ "system.hp.value": 4 });
      await actor.items.getName("Tail").delete();
      await actor.toggleStatusEffect("dead", { overlay: true });
      await game.actors.getName("Rat").update({ "system.hp.max": 12 });
    });
    const rats = () =>
      player.evaluate(() =>
        ["Rat 1", "Rat 2"].map((name) => {
          const { system, items, statuses } = canvas.scene.tokens.getName(name).actor;
          return [system.hp.value, system.hp.max, items.size, statuses.size];
        }),
      );
    await expect.poll(rats).toEqual([
      [4, 12, 0, 1],
      [10, 12, 1, 0],
    ]);
  });

  it("applies an item's effect, written in V13's form, to prepared data only", async () => {
    const maxima = await gm.evaluate(async () => {
      const effects = [{ name: "Hale", changes: [{ key: "system.hp.max", mode: 2, value: "5" }] }];
      const hero = game.actors.getName("Hero");
      const [charm] = await hero.createEmbeddedDocuments("Item", [{ name: "Charm", type: "gear", effects }]);
      const boosted = [hero.system.hp.max, hero._source.system.hp.max];
      await charm.effects.contents[0].update({ disabled: true });
      return [...boosted, hero.system.hp.max];
    });
    expect(maxima).toEqual([15, 10, 10]);
  });

  it("refuses a player's writes beyond what they own", async () => {
    for (const write of [
      () => game.actors.getName("Rat").update({ name: "Mine" }),
      () => canvas.scene.tokens.getName("Rat 2").actor.items.contents[0].delete(),
      () => Actor.create({ name: "New", type: "character" }),
      () => game.settings.set("toy", "level", 2),
    ])
      expect(await failureOf(player.evaluate(write))).toMatch("lacks permission");
  });

  it("relays system messages with the sender's id, unless told to misbehave", async () => {
    async function relayed() {
      await gm.evaluate(
        () => void (window.heard = new Promise((hear) => game.socket.once("system.toy", (...all) => hear(all)))),
      );
      await player.evaluate(() => void game.socket.emit("system.toy", "hello"));
      return gm.evaluate(() => window.heard);
    }
    expect(await relayed()).toEqual(["hello", await player.evaluate(() => game.user.id)]);
    table.faults.misbehave("omitSenderId");
    expect(await relayed()).toEqual(["hello"]);
  });

  it("refuses a part with two roots", async () => {
    const rendering = gm.evaluate(() => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class Broken extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { body: { template: "systems/toy/two-roots.hbs" } };
      }
      return new Broken().render({ force: true });
    });
    expect(await failureOf(rendering)).toMatch("single HTML element");
  });

  it("merges a keyed record by key, on an unlinked token over its base", async () => {
    const scars = await gm.evaluate(async () => {
      const { actor } = canvas.scene.tokens.getName("Rat 1");
      await actor.update({ "system.scars.ear": "2.4" });
      await game.actors.getName("Rat").update({ "system.scars": { tail: 1, ear: 9 } });
      return actor.system.scars;
    });
    expect(scars).toEqual({ ear: 2, tail: 1 });
  });

  it("takes a new token's items only as its generation does, and no tombstones", async () => {
    const attempts = await gm.evaluate(async () => {
      const rat = game.actors.getName("Rat");
      const items = [{ name: "Fang", type: "gear" }];
      const ways = [
        (token) => token.updateSource({ delta: { items } }),
        (token) => token.delta.updateSource({ items }),
        (token) => token.delta.updateSource({ items: [{ _id: rat.items.contents[0].id, _tombstone: true }] }),
      ];
      const tried = ways.map((way) => rat.getTokenDocument().then((token) => (way(token), token.actor.items.size)));
      return (await Promise.allSettled(tried)).map(({ value }) => value ?? "refused");
    });
    expect(attempts).toEqual([generation === 13 ? "refused" : 2, 2, "refused"]);
  });

  it("draws a schema's fields, tabs, menus and child windows", async () => {
    await gm.evaluate(async (generation) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const choose = (row) => (window.chosen = row.textContent);
      const entry =
        generation === 13
          ? { name: "Choose", callback: choose }
          : { label: "Choose", onClick: (_, row) => choose(row) };
      class Form extends HandlebarsApplicationMixin(ApplicationV2) {
        static DEFAULT_OPTIONS = { id: "toy-form", tag: "form" };
        static TABS = { main: { tabs: [{ id: "one" }, { id: "two" }], initial: "one", labelPrefix: "Tab" } };
        static PARTS = {
          tabs: { template: "systems/toy/tabs.hbs" },
          body: { template: "systems/toy/fields.hbs" },
        };
        async _prepareContext(options) {
          return { ...(await super._prepareContext(options)), fields: CONFIG.Actor.dataModels.character.schema.fields };
        }
        _onFirstRender() {
          this._createContextMenu(() => [entry], ".row", { fixed: true });
        }
      }
      window.form = await new Form().render({ force: true });
    }, generation);
    const form = gm.locator("#toy-form");
    expect(await form.getByLabel("Health").inputValue()).toBe("3");
    expect(await form.locator(".hint").allTextContents()).toEqual(["At 0 you fall."]);
    const controls = await form.locator("[name]").evaluateAll((all) => all.map((one) => one.localName));
    expect(controls).toEqual(["input", "range-picker", "input", "select"]);
    expect(await form.locator("option").allTextContents()).toEqual(["", "Calm", "Angry"]);
    await form.getByText("Tab.two").click();
    await form.locator(".row").click({ button: "right" });
    await gm.locator("#context-menu").getByText("Choose").click();
    expect(await gm.evaluate(() => [window.form.tabGroups.main, window.chosen])).toEqual(["two", "Row"]);

    const parentage = await gm.evaluate(async () => {
      const child = await window.form.renderChild?.(game.actors.getName("Hero").sheet);
      const adopted = child?.parent === window.form;
      await window.form.close();
      return adopted;
    });
    expect(parentage).toBe(generation === 14);
    await expect.poll(() => gm.locator(".application").count()).toBe(0);
  });

  it("runs a system's enricher, and calls it back once its element is in the page", async () => {
    await gm.evaluate(async () => {
      CONFIG.TextEditor.enrichers.push({
        id: "toy",
        pattern: /\[\[\/shout (\w+)]]/g,
        enricher: ([, word]) => Object.assign(document.createElement("b"), { textContent: word.toUpperCase() }),
        onRender: (element) => element.firstChild.append("!"),
      });
      await ChatMessage.create({ content: "<p>[[/shout hey]] and [[/shout ho]]</p>" });
    });
    expect(await gm.locator(".message-content").last().textContent()).toBe("HEY! and HO!");
  });

  it("asks a user with real dice for the result, unless the roll forbids it", async () => {
    await gm.evaluate(async () => {
      await game.settings.set("core", "diceConfiguration", { default: "manual" });
      await new Roll("1d6").evaluate({ allowInteractive: false });
      window.rolling = new Roll("1d20 + 1").evaluate();
      await game.settings.set("core", "diceConfiguration", {});
    });
    await gm.locator(".roll-resolver").getByLabel("d20").fill("17");
    await gm.keyboard.press("Enter");
    expect(await gm.evaluate(async () => (await window.rolling).total)).toBe(18);
  });

  it("pauses on Space, but not while a form's button has the focus", async () => {
    await gm.evaluate(() => {
      document.querySelector(".chat-form").insertAdjacentHTML("beforeend", "<button type=button id=held>Held</button>");
      document.querySelector("#held").focus();
    });
    await gm.keyboard.press("Space");
    expect(await gm.evaluate(() => (document.querySelector("#held").remove(), game.paused))).toBe(false);
    await gm.keyboard.press("Space");
    await player.locator("#pause").waitFor();
    await gm.keyboard.press("Space");
    await player.locator("#pause").waitFor({ state: "hidden" });
  });

  it("pastes a token with its wounds", async () => {
    await selectToken(gm, "Rat 1");
    await gm.keyboard.press("Control+c");
    await gm.mouse.move(600, 550);
    await gm.keyboard.press("Control+v");
    await expect.poll(() => table.world.scenes[0].tokens).toHaveLength(4);
    const [, original, , copy] = table.world.scenes[0].tokens;
    expect([copy.delta, copy.y > original.y]).toEqual([original.delta, true]);
    await gm.evaluate(async (id) => void (await canvas.scene.tokens.get(id).delete()), copy._id);
  });

  it("lets a GM set ownership from the sidebar, and take it away", async () => {
    const sidebar = await openSidebar(gm, "actors");
    const ownsRat = () => player.evaluate(() => game.actors.getName("Rat").isOwner);
    for (const label of ["Owner", "Default"]) {
      await sidebar.locator(".directory-item", { hasText: /Rat/ }).click({ button: "right" });
      await gm.locator("#context-menu").getByText("Configure Ownership").click();
      await gm.getByLabel("player1").selectOption({ label });
      await gm.getByRole("button", { name: "Save Changes" }).click();
      await expect.poll(ownsRat).toBe(label === "Owner");
    }
  });

  it("plays by pointer: select, target, token bar, sheet and drop", async () => {
    await selectToken(gm, "Hero");
    await targetToken(gm, "Rat 2");
    const chosen = await gm.evaluate(() => [...canvas.tokens.controlled, ...game.user.targets].map(({ name }) => name));
    expect(chosen).toEqual(["Hero", "Rat 2"]);
    const bar = (await openHud(gm, "Hero")).locator("input");
    await bar.fill("-3");
    await bar.press("Enter");
    await expect.poll(() => hpOf(player, "Hero")).toBe(7);

    const sheet = await openSheet(gm, "Hero");
    await sheet.getByLabel("HP").fill("6");
    await sheet.getByLabel("HP").press("Tab");
    await expect.poll(() => hpOf(player, "Hero")).toBe(6);
    await gm.evaluate(() => void Item.create({ name: "Rope", type: "gear" }));
    await drag(gm, (await openSidebar(gm, "items")).locator(".directory-item"), sheet);
    await sheet.getByText("Rope").waitFor();
    await gm.keyboard.press("Escape");
    await sheet.waitFor({ state: "detached" });
    await drag(
      gm,
      (await openSidebar(gm, "actors")).locator(".directory-item", { hasText: /Rat/ }),
      gm.locator("#board"),
    );
    await tokenOnMap(player, "Rat").waitFor();
  });

  it("rolls fixed dice and hides a blind roll from its roller", async () => {
    await fixDice(player, [
      [5, 14],
      [3, 6],
    ]);
    await player.locator("#roll-mode").selectOption({ label: "Blind" });
    await player.locator("#chat-message").fill("/r d14 + 2 * 1d6");
    await player.keyboard.press("Enter");
    expect(await gm.locator(".dice-total").textContent()).toBe("11");
    expect(await player.locator(".dice-total").textContent()).toBe("?");
  });

  it("tells every client of a new turn", async () => {
    await player.evaluate(() =>
      Hooks.on("combatTurnChange", (_, prior, now) => (window.rounds = [prior.round, now.round])),
    );
    await selectToken(gm, "Hero");
    const tracker = await openSidebar(gm, "combat");
    for (const name of ["Add selected", "Begin combat", "Next turn"])
      await tracker.getByRole("button", { name }).click();
    await expect.poll(() => player.evaluate(() => window.rounds)).toEqual([1, 2]);
  });

  it("keeps the turn when a combatant joins ahead of it, and a hidden one's initiative private", async () => {
    const whisper = await gm.evaluate(async () => {
      const { combat } = game;
      await combat.combatant.update({ initiative: 0 });
      const { id: tokenId, actorId, parent } = canvas.scene.tokens.getName("Rat 2");
      const data = { tokenId, actorId, sceneId: parent.id, hidden: true };
      const [rat] = await combat.createEmbeddedDocuments("Combatant", [data]);
      await combat.rollInitiative(rat.id);
      return game.messages.contents.at(-1).whisper.map((id) => game.users.get(id).name);
    });
    expect(whisper).toEqual(["gm", "gm2"]);
    await expect.poll(() => table.world.combats[0].turn).toBe(1);
    await expect.poll(() => player.evaluate(() => [game.combat.turn, game.combat.combatant.name])).toEqual([1, "Hero"]);
    expect(await player.evaluate(() => window.rounds)).toEqual([1, 2]);
  });

  it("delays each way by its latency, and counts what a page sends", async () => {
    const before = table.bytesSent(gm);
    table.latency = 100;
    const took = await gm.evaluate(async () => {
      const start = performance.now();
      await game.actors.getName("Hero").setFlag("world", "padding", "x".repeat(5000));
      return performance.now() - start;
    });
    table.latency = 0;
    expect(took).toBeGreaterThan(195);
    expect(Math.round((table.bytesSent(gm) - before) / 1000)).toBe(5);
  });

  it("freezes a tab, which then hears what it was sent; and cuts one tab's socket", async () => {
    await player.evaluate(() => void game.socket.once("system.toy", () => (window.heardAt = Date.now())));
    const resume = await freeze(player);
    await gm.evaluate(() => game.socket.emitWithAck("system.toy", "wake up"));
    await gm.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    const resumedAt = Date.now();
    await resume();
    expect(await (await player.waitForFunction(() => window.heardAt)).jsonValue()).toBeGreaterThanOrEqual(resumedAt);

    const id = await player.evaluate(() => game.socket.id);
    table.dropSocket(player);
    await player.waitForFunction((id) => game.socket.connected && game.socket.id !== id, id);
  });

  it("stretches the system's strings in the pseudo language", async () => {
    expect(await player.evaluate(() => game.i18n.format("TOY.Greeting", { name: "Ann" }))).toMatch(
      /^⟦Wélçömé, Ann.+⟧$/,
    );
  });

  it("counts a missing string of ours as an error of the page", async () => {
    await gm.evaluate(() => game.i18n.format("ARMOUR.Nothing.here", {}));
    await expect.poll(() => table.errors.splice(0)).toEqual([expect.stringContaining("has no ARMOUR.Nothing.here")]);
  });

  it("holds a write, refuses one, and loses a reply", async () => {
    const held = table.faults.hold((write) => write.user === "player1");
    await setHp(player, 1);
    expect((await held.reached).outcome).toBe("pending");
    held.release();
    await expect.poll(() => hpOf(gm, "Hero")).toBe(1);

    table.faults.refuse();
    expect(await failureOf(gm.evaluate(() => game.settings.set("toy", "level", 3)))).toMatch("refused");

    table.faults.drop(undefined, { when: "after" });
    await player.evaluate(() => void game.socket.once("connect", () => (window.reconnected = true)));
    await setHp(player, 2);
    await player.waitForFunction(() => window.reconnected);
    expect([await hpOf(gm, "Hero"), await hpOf(player, "Hero")]).toEqual([2, 1]);
  });

  it("keeps the world over a restart", async () => {
    await table.restart();
    const page = await table.join("gm2");
    expect([await hpOf(page, "Hero"), await hpOf(page, "Rat 1")]).toEqual([2, 4]);
  });
});
