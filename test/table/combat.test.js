import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { command, dialog, field } from "./controls.js";
import {
  call,
  cardOf,
  choose,
  gear,
  jobOf,
  mark,
  piece,
  runMacro,
  setRule,
  sit,
  stage as stageCast,
  weapon,
} from "./stage.js";
import { closeWindows, expectState, expectText, lastCard, onBothVersions } from "./play.js";
import { drag, fixDice, openHud, openSheet } from "./table.js";

const PLATE = piece("Plate", ["Tx1", "Tx2"]);
const THUG = { items: [weapon("Club")] };
const HERO = { type: "character", items: [weapon("Sword"), PLATE] };
const hit = (damage, die = 14) => [
  [5, die],
  [damage, 6],
];

/** Fighters in a row, with 20 HP and only what is listed. A character is the first player's, and its token is linked. */
function stage(at, cast) {
  const fighters = Object.entries(cast).map(([name, member], index) => {
    const own = member.type === "character" ? { owner: "player1" } : { linked: false };
    const token = { x: 100 + index * 100, y: 200, ...member.token };
    return [name, { items: [], hp: 20, coins: 0, ...own, ...member, token }];
  });
  return stageCast(at, Object.fromEntries(fighters));
}

const accept = (page) => dialog(page).locator("[type=submit]");
const notes = (page) => page.locator("#notifications");
const pairs = ({ lines }) => lines.map(({ attackerName, targetName }) => `${attackerName} → ${targetName}`);
const lastLines = (page) => page.evaluate(() => game.messages.contents.at(-1).system.toObject());
const usesOf = (page, owner) =>
  page.evaluate((owner) => globalThis.who(owner).items.map(({ system }) => system.uses.value), owner);

