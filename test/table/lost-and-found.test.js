/** However their holder is deleted, the things and coins that a player left are in the world once. */
import { beforeAll, describe, expect, test } from "vitest";
import { atTable } from "./play.js";
import { ID, ask, atRest, expectClosed, gear, jobOf, must, piece, request, sit } from "./stage.js";
import { source, stage, stored, summary, tokensOf, uuidOf } from "./stage.js";

const PILE = "Dropped things";
const CAST = {
  Ann: { type: "character", owner: "player1", items: [piece("Plate", ["Tx1"]), gear("Gem")] },
  Orc: { linked: false, coins: 3, items: [gear("Rag")], system: { hp: { value: 0, max: 5 } } },
  Chest: { type: "loot", coins: 3, items: [gear("Rag")] },
};

atTable("the Lost and Found", (at) => {
  let ann;
  beforeAll(async () => {
    ann = await sit(at.table, "player1");
  });

  const office = () => at.table.world.actors.find(({ name }) => name === "Lost and Found");
  const rest = async () => (await expectClosed(at.table), atRest(at.table, at.gm));
  async function expectKept(items, coins = 0) {
    await expect.poll(() => summary(office()), { timeout: 20_000 }).toMatchObject({ items, coins });
    await rest();
    expect(summary(office())).toMatchObject({ items, coins });
  }
  const give = async (from, to, input, page = ann) => {
    const [actor, other] = await Promise.all([from, to].map((name) => uuidOf(ann, name)));
    return request(page, { job: "give", input: { actor, to: other, items: [], ...input } });
  };

  /** Ann leaves her Gem and 4 sp with the holder. */
  async function leaveWith(name) {
    await stage(at, CAST);
    await must(ann, "handOver", "@Ann/Gem", `@${name}`);
    await give("Ann", name, { coins: 4 });
    await rest();
  }
  async function dropPlate() {
    await stage(at, CAST);
    await must(ann, "tearOff", "@Ann/Plate");
    await rest();
  }
  const removeToken = (name, page = at.gm) =>
    page.evaluate(async (name) => (await canvas.scene.tokens.getName(name).delete()).toObject(), name);
  const removeActor = (name, page = at.gm) =>
    page.evaluate((name) => game.actors.getName(name).delete().then(Boolean), name);
  const restore = (data, keepId = true) =>
    at.gm.evaluate(
      ([data, keepId]) => canvas.scene.createEmbeddedDocuments("Token", [data], { keepId }).then(Boolean),
      [data, keepId],
    );

  test("takes in a pile whose token is deleted, tells only GMs, and gives it back with the token", async () => {
    await dropPlate();
    const token = await removeToken(PILE);
    await expectKept(["Plate"]);
    expect(await ann.content()).not.toContain("Lost and Found");
    expect(await at.gm.locator("#chat-log").innerText()).toContain("Dropped things is gone");
    expect(await ask(ann, "handOver", "@Lost and Found/Plate", "@Ann")).toEqual({ refused: "notOwner" });
    await restore(token, false);
    await expectKept([]);
    expect(tokensOf(at.table).filter(({ name }) => name === PILE)).toHaveLength(1);
    await must(ann, "handOver", `@${PILE}/Plate`, "@Ann");
  });

  test("gives a pile back whose token is restored as it is being cleared away", async () => {
    await dropPlate();
    const other = await sit(at.table, "gm2");
    const trap = at.table.faults.hold(({ documentName, action }) => documentName === "Actor" && action === "delete");
    const token = await removeToken(PILE, other);
    await trap.reached;
    await other.evaluate((data) => canvas.scene.createEmbeddedDocuments("Token", [data]).then(Boolean), token);
    trap.release();
    await expectKept([]);
    expect(stored(at.table, PILE).items).toEqual(["Plate"]);
    await other.close();
  });

  test("takes in a pile whose actor is deleted", async () => {
    await dropPlate();
    await removeActor(PILE);
    await expectKept(["Plate"]);
  });

  const link = () => at.gm.evaluate(() => canvas.scene.tokens.getName("Orc").update({ actorLink: true }).then(Boolean));
  test.each([
    ["a body's token is deleted", "Orc", removeToken],
    ["a body's actor is deleted", "Orc", removeActor],
    ["a body's token is linked", "Orc", link],
    ["a chest is deleted", "Chest", removeActor],
  ])("takes in what a player left, and nothing else, when %s", async (_how, name, remove) => {
    await leaveWith(name);
    await remove(name);
    await expectKept(["Gem"], 4);
  });

  test("takes in a piece that Scavenge left on a body, which Dress has not replaced", async () => {
    const Ann = { ...CAST.Ann, items: [piece("Anvil", ["Tx1"], { bulk: 99, cells: [] })] };
    await stage(at, { ...CAST, Ann, Orc: { ...CAST.Orc, system: { ...CAST.Orc.system, slots: 120 } } });
    await ann.evaluate(() => globalThis.who("Ann").scavenge([globalThis.who("Orc")]));
    const other = await sit(at.table, "gm2");
    await request(other, { job: "dress", input: { actor: await uuidOf(ann, "Orc") } });
    await other.close();
    expect(stored(at.table, "Orc").items.length).toBeGreaterThan(2);
    await removeToken("Orc");
    await expectKept(["Anvil"]);
  });

  test("follows a body to another scene, and takes in its things when that is deleted", async () => {
    await leaveWith("Orc");
    await at.gm.evaluate(async () => {
      const [scene, token] = [await Scene.create({ name: "Cellar" }), canvas.scene.tokens.getName("Orc")];
      await scene.createEmbeddedDocuments("Token", [token.toObject()]);
      await token.delete();
    });
    await rest();
    expect(office()).toBeUndefined();
    await at.gm.evaluate(() => game.scenes.getName("Cellar").delete().then(Boolean));
    await expectKept(["Gem"], 4);
  });

  describe("holds nothing twice", () => {
    test.each([
      ["untouched", false, { coins: 7, items: ["Gem", "Rag"] }],
      ["handed out", true, { coins: 3, items: ["Rag"] }],
    ])("when a body is restored, its things %s", async (_state, claimed, body) => {
      await leaveWith("Orc");
      const token = await removeToken("Orc");
      await expectKept(["Gem"], 4);
      if (claimed) {
        await must(at.gm, "handOver", "@Lost and Found/Gem", "@Ann");
        await at.gm.evaluate(() => globalThis.who("Lost and Found").update({ "system.cash.carried": 0 }).then(Boolean));
      }
      await restore(token, claimed);
      await expect.poll(() => office().system.losses).toEqual([]);
      await expectKept([]);
      expect(stored(at.table, "Orc")).toMatchObject(body);
    });

    test("when a body with only coins is cut and pasted", async () => {
      await stage(at, CAST);
      await give("Ann", "Orc", { coins: 4 });
      await rest();
      const token = await removeToken("Orc");
      await expectKept([], 4);
      await restore(token, false);
      await expectKept([], 0);
      expect(stored(at.table, "Orc").coins).toBe(7);
    });

    test("when a second GM deletes a chest while its things are being taken", async () => {
      await leaveWith("Chest");
      const other = await sit(at.table, "gm2");
      const [actor, from] = await Promise.all(["Ann", "Chest"].map((name) => uuidOf(ann, name)));
      const items = [source(at.table, "Chest").items.find(({ name }) => name === "Gem")._id];
      const trap = at.table.faults.hold(jobOf);
      const taking = request(ann, { job: "give", input: { actor, from, items, coins: 6 } });
      await trap.reached;
      await removeActor("Chest", other);
      trap.release();
      await taking;
      await expectKept([], 1);
      expect(stored(at.table, "Ann")).toMatchObject({ coins: 12, items: ["Gem", "Plate"] });
      await other.close();
    });

    test.each([
      ["before it is made", ({ documentName, action }) => documentName === "Actor" && action === "create"],
      ["in mid-job", (write) => jobOf(write) && write.documentName === "Item"],
    ])("when the only GM reloads %s", async (_when, write) => {
      await leaveWith("Orc");
      const trap = at.table.faults.drop(write);
      await removeToken("Orc");
      await trap.reached;
      await at.gm.reload();
      await at.gm.waitForFunction(() => globalThis.game?.ready);
      await expectKept(["Gem"], 4);
    });
  });

  test("keeps the last 300 things, and a player's before any others", async () => {
    await dropPlate();
    await at.gm.evaluate(async (name) => {
      const junk = Array.from({ length: 305 }, () => ({ name: "Junk", type: "gear" }));
      await globalThis.who(name).update({ items: junk });
    }, PILE);
    await removeToken(PILE);
    await expectKept([...Array(299).fill("Junk"), "Plate"]);
  });

  test("takes in what was left in a player's own chest while no GM was there", async () => {
    await stage(at, { ...CAST, Chest: { ...CAST.Chest, owner: "player1" } });
    await at.gm.close();
    await ann.waitForFunction(() => !game.users.activeGM);
    await must(ann, "handOver", "@Ann/Gem", "@Chest");
    at.gm = await sit(at.table, "gm");
    await expect.poll(() => JSON.stringify(at.table.world.settings), { timeout: 20_000 }).toContain("Gem");
    await removeActor("Chest");
    await expectKept(["Gem"]);
  });

  test("isn't made for what was picked up again", async () => {
    await dropPlate();
    await must(ann, "handOver", `@${PILE}/Plate`, "@Ann");
    await rest();
    expect([office(), await at.gm.evaluate((id) => game.settings.get(id, "leftBehind"), ID)]).toEqual([
      undefined,
      "[]",
    ]);
  });
});
