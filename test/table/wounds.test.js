/** Wounds, and effects that land on targets. test/rules/wounds.test.js has the rules themselves. */
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { check } from "../property.js";
import { command, openItem, openTab } from "./controls.js";
import { closeWindows, expectText, onBothVersions } from "./play.js";
import { ID, armour, ask, atRest, call, cardOn, choose, must, postHit, setRule, sit, source } from "./stage.js";
import { stage, stored } from "./stage.js";
import { fixDice, openSheet, untilReady } from "./table.js";

const MIGHT = { name: "Might", type: "ability", system: { roll: { form: "ladder", die: 14 } } };
const HERO = { type: "character", owner: "player1", hp: 6, items: [MIGHT] };

onBothVersions("wounds and landed effects", (at) => {
  let player;
  const hit = (name, damage, row) => must(at.gm, "applyDamage", `@${name}`, { damage, row });
  const effectsOf = (name) => (source(at.table, name).effects ?? []).filter(({ flags }) => flags?.[ID]?.leftAs);
  const left = (name) =>
    effectsOf(name)
      .map((effect) => effect.name)
      .sort();
  const expectLeft = (name, names) => expect.poll(() => left(name)).toEqual(names);
  const numbers = (name) =>
    at.gm.evaluate((name) => {
      const { system, statuses } = globalThis.who(name);
      const { hp, slots, speed, bonus } = system;
      return { hp: hp.value, max: hp.max, slots, ...bonus, speed, statuses: [...statuses].sort() };
    }, name);
  const scroll = (name, system, effect) => ({
    name,
    type: "gear",
    system,
    effects: [{ transfer: false, flags: { [ID]: { onTargets: true } }, ...effect }],
  });

  beforeAll(async () => {
    player = await sit(at.table, "player1");
    await setRule(at.gm, "wounds", true);
  });

  test.each([true, false])(
    "wounds cost what they say, and a week ends the passing ones (linked: %s)",
    async (linked) => {
      await stage(at, { Ann: { ...HERO, linked } });
      const whole = await numbers("Ann");
      await hit("Ann", 6);
      await Promise.all(["Hd", "Tx", "Ab", "Ar", "Lg", "Lg"].map((row) => hit("Ann", 3, row)));
      await hit("Ann", 6, "Lg");
      const hurt = { hp: 0, max: 4, slots: whole.slots - 3, speed: 10, steps: -1, checks: -1, statuses: ["down"] };
      expect(await numbers("Ann")).toEqual({ ...whole, ...hurt });
      expect((await call(player, "rollCheck", ["Ann", "Might"], [[7, 16]])).lines[0].steps).toBe(-1);
      await must(player, "rest", "@Ann");
      expect(left("Ann")).toHaveLength(6);
      await must(player, "rest", "@Ann", { length: "week" });
      expect([left("Ann"), await numbers("Ann")]).toEqual([["Lame leg"], { ...whole, speed: 20 }]);
    },
  );

  test("Sleep puts its targets to sleep and not its reader, though the scroll is gone, until Undo", async () => {
    const sleep = scroll("Sleep", { uses: { value: 1, max: 1 } }, { name: "Asleep", statuses: ["sleep"] });
    sleep.effects.push({ name: "Idle", transfer: false, statuses: ["blind"] });
    await stage(at, { Ann: { ...HERO, items: [sleep] }, Wolf: { linked: false }, Dog: {} });
    await choose(player, ["Ann"], ["Wolf", "Dog"]);
    const { id, card, content } = await call(player, "use", ["Ann", "Sleep"]);
    await expectText(card, "Asleep");
    expect(content).not.toMatch(/Asleep|damage/);
    await player.evaluate(() => globalThis.who("Ann").items.getName("Sleep").delete().then(Boolean));
    await expectText(cardOn(at.gm, id).locator(".aa-foreseen"), "Asleep");
    await command(cardOn(at.gm, id), "applyAll").click();
    for (const name of ["Wolf", "Dog"]) await expectLeft(name, ["Asleep"]);
    await atRest(at.table, at.gm);
    const statuses = await Promise.all(["Ann", "Wolf", "Dog"].map(async (name) => (await numbers(name)).statuses));
    expect(statuses).toEqual([[], ["sleep"], ["sleep"]]);
    expect(effectsOf("Wolf")[0].showIcon).toBe(at.generation === 14 ? 2 : undefined);
    await command(cardOn(at.gm, id), "undo").first().click();
    await expectLeft("Wolf", []);
    expect(left("Dog")).toEqual(["Asleep"]);
  });

  test("a wound needs no seal, and is finished by the next leader", async () => {
    await stage(at, { Ann: { ...HERO, linked: false } });
    const trap = at.table.faults.hold(({ documentName }) => documentName === "ActiveEffect");
    const asked = must(player, "applyDamage", "@Ann", { damage: 9 });
    await trap.reached;
    expect(at.table.faults.writes.filter(({ documentName }) => documentName === "Setting")).toEqual([]);
    await at.gm.reload();
    trap.discard();
    await untilReady(at.gm);
    await asked;
    await expectLeft("Ann", ["Cracked ribs"]);
  });

  if (at.differencesOnly) return;

  test("a card names each wound before it lands, to those who know the target, and foes just fall", async () => {
    await stage(at, { Ann: { ...HERO, owner: "player2" }, Orc: { hp: 1, items: [] } });
    const id = await postHit(at.gm, ["Ann", "Ann", "Ann", "Orc"], { damage: 5, row: "Lg" });
    const named = (page, state) => cardOn(page, id).locator(`${state} .aa-gained`).allTextContents();
    const wounds = ["Twisted knee 10 ft slower, until a week's rest."];
    await expect.poll(() => named(at.gm, ".aa-foreseen")).toEqual(wounds);
    await command(cardOn(at.gm, id), "applyAll").click();
    await expect.poll(() => named(at.gm, ".aa-written")).toEqual(wounds);
    await atRest(at.table, at.gm);
    expect([left("Ann"), left("Orc"), await named(player, "")]).toEqual([["Twisted knee"], [], []]);
    const sheet = await openSheet(at.gm, "Ann");
    await expectText(sheet.locator(".aa-header"), "Twisted knee");
    expect(await sheet.locator(".aa-figure [data-wound=Lg]").count()).toBe(1);
    await closeWindows(at.gm);
  });

  test("an undo that would kill is refused to a player, and a GM is asked first", async () => {
    await stage(at, { Ann: HERO });
    await hit("Ann", 5);
    const healing = await must(player, "heal", "@Ann", 5);
    const blow = await hit("Ann", 7);
    expect(await ask(player, "undo", "@Ann", healing, { wound: true })).toEqual({ refused: "undoForGm" });
    expect(await ask(at.gm, "undo", "@Ann", healing)).toEqual({ refused: "wouldWound" });
    const blows = await openTab(await openSheet(at.gm, "Ann"), "history");
    const question = at.gm.locator(".application", { hasText: "worse off: Dead" });
    for (const answer of ["no", "yes"]) {
      expect(left("Ann")).toEqual([]);
      await blows.locator(`[data-entry="${healing}"]`).click();
      await command(question, answer).click();
      await question.waitFor({ state: "detached" });
    }
    await expectLeft("Ann", ["Dead"]);
    await expectText(at.gm.locator(".aa-header .aa-hp"), "Dead");
    await must(player, "undo", "@Ann", blow);
    expect(await numbers("Ann")).toMatchObject({ hp: 1, statuses: [] });
    await closeWindows(at.gm);
  });

  test("a tick makes a weapon's effect land on those that it hits, and no longer on its bearer", async () => {
    const fang = {
      name: "Fang",
      type: "weapon",
      system: { damage: "1" },
      effects: [{ name: "Numb", statuses: ["prone"] }],
    };
    await stage(at, { Ann: { ...HERO, items: [fang] }, Orc: { linked: false } }, "once");
    await (await openTab(await openItem(player, "Ann", "Fang"), "effects")).getByLabel("On targets").check();
    await expect.poll(async () => (await numbers("Ann")).statuses).toEqual([]);
    await closeWindows(player);
    await choose(player, ["Ann"], ["Orc"]);
    await call(player, "attack", ["Ann", "Fang"], [[14, 14]]);
    await atRest(at.table, at.gm);
    expect(left("Orc")).toEqual([]);
    await call(player, "attack", ["Ann", "Fang"], [[5, 14]]);
    await expectLeft("Orc", ["Numb"]);
  });

  test("a scroll's effect lands only on those who fail their save, and a head wound makes that save worse", async () => {
    const scrolls = ["Scroll of Sleep", "Scroll of Fireball"];
    await stage(at, { Ann: { ...HERO, items: scrolls }, Bob: { ...HERO, hp: 1 }, Wolf: { linked: false, items: [] } });
    await hit("Bob", 4, "Hd");
    await choose(at.gm, [], ["Bob", "Wolf"]);
    async function read(name, damage, saves) {
      const { card } = await call(at.gm, "use", ["Ann", name], damage);
      await fixDice(at.gm, saves);
      await command(card, "rollSaves").click();
      await expect.poll(() => card.locator(".aa-save .aa-outcome").count()).toBe(2);
      await command(card, "applyAll").click();
    }
    await read(
      scrolls[0],
      [],
      [
        [7, 16],
        [14, 14],
      ],
    );
    await expectLeft("Wolf", ["Asleep"]);
    expect(left("Bob")).toEqual(["Rattled skull"]);
    await read(scrolls[1], Array(4).fill([2, 6]), [
      [7, 16],
      [14, 14],
    ]);
    await expectLeft("Bob", ["Cracked ribs", "Rattled skull"]);
    await expect.poll(() => stored(at.table, "Wolf").hp).toBe(22);
  });

  test("Quenching mends and hardens, and without it the later blow hurts more", async () => {
    await stage(at, { Ann: { ...HERO, items: [armour("Plate", 2, 9, ["Tx1"]), "Scroll of Quenching"] } });
    await hit("Ann", 2);
    await choose(player, ["Ann"]);
    const { card } = await call(player, "use", ["Ann", "Scroll of Quenching"], [[3, 4]]);
    await expectText(card.locator(".aa-foreseen"), "7 → 9");
    await command(card, "apply").click();
    await expectLeft("Ann", ["Quenched"]);
    await hit("Ann", 5);
    expect(stored(at.table, "Ann")).toMatchObject({ hp: 5, ctc: { Plate: 7 } });
    await command(card, "undo").click();
    await expectLeft("Ann", []);
    await atRest(at.table, at.gm);
    expect(stored(at.table, "Ann")).toMatchObject({ hp: 3, ctc: { Plate: 5 } });
  });

  test("what a card previews is what it does, and undoing its first hit equals never having dealt it", async () => {
    const line = fc.record({ damage: fc.integer({ min: 2, max: 7 }), row: fc.constantFrom("Tx", "Lg", "Ar") });
    const hard = { type: "landed", name: "Hard", hideBonus: 1 };
    const effects = [{ ...hard, data: { name: "Hard", changes: [{ key: "system.hide", mode: 2, value: "1" }] } }];
    const post = (name, lines) =>
      at.gm.evaluate(
        async ([name, lines, effects]) => {
          const aimed = lines.map((line) => ({ ...line, target: globalThis.who(name).uuid }));
          return (await ChatMessage.create({ type: "attack", system: { lines: aimed, effects } })).id;
        },
        [name, lines, effects],
      );
    async function play(name, lines) {
      const card = cardOn(at.gm, await post(name, lines));
      const results = (state) => card.locator(`${state} .aa-entry`).allTextContents();
      await expect.poll(() => results(".aa-foreseen")).toHaveLength(lines.length);
      const foreseen = await results(".aa-foreseen");
      await command(card, "applyAll").click();
      await expect.poll(() => results(".aa-written")).toEqual(foreseen);
      return card.getAttribute("data-card");
    }
    const property = fc.asyncProperty(fc.array(line, { minLength: 3, maxLength: 4 }), async ([first, ...rest]) => {
      await stage(at, { Ann: { ...HERO, hp: 3, linked: false }, Twin: { ...HERO, hp: 3 } });
      const card = await play("Ann", [{ ...first, effects: [0] }, ...rest]);
      await must(at.gm, "undo", "@Ann", `${card}.0.0`, { wound: true });
      await play("Twin", rest);
      await atRest(at.table, at.gm);
      expect([left("Ann"), await numbers("Ann")]).toEqual([left("Twin"), await numbers("Twin")]);
    });
    await (process.env.FULL_PASS
      ? check(property, { seed: 1, numRuns: 20 })
      : fc.assert(property, { seed: 1, numRuns: 3 }));
  });
});
