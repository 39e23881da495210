import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DENTED_CHANCE, HANDFUL, RARE_CHANCE, drawBackground, drawStock } from "../../src/rules/stock.js";
import { check } from "../property.js";

function seeded(seed) {
  let state = seed;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

describe("a draw of stock", () => {
  it("is a handful of the list, one of each and all live, with at most one rare thing, which is sound", () => {
    const lines = fc.array(fc.record({ rare: fc.boolean(), mtc: fc.option(fc.nat(30), { nil: undefined }) }), {
      maxLength: 40,
      size: "max",
    });
    const property = fc.property(lines, fc.integer({ min: 1e6, max: 1e9 }), (given, seed) => {
      const list = given.map((line, id) => ({ ...line, id }));
      const drawn = drawStock(list, seeded(seed));
      const ordinary = drawn.filter(({ rare }) => !rare).length;
      expect(new Set(drawn.map(({ id }) => id)).size).toBe(drawn.length);
      expect(ordinary).toBeGreaterThanOrEqual(Math.min(HANDFUL.fewest, list.filter(({ rare }) => !rare).length));
      expect(ordinary).toBeLessThanOrEqual(HANDFUL.most);
      expect(drawn.length - ordinary).toBeLessThanOrEqual(1);
      for (const { ctc, mtc = 0, rare } of drawn) {
        expect(ctc).toBeLessThanOrEqual(mtc);
        expect(ctc).toBeGreaterThanOrEqual(rare ? mtc : Math.min(1, mtc));
      }
    });
    check(property, { seed: 1, numRuns: 500 });
  });

  it("is mostly dented, now and then has a rare thing, and reaches the whole list", () => {
    const list = Array.from({ length: 30 }, (_, id) => ({ id, mtc: 12, rare: id < 5 }));
    const random = seeded(20);
    const drawn = Array.from({ length: 2000 }, () => drawStock(list, random)).flat();
    const ordinary = drawn.filter(({ rare }) => !rare);
    expect(ordinary.filter(({ ctc }) => ctc < 12).length / ordinary.length).toBeCloseTo(DENTED_CHANCE, 1);
    expect((drawn.length - ordinary.length) / 2000).toBeCloseTo(RARE_CHANCE, 1);
    expect(new Set(drawn.map(({ id }) => id)).size).toBe(30);
  });
});

it("draws a background that nobody has, until all are taken", () => {
  const draws = (taken) => [0, 0.5, 0.99].map((at) => drawBackground(["a", "b", "c"], taken, () => at)).join("");
  expect([[], ["a"], ["a", "c"], ["a", "b", "c"]].map(draws)).toEqual(["abc", "bcc", "bbb", "abc"]);
  expect(drawBackground([], [], () => 0)).toBeUndefined();
});
