import { describe, expect, it } from "vitest";
import { UNAIMED } from "../../src/rules/array.ts";
import { damageAfter, saveCheck } from "../../src/rules/saves.ts";
import { rowChances, unaimedFaces, unaimedRow } from "../../src/rules/unaimed.ts";

describe("a save", () => {
  const rolled = (total, succeeds = "under") => ({ formula: "d14", total, target: 7, succeeds });

  it.each([
    ["half", undefined, 9],
    ["half", rolled(8), 9],
    ["half", rolled(7), 4],
    ["half", rolled(8, "over"), 4],
    ["none", rolled(7), 0],
    ["none", rolled(6, "over"), 9],
  ])("for %s, rolled as %j, leaves %i of 9", (onPass, roll, left) => {
    expect(damageAfter(9, { ability: "Agility", onPass }, roll)).toBe(left);
  });

  it("is the ability's own check, or without one that can be passed, a d14 or a foe's attack die", () => {
    const own = { formula: "1d20", target: 0, succeeds: "over" };
    expect(saveCheck(own, 10)).toEqual(own);
    expect(saveCheck(undefined)).toEqual({ formula: "d14", target: 7, succeeds: "under" });
    expect(saveCheck({ ...own, target: null }, 10)).toEqual({ formula: "d10", target: 7, succeeds: "under" });
  });
});

describe.each(UNAIMED)("where unaimed hits are set to %s, a habit", (unaimed) => {
  const rows = (habit) =>
    Array.from({ length: unaimedFaces(unaimed, habit) }, (_, index) => unaimedRow(unaimed, index + 1, habit));

  it("strikes high or low instead", () => {
    expect([rows("high"), rows("low")]).toEqual([
      ["Hd", "Hd", "Tx"],
      ["Lg", "Lg", "Ab"],
    ]);
    expect(rowChances(unaimed, "low")).toEqual({ Hd: 0, Tx: 0, Ab: 1 / 3, Ar: 0, Lg: 2 / 3 });
  });

  it("of none changes nothing", () => expect(rowChances(unaimed, "none")).toEqual(rowChances(unaimed)));
});
