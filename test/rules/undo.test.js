import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bodyAfter, canLand, land, metBy, withThings } from "../../src/rules/body.ts";
import { takenOff } from "../../src/rules/dents.ts";
import { NO_ACID, nextBite } from "../../src/rules/lingering.ts";
import { withoutEntry } from "../../src/rules/undo.ts";
import { check } from "../property.js";

const PLAIN = { weapon: false, acidProof: false, hpBonus: 0, hideBonus: 0, acid: NO_ACID };
const thing = (id, durability, mtc, cells, more) => ({
  ...PLAIN,
  id,
  name: id,
  durability,
  mtc,
  ctc: mtc,
  cells,
  ...more,
});

const DEEP_PLATE = [thing("plate", 0, 999, ["Tx1"])];
/** Thin enough to run out, and each with something odd about it. */
const MOTLEY = [
  thing("plate", 3, 7, ["Tx1", "Ab1"]),
  thing("door", 3, 4, ["Tx2"], { acidProof: true, material: "wood" }),
  thing("coat", 2, 9, ["Tx3", "Ab2", "Lg1"], { hideBonus: 1, material: "cloth" }),
  thing("girdle", 1, 3, ["Ab3"], { hpBonus: 2, material: "mail" }),
  thing("sword", 2, 5, [], { weapon: true }),
];

/** A fighter who keeps a record as the writer does. With `older`, it is format 2's, which says nothing of what was met. */
function fighter(value, max = value, things = DEEP_PLATE, { older = false, hide = 0, seeping = false } = {}) {
  const self = { body: { hp: { value, max }, hide, rules: "both", seeping, things }, record: [] };
  const change = (id, changes) => {
    const changed = self.body.things.map((one) => (one.id === id ? { ...one, ...changes(one) } : one));
    self.body = withThings(self.body, changed);
  };
  return Object.assign(self, {
    thing: (id) => self.body.things.find((one) => one.id === id),
    strike(strike) {
      if (!canLand(self.body, strike)) return undefined;
      const seq = self.record.length;
      const met = older ? [] : [metBy(self.body, strike)];
      const entry = { ...land(self.body, strike), id: `blow${seq}`, seq, undone: false, met, undoing: [] };
      self.record.push(entry);
      self.body = bodyAfter(self.body, entry);
      return entry.id;
    },
    hit: (damage, more) => self.strike({ damage, ...more }),
    poison: (damage) => self.strike({ kind: "bypass", damage }),
    heal: (damage) => self.strike({ kind: "heal", damage }),
    splash: (damage) => self.strike({ kind: "acid", damage }),
    bite(id = "plate") {
      const bite = nextBite(self.thing(id), self.thing(id).acid);
      return bite && self.strike({ ...bite, bite: true });
    },
    wash: (id = "plate") => change(id, () => ({ acid: NO_ACID })),
    repair: (id, points) => change(id, ({ ctc, mtc }) => ({ ctc: Math.min(mtc, ctc + points) })),
    wear: (id, cells) => change(id, () => ({ cells, acid: NO_ACID })),
    tearOff: (id) => change(id, (one) => takenOff(one, seeping)),
    type(difference) {
      const { hp } = self.body;
      self.body = { ...self.body, hp: { ...hp, value: Math.max(0, Math.min(hp.max, hp.value + difference)) } };
    },
    undo(id) {
      const undone = self.record.find((entry) => entry.id === id);
      const { body, entries, shortfall } = withoutEntry(self.record, undone, self.body);
      self.body = body;
      self.record = self.record.map((old) => entries.find((entry) => entry.id === old.id) ?? old);
      return shortfall;
    },
    isLive: (id) => self.record.some((entry) => entry.id === id && !entry.undone),
    results: () =>
      self.record
        .filter(({ undone }) => !undone)
        .map(({ id: _id, seq: _seq, met: [{ things, ...met }], ...result }) => [result, met, new Set(things)]),
  });
}

const short = (name, amount, more) => ({ name, amount, gone: false, off: false, ...more });

