/** Which tab writes, as GMs come and go. The tests of each version follow on from one another. */
import { beforeAll, expect, test } from "vitest";
import {
  CAST,
  FRESH,
  ID,
  STRUCK,
  ask,
  cardOn,
  caughtUp,
  drained,
  expectStored,
  expectTold,
  jobOf,
  landings,
  must,
  pieceWrite,
  seat,
  sit,
  stage,
  stored,
  told,
} from "../table/stage.js";
import { SAMPLE, expectText, onBothVersions } from "../table/play.js";
import { fixDice, targetToken, untilReady } from "../table/table.js";

onBothVersions("the leader", (at) => {
  let ann, bob, other;

  /** Every tab sends three blows at once, each of which costs Plate 1 CTC. */
  async function expectEachBlowOnce() {
    const before = seat(at.table);
    await stage(at, CAST);
    const askers = [ann, at.gm, other]
      .map((page) => [page, "@Ann"])
      .concat([bob, at.gm, other].map((page) => [page, "@Bob"]));
    at.table.faults.delay(() => Math.random() * 20);
    await Promise.all(
      askers.flatMap(([page, target]) => [1, 2, 3].map(() => must(page, "applyDamage", target, { damage: 1 }))),
    );
    for (const name of ["Ann", "Bob"]) expect(stored(at.table, name)).toMatchObject({ ctc: { Plate: 11 } });
    expect(landings(at.table).flatMap(({ options }) => options[ID].entries)).toHaveLength(18);
    expect(seat(at.table)).toBe(before);
  }

  async function expectOneBiteATurn() {
    await stage(at, CAST);
    await must(at.gm, "applyDamage", "@Bob", { damage: 8, kind: "acid" });
    const turn = async (step) => {
      await at.gm.evaluate((step) => game.combats.contents[0][step]().then(() => undefined), step);
      await caughtUp(at.table);
      await Promise.all([at.gm, other].map((page) => drained(page, "Bob")));
      return stored(at.table, "Bob").ctc.Plate;
    };
    await at.gm.evaluate(async () => {
      const combatants = ["Bob", "Orc"].map((name, index) => {
        const { id, actorId } = canvas.scene.tokens.getName(name);
        return { tokenId: id, actorId, sceneId: canvas.scene.id, initiative: 2 - index };
      });
      const combat = await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true });
      await combat.createEmbeddedDocuments("Combatant", combatants);
    });
    const seen = [];
    for (const step of ["startCombat", "previousTurn", "startCombat", "nextTurn", "nextTurn"])
      seen.push(await turn(step));
    expect(seen).toEqual([8, 8, 8, 8, 6]);
    await expect.poll(() => at.table.world.messages).toHaveLength(2);
  }

  beforeAll(async () => {
    await drained(at.gm, SAMPLE);
    [ann, bob] = await Promise.all([sit(at.table, "player1"), sit(at.table, "player2")]);
  });

  test("with two GMs and two players each blow lands once, and the newcomer doesn't take over", async () => {
    const before = seat(at.table);
    other = await sit(at.table, "gm2");
    await expectEachBlowOnce();
    expect(seat(at.table)).toBe(before);
  });

  test("with two GMs, acid bites once a round, even if the turn is taken back", expectOneBiteATurn);

  test("a writer that is slow to answer still leads", async () => {
    await stage(at, CAST);
    const before = seat(at.table);
    at.table.faults.delay(({ user, direction }) => (user === "gm" && direction === "down" ? 2500 : 0));
    await other.reload();
    await untilReady(other);
    await drained(other, "Ann");
    at.table.faults.delay(0);
    await drained(other, "Ann");
    expect(seat(at.table)).toBe(before);
  });

  test("of two claims the first stored wins, and the loser stays out even after a reload", async () => {
    await stage(at, CAST);
    const reload = () => at.gm.reload().then(() => untilReady(at.gm));
    const late = at.table.faults.hold(({ user, documentName }) => user === "gm" && documentName === "Setting");
    await reload();
    await drained(other, "Ann");
    late.release();
    await drained(at.gm, "Ann");
    const before = seat(at.table);
    await reload();
    await must(at.gm, "applyDamage", "@Ann", { damage: 8 });
    expect([landings(at.table).map(({ user }) => user), seat(at.table)]).toEqual([["gm2"], before]);
    [at.gm, other] = [other, at.gm];
  });

  test("another GM takes over, and finishes the blow that the writer had begun", async () => {
    await stage(at, CAST);
    const trap = at.table.faults.hold(pieceWrite);
    const blow = must(bob, "applyDamage", "@Bob", { damage: 8 });
    await trap.reached;
    await at.gm.close();
    trap.discard();
    at.gm = other;
    await blow;
    expect(stored(at.table, "Bob")).toMatchObject(STRUCK);
    expect(at.table.faults.writes.at(-1).user).toBe("gm");
  });

  test("with one GM in two tabs each blow lands once, and the first tab still leads", async () => {
    const before = seat(at.table);
    other = await sit(at.table, "gm");
    await expectEachBlowOnce();
    expect(seat(at.table)).toBe(before);
  });

  test("with one GM in two tabs, acid bites once a round", expectOneBiteATurn);

  test("a GM's second tab finishes, unasked, what the first left half done", async () => {
    await stage(at, CAST);
    const trap = at.table.faults.hold(pieceWrite);
    const blow = ask(at.gm, "applyDamage", "@Ann", { damage: 8 }).catch(() => undefined);
    await trap.reached;
    await at.gm.close();
    trap.discard();
    await blow;
    at.gm = other;
    await expectStored(at.table, "Ann", STRUCK);
  });

  test("an asker who gets no answer is warned, then told that the outcome is unknown", async () => {
    await stage(at, CAST);
    // A tab of its own, since its clock is put forward.
    const asker = await sit(at.table, "player1");
    const skip = (ms) =>
      asker.evaluate((ms) => {
        const now = performance.now.bind(performance);
        performance.now = () => now() + ms;
      }, ms);
    const trap = at.table.faults.hold(jobOf);
    const blow = ask(asker, "applyDamage", "@Ann", { damage: 8 });
    await trap.reached;
    await skip(7000);
    await expectTold(asker, "It is being tried again");
    await skip(30_000);
    expect(await blow).toEqual({ refused: "unknownOutcome" });
    await asker.close();
    trap.release();
    await drained(ann, "Ann");
    expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
  });

  test("with no GM, a hand-over that was cut short holds up its receiver, so that the piece can't be doubled", async () => {
    await stage(at, { ...CAST, Pal: { owner: "player1", items: [] }, Cub: { owner: "player1", items: [] } }, "once");
    const trap = at.table.faults.hold(pieceWrite, { when: "after" });
    const giving = ask(at.gm, "handOver", "@Orc/Coat", "@Pal").catch(() => undefined);
    await trap.reached;
    await at.gm.close();
    trap.discard();
    await giving;
    for (const page of [ann, bob]) await page.waitForFunction(() => !game.users.activeGM);
    expect(await ask(ann, "handOver", "@Pal/Coat", "@Cub")).toEqual({ refused: "noGm" });
  });

  test("with no GM, owners write to their own actors, and the rest is refused", async () => {
    await must(bob, "undo", "@Bob", await must(bob, "applyDamage", "@Bob", { damage: 8 }));
    expect(stored(at.table, "Bob")).toMatchObject(FRESH);
    await must(bob, "tearOff", "@Bob/Plate");
    expect(stored(at.table, "Bob").cells.Plate).toBe("");
    await must(ann, "handOver", "@Ann/Coat", "@Cub");
    expect(stored(at.table, "Cub").items).toEqual(["Coat"]);
    expect(await ask(ann, "handOver", "@Ann/Plate", "@Bob")).toEqual({ refused: "noGm" });
    expect(await ask(ann, "applyDamage", "@Orc", { damage: 8 })).toEqual({ refused: "noGm" });
  });

  test("with no GM a player's hit waits and says why, and the next GM writes it", async () => {
    await targetToken(ann, "Orc");
    await fixDice(ann, [[5, 14]]);
    const card = cardOn(ann, await must(ann, "attack", "@Ann/Sword"));
    await expectText(card, "no GM is connected");
    expect(stored(at.table, "Orc").hp).toBe(30);
    at.gm = await sit(at.table, "gm");
    await expectText(card, "Applied");
    await expectStored(at.table, "Orc", { hp: 25, items: ["Plate", "Sword"], ctc: { Plate: 17 } });
    expect(stored(at.table, "Pal").items).toEqual(["Coat"]);
    expect(await told(ann)).toBe("");
  });
});
