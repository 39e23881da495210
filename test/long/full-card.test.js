import { expect, test } from "vitest";
import { command } from "../table/controls.js";
import { atTable } from "../table/play.js";
import { cardOn, expectClosed, expectStored, listenIn, piece, postHit, stage, told } from "../table/stage.js";

atTable("a card with as many lines as it may hold", (at) => {
  test("lands every hit on one target and keeps each result", async () => {
    const { gm, table } = at;
    await listenIn(gm);
    await stage(at, { Ann: { hp: 1000, items: [piece("Plate", ["Tx1"], { durability: 1, mtc: 900, ctc: 900 })] } });
    const id = await postHit(gm, Array(200).fill("Ann"), { damage: 3 });
    await command(cardOn(gm, id), "applyAll").click();
    await expectStored(table, "Ann", { hp: 600, ctc: { Plate: 700 } });
    await expectClosed(table);
    const stamps = (id) => game.messages.get(id).system.lines.filter(({ stamp }) => stamp.length > 0).length;
    await expect.poll(() => gm.evaluate(stamps, id)).toBe(200);
    expect(await told(gm)).not.toContain("too old");
  });
});
