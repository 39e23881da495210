/** Each write of a blow, a hand-over and a tear-off is refused or cut short, and the action must end whole or absent. */
import { beforeAll, describe, expect, test } from "vitest";
import { command } from "../table/controls.js";
import {
  FRESH,
  SOCKET,
  STRUCK,
  armour,
  ask,
  drained,
  expectClosed,
  jobOf,
  sit,
  stage,
  stored,
  summary,
  tokensOf,
} from "../table/stage.js";
import { closeWindows, onBothVersions } from "../table/play.js";
import { untilReady } from "../table/table.js";

const ALL = ["Coat", "Plate", "Sword"];
const UNTOUCHED = { ...FRESH, items: ALL, cells: { Plate: "Tx1 Ab1" } };

/** Clicks Take all on the chest's sheet, and gives the writer's answer to that click. */
async function takeAll(page) {
  await page.evaluate((socket) => {
    globalThis.answer = new Promise((resolve) => {
      const hear = ({ kind, asker, answer }) => {
        if (kind !== "reply" || asker !== game.user.id) return;
        game.socket.off(socket, hear);
        resolve({ refused: answer.key });
      };
      game.socket.on(socket, hear);
    });
    canvas.tokens.get(canvas.scene.tokens.getName("Ann").id).control();
    void globalThis.who("Chest").sheet.render({ force: true });
  }, SOCKET);
  await command(page.locator(".aa-loot"), "takeAll").click();
  const answer = await page.evaluate(() => globalThis.answer);
  await closeWindows(page);
  return answer;
}

/** `forward` is the first write after whose refusal the action is finished and not dropped. */
const ACTIONS = [
  {
    name: "a blow",
    writes: ["the actor", "the pieces", "the closing"],
    forward: 2,
    run: (page) => ask(page, "applyDamage", "@Ann", { damage: 8 }),
    whole: { Ann: STRUCK },
  },
  {
    name: "a hand-over with coins",
    writes: ["the journal", "the new item", "the old item", "the coins", "the closing"],
    forward: 3,
    run: takeAll,
    whole: {
      Ann: { items: ["Coat", "Helm", "Plate", "Sword"], coins: 20 },
      Chest: { items: [], coins: 0 },
    },
  },
  {
    name: "a tear-off",
    writes: ["the journal", "the pile", "its token", "the old item", "the closing"],
    forward: 3,
    run: (page) => ask(page, "tearOff", "@Ann/Plate"),
    whole: { Ann: { items: ["Coat", "Sword"] } },
    piles: [{ items: ["Plate"], cells: { Plate: "" } }],
  },
];
const ABSENT = { whole: { Ann: UNTOUCHED, Chest: { items: ["Helm"], coins: 10 } } };

onBothVersions("faults", (at) => {
  let player;
  const setUp = (linked) =>
    stage(at, {
      Ann: { owner: "player1", linked },
      Chest: { type: "loot", linked, items: [armour("Helm", 1, 6, ["Hd1"])] },
    });

  async function expectEnd({ whole, piles = [] }) {
    await expectClosed(at.table);
    for (const [name, state] of Object.entries(whole)) expect(stored(at.table, name)).toMatchObject(state);
    expect(at.table.world.actors.filter(({ system }) => system.dropped).map(summary)).toMatchObject(piles);
    expect(tokensOf(at.table)).toHaveLength(2 + piles.length);
  }

  async function closeWriter(trap) {
    await trap.reached;
    await at.gm.close();
    trap.discard();
    at.gm = await sit(at.table, "gm");
  }

  beforeAll(async () => {
    player = await sit(at.table, "player1");
  });

  describe.each(ACTIONS)("$name", (action) => {
    const last = action.writes.length;

    test.each([true, false])("is whole or absent when any one write is refused (linked: %s)", async (linked) => {
      for (let nth = 1; nth <= last; nth++) {
        await setUp(linked);
        at.table.faults.refuse(jobOf, { nth });
        const { refused } = await action.run(player);
        expect([nth, refused]).toEqual([nth, nth < action.forward ? "failed" : undefined]);
        await drained(player, "Ann");
        await expectEnd(refused ? ABSENT : action);
        expect(at.table.faults.writes.filter(({ outcome }) => outcome === "refused")).toHaveLength(1);
      }
    });

    // These are slow, so the two versions share them: each takes a moment on a linked token or an unlinked one.
    const moments = (when) =>
      [
        when === "after" && { when: "before", nth: 1 },
        ...action.writes.map((_write, index) => ({ when, nth: index + 1 })),
        when === "before" && { when: "after", nth: last },
      ]
        .filter(Boolean)
        .map((moment, index) => ({
          ...moment,
          write: action.writes[moment.nth - 1],
          linked: (index + at.generation) % 2 === 0,
        }));

    test.each(moments("before"))("is whole when the writer closes $when $write (linked: $linked)", async (moment) => {
      await setUp(moment.linked);
      const [{ refused }] = await Promise.all([action.run(player), closeWriter(at.table.faults.hold(jobOf, moment))]);
      expect(refused).toBeUndefined();
      await expectEnd(action);
    });

    test.each(moments("after"))("is whole when the connection drops $when $write (linked: $linked)", async (moment) => {
      await setUp(moment.linked);
      at.table.faults.drop(jobOf, moment);
      const [{ refused }] = await Promise.all([action.run(player), at.gm.waitForEvent("load")]);
      expect(refused).toBeUndefined();
      await untilReady(at.gm);
      await expectEnd(action);
    });
  });
});
