import { beforeEach, expect, test } from "vitest";
import { command, dialog, openTab } from "./controls.js";
import { SAMPLE, atTable, closeWindows, expectText, stateOf } from "./play.js";
import { openSidebar } from "./table.js";

atTable("a window that is drawn again", (at) => {
  const onActor = async (use) => (await at.gm.evaluateHandle((name) => globalThis.who(name), SAMPLE)).evaluate(use);

  beforeEach(() => closeWindows(at.gm));

  test("accepts no preview that came while its button was pressed", async () => {
    const { gm } = at;
    await openSidebar(gm, "actors");
    await command(gm, "party").click();
    await command(gm.locator(".aa-party"), "rest").click();
    await dialog(gm).locator("[type=submit]:enabled").hover();
    await gm.mouse.down();
    await onActor(async (actor) => {
      await actor.update({ "system.hp.value": 1 });
      await new Promise((resolve) => requestAnimationFrame(resolve));
    });
    await gm.mouse.up();
    await expectText(dialog(gm), "That changed just now.");
    expect((await stateOf(gm, SAMPLE)).hp).toBe(1);
  });

  test("keeps the scroll of the attacks, and of whichever tab is shown", async () => {
    await onActor(async ({ sheet }) => void (await sheet.render({ force: true })));
    const style = await at.gm.addStyleTag({
      content:
        ".aa-pane, .aa-attacks { max-height: 20px; padding-bottom: 0; &::after { content: ''; flex: 0 0 500px } }",
    });
    const sheet = at.gm.locator(".aa-fighter");
    for (const tab of ["abilities", "effects", "history", "notes", "inventory"]) {
      await openTab(sheet, tab);
      const tops = await onActor(async ({ sheet }) => {
        const lists = () => [...sheet.element.querySelectorAll(".aa-attacks, .aa-pane.active")];
        for (const list of lists()) list.scrollTop = 30;
        await sheet.render();
        return lists().map(({ scrollTop }) => scrollTop);
      });
      expect([tab, tops]).toEqual([tab, [30, 30]]);
    }
    await style.evaluate((element) => element.remove());
  });
});
