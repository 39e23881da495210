import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ROWS } from "../../src/rules/array.ts";
import { effectiveDurability } from "../../src/rules/piece.ts";
import { DAMAGE_KINDS, traitsOf } from "../../src/rules/kinds.ts";
import { NO_ACID, nextBite } from "../../src/rules/lingering.ts";
import { afterSoak, soak, soakByRow } from "../../src/rules/soak.ts";
import { dentsOf } from "../../src/rules/dents.ts";
import { SAMPLE, anyOutfit, check, frozen, piece, read, worn } from "./support.js";

const outer = worn("outer", "Tx1 Tx4", { durability: 2, mtc: 20 });
const inner = worn("inner", "Tx2 Ab1", { durability: 3 });
const layered = frozen([inner, outer, piece("spare", "Tx1", { durability: 9 })]);
const summary = ({ trauma, layers }) => [trauma, ...layers.map(({ id, ctc }) => `${id} ${ctc}`)];

describe("a blow", () => {
  it.each([
    [23, 10, 100, { ctc: 90, state: "dented" }, 13, 10],
    [35, 20, 35, { ctc: 15, state: "failing" }, 15, 15],
  ])("of %i on Durability %i and CTC %i goes as in FORGE", (damage, durability, mtc, layer, trauma, left) => {
    const pieces = frozen([worn("vest", "Tx1", { durability, mtc })]);
    const result = soak(pieces, { damage });
    expect(result).toEqual({ trauma, layers: [{ id: "vest", absorbed: durability, ...layer }] });
    expect(effectiveDurability(afterSoak(pieces, result)[0])).toBe(left);
  });

  it.each([
    [{ damage: 0 }, {}, [0]],
    [{ damage: 2 }, {}, [0, "outer 18"]],
    [{ damage: 3 }, {}, [0, "outer 18", "inner 9"]],
    [{ damage: 5 }, {}, [0, "outer 18", "inner 7"]],
    [{ damage: 6 }, {}, [1, "outer 18", "inner 7"]],
    [{ damage: 6, row: "Ab" }, {}, [3, "inner 7"]],
    [{ damage: 6, row: "Hd" }, {}, [6]],
    [{ damage: 8 }, { hide: 2 }, [1, "outer 18", "inner 7"]],
    [{ damage: 1, row: "Hd" }, { hide: 2 }, [0]],
    [{ damage: 6 }, { rules: "forge" }, [1, "outer 18", "inner 7"]],
    [{ damage: 6 }, { rules: "array", hide: 2 }, [6]],
    [{ damage: 6, kind: "bypass" }, { hide: 2 }, [6]],
  ])("%j with %j leaves %j", (blow, options, expected) => {
    expect(summary(soak(layered, frozen(blow), frozen(options)))).toEqual(expected);
  });

  it("takes only its CTC from a failing piece, and nothing from a dead one", () => {
    expect(
      soak(
        [
          { ...outer, ctc: 0 },
          { ...inner, ctc: 1 },
        ],
        { damage: 4 },
      ),
    ).toEqual({
      trauma: 3,
      layers: [{ id: "inner", ctc: 0, state: "dead", absorbed: 1 }],
    });
  });

  it.each([
    { damage: -1 },
    { damage: 1.5 },
    { damage: NaN },
    { damage: Infinity },
    { damage: "3" },
    { damage: 1, row: "Sh" },
    { damage: 1, kind: "scorn" },
    { damage: 1, kind: "sunder", pieceId: "gone" },
  ])("of %o is a RangeError", (blow) => {
    expect(() => soak(layered, blow)).toThrow(RangeError);
  });

  it("is all absorbed or Trauma, and never takes CTC below 0", () => {
    check(
      fc.property(anyOutfit(), fc.nat(20), fc.constantFrom(...ROWS), (pieces, damage, row) => {
        const result = frozen(soak(pieces, { damage, row }));
        const absorbed = afterSoak(pieces, result).reduce((sum, { ctc }, index) => sum + pieces[index].ctc - ctc, 0);
        expect(absorbed + result.trauma).toBe(damage);
        expect(absorbed).toBe(Math.min(damage, soakByRow(pieces)[row]));
        expect(result.layers.filter(({ ctc }) => ctc < 0)).toEqual([]);
      }),
    );
  });

  it("of any kind never mends a piece or deals more than its damage", () => {
    check(
      fc.property(anyOutfit(), fc.nat(40), fc.constantFrom(...DAMAGE_KINDS), (pieces, damage, kind) => {
        const result = soak(pieces, { damage, kind });
        expect(result.trauma).toBeGreaterThanOrEqual(0);
        expect(result.trauma).toBeLessThanOrEqual(damage);
        expect(afterSoak(pieces, result).filter(({ ctc }, index) => ctc > pieces[index].ctc)).toEqual([]);
      }),
    );
  });
});

