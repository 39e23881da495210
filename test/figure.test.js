import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { figureFrom } from "../src/applications/figure/view.ts";
import { MATERIALS } from "../src/rules/materials.ts";
import { isWorn } from "../src/rules/piece.ts";
import { drawings, stubEnglish, tileOf } from "./drawing.js";
import { anyOutfit, cells, check, worn } from "./rules/support.js";

let draw, drawBoard;

beforeAll(async () => {
  stubEnglish();
  ({ figure: draw, board: drawBoard } = await drawings());
});
afterAll(() => vi.unstubAllGlobals());

const captured = (svg, pattern) => [...svg.matchAll(pattern)].map(([, found]) => found);
/** In the order drawn, so that the last is outermost. */
const garments = (...pieces) => captured(draw(pieces), /data-garment="(\w+)"/g);
const marks = (piece, options) => [
  ...new Set(captured(draw([piece], options), /class="aa-(dent|crack|hole|patch|burn|flame|rust|gleam)"/g)),
];

test("any piece that can be worn is drawn, whatever its shape, material and kind, and no carried one", () => {
  const kinds = ["", "helm", "mask", "gorget", "cloak", "apron", "harness", "pectoral", "pauldrons", "boots", "wig"];
  const extras = fc.record({
    material: fc.constantFrom(...MATERIALS),
    kind: fc.constantFrom(...kinds),
    single: fc.boolean(),
  });
  check(
    fc.property(anyOutfit(6, {}, extras), (pieces) => {
      const svg = draw(pieces);
      const drawn = captured(svg, /data-piece="(\w+)"[^>]*><title>[^<]*<\/title>(?!\s*<\/g>)/g);
      expect(new Set(drawn)).toEqual(new Set(pieces.filter(isWorn).map(({ id }) => id)));
      const board = drawBoard(pieces.filter(isWorn));
      expect(new Set(captured(board, /data-tile="(\w+)"/g))).toEqual(new Set(drawn));
      for (const each of [svg, board]) {
        expect(each).not.toMatch(/undefined|NaN|=""/);
        expect(captured(each, /url\(#([\w-]+)\)/g).filter((id) => !each.includes(`id="${id}"`))).toEqual([]);
      }
    }),
  );
});

describe("what a piece is drawn as", () => {
  test.each([
    ["Hd1 Hd2", { kind: "helm" }, ["kettle"]],
    ["Hd1 Hd2 Hd3 Hd4", {}, ["greatHelm"]],
    ["Hd1", { kind: " Mask " }, ["mask"]],
    ["Tx1 Tx2 Ab1 Ar1", {}, ["fauld", "cuirass", "spaulder"]],
    ["Tx1 Ab1 Ar1 Lg1", { fit: "supple" }, ["skirt", "skirt", "waist", "coat", "sleeve", "sleeve"]],
    ["Ar1", { kind: "gauntlets" }, ["gauntlet", "gauntlet"]],
    ["Ar1", { kind: "gauntlets", single: true }, ["gauntlet"]],
    ["Lg1", { kind: "boots" }, ["boot", "boot"]],
    ["Hd1 Tx1 Ab1", { fit: "shield" }, ["pavise"]],
  ])("%s %j", (shape, more, expected) => {
    expect(garments(worn("piece", shape, more))).toEqual(expected);
  });

  test("a makeshift sleeve is a sleeve on an arm, and a hat on the head", () => {
    const sleeve = worn("sleeve", "Ar1", { fit: "supple", makeshift: true, material: "mail" });
    expect([sleeve, { ...sleeve, cells: cells("Hd2") }].map((piece) => garments(piece))).toEqual([
      ["sleeve"],
      ["floppyHat"],
    ]);
  });

  test("singles go on different hands by column, and a lone one is not hidden by a shield", () => {
    const single = (cell, ...more) => draw([worn("odd", cell, { kind: "gauntlets", single: true }), ...more]);
    const drawings = [single("Ar1"), single("Ar2"), single("Ar2", worn("shield", "Ab1", { fit: "shield" }))];
    const isMirrored = (svg) => /data-garment="gauntlet".*?<g transform="(.*?)"/s.exec(svg)[1].includes("scale(-1");
    expect(drawings.map(isMirrored)).toEqual([true, false, true]);
  });
});

test("the leftmost column is the outermost layer", () => {
  const coat = (cell) => worn("coat", cell, { fit: "supple" });
  expect(garments(worn("plate", "Tx1 Tx2"), coat("Tx3"))).toEqual(["coat", "cuirass"]);
  expect(garments(worn("plate", "Tx2 Tx3"), coat("Tx1"))).toEqual(["cuirass", "coat"]);
});

test.each([
  [{}, []],
  [{ ctc: 9 }, ["dent"]],
  [{ ctc: 1, durability: 2 }, ["dent", "crack"]],
  [{ ctc: 0 }, ["crack", "hole"]],
  [{ patches: 1 }, ["patch"]],
  [{ smoking: true }, ["burn"]],
  [{ smoking: true, flames: true }, ["flame"]],
  [{ rusty: true }, ["rust"]],
  [{ special: true }, ["gleam"]],
])("a plate with %j shows %j, and unmarked it is drawn as if new", (state, expected) => {
  const plate = (more) => worn("plate", "Tx1 Tx2", more);
  expect(marks(plate(state))).toEqual(expected);
  expect(draw([plate(state)], { unmarked: true })).toBe(draw([plate()], { unmarked: true }));
});

test("a name gives a colour and a weapon, and stays text", () => {
  const svg = draw([worn("hat", "Hd1", { name: "<b>RED</b> hat" })], { weapons: ["Ladle", "Rusty sword"] });
  expect(svg).toContain('fill="#bd4a3a"><title>&lt;b&gt;RED');
  expect(captured(svg, /data-weapon="(\w+)"/g)).toEqual(["sword"]);
  expect(draw([], { weapons: ["Ladle"] })).not.toContain("data-weapon");
});

test("a figure's JSON changes only with what shows, and unmarked it tells nothing of wear", () => {
  const key = (more, bearing) => JSON.stringify(figureFrom([tileOf(worn("plate", "Tx1 Tx2", more))], bearing));
  expect(key({ ctc: 8, bulk: 3, label: "7" })).toBe(key({ ctc: 9 }));
  expect(key({ ctc: 9 })).not.toBe(key({ ctc: 10 }));
  expect(key({ ctc: 1, patches: 2, smoking: true, special: true }, { unmarked: true })).toBe(
    key({}, { unmarked: true }),
  );
});

test.each([
  [{}, {}],
  [{ ctc: 9 }, { mark: 2, left: 1 }],
  [{ ctc: 6 }, { mark: 4, left: 1 }],
  [{ ctc: 3 }, { mark: 6, left: 1 }],
  [{ ctc: 0 }, { mark: 6, strike: 2 }],
  [{ patches: 1 }, { patch: 1 }],
  [{ smoking: true }, { stain: 1, smoke: 1 }],
  [{ smoking: true, flames: true }, { flame: 1 }],
  [{ rusty: true }, { rust: 2 }],
  [{ label: "3" }, { number: 2 }],
])("a tile of two cells with %j shows %j", (state, expected) => {
  const svg = drawBoard([worn("plate", "Tx1 Tx2", state)]);
  const counts = {};
  for (const name of captured(svg, /class="aa-(mark|left|strike|patch|stain|smoke|flame|rust|number)"/g))
    counts[name] = (counts[name] ?? 0) + 1;
  expect(counts).toEqual(expected);
});
