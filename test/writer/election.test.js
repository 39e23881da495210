import { describe, expect, test } from "vitest";
import { fakeTable } from "./fake-table.js";

const spend = (amount) => ({ from: "ann", amount });

describe("who leads", () => {
  test("the first GM, however many join later", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm", "gm2", "gm", "player");
    expect(table.leaders()).toEqual([gm]);
  });

  test("one of two GMs who claim at the same moment", async () => {
    const table = fakeTable();
    const [first] = [table.join("gm"), table.join("gm2")];
    await table.advance(10_000);
    expect(table.leaders()).toEqual([first]);
  });

  test("another GM, once the leader has closed", async () => {
    const table = fakeTable();
    const [gm, gm2] = await table.seat("gm", "gm2");
    gm.close();
    await table.advance(3000);
    expect(table.leaders()).toEqual([gm2]);
  });

  test("an owner, with no GM", async () => {
    const table = fakeTable();
    const [player] = await table.seat("player");
    expect(await table.time(player.pay(spend(3)))).toEqual({ value: { done: true }, trips: 2 });
    expect(table.world.ann.coins).toBe(97);
  });
});

describe("a leader that was frozen", () => {
  test("writes nothing from its inbox once another GM has taken over", async () => {
    const table = fakeTable();
    const [gm, gm2] = await table.seat("gm", "gm2");
    gm.freeze();
    for (let count = 0; count < 4; count++) await table.time(gm2.pay(spend(5)));
    gm.resume();
    await table.advance(10_000);
    expect(table.world.ann.coins).toBe(80);
    expect(table.writes.filter(({ by, label }) => by === "gm" && label !== "check")).toEqual([]);
    expect(table.leaders()).toEqual([gm2]);
  });

  test("doesn't go on with the job that it was in", async () => {
    const table = fakeTable();
    const [gm, gm2] = await table.seat("gm", "gm2");
    const asked = gm.pay({ from: "ann", to: "bob", amount: 10 });
    await table.advance(200);
    gm.freeze();
    await table.time(gm2.pay({ from: "bob", amount: 1 }));
    gm.resume();
    expect((await table.time(asked)).value).toEqual({ done: true });
    expect([table.world.ann.coins, table.world.bob.coins]).toEqual([90, 109]);
  });

  test("checks once, at the cost of one round trip, if nobody took over", async () => {
    const table = fakeTable();
    const [gm] = await table.seat("gm");
    gm.freeze();
    await table.advance(60_000);
    gm.resume();
    expect((await table.time(gm.pay(spend(1)))).trips).toBe(3);
    await table.advance(1000);
    expect((await table.time(gm.pay(spend(1)))).trips).toBe(2);
  });

  test("never runs a request that its asker has given up", async () => {
    const table = fakeTable();
    const [gm, player] = await table.seat("gm", "player");
    gm.freeze();
    expect((await table.time(player.pay(spend(3)))).value).toBeUndefined();
    expect(player.waits).toEqual(["silent", "unknown"]);
    const again = player.pay(spend(3));
    await table.advance(1000);
    gm.resume();
    expect((await table.time(again)).value).toEqual({ done: true });
    expect(table.world.ann.coins).toBe(97);
  });

  test("runs a request whose asker is still waiting, who is told when the wait is over", async () => {
    const table = fakeTable();
    const [gm, player] = await table.seat("gm", "player");
    gm.freeze();
    const asked = Promise.all([player.pay(spend(3)), player.pay(spend(4))]);
    await table.advance(20_000);
    gm.resume();
    await table.time(asked);
    expect([table.world.ann.coins, player.waits]).toEqual([
      93,
      ["silent", "silent", { done: true }, "busy", { done: true }],
    ]);
  });

  test("leaves a request listed as delayed until it is answered, and a refusal is reported as one", async () => {
    const table = fakeTable();
    const [gm, player] = await table.seat("gm", "player");
    const { client } = player.writer;
    gm.freeze();
    const asked = player.pay(spend(101));
    expect(client.delayed).toEqual([]);
    client.delayAll();
    expect(client.delayed).toEqual([{ body: spend(101) }]);
    await table.advance(6000);
    expect(client.delayed).toEqual([{ body: spend(101), wait: "silent" }]);
    gm.resume();
    await table.time(asked);
    expect([client.delayed, player.waits.at(-1)]).toEqual([[], { refused: "poor" }]);
  });
});

describe("a GM whose connection drops", () => {
  async function afterBreak(meanwhile) {
    const table = fakeTable();
    const [gm, player] = await table.seat("gm", "player");
    await table.time(player.pay(spend(1)));
    await table.advance(1000);
    gm.cut();
    await meanwhile({ table, gm, player });
    await table.advance(1000);
    gm.reconnect();
    await table.advance(10_000);
    return { reloads: gm.reloads, leads: table.leaders().includes(gm) };
  }

  test("leads again if it missed nothing", async () => {
    expect(await afterBreak(() => undefined)).toEqual({ reloads: 0, leads: true });
  });

  test("reloads if it missed a write", async () => {
    const result = await afterBreak(({ table, player }) => table.time(player.pay(spend(1))));
    expect(result).toEqual({ reloads: 1, leads: false });
  });

  test("reloads if nobody is left to say", async () => {
    expect(await afterBreak(({ player }) => player.close())).toEqual({ reloads: 1, leads: false });
  });
});