it("sums each row's soak", () => {
  expect(soakByRow(read(SAMPLE).pieces)).toEqual({ Hd: 2, Tx: 2, Ab: 2, Ar: 2, Lg: 2 });
  expect(soakByRow(layered, { hide: 1 })).toEqual({ Hd: 1, Tx: 6, Ab: 4, Ar: 1, Lg: 1 });
  expect(soakByRow(layered, { rules: "array" }).Tx).toBe(0);
});

describe("a sunder", () => {
  it.each([
    [13, "dead", inner.cells],
    [14, "destroyed", []],
  ])("of %i leaves its piece %s, and the wearer unhurt", (damage, state, cells) => {
    const result = soak(layered, { damage, kind: "sunder", pieceId: "inner" });
    expect(result).toEqual({ trauma: 0, layers: [{ id: "inner", ctc: 10 - damage, state, absorbed: damage }] });
    expect(afterSoak(layered, result)[0].cells).toEqual(cells);
  });

  it("can strike what is carried, even with the Array alone", () => {
    expect(summary(soak(layered, { damage: 4, kind: "sunder", pieceId: "spare" }, { rules: "array" }))).toEqual([
      0,
      "spare 6",
    ]);
  });
});

describe("acid", () => {
  const left = (plate, damage, acid = NO_ACID) =>
    dentsOf([{ ...plate, acid }], { damage, kind: "acid" }, {}).layers[0].after.acid;

  it("is a plain blow to a piece that is proof against it, and doesn't cling", () => {
    const proof = { ...outer, acidProof: true };
    expect(soak([proof, inner], { damage: 9, kind: "acid" })).toEqual(soak([proof, inner], { damage: 9 }));
    expect(left(proof, 9)).toEqual(NO_ACID);
    expect(summary(soak([outer, { ...inner, acidProof: true }], { damage: 9, kind: "acid" }))).toEqual([0, "outer 11"]);
  });

  it("is stopped only by the CTC above 0", () => {
    const { layers } = soak(layered, { damage: 25, kind: "acid" });
    expect(layers.map(({ absorbed }) => absorbed)).toEqual([20, 3]);
  });

  it("lingers, as of the other shipped kinds only fire does", () => {
    expect(DAMAGE_KINDS.filter((kind) => traitsOf(kind).lingers)).toEqual(["acid", "fire"]);
  });

  it("eats Durability 2, CTC 20 to 8, 2, -1 and -2", () => {
    let plate = outer;
    let blow = { damage: 12, row: "Tx", kind: "acid" };
    const bites = [];
    while (blow) {
      const result = soak([plate], blow);
      const acid = left(plate, blow.damage);
      [plate] = frozen(afterSoak([plate], result));
      bites.push([plate.ctc, result.trauma]);
      blow = nextBite(plate, acid);
    }
    expect(bites).toEqual([
      [8, 0],
      [2, 0],
      [-1, 1],
      [-2, 1],
    ]);
  });

  it.each([
    [{ damage: 20 }, [0, "outer 0"]],
    [{ damage: 21 }, [0, "outer -1", "inner 9"]],
    [{ damage: 25 }, [2, "outer -5", "inner 7"]],
    [{ damage: 12, pieceId: "inner" }, [2, "inner -2"]],
    [{ damage: 5, row: "Hd" }, [5]],
  ])("%j leaves %j", (blow, expected) => {
    expect(summary(soak(layered, { ...blow, kind: "acid" }))).toEqual(expected);
  });

  it("bites a dead piece, and all of it goes inward", () => {
    expect(summary(soak([{ ...outer, ctc: -1 }, inner], { damage: 4, kind: "acid" }))).toEqual([
      1,
      "outer -5",
      "inner 7",
    ]);
  });

  it("keeps the larger next bite", () => {
    const before = frozen({ kind: "acid", bite: 4, row: "Ab" });
    expect(left(inner, 9, before)).toEqual(before);
    expect(left(inner, 10, before)).toEqual({ kind: "acid", bite: 5, row: "Tx" });
  });

  it("stops when the piece is destroyed or taken off", () => {
    expect(left(inner, 14)).toEqual(NO_ACID);
    expect(nextBite({ ...inner, cells: [] }, { bite: 3, row: "Tx" })).toBeUndefined();
  });

  it("bites on the splashed row, or where the piece has moved to", () => {
    expect(["Ab", "Hd"].map((row) => nextBite(inner, { bite: 3, row }).row)).toEqual(["Ab", "Tx"]);
  });
});
