/** An ooze, a rust beast and a drake, played through the screens by a GM and two players under Hard wear. */
import { expect, test } from "vitest";
import { command, swing } from "../table/controls.js";
import { SAMPLE, closeWindows, enter, expectState, expectText, onBothVersions, stateOf } from "../table/play.js";
import { USER_IDS, atRest, cardOn, choose, sit, stored } from "../table/stage.js";
import { fixDice, openHud, openSidebar } from "../table/table.js";

const PARTY = ["Ann", "Bob"];
const WOLVES = ["Grey", "Dun", "Brindle"];
const lineOf = (card, index) => card.locator(`[data-line="${index}"]`);
const dice = (faces, ...results) => results.map((result) => [result, faces]);
/** The d15 that picks a cell. */
const THORAX = [5, 15];

onBothVersions("three monsters", (at) => {
  test("the ooze's splash is torn off, rust eats only metal, and the drake's breath is saved against and undone", async () => {
    const { table, gm } = at;
    await openSidebar(gm, "chat");
    await command(gm.locator("#chat-log"), "style").filter({ hasText: "Hard wear" }).click();
    await expect.poll(() => gm.evaluate(() => game.settings.get("armour-array", "seeping"))).toBe(true);
    await gm.evaluate(() =>
      canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]).then(Boolean),
    );
    const hero = (player) => ({
      ownership: { default: 0, [USER_IDS[player]]: 3 },
      system: { hp: { value: 12, max: 12 } },
    });
    await enter(gm, SAMPLE, "Ann", [2, 1], hero("player1"));
    await enter(gm, SAMPLE, "Bob", [5, 1], hero("player2"));
    await enter(gm, "Pickling Ooze", "Ooze", [2, 4]);
    await enter(gm, "Rust Grazer", "Grazer", [5, 4]);
    await enter(gm, "Fire Drake", "Drake", [8, 2]);
    for (const [index, name] of WOLVES.entries()) await enter(gm, "Wolf", name, [2 + 2 * index, 7]);
    const [ann, bob] = [await sit(table, "player1"), await sit(table, "player2")];
    for (const page of [ann, bob]) await openSidebar(page, "chat");
    const seenBy = async (page, card) => cardOn(page, await card.getAttribute("data-card"));

    // A splash of 11 leaves 9 of the Breastplate's 20. Torn off, it takes its bites of 5, 2 and 1, and Ann none.
    const splash = await seenBy(ann, await swing(gm, "Ooze", "Ann", [[5, 12], ...dice(4, 4, 4), THORAX]));
    await expectText(splash, "11 acid on the Thorax");
    await command(splash, "apply").click();
    await expectState(ann, "Ann", { hp: 12, ctc: { Breastplate: 9 } });
    await expectText(splash.locator(".aa-remedy", { hasText: "Tear off" }), "0 Trauma");
    await command(splash, "drop").click();
    await expect.poll(async () => (await stateOf(ann, "Ann")).items).not.toContain("Breastplate");
    await atRest(table, gm);
    expect(stored(table, "Breastplate, smoking").ctc).toEqual({ Breastplate: 1 });
    expect((await stateOf(ann, "Ann")).hp).toBe(12);

    // Rust passes over the leather that Ann has left on her chest, and takes 12 from Bob's plate.
    const rust = async (page, name) => {
      const card = await seenBy(page, await swing(gm, "Grazer", name, [[5, 10], ...dice(6, 4, 4, 4), THORAX]));
      await expectText(card, "12 rust on the Thorax");
      await command(card, "apply").click();
      await command(card, "undo").waitFor();
      await atRest(table, gm);
    };
    const unarmoured = await stateOf(ann, "Ann");
    await rust(ann, "Ann");
    expect(await stateOf(ann, "Ann")).toEqual(unarmoured);
    await rust(bob, "Bob");
    await expectState(bob, "Bob", { hp: 12, ctc: { Breastplate: 8 } });

    const everyone = () => Promise.all([...PARTY, ...WOLVES].map((name) => stateOf(gm, name)));
    const before = await everyone();
    async function breathe() {
      await closeWindows(gm);
      await choose(gm, [], [...PARTY, ...WOLVES]);
      await fixDice(gm, dice(6, 5, 5, 5, 5));
      const cards = gm.locator("#chat-log .aa-card");
      const card = cards.nth(await cards.count());
      await command(await openHud(gm, "Drake"), "attack")
        .filter({ hasText: "Fiery Breath" })
        .click();
      await expectText(command(card, "rollSaves"), "5 left");
      return card;
    }
    const expectWritten = (card) => expect.poll(() => command(card, "undo").count()).toBe(5);

    // Ann fails and Bob passes, each on their own line. The GM rolls for the wolves.
    const breath = await breathe();
    for (const [index, [page, roll, result]] of [
      [ann, 14, "Failed"],
      [bob, 7, "Passed"],
    ].entries()) {
      const card = await seenBy(page, breath);
      await expect.poll(() => command(card, "rollSave").count()).toBe(1);
      await fixDice(page, dice(14, roll));
      await command(lineOf(card, index), "rollSave").click();
      await expectText(lineOf(breath, index).locator(".aa-save"), result);
    }
    await expectText(command(breath, "rollSaves"), "3 left");
    await fixDice(gm, dice(12, 12, 1, 8));
    await command(breath, "rollSaves").click();
    await expect.poll(() => command(breath, "apply").count()).toBe(5);
    await command(breath, "applyAll").click();
    await expectWritten(breath);
    await atRest(table, gm);
    expect(await breath.locator(".aa-damage > b").allTextContents()).toEqual(["20", "10", "20", "10", "20"]);
    const [burnt, singed, ...wolves] = await everyone();
    expect(burnt.hp).toBeLessThan(singed.hp);
    expect(singed.ctc.Breastplate).toBeLessThan(8);
    expect(wolves.map(({ hp }) => hp)).toEqual([0, 0, 0]);

    // Each takes back their own, and the saves stand.
    for (const [index, page] of [ann, bob, gm, gm, gm].entries()) {
      const line = lineOf(await seenBy(page, breath), index);
      await command(line, "undo").click();
      await command(line, "apply").waitFor();
      await atRest(table, gm);
    }
    expect(await everyone()).toEqual(before);
    const results = await breath.locator(".aa-save .aa-outcome").allTextContents();
    expect(results).toEqual(["Failed", "Passed", "Failed", "Passed", "Failed"]);

    // Alone, a GM needs three clicks and no scrolling: the breath, the saves and Apply All.
    const again = await breathe();
    await command(again, "rollSaves").click();
    await expect.poll(() => command(again, "apply").count()).toBe(5);
    const isInView = (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    await expect.poll(() => command(again, "applyAll").evaluate(isInView)).toBe(true);
    await command(again, "applyAll").click();
    await expectWritten(again);
  }, 300_000);
});
