/** What goes wrong around a request while it is on its way. */
import { beforeAll, describe, expect, test } from "vitest";
import { command } from "./controls.js";
import {
  FRESH,
  SOCKET,
  STRUCK,
  ask,
  cardOn,
  drained,
  expectStored,
  expectTold,
  jobOf,
  landings,
  listenIn,
  must,
  pieceWrite,
  postHit,
  sit,
  stage,
  stored,
  told,
} from "./stage.js";
import { SAMPLE, expectText, atTable } from "./play.js";
import { untilReady } from "./table.js";

atTable("in flight", (at) => {
  let player, other;

  const remove = (path) =>
    other.evaluate(async ([name, item]) => {
      const actor = globalThis.who(name);
      await (item ? actor.items.getName(item) : (actor.token ?? actor)).delete();
    }, path.split("/"));

  /** Runs `meanwhile` just before the server stores an action's nth write. */
  async function interrupt(nth, action, meanwhile) {
    const trap = at.table.faults.hold(jobOf, { nth });
    const [result] = await Promise.all([action(), trap.reached.then(meanwhile).then(trap.release)]);
    return result;
  }

  const blow = () => ask(player, "applyDamage", "@Ann", { damage: 8 });
  const give = () => ask(player, "handOver", "@Ann/Plate", "@Bob");

  beforeAll(async () => {
    await drained(at.gm, SAMPLE);
    [player, other] = await Promise.all([sit(at.table, "player1"), sit(at.table, "gm2")]);
  });

  describe.each([true, false])("linked: %s", (linked) => {
    const setUp = () => stage(at, { Ann: { owner: "player1", linked }, Bob: { linked, items: [] } });

    test("the asker is told when the target of a blow is deleted", async () => {
      for (const nth of [1, 2]) {
        await setUp();
        expect(await interrupt(nth, blow, () => remove("Ann"))).toEqual({ refused: "actorGone" });
        await drained(at.gm, "Bob");
      }
    });

    test("a blow lands on what is left when a piece is deleted", async () => {
      for (const nth of [1, 2]) {
        await setUp();
        expect((await interrupt(nth, blow, () => remove("Ann/Plate"))).refused).toBeUndefined();
        expect(stored(at.table, "Ann")).toMatchObject({
          hp: 27,
          items: ["Coat", "Sword"],
          ctc: { Coat: 18 },
        });
      }
    });

    test("a deleted card's blow is whole if it had begun, and refused if it was waiting", async () => {
      await setUp();
      const ids = [await postHit(at.gm, "Ann"), await postHit(at.gm, "Ann")];
      const trap = at.table.faults.hold(jobOf);
      await command(cardOn(player, ids[0]), "apply").click();
      await trap.reached;
      await command(cardOn(player, ids[1]), "apply").click();
      await other.evaluate((ids) => ChatMessage.deleteDocuments(ids).then(() => undefined), ids);
      trap.release();
      await expectTold(player, "That card has been deleted.");
      expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
    });

    test("a giver keeps the piece when the receiver is deleted before it arrives", async () => {
      for (const nth of [1, 2]) {
        await setUp();
        expect(await interrupt(nth, give, () => remove("Bob"))).toEqual({ refused: "actorGone" });
        expect(stored(at.table, "Ann")).toMatchObject({ ...FRESH, cells: { Plate: "Tx1 Ab1" } });
      }
    });

    test("a hand-over whose giver is deleted is reported as it ended", async () => {
      for (const nth of [1, 2, 3, 4]) {
        await setUp();
        const { refused } = await interrupt(nth, give, () => remove("Ann"));
        expect([refused, stored(at.table, "Bob").items]).toEqual(
          nth === 1 ? ["actorGone", []] : [undefined, ["Plate"]],
        );
      }
    });

    test("a piece deleted as it changes hands arrives once", async () => {
      for (const nth of [1, 2, 3]) {
        await setUp();
        const { refused } = await interrupt(nth, give, () => remove("Ann/Plate"));
        expect([refused, stored(at.table, "Bob").items]).toEqual([undefined, ["Plate"]]);
        expect(stored(at.table, "Ann")).toMatchObject({ items: ["Coat", "Sword"] });
      }
    });

    test("a piece deleted as it is torn off lies in its pile", async () => {
      await setUp();
      const tear = () => ask(player, "tearOff", "@Ann/Plate");
      expect(await interrupt(1, tear, () => remove("Ann/Plate"))).toEqual({ id: "" });
      expect(stored(at.table, "Dropped things").items).toEqual(["Plate"]);
    });
  });

  describe.each([true, false])("linked: %s", (linked) => {
    const setUp = () => stage(at, { Ann: { owner: "player1", linked }, Bob: { items: [] } });

    test("a blow whose pieces keep being refused is reported, and finished without being asked again", async () => {
      await setUp();
      for (let count = 0; count < 2; count++) at.table.faults.refuse(pieceWrite);
      expect(await blow()).toEqual({ refused: "unfinished" });
      await expectStored(at.table, "Ann", STRUCK);
      expect(landings(at.table)).toHaveLength(1);
    });

    test("the next blow on a half-written actor finishes the last one first", async () => {
      await setUp();
      for (let count = 0; count < 2; count++) at.table.faults.refuse(pieceWrite);
      await blow();
      await must(player, "applyDamage", "@Ann", { damage: 8 });
      expect(stored(at.table, "Ann")).toMatchObject({ hp: 24, ctc: { Plate: 14, Coat: 16 } });
    });

    test("a write that a module cancels is reported", async () => {
      for (const [hook, action] of [
        ["preUpdateActor", blow],
        ["preCreateItem", give],
      ]) {
        await setUp();
        await at.gm.evaluate((hook) => Hooks.once(hook, () => false), hook);
        expect(await action()).toEqual({ refused: "notSaved" });
        expect(stored(at.table, "Ann")).toMatchObject(FRESH);
      }
    });

    test("a refused write reaches the player who clicked Apply, and the card can be applied again", async () => {
      await setUp();
      const card = cardOn(player, await postHit(at.gm, "Ann"));
      at.table.faults.refuse(jobOf);
      await command(card, "apply").click();
      await expectTold(player, "The server refused the write.");
      await command(card, "apply").click();
      await expectText(card, "Applied");
      await expectStored(at.table, "Ann", STRUCK);
    });

    test("an asker whose connection drops before the answer asks again, and it lands once", async () => {
      await setUp();
      const cut = async () => {
        at.table.faults.disconnect("player1");
      };
      expect((await interrupt(2, blow, cut)).refused).toBeUndefined();
      expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
      await player.reload();
      await untilReady(player);
    });

    test("a change of outfit that is asked for again doesn't reverse a later one", async () => {
      await setUp();
      await other.evaluate(
        (socket) =>
          void game.socket.on(socket, (sent) => sent.requests?.[0].body.job === "takeOff" && (globalThis.sent = sent)),
        SOCKET,
      );
      await must(player, "takeOff", "@Ann/Plate");
      await must(player, "wear", "@Ann/Plate");
      // From another user, which gets past the writer's memory of its answers as a new writer would.
      await other.evaluate((socket) => void game.socket.emit(socket, globalThis.sent), SOCKET);
      await drained(other, "Ann");
      expect(stored(at.table, "Ann").cells.Plate).not.toBe("");
    });
  });

  test.each([
    ["before", true],
    ["before", false],
    ["after", true],
    ["after", false],
  ])("a GM whose own blow is cut off %s its first write is told (linked: %s)", async (when, linked) => {
    await other.close();
    await stage(at, { Ann: { owner: "player1", linked }, Bob: { items: [] } });
    await listenIn(at.gm);
    at.table.faults.drop(jobOf, { when });
    await ask(at.gm, "applyDamage", "@Ann", { damage: 8 }).catch(() => undefined);
    await expectTold(at.gm, "The delayed change has been written.");
    expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
    expect(await told(player)).toBe("");
  });
});
