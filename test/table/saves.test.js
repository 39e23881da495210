/** Habits, blows on the whole body, and the saves that are rolled on a card. */
import { beforeAll, expect, test } from "vitest";
import { command, dialog, enterText, field, openItem } from "./controls.js";
import { atTable, closeWindows, expectState, expectText, join, lastCard } from "./play.js";
import { atRest, call, cardOf, choose, expectStored, gear, mark, request } from "./stage.js";
import { sit, source, stage, stored, uuidOf, weapon } from "./stage.js";
import { fixDice, openSheet } from "./table.js";

const HALF = { ability: "Agility", onPass: "half" };
const ability = (name, system) => ({ name, type: "ability", system });
const CAST = {
  Ann: { owner: "player1", type: "character", items: [ability("agility", { roll: { form: "ladder", die: 10 } })] },
  Bob: {
    owner: "player2",
    type: "character",
    linked: false,
    items: [
      gear("Pot", { onUse: { formula: "10", kind: "blow", wholeBody: true, save: { ...HALF, onPass: "none" } } }),
    ],
  },
  Orc: { linked: false, items: [], system: { matk: 12 } },
  Drake: {
    linked: false,
    items: [
      weapon("Breath", { damage: "1d20", wholeBody: true, save: HALF, uses: { value: 3, max: 3 } }),
      weapon("Nip", { damage: "5", habit: "low", save: HALF }),
    ],
  },
};

const lineOf = (page, id, index) => cardOf(page, id).locator(`[data-line="${index}"]`);
const actionsOf = (within) =>
  within.locator("[data-action]").evaluateAll((all) => all.map(({ dataset }) => dataset.action));
const expectActions = (within, actions) => expect.poll(() => actionsOf(within)).toEqual(actions);

async function save(page, id, index, die) {
  await fixDice(page, [die]);
  await command(lineOf(page, id, index), "rollSave").click();
  await lineOf(page, id, index).locator(".aa-save .aa-outcome").waitFor();
}

