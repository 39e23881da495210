/** Real jobs that move goods, when a party is deleted or a module renames what arrives. */
import { beforeAll, expect, test } from "vitest";
import { atTable } from "./play.js";
import {
  caughtUp,
  expectClosed,
  gear,
  jobOf,
  must,
  piece,
  request,
  sit,
  source,
  stage,
  stored,
  uuidOf,
} from "./stage.js";

atTable("a transfer", (at) => {
  let player;
  beforeAll(async () => {
    player = await sit(at.table, "player1");
  });

  const ANN = { type: "character", owner: "player1", items: [] };
  const told = () => at.table.world.messages.map(({ system }) => system.event);

  /** The GM deletes an actor just before the server stores the action's first write. */
  async function deleting(name, action) {
    const other = await sit(at.table, "gm2");
    const trap = at.table.faults.hold(jobOf);
    const remove = () => other.evaluate((name) => globalThis.who(name).delete().then(Boolean), name);
    await Promise.all([action(), trap.reached.then(remove).then(trap.release)]);
    await expectClosed(at.table);
    await other.close();
  }

  test("leaves a scavenger the piece that she would have left on a pile that is deleted", async () => {
    const items = [piece("Anvil", ["Tx1"], { bulk: 99, cells: [] })];
    await stage(at, { Ann: { ...ANN, items }, Chest: { type: "loot", items: [piece("Helm", ["Hd1", "Hd2", "Hd3"])] } });
    const scavenge = () => globalThis.who("Ann").scavenge([globalThis.who("Chest")], { coins: true });
    await deleting("Chest", () => player.evaluate(scavenge));
    expect(stored(at.table, "Ann")).toMatchObject({ coins: 20, items: expect.arrayContaining(["Anvil"]) });
    expect(told()).toEqual(["scavenge"]);
  });

  test("leaves in the pile the share of a taker who is deleted, and says what was paid", async () => {
    const taker = { ...ANN, coins: 0 };
    await stage(at, { Ann: taker, Bob: taker, Cy: taker, Chest: { type: "loot", coins: 90, items: [] } });
    const [actor, bob, cy, from] = await Promise.all(["Ann", "Bob", "Cy", "Chest"].map((name) => uuidOf(player, name)));
    const input = { actor, others: [bob, cy], from, by: actor, coins: 90 };
    await deleting("Bob", () => request(player, { job: "splitCoins", input }));
    expect(["Ann", "Cy", "Chest"].map((name) => stored(at.table, name).coins)).toEqual([30, 30, 30]);
    expect(at.table.world.messages.map(({ system }) => system.otherName)).toEqual(["Ann (30 sp), Cy (30 sp)"]);
  });

  test("gives a buyer the new item, though a module renames it", async () => {
    await stage(at, { Ann: ANN, Shop: { type: "loot", items: [gear("Rope", { price: 4, stock: null })] } });
    await at.gm.evaluate(async () => {
      await globalThis.who("Shop").update({ "system.shop": true });
      Hooks.once("preCreateItem", (item) => void item.updateSource({ name: "Cord" }));
    });
    await caughtUp(at.table);
    const id = await must(player, "buy", "@Shop/Rope", "@Ann");
    expect(source(at.table, "Ann").items).toMatchObject([{ _id: id, name: "Cord" }]);
  });
});
