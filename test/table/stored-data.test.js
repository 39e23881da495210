import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { FORMAT } from "../../src/data/format.ts";
import { compile } from "../../tools/packs/compile.ts";
import { command, enterText, field, openItem } from "./controls.js";
import { ask, expectClosed, must, source } from "./stage.js";
import { SAMPLE, VERSIONS, closeWindows, expectState, expectText, join, stateOf } from "./play.js";
import { rebuildScript } from "./rebuild.js";
import { openSheet, openTable } from "./table.js";

const storedWorld = async (format = 1) =>
  JSON.parse(await readFile(`test/fixtures/format-${format}/world.json`, "utf8"));
const named = (documents, name) => documents.find((document) => document.name === name);

let folder, table;
beforeEach(async () => {
  folder = await mkdtemp(joinPath(tmpdir(), "stored-data-"));
  await cp("dist", joinPath(folder, "system"), { recursive: true });
});
afterEach(async () => {
  const { errors } = table;
  await table.close();
  await rm(folder, { recursive: true });
  expect(errors).toEqual([]);
});

/** Serves a world, with its items and actors in compendiums too, as a GM's own would hold them. */
async function open(generation, world) {
  const systemDir = joinPath(folder, "system");
  for (const [pack, type, documents] of [
    ["armoury", "Item", world.items],
    ["characters", "Actor", world.actors],
  ]) {
    await rm(joinPath(systemDir, "packs", pack), { recursive: true });
    await compile({ documents, folders: [] }, type, joinPath(systemDir, "packs", pack));
  }
  await writeFile(joinPath(folder, "world.json"), JSON.stringify(world));
  table = await openTable({ generation, systemDir, dataDir: folder });
  return join(table, "gm");
}

/** The `system` of every document as it has loaded, by where it is kept and by id. */
const loaded = (page) =>
  page.evaluate(async () => {
    const byId = (documents) =>
      Object.fromEntries(
        documents
          .flatMap((document) => [document, ...(document.items ?? [])])
          .map((document) => [document.id, document.toObject().system]),
      );
    const packs = ["armoury", "characters"].map((name) => game.packs.get(`armour-array.${name}`).getDocuments());
    return {
      world: byId([...game.actors, ...game.items, ...game.messages]),
      packs: byId((await Promise.all(packs)).flat()),
      token: byId([globalThis.who("Bandit")]),
    };
  });

const systemsOf = (documents) =>
  Object.fromEntries(
    documents
      .flatMap((document) => [document, ...(document.items ?? [])])
      .map(({ _id, system }) => [_id, { ...system, format: FORMAT }]),
  );

async function expectWhole(gm, world) {
  const { delta, actorId } = named(world.scenes[0].tokens, "Bandit");
  expect(await loaded(gm)).toMatchObject({
    world: systemsOf([...world.actors, ...world.items, ...world.messages]),
    packs: systemsOf([...world.actors, ...world.items]),
    token: systemsOf([{ ...delta, _id: actorId }]),
  });
}

/** Builds the system as a release with the next format would be, with one step for armour and one for NPCs. */
async function buildNextRelease() {
  const steps = `
    armour: [(source) => source.kind === "helm" && (source.kind = "helmet")],
    npc: [(source) => source.hpFormula === "2d4" && (source.hpFormula = "2d4 + 0")],`;
  const raise = (code) =>
    code.replace(`FORMAT = ${FORMAT}`, `FORMAT = ${FORMAT + 1}`).replace("npc: [completeLedger],", steps);
  await rebuildScript(joinPath(folder, "system"), "data/format.ts", raise);
}

