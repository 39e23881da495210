import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isDestroyed, isWorn } from "../../src/rules/piece.ts";
import { legalOutfit } from "../../src/rules/placement.ts";
import { repairCost, repairable } from "../../src/rules/recovery.ts";
import { lighten, patch, trim } from "../../src/rules/smith.ts";
import { buyPrice, sellPrice, shares } from "../../src/rules/trade.ts";
import { anyOutfit, cells, check, piece } from "./support.js";

const mail = (more) =>
  piece("mail", "Tx1 Tx2 Ab1", { price: 48, bulk: 3, material: "mail", patches: 0, durability: 2, mtc: 20, ...more });

describe("prices", () => {
  it.each([
    [{ price: 48, mtc: 20, ctc: 20 }, 48, 24],
    [{ price: 48, mtc: 20, ctc: 19 }, 46, 22],
    [{ price: 48, mtc: 20, ctc: 10 }, 36, 12],
    [{ price: 48, mtc: 20, ctc: 0 }, 24, 0],
    [{ price: 48, mtc: 20, ctc: -2 }, 24, 0],
    [{ price: 48, mtc: 20, ctc: 25 }, 48, 24],
    [{ price: 7, mtc: 4, ctc: 0 }, 4, 0],
    [{ price: 7 }, 7, 3],
    [{ price: 0 }, 0, 0],
    [{ price: 20, uses: { value: 5, max: 20 } }, 5, 2],
    [{ price: 20, uses: { value: 0, max: 1 } }, 0, 0],
    [{ price: 20, uses: { value: 0, max: 3, rest: true } }, 20, 10],
    [{ price: 20, uses: { value: 0, max: 0 } }, 20, 10],
    [{ price: 20, mtc: 10, ctc: 4, uses: { value: 1, max: 2 } }, 10, 4],
    [{ price: 20, mtc: 10, ctc: 8, uses: { value: 1, max: 2 } }, 10, 5],
  ])("%j costs %i and fetches %i", (goods, bought, sold) => {
    expect([buyPrice(goods), sellPrice(goods)]).toEqual([bought, sold]);
  });

  it.each([
    [{ price: -1 }, /price/],
    [{ price: "5" }, /price/],
    [{ price: 5, mtc: NaN }, /mtc/],
    [{ price: 5, mtc: 4, ctc: 1.5 }, /ctc/],
  ])("%j is refused by the field's name", (goods, field) => {
    expect(() => buyPrice(goods)).toThrow(field);
    expect(() => sellPrice(goods)).toThrow(field);
  });

  it("splits coins with none left over", () => {
    expect([shares(11, 3), shares(2, 3), shares(9, 3)]).toEqual([
      [4, 4, 3],
      [1, 1, 0],
      [3, 3, 3],
    ]);
  });
});

