import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { command, dialog, enterText, field, openItem } from "./controls.js";
import { atTable, closeWindows, expectText, lastCard } from "./play.js";
import { ask, atRest, call, cardOn, choose, expectStored, expectTold, gear, jobOf, mark, must } from "./stage.js";
import { postHit, request, runMacro, sit, stage, stored, told, uuidOf, weapon } from "./stage.js";
import { fixDice, openSidebar } from "./table.js";
import { fromParty } from "./views/party.js";

const flask = (name, kind, formula = "3") => gear(name, { uses: { value: 1, max: 1 }, onUse: { formula, kind } });
const ability = (name, roll, system) => ({ name, type: "ability", system: { roll, ...system } });
const KIT = [weapon("Club"), flask("Potion", "heal"), flask("Oil", "blow"), ability("Might", { form: "ladder" })];
const HURT = { hp: { value: 5, max: 20 } };
const hero = (owner, more) => ({ type: "character", owner, items: KIT, system: HURT, ...more });
const foe = (disposition, more) => ({ items: KIT, system: HURT, token: { disposition }, ...more });
const CAST = { Ann: hero("player1"), Bob: hero("player2"), Orc: foe(-1), Ox: foe(0) };
const ACCEPT = "[type=submit]:enabled";

atTable("whom an action reaches", (at) => {
  let gm, ann;
  beforeAll(async () => {
    [gm, ann] = [at.gm, await sit(at.table, "player1")];
  });
  afterEach(() => Promise.all([gm, ann].map(closeWindows)));

  const lastLines = (page, key = "targetName") =>
    page.evaluate((key) => game.messages.contents.at(-1).system.lines?.map((line) => line[key]), key);
  const say = async (page, content) => {
    await openSidebar(page, "chat");
    const id = await page.evaluate(async (content) => (await ChatMessage.create({ content })).id, content);
    return page.locator(`#chat-log [data-message-id="${id}"]`);
  };
  const menuOf = async (page, message) => {
    await message.click({ button: "right" });
    return page.locator("#context-menu .context-item");
  };
  const useMacro = (page, name, presses) =>
    page.evaluate(
      ([name, presses]) => {
        const { uuid } = globalThis.who(name).items.getName("Potion");
        return Promise.all(Array.from({ length: presses }, () => game.system.api.useItem(uuid, "Potion")));
      },
      [name, presses],
    );

  test("an item harms the targets, and heals those on its user's side or else its user", async () => {
    const items = [gear("Balm", { onUse: { formula: "3", kind: "heal" } }), flask("Oil", "blow")];
    await stage(at, { ...CAST, Ann: hero("player1", { items }), Orc: foe(-1, { items }), Imp: foe(-2) });
    for (const [user, item, targeted, reached] of [
      ["Ann", "Balm", ["Ox"], ["Ann"]],
      ["Ann", "Balm", ["Orc", "Bob", "Ox"], ["Bob"]],
      ["Orc", "Balm", ["Ox", "Ann"], ["Orc"]],
      ["Orc", "Balm", ["Imp"], ["Imp"]],
      ["Ann", "Oil", ["Ox", "Bob"], ["Ox", "Bob"]],
    ]) {
      await choose(gm, [user], targeted);
      await call(gm, "use", [user, item]);
      expect(await lastLines(gm)).toEqual(reached);
    }
  });

  test("a roll's menu names whom a button would reach, and Deal damage takes the selected first", async () => {
    await stage(at, CAST);
    await choose(ann, ["Ann"], ["Orc"]);
    await enterText(ann.locator("#chat-message"), "/r 4");
    const menu = await menuOf(ann, ann.locator("#chat-log .chat-message").first());
    await expectText(menu, "Apply as damage: Orc");
    await expectText(menu, "Apply as healing: Ann");
    await menu.filter({ hasText: "Apply as damage" }).click();
    await command(lastCard(gm), "apply").click();
    await expectStored(at.table, "Orc", { hp: 1 });
    expect(stored(at.table, "Ann").hp).toBe(5);
    for (const [button, reached] of [
      ["heal", ["Ann"]],
      ["damage", ["Orc"]],
    ]) {
      await command(await say(ann, `[[/${button} 2]]`), "enriched").click();
      await expect.poll(() => lastLines(ann)).toEqual(reached);
    }
    await choose(gm, ["Ox"], ["Bob"]);
    await gm.locator('[data-tool="armour-array-deal"]').click();
    await expectText(dialog(gm).locator("h2"), "Ox");
    await choose(gm, [], ["Bob"]);
    await expectText(dialog(gm).locator("h2"), "Bob");
  });

  test("a mob keeps to its own side, from a macro and from the API", async () => {
    await stage(at, CAST);
    await choose(gm, ["Ann", "Orc", "Ox"], ["Bob"]);
    await runMacro(gm, ["Orc", "Club"]);
    expect(await lastLines(gm, "attackerName")).toEqual(["Orc", "Ox"]);
    await choose(gm, ["Ann", "Ox"], ["Bob"]);
    await runMacro(gm, ["Orc", "Club"]);
    expect(await lastLines(gm, "attackerName")).toEqual(["Ox"]);
    await choose(gm, ["Ann", "Bob", "Ox"], ["Orc"]);
    await call(gm, "attack", ["Ann", "Club"], [], { mob: true });
    expect(await lastLines(gm, "attackerName")).toEqual(["Ann", "Bob"]);
  });

  test("a macro takes the next of its kind, even while the first is being spent", async () => {
    const dart = weapon("Dart", { uses: { value: 1, max: 1 } });
    await stage(at, { Ann: hero("player1", { items: [KIT[1], KIT[1], dart, dart] }) });
    expect(await useMacro(ann, "Ann", 3)).toEqual([true, true, false]);
    await expectTold(ann, "Potion has no uses left");
    for (const works of [true, true, false]) expect(await runMacro(ann, ["Ann", "Dart"])).toBe(works);
  });

  test("at once, a hit that no GM can see waits until it is revealed", async () => {
    await stage(at, { ...CAST, Ann: hero("player1", { items: [flask("Oil", "blow")] }) }, "once");
    await choose(ann, ["Ann"], ["Orc"]);
    await ann.locator("#roll-mode").selectOption({ 13: "selfroll", 14: "self" }[at.generation]);
    const { id, card } = await call(ann, "use", ["Ann", "Oil"]);
    await ann.locator("#roll-mode").selectOption({ 13: "publicroll", 14: "public" }[at.generation]);
    await expectText(card, "No GM can see this card");
    const input = { actor: await uuidOf(ann, "Orc"), card: id, line: 0, revision: 0, adjust: {} };
    expect(await request(ann, { job: "apply", input })).toMatchObject({ key: "ownerApplies" });
    expect(stored(at.table, "Orc").hp).toBe(5);
    await ann.evaluate((id) => void game.messages.get(id).update({ whisper: [] }), id);
    await command(card, "apply").click();
    await expectStored(at.table, "Orc", { hp: 2 });
  });

  test("a player is told when another's Apply overtakes their adjustment, clicked or not", async () => {
    await stage(at, { Ann: hero("player1", { system: {} }) });
    for (const [clicks, hp] of [
      [false, 24],
      [true, 18],
    ]) {
      const id = await postHit(gm, "Ann", { damage: 6 });
      await command(cardOn(ann, id), "adjust").click();
      await field(cardOn(ann, id), "damage").fill("1");
      const held = at.table.faults.hold(jobOf);
      await command(cardOn(gm, id), "apply").click();
      if (clicks) await command(cardOn(ann, id), "apply").click();
      held.release();
      await expectTold(ann, "Someone else applied that first, as 6 damage to the Thorax for Ann.");
      await expectStored(at.table, "Ann", { hp });
    }
    const id = await postHit(gm, "Ann", { damage: 6 });
    await command(cardOn(ann, id), "adjust").click();
    await field(cardOn(ann, id), "damage").fill("1");
    await command(cardOn(ann, id), "apply").click();
    await command(cardOn(ann, id), "undo").waitFor();
    expect([await told(ann), stored(at.table, "Ann").hp]).toEqual(["", 17]);
  });

  test("a rest's dice are as private as their rows, and an advance's button goes once it is taken", async () => {
    await stage(at, CAST);
    await fixDice(gm, [
      [2, 6],
      [5, 6],
    ]);
    await (await fromParty(gm, "rest")).locator(ACCEPT).click();
    await expectText(lastCard(gm).locator(".aa-dice"), "Ann 1d6 2 2 Bob 1d6 5 5");
    await expectText(lastCard(ann).locator(".aa-dice"), "Ann 1d6 2 2");
    expect(await lastCard(ann).locator(".aa-dice li").count()).toBe(1);
    await must(gm, "rest", "@Bob");
    await expectText(lastCard(ann), "Bob Private");
    expect(await lastCard(ann).locator(".aa-dice").count()).toBe(0);

    await closeWindows(gm);
    const award = await fromParty(gm, "award");
    await field(award, "xp").fill("2000");
    await award.locator(ACCEPT).click();
    const button = command(ann.locator("#chat-log"), "advance");
    await button.waitFor();
    await request(ann, {
      job: "advance",
      input: { actor: await uuidOf(gm, "Ann"), level: 1, choice: "matk", abilities: [] },
    });
    await button.waitFor({ state: "detached" });
  });

  describe("the dead", () => {
    test("don't rest, heal, share, use or roll, though a foe that merely fell is healed", async () => {
      const system = { ...HURT, xp: 1000 };
      const cast = { ...CAST, Ann: hero("player1", { system }), Orc: foe(-1, { system: { morale: 7 } }) };
      await stage(at, { ...cast, Pile: { type: "loot", items: [] } });
      const healing = await postHit(gm, "Ann", { kind: "heal" });
      await gm.evaluate(() => game.system.api.requestCheck([globalThis.who("Ann")], "Might").then(() => {}));
      await command(lastCard(ann), "answer").waitFor();
      for (const name of ["Ann", "Orc"]) await mark(gm, name, "dead");
      await expectText(lastCard(ann), "Ann Dead");
      await expectText(cardOn(ann, healing), "Ann is dead");
      expect(await ann.locator("#chat-log :is([data-action=apply], [data-action=answer])").count()).toBe(0);

      await gm.evaluate(() => game.settings.set("armour-array", "conditions", false).then(() => {}));
      await choose(gm, ["Orc"], ["Ann"]);
      for (const action of [
        ["rest", "@Ann"],
        ["heal", "@Ann", 3],
        ["use", "@Bob/Potion"],
        ["use", "@Ann/Oil"],
        ["attack", "@Ann/Club"],
        ["rollCheck", "@Ann/Might"],
      ])
        expect([action, await ask(gm, ...action)]).toEqual([action, { refused: "dead" }]);
      expect(await ask(gm, "rollMorale")).toEqual({ refused: "noMorale" });
      const [actor, bob, from] = await Promise.all(["Ann", "Bob", "Pile"].map((name) => uuidOf(gm, name)));
      for (const [job, input] of Object.entries({
        advance: { actor, level: 1, choice: "matk", abilities: [] },
        splitCoins: { actor: bob, others: [actor], from, by: actor, coins: 10 },
      }))
        expect([job, (await request(ann, { job, input })).key]).toEqual([job, "dead"]);
      expect(stored(at.table, "Ann")).toMatchObject({ hp: 5, coins: 10 });

      await must(gm, "applyDamage", "@Ox", { damage: 9 });
      await must(gm, "heal", "@Ox", 3);
      await expectStored(at.table, "Ox", { hp: 3 });
    });

    test("are unticked and marked in the party's dialogs, even while one is open", async () => {
      await stage(at, CAST);
      const expectLeftOut = async () => {
        await expectText(dialog(gm), "Ann Dead");
        const box = dialog(gm).getByLabel("Ann");
        expect([await box.isChecked(), await box.isDisabled()]).toEqual([false, true]);
      };
      const award = await fromParty(gm, "award");
      await field(award, "coins").fill("90");
      await mark(gm, "Ann", "dead");
      await expectLeftOut();
      await award.locator(ACCEPT).click();
      await expectStored(at.table, "Bob", { coins: 100 });
      await closeWindows(gm);
      await fromParty(gm, "rest");
      await expectLeftOut();
      await closeWindows(gm);
      await choose(gm, []);
      await command(await say(gm, "[[/check Might]]"), "enriched").click();
      await expectLeftOut();
    });
  });

  describe("formulas", () => {
    test("HP dice, and the text on an item's card, read roll data", async () => {
      const oil = gear("Oil", { price: 7, onUse: { formula: "1", kind: "blow" } });
      oil.system.description = "<p>[[/damage @item.price + @hide]]</p>";
      await stage(at, { Orc: { linked: false, items: [oil], system: { hide: 3, hpFormula: "2 + @hide" } } });
      expect(stored(at.table, "Orc").hp).toBe(5);
      await expectText((await call(gm, "use", ["Orc", "Oil"])).card, "7 + 3 damage");
    });

    test("too many dice or lines are refused before any die is rolled", async () => {
      const many = "60d6 + 41d6";
      const items = [
        weapon("Maul", { damage: many }),
        weapon("Swarm", { count: 50 }),
        flask("Bomb", "blow", many),
        ability("Luck", { form: "formula", formula: many }),
        ability("Blast", { form: "ladder" }, { onUse: { formula: many, kind: "blow" } }),
      ];
      await stage(at, Object.fromEntries(["A", "B", "C", "D", "E"].map((name) => [name, { items }])));
      await choose(gm, ["A", "B", "C", "D", "E"]);
      await gm.evaluate(async (hpFormula) => {
        await globalThis.who("A").update({ system: { hpFormula } });
        globalThis.rolled = 0;
        CONFIG.Dice.randomUniform = () => (globalThis.rolled++, Math.random());
      }, many);
      for (const [refused, ...action] of [
        ["tooManyDice", "attack", "@A/Maul"],
        ["tooManyDice", "use", "@A/Bomb"],
        ["badCheck", "rollCheck", "@A/Luck"],
        ["tooManyDice", "rollCheck", "@A/Blast"],
        ["tooManyLines", "attack", "@A/Swarm", { mob: true }],
      ])
        expect([action, await ask(gm, ...action)]).toEqual([action, { refused }]);
      const rolling = await gm.evaluate(async () => {
        const base = game.actors.getName("A");
        const token = await base.getTokenDocument({ actorLink: false, x: 0, y: 0 });
        await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
        return document.querySelector("#notifications").textContent;
      });
      expect(rolling).toContain("at most 100");
      await closeWindows(gm);
      await expectText(await say(gm, `[[/damage ${many}]]`), "at most 100");
      const sheet = await openItem(gm, "A", "Swarm");
      await enterText(field(sheet, "system.damage"), many);
      await expectText(sheet, "at most 100");
      await atRest(at.table, gm);
      expect(await gm.evaluate(() => globalThis.rolled)).toBe(0);
    });
  });
});
