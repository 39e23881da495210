import fc from "fast-check";
import { expect, test } from "vitest";
import { costOf, kitBulk, motleyKit } from "../../src/rules/kit.ts";
import { stateOf } from "../../src/rules/piece.ts";
import { legalOutfit } from "../../src/rules/placement.ts";
import { anyOptions, check, frozen, piece } from "./support.js";

const ware = (id, role, price, bulk, more = {}) => frozen({ id, role, price, bulk, ...more });
const armour = (id, shape, price, bulk, more) => ware(id, "armour", price, bulk, { piece: piece(id, shape, more) });
const arrows = ware("arrows", "other", 4, 1);
const STOCK = frozen([
  ware("cudgel", "sidearm", 1, 1),
  ware("halberd", "sidearm", 22, 4),
  ware("maul", "other", 25, 3),
  ware("bow", "ranged", 12, 2, { ammunition: arrows }),
  arrows,
  armour("jerkin", "Tx1 Tx2 Ab1", 8, 2, { kind: "cuirass" }),
  armour("hauberk", "Tx1 Tx2 Ab1 Ab2 Ar1 Lg1", 48, 5, { kind: "coat", fit: "supple", durability: 2, mtc: 26 }),
  armour("helm", "Hd1 Hd2", 12, 3, { kind: "helm" }),
  armour("slate", "Tx1", 5, 2, { makeshift: true, durability: 3, mtc: 3 }),
  armour("greaves", "Lg1", 11, 2, { durability: 3, mtc: 4 }),
  armour("shield", "Hd1 Tx1", 16, 3, { fit: "shield" }),
  ware("rope", "gear", 2, 1),
  ware("tools", "gear", 15, 2),
  ware("sash", "clothing", 2, 0),
]);

const rolls = fc.infiniteStream(fc.nat(999).map((roll) => roll / 1000));
const everyKit = (slots, assert) =>
  check(
    fc.property(fc.integer({ min: 3, max: 18 }), slots, rolls, anyOptions, (dice, slots, stream, options) => {
      const means = { purse: dice * 10, slots };
      assert(
        motleyKit(STOCK, means, () => stream.next().value, options),
        means,
        options,
      );
    }),
  );

test("a motley kit is within the purse and the slots, and all its armour can be worn together", () => {
  everyKit(fc.nat(20), (kit, { purse, slots }, options) => {
    expect(costOf(kit)).toBeLessThanOrEqual(purse);
    expect(kitBulk(kit)).toBeLessThanOrEqual(slots);
    const pieces = kit.flatMap(({ piece }) => piece ?? []);
    expect(legalOutfit(pieces, options).pieces.filter(({ cells }) => cells.length === 0)).toEqual([]);
  });
});

test("with 17 slots it is fit to fight: a sidearm, a covered Thorax, nothing failing, and arrows for a bow", () => {
  everyKit(fc.constant(17), (kit) => {
    const ids = kit.map(({ id }) => id);
    const pieces = kit.flatMap(({ piece }) => piece ?? []);
    expect(kit[0].role).toBe("sidearm");
    expect(pieces.flatMap(({ cells }) => cells).join()).toContain("Tx");
    expect(pieces.map(stateOf).filter((state) => state !== "dented" && state !== "sound")).toEqual([]);
    expect(ids.includes("arrows")).toBe(ids.includes("bow"));
    expect(new Set(ids).size).toBe(ids.length);
  });
});

test("a kit from a draw keeps its dents, and is built around what the character has already", () => {
  const own = armour("keg", "Tx1 Ab1", 0, 2, { kind: "cuirass" });
  const drawn = STOCK.map((one) => (one.piece ? { ...one, piece: { ...one.piece, ctc: 2 } } : one));
  check(
    fc.property(fc.integer({ min: 3, max: 18 }), rolls, anyOptions, (dice, stream, options) => {
      const means = { purse: dice * 10, slots: 17 };
      const kit = motleyKit(drawn, means, () => stream.next().value, { ...options, own, asFound: true });
      const [first, ...bought] = kit.flatMap(({ piece }) => piece ?? []);
      expect(first.id).toBe("keg");
      expect(new Set(bought.map(({ ctc }) => ctc))).toEqual(new Set([2]));
      expect(legalOutfit([first, ...bought], options).pieces.filter(({ cells }) => cells.length === 0)).toEqual([]);
      expect(costOf(kit)).toBeLessThanOrEqual(means.purse);
      expect(kitBulk(kit)).toBeLessThanOrEqual(means.slots);
    }),
  );
});

test("dented armour costs its price less the repair", () => {
  expect(costOf([armour("plate", "Tx1", 30, 4, { mtc: 20, ctc: 12 }), arrows])).toBe(24 + 4);
});
