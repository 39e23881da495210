/** The promises that docs/api.md makes to macros and modules. */
import { readFileSync } from "node:fs";
import { beforeAll, beforeEach, describe, expect, test } from "vitest";
import { command, dialog, swing } from "./controls.js";
import { ask, atRest, must } from "./stage.js";
import { SAMPLE, closeWindows, enter, equip, expectState, expectText, join, onBothVersions, stateOf } from "./play.js";
import { fixDice, selectToken, targetToken } from "./table.js";

const MANUAL = readFileSync("docs/api.md", "utf8");
const EXAMPLES = [...MANUAL.matchAll(/^```\w*\n([^]*?)^```/gm)].map(({ 1: code, index }) => ({
  title: [...MANUAL.slice(0, index).matchAll(/^#+ (.*)/gm)].at(-1)[1],
  code,
}));

/** The rows of the table whose header starts so, each cell as the list of what it has in backticks, or else its text. */
function tableIn(header) {
  const lines = MANUAL.slice(MANUAL.indexOf(`\n| ${header} `))
    .trim()
    .split("\n\n")[0]
    .split("\n");
  const read = (text) => (text.includes("`") ? text.split("`").filter((_part, index) => index % 2) : text.trim());
  return lines.slice(2).map((line) => line.split("|").slice(1, -1).map(read));
}
const namesIn = (header) => tableIn(header).flatMap(([names]) => names.map((name) => name.replace(/\(.*/, "")));

/** What each example must do to Hero, a copy of the sample. */
const EXPECTATIONS = {
  async "Deal damage and take it back"(gm, run) {
    const before = await stateOf(gm, "Hero");
    await run();
    await expectText(gm.locator("#notifications"), "3 Trauma got through.");
    expect(await stateOf(gm, "Hero")).toEqual(before);
  },
  async "Rest for the night"(gm, run) {
    await must(gm, "applyDamage", "@Hero", { damage: 5 });
    await must(gm, "applyDamage", "@Hero", { damage: 99, kind: "sunder", row: "Hd" });
    await run();
    expect(await stateOf(gm, "Hero")).toMatchObject({
      hp: 6,
      ctc: { Breastplate: 20, "Buff coat": 16, "Kettle Helm": -85 },
    });
    expect(await gm.evaluate(() => globalThis.who("Hero").system.cash.deposited)).toBeLessThan(69);
  },
  async "Call a shot"(gm, run) {
    await targetToken(gm, "Bandit");
    await fixDice(gm, [
      [5, 14],
      [3, 6],
    ]);
    expect(await run()).toEqual(["hit"]);
    for (const text of ["5d14 Hero → Bandit Hit", "5 damage to the Head"])
      await expectText(gm.locator("#chat-log"), text);
  },
  async "Wear a piece from the Armoury"(gm, run) {
    await run();
    expect((await stateOf(gm, "Hero")).cells["Mail Sleeve"]).toBe("Hd4");
  },
  async "Copy a character through text"(gm, run) {
    await must(gm, "applyDamage", "@Hero", { damage: 5 });
    await run();
    expect(await stateOf(gm, "Twin")).toEqual(await stateOf(gm, "Hero"));
  },
  async "Halve acid, and ignore poison"(gm, run) {
    await run();
    await must(gm, "applyDamage", "@Hero", { damage: 9, kind: "acid" });
    expect(await ask(gm, "applyDamage", "@Hero", { damage: 3, kind: "bypass" })).toEqual({ refused: "cancelled" });
    expect(await stateOf(gm, "Hero")).toMatchObject({ hp: 4, ctc: { Breastplate: 16 } });
  },
  async "Announce a dead piece"(gm, run) {
    await run();
    await must(gm, "applyDamage", "@Hero", { damage: 20, kind: "sunder" });
    await expectText(gm.locator("#chat-log"), "Breastplate gives way.");
  },
  async "Play FORGE alone"(gm, run) {
    await run();
    const card = await swing(gm, "Bandit", "Hero", [[1, 14]]);
    await expectText(card.locator(".aa-outcome"), "Hit");
    await must(gm, "wear", "@Hero/Kettle Helm", ["Hd1", "Hd4"]);
  },
  async "Soak a blow without writing it"(gm, run) {
    expect(await run()).toBe(2);
    expect((await stateOf(gm, "Hero")).hp).toBe(4);
  },
};

test("every example in the manual has an expectation, and the other way round", () => {
  expect(EXAMPLES.map(({ title }) => title)).toEqual(Object.keys(EXPECTATIONS));
});

onBothVersions("the API", (at) => {
  let player;
  beforeAll(async () => {
    player = await join(at.table, "player1");
  });
  beforeEach(async () => {
    const { gm } = at;
    await closeWindows(gm);
    for (const page of [gm, player])
      await page.evaluate(() => {
        for (const [name, handlers] of Object.entries(Hooks.events))
          if (name.startsWith("armour-array.")) for (const { id } of handlers) Hooks.off(name, id);
      });
    await atRest(at.table, gm);
    await gm.evaluate(async () => {
      const ours = ({ name }) => ["Hero", "Twin", "Dropped things"].includes(name);
      for (const document of [...game.actors.filter(ours), ...canvas.scene.tokens.filter(ours)])
        await document.delete();
      await game.settings.set("armour-array", "rules", "both");
      await game.settings.set("armour-array", "shapes", "on");
    });
    const owner = await player.evaluate(() => game.user.id);
    await enter(gm, SAMPLE, "Hero", [1, 1], { ownership: { default: 0, [owner]: 3 } });
  });

  test("the manual's data paths exist, and an effect adds to those that it says", async () => {
    const fighter = tableIn("Path on a character");
    const items = tableIn("Path on an item").flatMap(([paths, on]) =>
      paths.flatMap((path) =>
        (on === "All" ? "armour, weapon, gear" : on.toLowerCase()).split(", ").map((type) => [type, path]),
      ),
    );
    const addable = fighter.filter((cells) => cells[2] === "Add").map(([[path]]) => path);
    const { missing, added } = await at.gm.evaluate(
      async ([paths, items, addable]) => {
        const { getProperty } = foundry.utils;
        const hero = globalThis.who("Hero");
        const wanted = [
          ...paths.flatMap((path) => [hero, globalThis.who("Bandit")].map((actor) => [actor, path])),
          ...items.map(([type, path]) => [hero.items.find((item) => item.type === type), path]),
        ];
        const before = addable.map((path) => getProperty(hero, path));
        const changes = (how) => addable.map((key) => ({ key, value: "2", ...how }));
        const effect =
          game.release.generation < 14
            ? { changes: changes({ mode: CONST.ACTIVE_EFFECT_MODES.ADD }) }
            : { system: { changes: changes({ type: "add" }) } };
        await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Blessing", ...effect }]);
        return {
          missing: wanted
            .filter(([document, path]) => getProperty(document, path) === undefined)
            .map(([, path]) => path),
          added: addable.map((path, index) => getProperty(hero, path) - before[index]),
        };
      },
      [fighter.flatMap(([paths]) => paths), items, addable],
    );
    expect(missing).toEqual([]);
    expect(added).toEqual([2, 2, 2, 2, 2, 2, 2, 2, 2]);
    await must(at.gm, "applyDamage", "@Hero", { damage: 6 });
    expect(await stateOf(at.gm, "Hero")).toMatchObject({ ar: 5, hp: 3 });

    await at.gm.evaluate(async () => {
      await globalThis.who("Hero").items.getName("Shortsword").update({ "system.damage": "1d6 + @bonus.steps" });
    });
    const card = await swing(at.gm, "Hero", "Bandit", [
      [5, 8],
      [3, 6],
    ]);
    await expectText(card, "5d8 Hero → Bandit Hit AR 2 · VL 9 Effects: 2 better 5 damage");
  });

  test("a copy keeps its effect, which waits until it is worn", async () => {
    const vl = () => at.gm.evaluate(() => globalThis.who("Hero").system.vl);
    await equip(at.gm, "Hero", "Hare's Boots");
    expect(await vl()).toBe(9);
    await must(at.gm, "takeOff", "@Hero/Winged Jackboots");
    await must(at.gm, "takeOff", "@Hero/Buff coat");
    await must(at.gm, "wear", "@Hero/Hare's Boots");
    expect(await vl()).toBe(8);
  });

  if (at.differencesOnly) return;

  test.each(EXAMPLES)("example: $title", async ({ title, code }) => {
    await selectToken(at.gm, "Hero");
    const run = () =>
      at.gm.evaluate(
        async (command) => (await Macro.create({ name: "Example", type: "script", command })).execute(),
        code,
      );
    await EXPECTATIONS[title](at.gm, run);
  });

  test("the manual lists the functions, the library's exports and the settings that there are", async () => {
    const real = await at.gm.evaluate(() => ({
      functions: Object.keys(game.system.api),
      rules: Object.keys(game.system.api.rules),
      settings: [...game.settings.settings.values()]
        .filter(({ namespace, config }) => namespace === "armour-array" && config)
        .map(({ key, name, choices, default: on }) => {
          return [[key], game.i18n.localize(name), choices ? Object.keys(choices) : [on, !on].map(String)];
        }),
    }));
    expect(namesIn("Function").toSorted()).toEqual(real.functions.toSorted());
    expect(namesIn("Export").toSorted()).toEqual(real.rules.toSorted());
    expect(tableIn("Key")).toEqual(real.settings);
  });

  test("the manual's methods are on the documents, and do what the functions do", async () => {
    const listed = (who) => MANUAL.match(new RegExp(`An ${who} has ([^.]*)`))[1].match(/\w+(?=`)/g);
    const calls = await at.gm.evaluate(async ([onActor, onItem]) => {
      const hero = globalThis.who("Hero");
      const helm = hero.items.getName("Kettle Helm");
      const missing = [...onActor.filter((name) => !hero[name]), ...onItem.filter((name) => !helm[name])];
      await helm.takeOff();
      await helm.wear();
      const card = await hero.items.getName("Shortsword").attack({ row: "Hd" });
      return { missing, worn: helm.system.cells.length, row: card.system.lines[0].row };
    }, ["actor", "item"].map(listed));
    expect(calls).toEqual({ missing: [], worn: 2, row: "Hd" });
  });

  describe("refusals", () => {
    /** Runs a call, written as a macro would, and tells how it failed. */
    const failure = (page, call) =>
      page.evaluate(async (call) => {
        const [hero, bandit] = ["Hero", "Bandit"].map(globalThis.who);
        const names = {
          hero,
          bandit,
          plate: hero.items.getName("Breastplate"),
          sword: hero.items.getName("Shortsword"),
          jack: bandit.items.getName("Quilted Jack"),
          loose: game.items.getName("Buckler"),
          packed: (await game.packs.get("armour-array.characters").getDocuments())[0],
        };
        const describe = ({ name, message, key }) => ({ name, message, keyed: typeof key === "string" });
        try {
          const result = new Function(...Object.keys(names), `return game.system.api.${call}`)(...Object.values(names));
          return await result.then(() => "resolved", describe);
        } catch (error) {
          return { thrown: describe(error) };
        }
      }, call);

    const WHOLE = "must be a whole number, 0 or more, not";
    const BAD_INPUT = {
      "applyDamage(hero, { damage: -1 })": `damage ${WHOLE} -1.`,
      "applyDamage(hero, { damage: 1.5 })": `damage ${WHOLE} 1.5.`,
      "applyDamage(hero, { damage: NaN })": `damage ${WHOLE} NaN.`,
      "applyDamage(hero, { damage: Infinity })": `damage ${WHOLE} Infinity.`,
      "applyDamage(hero, { damage: '1d6' })": `damage ${WHOLE} "1d6".`,
      "applyDamage(hero)": "damage must be given, not undefined.",
      "applyDamage(hero, { damage: 1, row: 'Head' })": 'row must be one of Hd, Tx, Ab, Ar, Lg, all, not "Head".',
      "applyDamage(hero, { damage: 1, kind: 'heal' })":
        'kind must be one of blow, bypass, sunder, acid, rust, fire, not "heal".',
      "heal(hero, -2)": `amount ${WHOLE} -2.`,
      "undo(hero)": "id must be a short text, not undefined.",
      "attack(sword, { steps: 0.5 })": "steps must be a whole number, not 0.5.",
      "attack(sword, null)": "options must be an object, not null.",
      "wear(plate, 'Tx1')": 'cells must be a list, not "Tx1".',
      "repair(plate, { points: -1 })": `points ${WHOLE} -1.`,
      "repair(plate, 5)": "options must be an object, not 5.",
    };
    const NOT_FIGHTER = "That needs a character or an NPC.";
    const NOT_HELD = "That needs an item that an actor holds.";
    const NOT_OWNER = "Only its owner or a GM can do that.";
    const NOT_TARGETS_OWNER = "Only the target's owner or a GM can apply or undo this.";
    const REFUSED = {
      "applyDamage(undefined, { damage: 1 })": NOT_FIGHTER,
      "applyDamage(packed, { damage: 1 })": "That can't be done inside a compendium. Import the actor first.",
      "applyDamage(hero, { damage: 1, kind: 'sunder', pieceId: jack.id + 'x' })":
        "The target doesn't wear or carry the item to be sundered.",
      "heal(plate, 1)": NOT_FIGHTER,
      "undo(hero, 'nothing')": "That blow is not among this actor's recent ones, so it can't be undone.",
      "attack(plate)": "That needs a weapon that a character or an NPC holds.",
      "attack(sword, { pieceId: 'nothing' })": "The target doesn't wear or carry the item to be sundered.",
      "wear(loose)": NOT_HELD,
      "wear(sword)": "Shortsword is not armour.",
      "wear(plate, ['Tx1'])": "Those cells aren't the shape of Breastplate.",
      "wear(plate, ['Tx2', 'Tx3', 'Tx4', 'Ab2', 'Ar2'])": "Buff coat is in the way.",
      "takeOff(hero)": NOT_HELD,
      "tearOff(null)": NOT_HELD,
      "handOver(plate, hero)": "They hold that already.",
      "handOver(plate, 'Bandit')": NOT_FIGHTER,
      "repair(plate)": "Nothing needs repair.",
      "wash(plate)": "That piece isn't smoking.",
      "bite(plate)": "That piece isn't smoking.",
      "importSheet()": expect.stringContaining("This doesn't look like a character sheet."),
    };
    const BEYOND_A_PLAYER = {
      "applyDamage(bandit, { damage: 1 })": NOT_TARGETS_OWNER,
      "undo(bandit, 'any')": NOT_TARGETS_OWNER,
      "bite(jack)": NOT_TARGETS_OWNER,
      "heal(bandit, 1)": NOT_OWNER,
      "attack(bandit.items.getName('Sword'))": NOT_OWNER,
      "handOver(jack, hero)": NOT_OWNER,
      ...Object.fromEntries(
        ["wear", "takeOff", "tearOff", "repair", "wash"].map((name) => [`${name}(jack)`, NOT_OWNER]),
      ),
      "importSheet(game.system.api.exportSheet(hero))": "You aren't allowed to create actors.",
    };

    test.each([
      ["bad input rejects with a RangeError", () => at.gm, BAD_INPUT, "RangeError"],
      ["what makes no sense rejects with the reason", () => at.gm, REFUSED, "Error"],
      ["what a player may not do rejects with the reason", () => player, BEYOND_A_PLAYER, "Error"],
    ])("%s, and nothing is written", async (_title, page, calls, name) => {
      at.table.faults.reset();
      for (const [call, message] of Object.entries(calls))
        expect.soft(await failure(page(), call), call).toEqual({ name, message, keyed: true });
      expect(at.table.faults.writes).toEqual([]);
    });

    test("the two functions that answer at once throw, and a hotbar macro tells the user", async () => {
      for (const call of ["pieces(plate)", "exportSheet()"])
        expect(await failure(at.gm, call)).toEqual({ thrown: { name: "Error", message: NOT_FIGHTER, keyed: true } });
      expect(await at.gm.evaluate(() => game.system.api.rollWeapon("Actor.gone.Item.gone", "Pike"))).toBe(false);
      await expectText(at.gm.locator("#notifications"), "Select a token that holds Pike.");
      const opened = () => {
        const { uuid, name } = globalThis.who("Hero").items.getName("Shortsword");
        return game.system.api.rollWeapon(uuid, name, { options: true });
      };
      expect(await at.gm.evaluate(opened)).toBe(true);
      await expectText(dialog(at.gm), "d12 to hit");
    });
  });

  describe("hooks", () => {
    const heard = (page = at.gm) => page.evaluate(() => globalThis.heard.splice(0));
    const hooksHeard = async () => (await heard()).map(([hook, what]) => `${hook} ${what}`);
    const idOf = (name) => at.gm.evaluate((name) => globalThis.who("Hero").items.getName(name).id, name);
    const sunder = async (name, damage) =>
      must(at.gm, "applyDamage", "@Hero", { damage, kind: "sunder", pieceId: await idOf(name) });

    beforeEach(async () => {
      for (const page of [at.gm, player])
        await page.evaluate((hooks) => {
          globalThis.heard = [];
          // A document is noted with the HP or CTC that it has as the hook fires.
          const note = (arg) => {
            if (arg instanceof Actor) return `${arg.name} ${arg.system.hp.value}`;
            return arg instanceof Item ? `${arg.actor.name}/${arg.name} ${arg.system.ctc}` : structuredClone(arg);
          };
          for (const hook of hooks)
            Hooks.on(hook, (...args) => void globalThis.heard.push([hook.split(".")[1], ...args.map(note)]));
        }, namesIn("Hook"));
    });

    test("a player's blow is announced before and after, in the writer's tab only", async () => {
      const id = await must(player, "applyDamage", "@Hero", { damage: 5 });
      const blow = { damage: 5, row: "Tx", kind: "blow" };
      const layers = [
        { id: await idOf("Breastplate"), ctc: 18, state: "dented" },
        { id: await idOf("Buff coat"), ctc: 15, state: "dented" },
      ];
      expect(await heard()).toEqual([
        ["preBlow", "Hero 4", blow],
        ["blow", "Hero 2", { ...blow, id, trauma: 2, layers }],
      ]);
      await must(player, "undo", "@Hero", id);
      await must(player, "heal", "@Hero", 1);
      expect([await heard(), await heard(player)]).toEqual([[], []]);
    });

    test("a cancelled blow writes nothing and tells who clicked, and its card can still be applied", async () => {
      const { gm } = at;
      const card = await swing(gm, "Bandit", "Hero", [
        [5, 14],
        [5, 6],
      ]);
      await gm.evaluate(() => Hooks.once("armour-array.preBlow", () => false));
      at.table.faults.reset();
      await command(player.locator("#chat-log .aa-card", { hasText: "Bandit → Hero" }).last(), "apply").click();
      await expectText(player.locator("#notifications"), "A module cancelled that.");
      expect(at.table.faults.writes).toEqual([]);
      expect(await hooksHeard()).toEqual(["preBlow Hero 4"]);
      await gm.evaluate(() => Hooks.once("armour-array.preBlow", (_actor, blow) => void (blow.damage = 4)));
      await command(card, "apply").click();
      await expectText(card, "4 damage to the Thorax (rolled 5)");
      await expectState(gm, "Hero", { hp: 3 });
    });

    test("a piece is announced once as it dies, and once as it is destroyed", async () => {
      const ends = async (name, damage) => {
        await sunder(name, damage);
        return (await hooksHeard()).slice(2);
      };
      expect(await ends("Breastplate", 19)).toEqual([]);
      expect(await ends("Breastplate", 1)).toEqual(["pieceDied Hero/Breastplate 0"]);
      expect(await ends("Breastplate", 2)).toEqual([]);
      expect(await ends("Breastplate", 1)).toEqual(["pieceDestroyed Hero/Breastplate -3"]);
      expect(await ends("Shortsword", 32)).toEqual([
        "pieceDied Hero/Shortsword -20",
        "pieceDestroyed Hero/Shortsword -20",
      ]);
      expect(await ends("Shortsword", 1)).toEqual([]);
    });

    test("a bite of acid is announced as one, and may kill", async () => {
      await must(at.gm, "applyDamage", "@Hero", { damage: 14, kind: "acid" });
      await heard();
      await must(at.gm, "bite", "@Hero/Breastplate");
      expect(await heard()).toMatchObject([
        ["preBlow", "Hero 4", { damage: 7, kind: "acid", bite: true, pieceId: await idOf("Breastplate") }],
        ["blow", "Hero 4", { damage: 7, trauma: 0 }],
        ["pieceDied", "Hero/Breastplate -1"],
      ]);
    });

    test("a worn piece is announced where it lands when torn off, but not when taken off or dropped", async () => {
      await must(player, "takeOff", "@Hero/Kettle Helm");
      await must(player, "tearOff", "@Hero/Kettle Helm");
      await must(player, "tearOff", "@Hero/Breastplate");
      await at.gm.evaluate(async () => void (await canvas.scene.tokens.getName("Hero").delete()));
      await must(player, "tearOff", "@Hero/Buff coat");
      expect(await heard()).toEqual([
        ["pieceTornOff", "Dropped things/Breastplate 20", "Hero 4"],
        ["pieceTornOff", "Hero/Buff coat 16", "Hero 4"],
      ]);
    });
  });

  describe("copied items", () => {
    /** Leaves the data of two dented, smoking copies in the page, stored as worn on taken cells and as first in order. */
    const makeCopies = (name) =>
      at.gm.evaluate((name) => {
        const worn = globalThis.who(name).items.filter(({ system }) => system.cells?.length > 0);
        globalThis.copies = worn.slice(0, 2).map((item, index) => {
          const data = item.toObject();
          const system = { ...data.system, ctc: 3, acid: { bite: 2, row: "Tx" } };
          return { ...data, _id: foundry.utils.randomID(), name: `Copy ${index + 1}`, sort: 0, system };
        });
      }, name);

    const WAYS = {
      singly: async (name) => {
        for (const data of globalThis.copies) await Item.create(data, { parent: globalThis.who(name) });
      },
      "at once": async (name) => void (await globalThis.who(name).createEmbeddedDocuments("Item", globalThis.copies)),
      "in an update": async (name) => void (await globalThis.who(name).update({ items: globalThis.copies })),
    };

    test.each([
      ["singly", "Hero"],
      ["at once", "Hero"],
      ["in an update", "Hero"],
      ["singly", "Twin"],
      ["at once", "Twin"],
    ])("copied %s onto %s, they arrive carried, last, dented and free of acid", async (way, name) => {
      const { gm } = at;
      if (name === "Twin") await enter(gm, "Bandit", name, [2, 1]);
      const before = await stateOf(gm, name);
      await makeCopies(name);
      await gm.evaluate(WAYS[way], name);
      expect(await stateOf(gm, name)).toEqual({
        ...before,
        statuses: expect.any(Array),
        ctc: { ...before.ctc, "Copy 1": 3, "Copy 2": 3 },
        cells: { ...before.cells, "Copy 1": "", "Copy 2": "" },
        items: [...before.items, "Copy 1", "Copy 2"],
      });
      const stored = (name) => globalThis.who(name).items.getName("Copy 1").system.toObject();
      expect(await gm.evaluate(stored, name)).toMatchObject({ cells: [], acid: { bite: 0 } });
    });

    const createWith = (more) =>
      at.gm.evaluate(async (more) => {
        const { _id, items, ...data } = globalThis.who("Hero").toObject();
        await Actor.create({ ...data, name: "Twin", items: [...items, ...(more ? globalThis.copies : [])] });
      }, more);

    test("a new actor's inline items keep their dents and their places", async () => {
      await must(at.gm, "applyDamage", "@Hero", { damage: 5 });
      await createWith(false);
      expect(await stateOf(at.gm, "Twin")).toEqual(await stateOf(at.gm, "Hero"));
    });

    test("of a new actor's inline pieces that clash, the earlier in the inventory is worn", async () => {
      await makeCopies("Hero");
      await createWith(true);
      const { cells } = await stateOf(at.gm, "Hero");
      expect(await stateOf(at.gm, "Twin")).toMatchObject({
        ctc: { "Copy 1": 3, "Copy 2": 3 },
        cells: {
          ...cells,
          "Copy 1": cells.Breastplate,
          "Copy 2": cells["Winged Jackboots"],
          Breastplate: "",
          "Winged Jackboots": "",
        },
      });
    });
  });
});
