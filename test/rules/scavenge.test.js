import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestFit, legalOutfit } from "../../src/rules/index.ts";
import { planScavenge } from "../../src/rules/scavenge.ts";
import { anyExtras, anyOutfit, check, piece, worn } from "./support.js";

const wearer = { vl: 9, slots: 8, maxHp: 6 };
const armour = (own) => (one, more) => ({ id: one.id, own, bulk: one.bulk, worth: 1, piece: one, ...more });
const [mine, found] = [armour(true), armour(false)];
const goods = (id, bulk, worth, more) => ({ id, own: false, bulk, worth, ...more });
const loadout = (candidates, options) => planScavenge(wearer, candidates, { otherBulk: 2, blows: 5, ...options });
const fates = (...args) => Object.fromEntries(loadout(...args).fates);

const jack = worn("jack", "Tx1 Tx2 Tx3", { bulk: 2 });
const plate = piece("plate", "Tx1 Tx2 Tx3", { bulk: 4, durability: 3, mtc: 20 });
const helm = piece("helm", "Hd1 Hd2", { bulk: 2 });

describe("scavenging", () => {
  it("keeps the armour that comes off while there is room for it, and leaves it when there isn't", () => {
    expect(fates([mine(jack), found(plate)])).toEqual({ jack: "carry", plate: "wear" });
    expect(fates([mine(jack), found(plate), found(helm)])).toEqual({ jack: "leave", plate: "wear", helm: "wear" });
  });

  it("does as the player chooses, and finds the best in what room is left", () => {
    const rest = [found(plate), found(helm)];
    expect(fates([mine(jack, { choice: "carry" }), ...rest])).toEqual({ jack: "carry", plate: "wear", helm: "leave" });
    expect(fates([mine(jack, { choice: "wear" }), ...rest])).toEqual({ jack: "wear", plate: "leave", helm: "wear" });
    expect(fates([mine(jack), found(plate, { choice: "leave" })])).toEqual({ jack: "wear", plate: "leave" });
  });

  it("wears heavy scrap only when asked to", () => {
    const boiler = { ...plate, heavy: true };
    expect(fates([mine(jack), found(boiler)])).toEqual({ jack: "wear", plate: "leave" });
    expect(fates([mine(jack), found(boiler, { choice: "wear" })])).toEqual({ jack: "carry", plate: "wear" });
  });

  it("fills spare slots, if asked, with what sells best together", () => {
    const all = [
      mine(jack),
      goods("idol", 3, 10),
      goods("cup", 2, 6),
      goods("jug", 2, 6),
      goods("gem", 0, 1),
      goods("rag", 0, 0),
    ];
    const carried = (options) =>
      [...loadout(all, options).fates].filter(([, fate]) => fate === "carry").map(([id]) => id);
    expect(carried({})).toEqual([]);
    expect(carried({ fill: true })).toEqual(["cup", "jug", "gem"]);
  });

  it("keeps the scavenger's own wreckage before any find", () => {
    const wreck = mine(piece("wreck", "Hd1", { bulk: 4, ctc: -5 }), { worth: 0 });
    expect(fates([mine(jack), wreck, goods("idol", 3, 10)], { fill: true })).toMatchObject({
      wreck: "carry",
      idol: "leave",
    });
  });

  it("counts the slots that chosen pieces and gear grant", () => {
    const harness = found(piece("harness", "Ab1", { bulk: 1, slotsBonus: 3 }));
    const pack = goods("pack", 1, 1, { choice: "carry", bonuses: { slotsBonus: 3 } });
    for (const grant of [harness, pack]) {
      const { fates, stats } = loadout([mine(jack), found(plate), found(helm), grant]);
      expect([stats.slots, fates.get("jack"), fates.get("helm")]).toEqual([11, "carry", "wear"]);
    }
  });

  it("takes all the coins where they take no slots, and otherwise as many as fit", () => {
    const taken = (options) => loadout([mine(jack)], { coins: 1e9, ...options }).coins;
    expect(taken({})).toBe(1e9);
    expect(taken({ purse: 30 })).toBe(469);
    expect(taken({ purse: 30, otherBulk: 6 })).toBe(69);
  });

  it("gives up spare armour for treasure that is worth more, but only when it fills slots", () => {
    const all = (worth) => [mine(jack), mine(plate, { worth, piece: { ...plate, ctc: 0 } })];
    const hoard = { coins: 300, purse: 0 };
    expect(loadout(all(20), hoard)).toMatchObject({ coins: 99, pieces: [jack, { id: "plate" }] });
    expect(loadout(all(20), { ...hoard, fill: true })).toMatchObject({ coins: 300, pieces: [jack] });
    expect(loadout(all(202), { ...hoard, fill: true })).toMatchObject({ coins: 99, pieces: [jack, { id: "plate" }] });
    const idol = goods("idol", 1, 21, { valuable: true });
    expect(fates([...all(20), idol], { fill: true })).toMatchObject({ plate: "leave", idol: "carry" });
  });

  it("carries off the richest load of treasure and spare armour that brute force can find", () => {
    const thing = fc.record({ own: fc.boolean(), bulk: fc.nat(4), worth: fc.nat(260) });
    const sizes = fc.tuple(fc.nat(299), fc.nat(900), fc.nat(4));
    const property = fc.property(fc.array(thing, { maxLength: 8 }), sizes, (some, [purse, coins, gear]) => {
      const things = [goods("idol", 2, 150, { valuable: true }), ...some.map((one, id) => ({ ...one, id }))];
      const sum = (chosen, key) => chosen.reduce((total, one) => total + one[key], 0);
      const fits = (chosen, taken) => 2 + gear + sum(chosen, "bulk") + Math.floor((purse + taken) / 100) <= 8;
      let richest = 0;
      for (let mask = 0; mask < 2 ** things.length; mask++) {
        const chosen = things.filter((_, index) => mask & (1 << index));
        let taken = coins;
        while (taken >= 0 && !fits(chosen, taken)) taken -= 1 + ((purse + taken) % 100);
        if (taken >= 0) richest = Math.max(richest, sum(chosen, "worth") + taken);
      }
      const otherBulk = gear + Math.floor(purse / 100);
      const result = loadout([mine(jack), ...things], { otherBulk, fill: true, purse, coins });
      const chosen = things.filter(({ id }) => result.fates.get(id) === "carry");
      expect([result.fates.get("jack"), fits(chosen, result.coins)]).toEqual(["wear", true]);
      expect(sum(chosen, "worth") + result.coins).toBe(richest);
    });
    check(property, 200);
  });

  it("says why there is no outfit", () => {
    expect(loadout([mine(jack, { choice: "wear" }), found(plate, { choice: "wear" })])).toBe("clash");
    expect(loadout([found(plate, { choice: "wear" })], { otherBulk: 5 })).toBe("noRoom");
    expect(loadout([mine(jack)], { otherBulk: 9 })).toBe("noRoom");
  });

  it("wears the best fit within the budget, and never overloads", () => {
    const property = fc.property(anyOutfit(12, {}, anyExtras), fc.nat(8), fc.boolean(), (pieces, otherBulk, fill) => {
      const all = pieces.map((one, index) => (index % 3 ? found({ ...one, cells: [] }, { worth: index }) : mine(one)));
      const result = loadout(all, { otherBulk, fill });
      const best = bestFit(
        all.map((one) => one.piece),
        { blows: 5, maxBulk: 8 - otherBulk },
      );
      const on = (some) => some.filter(({ cells }) => cells.length > 0);
      expect(on(result.pieces)).toEqual(on(best));
      expect(legalOutfit(result.pieces).misfits.size).toBe(0);
      expect(result.pieces.reduce((sum, { bulk }) => sum + bulk, otherBulk)).toBeLessThanOrEqual(result.stats.slots);
    });
    check(property, 100);
  });
});
