/** Draws the figure and the array through the real templates, with nothing of Foundry but strings and helpers. */
import { readFileSync, readdirSync } from "node:fs";
import Handlebars from "handlebars";
import { vi } from "vitest";
import english from "../lang/en.json";

export function stubEnglish() {
  const localize = (key) => key.split(".").reduce((group, name) => group[name], english);
  const format = (key, words) => localize(key).replace(/{(\w+)}/g, (_, name) => words[name]);
  vi.stubGlobal("game", { i18n: { localize, format } });
}

export const tileOf = ({ material = "plate", icon, label, smoking, flames, rusty, patches, ...piece }) => ({
  piece,
  material,
  icon,
  label,
  smoking,
  flames,
  rusty,
  patches,
});

/** `edit` may change a partial's source. Strict templates throw if they print a name that their context lacks. */
export async function drawings(edit = (source) => source) {
  const { figureFrom, figureView } = await import("../src/applications/figure/view.ts");
  const { boardView } = await import("../src/applications/views/board.ts");
  const handlebars = Handlebars.create();
  handlebars.registerHelper({
    eq: (a, b) => a === b,
    ne: (a, b) => a !== b,
    lt: (a, b) => a < b,
    gt: (a, b) => a > b,
    not: (value) => !value,
    and: (...values) => values.slice(0, -1).every(Boolean),
    or: (...values) => values.slice(0, -1).some(Boolean),
    ifThen: (condition, yes, no) => (condition ? yes : no),
  });
  for (const file of readdirSync("templates/partials")) {
    const source = edit(readFileSync(`templates/partials/${file}`, "utf8"), file);
    handlebars.registerPartial(`aa-${file.replace(".hbs", "")}`, handlebars.compile(source, { strict: true }));
  }
  const [figure, board] = ["{{> aa-figure}}", "{{> aa-board}}"].map((source) => handlebars.compile(source));
  const viaJson = (value) => JSON.parse(JSON.stringify(value));
  return {
    figure: (pieces, bearing) => figure(figureView(viaJson(figureFrom(pieces.map(tileOf), bearing)), { uid: "test" })),
    board: (pieces) => board(boardView("test", viaJson(pieces.map(tileOf)))),
  };
}
