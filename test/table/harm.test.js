import { beforeAll, expect, test } from "vitest";
import { command } from "./controls.js";
import { atTable, expectText } from "./play.js";
import {
  atRest,
  cardOn,
  expectStored,
  must,
  piece,
  postHit,
  recordsOf,
  setRule,
  sit,
  stage,
  stored,
  tokensOf,
} from "./stage.js";

const KIT = [piece("Plate", ["Tx1", "Ab1"]), piece("Jack", ["Tx2", "Lg1"], { durability: 1, material: "cloth" })];
const CAST = { Ann: { owner: "player1", hp: 6, items: KIT }, Bob: { owner: "player1", linked: false, items: [] } };
const WHOLE = { hp: 6, ctc: { Plate: 20, Jack: 20 }, bite: { Plate: 0, Jack: 0 } };

atTable("harm that finds the armour", (at) => {
  let player;
  beforeAll(async () => {
    player = await sit(at.table, "player1");
    await setRule(at.gm, "seeping", true);
  });

  async function splash() {
    await stage(at, CAST);
    const card = cardOn(player, await postHit(at.gm, "Ann", { damage: 12, kind: "acid" }));
    await command(card, "apply").click();
    await expectStored(at.table, "Ann", { hp: 6, ctc: { Plate: 8 } });
    return card;
  }

  test("a breath is written as previewed, as one entry with one hook, and one Undo takes it back", async () => {
    await stage(at, CAST);
    await at.gm.evaluate(() => {
      globalThis.heard = [];
      for (const name of ["preBlow", "blow"])
        Hooks.on(`armour-array.${name}`, (_actor, { row }) => void globalThis.heard.push(`${name} ${row}`));
    });
    const card = cardOn(player, await postHit(at.gm, "Ann", { damage: 10, kind: "fire", row: "all" }));
    await expectText(card, "Head 2 2 Trauma Thorax 2 0 Trauma Abdomen 2 0 Trauma Arms 2 2 Trauma Legs 2 1 Trauma");
    const foreseen = await card.locator(".aa-entry").innerText();
    await command(card, "apply").click();
    await expectStored(at.table, "Ann", { hp: 1, ctc: { Plate: 16, Jack: 19 }, bite: { Jack: 1 } });
    expect(await card.locator(".aa-written .aa-entry").innerText()).toBe(foreseen);
    expect(recordsOf(at.table, "Ann", "entries")).toHaveLength(1);
    await command(card, "undo").click();
    await expectStored(at.table, "Ann", WHOLE);
    expect(await at.gm.evaluate(() => globalThis.heard)).toEqual(["preBlow all", "blow all"]);
  });

  test("a torn-off piece costs what the card said, lies there as itself, and is whole again after Undo", async () => {
    const card = await splash();
    for (const cost of ["Tear off 0 Trauma · CTC -2", "Wash off 2 Trauma · CTC 2", "Wait 4 Trauma · CTC -2"])
      await expectText(card, cost);
    await command(card, "drop").dblclick();
    await expect.poll(() => tokensOf(at.table).map(({ name }) => name)).toEqual(["Ann", "Bob", "Plate, smoking"]);
    expect(stored(at.table, "Plate, smoking").ctc).toEqual({ Plate: -2 });
    expect(tokensOf(at.table).at(-1).texture.src).toContain("breastplate");
    await command(card, "undo").click();
    await expectStored(at.table, "Plate, smoking", { ctc: { Plate: 20 } });
    expect(stored(at.table, "Ann").hp).toBe(6);
  });

  test("a wash lets one bite land, unless one has, and Undo takes that back with the splash", async () => {
    const washed = { hp: 4, ctc: { Plate: 2 }, bite: { Plate: 0 } };
    const card = await splash();
    await command(card, "wash").click();
    await expectStored(at.table, "Ann", washed);
    await command(card, "undo").click();
    await expectStored(at.table, "Ann", WHOLE);

    await must(player, "applyDamage", "@Ann", { damage: 12, kind: "acid" });
    await must(player, "bite", "@Ann/Plate");
    await must(player, "wash", "@Ann/Plate");
    expect(stored(at.table, "Ann")).toMatchObject(washed);
  });

  test("a smoking piece is sold for what it will be worth once it is off", async () => {
    const plate = piece("Plate", ["Tx1"], { price: 40 });
    await stage(at, { Ann: { items: [plate] }, Shop: { type: "loot", items: [], system: { shop: true } } });
    await must(at.gm, "applyDamage", "@Ann", { damage: 8, kind: "acid" });
    await must(at.gm, "sell", "@Ann/Plate", "@Shop");
    expect([stored(at.table, "Shop").ctc, stored(at.table, "Ann").coins]).toEqual([{ Plate: 5 }, 15]);
  });

  const emptyCells = () => globalThis.who("Ann").items.getName("Plate").update({ "system.cells": [] }).then(Boolean);
  test.each([
    ["taken off", "Ann", () => must(player, "takeOff", "@Ann/Plate")],
    ["handed over", "Bob", () => must(player, "handOver", "@Ann/Plate", "@Bob")],
    ["emptied of cells by a macro", "Ann", () => player.evaluate(emptyCells)],
  ])("a smoking piece that is %s takes its remaining bites", async (_how, holder, leave) => {
    await splash();
    await leave();
    await atRest(at.table, at.gm);
    expect(stored(at.table, holder)).toMatchObject({ ctc: { Plate: -2 }, bite: { Plate: 0 }, cells: { Plate: "" } });
  });
});
