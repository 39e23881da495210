import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MOST_DICE, diceWritten } from "../../src/rules/dice.ts";

test.each([
  ["7", 0],
  ["d6", 1],
  ["2d6 + 3D8kh2 - d4", 6],
  ["60d6+60d6", 120],
  ["max(4d6, {2d8,3d%}kh) + 4dF", 13],
  ["1d6[999d6 fire] + @hide + @load.d20 + round(3)", 1],
  ["3d(2 + 4)", 3],
  ["99999999999999999999d6", 1e20],
])("%s spells out %d dice", (formula, count) => expect(diceWritten(formula)).toBe(count));

test("a formula that users write is rolled only where the limit and roll data are", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const rolling = files.filter((file) => /new Roll\((?!"|[A-Z]{2})/.test(readFileSync(`src/${file}`, "utf8")));
  expect(rolling).toEqual(["data/roll-data.ts"]);
});

test("the text sheet and the manual state the limit", () => {
  for (const file of ["lang/en.json", "docs/combat.md"])
    expect(readFileSync(file, "utf8")).toContain(`at most ${MOST_DICE} dice`);
});
