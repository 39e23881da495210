import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { check } from "../property.js";
import { command, enterText, field } from "./controls.js";
import { armour, ask, cardOn, expectStored, must, postHit, sit, source, stage, stored } from "./stage.js";
import { SAMPLE, enter, expectState, expectText, lastCard, atTable, stateOf } from "./play.js";

const THIN = [armour("Plate", 3, 7, ["Tx1", "Ab1"]), armour("Coat", 2, 5, ["Tx2", "Lg1"])];

atTable("undo is a replay", (at) => {
  let player;
  const hit = (name, damage, more) => must(at.gm, "applyDamage", `@${name}`, { damage, ...more });
  const undo = (name, id) => must(at.gm, "undo", `@${name}`, id);
  const lines = (card) => card.locator(".aa-line");

  async function alone(source, name) {
    await stage(at, {});
    await enter(at.gm, source, name, [3, 3]);
  }

  beforeAll(async () => {
    player = await sit(at.table, "player1");
  });

  test("undoing a blow equals never having dealt it", async () => {
    const blow = fc.record({
      damage: fc.integer({ min: 3, max: 9 }),
      row: fc.constantFrom("Tx", "Tx", "Ab"),
      kind: fc.constantFrom("blow", "blow", "acid", "sunder", "heal", "bite"),
    });
    function deal(name, { kind, ...strike }) {
      if (kind === "heal") return ask(at.gm, "heal", `@${name}`, strike.damage);
      if (kind === "bite") return ask(at.gm, "bite", `@${name}/Plate`);
      return ask(at.gm, "applyDamage", `@${name}`, { kind, ...strike });
    }
    const property = fc.asyncProperty(fc.array(blow, { minLength: 4, maxLength: 5 }), async (blows) => {
      await stage(at, { Ann: { items: THIN, linked: false }, Twin: { items: THIN } });
      const ids = [];
      for (const one of blows) ids.push((await deal("Ann", one)).id);
      const first = ids.findIndex(Boolean);
      await undo("Ann", ids[first]);
      for (const [index, one] of blows.entries()) if (index > first && ids[index]) await deal("Twin", one);
      expect(stored(at.table, "Ann")).toEqual(stored(at.table, "Twin"));
    });
    await check(property, { seed: 1, numRuns: 40 });
  });

  test("a card's previews add up to what Apply All does, and its later lines follow an undo", async () => {
    await alone("Ploughshare Meg", "Meg");
    const card = cardOn(at.gm, await postHit(at.gm, ["Meg", "Meg", "Meg"], { damage: 6 }));
    const sums = () => card.locator(".aa-sum strong").allTextContents();
    await expect.poll(sums).toEqual(["0 Trauma", "0 Trauma", "3 Trauma"]);
    await expectText(lines(card).last(), "After the hits above");

    await command(lines(card).first(), "adjust").click();
    await enterText(field(lines(card).first(), "damage"), "1");
    await expect.poll(sums).toEqual(["0 Trauma", "0 Trauma", "0 Trauma"]);
    await enterText(field(lines(card).first(), "damage"), "6");
    await command(card, "applyAll").click();
    await expectState(at.gm, "Meg", { hp: 5 });

    await command(lines(card).first(), "undo").click();
    await expectState(at.gm, "Meg", { hp: 8, ctc: { "Ploughshare Plate": 3, "Stove Door": 0 } });
    await expectText(lines(card).last().locator(".aa-written"), "0 Trauma");
    const stamps = () => at.table.world.messages.at(-1).system.lines.map(({ stamp }) => stamp[0].trauma);
    await expect.poll(stamps).toEqual([0, 0, 0]);
  });

  test("a foe whose armour would have held stands up again", async () => {
    await alone("Tin Sergeant", "Sergeant");
    const first = await hit("Sergeant", 5);
    for (const damage of [6, 7]) await hit("Sergeant", damage);
    await expectState(at.gm, "Sergeant", { hp: 0 });
    await undo("Sergeant", first);
    const { hp, statuses, ctc } = await stateOf(at.gm, "Sergeant");
    const cuirass = Object.keys(ctc).find((name) => name.includes("Cuirass"));
    expect([hp, statuses, ctc[cuirass]]).toEqual([5, [], 0]);
  });

  test("an undone splash takes its bites with it, and their cards say so", async () => {
    await alone(SAMPLE, "Tamsin");
    const before = await stateOf(at.gm, "Tamsin");
    const splash = await hit("Tamsin", 12, { kind: "acid" });
    for (let bites = 0; bites < 2; bites++) await must(at.gm, "bite", "@Tamsin/Breastplate");
    await undo("Tamsin", splash);
    expect(await stateOf(at.gm, "Tamsin")).toEqual(before);
    await expectText(lastCard(at.gm), "Undone.");
  });

  test("a torn-off piece stays where it lies, and regains its CTC there or once picked up", async () => {
    await stage(at, { Ann: { owner: "player1" } });
    const [first, second] = [await hit("Ann", 8), await hit("Ann", 2)];
    await must(player, "tearOff", "@Ann/Plate");
    const pile = () => at.table.world.actors.find(({ system }) => system.dropped);
    await must(player, "undo", "@Ann", second);
    expect(pile().items.map(({ system }) => [system.ctc, system.cells])).toEqual([[17, []]]);
    await must(player, "handOver", `@${pile().name}/Plate`, "@Ann");
    await must(player, "undo", "@Ann", first);
    await expectStored(at.table, "Ann", { hp: 30, ctc: { Plate: 20 }, cells: { Plate: "" } });
    expect(Object.values(source(at.table, "Ann").system.records.entries).flatMap((one) => one.shortfall)).toEqual([]);
  });

  test("a replay fires no hooks and floats no numbers", async () => {
    await stage(at, { Ann: {} });
    const first = await hit("Ann", 8);
    await hit("Ann", 8);
    const heard = await at.gm.evaluate(async (id) => {
      const heard = [];
      const hooks = ["preBlow", "blow"].map((name) => `armour-array.${name}`);
      const ids = hooks.map((name) => Hooks.on(name, () => void heard.push(name)));
      canvas.interface.createScrollingText = (_at, text) => heard.push(text);
      await globalThis.who("Ann").undo(id);
      delete canvas.interface.createScrollingText;
      hooks.forEach((name, index) => Hooks.off(name, ids[index]));
      return heard;
    }, first);
    expect(heard).toEqual([]);
  });
});
