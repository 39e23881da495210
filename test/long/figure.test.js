import { chromium } from "playwright-core";
import { expect, test } from "vitest";
import { columnOf, rowOf, rowsOf } from "../../src/rules/array.ts";
import { isWorn } from "../../src/rules/piece.ts";
import { legalOutfit, shapePlacements } from "../../src/rules/placement.ts";
import { findBrowser } from "../../tools/browser.ts";
import { readContent } from "../../tools/packs/content.ts";
import { asPiece, isArmour } from "../../tools/packs/items.ts";
import { drawings, stubEnglish } from "../drawing.js";

/** Pixels, on a figure of the sheet's size. */
const EDGE = 40;

/** In the page: for each drawing, how many pixels each of its pieces shows. */
async function shown(svgs) {
  const pen = new OffscreenCanvas(200, 300).getContext("2d", { willReadFrequently: true });
  const flat = (id, colour) => `[data-piece="${id}"] * { fill: ${colour}; stroke: ${colour}; opacity: 1 }`;
  const style = `<style>${flat("a", "#f0f")}${flat("b", "#0ff")}[data-piece] [fill="none"] { fill: none }</style>`;
  const counts = [];
  for (const svg of svgs) {
    const image = new Image();
    const sized = svg.replace("<svg ", '<svg width="200" height="300" ').replace("<defs>", `${style}<defs>`);
    image.src = `data:image/svg+xml,${encodeURIComponent(sized.trim())}`;
    await image.decode();
    pen.clearRect(0, 0, 200, 300);
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, 200, 300).data.buffer);
    counts.push([0xffff00ff, 0xffffff00].map((colour) => pixels.filter((pixel) => pixel === colour).length));
  }
  return counts;
}

test("of any two of the Armoury's pieces that are worn together, both can be seen", async () => {
  stubEnglish();
  const { figure } = await drawings();
  const { armoury } = await readContent();
  const placed = armoury.documents.filter(isArmour).flatMap((item) => {
    const piece = { ...asPiece(item), material: item.system.material };
    return shapePlacements(piece).map((cells) => ({ ...piece, cells }));
  });
  const { garmentOf } = await import("../../src/applications/figure/garments.ts");
  const layered = placed.map((piece) => {
    const rows = rowsOf(piece.cells);
    const on = (row) => ({
      column: Math.min(...piece.cells.filter((cell) => rowOf(cell) === row).map(columnOf)),
      cut: [row, garmentOf(piece, row), piece.single, piece.makeshift].join(),
    });
    return { piece, rows, on: Object.fromEntries(rows.map((row) => [row, on(row)])) };
  });
  // One pair for each two drawings of which one can lie over all of the other.
  const pairs = new Map();
  for (const { piece, rows, on } of layered)
    for (const over of layered) {
      const isShield = over.piece.fit === "shield";
      if (isShield ? rows.length > 1 : !rows.every((row) => over.on[row]?.column < on[row].column)) continue;
      const key = rows.map((row) => on[row].cut + (isShield ? over.rows : over.on[row].cut)).join();
      const pair = [
        { ...piece, id: "a" },
        { ...over.piece, id: "b" },
      ];
      if (!pairs.has(key) && legalOutfit(pair).pieces.every(isWorn)) pairs.set(key, pair);
    }
  const cases = [...pairs.values()].map((pair) => ({ pair, svg: figure(pair) }));
  expect(cases.length).toBeGreaterThan(500);

  const browser = await chromium.launch({ executablePath: await findBrowser() });
  const page = await browser.newPage();
  const counts = await page
    .evaluate(
      shown,
      cases.map(({ svg }) => svg),
    )
    .finally(() => browser.close());
  const named = ({ name, cells }) => `${name} (${cells.join(" ")})`;
  const hidden = cases.flatMap(({ pair }, at) =>
    pair.flatMap((piece, side) => (counts[at][side] < EDGE ? `${named(piece)} under ${named(pair[1 - side])}` : [])),
  );
  expect(hidden).toEqual([]);
}, 300_000);
