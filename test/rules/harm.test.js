import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ROWS, STRUCK_ROWS } from "../../src/rules/array.ts";
import { bodyAfter, land, metBy } from "../../src/rules/body.ts";
import { afterSoak, soak } from "../../src/rules/index.ts";
import { DAMAGE_KINDS } from "../../src/rules/kinds.ts";
import { NO_ACID, nextBite } from "../../src/rules/lingering.ts";
import { MATERIALS } from "../../src/rules/materials.ts";
import { REMEDIES, costOf, wasBitten } from "../../src/rules/remedies.ts";
import { anyOutfit, check, worn } from "./support.js";

const bodyIn = (pieces, more) => ({
  ...{ hp: { value: 6, max: 6 }, hide: 0, rules: "both", seeping: false, ...more },
  things: pieces.map((piece) => ({ acid: NO_ACID, hpBonus: 0, hideBonus: 0, ...piece })),
});
const struck = (body, strike) => bodyAfter(body, land(body, strike));
const bites = ({ things }) =>
  Object.fromEntries(things.filter(({ acid }) => acid.bite).map(({ id, acid }) => [id, acid.bite]));
const ctcs = ({ layers }) => Object.fromEntries(layers.map(({ id, ctc }) => [id, ctc]));
const anyPieces = anyOutfit(8, {}, fc.record({ material: fc.constantFrom(...MATERIALS) }));

describe("rust", () => {
  const rust = { damage: 12, kind: "rust" };

  it("passes over a wooden shield, and takes the outermost metal below 0 with no Trauma", () => {
    const pieces = [
      worn("shield", "Tx1", { material: "wood" }),
      worn("mail", "Tx2", { material: "mail" }),
      worn("plate", "Tx3"),
    ];
    expect(soak(pieces, rust)).toEqual({
      trauma: 0,
      layers: [{ id: "mail", ctc: -2, state: "destroyed", absorbed: 12 }],
    });
  });

  it.each(MATERIALS)("eats dead %s only if it is metal", (material) => {
    const { trauma, layers } = soak([worn("it", "Tx1", { material, ctc: 0 })], rust);
    expect([trauma, layers.length]).toEqual([0, Number(["plate", "mail", "scrap"].includes(material))]);
  });
});

describe("fire", () => {
  const fire = { damage: 8, kind: "fire" };
  const jack = (more) => worn("jack", "Tx2 Ab1", { material: "cloth", ...more });

  it.each(MATERIALS)("is soaked by %s as a blow, and lights it only if it burns, whatever its proof", (material) => {
    const pieces = [jack({ material, acidProof: true })];
    expect(soak(pieces, fire)).toEqual(soak(pieces, { damage: 8 }));
    expect(bites(struck(bodyIn(pieces), fire))).toEqual(["cloth", "wood"].includes(material) ? { jack: 4 } : {});
  });

  it("lights nothing under an outer piece that doesn't burn", () => {
    expect(bites(struck(bodyIn([worn("plate", "Tx1"), jack()]), fire))).toEqual({});
  });

  it("lights a dead piece, which soaked none of it", () => {
    expect(bites(struck(bodyIn([jack({ ctc: 0 })]), fire))).toEqual({ jack: 4 });
  });

  it("bites as acid does", () => {
    const lit = struck(bodyIn([jack({ ctc: 4 })]), fire);
    const result = land(lit, { ...nextBite(lit.things[0], lit.things[0].acid), bite: true });
    expect(result).toMatchObject({ trauma: 1, layers: [{ after: { ctc: -1, acid: { kind: "fire", bite: 2 } } }] });
  });

  it("on the whole body lights the first piece that burns, for half its share", () => {
    const pieces = [worn("plate", "Tx1"), worn("cap", "Hd1", { material: "cloth" }), jack()];
    expect(bites(struck(bodyIn(pieces), { ...fire, damage: 22, row: "all" }))).toEqual({ jack: 2 });
  });
});