describe.each([false, true])("undoing a blow equals never having dealt it (seeping: %s)", (seeping) => {
  const damage = fc.integer({ min: 1, max: 12 });
  const row = fc.constantFrom("Tx", "Tx", "Ab", "Lg", "Hd", "all", "all");
  const id = fc.constantFrom(...MOTLEY.map((one) => one.id));
  const event = fc.oneof(
    fc.record({ damage, row, kind: fc.constantFrom("blow", "blow", "acid", "acid", "sunder", "bypass", "heal") }),
    fc.record({ damage, row, kind: fc.constantFrom("blow", "acid") }),
    fc.record({ damage, row, kind: fc.constantFrom("fire", "fire", "rust") }),
    fc.record({ damage, kind: fc.constant("sunder"), pieceId: id }),
    fc.record({ bite: fc.constantFrom("plate", "plate", "coat", "coat", "door", "girdle") }),
    fc.record({ undo: fc.nat() }),
  );
  const fresh = () => fighter(20, 24, MOTLEY, { hide: 1, seeping });
  const deal = (who, one) => (one.bite ? who.bite(one.bite) : who.strike(one));

  test("with armour that runs out, every kind, the whole body and healing, in any order of undoing", () => {
    const property = fc.property(fc.array(event, { maxLength: 16, size: "max" }), (events) => {
      const actual = fresh();
      let standing = [];
      for (const one of events) {
        if (one.undo === undefined) standing.push({ one, id: deal(actual, one) });
        else if (standing.length > 0) actual.undo(standing[one.undo % standing.length].id);
        standing = standing.filter(({ id }) => actual.isLive(id));
        const never = fresh();
        // Nor may a replay drop anything that would still have landed.
        for (const kept of standing) expect(deal(never, kept.one)).toBeDefined();
        expect([actual.body, actual.results()]).toEqual([never.body, never.results()]);
      }
    });
    check(property, { seed: 1, numRuns: 1000 });
  });

  test("and drops only the bites and sunders that would have met nothing", () => {
    const strikes = event.filter(({ undo }) => undo === undefined);
    const property = fc.property(fc.array(strikes, { maxLength: 12, size: "max" }), fc.nat(), (events, choice) => {
      const [actual, never] = [fresh(), fresh()];
      const dealt = events.map((one) => ({ one, id: deal(actual, one) })).filter(({ id }) => id);
      const [chosen] = dealt.splice(choice % dealt.length, 1);
      if (chosen) actual.undo(chosen.id);
      for (const { one } of dealt) deal(never, one);
      expect([actual.body, actual.results()]).toEqual([never.body, never.results()]);
    });
    check(property, { seed: 2, numRuns: 2000 });
  });

  test("with pieces torn off along the way", () => {
    // None is ever destroyed, as nobody could then tell that it was torn off.
    const lasting = () =>
      fighter(
        20,
        24,
        MOTLEY.map((one) => ({ ...one, durability: 999 })),
        { hide: 1, seeping },
      );
    const strikes = event.filter(({ undo, pieceId }) => undo === undefined && !pieceId);
    const step = fc.oneof(
      { arbitrary: strikes, weight: 4 },
      fc.record({ torn: fc.constantFrom("plate", "coat", "door") }),
    );
    const take = (who, one) => (one.torn ? who.tearOff(one.torn) : deal(who, one));
    const property = fc.property(
      fc.array(step, { maxLength: 12, size: "max" }),
      fc.nat(),
      fc.nat(),
      (steps, ...choices) => {
        const actual = lasting();
        let done = steps.map((one) => ({ one, id: take(actual, one) }));
        for (const choice of choices) {
          const live = done.filter(({ id }) => actual.isLive(id));
          if (live.length > 0) actual.undo(live[choice % live.length].id);
          done = done.filter(({ one, id }) => one.torn || actual.isLive(id));
          const never = lasting();
          for (const { one } of done) take(never, one);
          expect(actual.body).toEqual(never.body);
        }
      },
    );
    check(property, { seed: 3, numRuns: 2000 });
  });

  test("so later blows are soaked by the armour that it had used up", () => {
    const meg = fighter(8, 8, [thing("plate", 3, 9, ["Tx1"]), thing("door", 3, 6, ["Tx2"])]);
    const [first] = [6, 6, 6].map((amount) => meg.hit(amount));
    expect(meg.body.hp.value).toBe(5);
    expect(meg.undo(first)).toEqual([]);
    expect([meg.body.hp.value, meg.thing("plate").ctc, meg.thing("door").ctc]).toEqual([8, 3, 0]);
  });

  test("under the rules that each blow was dealt by", () => {
    const ann = fighter(20, 20, [thing("plate", 3, 20, ["Tx1"])]);
    const first = ann.hit(5);
    ann.body.rules = "array";
    ann.hit(5);
    Object.assign(ann.body, { rules: "both", hide: 4 });
    ann.undo(first);
    expect([ann.body.hp.value, ann.thing("plate").ctc]).toEqual([15, 20]);
  });
});

