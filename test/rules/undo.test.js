import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { NO_ACID, nextBite } from "../../src/rules/lingering.ts";
import { hurt, restore } from "../../src/rules/recovery.ts";
import { acidWithout, hpWithout } from "../../src/rules/undo.ts";
import { wound } from "../../src/rules/wound.ts";

const clamp = (value, max) => Math.max(0, Math.min(max, value));

/** An actor with one deep plate on the Thorax, who keeps a record as the writer does. */
function actorWith(value, max = value) {
  const plate = { id: "plate", name: "Plate", fit: "rigid", shape: ["Tx1"], cells: ["Tx1"], durability: 0, mtc: 999 };
  const actor = { hp: { value, max }, piece: { ...plate, ctc: 999, acid: NO_ACID }, record: [], seq: 0 };
  const moment = (hpAfter, layers) => ({
    seq: actor.seq++,
    hpBefore: actor.hp.value,
    hpAfter,
    hpMax: actor.hp.max,
    layers,
  });
  const land = (blow) => {
    const heals = blow.kind === "heal";
    const { trauma, layers } = heals ? { trauma: 0, layers: [] } : wound([actor.piece], blow, {});
    const hpAfter = heals ? restore(actor.hp, blow.damage) : hurt(actor.hp, trauma);
    const entry = {
      row: "Tx",
      bite: false,
      ...blow,
      id: `blow${actor.seq}`,
      trauma,
      undoing: [],
      ...moment(hpAfter, layers),
    };
    actor.record.push(entry);
    actor.hp.value = hpAfter;
    Object.assign(actor.piece, layers[0]?.after);
    return entry;
  };
  return Object.assign(actor, {
    hit: (damage) => land({ kind: "bypass", damage }),
    heal: (damage) => land({ kind: "heal", damage }),
    splash: (damage) => land({ kind: "acid", damage }),
    bite: () => actor.piece.acid.bite > 0 && land({ ...nextBite(actor.piece, actor.piece.acid), bite: true }),
    wash: () => (actor.piece.acid = NO_ACID),
    type: (difference) => (actor.hp.value = clamp(actor.hp.value + difference, actor.hp.max)),
    undo(entry, maxAfter = actor.hp.max) {
      const { value, lost } = hpWithout(actor.record, entry, actor.hp, maxAfter);
      const acid =
        entry.layers.length > 0 ? acidWithout(actor.record, entry, "plate", actor.piece.acid) : actor.piece.acid;
      const layers = entry.layers.map(() => ({ id: "plate", before: { ...actor.piece }, after: { acid } }));
      entry.undoing = [{ ...moment(value, layers), hpMaxAfter: maxAfter }];
      actor.hp = { value, max: maxAfter };
      actor.piece.acid = acid;
      return { value, lost };
    },
  });
}

describe("HP after an undo", () => {
  test.each([
    [2, 2],
    [3, 0],
  ])("of the first of %i blows of 4, from 6 HP, is %i", (count, value) => {
    const actor = actorWith(6);
    const [first] = Array.from({ length: count }, () => actor.hit(4));
    expect(actor.undo(first)).toEqual({ value, lost: 0 });
  });

  test("reports what the maximum cut off", () => {
    const actor = actorWith(6);
    const blow = actor.hit(4);
    actor.heal(3);
    expect(actor.undo(blow)).toEqual({ value: 6, lost: 3 });
  });

  test("counts the maximum that a revived piece gives back", () => {
    const actor = actorWith(8);
    const blow = actor.hit(1);
    actor.hp = { value: 6, max: 6 };
    actor.hit(2);
    expect(actor.undo(blow, 8)).toEqual({ value: 6, lost: 0 });
  });

  test("equals a replay without the undone blows, with typed edits as their differences", () => {
    const event = fc.tuple(
      fc.constantFrom("hit", "hit", "heal", "type", "undo"),
      fc.integer({ min: 1, max: 9 }),
      fc.boolean(),
    );
    const property = fc.property(fc.array(event, { maxLength: 14 }), (events) => {
      const actor = actorWith(9, 12);
      let actions = [];
      for (const [what, amount, up] of events) {
        const live = actions.filter(({ entry }) => entry);
        if (what === "undo" && live.length > 0) {
          const chosen = live[amount % live.length];
          actor.undo(chosen.entry);
          actions = [...actions.map((action) => (action === chosen ? { change: 0 } : action)), { change: 0 }];
        } else if (what === "type") {
          // Edits with nothing recorded between them count as one.
          const before = actor.hp.value;
          const earlier = actions.at(-1)?.typed ? actions.pop().change : 0;
          actions.push({ typed: true, change: earlier + actor.type(up ? amount : -amount) - before });
        } else if (what !== "undo")
          actions.push({ entry: actor[what](amount), change: what === "hit" ? -amount : amount });
        expect(actor.hp.value).toBe(actions.reduce((hp, { change }) => clamp(hp + change, 12), 9));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe("what clings after an undo", () => {
  test("of one of two equal splashes is the other's", () => {
    const actor = actorWith(20);
    const first = actor.splash(13);
    actor.splash(13);
    actor.undo(first);
    expect(actor.piece.acid.bite).toBe(6);
  });

  test("equals a replay without the undone splashes and bites", () => {
    const event = fc.tuple(
      fc.constantFrom("splash", "splash", "bite", "wash", "undo"),
      fc.integer({ min: 2, max: 20 }),
    );
    const STEPS = {
      splash: (bite, amount) => Math.max(bite, Math.floor(amount / 2)),
      bite: (bite) => Math.floor(bite / 2),
      wash: () => 0,
    };
    const property = fc.property(fc.array(event, { maxLength: 12 }), (events) => {
      const actor = actorWith(20);
      let actions = [];
      for (const [what, amount] of events) {
        const live = actions.filter(({ what }) => what !== "wash");
        if (what === "undo" && live.length > 0) {
          const chosen = live[amount % live.length];
          actor.undo(chosen.entry);
          actions = actions.filter((action) => action !== chosen);
        } else if (what === "splash" || (what !== "undo" && actor.piece.acid.bite > 0))
          actions.push({ what, amount, entry: actor[what](amount) });
        expect(actor.piece.acid.bite).toBe(actions.reduce((bite, { what, amount }) => STEPS[what](bite, amount), 0));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