onBothVersions("in a fight", (at) => {
  beforeAll(async () => {
    at.player = await sit(at.table, "player1");
  });
  afterEach(async () => {
    at.table.latency = 0;
    await Promise.all([at.gm, at.player].map(closeWindows));
  });

  test("a card that spends a use stays blind, asks nobody to type its roll, and has no speech bubble", async () => {
    const { player, generation } = at;
    const items = [weapon("Sword", { uses: { value: 2, max: 2 } })];
    await stage(at, { Hero: { type: "character", items }, Thug: THUG });
    await choose(player, [], ["Thug"]);
    const set = (key, value) => player.evaluate(([key, value]) => game.settings.set("core", key, value), [key, value]);
    const [key, blind, open] =
      generation === 14 ? ["messageMode", "blind", "ic"] : ["rollMode", "blindroll", "publicroll"];
    await set("diceConfiguration", { default: "manual" });
    await set(key, blind);
    const { id, rolls } = await call(player, "attack", ["Hero", "Sword"], hit(1));
    expect([rolls, await usesOf(player, "Hero")]).toEqual([2, [1]]);
    await expectText(cardOf(player, id), "You rolled blind.");
    await set("diceConfiguration", {});
    await set(key, open);
    await (await call(player, "attack", ["Hero", "Sword"], hit(1))).card.waitFor();
    expect(await player.locator(".chat-bubble").count()).toBe(0);
  });

  if (at.differencesOnly) return;

  describe("a dialog sends what it showed", () => {
    test("Deal damage follows the selection, keeps what was typed, and deals once", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Hero: HERO });
      await choose(gm, ["Thug"]);
      await gm.locator('[data-tool="armour-array-deal"]').click();
      await field(dialog(gm), "damage").fill("9");
      await expectText(dialog(gm), "Thug 9 Trauma");
      await choose(gm, []);
      await expectText(dialog(gm), "Select one or more tokens first.");
      expect(await accept(gm).isDisabled()).toBe(true);
      await choose(gm, ["Hero"]);
      await expectText(dialog(gm), "Hero 9 − 2 Plate = 7 Trauma");
      const held = at.table.faults.hold(jobOf);
      await accept(gm).dblclick();
      expect(await accept(gm).getAttribute("aria-busy")).toBe("true");
      held.release();
      await dialog(gm).waitFor({ state: "detached" });
      await expectState(gm, "Hero", { hp: 13 });
      await expectState(gm, "Thug", { hp: 20 });
    });

    test("a preview that changes under the pressed button is not sent, and the refusal goes with the next change", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Hero: HERO });
      await choose(gm, ["Thug"]);
      await gm.locator('[data-tool="armour-array-deal"]').click();
      await accept(gm).hover();
      await gm.mouse.down();
      await choose(gm, ["Hero"]);
      await gm.mouse.up();
      await expectText(dialog(gm), "That changed just now.");
      await expectText(dialog(gm), "Hero");
      await expectState(gm, "Hero", { ctc: { Plate: 20 } });
      await choose(gm, ["Thug"]);
      await expect.poll(() => dialog(gm).locator(".aa-failure").textContent()).toBe("");
    });

    test("the attack options follow the target and the settings, and roll at whom they show", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Hero: HERO, Other: { system: { flatAr: 3 } } });
      await choose(gm, ["Thug"]);
      await runMacro(gm, ["Thug", "Club"], true);
      await field(dialog(gm), "bonus").fill("2");
      await expectText(dialog(gm), "You have no target.");
      await choose(gm, ["Thug"], ["Hero"]);
      await field(dialog(gm), "pieceId").selectOption({ label: "Plate (Thorax)" });
      await expectText(dialog(gm), "d16 to hit, for 1d6 + 2 Sunder: 1 worse");
      expect(await field(dialog(gm), "row").count()).toBe(0);
      await choose(gm, ["Thug"], ["Other"]);
      await expectText(dialog(gm), "Other AR 3 · VL 9 d14 to hit, for 1d6 + 2");
      await expectText(dialog(gm).locator("[data-outcome=hit]"), "6/14");
      await setRule(gm, "rules", "forge");
      await expectText(dialog(gm).locator("[data-outcome=hit]"), "9/14");
      await setRule(gm, "rules", "both");
      await fixDice(gm, hit(3));
      await accept(gm).click();
      await expectText(lastCard(gm), "Other Hit");
      expect((await lastLines(gm)).lines).toMatchObject([{ damage: 5, kind: "blow" }]);
    });

    test("two attackers and three targets show each pairing and its die, and who is spared", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Ace: { ...THUG, system: { matk: 10 } }, A: {}, B: {}, C: {} });
      await choose(gm, ["Thug", "Ace"], ["A", "B", "C"]);
      await runMacro(gm, ["Thug", "Club"], true);
      for (const text of ["Thug → A AR 1 · VL 9 d14", "Ace → B AR 1 · VL 9 d10", "Not attacked: C."])
        await expectText(dialog(gm), text);
      await accept(gm).click();
      await dialog(gm).waitFor({ state: "detached" });
      expect(pairs(await lastLines(gm))).toEqual(["Thug → A", "Ace → B"]);
    });

    test("a weapon that sunders offers no blow at the wearer, and one that is gone can't be rolled", async () => {
      const { gm } = at;
      await stage(at, { Thug: { items: [weapon("Maul", { damageKind: "sunder" })] }, Hero: HERO });
      await choose(gm, ["Thug"], ["Hero"]);
      await runMacro(gm, ["Thug", "Maul"], true);
      await expectText(field(dialog(gm), "pieceId").locator("option").first(), "The row's outermost piece");
      await gm.evaluate(() => globalThis.who("Thug").items.getName("Maul").delete().then(Boolean));
      await expectText(dialog(gm), "That item is no longer there.");
      expect(await accept(gm).isDisabled()).toBe(true);
    });

    test("Give never puts another in the place of a receiver who has gone", async () => {
      const { gm } = at;
      await stage(at, { Thug: { system: { cash: { carried: 9 } } }, A: {}, B: {} });
      await command(await openSheet(gm, "Thug"), "giveCoins").click();
      await field(dialog(gm), "coins").fill("4");
      await field(dialog(gm), "to").selectOption({ label: "A" });
      await gm.evaluate(() => canvas.scene.tokens.getName("A").delete().then(Boolean));
      await expectText(dialog(gm), "They are no longer there.");
      await field(dialog(gm), "to").selectOption({ label: "B" });
      await accept(gm).click();
      await expect.poll(() => gm.evaluate(() => globalThis.who("B").system.cash.carried)).toBe(4);
    });
  });

  describe("a card", () => {
    test("refuses Apply All over a bad amount, shows its progress, and says who changed a line", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, A: { system: { hp: { value: 10, max: 20 } } }, B: {} });
      await choose(gm, [], ["A", "B"]);
      const { card, id } = await call(gm, "attack", ["Thug", "Club"], [...hit(4), ...hit(3)]);
      await command(card, "adjust").first().click();
      await field(card, "damage").fill("12.5");
      await command(card, "applyAll").click();
      await expectText(notes(gm), "The amount for A can't be used.");
      await expectState(gm, "B", { hp: 20 });
      await field(card, "damage").fill("6");
      await field(card, "kind").selectOption("heal");
      await field(card, "row").waitFor({ state: "detached" });
      const held = at.table.faults.hold(jobOf);
      await command(card, "applyAll").click();
      expect(await command(card, "applyAll").innerText()).toBe("Applied 0 of 2");
      held.release();
      await expectState(gm, "A", { hp: 16 });
      await expectState(gm, "B", { hp: 17 });
      await expectText(cardOf(at.player, id), "6 healing (rolled 4) Changed by gm from 4 damage to the Thorax.");
    });

    test("shows at once that Apply waits, and leaves Space to pause the game", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Hero: HERO });
      await choose(gm, [], ["Hero"]);
      const { card } = await call(gm, "attack", ["Thug", "Club"], hit(6));
      const held = at.table.faults.hold(jobOf);
      await command(card, "apply").dblclick();
      expect(await card.locator("[aria-busy]").count()).toBe(1);
      held.release();
      await card.locator("[data-action=undo]:not([aria-busy])").waitFor();
      await gm.keyboard.press("Space");
      await gm.waitForFunction(() => game.paused);
      await gm.keyboard.press("Space");
      await expectState(gm, "Hero", { hp: 16 });
    });

    test("opens to show each die, and has plain content that tells no secret", async () => {
      const { player } = at;
      const foe = { items: [piece("Secret Plate", ["Tx1"])], system: { vl: 7 } };
      await stage(at, { "<b>Hero": { type: "character", items: [weapon("Sword", { damage: "2d6kh" })] }, Thug: foe });
      await choose(player, [], ["Thug"]);
      const { card, content } = await call(player, "attack", ["<b>Hero", "Sword"], [...hit(2), [6, 6]]);
      expect(content).toBe("<p>Sword</p><p>&lt;b&gt;Hero → Thug: 5 on d14, Hit, 6 damage to the Thorax</p>");
      await card.locator("summary").click();
      expect(await card.locator(".aa-pip:visible").allTextContents()).toEqual(["5", "2", "6"]);
      expect(await card.locator("del").allTextContents()).toEqual(["2"]);
    });

    test("made at nobody can be given another target once undone, and its content follows", async () => {
      const { gm, player } = at;
      await stage(at, { Thug: THUG, Hero: HERO, Other: {} });
      await choose(gm, []);
      const { card, id } = await call(gm, "attack", ["Thug", "Club"], hit(4));
      await choose(player, ["Hero"]);
      await command(cardOf(player, id), "applyToChosen").click();
      await command(card, "undo").click();
      await expectText(card, "Undone.");
      await choose(gm, ["Other"]);
      await command(card, "applyToChosen").click();
      await expectState(gm, "Other", { hp: 16 });
      await expectState(gm, "Hero", { hp: 20 });
      expect(await gm.evaluate((id) => game.messages.get(id).content, id)).toContain("Thug → Other: 5 on d14, Hit");
    });

    test("made at nobody doesn't name a hidden token that it is applied to", async () => {
      const { gm, player } = at;
      await stage(at, { Thug: THUG, Lurker: { token: { hidden: true } } });
      await choose(gm, []);
      const { card, id } = await call(gm, "attack", ["Thug", "Club"], hit(4));
      await choose(gm, ["Lurker"]);
      await command(card, "applyToChosen").click();
      await expectState(gm, "Lurker", { hp: 16 });
      await expectText(cardOf(player, id), "Someone unseen");
      expect(await player.evaluate((id) => JSON.stringify(game.messages.get(id)), id)).not.toContain("Lurker");
    });

    test("keeps a sum in order around Hebrew names, and tells what a character at 0 HP had left over", async () => {
      const { gm } = at;
      const items = [piece("שריון", ["Tx1"]), piece("מעיל", ["Tx2"], { durability: 1 })];
      await stage(at, {
        Thug: { items: [weapon("Club", { damage: "7" })] },
        Hero: { type: "character", items, system: { hp: { value: 1, max: 9 } } },
      });
      await choose(gm, [], ["Hero"]);
      const { card } = await call(gm, "attack", ["Thug", "Club"], hit(1));
      await expectText(card, "3 Trauma left over");
      const seen = await card.locator(".aa-sum :is(b, strong)").evaluateAll((terms) => {
        const place = (term) => term.getBoundingClientRect().top * 1000 + term.getBoundingClientRect().left;
        return terms.toSorted((a, b) => place(a) - place(b)).map((term) => parseInt(term.textContent));
      });
      expect(seen).toEqual([7, 2, 1, 4]);
    });

    test("offers no Row for a named sunder", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Hero: HERO });
      await choose(gm, [], ["Hero"]);
      const pieceId = await gm.evaluate(() => globalThis.who("Hero").items.getName("Plate").id);
      const { card } = await call(gm, "attack", ["Thug", "Club"], hit(3, 16), { pieceId });
      await command(card, "adjust").click();
      await field(card, "kind").waitFor();
      expect(await field(card, "row").count()).toBe(0);
    });

    test.each([
      ["linked", "npc", true],
      ["unlinked", "character", false],
    ])("says that its target's token was %s, and can follow it", async (_, type, actorLink) => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Mark: { type } });
      await choose(gm, [], ["Mark"]);
      const { card } = await call(gm, "attack", ["Thug", "Club"], hit(4));
      await gm.evaluate((actorLink) => void canvas.scene.tokens.getName("Mark").update({ actorLink }), actorLink);
      await expectText(card, "linked or unlinked since the roll");
      expect(await command(card, "apply").count()).toBe(0);
      await command(card, "follow").click();
      await expectState(gm, "Mark", { hp: 16 });
      const base = await gm.evaluate(
        () => game.actors.get(canvas.scene.tokens.getName("Mark").actorId).system.hp.value,
      );
      expect(base).toBe(actorLink ? 16 : 20);
    });

    test("is kept from the players when its target is hidden", async () => {
      const { gm, player } = at;
      await stage(at, { Thug: THUG, Lurker: { token: { hidden: true } } });
      await choose(gm, [], ["Lurker"]);
      const { id } = await call(gm, "attack", ["Thug", "Club"], hit(1));
      await cardOf(player, id).waitFor({ state: "attached" });
      expect(await player.locator("#chat-log").innerHTML()).not.toContain("Lurker");
    });

    test("floats no number over a secret token", async () => {
      const { gm, player } = at;
      await stage(at, { Plain: {}, Secret: { token: { disposition: -2 } } });
      await choose(player, [], ["Secret"]);
      await player.evaluate(() => {
        globalThis.floated = [];
        canvas.interface.createScrollingText = (_at, text) => globalThis.floated.push(text);
      });
      await gm.evaluate(async () => {
        await game.system.api.applyDamage(globalThis.who("Secret"), { damage: 2 });
        await game.system.api.applyDamage(globalThis.who("Plain"), { damage: 3 });
      });
      await expect.poll(() => player.evaluate(() => globalThis.floated)).toEqual(["3 damage"]);
    });
  });

  describe("the right one attacks", () => {
    test("a mob leaves out its target and its fallen, its leader included", async () => {
      const { gm } = at;
      await stage(at, { Fallen: { ...THUG, system: { hp: { value: 0, max: 5 } } }, Thug: THUG, Hero: HERO });
      await choose(gm, ["Fallen", "Thug", "Hero"], ["Hero"]);
      expect(pairs(await call(gm, "attack", ["Fallen", "Club"], [], { mob: true }))).toEqual(["Thug → Hero"]);
      await choose(gm, ["Fallen", "Hero"], ["Hero"]);
      expect((await call(gm, "attack", ["Fallen", "Club"], [], { mob: true })).refusal).toMatch(
        /^None of the selected/,
      );
    });

    test("a foe's macro needs its weapon on the selected token, and a character's finds a weapon taken up again", async () => {
      const { gm } = at;
      await stage(at, { Thug: THUG, Unarmed: {}, Hero: HERO });
      await choose(gm, ["Unarmed"], ["Thug"]);
      expect(await runMacro(gm, ["Thug", "Club"])).toBe(false);
      await expectText(notes(gm), "Select a token that holds Club.");
      await gm.evaluate(async () => {
        const [{ api }, hero, thug] = [game.system, globalThis.who("Hero"), globalThis.who("Thug")];
        const { uuid } = hero.items.getName("Sword");
        await api.handOver(hero.items.getName("Sword"), thug);
        await api.handOver(thug.items.getName("Sword"), hero);
        await api.rollWeapon(uuid, "Sword");
      });
      expect(pairs(await lastLines(gm))).toEqual(["Hero → Thug"]);
    });

    test("the HUD rolls an ability, and morale for the selection", async () => {
      const { gm } = at;
      const gaze = { name: "Gaze", type: "ability", system: { roll: { form: "ladder", die: 10 } } };
      await stage(at, { Thug: { items: [gaze], system: { morale: 7 } }, Mate: { system: { morale: 5 } } });
      await choose(gm, ["Thug", "Mate"]);
      const hud = await openHud(gm, "Thug");
      await hud.getByRole("button", { name: "Gaze d10" }).click();
      await expectText(lastCard(gm), "Gaze");
      await command(hud, "morale").click();
      await expectText(lastCard(gm), "Mate");
    });

    test("the HUD keeps clear of the sidebar, and its weapons and potions drag to the hotbar", async () => {
      const { gm } = at;
      const potion = gear("Potion", { uses: { value: 1, max: 1 }, onUse: { formula: "3", kind: "heal" } });
      await gm.setViewportSize({ width: 1024, height: 700 });
      await stage(at, { Hero: { type: "character", items: [weapon("Sword"), potion], token: { x: 900, y: 600 } } });
      await gm.evaluate(() => canvas.tokens.hud.bind(canvas.scene.tokens.getName("Hero").object).then(Boolean));
      const hud = gm.locator(".aa-hud");
      const [box, sidebar] = [await hud.boundingBox(), await gm.locator("#sidebar").boundingBox()];
      expect(Math.min(box.x, box.y, sidebar.x - box.x - box.width, 700 - box.y - box.height)).toBeGreaterThanOrEqual(0);
      await gm.setViewportSize({ width: 1366, height: 768 });
      for (const [slot, name] of ["attack", "use"].entries()) {
        const place = gm.locator(`#hotbar [data-slot="${slot + 1}"]`);
        await drag(gm, command(hud, name), place);
        await place.locator("img").waitFor();
      }
      await gm.locator('#hotbar [data-slot="2"]').click();
      await expectText(lastCard(gm), "Hero 3 healing");
    });

    test("an acid card keeps a long name and its wear on one line", async () => {
      const { gm } = at;
      const name = "Lacquered Lamellar";
      await stage(at, { Hero: { type: "character", items: [piece(name, ["Tx1", "Ab1"], { durability: 4 })] } });
      await gm.evaluate(async () => {
        const { uuid, img } = globalThis.who("Hero");
        const lines = [{ target: uuid, targetName: "Hero", damage: 12, row: "Tx", kind: "acid" }];
        await ChatMessage.create({ type: "attack", system: { img, lines } });
      });
      await lastCard(gm).locator(".aa-acid").waitFor();
      const parts = lastCard(gm).locator(".aa-changes li", { hasText: name }).locator("> span");
      const boxes = await parts.evaluateAll((spans) => spans.map((span) => span.getBoundingClientRect().toJSON()));
      const [label, , wear] = boxes;
      const span = Math.max(...boxes.map(({ bottom }) => bottom)) - label.top;
      expect(Math.max(label.height, span)).toBeLessThan(1.5 * wear.height);
    });
  });

  describe("uses", () => {
    const BOW = weapon("Bow", { reach: "ranged", ammunition: "arrows", count: 2 });
    const arrows = (value) => gear("Arrows", { uses: { value, max: 12 } });

    test("each shot spends an arrow, and with none left a bow can't attack", async () => {
      const { gm, player } = at;
      await stage(at, { Hero: { type: "character", items: [BOW, arrows(1), arrows(2)] }, Thug: THUG });
      await choose(player, [], ["Thug"]);
      const first = await call(player, "attack", ["Hero", "Bow"]);
      expect([first.lines.length, await usesOf(player, "Hero")]).toEqual([2, [0, 0, 1]]);
      await expectText(first.card, "arrows: 1 left");
      expect(await gm.evaluate((id) => game.messages.get(id).author.name, first.id)).toBe("player1");
      expect((await call(player, "attack", ["Hero", "Bow"])).lines).toHaveLength(1);
      expect((await call(player, "attack", ["Hero", "Bow"])).refusal).toBe("Bow has no arrows left.");
    });

    test("two browsers that go for the last use get one card between them", async () => {
      const { gm, player } = at;
      const torch = gear("Torch", { uses: { value: 1, max: 6 }, description: "<p>It flares.</p>" });
      await stage(at, { Hero: { type: "character", items: [torch] } });
      await choose(player, ["Hero"]);
      const before = await gm.evaluate(() => game.messages.size);
      at.table.latency = 30;
      const both = await Promise.all([gm, player].map((page) => call(page, "use", ["Hero", "Torch"])));
      expect(both.map(({ refusal, content }) => refusal ?? content).toSorted()).toEqual([
        "<p>Uses Torch</p><p>It flares.</p>",
        "Torch has no uses left.",
      ]);
      expect(await gm.evaluate(() => game.messages.size)).toBe(before + 1);
    });

    test("a card that a module refuses spends nothing", async () => {
      const { gm } = at;
      await stage(at, { Hero: { type: "character", items: [BOW, arrows(5)] } });
      await gm.evaluate(() => void Hooks.once("preCreateChatMessage", () => false));
      expect((await call(gm, "attack", ["Hero", "Bow"])).refusal).toMatch(/module/);
      expect(await usesOf(gm, "Hero")).toEqual([0, 5]);
    });

    test("a potion heals its drinker though a foe is targeted, and oil burns the foe, at once if so set", async () => {
      const { gm, player } = at;
      const flask = (name, kind) =>
        gear(name, { uses: { value: 1, max: 1 }, onUse: { formula: "1d6 + @level", kind } });
      const items = [flask("Potion", "heal"), flask("Oil", "blow")];
      const system = { level: 2, hp: { value: 5, max: 20 } };
      await stage(at, { Hero: { type: "character", items, system }, Thug: { token: { disposition: -1 } } });
      await choose(player, ["Hero"], ["Thug"]);
      await fixDice(player, [[4, 6]]);
      await command(await openHud(player, "Hero"), "use")
        .first()
        .dblclick();
      await expectText(lastCard(player), "Hero 6 healing");
      await command(lastCard(player), "apply").click();
      await expectState(gm, "Hero", { hp: 11 });
      await setRule(gm, "applying", "once");
      await player.waitForFunction(() => game.settings.get("armour-array", "applying") === "once");
      await call(player, "use", ["Hero", "Oil"], [[1, 6]]);
      await expectState(gm, "Thug", { hp: 17 });
      await setRule(gm, "applying", "owner");
      expect(await usesOf(gm, "Hero")).toEqual([0, 0]);
    });

    test("a formula that comes to nothing is named, and spends no use", async () => {
      const { gm } = at;
      const odd = weapon("Odd", { damage: "1d6 / @hide", uses: { value: 1, max: 1 } });
      await stage(at, { Thug: { items: [odd] }, Hero: HERO });
      await choose(gm, [], ["Hero"]);
      const { refusal } = await call(gm, "attack", ["Thug", "Odd"], hit(3));
      expect([refusal, await usesOf(gm, "Thug")]).toEqual(["1d6 / @hide came to 1d6 / 0, which divides by zero.", [1]]);
    });

    test("claws attack twice, and show their text on a hit that is all soaked, but not on a miss", async () => {
      const { gm } = at;
      const claws = weapon("Claws", { count: 2, onHit: "<i>Chill</i>", damage: "1d6 + @item.steps" });
      await stage(at, { Ghoul: { items: [claws] }, Hero: HERO });
      await choose(gm, [], ["Hero"]);
      const { card } = await call(gm, "attack", ["Ghoul", "Claws"], [...hit(1), [14, 14]]);
      await expectText(card.locator(".aa-outcome"), "Hit Miss");
      expect(await card.locator(".aa-on-hit").allTextContents()).toEqual(["<i>Chill</i>"]);
    });

    test("an item is posted with its shape, wear and description, less its secrets", async () => {
      const { gm, player } = at;
      const description = '<p>Old.</p><section class="secret"><p>Cursed.</p></section>';
      await stage(at, { Thug: { items: [piece("Helm", ["Hd1", "Hd2"], { ctc: 1, description })] } });
      const { id, content } = await call(gm, "postItem", ["Thug", "Helm"]);
      const card = cardOf(player, id);
      await expectText(card, "Durability 1 · CTC 1/20, failing");
      await expectText(card, "Old.");
      expect(await card.locator("svg[role=img]").getAttribute("aria-label")).toContain("Head");
      expect(content + (await card.innerHTML())).not.toContain("Cursed");
    });
  });

  describe("conditions", () => {
    test("count only when the world says so, and each step is named", async () => {
      const { gm } = at;
      const shield = piece("Shield", ["Tx1", "Ab1"], { fit: "shield" });
      await stage(at, { Thug: { items: [weapon("Pike", { twoHanded: true }), shield] }, Hero: HERO });
      await Promise.all([mark(gm, "Thug", "blind"), mark(gm, "Hero", "prone")]);
      await choose(gm, ["Thug"], ["Hero"]);
      await setRule(gm, "conditions", false);
      await runMacro(gm, ["Thug", "Pike"], true);
      await expectText(dialog(gm), "d16 to hit");
      await setRule(gm, "conditions", true);
      await expectText(dialog(gm), "d20 to hit");
      const named = ["Two-handed with a shield: 1 worse", "Blind: 2 worse", "Target prone: 1 better"];
      expect(await dialog(gm).locator(".aa-steps li").allTextContents()).toEqual(named);
      await accept(gm).click();
      await expect.poll(() => lastCard(at.player).locator(".aa-steps li").allTextContents()).toEqual(named);
    });

    test("the helpless are always hit in melee, and attack only if a GM overrules it", async () => {
      const { gm, player } = at;
      await stage(at, { Thug: THUG, Hero: HERO });
      await setRule(gm, "conditions", true);
      await mark(gm, "Hero", "sleep");
      await choose(gm, [], ["Hero"]);
      const { card } = await call(gm, "attack", ["Thug", "Club"], [[14, 14]]);
      await expectText(card, "Hit AR 1 · VL 9 Target helpless: always hits");
      await choose(player, [], ["Thug"]);
      expect((await call(player, "attack", ["Hero", "Sword"])).refusal).toMatch(/^Hero is helpless/);
      expect((await call(player, "attack", ["Hero", "Sword"], [], { overrule: true })).refusal).toMatch(/^Only a GM/);
      await choose(gm, [], ["Thug"]);
      await runMacro(gm, ["Hero", "Sword"]);
      await field(dialog(gm), "overrule").check();
      await accept(gm).click();
      await expectText(lastCard(gm), "Hero → Thug");
      await setRule(gm, "conditions", false);
    });
  });

  test("under Torso, a d7 picks the Thorax or the Abdomen, and the Thorax has to be called", async () => {
    const { gm } = at;
    await stage(at, { Thug: THUG, Hero: HERO });
    await choose(gm, [], ["Hero"]);
    await setRule(gm, "unaimed", "torso");
    const rowAt = async (face) => (await call(gm, "attack", ["Thug", "Club"], [...hit(1), [face, 7]])).lines[0].row;
    expect([await rowAt(4), await rowAt(5)]).toEqual(["Tx", "Ab"]);
    expect((await call(gm, "attack", ["Thug", "Club"], [], { row: "Tx" })).lines[0].faces).toBe(16);
    await setRule(gm, "unaimed", "thorax");
  });

  test("[[/damage]] makes a button that rolls for the selected tokens, or says what is wrong with it", async () => {
    const { gm } = at;
    await stage(at, { Hero: HERO });
    await choose(gm, ["Hero"]);
    const content = "<p>[[/damage 2d6 + 1 ACID head]] [[/heal d4]]{Spring} [[/damage 1d6]] [[/damage 2d6 frost]]</p>";
    const text = cardOf(gm, await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, content));
    await expectText(text, "2d6 + 1 acid on the Head Spring 1d6 damage");
    await expectText(text.locator(".aa-broken"), "“2d6 frost” is not a dice formula");
    await fixDice(gm, [
      [2, 6],
      [3, 6],
    ]);
    await command(text, "enriched").first().click();
    await expectText(lastCard(gm), "Hero 6 acid on the Head");
    await command(lastCard(gm), "apply").click();
    await expectState(gm, "Hero", { hp: 14 });
  });

  test("a player presses a journal's button by keyboard, though they can't edit the journal", async () => {
    const { gm, player } = at;
    await stage(at, { Hero: HERO });
    await choose(player, ["Hero"]);
    const pages = [{ name: "Pit", type: "text", text: { content: "<p>[[/damage 3 bypass]]{The drop}</p>" } }];
    const data = { name: "Traps", ownership: { default: 2 }, pages };
    const id = await gm.evaluate(async (data) => (await CONFIG.JournalEntry.documentClass.create(data)).id, data);
    await player.waitForFunction((id) => game.journal.get(id)?.sheet.render({ force: true }), id);
    await player.getByRole("button", { name: "The drop" }).press("Enter");
    await expectText(lastCard(player), "The drop Hero 3 damage past all armour");
  });
});
