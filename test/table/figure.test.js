import { afterEach, beforeAll, expect, test } from "vitest";
import { FEATURE_NAMES, PLAIN_LOOK, lookFrom } from "../../src/rules/looks.ts";
import { command, field } from "./controls.js";
import { SAMPLE, atTable, closeWindows, join } from "./play.js";
import { openLook } from "./views/figure.js";
import { openNewCharacter } from "./views/party.js";

const lookOf = async (page, name) =>
  lookFrom(await page.evaluate((name) => ({ ...globalThis.who(name).system.look }), name));
const shownIn = async (form) =>
  Object.fromEntries(
    await Promise.all(FEATURE_NAMES.map(async (name) => [name, await field(form, name).inputValue()])),
  );
const drawnIn = (view) =>
  view
    .locator(".aa-figure")
    .last()
    .locator("[data-part=Hd] > path")
    .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join());
const accept = async (form) => {
  await form.locator("[type=submit]:enabled").click();
  await form.waitFor({ state: "detached" });
};

/** The looks of three new tokens of a shipped foe. */
const mobOf = (page, name, look = {}) =>
  page.evaluate(
    async ([name, look]) => {
      const foes = await game.packs.get("armour-array.foes").getDocuments();
      const actor = await Actor.create(foes.find((foe) => foe.name === name).toObject());
      await actor.update({ system: { look } });
      const looks = [];
      for (const x of [0, 100, 200]) {
        const data = (await actor.getTokenDocument({ x, y: 0 })).toObject();
        const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
        looks.push({ ...token.actor.system.look });
      }
      return looks;
    },
    [name, look],
  );
const distinct = (looks) => new Set(looks.map((look) => JSON.stringify(look))).size;

atTable("looks", (at) => {
  beforeAll(async () => {
    at.player = await join(at.table, "player1");
  });
  afterEach(() => Promise.all([at.gm, at.player].map(closeWindows)));

  test("a player rolls a look, changes a feature, and saves what the dialog showed", async () => {
    const before = await lookOf(at.gm, SAMPLE);
    const form = await openLook(at.player);
    expect(await shownIn(form)).toEqual(before);
    await field(form, "people").selectOption("dwarf");
    await command(form, "rollLook").click();
    await form.locator("[aria-busy]").waitFor({ state: "detached" });
    expect(await shownIn(form)).not.toEqual({ ...before, people: "dwarf" });
    await field(form, "hair").selectOption("bob");
    const shown = await shownIn(form);
    expect(await lookOf(at.gm, SAMPLE)).toEqual(before);
    await accept(form);
    await expect.poll(() => lookOf(at.gm, SAMPLE)).toEqual({ ...shown, people: "dwarf", hair: "bob" });
  });

  test("a beast is shown by its picture, and has no features to choose", async () => {
    const form = await openLook(at.gm, "Jubei the Ronin");
    await field(form, "people").selectOption("beast");
    await field(form, "hair").waitFor({ state: "detached" });
    await accept(form);
    const sheet = at.gm.locator(".aa-fighter");
    expect(await sheet.locator(".aa-figure image").getAttribute("href")).toContain("katana.svg");
    expect(await sheet.locator(".aa-figure [data-part]").count()).toBe(0);
    const [download] = await Promise.all([at.gm.waitForEvent("download"), command(sheet, "picture").click()]);
    expect(download.suggestedFilename()).toBe("Jubei the Ronin.png");
  });

  test("a new character has the look that its dialog showed, and a blank actor rolls one", async () => {
    const form = await openNewCharacter(at.gm);
    await field(form, "name").fill("Wren");
    const drawn = await drawnIn(form);
    await accept(form);
    expect(await drawnIn(at.gm.locator(".aa-fighter"))).toBe(drawn);
    await at.gm.evaluate(async () => void (await Actor.create({ name: "Blank", type: "character" })));
    expect(distinct([PLAIN_LOOK, await lookOf(at.gm, "Wren"), await lookOf(at.gm, "Blank")])).toBe(3);
  });

  test("each token of a mob rolls a look of its people, unless the look is kept", async () => {
    const goblins = await mobOf(at.gm, "Poacher", { people: "goblin" });
    expect([distinct(goblins), ...goblins.map(({ people }) => people)]).toEqual([3, "goblin", "goblin", "goblin"]);
    expect(distinct(await mobOf(at.gm, "Motley Brigand", { kept: true }))).toBe(1);
  });
});
