/** The recipe for a material in docs/architecture.md. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { MATERIALS, materialNamed } from "../src/rules/materials.ts";
import { drawings, stubEnglish } from "./drawing.js";
import { worn } from "./rules/support.js";

beforeAll(stubEnglish);
afterAll(() => vi.unstubAllGlobals());

const cuirass = (material) => [worn("cuirass", "Tx1 Tx2 Tx3", { material })];

/** The art that a drawing both defines and paints with. */
function artOf(svg) {
  const [, id, art] = /<pattern id="([\w-]+)"[^>]*>(.+?)<\/pattern>/.exec(svg) ?? [];
  return svg.includes(`url(#${id})`) ? art : undefined;
}

test("every material has art of its own on its tile and, unless it is smooth, on the figure", async () => {
  const { figure, board } = await drawings();
  const distinct = (draw, materials) => new Set(materials.flatMap((material) => artOf(draw(cuirass(material))) ?? []));
  const textured = MATERIALS.filter((material) => !materialNamed(material).smooth);
  expect(distinct(board, MATERIALS).size).toBe(MATERIALS.length);
  expect(distinct(figure, textured).size).toBe(textured.length);
});

test("a new material is drawn from its entry and its art alone", async () => {
  const entry = 'chitin: { hue: "#123456", tones: ["#654321"], glossy: true },';
  const art = `{{else if (eq material "chitin")}}
    <pattern id="{{this.texture}}">{{#if fine}}<path d="M1 1"/>{{else}}<path d="M2 2"/>{{/if}}</pattern>`;
  const folder = mkdtempSync(join(tmpdir(), "material-"));
  const table = join(folder, "materials.ts");
  writeFileSync(table, readFileSync("src/rules/materials.ts", "utf8").replace("const ENTRIES = {", `$& ${entry}`));
  vi.resetModules();
  vi.doMock("../src/rules/materials.ts", () => import(table));
  onTestFinished(() => {
    vi.doUnmock("../src/rules/materials.ts");
    vi.resetModules();
    rmSync(folder, { recursive: true });
  });

  const { figure, board } = await drawings((source, file) =>
    file === "textures.hbs" ? source.replace("{{else if", `${art}$&`) : source,
  );
  const [onFigure, onTile] = [figure, board].map((draw) => draw(cuirass("chitin")));
  expect([onFigure, onTile].map(artOf)).toEqual(['<path d="M1 1"/>', '<path d="M2 2"/>']);
  expect(onFigure).toContain('fill="#654321"');
  expect(onFigure).toContain('stroke="#fff" stroke-width="2.2"');
  expect(onTile).toContain("--aa-hue: #123456");
  expect((await import("../src/rules/materials.ts")).MATERIALS).toContain("chitin");
});
