import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { check } from "../property.js";
import { fakeTable } from "./fake-table.js";

const GIFT = { from: "ann", to: "bob", amount: 10, announce: true };
const coins = ({ world }) => [world.ann.coins, world.bob.coins];
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

beforeEach(() => vi.spyOn(console, "warn").mockImplementation(() => undefined));
afterEach(() => vi.restoreAllMocks());

describe("lanes", () => {
  test("a job is answered before its follow-up and its closing", async () => {
    const table = fakeTable();
    const [gm, player] = await table.seat("gm", "player");
    expect((await table.time(gm.pay(GIFT))).trips).toBe(2);
    await table.advance(2000);
    expect(table.labels()).toEqual(["begin", "step", "followUp", "close"]);
    expect((await table.time(player.pay(GIFT))).trips).toBe(4);
  });

  test("jobs on different actors don't wait for each other", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm");
    const asked = ["ann", "bob", "cub"].map((from) => gm.pay({ from, amount: 1 }));
    expect((await table.time(Promise.all(asked))).trips).toBe(2);
  });

  test("a job on one actor writes over the last one's journal, and keeps its follow-up safe", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm");
    const asked = times(2, () => gm.pay({ from: "ann", amount: 1, announce: true }));
    await table.advance(750);
    expect(table.world.ann.journal.followUp).toHaveLength(2);
    await table.time(asked);
    await table.advance(2000);
    expect(table.labels().filter((label) => label === "close")).toHaveLength(1);
    expect([table.world.chat.log.length, table.world.ann.journal]).toEqual([2, null]);
  });

  test("a job that comes to need another actor while it waits for a journal takes that lane too", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm");
    await table.time(gm.pay(GIFT));
    const [actors, order] = [["ann"], []];
    const job = {
      id: "drop",
      actors: () => [...actors],
      isDone: () => false,
      plan: async () => void order.push("job"),
    };
    const asked = gm.writer.scheduler.submit(job);
    await table.advance(1);
    actors.push("cub");
    const held = {};
    gm.writer.scheduler.upkeep(["cub"], () => new Promise((resolve) => (held.release = resolve)));
    await table.advance(2000);
    order.push("released");
    held.release();
    await table.time(asked);
    expect(order).toEqual(["released", "job"]);
  });

  test("jobs that share are one write, and one that is refused spoils none of the others", async () => {
    const table = fakeTable();
    const [, player] = await table.seat("gm", "player");
    const { value, trips } = await table.time(times(21, () => player.pay({ from: "ann", amount: 5, shares: true })));
    expect(value.map(({ refused }) => refused)).toEqual([...Array(20), "poor"]);
    expect([trips, table.world.ann.coins, table.labels().filter((label) => label === "begin").length]).toEqual([
      4, 0, 1,
    ]);
  });

  test("one action that two users ask for is done once", async () => {
    const table = fakeTable();
    const [, ...players] = await table.seat("gm", "player", "player2");
    const asked = players.map((player) => player.pay({ id: "card.0", from: "ann", amount: 5, shares: true }));
    expect((await table.time(Promise.all(asked))).value).toEqual([{ done: true }, { done: true }]);
    expect(table.world.ann.coins).toBe(95);
  });
});

describe("a journal", () => {
  test.each([0, 1, 2, 3, 4])("is finished by the next leader, when the first closes after %i writes", async (count) => {
    const table = fakeTable();
    const [gm, , player] = await table.seat("gm", "gm2", "player");
    const asked = player.pay(GIFT);
    while (table.writes.length < count) await table.advance(50);
    gm.close();
    expect((await table.time(asked)).value).toEqual({ done: true });
    await table.advance(20_000);
    expect([coins(table), table.world.chat.log.length, table.world.ann.journal]).toEqual([[90, 110], 1, null]);
  });

  test("is taken back whole when its first step is refused", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm");
    table.intercept = (label) => label === "step" && "refuse";
    expect((await table.time(gm.pay(GIFT))).value).toEqual({ refused: "RevokedError" });
    expect(table.world.ann).toEqual({ coins: 100, log: [], receipts: [], journal: null });
  });

  test("that can't be taken back is reported, blocks its actor, and is finished unasked", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm");
    table.intercept = (label) => label === "step" && "refuse";
    expect((await table.time(gm.pay({ from: "ann", amount: 1 }))).value).toEqual({ refused: "UnfinishedError" });
    expect((await table.time(gm.pay({ from: "ann", amount: 2 }))).value).toEqual({ refused: "refused" });
    table.intercept = () => undefined;
    await table.advance(30_000);
    expect(table.world.ann).toMatchObject({ coins: 99, log: [expect.any(String)], journal: null });
  });

  test("conserves coins through any run of gifts, freezes and closed tabs", async () => {
    const names = fc.constantFrom("ann", "bob", "cub");
    const gift = fc.record({ from: names, to: names, amount: fc.integer({ min: 1, max: 30 }) });
    const event = fc.record({
      gift: gift.filter(({ from, to }) => from !== to),
      pause: fc.integer({ min: 0, max: 900 }),
      mishap: fc.constantFrom("", "", "", "close", "freeze"),
    });
    const property = fc.asyncProperty(fc.array(event, { minLength: 4, maxLength: 10 }), async (events) => {
      const table = fakeTable();
      const [, , player] = await table.seat("gm", "gm2", "player");
      const expected = { ann: 100, bob: 100, cub: 100 };
      const asked = [];
      for (const { gift, pause, mishap } of events) {
        const count = ({ done }) => done && [(expected[gift.from] -= gift.amount), (expected[gift.to] += gift.amount)];
        asked.push(player.pay(gift).then(count));
        await table.advance(pause);
        const [leader] = table.leaders();
        if (!mishap || !leader) continue;
        leader[mishap]();
        await table.advance(9000);
        if (mishap === "freeze") leader.resume();
        else table.join(leader.user.id);
        await table.advance(1000);
      }
      await table.time(Promise.all(asked));
      await table.advance(10_000);
      const { ann, bob, cub } = table.world;
      expect({ ann: ann.coins, bob: bob.coins, cub: cub.coins }).toEqual(expected);
    });
    await check(property, { seed: 1, numRuns: 40 });
  });
});