describe.each(VERSIONS)("stored data (V%i)", (generation) => {
  test("a world of format 1 opens whole, on world actors, unlinked tokens and in compendiums", async () => {
    const world = await storedWorld();
    const gm = await open(generation, world);
    await expectWhole(gm, world);
    expect(table.faults.writes.filter(({ documentName }) => documentName !== "Setting")).toEqual([]);
    await expectState(gm, SAMPLE, {
      hp: 1,
      ar: 2,
      ctc: { Breastplate: 10, "Ceramic Face Mask": -26 },
      cells: { Breastplate: "Tx1 Tx2 Tx3 Ab1 Ar1", "Ceramic Face Mask": "" },
    });
    await expectState(gm, "Bandit", { hp: 6, ctc: { "Hawk's Helm": 13 }, cells: { "Hawk's Helm": "Hd1 Hd2" } });
    const live = (name) => [
      globalThis.who(name).system.hp.max,
      globalThis.who("Bandit").system.ratk,
      game.settings.get("armour-array", "lowestAr"),
    ];
    expect(await gm.evaluate(live, SAMPLE)).toEqual([8, 1, "zero"]);

    await command(gm.locator("#chat-log"), "undo").click();
    await expectState(gm, SAMPLE, { hp: 4, ctc: { Breastplate: 12 } });
    await command(gm.locator("#chat-log .aa-card").last(), "apply").click();
    await expectState(gm, SAMPLE, { hp: 1, ctc: { Breastplate: 10 } });
    await command(await openSheet(gm, SAMPLE), "bite").click();
    await expectState(gm, SAMPLE, { ctc: { Breastplate: 6 } });
  });

  test("a blow of format 1 can be undone after a new blow and a restart", async () => {
    const world = await storedWorld();
    const old = named(world.actors, SAMPLE).system.ledger.entries.findLast(({ undone, trauma }) => !undone && trauma);
    await must(await open(generation, world), "applyDamage", `@${SAMPLE}`, { damage: 1, row: "Tx" });
    await table.restart();
    const gm = await join(table, "gm");
    await must(gm, "undo", `@${SAMPLE}`, old.id);
    await expectState(gm, SAMPLE, { hp: 4, ctc: { Breastplate: 11 } });
    expect(await ask(gm, "undo", `@${SAMPLE}`, old.id)).toEqual({ refused: "alreadyUndone" });
    expect(source(table, SAMPLE).system.format).toBe(FORMAT);
  });

  test("the jobs that format 1 left unfinished are finished", async () => {
    const world = await storedWorld();
    const tamsin = named(world.actors, SAMPLE);
    const [oda, jubei] = ["Oda", "Jubei"].map((name) => {
      const items = tamsin.items.slice(-1).map((item) => ({ ...item, _id: name.padEnd(16, "1") }));
      return structuredClone({ ...tamsin, _id: name.padEnd(16, "0"), name, items });
    });
    world.actors.push(oda, jubei);
    const leave = (actor, pending) => {
      const record = { id: actor._id, pieces: [], to: "", items: [], coins: 0, scene: "", token: {}, ...pending };
      actor.system.ledger = { ...actor.system.ledger, actor: `Actor.${actor._id}`, pending: [record] };
    };
    const helm = named(tamsin.items, "Kettle Helm");
    const before = { ctc: helm.system.ctc, cells: helm.system.cells, acid: helm.system.acid };
    leave(tamsin, { pieces: [{ id: helm._id, before, after: { ...before, ctc: 3 } }] });
    const [gift, dropped] = [oda.items[0], jubei.items[0]];
    oda.system.cash.carried = 9;
    leave(oda, { to: `Actor.${jubei._id}`, coins: 4, items: [{ id: gift._id, newId: "giftOfFormatOne1" }] });
    leave(jubei, {
      to: "Actor.pileOfFormatOne1",
      items: [{ id: dropped._id, newId: "dropOfFormatOne1" }],
      scene: world.scenes[0]._id,
      token: { x: 100, y: 100 },
    });
    const coins = jubei.system.cash.carried;

    const gm = await open(generation, world);
    await expect.poll(() => table.world.actors.flatMap(({ system }) => system.ledger?.pending ?? [])).toEqual([]);
    await expectState(gm, SAMPLE, { ctc: { "Kettle Helm": 3 } });
    const now = (id) => table.world.actors.find(({ _id }) => _id === id);
    const holders = (id) =>
      table.world.actors.filter(({ items }) => items.some(({ _id }) => _id === id)).map(({ _id }) => _id);
    expect(["giftOfFormatOne1", "dropOfFormatOne1", gift._id, dropped._id].map(holders)).toEqual([
      [jubei._id],
      ["pileOfFormatOne1"],
      [],
      [],
    ]);
    expect([oda, jubei].map(({ _id }) => now(_id).system.cash.carried)).toEqual([5, coins + 4]);
    expect(table.world.scenes[0].tokens.at(-1)).toMatchObject({ actorId: "pileOfFormatOne1", x: 100, y: 100 });
  });

  test("a world of format 2 opens whole, its open journal is finished, and its blows can be undone", async () => {
    const world = await storedWorld(2);
    const gm = await open(generation, world);
    await expectText(gm.locator("#notifications"), "Your world plays as it did");
    expect(await gm.evaluate(() => game.settings.get("armour-array", "wounds"))).toBe(false);
    await expectState(gm, "Bandit", { ctc: { "Quilted Jack": 27 } });
    await expectClosed(table);
    const { delta } = named(world.scenes[0].tokens, "Bandit");
    delta.system.records.journal = "";
    named(delta.items, "Quilted Jack").system.ctc = 27;
    await expectWhole(gm, world);
    await command(gm.locator("#chat-log"), "undo").click();
    await expectState(gm, SAMPLE, { hp: 4, ctc: { Breastplate: 14, "Buff coat": 16 } });
    await must(gm, "bite", `@${SAMPLE}/Breastplate`);
    await expectState(gm, SAMPLE, { ctc: { Breastplate: 11 } });
  });

  test("a world of format 3 opens whole, and its wound, its save and its lost goods still count", async () => {
    const world = await storedWorld(3);
    const gm = await open(generation, world);
    await expectWhole(gm, world);
    const effects = () => source(table, SAMPLE).effects.map(({ name }) => name);
    expect(effects()).toContain("Twisted knee");
    const entries = Object.values(named(world.actors, SAMPLE).system.records.entries);
    const { id, hpBefore } = entries.find(({ row }) => row === "Lg");
    await must(gm, "undo", `@${SAMPLE}`, id);
    expect([source(table, SAMPLE).system.hp.value, effects()]).toEqual([hpBefore, []]);
    await gm.locator("#chat-log .aa-save .aa-outcome").waitFor();
    await must(gm, "handOver", "@Lost and Found/Torc", `@${SAMPLE}`);
    expect((await stateOf(gm, SAMPLE)).items).toContain("Torc");
  });

  test("a later format's steps reach world actors, unlinked tokens, compendiums and partial updates", async () => {
    await buildNextRelease();
    const world = await storedWorld();
    const gm = await open(generation, world);
    const { delta, actorId } = named(world.scenes[0].tokens, "Bandit");
    const helmet = (items, name, ctc) => ({ [named(items, name)._id]: { format: FORMAT + 1, kind: "helmet", ctc } });
    const shared = {
      ...helmet(world.items, "Hawk's Helm", 3),
      ...helmet(named(world.actors, SAMPLE).items, "Kettle Helm", 14),
    };
    expect(await loaded(gm)).toMatchObject({
      world: shared,
      packs: shared,
      token: { ...helmet(delta.items, "Hawk's Helm", 13), [actorId]: { format: FORMAT + 1, hpFormula: "2d4 + 0" } },
    });

    table.faults.reset();
    await gm.evaluate(async () => void (await game.items.getName("Mail Sleeve").update({ "system.kind": "helm" })));
    expect(table.faults.writes.map(({ data }) => data[0].system)).toEqual([{ kind: "helmet" }]);
  });

  test("data of a newer format gets a warning and is not rewritten", async () => {
    const world = await storedWorld();
    const sample = named(world.actors, SAMPLE);
    const helm = named(named(world.scenes[0].tokens, "Bandit").delta.items, "Hawk's Helm");
    const cards = world.messages.filter(({ type }) => type === "attack");
    for (const { system } of [sample, helm, ...cards]) Object.assign(system, { format: 99, novelty: "kept" });
    const gm = await open(generation, world);
    await expectText(gm.locator("#notifications"), "2 documents were saved by a newer Armour Array");

    const refusals = await gm.evaluate((name) => {
      const { api } = game.system;
      const [sample, bandit] = [name, "Bandit"].map(globalThis.who);
      const tries = [
        api.applyDamage(sample, { damage: 1 }),
        api.applyDamage(bandit, { damage: 1, row: "Hd" }),
        api.handOver(bandit.items.getName("Hawk's Helm"), game.actors.getName("Bandit")),
        api.handOver(bandit.items.getName("Sword"), sample),
      ];
      return Promise.all(tries.map((trying) => trying.catch(({ message }) => message)));
    }, SAMPLE);
    expect(refusals).toEqual(Array(4).fill(expect.stringContaining("newer Armour Array")));

    const sheet = await openSheet(gm, SAMPLE);
    await expectText(sheet.locator(".aa-header"), "newer Armour Array");
    await enterText(field(sheet, "system.vl"), "5");
    await closeWindows(gm);
    await enterText(field(await openItem(gm, "Bandit", "Hawk's Helm"), "system.price"), "1");
    await expectText(gm.locator("#notifications"), "Hawk's Helm was saved by a newer");
    expect((await stateOf(gm, "Bandit")).hp).toBe(6);
    const { actors, scenes, messages } = table.world;
    expect({ actors, scenes, messages }).toEqual({
      actors: world.actors,
      scenes: world.scenes,
      messages: world.messages,
    });
  });
});
