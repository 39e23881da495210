import { beforeAll, expect, it } from "vitest";
import { join, lastCard, onBothVersions } from "./play.js";
import { mark, must, stage } from "./stage.js";
import { openSheet, tokenOnMap } from "./table.js";

const PICKED = "systems/armour-array/art/sourwater.svg";

/** A token's pixels, or the path of its image. */
const pictureOf = (page, name) =>
  page.evaluate((name) => {
    const shown = document.querySelector(`#board .token[data-name="${name}"] .portrait`);
    return shown.getAttribute("src") ?? shown.toDataURL();
  }, name);
const isFigure = async (page, name) => (await pictureOf(page, name)).startsWith("data:");
const expectFigure = (page, name, shown = true) => expect.poll(() => isFigure(page, name)).toBe(shown);
const textures = (page) => page.evaluate(() => Object.keys(PIXI.utils.TextureCache));
const update = (page, name, changes) =>
  page.evaluate(async ([name, changes]) => void (await globalThis.who(name).update(changes)), [name, changes]);
const updateToken = (page, name, changes) =>
  page.evaluate(
    async ([name, changes]) => void (await canvas.scene.tokens.getName(name).update(changes)),
    [name, changes],
  );

onBothVersions("the figure as a token", (at) => {
  const CAST = { Ann: { type: "character", owner: "player1" }, Orc: { linked: false } };

  async function setUp(cast = CAST) {
    await stage(at, cast);
    await expectFigure(at.gm, "Ann");
    await expectFigure(at.gm, "Orc");
  }

  async function expectRepainted(page, name, change) {
    const before = await pictureOf(page, name);
    await change();
    await expect.poll(async () => (await pictureOf(page, name)) !== before).toBe(true);
  }

  it("is the default for a new character and a dressed foe, and writes nothing", async () => {
    await setUp({
      Bare: { items: [] },
      Toad: { system: { look: { people: "beast" } } },
      Painted: { type: "character", actor: { img: PICKED } },
      Unticked: { type: "character", system: { figureToken: false } },
      Ringed: { token: { ring: { enabled: true } } },
      Disguised: { token: { texture: { src: PICKED } } },
      ...CAST,
    });
    for (const name of ["Bare", "Toad", "Painted", "Unticked", "Ringed", "Disguised"])
      expect([name, await isFigure(at.gm, name)]).toEqual([name, false]);
    expect(at.table.faults.writes).toEqual([]);
  });

  it("follows an unlinked token's outfit, dents, acid and fall, and frees what it no longer shows", async () => {
    const { gm } = at;
    await setUp();
    await expectRepainted(gm, "Orc", () => must(gm, "applyDamage", "@Orc", { damage: 8, row: "Tx" }));
    await expectRepainted(gm, "Orc", () => must(gm, "applyDamage", "@Orc", { damage: 2, kind: "acid", row: "Tx" }));
    await expectRepainted(gm, "Orc", () => must(gm, "takeOff", "@Orc/Plate"));
    await expectRepainted(gm, "Orc", () => mark(gm, "Orc", "prone"));
    await expectRepainted(gm, "Orc", () =>
      gm.evaluate(async () => void (await game.actors.getName("Orc").update({ "system.look.people": "skeleton" }))),
    );
    await expectRepainted(gm, "Ann", () => must(gm, "applyDamage", "@Ann", { damage: 99, kind: "bypass" }));
    await tokenOnMap(gm, "Ann").locator(".statuses img").waitFor();
    expect(await tokenOnMap(gm, "Ann").locator(".overlay").count()).toBe(0);
    await expect.poll(() => textures(gm)).toHaveLength(2);
    await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Orc").delete()));
    await expect.poll(() => textures(gm)).toHaveLength(1);
  });

  if (at.differencesOnly) return;

  let player;
  beforeAll(async () => void (player = await join(at.table, "player1")));

  it("paints nothing for a blow that changes no look, or none that the viewer may see", async () => {
    const { gm } = at;
    await setUp();
    await expectFigure(player, "Orc");
    const orcTexture = (page) => page.evaluateHandle(() => canvas.scene.tokens.getName("Orc").object.mesh.texture);
    const isKept = (texture) =>
      texture.evaluate((before) => before === canvas.scene.tokens.getName("Orc").object.mesh.texture);
    const [seenByGm, seenByPlayer] = [await orcTexture(gm), await orcTexture(player)];
    // Tokens are painted in order, so once Ann has changed, the Orc has had its turn.
    const turn = (page, people) =>
      expectRepainted(page, "Ann", () => update(gm, "Ann", { "system.look.people": people }));

    await must(gm, "applyDamage", "@Orc", { damage: 1, row: "Hd" });
    await turn(gm, "orc");
    expect(await isKept(seenByGm)).toBe(true);

    await must(gm, "applyDamage", "@Orc", { damage: 20, kind: "acid", row: "Tx" });
    await turn(player, "skeleton");
    await expect.poll(() => isKept(seenByGm)).toBe(false);
    expect(await isKept(seenByPlayer)).toBe(true);

    await expectRepainted(player, "Orc", () =>
      gm.evaluate(async () => void (await game.actors.getName("Orc").update({ "ownership.default": 2 }))),
    );
  });

  it("survives a redraw, and gives way to the tick, a disguise and an image picked for its tokens", async () => {
    const { gm } = at;
    await setUp();
    await updateToken(gm, "Ann", { "texture.src": "systems/armour-array/icons/bandit.svg" });
    await expectFigure(gm, "Ann");
    const tick = (await openSheet(gm, "Ann")).getByLabel("Figure as token");
    await tick.click();
    await expectFigure(gm, "Ann", false);
    await tick.click();
    await expectFigure(gm, "Ann");

    await updateToken(gm, "Orc", { "texture.src": PICKED });
    await expectFigure(gm, "Orc", false);
    await update(gm, "Ann", { "prototypeToken.texture.src": PICKED });
    await expectFigure(gm, "Ann", false);
  });

  it("keeps the ordinary image if painting fails", async () => {
    const { gm } = at;
    await setUp();
    const from = await gm.evaluateHandle(() => {
      const { from } = PIXI.Texture;
      PIXI.Texture.from = () => {
        throw new Error("No texture.");
      };
      return from;
    });
    await mark(gm, "Orc", "prone");
    await expectFigure(gm, "Orc", false);
    await from.evaluate((from) => void (PIXI.Texture.from = from));
    expect(at.table.errors.splice(0).join()).toContain("No texture.");
  });

  it("is the portrait on the sheet and on cards until an image is picked", async () => {
    const { gm } = at;
    await setUp();
    const onSheet = (await openSheet(gm, "Ann")).locator(".aa-portrait img");
    const bust = await onSheet.getAttribute("src");
    expect(bust).toMatch(/^data:image/);
    const onCard = async (name) => {
      const count = await player.locator("#chat-log .aa-card").count();
      await gm.evaluate(async (name) => {
        const speaker = ChatMessage.getSpeaker({ actor: globalThis.who(name) });
        await ChatMessage.create({ type: "check", speaker, system: { title: "Wits" } });
      }, name);
      await expect.poll(() => player.locator("#chat-log .aa-card").count()).toBe(count + 1);
      return lastCard(player).evaluate((card) => card.querySelector(".aa-speaker")?.getAttribute("src"));
    };
    expect(await onCard("Ann")).toBe(bust);

    await update(gm, "Ann", { img: PICKED });
    await expect.poll(() => onSheet.getAttribute("src")).toBe(PICKED);
    expect(await onCard("Ann")).toBe(PICKED);

    // The player may not open the Orc's sheet, and so sees only what the map shows.
    await update(gm, "Orc", { img: PICKED });
    expect(await onCard("Orc")).toMatch(/^data:image/);
    await updateToken(gm, "Orc", { hidden: true });
    expect(await onCard("Orc")).toBeUndefined();
  });
});
