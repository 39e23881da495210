/** Every piece in the Armoury compendium, worn by a bare character. */
import { beforeAll, expect, test } from "vitest";
import { swing } from "../table/controls.js";
import { must } from "../table/stage.js";
import { equip, expectText, onBothVersions, stateOf } from "../table/play.js";

const BARE = { vl: 9, ar: 1, hp: 500, slots: 17, melee: 14, ranged: 14 };
/** What each special piece's description promises. Barnacle Plate's six cells give AR 1 of themselves. */
const SPECIAL = {
  "Hawk's Helm": { ranged: 12 },
  "Duellist's Gauntlet": { melee: 12, ranged: 12 },
  "Cloak of Moths": { vl: 8 },
  "Saint's Mirror": { ar: 2 },
  "Ox-Heart Girdle": { hp: 502 },
  "Porter's Harness": { slots: 20 },
  "Hare's Boots": { vl: 8 },
  "Mask of the Red Laugh": { melee: 12, ranged: 12, vl: 10 },
  "Barnacle Plate": { ar: 2, melee: 16, ranged: 16 },
};

onBothVersions("the armoury", (at) => {
  let pieces;
  const discard = (name) =>
    at.gm.evaluate(async (name) => void (await globalThis.who("Model").items.getName(name).delete()), name);

  beforeAll(async () => {
    pieces = await at.gm.evaluate(async (hp) => {
      const model = await Actor.create({ name: "Model", type: "character", system: { hp: { value: hp, max: hp } } });
      const token = await model.getTokenDocument({ x: 100, y: 100 });
      await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
      const items = await game.packs.get("armour-array.armoury").getDocuments();
      return items
        .filter(({ type }) => type === "armour")
        .map(({ name, system, effects }) => ({ name, ...system.toObject(), special: effects.size > 0 }));
    }, BARE.hp);
    await equip(at.gm, "Model", "Sword", "Sling");
  });

  test("each piece fits an empty array, and on each of its rows soaks its Durability and wears by it", async () => {
    expect(pieces.length).toBeGreaterThanOrEqual(40);
    const rowsOf = (cells) => cells.map((cell) => cell.slice(0, 2)).toSorted();
    for (const { name, shape, durability, mtc } of pieces) {
      await equip(at.gm, "Model", name);
      const { cells, blows } = await at.gm.evaluate(
        async ([name, damage]) => {
          const { api } = game.system;
          const model = globalThis.who("Model");
          const item = model.items.getName(name);
          await api.wear(item);
          const blows = {};
          for (const row of api.rules.ROWS) {
            const { id, trauma } = await api.applyDamage(model, { damage, row });
            blows[row] = { trauma, ctc: item.system.ctc };
            await api.undo(model, id);
          }
          return { cells: api.pieces(model)[0].cells, blows };
        },
        [name, durability + 2],
      );
      expect.soft(durability, name).toBeGreaterThan(0);
      expect.soft(rowsOf(cells), name).toEqual(rowsOf(shape));
      for (const [row, blow] of Object.entries(blows)) {
        const soaked = rowsOf(shape).includes(row) ? durability : 0;
        expect.soft(blow, `${name} on ${row}`).toEqual({ trauma: durability + 2 - soaked, ctc: mtc - soaked });
      }
      await discard(name);
    }
  });

  test("every piece that has an effect is tested below", () => {
    const special = pieces.filter((piece) => piece.special).map(({ name }) => name);
    expect(special.toSorted()).toEqual(Object.keys(SPECIAL).toSorted());
  });

  /** The numbers as a fight meets them: the dice are those that attacks really roll. */
  const numbers = () =>
    at.gm.evaluate(async () => {
      const { system, items } = globalThis.who("Model");
      const die = async (name) => (await game.system.api.attack(items.getName(name))).system.lines[0].faces;
      const { vl, ar, hp, slots } = system;
      return { vl, ar, hp: hp.max, slots, melee: await die("Sword"), ranged: await die("Sling") };
    });

  test.each(Object.entries(SPECIAL))("%s gives %j only while it is worn and live", async (name, effect) => {
    const { gm } = at;
    const [piece, active] = [`@Model/${name}`, { ...BARE, ...effect }];
    await equip(gm, "Model", name);
    expect(await numbers()).toEqual(BARE);
    await must(gm, "wear", piece);
    expect(await numbers()).toEqual(active);
    const { ctc, cells } = await stateOf(gm, "Model");
    await must(gm, "applyDamage", "@Model", { damage: ctc[name], kind: "sunder", row: cells[name].slice(0, 2) });
    expect(await numbers()).toEqual(BARE);
    await must(gm, "repair", piece, { points: 1 });
    expect(await numbers()).toEqual(active);
    await must(gm, "takeOff", piece);
    expect(await numbers()).toEqual(BARE);
    await discard(name);
  });

  test("attacks are rolled against the AR and VL that special pieces give", async () => {
    const outcomes = async (...rolls) => {
      const found = [];
      for (const roll of rolls) {
        const card = await swing(at.gm, "Bandit", "Model", [[roll, 14]]);
        found.push(await card.locator(".aa-outcome").textContent());
        await expectText(card, "Bandit → Model");
      }
      return found;
    };
    await at.gm.evaluate(async () => void (await ChatMessage.deleteDocuments([...game.messages.keys()])));
    await expect.poll(() => at.gm.locator("#chat-log .aa-card").count()).toBe(0);
    await equip(at.gm, "Model", "Saint's Mirror", "Hare's Boots");
    expect(await outcomes(2, 9)).toEqual(["Hit", "Hit"]);
    for (const name of ["Saint's Mirror", "Hare's Boots"]) await must(at.gm, "wear", `@Model/${name}`);
    expect(await outcomes(2, 9)).toEqual(["Deflected", "Miss"]);
  });
});
