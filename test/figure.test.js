import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import english from "../lang/en.json";
import { figureFrom } from "../src/applications/figure/view.ts";
import { wrapped } from "../src/applications/figure/wrap.ts";
import { rangedChoices } from "../src/applications/views/choices.ts";
import { FEATURES, PLAIN_LOOK } from "../src/rules/looks.ts";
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
    ["Tx1 Tx2 Ab1", { makeshift: true, heavy: true }, ["ironAb", "ironTx"]],
    ["Hd1 Hd2", { makeshift: true, heavy: true }, ["ironHd"]],
    ["Hd1 Hd2", { name: "Chapel Bell", heavy: true }, ["ironBell"]],
    ["Ar1 Ar2", { makeshift: true, heavy: true }, ["ironPipe", "ironPipe"]],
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

test("a coat's sleeves stop short over another sleeve, and only then", () => {
  const coat = worn("coat", "Tx1 Ar1", { fit: "supple" });
  const forearms = (...more) =>
    /data-piece="coat" data-garment="sleeve".*?<\/g>/s.exec(draw([coat, ...more]))[0].includes("translate(0 42)");
  expect([forearms(), forearms(worn("sleeve", "Ar2", { fit: "supple" }))]).toEqual([true, false]);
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

describe("the wearer", () => {
  const { weapon, clothing } = english.ARMOUR.Figure.Words;
  const expectAllDiffer = (svgs) => {
    for (const svg of svgs) expect(svg).not.toMatch(/undefined|NaN|="(false)?"/);
    expect(new Set(svgs).size).toBe(svgs.length);
  };

  test.each(Object.entries(FEATURES))("each choice of %s has a drawing of its own", (feature, among) => {
    expectAllDiffer(among.map((choice) => draw([], { look: { ...PLAIN_LOOK, [feature]: choice }, img: "a.svg" })));
  });

  test("each weapon has a drawing of its own", () => {
    const svgs = Object.keys(weapon).map((name) => draw([], { weapons: [name] }));
    expectAllDiffer([draw([]), ...svgs.map((svg) => svg.replace(/data-weapon="\w+"/, ""))]);
  });

  test.each(["human", "skeleton"])("on a %s, each garment of clothing is drawn, in the colour named", (people) => {
    const dressed = (name) => draw([], { look: { ...PLAIN_LOOK, people }, clothing: [name] });
    const svgs = Object.keys(clothing).map((name) => dressed(`Green ${name}`));
    expectAllDiffer(svgs);
    for (const svg of svgs) expect(svg).toContain("#6f9560");
    expect(dressed("Green thing")).not.toContain("#6f9560");
  });

  test("a beast shows its picture and no person, and nobody else's picture is in the figure's data", () => {
    const svg = draw([worn("plate", "Tx1")], { look: { ...PLAIN_LOOK, people: "beast" }, img: 'to"ad.webp' });
    expect(captured(svg, /<image href="([^"]*)"/g)).toEqual(["to&quot;ad.webp"]);
    expect(svg).not.toContain("data-part");
    expect(JSON.stringify(figureFrom([], { img: "toad.webp" }))).not.toContain("toad");
  });
});

test.each([
  ["Meg", ["Meg"]],
  ["Meg of the Long Acre", ["Meg of the", "Long Acre"]],
  ["Twice-Drowned Meg", ["Twice-", "Drowned", "Meg"]],
  ["Abcdefghijklm no", ["Abcdefghij", "klm no"]],
])("%s wraps at ten letters as %j", (name, lines) => {
  expect(wrapped(name, (line) => line.length <= 10)).toEqual(lines);
});

test("RATK offers each die once, and keeps a stored step that is beyond them", () => {
  const offered = (current) => rangedChoices(current).map(({ label }) => label);
  expect(offered(0)).toEqual(["SD3 · d8", "SD2 · d10", "SD1 · d12", "SD0 · d14", "SD-1 · d16", "SD-2 · d20"]);
  expect(offered(5)).toEqual(["SD5 · d8", ...offered(0)]);
});

test("a tile shows its piece's icon once", () => {
  const svg = drawBoard([worn("plate", "Tx1 Tx2", { icon: "plate.svg", label: "3" })]);
  expect(captured(svg, /<image href="([^"]*)"/g)).toEqual(["plate.svg"]);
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