describe("HP after an undo", () => {
  test.each([
    [2, 2],
    [3, 0],
  ])("of the first of %i blows of 4, from 6 HP, is %i", (count, value) => {
    const ann = fighter(6);
    const [first] = Array.from({ length: count }, () => ann.poison(4));
    expect([ann.undo(first), ann.body.hp.value]).toEqual([[], value]);
  });

  test("reports what the maximum cut off", () => {
    const ann = fighter(6);
    const blow = ann.poison(4);
    ann.heal(3);
    expect([ann.undo(blow), ann.body.hp.value]).toEqual([[short("", 3)], 6]);
  });

  test("counts the maximum that a revived piece gives back, unless it was taken off", () => {
    const after = (cells) => {
      const ann = fighter(8, 8, [thing("girdle", 1, 1, ["Tx1"], { hpBonus: 2 })]);
      const blow = ann.hit(1);
      ann.wear("girdle", cells);
      ann.poison(2);
      return [ann.undo(blow), ann.body.hp];
    };
    expect(after(["Tx1"])).toEqual([[], { value: 6, max: 8 }]);
    expect(after([])).toEqual([[], { value: 4, max: 6 }]);
  });

  test.each([false, true])("keeps typed edits as the differences that they made (older entries: %s)", (older) => {
    const event = fc.tuple(
      fc.constantFrom("poison", "poison", "heal", "type", "undo"),
      fc.integer({ min: 1, max: 9 }),
      fc.boolean(),
    );
    const property = fc.property(fc.array(event, { maxLength: 14 }), (events) => {
      const ann = fighter(9, 12, DEEP_PLATE, { older });
      let changes = [];
      for (const [what, amount, up] of events) {
        const live = changes.filter(({ id }) => id);
        const before = ann.body.hp.value;
        if (what === "undo" && live.length > 0) {
          const chosen = live[amount % live.length];
          ann.undo(chosen.id);
          chosen.by = 0;
          chosen.undone = true;
        } else if (what === "type") {
          ann.type(up ? amount : -amount);
          changes.push({ by: ann.body.hp.value - before });
        } else if (what !== "undo") changes.push({ id: ann[what](amount), by: what === "heal" ? amount : -amount });
        let hp = 9;
        const made = changes.map((change) => {
          const from = hp;
          hp = Math.max(0, Math.min(12, hp + change.by));
          return change.id ? change : { by: hp - from };
        });
        expect(ann.body.hp.value).toBe(hp);
        // Edits with nothing recorded between them count as one.
        changes = [];
        for (const change of made.filter(({ undone }) => !undone))
          if (change.id || !changes.at(-1) || changes.at(-1).id) changes.push(change);
          else changes.at(-1).by += change.by;
      }
    });
    check(property, { seed: 1, numRuns: 2000 });
  });
});

