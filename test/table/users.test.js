/** Who may ask for what, with a GM and two players at the table. */
import { beforeAll, expect, test } from "vitest";
import { command } from "./controls.js";
import {
  CAST,
  FRESH,
  SOCKET,
  STRUCK,
  USER_IDS,
  ask,
  cardOn,
  caughtUp,
  drained,
  expectClosed,
  expectStored,
  expectTold,
  jobOf,
  landings,
  must,
  postHit,
  recordsOf,
  request,
  seat,
  sit,
  stage,
  stored,
  tokensOf,
  told,
  uuidOf,
} from "./stage.js";
import { closeWindows, expectText, lastCard, atTable } from "./play.js";
import { fixDice, openHud, openSheet, selectToken, targetToken } from "./table.js";

atTable("several users", (at) => {
  let ann, bob;
  const setUp = (applying) => stage(at, CAST, applying);

  async function annHits(target) {
    await targetToken(ann, target);
    await fixDice(ann, [[5, 14]]);
    return must(ann, "attack", "@Ann/Sword");
  }

  const applying = async (name, card, more) => ({
    job: "apply",
    input: { actor: await uuidOf(ann, name), card, line: 0, revision: 0, adjust: {}, ...more },
  });

  beforeAll(async () => {
    [ann, bob] = await Promise.all([sit(at.table, "player1"), sit(at.table, "player2")]);
  });

  test("a double-click on Apply is one blow, in three writes and a stamp", async () => {
    await setUp();
    const card = cardOn(ann, await postHit(at.gm, "Ann"));
    await command(card, "apply").dblclick();
    await command(card, "undo").waitFor();
    await expectClosed(at.table);
    expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
    const writes = at.table.faults.writes.slice(1).map(({ documentName }) => documentName);
    expect(writes).toEqual(["Actor", "Item", "ChatMessage", "Actor"]);
  });

  test("a GM and the owner clicking together is one blow", async () => {
    await setUp();
    const id = await postHit(at.gm, "Bob");
    // Held, so that both click before either has seen the result.
    const first = at.table.faults.hold(jobOf);
    await Promise.all([at.gm, bob].map((page) => command(cardOn(page, id), "apply").click()));
    first.release();
    await Promise.all([drained(bob, "Bob"), drained(at.gm, "Bob")]);
    expect(stored(at.table, "Bob")).toMatchObject(STRUCK);
    expect(await told(bob)).toBe("");
  });

  test("Apply All with one of three applied lands two more blows and posts no card", async () => {
    await setUp();
    const card = cardOn(at.gm, await postHit(at.gm, Object.keys(CAST)));
    await command(card, "apply").nth(1).click();
    await command(card, "undo").waitFor();
    await command(card, "applyAll").click();
    await expect.poll(() => command(card, "undo").count()).toBe(3);
    await drained(at.gm, "Ann");
    for (const name of Object.keys(CAST)) expect(stored(at.table, name)).toMatchObject(STRUCK);
    expect(at.table.world.messages).toHaveLength(1);
    await command(card, "applyAll").waitFor({ state: "hidden" });
  });

  test("a player's hit applies at once, and a watcher's browser writes nothing", async () => {
    await setUp("once");
    const id = await annHits("Orc");
    await expectStored(at.table, "Orc", STRUCK);
    await expectText(cardOn(bob, id), "Applied");
    await drained(ann, "Ann");
    expect(landings(at.table)).toHaveLength(1);
    expect(at.table.faults.writes.filter(({ user }) => user === "player2")).toEqual([]);
    expect(await told(bob)).toBe("");
  });

  test("a player has no button for another's actor, and a macro or the socket is refused", async () => {
    await setUp();
    const id = await annHits("Orc");
    await expectText(cardOn(ann, id), "Waiting for its owner or a GM");
    expect(await command(cardOn(ann, id), "apply").count()).toBe(0);
    const blow = await must(at.gm, "applyDamage", "@Bob", { damage: 8 });
    await expectClosed(at.table);
    await caughtUp(at.table);
    at.table.faults.reset();
    expect(await ask(ann, "applyDamage", "@Orc", { damage: 8 })).toEqual({ refused: "ownerApplies" });
    expect(await ask(ann, "undo", "@Bob", blow)).toEqual({ refused: "ownerApplies" });
    for (const call of [
      ["heal", "@Bob", 1],
      ["takeOff", "@Bob/Plate"],
      ["tearOff", "@Bob/Plate"],
      ["repair", "@Bob/Plate"],
      ["handOver", "@Bob/Plate", "@Ann"],
    ])
      expect(await ask(ann, ...call)).toEqual({ refused: "notOwner" });
    const posing = { user: "sandboxUserGm001", userId: "sandboxUserGm001", asker: "sandboxUserGm001" };
    expect(await request(ann, { ...(await applying("Orc", id)), ...posing })).toMatchObject({ key: "ownerApplies" });
    expect(await request(ann, await applying("Ann", id))).toMatchObject({ key: "nothingToApply" });
    expect(at.table.faults.writes).toEqual([]);
  });

  test("under GM only, an owner's button, macro and socket are refused, but healing is not", async () => {
    await setUp();
    const id = await postHit(at.gm, "Ann");
    const apply = await command(cardOn(ann, id), "apply").elementHandle();
    // The click is on its way as the setting changes.
    const change = at.table.faults.hold(undefined, { when: "after" });
    await apply.evaluate((element) => {
      globalThis.Hooks.once("updateSetting", () => element.click());
    });
    const changing = at.gm.evaluate(() => game.settings.set("armour-array", "applying", "gm"));
    await change.reached;
    change.release();
    await changing;
    await expectTold(ann, "only a GM applies");
    await expectText(cardOn(ann, id), "Waiting for a GM");
    expect(await ask(ann, "applyDamage", "@Ann", { damage: 8 })).toEqual({ refused: "gmApplies" });
    for (const adjust of [{}, { kind: "heal" }])
      expect(await request(ann, await applying("Ann", id, { adjust }))).toMatchObject({ key: "gmApplies" });
    expect(landings(at.table)).toEqual([]);
    await command(cardOn(at.gm, id), "apply").click();
    await expectStored(at.table, "Ann", STRUCK);
    await must(ann, "heal", "@Ann", 1);
    expect(stored(at.table, "Ann").hp).toBe(28);
  });

  test("at once, an attacker lands only their own card, as rolled, and not again after an undo", async () => {
    await setUp("once");
    const id = await annHits("Orc");
    await command(cardOn(at.gm, id), "undo").click();
    await expectText(cardOn(ann, id), "Undone.");
    const [own, gms] = [
      await postHit(ann, "Orc", { attacker: await uuidOf(ann, "Ann") }),
      await postHit(at.gm, "Orc", { attacker: await uuidOf(ann, "Ann") }),
    ];
    for (const payload of [
      await applying("Orc", id, { revision: 1 }),
      await applying("Orc", own, { adjust: { damage: 99 } }),
      await applying("Orc", gms),
    ])
      expect(await request(ann, payload)).toMatchObject({ key: "ownerApplies" });
    expect(stored(at.table, "Orc")).toMatchObject(FRESH);
  });

  test("malformed requests are refused by name, and forged messages change nothing", async () => {
    await setUp();
    const actor = await uuidOf(ann, "Ann");
    const bad = [-1, 1.5, "8", null, 1e99, [8], { toString: 1 }].map((damage) => ({ actor, damage }));
    for (const input of [...bad, null, 7, {}, { actor, damage: 1, row: "Tail" }, { actor, damage: 1, kind: "heal" }])
      expect(await request(ann, { job: "damage", input })).toMatchObject({ key: "badInput" });
    for (const [payload, key] of [
      [{ job: "__proto__" }, "unknownJob"],
      [{ job: "heal", seen: -1 }, "badInput"],
      [{ job: "editActor", input: { actor, path: "ownership.default", value: 3 } }, "badInput"],
      [{ job: "damage", input: { actor: "Actor.constructor", damage: 1 } }, "actorGone"],
      [{ job: "give", input: { actor, to: await uuidOf(ann, "Bob"), items: [], coins: 11 } }, "tooFewCoins"],
      [{ job: "give", input: { actor, to: actor, items: [], coins: 1 } }, "alreadyHeld"],
      [{ job: "dropAll", input: { actor, scene: "", token: "" } }, "gmOnly"],
    ])
      expect(await request(ann, payload)).toMatchObject({ key });
    const before = seat(at.table);
    const body = { job: "damage", seen: 0, input: { actor, damage: 8 } };
    const under = (ticket) => ({ kind: "request", sentAt: 1e15, requests: [{ ticket, deadline: 1e15, body }] });
    const noise = [null, 3, [], { kind: "here", term: 99 }, under("a.0.0"), under({})];
    await ann.evaluate(([socket, noise]) => noise.forEach((one) => game.socket.emit(socket, one)), [SOCKET, noise]);
    await drained(ann, "Ann");
    expect(at.table.faults.writes).toEqual([]);
    expect(seat(at.table)).toBe(before);
  });

  test("a journal that a player writes on their own actor does nothing that they couldn't", async () => {
    await setUp();
    const forgeries = await ann.evaluate(() => {
      const [own, orc] = ["Ann", "Orc"].map(globalThis.who);
      const edits = [{ _id: own.id, paths: { "ownership.default": [0, 3] } }];
      const steps = [
        { do: "delete", parent: orc.uuid, ids: [...orc.items.keys()] },
        { do: "update", type: "Actor", actor: own.uuid, edits },
        { do: "create", type: "Actor", data: [{ _id: "forgedActor00001", name: "Mine", type: "npc" }] },
        { do: "create", type: "ChatMessage", data: [{ _id: "forgedMessage001", content: "The GM says so." }] },
      ];
      const journals = steps.map((step) => ({ id: "forged", actors: [own.uuid], steps: [[step]], followUp: [step] }));
      return ["{", ...journals.map((journal) => JSON.stringify(journal))];
    });
    for (const journal of forgeries) {
      await ann.evaluate(
        async (journal) => void (await globalThis.who("Ann").update({ "system.records.journal": journal })),
        journal,
      );
      await must(ann, "heal", "@Ann", 0);
    }
    expect(stored(at.table, "Orc")).toMatchObject(FRESH);
    const { actors, messages } = at.table.world;
    expect([actors.map(({ ownership }) => ownership.default), messages]).toEqual([[0, 0, 0], []]);
  });

  test("an asker takes neither a player's reply nor the answer to another user's ticket", async () => {
    await setUp();
    const actor = await uuidOf(ann, "Ann");
    await bob.evaluate(
      ({ socket, asker }) =>
        game.socket.once(socket, ({ requests: [sent], ...envelope }) => {
          game.socket.emit(socket, { kind: "reply", ticket: sent.ticket, asker, answer: { key: "gmOnly" } });
          game.socket.emit(socket, { ...envelope, requests: [{ ...sent, body: { job: "no such job", seen: 0 } }] });
        }),
      { socket: SOCKET, asker: USER_IDS.player1 },
    );
    at.table.faults.delay(({ event }) => (event === "reply" ? 300 : 0));
    await must(ann, "applyDamage", "@Ann", { damage: 8 });
    at.table.faults.delay(0);
    const twice = { job: "damage", ticket: "sameTicketTwice1", input: { actor, damage: 1, kind: "bypass" } };
    expect(await request(ann, twice)).toEqual(await request(ann, twice));
    expect(stored(at.table, "Ann").hp).toBe(26);
  });

  test("players tear off, loot and hand over, and the piece keeps its dents", async () => {
    await setUp();
    await command(cardOn(ann, await postHit(at.gm, "Ann", { kind: "acid" })), "apply").click();
    await command(ann.locator("#chat-log"), "drop").click();
    await expectText(lastCard(bob), "tears off");
    const pile = tokensOf(at.table).at(-1).name;
    expect(stored(at.table, pile)).toMatchObject({ items: ["Plate"], ctc: { Plate: 12 }, bite: { Plate: 0 } });
    await must(bob, "handOver", "@Bob/Plate", "@Orc");
    await selectToken(bob, "Bob");
    await bob.evaluate((name) => void globalThis.who(name).sheet.render({ force: true }), pile);
    await command(bob.locator(".aa-loot"), "take").click();
    await expectStored(at.table, "Bob", { ctc: { Plate: 12 }, cells: { Plate: "" } });
    await caughtUp(at.table);
    await must(bob, "handOver", "@Bob/Plate", "@Ann");
    expect(stored(at.table, "Ann")).toMatchObject({ items: ["Coat", "Plate", "Sword"], ctc: { Plate: 12 } });
    expect(stored(at.table, "Bob").items).toEqual(["Coat", "Sword"]);
    await expect.poll(() => [tokensOf(at.table).length, at.table.world.actors.length]).toEqual([3, 3]);
    expect(new Set(at.table.faults.writes.map(({ user }) => user))).toEqual(new Set(["gm"]));
  });

  test("of two players who take the same piece, one gets it and the other is told", async () => {
    await stage(at, { ...CAST, Chest: { type: "loot" } });
    const first = at.table.faults.hold(jobOf);
    const taking = [ask(ann, "handOver", "@Chest/Plate", "@Ann"), ask(bob, "handOver", "@Chest/Plate", "@Bob")];
    await Promise.all([first.reached, caughtUp(at.table)]);
    first.release();
    expect((await Promise.all(taking)).map(({ refused }) => refused).sort()).toEqual(["itemGone", undefined]);
    expect(["Ann", "Bob", "Chest"].flatMap((name) => stored(at.table, name).items)).toHaveLength(9);
  });

  test("edits on a token's bar and a sheet wait their turn behind a blow", async () => {
    await setUp();
    const bar = (await openHud(bob, "Bob")).locator('[name="bar1"]');
    const first = at.table.faults.hold(jobOf);
    const blow = must(at.gm, "applyDamage", "@Bob", { damage: 8 });
    await first.reached;
    await bar.fill("-5");
    await bar.press("Enter");
    first.release();
    await blow;
    await expectStored(at.table, "Bob", { ...STRUCK, hp: 22 });
    await closeWindows(bob);
    const field = (await openSheet(bob, "Bob")).locator('[name="system.hp.value"]');
    await field.fill("12");
    await field.press("Enter");
    await expectStored(at.table, "Bob", { hp: 12 });
    expect(at.table.faults.writes.filter((write) => write.user !== "gm" || !jobOf(write))).toEqual([]);
    await closeWindows(bob);
  });

  test("a copy of an actor or a token, and a new token, ignore the ledger that they inherit", async () => {
    await setUp();
    const [onAnn, onOrc] = [
      await must(at.gm, "applyDamage", "@Ann", { damage: 8 }),
      await must(at.gm, "applyDamage", "@Orc", { damage: 8 }),
    ];
    await at.gm.evaluate(async () => {
      const copy = await Actor.create({ ...globalThis.who("Ann").toObject(), name: "Copy" });
      const tokens = [
        (await copy.getTokenDocument({ name: "Copy" })).toObject(),
        (await globalThis.who("Ann").getTokenDocument({ name: "Spawn", actorLink: false })).toObject(),
        { ...canvas.scene.tokens.getName("Orc").toObject(), name: "Pasted" },
      ];
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
    });
    for (const [name, id] of Object.entries({ Copy: onAnn, Spawn: onAnn, Pasted: onOrc })) {
      expect(await ask(at.gm, "undo", `@${name}`, id)).toEqual({ refused: "notInLedger" });
      await must(at.gm, "applyDamage", `@${name}`, { damage: 8 });
      expect(recordsOf(at.table, name, "entries")).toMatchObject([{ seq: 0, hpAfter: 24 }]);
    }
    expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
  });

  test("once the ledger has moved on, an old card is refused, and an applied one still shows its result", async () => {
    await setUp();
    const [old, done] = [await postHit(at.gm, "Ann"), await postHit(at.gm, "Ann")];
    await command(cardOn(ann, done), "apply").click();
    await command(cardOn(ann, done), "undo").waitFor();
    await at.gm.evaluate(async () => {
      for (let count = 0; count < 241; count++) await game.system.api.heal(globalThis.who("Ann"), 0);
    });
    expect(["receipts", "entries"].map((ring) => recordsOf(at.table, "Ann", ring).length)).toEqual([240, 40]);
    await expectText(cardOn(ann, old), "too old");
    expect(await command(cardOn(ann, old), "apply").count()).toBe(0);
    expect(await request(ann, await applying("Ann", old))).toMatchObject({ key: "tooOld" });
    await expectText(cardOn(ann, done), "3 Trauma");
    await command(cardOn(ann, done), "undo").waitFor({ state: "detached" });
    expect(await request(ann, await applying("Ann", done))).toMatchObject({ key: "alreadyApplied" });
    const late = { job: "damage", seen: 0, input: { actor: await uuidOf(ann, "Ann"), damage: 8 } };
    expect(await request(ann, late)).toMatchObject({ key: "unknownOutcome" });
    expect(stored(at.table, "Ann")).toMatchObject(STRUCK);
    await command(cardOn(ann, await postHit(at.gm, "Ann")), "apply").click();
    await expectStored(at.table, "Ann", { hp: 24 });
  });
});