describe("a blow on the whole body", () => {
  it.each([
    [1, [0, 1, 0, 0, 0]],
    [7, [1, 2, 2, 1, 1]],
    [9, [2, 2, 2, 2, 1]],
  ])("of %i is shared %j, from the Head down", (damage, shares) => {
    expect(land(bodyIn([]), { damage, row: "all" })).toMatchObject({ trauma: damage, shares });
  });

  it("meets a piece on each of its rows until it runs out, and gives it one layer", () => {
    const coat = worn("coat", "Tx1 Ab1 Lg1", { durability: 2, ctc: 5 });
    expect(soak([coat], { damage: 15, row: "all" })).toEqual({
      trauma: 10,
      layers: [{ id: "coat", ctc: 0, state: "dead", absorbed: 5 }],
    });
  });

  it("counts hide once, and whole", () => {
    expect(land(bodyIn([], { hide: 3 }), { damage: 10, row: "all" })).toMatchObject({
      trauma: 7,
      shares: [2, 0, 1, 2, 2],
    });
  });

  it("of acid leaves each row's outermost piece smoking", () => {
    const pieces = [worn("helm", "Hd1"), worn("plate", "Tx1 Ab1"), worn("vest", "Tx2")];
    const blow = { damage: 21, kind: "acid", row: "all" };
    expect([ctcs(soak(pieces, blow)), bites(struck(bodyIn(pieces), blow))]).toEqual([
      { plate: 1, helm: 6 },
      { plate: 2, helm: 2 },
    ]);
  });

  it("is, with no hide, five blows of its kind in order", () => {
    const property = fc.property(anyPieces, fc.nat(8), fc.constantFrom(...DAMAGE_KINDS), (pieces, damage, kind) => {
      let [left, trauma] = [pieces, 0];
      for (const row of ["Tx", "Ab", "Hd", "Ar", "Lg"]) {
        const result = soak(left, { damage, kind, row });
        [left, trauma] = [afterSoak(left, result), trauma + result.trauma];
      }
      const whole = soak(pieces, { damage: damage * ROWS.length, kind, row: "all" });
      expect([afterSoak(pieces, whole), whole.trauma]).toEqual([left, trauma]);
    });
    check(property, 500);
  });
});

describe("any blow", () => {
  const row = fc.constantFrom(...STRUCK_ROWS, "all", "all");

  it("that is plain has soak, hide and Trauma that add up to its damage", () => {
    const property = fc.property(anyPieces, fc.nat(40), row, fc.nat(4), (pieces, damage, row, hide) => {
      const { trauma, layers } = land(bodyIn(pieces, { hide }), { damage, row });
      const soaked = layers.reduce((sum, { before, after }) => sum + before.ctc - after.ctc, 0);
      expect(soaked + Math.min(hide, damage - soaked) + trauma).toBe(damage);
    });
    check(property, 1000);
  });

  it("comes out the same on what its entry records as on the whole fighter", () => {
    const strike = fc.record({ damage: fc.nat(40), row, kind: fc.constantFrom(...DAMAGE_KINDS) });
    const property = fc.property(anyPieces, strike, fc.nat(4), (pieces, strike, hide) => {
      const body = bodyIn(pieces, { hide });
      expect(land({ ...metBy(body, strike), hp: body.hp }, strike)).toEqual(land(body, strike));
    });
    check(property, 1000);
  });
});

describe("a splash of 12 on plate over a coat", () => {
  const pieces = [worn("plate", "Tx1", { durability: 2, mtc: 20 }), worn("coat", "Tx2")];
  const costs = (seeping, bitten = false) => {
    const body = struck(bodyIn(pieces, { seeping }), { damage: 12, kind: "acid" });
    return REMEDIES.map((remedy) => costOf(remedy, body, body.things[0], bitten)).map(({ hp, ctc }) => [hp, ctc]);
  };

  it("where bites seep costs the plate if torn off, 2 HP if washed, and 4 HP and the plate if left", () => {
    expect(costs(true)).toEqual([
      [6, -2],
      [4, 2],
      [2, -2],
    ]);
  });

  it("costs no HP, however long it is left, where they don't", () => {
    expect(costs(false, true)).toEqual([
      [6, 8],
      [6, 8],
      [6, -2],
    ]);
  });

  it("has bitten only if a bite that stands has followed the last splash", () => {
    const entry = (bite, undone = false) => ({ bite, undone, layers: [{ id: "plate", splashed: true }] });
    const [splash, bite] = [entry(false), entry(true)];
    const records = [[splash], [splash, bite], [splash, bite, splash], [splash, entry(true, true)]];
    expect(records.map((record) => wasBitten(record, "plate"))).toEqual([false, true, false, false]);
  });
});
