/** Shorthands for tests that play at a table. */
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { GENERATION, openTable } from "./table.js";

export const SAMPLE = "Tamsin Redlegs";

/** The versions for what can differ between them. The whole pass as V13 has no need to run V14 again. */
export const VERSIONS = [...new Set([13, GENERATION])];

function playAs(generations, name, suite) {
  describe.each(generations)(`${name} (V%i)`, (generation) => {
    const at = { generation, differencesOnly: generation !== GENERATION };
    beforeAll(async () => {
      at.table = await openTable({ generation });
      at.gm = await join(at.table, "gm");
    });
    afterEach(() => expect(at.table.errors.splice(0)).toEqual([]));
    afterAll(() => at.table?.close());
    suite(at);
  });
}

/** Runs a suite as V14. `at.table` and `at.gm` last for the suite, and any browser error fails its test. */
export const atTable = (name, suite) => playAs([GENERATION], name, suite);

/** Runs it as V13 too. If only its first tests can differ, it returns after them when `at.differencesOnly` is true. */
export const onBothVersions = (name, suite) => playAs(VERSIONS, name, suite);

/** Joins, with `who(name)` in the page: the actor of the token with that name, or else the sidebar's. */
export async function join(table, user, options) {
  const page = await table.join(user, options);
  const define = () => {
    globalThis.who = (name) => canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
  };
  await page.addInitScript(define);
  await page.evaluate(define);
  return page;
}

/** HP, AR and statuses, and each piece's CTC and cells by name. */
export const stateOf = (page, name) =>
  page.evaluate((name) => {
    const actor = globalThis.who(name);
    const pieces = game.system.api.pieces(actor);
    return {
      hp: actor.system.hp.value,
      ar: actor.system.ar,
      statuses: [...actor.statuses],
      ctc: Object.fromEntries(pieces.map((piece) => [piece.name, piece.ctc])),
      cells: Object.fromEntries(pieces.map((piece) => [piece.name, piece.cells.join(" ")])),
      items: actor.items
        .filter((item) => item.type !== "ability")
        .toSorted((a, b) => a.sort - b.sort)
        .map((item) => item.name),
    };
  }, name);

/** Puts a fresh copy of a compendium actor on the map under a name of its own, at a grid square. */
export const enter = (page, source, name, [column, row], changes = {}) =>
  page.evaluate(
    async ({ source, name, column, row, changes }) => {
      const packs = ["characters", "foes"].map((pack) => game.packs.get(`armour-array.${pack}`).getDocuments());
      const original = (await Promise.all(packs)).flat().find((actor) => actor.name === source);
      const { _id, ...data } = original.toObject();
      const actor = await Actor.create(foundry.utils.mergeObject({ ...data, name, folder: null }, changes));
      const token = await actor.getTokenDocument({ name, x: column * 100, y: row * 100 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    },
    { source, name, column, row, changes },
  );

/** Gives an actor armoury items, carried. */
export const equip = (page, name, ...wanted) =>
  page.evaluate(
    async ({ name, wanted }) => {
      const armoury = await game.packs.get("armour-array.armoury").getDocuments();
      for (const one of wanted) {
        await globalThis
          .who(name)
          .createEmbeddedDocuments("Item", [armoury.find((item) => item.name === one).toObject()]);
      }
    },
    { name, wanted },
  );

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const app of [...foundry.applications.instances.values()]) await app.close();
    canvas.tokens.hud.close();
    document.querySelector("#notifications").replaceChildren();
  });

export const lastCard = (page) => page.locator("#chat-log .aa-card").last();

/** Waits until an element's text, with its white space folded, has this in it. */
export const expectText = (locator, text) =>
  expect.poll(async () => (await locator.allTextContents()).join(" ").replace(/\s+/g, " ")).toContain(text);

export const expectState = (page, name, expected) => expect.poll(() => stateOf(page, name)).toMatchObject(expected);