atTable("saves", (at) => {
  let ann;
  beforeAll(async () => void (ann = await sit(at.table, "player1")));
  const linesOf = (id) => at.table.world.messages.find(({ _id }) => _id === id).system.lines;
  const expectHp = (hp) =>
    expect.poll(() => Object.keys(hp).map((name) => stored(at.table, name).hp)).toEqual(Object.values(hp));
  async function breathe(applying, targets = ["Ann", "Bob", "Orc"], cast = CAST) {
    await stage(at, cast, applying);
    await choose(at.gm, [], targets);
    return call(at.gm, "attack", ["Drake", "Breath"], [[11, 20]]);
  }

  test("a breath rolls once; each owner saves once, the GM for the rest; the damage follows, and undo keeps the save", async () => {
    const { gm, table } = at;
    const { id, lines, rolls, card } = await breathe("owner");
    expect(rolls).toBe(1);
    expect(lines).toMatchObject(Array(3).fill({ roll: null, damage: 11, row: "all", save: HALF }));
    expect(source(table, "Drake").items[0].system.uses.value).toBe(2);
    await expectActions(cardOf(ann, id), ["rollSave"]);
    const onAnn = { actor: await uuidOf(gm, "Ann"), card: id, line: 0 };
    const rolled = { formula: "d8", total: 14, target: 7, succeeds: "under" };
    const refusal = async (job, input) => (await request(ann, { job, input: { ...onAnn, ...input } })).key;
    expect(await refusal("apply", { revision: 0, adjust: {} })).toBe("saveFirst");
    expect(await refusal("save", { rolled, line: 1 })).toBe("nothingToApply");
    expect(await refusal("save", { rolled, line: 1, actor: await uuidOf(gm, "Bob") })).toBe("notOwner");

    await save(ann, id, 0, [7, 10]);
    expect(await refusal("save", { rolled })).toBeUndefined();
    await expectText(command(card, "rollSaves"), "2 left");
    await fixDice(gm, [
      [8, 14],
      [3, 12],
    ]);
    await command(card, "rollSaves").click();
    await expect
      .poll(() => linesOf(id).map(({ saved }) => saved.map(({ formula, total }) => `${total} on ${formula}`)))
      .toEqual([["7 on d10"], ["8 on d14"], ["3 on d12"]]);
    await command(card, "applyAll").click();
    await expectHp({ Ann: 25, Bob: 19, Orc: 25 });
    await expectText(lineOf(ann, id, 0), "5 damage to the whole body (rolled 11)");
    expect(await card.textContent()).not.toContain("Changed by");

    await command(lineOf(ann, id, 0), "undo").click();
    await expectHp({ Ann: 30 });
    await expectActions(lineOf(ann, id, 0), ["apply", "adjust"]);
    await command(lineOf(ann, id, 0), "apply").click();
    await expectHp({ Ann: 25 });
  });

  test("at once, a hit lands as its save is rolled, and one that is avoided lands only if it is given an amount", async () => {
    const { gm } = at;
    await stage(at, CAST, "once");
    await choose(gm, [], ["Ann", "Orc"]);
    const { id } = await call(gm, "use", ["Bob", "Pot"]);
    await save(gm, id, 1, [1, 12]);
    await atRest(at.table, gm);
    await expectHp({ Ann: 30, Orc: 30 });
    await save(ann, id, 0, [8, 10]);
    await expectHp({ Ann: 20, Orc: 30 });
    const orc = lineOf(gm, id, 1);
    await expectActions(orc, ["adjust"]);
    await command(orc, "adjust").click();
    await orc.locator('[data-by="0.5"]').click();
    await command(orc, "apply").click();
    await expectHp({ Orc: 25 });
  });

  test("a breath at a hidden token is the GM's to see and save, and the dead roll nothing", async () => {
    const { id } = await breathe("owner", ["Ann", "Orc"], { ...CAST, Orc: { ...CAST.Orc, token: { hidden: true } } });
    await mark(at.gm, "Orc", "dead");
    await expectActions(lineOf(at.gm, id, 1), ["apply", "adjust"]);
    await save(at.gm, id, 0, [1, 10]);
    await atRest(at.table, at.gm);
    expect(await ann.locator("#chat-log").textContent()).not.toMatch(/Agility|Orc/);
  });

  test("a habit picks the row at no step, makes the Thorax a called shot, and only a hit is saved against", async () => {
    const { gm } = at;
    await stage(at, CAST);
    await choose(gm, [], ["Ann"]);
    const nip = (roll, options) => call(gm, "attack", ["Drake", "Nip"], [roll, [3, 3]], options);
    expect((await nip([5, 14])).lines).toMatchObject([{ faces: 14, row: "Ab", outcome: "hit" }]);
    await expectActions(lastCard(gm), ["rollSave"]);
    const missed = await nip([16, 16], { row: "Tx" });
    expect(missed.lines).toMatchObject([{ faces: 16, outcome: "miss" }]);
    await expectText(missed.card, "Miss");
    expect(await missed.card.textContent()).not.toContain("Agility");
    expect((await call(gm, "attack", ["Drake", "Breath"], [], { row: "Hd" })).refusal).toContain("can't be aimed");
  });

  test("a button names the whole body and a save, a plain roll goes to the whole body, and a sheet sets both", async () => {
    const { gm, table } = at;
    await stage(at, CAST);
    await choose(gm, ["Orc"]);
    const content =
      '[[/damage 6 fire all save="Old Luck" pass=none]] [[/damage 6 pass=none]] [[/damage 6 save=A pass=some]]';
    await gm.evaluate((content) => ChatMessage.create({ content }).then(Boolean), content);
    await expect.poll(() => gm.locator("#chat-log .aa-broken", { hasText: "Name one save" }).count()).toBe(2);
    await gm.getByRole("button", { name: "6 fire on the whole body, Old Luck save to avoid" }).click();
    await expectText(lastCard(gm).locator(".aa-save"), "Old Luck save to avoidd12 ≤ 7");

    await enterText(gm.locator("#chat-message"), "/r 7");
    await gm.locator("#chat-log .chat-message:has(.dice-roll)").click({ button: "right" });
    await gm.locator("#context-menu .context-item", { hasText: "whole body" }).click();
    await dialog(gm).locator("[type=submit]").click();
    await expectStored(table, "Orc", { hp: 23 });
    await expectText(lastCard(gm), "7 damage to the whole body");

    const sheet = await openItem(gm, "Bob", "Pot");
    await enterText(field(sheet, "system.onUse.save.ability"), "Wits");
    await field(sheet, "system.onUse.wholeBody").uncheck();
    await expect
      .poll(() => source(table, "Bob").items[0].system.onUse)
      .toMatchObject({ wholeBody: false, save: { ability: "Wits", onPass: "none" } });
    await closeWindows(gm);
  });

  test("a save with no damage decides an effect, and an export names the effects that it leaves out", async () => {
    const { gm } = at;
    await stage(at, { ...CAST, Bob: { ...CAST.Bob, items: ["Scroll of Sleep"] } });
    await choose(gm, [], ["Ann", "Orc"]);
    const { id, card } = await call(gm, "use", ["Bob", "Scroll of Sleep"]);
    await save(ann, id, 0, [7, 14]);
    await save(gm, id, 1, [8, 12]);
    await command(card, "applyAll").click();
    await expectState(gm, "Orc", { hp: 30, statuses: ["sleep"] });
    await expectState(gm, "Ann", { statuses: [] });

    await gm.evaluate(async () => {
      const scroll = globalThis.who("Bob").items.contents[0].toObject();
      await globalThis.who("Orc").createEmbeddedDocuments("Item", [{ ...scroll, name: "Lullaby" }]);
    });
    await command(await openSheet(gm, "Orc"), "export").click();
    await expectText(dialog(gm), "These effects are left out: Asleep.");
    await expectText(dialog(gm), "on their targets isn't the Armoury's, and is left out: Lullaby.");
    await closeWindows(gm);
  });

  test("with no GM, an owner saves and takes it, and the next GM copies the save to the card", async () => {
    const { id } = await breathe("once");
    await atRest(at.table, at.gm);
    await at.gm.close();
    await ann.waitForFunction(() => !game.users.activeGM);
    await save(ann, id, 0, [2, 10]);
    await expectHp({ Ann: 25 });
    expect(linesOf(id)[0].saved).toEqual([]);
    at.gm = await join(at.table, "gm");
    await expect.poll(() => linesOf(id)[0].saved).toMatchObject([{ total: 2 }]);
    await expectHp({ Ann: 25, Bob: 30, Orc: 30 });
  });
});
