/** A token stays the same token, its marks follow its own state, and piles are as secret and as lasting as theirs. */
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { ask, caughtUp, expectClosed, must, sit, source, stage, stored, tokensOf } from "./stage.js";
import { enter, equip, expectState, expectText, lastCard, onBothVersions, stateOf } from "./play.js";
import { drag, openHud, openSidebar, selectToken } from "./table.js";

onBothVersions("tokens", (at) => {
  let player;
  const inGm = (script, argument) => at.gm.evaluate(script, argument);
  const piles = () => at.table.world.actors.filter(({ system }) => system.dropped);
  const editToken = (name, changes) =>
    inGm(async ([name, changes]) => void (await canvas.scene.tokens.getName(name).update(changes)), [name, changes]);

  const placeMore = (name, count) =>
    inGm(
      async ([name, count]) => {
        const token = (await game.actors.getName(name).getTokenDocument({ name })).toObject();
        const row = Array.from({ length: count }, (_, index) => ({ ...token, x: 200 + index * 100, y: 200 }));
        return (await canvas.scene.createEmbeddedDocuments("Token", row)).map((placed) => placed.name);
      },
      [name, count],
    );

  async function dress(finder) {
    const sheet = await inGm(async (finder) => {
      const actor = finder.token ? globalThis.who(finder.token) : game.actors.getName(finder.actor);
      return (await actor.sheet.render({ force: true })).id;
    }, finder);
    at.table.faults.reset();
    await inGm((id) => document.getElementById(id).querySelector("[data-action=dress]").click(), sheet);
    await expect.poll(() => at.table.faults.writes.length).toBeGreaterThan(1);
    await expectClosed(at.table);
    await inGm(async (id) => void (await foundry.applications.instances.get(id).close()), sheet);
  }

  beforeAll(async () => {
    player = await sit(at.table, "player1");
  });
  beforeEach(() => stage(at, { Ann: { owner: "player1" }, Orc: { linked: false } }));

  describe("of a foe that dresses at random", () => {
    beforeEach(() => enter(at.gm, "Motley Brigand", "Thug", [1, 1]));

    test("arrive dressed in the one write that places them, each with a name of its own", async () => {
      at.table.faults.reset();
      const names = await placeMore("Thug", 3);
      expect(names).toEqual(["Thug 2", "Thug 3", "Thug 4"]);
      expect(at.table.faults.writes.map(({ documentName }) => documentName)).toEqual(["Token"]);
      for (const name of names) expect(Object.values(stored(at.table, name).cells).filter(Boolean)).not.toEqual([]);
    });

    test("keep their HP and dents when pasted", async () => {
      await must(at.gm, "applyDamage", "@Thug", { damage: 1, kind: "bypass" });
      await must(at.gm, "applyDamage", "@Thug", { damage: 1, kind: "sunder" });
      await inGm(async () => {
        await canvas.scene.createEmbeddedDocuments("Token", [canvas.scene.tokens.getName("Thug").toObject()]);
      });
      expect(await stateOf(at.gm, "Thug 2")).toEqual(await stateOf(at.gm, "Thug"));
    });

    test("are untouched when their sidebar actor is dressed, twice", async () => {
      const before = await stateOf(at.gm, "Thug");
      for (let count = 0; count < 2; count++) {
        await dress({ actor: "Thug" });
        expect(await stateOf(at.gm, "Thug")).toEqual(before);
      }
      const [name] = await placeMore("Thug", 1);
      const worn = (actor) => actor.items.filter(({ type }) => type === "armour").map(({ _id }) => _id);
      const inherited = worn(at.table.world.actors.find((actor) => actor.name === "Thug"));
      expect(inherited).not.toEqual([]);
      await expect.poll(() => worn(source(at.table, name)).filter((id) => inherited.includes(id))).toEqual([]);
      await expectClosed(at.table);
      expect(worn(source(at.table, name))).not.toEqual([]);
      await expectState(at.gm, name, { statuses: [] });
    });

    test("keep a piece that another gave them when they are dressed again", async () => {
      const [gift] = Object.keys((await stateOf(at.gm, "Thug")).ctc);
      await must(at.gm, "handOver", `@Thug/${gift}`, "@Orc");
      const { _id } = source(at.table, "Orc").items.at(-1);
      await dress({ token: "Orc" });
      expect(source(at.table, "Orc").items.find((item) => item._id === _id).name).toBe(gift);
    });
  });

  test("marks follow each unlinked token's own HP and load, not its actor's", async () => {
    await must(at.gm, "applyDamage", "@Orc", { damage: 1, kind: "bypass" });
    await inGm(() => game.actors.getName("Orc").applyDamage({ damage: 99, kind: "bypass" }));
    expect(await inGm(() => [...game.actors.getName("Orc").statuses])).toContain("down");
    await expectState(at.gm, "Orc", { hp: 29, statuses: [] });
    await inGm(async () => {
      await globalThis.who("Orc").update({ "system.slots": 4 });
      await game.actors
        .getName("Orc")
        .createEmbeddedDocuments("Item", [{ name: "Anvil", type: "gear", system: { bulk: 3 } }]);
    });
    await expectState(at.gm, "Orc", { statuses: ["overloaded"] });
  });

  test("a foe at 0 HP is defeated under one overlay, and healing takes off only our mark", async () => {
    const overlays = () => source(at.table, "Orc").effects.filter(({ flags }) => flags.core?.overlay);
    await inGm(async () => void (await globalThis.who("Orc").update({ "system.figureToken": false })));
    await must(at.gm, "applyDamage", "@Orc", { damage: 99, kind: "bypass" });
    await expectState(at.gm, "Orc", { statuses: ["down", "dead"] });
    expect(overlays()).toHaveLength(1);
    await must(at.gm, "heal", "@Orc", 1);
    await expectState(at.gm, "Orc", { statuses: [] });
    await inGm(async () => void (await globalThis.who("Orc").toggleStatusEffect("dead")));
    await must(at.gm, "undo", "@Orc", await must(at.gm, "applyDamage", "@Orc", { damage: 99, kind: "bypass" }));
    await expectState(at.gm, "Orc", { statuses: ["dead"] });
  });

  test("the HUD offers Cover, but not the marks that follow HP and load", async () => {
    const hud = await openHud(at.gm, "Orc");
    const offered = await hud
      .locator("[data-status-id]")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.statusId));
    expect(offered.filter((id) => ["cover", "down", "overloaded"].includes(id))).toEqual(["cover"]);
    await inGm(() => void canvas.tokens.hud.close());
  });

  test("a new actor's token suits its type", async () => {
    const tokens = await inGm(async () => {
      const made = await Actor.createDocuments(["character", "npc", "loot"].map((type) => ({ name: type, type })));
      return made.map(({ prototypeToken: { actorLink, disposition, sight } }) => [
        actorLink,
        disposition,
        sight.enabled,
      ]);
    });
    expect(tokens).toEqual([
      [true, 1, true],
      [false, -1, false],
      [true, 0, false],
    ]);
  });

  test("a module can change or cancel an edit of the bar", async () => {
    const hps = await inGm(async () => {
      const orc = globalThis.who("Orc");
      const after = async (handler) => {
        Hooks.once("modifyTokenAttribute", handler);
        return (await orc.modifyTokenAttribute("hp", -5, true, true)).system.hp.value;
      };
      return [
        await after(() => false),
        await after((_change, updates) => (updates["system.hp.value"] = 9)),
        await after(() => true),
      ];
    });
    expect(hps).toEqual([30, 9, 4]);
  });

  test("HP is rolled with no prompt for a GM who enters dice by hand", async () => {
    await inGm(() => game.settings.set("core", "diceConfiguration", { default: "manual" }));
    await enter(at.gm, "Motley Brigand", "Thug", [1, 1], { system: { hpFormula: "40 + 1d2" } });
    await inGm(() => game.settings.set("core", "diceConfiguration", {}));
    expect(stored(at.table, "Thug").hp).toBeGreaterThan(40);
  });

  describe("piles", () => {
    const sidebar = async () => (await openSidebar(player, "actors")).innerText();

    test("are filed in a folder, and go with their token or their scene", async () => {
      await must(at.gm, "tearOff", "@Ann/Plate");
      await expect
        .poll(() => at.table.world.folders.find(({ _id }) => _id === piles()[0].folder)?.name)
        .toBe("Dropped things");
      await inGm(async () => void (await canvas.scene.tokens.getName("Dropped things").delete()));
      await expect.poll(piles).toEqual([]);
      await inGm(async () => {
        const scene = await Scene.create({ name: "Cellar" });
        const [token] = await scene.createEmbeddedDocuments("Token", [canvas.scene.tokens.getName("Orc").toObject()]);
        await token.actor.items.getName("Plate").tearOff();
      });
      expect(piles()).toHaveLength(1);
      await inGm(async () => void (await game.scenes.getName("Cellar").delete()));
      await expect.poll(piles).toEqual([]);
    });

    test("of a hidden token are hidden from the sidebar too, until the GM shows them", async () => {
      await editToken("Orc", { hidden: true });
      await selectToken(at.gm, "Orc");
      await at.gm.locator("[data-tool=armour-array-dropAll]").click();
      await expect.poll(() => stored(at.table, "Orc").items).toEqual([]);
      await expectClosed(at.table);
      await caughtUp(at.table);
      expect(await sidebar()).not.toContain("Dropped things");
      expect(await player.locator("#chat-log").innerHTML()).not.toContain("Plate");
      expect(await ask(player, "handOver", "@Dropped things/Plate", "@Ann")).toEqual({ refused: "notOwner" });
      await editToken("Dropped things", { hidden: false });
      await expect.poll(() => piles()[0].ownership.default).toBe(2);
      await must(player, "handOver", "@Dropped things/Plate", "@Ann");
      await openSidebar(player, "chat");
    });

    test("of neighbours who drop everything at once lie on squares of their own", async () => {
      const names = await placeMore("Orc", 4);
      await editToken(names[1], { x: 200, y: 400 });
      await editToken("Ann", { x: 900 });
      for (const [index, name] of names.entries()) await selectToken(at.gm, name, { add: index > 0 });
      await at.gm.locator("[data-tool=armour-array-dropAll]").click();
      await expect.poll(() => names.flatMap((name) => stored(at.table, name).items)).toEqual([]);
      await expectClosed(at.table);
      expect(piles().flatMap(({ items }) => items)).toHaveLength(12);
      expect(new Set(tokensOf(at.table).map(({ x, y }) => `${x},${y}`)).size).toBe(tokensOf(at.table).length);
    });

    test("begin where a GM drags a sidebar item to bare ground", async () => {
      const item = (await openSidebar(at.gm, "items")).getByText("Mail Sleeve");
      await drag(at.gm, item, at.gm.locator("#board"), { position: { x: 300, y: 150 } });
      await expect.poll(() => tokensOf(at.table).at(-1).name).toBe("Dropped things");
      expect(stored(at.table, "Dropped things").items).toEqual(["Mail Sleeve"]);
      await openSidebar(at.gm, "chat");
    });

    test("take in a whole folder that is dropped on bare ground, or on their token", async () => {
      const dropFolder = () =>
        inGm(async () => {
          const folder = game.folders.getName("Kit") ?? (await Folder.create({ name: "Kit", type: "Item" }));
          if (folder.contents.length === 0)
            await Item.createDocuments(["Rope", "Lamp"].map((name) => ({ name, type: "gear", folder: folder.id })));
          Hooks.call("dropCanvasData", canvas, { type: "Folder", uuid: folder.uuid, x: 130, y: 130 });
        });
      await dropFolder();
      await expect.poll(() => tokensOf(at.table).at(-1)).toMatchObject({ name: "Dropped things", x: 100, y: 100 });
      await caughtUp(at.table);
      await dropFolder();
      await expect.poll(() => stored(at.table, "Dropped things").items).toEqual(["Lamp", "Lamp", "Rope", "Rope"]);
    });
  });

  test("a disguised actor goes by its token's name on any scene, by its prototype's with none, and hidden by no name", async () => {
    await equip(at.gm, "Ann", "Torc", "Dagger", "Torches");
    await inGm(async () => {
      const lord = await Actor.create({
        name: "Vampire Lord",
        type: "npc",
        prototypeToken: { name: "Stranger", actorLink: true },
      });
      globalThis.unmask = async (changes) => {
        const scene = game.scenes.getName("Alley") ?? (await Scene.create({ name: "Alley" }));
        const [token] = scene.tokens;
        if (token) await token.update(changes);
        else await scene.createEmbeddedDocuments("Token", [(await lord.getTokenDocument(changes)).toObject()]);
      };
    });
    const give = async (item) => {
      await caughtUp(at.table);
      await must(player, "handOver", `@Ann/${item}`, "@Vampire Lord");
    };
    await give("Dagger");
    await expectText(lastCard(player), "Ann gives Stranger");
    await inGm(() => globalThis.unmask({ name: "Old Beggar" }));
    await give("Torc");
    await expectText(lastCard(player), "Ann gives Old Beggar");
    await inGm(() => globalThis.unmask({ hidden: true }));
    await give("Torches");
    await expectText(lastCard(at.gm), "Torches");
    expect(await player.locator("#chat-log").innerHTML()).not.toMatch(/Vampire|Torches/);
    await inGm(async () => void (await game.scenes.getName("Alley").delete()));
  });
});
