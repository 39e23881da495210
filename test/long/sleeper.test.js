/** A leader's tab that is paused, as a debugger or a sleeping laptop pauses it. */
import { beforeEach, expect, test } from "vitest";
import { CAST, drained, expectClosed, expectTold, must, recordsOf, sit, stage, stored } from "../table/stage.js";
import { onBothVersions } from "../table/play.js";
import { freeze } from "../table/table.js";

onBothVersions("a frozen leader", (at) => {
  beforeEach(() => stage(at, CAST));

  test("never runs a request whose asker has given up, and tried again", async () => {
    const player = await sit(at.table, "player1");
    const typeMinusThree = () =>
      player.evaluate(async () => void (await globalThis.who("Ann").modifyTokenAttribute("hp", -3, true, true)));
    const resume = await freeze(at.gm);
    const first = typeMinusThree();
    await expectTold(player, "gm's browser has not answered");
    await first;
    await expectTold(player, "Look at the sheet before trying again");
    const again = typeMinusThree();
    await resume();
    await again;
    await drained(player, "Ann");
    expect(stored(at.table, "Ann").hp).toBe(27);
    await player.close();
  });

  test("undoes nothing that the GM who took over has written", async () => {
    const other = await sit(at.table, "gm2");
    await drained(other, "Ann");
    const resume = await freeze(at.gm);
    for (let count = 0; count < 4; count++) await must(other, "applyDamage", "@Ann", { damage: 5, kind: "bypass" });
    await resume();
    await drained(at.gm, "Ann");
    await expectClosed(at.table);
    expect([stored(at.table, "Ann").hp, recordsOf(at.table, "Ann", "entries").length]).toEqual([10, 4]);
  });
});
