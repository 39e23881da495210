import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bodyAfter, land, metBy } from "../../src/rules/body.ts";
import { withEffects } from "../../src/rules/effects.ts";
import { NO_ACID } from "../../src/rules/lingering.ts";
import { speedOf } from "../../src/rules/speed.ts";
import { withoutEntry } from "../../src/rules/undo.ts";
import { check } from "../property.js";

const TRAITS = { weapon: false, acidProof: false, material: "plate", hpBonus: 0, hideBonus: 0, acid: NO_ACID };
const thing = (id, mtc, cells, more) => ({ ...TRAITS, id, name: id, durability: 2, mtc, ctc: mtc, cells, ...more });
const landed = (name, more) => ({ type: "landed", name, hpBonus: 0, hideBonus: 0, ...more });
const [SLEEP, HARD, STOUT] = [landed("Asleep"), landed("Hard", { hideBonus: 2 }), landed("Stout", { hpBonus: 3 })];

function character(value, max = value, more = {}) {
  const body = { hp: { value, max }, hide: 0, rules: "both", seeping: false, wounds: true, things: [], effects: [] };
  const self = { body: { ...body, ...more }, record: [] };
  return Object.assign(self, {
    strike(strike) {
      const seq = self.record.length;
      const met = [metBy(self.body, strike)];
      const entry = { ...land(self.body, strike), id: `blow${seq}`, seq, undone: false, met, undoing: [] };
      self.record.push(entry);
      self.body = bodyAfter(self.body, entry);
      return entry.id;
    },
    undo(id) {
      const undone = self.record.find((entry) => entry.id === id);
      const { body, entries } = withoutEntry(self.record, undone, self.body);
      self.body = body;
      self.record = self.record.map((old) => entries.find((entry) => entry.id === old.id) ?? old);
    },
    keep: (effects) => (self.body = withEffects(self.body, effects)),
    names: () => self.body.effects.map(({ type, name }) => `${type} ${name}`.trim()).sort(),
  });
}

describe("Trauma beyond 0 HP", () => {
  const after = (strike, ann = character(4, 6)) => (ann.strike(strike), ann);

  test.each(["Hd", "Tx", "Ab", "Ar", "Lg"])("on %s wounds from 3, and maims or kills from 6", (row) => {
    const grave = ["Ar", "Lg"].includes(row) ? `lasting ${row}` : "dead";
    const results = [0, 2, 3, 5, 6, 40].map((beyond) => after({ row, damage: 4 + beyond }).names());
    expect(results).toEqual([[], [], [`passing ${row}`], [`passing ${row}`], [grave], [grave]]);
  });

  test.each([{ row: "all" }, { row: "Lg", kind: "bypass" }])("counts as Thorax for %o", (strike) => {
    expect(after({ ...strike, damage: 7 }).names()).toEqual(["passing Tx"]);
  });

  test("does nothing where wounds are off", () => {
    expect(after({ damage: 40 }, character(4, 6, { wounds: false })).names()).toEqual([]);
  });

  test("gives a row one passing wound and one lasting, and the dead nothing more", () => {
    const ann = character(0, 6);
    for (const damage of [3, 4, 6, 7]) ann.strike({ row: "Lg", damage });
    expect(ann.names()).toEqual(["lasting Lg", "passing Lg"]);
    for (const strike of [{ damage: 6 }, { damage: 3, row: "Ar" }, { damage: 3, kind: "heal" }]) ann.strike(strike);
    expect([ann.names(), ann.body.hp.value]).toEqual([["dead", "lasting Lg", "passing Lg"], 0]);
  });

  test("on the Thorax leaves at least 1 maximum HP, with or without a piece that gives more", () => {
    const maxOf = (ann) => after({ damage: 3 }, ann).body.hp.max;
    expect([6, 3, 2, 1].map((max) => maxOf(character(0, max)))).toEqual([4, 1, 1, 1]);
    expect(maxOf(character(0, 4, { things: [thing("girdle", 5, ["Ab1"], { hpBonus: 2 })] }))).toBe(3);
  });
});

test("effects add to speed, even a foe's own, down to 0", () => {
  const speed = (more) => speedOf({ wornBulk: 5, stepsWorse: 0, ...more });
  expect([speed({ bonus: -10 }), speed({ own: 40, bonus: -15 }), speed({ bonus: -99 })]).toEqual([15, 25, 0]);
});

test("mending goes to the worn piece that lacks most, dead or not, and never past its MTC", () => {
  const worn = [thing("helm", 9, ["Hd1"], { ctc: 6 }), thing("plate", 5, ["Tx1"], { ctc: -1 })];
  const ctcAfter = (damage) => {
    const ann = character(3, 6, { things: [...worn, thing("spare", 20, [], { ctc: 1 })] });
    ann.strike({ kind: "mend", damage });
    return [ann.body.hp.value, ...ann.body.things.map(({ ctc }) => ctc)];
  };
  expect([4, 7, 50].map(ctcAfter)).toEqual([
    [3, 6, 3, 1],
    [3, 7, 5, 1],
    [3, 9, 5, 1],
  ]);
});

describe("a replay", () => {
  test("leaves things as if the blow had never been dealt, with wounds, landed effects and mending", () => {
    const strike = fc.record({
      damage: fc.integer({ min: 0, max: 9 }),
      row: fc.constantFrom("Tx", "Tx", "Ar", "Lg", "Lg", "Hd", "all"),
      kind: fc.constantFrom("blow", "blow", "blow", "sunder", "heal", "heal", "mend"),
      carries: fc.constantFrom([], [], [], [SLEEP], [HARD], [STOUT, SLEEP]),
    });
    const things = [thing("plate", 4, ["Tx1", "Lg1"]), thing("sleeve", 3, ["Ar1"], { hpBonus: 2 })];
    const fresh = () => character(4, 8, { things });
    const outcome = ({ body, record, names }) => [
      { ...body, effects: names() },
      record.filter(({ undone }) => !undone).map(({ id: _id, seq: _seq, met: _met, ...result }) => result),
    ];
    const seen = new Set();
    const events = fc.array(fc.oneof(strike, strike, fc.nat()), { maxLength: 14, size: "max" });
    const property = fc.property(events, (events) => {
      const actual = fresh();
      const standing = [];
      for (const one of events) {
        if (typeof one !== "number") standing.push({ one, id: actual.strike(one) });
        else if (standing.length > 0) actual.undo(standing.splice(one % standing.length, 1)[0].id);
        const never = fresh();
        for (const kept of standing) never.strike(kept.one);
        expect(outcome(actual)).toEqual(outcome(never));
        for (const { type } of actual.body.effects) seen.add(type);
      }
    });
    check(property, { seed: 1, numRuns: 1500 });
    expect([...seen].sort()).toEqual(["dead", "landed", "lasting", "passing"]);
  });

  test("can kill, when it takes a healing away", () => {
    const ann = character(1, 9);
    const healing = ann.strike({ kind: "heal", damage: 8 });
    ann.strike({ damage: 8 });
    ann.undo(healing);
    expect(ann.names()).toEqual(["dead"]);
  });

  test("doesn't bring back what has ended since, nor take off what a GM put on", () => {
    const ann = character(6);
    const scratch = ann.strike({ damage: 1 });
    ann.strike({ damage: 10, row: "Lg", carries: [SLEEP] });
    expect(ann.names()).toEqual(["landed Asleep", "passing Lg"]);
    ann.keep([HARD]);
    ann.undo(scratch);
    expect(ann.names()).toEqual(["landed Hard"]);
  });
});