describe("a piece after an undo", () => {
  const plated = () => fighter(20, 20, [thing("plate", 3, 6, ["Tx1"]), thing("vest", 1, 9, [])]);

  test("keeps a repair as its difference, and reports what had no room", () => {
    const ann = plated();
    const first = ann.hit(3);
    ann.repair("plate", 2);
    ann.hit(3);
    expect([ann.undo(first), ann.thing("plate").ctc]).toEqual([[short("plate", 2)], 3]);
  });

  test("that was knocked off soaks the later blows, until another takes its place", () => {
    const ann = plated();
    const sunder = ann.hit(20, { kind: "sunder" });
    ann.hit(4);
    ann.wear("vest", ["Tx1"]);
    ann.hit(4);
    expect(ann.undo(sunder)).toEqual([short("plate", 0, { off: true })]);
    expect([ann.body.hp.value, ann.thing("plate")]).toMatchObject([16, { ctc: 3, cells: [] }]);
  });

  test("that was torn off smoking regains the bites that it took then, and keeps a repair", () => {
    const ann = fighter(6, 6, [thing("plate", 3, 40, ["Tx1"], { ctc: 30 })], { seeping: true });
    const splash = ann.splash(12);
    ann.tearOff("plate");
    expect(ann.thing("plate").ctc).toBe(8);
    ann.repair("plate", 4);
    expect([ann.undo(splash), ann.thing("plate")]).toMatchObject([[], { ctc: 34, cells: [] }]);
  });

  test("that was washed and then taken off has no bites to regain", () => {
    const ann = fighter(6, 6, [thing("plate", 3, 40, ["Tx1"], { ctc: 30 })], { seeping: true });
    const splash = ann.splash(12);
    ann.wash();
    ann.tearOff("plate");
    ann.undo(splash);
    expect(ann.thing("plate").ctc).toBe(30);
  });

  test("that has left is reported, with all that it would have kept", () => {
    const ann = plated();
    const first = ann.hit(2);
    ann.body.things.shift();
    expect(ann.undo(first)).toEqual([short("plate", 2, { gone: true })]);
  });
});

describe("what clings after an undo", () => {
  test("of one of two equal splashes is the other's", () => {
    const ann = fighter(20);
    const first = ann.splash(13);
    ann.splash(13);
    ann.undo(first);
    expect(ann.thing("plate").acid.bite).toBe(6);
  });

  test.each([false, true])("follows the splashes, bites and washes that stand (older entries: %s)", (older) => {
    const event = fc.tuple(
      fc.constantFrom("splash", "splash", "bite", "wash", "undo"),
      fc.integer({ min: 2, max: 20 }),
    );
    const NEXT = {
      splash: (bite, amount) => Math.max(bite, Math.floor(amount / 2)),
      bite: (bite) => Math.floor(bite / 2),
      wash: () => 0,
    };
    const property = fc.property(fc.array(event, { maxLength: 12 }), (events) => {
      const ann = fighter(20, 20, DEEP_PLATE, { older });
      let done = [];
      for (const [what, amount] of events) {
        const live = done.filter(({ id }) => id);
        if (what === "undo" && live.length > 0) ann.undo(live[amount % live.length].id);
        else if (what === "splash") done.push({ what, amount, id: ann.splash(amount) });
        else if (what !== "undo" && ann.thing("plate").acid.bite > 0) done.push({ what, id: ann[what]() });
        let bite = 0;
        // A wash of nothing leaves no trace.
        done = done.filter(({ what, amount, id }) => {
          const stands = id ? ann.isLive(id) : bite > 0;
          if (stands) bite = NEXT[what](bite, amount);
          return stands;
        });
        expect(ann.thing("plate").acid.bite).toBe(bite);
      }
    });
    check(property, { seed: 1, numRuns: 2000 });
  });
});

describe("older entries", () => {
  test("keep their recorded results, but for the bites of an undone splash", () => {
    const ann = fighter(20, 20, [thing("plate", 3, 20, ["Tx1"])], { older: true });
    const splash = ann.splash(12);
    ann.bite();
    ann.hit(5);
    expect([ann.body.hp.value, ann.thing("plate").ctc]).toEqual([17, 0]);
    ann.undo(splash);
    expect([ann.body.hp.value, ann.thing("plate")]).toMatchObject([17, { ctc: 18, acid: { bite: 0 } }]);
  });

  test("count an undo that format 2 recorded without dealing the later blows again", () => {
    const ann = fighter(30, 30, DEEP_PLATE, { older: true });
    const [, second] = [20, 20, 20].map(ann.poison);
    const undoing = [{ seq: 3, hpBefore: 0, hpAfter: 0, hpMax: 30, layers: [] }];
    Object.assign(ann.record[0], { undone: true, undoing });
    ann.undo(second);
    expect(ann.body.hp.value).toBe(10);
  });
});
