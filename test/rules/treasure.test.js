import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { coinSlots, coinsThatFit } from "../../src/rules/inventory.ts";
import { formatSheet } from "../../src/rules/index.ts";
import { motleyKit } from "../../src/rules/kit.ts";
import { WORK_NAMES, quoteFor } from "../../src/rules/smith.ts";
import { buyPrice, sellPrice } from "../../src/rules/trade.ts";
import { SAMPLE, check, piece, read } from "./support.js";

describe("coins", () => {
  it("take a slot for each full hundred", () => {
    expect([0, 99, 100, 199, 200].map(coinSlots)).toEqual([0, 0, 1, 1, 2]);
  });

  it("fit to the last coin", () => {
    check(
      fc.property(fc.nat(999), fc.nat(9), (purse, free) => {
        const most = purse + coinsThatFit(purse, free);
        expect([most, most + 1].map((coins) => coinSlots(coins) - coinSlots(purse))).toEqual([free, free + 1]);
      }),
    );
  });
});

describe("a valuable", () => {
  it("sells for its full price, less the uses that are gone", () => {
    expect(sellPrice({ price: 151, valuable: true })).toBe(151);
    expect(sellPrice({ price: 150, valuable: true, uses: { value: 1, max: 3 } })).toBe(50);
  });

  it("never sells for more than a shop asks", () => {
    const uses = fc.record({ value: fc.nat(9), max: fc.nat(9), rest: fc.boolean() });
    const valuable = fc.record({ price: fc.nat(999), uses, valuable: fc.constant(true) });
    check(fc.property(valuable, (goods) => sellPrice(goods) <= buyPrice(goods)));
  });

  it("stays one through a text sheet", () => {
    const idol = { id: "idol", name: "Idol", type: "gear", bulk: 1, price: 300, valuable: true, stated: [] };
    const sheet = read(SAMPLE);
    expect(read(formatSheet({ ...sheet, items: [...sheet.items, idol] })).items.at(-1).valuable).toBe(true);
  });
});

it.each(WORK_NAMES)("no smith will %s heavy scrap", (work) => {
  const plate = { ...piece("plate", "Tx1 Tx2", { ctc: 4 }), price: 9, bulk: 5, patches: 0, material: "scrap" };
  const choice = { cell: "Tx1", donor: plate };
  expect(quoteFor(work, plate, choice).ok).toBe(true);
  expect(quoteFor(work, { ...plate, heavy: true }, choice)).toEqual({ ok: false, code: "heavy" });
});

it("a new character's kit leaves room for the coins that are left", () => {
  const stock = ["a", "b"].map((id) => ({ id, role: "gear", price: 1, bulk: 1 }));
  const kit = (options) => motleyKit(stock, { purse: 180, slots: 2 }, () => 0, options);
  expect([kit({}).length, kit({ bulkOfCoins: coinSlots }).length]).toEqual([2, 1]);
});
