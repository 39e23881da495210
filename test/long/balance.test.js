import { readFile } from "node:fs/promises";
import { describe, expect, it } from "vitest";
import { measurePlay, playTables, spending } from "../../tools/balance/play-report.js";
import { readContent } from "../../tools/packs/content.js";

// docs/balance.md gives the method of each measure.
const figures = measurePlay(await readContent());

describe("fifty campaigns under Hard wear", () => {
  const { kept, looted, commonest, odd, won, deaths, deadliest, evening } = figures.scarcity;

  it("keep at most half of an outfit for two evenings", () => expect(kept).toBeLessThanOrEqual(0.5));
  it("dress the party at least half in loot", () => expect(looted).toBeGreaterThanOrEqual(0.5));
  it("put no one piece in half of all outfits", () => expect(commonest.share).toBeLessThan(0.5));
  it("put something makeshift or single in a third of them", () => expect(odd).toBeGreaterThanOrEqual(1 / 3));
  it("have the party win over 85% of its fights", () => expect(won).toBeGreaterThan(0.85));

  it("kill a character or so each, and under half of them by any one foe", () => {
    expect(deaths).toBeGreaterThanOrEqual(0.5);
    expect(deaths).toBeLessThanOrEqual(2);
    expect(deadliest.share).toBeLessThan(0.5);
  });

  it("still have each character put on something looted every evening", () => {
    expect(evening.looted).toBeGreaterThanOrEqual(4);
  });

  it("still have the party spend most of its silver", () => {
    expect(spending(evening) / evening.earned).toBeGreaterThanOrEqual(0.6);
  });
});

describe("the trudge", () => {
  const { sample, ordinary, ironMan, mixed } = figures.trudges;

  it("stops the sample", () => expect(sample.arrives).toBeLessThan(0.2));

  it.each(Object.entries({ ironMan, mixed }))("is mostly survived, with half the scrap spent: %s", (_, outfit) => {
    expect(outfit.arrives).toBeGreaterThanOrEqual(0.6);
    expect(outfit.spent).toBeGreaterThan(0.4);
    expect(outfit.spent).toBeLessThan(0.6);
  });

  it("is safer with heavy scrap than in any outfit without", () => {
    expect(mixed.arrives).toBeGreaterThan(ordinary.arrives + 0.1);
  });
});

describe("the best outfits for the money", () => {
  const [thorax, anyCell] = figures.outfits.map(({ best }) => best.map(({ trauma }) => trauma));

  it("get better with every budget, when hits land on any cell", () => {
    expect(anyCell[1]).toBeLessThan(anyCell[0]);
    expect(anyCell[2]).toBeLessThan(anyCell[1]);
  });

  it("are far safer for 70 sp when every hit lands on the Thorax", () => {
    expect(thorax[1]).toBeLessThan(anyCell[1] / 3);
  });
});

it("makes every advance worth taking, and a lower VL worth more than any", () => {
  const [none, ...rest] = figures.choices.map(({ won }) => won);
  expect(none).toBeLessThan(Math.min(...rest));
  expect(rest.at(-1)).toBe(Math.max(...rest));
});

it("makes a 4 HD foe a fair fight for a new party, and an 8 HD one deadly", () => {
  const won = (hitDice) => figures.encounters.find((fight) => fight.count === 1 && fight.hitDice === hitDice).won;
  expect(won(4)).toBeGreaterThan(0.9);
  expect(won(8)).toBeLessThan(0.3);
});

it("is what docs/balance.md says", async () => {
  const page = (await readFile("docs/balance.md", "utf8")).replace(/ +/g, " ").replace(/-{3,}/g, "---");
  expect(playTables(figures).filter((table) => !page.includes(table))).toEqual([]);
});
