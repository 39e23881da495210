import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { bestFit } from "../../src/rules/arrange.js";
import { wornBulk } from "../../src/rules/inventory.js";
import { legalOutfit } from "../../src/rules/placement.js";
import { rowChances } from "../../src/rules/unaimed.js";
import { repeat, sumOf } from "../../tools/balance/dice.js";
import { outclassed } from "../../tools/balance/dominance.js";
import { bodyIn } from "../../tools/balance/fight.js";
import { measure } from "../../tools/balance/measure.js";
import { finalists, trialOf } from "../../tools/balance/outfits.js";
import { dress } from "../../tools/balance/outfitting.js";
import { tables } from "../../tools/balance/report.js";
import { bestShelter } from "../../tools/balance/safety.js";
import { readContent } from "../../tools/packs/content.js";
import { asPiece, isArmour } from "../../tools/packs/items.js";

// docs/balance.md gives the method of each measure.
const content = await readContent();
const figures = measure(content);
const MOST_HARMLESS_HITS = 5;
const THREAT = { damage: "1d6", chances: rowChances("random"), blows: 10 };
const plain = content.armoury.everyday.filter((item) => isArmour(item) && item.effects.length === 0);

function variant(name, changes) {
  const piece = content.armoury.documents.find((item) => item.name === name);
  return { ...piece, name: `Altered ${name}`, system: { ...piece.system, ...changes } };
}

describe("the armoury's balance", () => {
  it.each(figures.survival)("lets the sample last 2.5 to 4.5 times as long as no armour at $hp HP", (attacks) => {
    expect(attacks.sample / attacks.bare).toBeGreaterThanOrEqual(2.5);
    expect(attacks.sample / attacks.bare).toBeLessThanOrEqual(4.5);
  });

  it.each(figures.calledShots)("makes a called shot at the weakest row of $name pay", ({ attacks }) => {
    expect(Math.min(...attacks.values())).toBeLessThan(0.9 * attacks.get("Tx"));
  });

  it("leaves no outfit's Legs safe from a d6 for long", () => {
    expect(figures.legs.harmlessHits).toBeLessThan(MOST_HARMLESS_HITS);
  });

  it("leaves a roll that hits someone who has every special piece at once", () => {
    const changes = content.armoury.documents.flatMap(({ effects }) => effects.flatMap((effect) => effect.changes));
    const values = (key) => changes.filter((change) => change.key === key).map(({ value }) => Number(value));
    const vl = values("system.vl").reduce((sum, value) => sum + Math.min(0, value), 9);
    const ar = values("system.bonus.ar").reduce((sum, value) => sum + Math.max(0, value), 3);
    expect(vl).toBeGreaterThan(ar);
  });

  it("has no outclassed piece", () => {
    expect(figures.outclassed).toEqual([]);
  });

  it("has the toad's acid eat through the breastplate in most fights", () => {
    expect(figures.eatenThrough).toBeGreaterThan(0.75);
  });

  it("makes waiting, washing and tearing off each the best answer to some splash", () => {
    const best = figures.remedies.map(({ choices }) => choices.toSorted((a, b) => b.won - a.won)[0].remedy);
    expect(best).toEqual(["wait", "wash", "tearOff", "tearOff"]);
  });

  it("is what docs/balance.md says", async () => {
    const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");
    const page = unpadded(await readFile("docs/balance.md", "utf8"));
    for (const table of tables(figures)) expect(page).toContain(table);
  });
});

describe("the measures", () => {
  it("find the exact life of a bare character", () => {
    // A d6 needs (7/6)^5 hits to total 6, and a d14 hits on 2 to 9.
    expect(figures.survival[0].bare).toBeCloseTo((7 / 6) ** 5 * (14 / 8), 0.7);
  });

  it("catch scrap that is cheap, light and lasting", () => {
    const lid = variant("Pot Lid", { bulk: 1, durability: 2, mtc: 10, ctc: 10 });
    const worn = (lid) => finalists([lid, ...plain], THREAT, 8, 35)[0].filter(({ name }) => name === lid.name);
    expect([worn(variant("Pot Lid", {})).length, worn(lid).length]).toEqual([0, 2]);
  });

  it("catch leg armour that is too good", () => {
    const greaves = variant("Bronze Greaves", { durability: 6, mtc: 30, ctc: 30 });
    expect(bestShelter("Lg", [greaves]).harmlessHits).toBeGreaterThan(MOST_HARMLESS_HITS);
  });

  it("catch a piece that is only dearer", () => {
    const cheaper = { ...variant("Buckler", {}), name: "Buckler" };
    expect(outclassed([cheaper, variant("Buckler", { price: 99 })])).toEqual(["Altered Buckler by Buckler"]);
  });
});

describe("the simulated players", () => {
  const SLOTS = 12;
  const heaps = repeat(20, (dice) => dice.shuffled(plain).slice(0, 14).map(asPiece));

  function chosenFrom(heap, purse = Infinity) {
    const hero = { ...bodyIn([]), effects: [] };
    dress(
      hero,
      heap.map((piece) => [{ piece, cost: purse < Infinity ? piece.price : 0 }]),
      SLOTS,
      purse,
    );
    return hero.pieces;
  }

  it("wear only legal outfits, within their slots and their purse", () => {
    for (const outfit of heaps.map((heap) => chosenFrom(heap, 40))) {
      expect(outfit.length).toBeGreaterThan(1);
      expect(legalOutfit(outfit).misfits.size).toBe(0);
      expect(wornBulk(outfit)).toBeLessThanOrEqual(SLOTS);
      expect(sumOf(outfit, ({ price }) => price)).toBeLessThanOrEqual(40);
    }
  });

  it("are hurt no more in what they choose than in Best fit's choice", () => {
    const traumaIn = (choose) => sumOf(heaps, (heap) => trialOf(choose(heap), "random", 30).trauma);
    const fitted = traumaIn((heap) => bestFit(heap, { unaimed: "random", blows: 5, maxBulk: SLOTS }));
    expect(traumaIn((heap) => chosenFrom(heap))).toBeLessThanOrEqual(fitted);
  });
});
