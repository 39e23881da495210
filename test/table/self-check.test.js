import axe from "axe-core";
import { expect, test } from "vitest";
import { command, dialog } from "./controls.js";
import { SAMPLE, expectText, join, onBothVersions } from "./play.js";
import { documentsOf, selfCheck, start } from "./self-check.js";
import { ID, atRest } from "./stage.js";
import { targetToken } from "./table.js";

const isToken = ({ documentName }) => documentName === "Token";

onBothVersions("the self-check", (at) => {
  test("passes, says what needs a second browser, and leaves the world as it was", async () => {
    await at.gm.evaluate(async () => {
      await Actor.create({ name: "Self-check", type: "npc" });
      await game.settings.set("armour-array", "applying", "once");
    });
    await targetToken(at.gm, SAMPLE);
    await expect.poll(() => at.table.world.messages).toHaveLength(1);
    const before = documentsOf(at.table);
    const skipped = [expect.stringContaining("second browser")];
    expect(await selfCheck(at.table, at.gm)).toEqual({ failed: [], skipped, errors: [] });
    expect(documentsOf(at.table)).toEqual(before);
  });

  test("gives a report to paste", async () => {
    await at.gm.evaluate(axe.source);
    expect(await dialog(at.gm).evaluate(async (root) => (await globalThis.axe.run(root)).violations)).toEqual([]);
    await at.gm.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await dialog(at.gm).getByRole("button", { name: "Copy the report" }).click();
    await expectText(at.gm.locator("#notifications"), "Copied.");
    const [host, summary, ...lines] = (await at.gm.evaluate(() => navigator.clipboard.readText())).split("\n");
    expect(host).toMatch(new RegExp(`^Armour Array [\\d.]+ on Foundry ${at.generation}\\.`));
    expect(summary).toBe(`${lines.length - 1} passed, 0 failed, 1 skipped`);
    expect(lines).toContain("Passed: A list is replaced whole.");
  });

  test("stops and tidies when it is cancelled", async () => {
    const before = documentsOf(at.table);
    at.table.faults.reset();
    const held = at.table.faults.hold(isToken);
    await start(at.gm);
    await held.reached;
    await command(dialog(at.gm), "cancel").click();
    await dialog(at.gm).waitFor({ state: "detached" });
    held.release();
    await expect.poll(() => documentsOf(at.table)).toEqual(before);
    expect(at.table.faults.writes.filter(isToken)).toHaveLength(1);
  });

  test("leaves another GM's run alone, and clears it first once it is cut short", async () => {
    const before = documentsOf(at.table);
    const other = await join(at.table, "gm2");
    // Its tab stays awake and connected, with a write that is never answered.
    await other.evaluate(() => void (Scene.create = () => new Promise(() => {})));
    await start(other);
    await expect.poll(() => at.table.world.actors.length).toBeGreaterThan(before.actors.length);
    await start(at.gm);
    await expectText(dialog(at.gm), "already running");

    await other.close();
    const isNewActor = ({ documentName, action }) => documentName === "Actor" && action === "create";
    const held = at.table.faults.hold(isNewActor);
    await start(at.gm);
    await held.reached;
    expect(documentsOf(at.table)).toEqual(before);
    await command(dialog(at.gm), "cancel").click();
    held.release();
    await atRest(at.table, at.gm);
  });

  test("is cleared away when a GM next joins, if a reload cut it short", async () => {
    await expect.poll(() => at.table.world.actors.filter(({ flags }) => flags?.[ID]?.selfCheck)).toEqual([]);
    await atRest(at.table, at.gm);
    const before = documentsOf(at.table);
    const held = at.table.faults.hold(isToken);
    await start(at.gm);
    await held.reached;
    expect(at.table.world.scenes.length).toBe(before.scenes.length + 1);
    await at.gm.reload();
    held.discard();
    await expect.poll(() => documentsOf(at.table)).toEqual(before);
  });
});