describe("the smith", () => {
  it("lightens by a slot for twice the price, which then triples", () => {
    const once = lighten(mail());
    expect(once).toEqual({ ok: true, cost: 96, changes: { bulk: 2, price: 144 } });
    expect(lighten(mail(once.changes))).toEqual({ ok: true, cost: 288, changes: { bulk: 1, price: 432 } });
  });

  it("trims a cell, and the piece's numbers in proportion", () => {
    expect(trim(mail({ ctc: 10, cells: cells("Tx2 Tx3 Ab2") }), "Tx2")).toEqual({
      ok: true,
      cost: 5,
      changes: { shape: ["Tx1", "Ab1"], cells: ["Tx2", "Ab2"], mtc: 13, ctc: 6, price: 32 },
    });
    expect(trim(mail({ mtc: 1 }), "Tx1").changes.mtc).toBe(1);
  });

  it.each([
    ["Hd1", "Ab1 Ar1"],
    ["Tx1", "Tx1 Ab1"],
    ["Ab1", "Tx1 Ab1"],
  ])("leaves no gap in a shield that is cut at %s", (cell, worn) => {
    const shield = mail({ fit: "shield", shape: cells("Hd1 Tx1 Ab1"), cells: cells("Tx1 Ab1 Ar1") });
    expect(trim(shield, cell).changes).toMatchObject({ shape: ["Hd1", "Tx1"], cells: cells(worn) });
  });

  it("leaves a trimmed piece legally worn, on cells that it had", () => {
    check(
      fc.property(anyOutfit(), fc.nat(), (outfit, pick) => {
        for (const before of outfit.filter((one) => isWorn(one) && one.shape.length > 1)) {
          const after = {
            ...before,
            ...trim({ ...before, price: 9 }, before.shape[pick % before.shape.length]).changes,
          };
          expect(legalOutfit(outfit.map((one) => (one === before ? after : one))).misfits.size).toBe(0);
          expect(before.cells.filter((cell) => !after.cells.includes(cell))).toHaveLength(1);
        }
      }),
    );
  });

  it.each([
    [4, 11, 7],
    [-2, 30, 8],
    [15, 30, 19],
    [20, 2, 19],
  ])("patches CTC %i of 20 from a donor of MTC %i to %i of 19", (ctc, mtc, expected) => {
    expect(patch(mail({ ctc }), mail({ mtc, ctc: -9 }))).toEqual({
      ok: true,
      cost: 0,
      changes: { mtc: 19, ctc: expected, patches: 1 },
    });
  });

  it.each([
    ["lightest", lighten(mail({ bulk: 1 }))],
    ["lastCell", trim(mail({ shape: ["Tx1"] }), "Tx1")],
    ["notItsCell", trim(mail(), "Hd1")],
    ["tooThin", patch(mail({ mtc: 1 }), mail())],
    ["otherMaterial", patch(mail(), mail({ material: "plate" }))],
    ["wreckage", lighten(mail({ ctc: -3 }))],
    ["wreckage", trim(mail({ ctc: -3 }), "Tx1")],
    ["wreckage", patch(mail({ ctc: -3 }), mail())],
  ])("refuses with %s", (code, work) => {
    expect(work).toEqual({ ok: false, code });
  });
});

describe("a round of buying, mending, smithing and selling", () => {
  const anyStock = fc
    .tuple(anyOutfit(4), fc.infiniteStream(fc.tuple(fc.oneof(fc.nat(12), fc.nat(500)), fc.integer({ min: 1, max: 4 }))))
    .map(([pieces, numbers]) =>
      pieces
        .filter((one) => !isDestroyed(one))
        .map((one) => {
          const [price, bulk] = numbers.next().value;
          return { ...one, price, bulk, material: "mail", patches: 0 };
        }),
    )
    .filter((stock) => stock.length > 0);
  const anyAction = fc.tuple(
    fc.constantFrom("buy", "buy", "sell", "repair", "lighten", "trim", "patch"),
    fc.nat(),
    fc.nat(),
  );

  /** The most that the trader is ever ahead, were all that they hold sold. What they sell can be bought back. */
  function bestProfit(goods, actions, prices) {
    const stock = [...goods];
    const held = [];
    let coins = 0;
    let best = 0;
    for (const [action, first, second] of actions) {
      const item = held[first % held.length];
      const donor = held.filter((other) => other !== item)[second % (held.length - 1)];
      const take = (one) => held.splice(held.indexOf(one), 1)[0];
      if (action === "buy" || !item) {
        held.push({ ...stock[first % stock.length] });
        coins -= prices.buy(held.at(-1));
      } else if (action === "sell") {
        stock.push(take(item));
        coins += prices.sell(item);
      } else if (action === "repair") {
        const points = second % (repairable(item) + 1);
        coins -= repairCost(item.price, item.mtc, points);
        item.ctc += points;
      } else if (action !== "patch" || donor) {
        const work = { lighten, trim, patch }[action](
          item,
          action === "trim" ? item.shape[second % item.shape.length] : donor,
        );
        if (!work.ok) continue;
        coins -= work.cost;
        Object.assign(item, work.changes);
        if (action === "patch") take(donor);
      }
      best = Math.max(
        best,
        held.reduce((sum, one) => sum + prices.sell(one), coins),
      );
    }
    return best;
  }
  const neverProfits = (prices) =>
    check(
      fc.property(anyStock, fc.array(anyAction, { maxLength: 25, size: "max" }), (stock, actions) => {
        expect(bestProfit(stock, actions, prices)).toBe(0);
      }),
      2000,
    );

  it("never makes money", () => neverProfits({ buy: buyPrice, sell: sellPrice }));

  it("would, if dented goods cost no more than they fetch", () => {
    expect(() => neverProfits({ buy: sellPrice, sell: sellPrice })).toThrow(/Property failed/);
  });
});
