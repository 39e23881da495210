/** Outside the rules, a kind of damage is known by its traits or by a constant, so that a new one needs no other code. */
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { STRIKE_KINDS } from "../src/rules/kinds.ts";

const MAY_NAME = [
  "src/rules/",
  // What old data meant can't change.
  "src/data/format.ts",
  // It deals the shipped kinds, and knows what each should do.
  "src/integrations/self-check/",
];

/** A hook, a job and an icon that are only called after a kind. */
const NAMESAKES = /(HookName = |announce\(|defineJob\(|icon\()"\w+"/g;
/** Alone in quotes, or at the end of a string's key. */
const NAME = new RegExp(`["'\`]([A-Z][\\w.]*\\.)?(${STRIKE_KINDS.join("|")})["'\`]`, "g");

const namesIn = (source) => source.replace(NAMESAKES, "").match(NAME) ?? [];

test("a kind's name is found in code, markup, styles and the keys of strings", () => {
  const lines = ['kind === "acid"', '(eq kind "heal")', "[data-kind='sunder']", 't("Kind.blow")', '"system.acid"'];
  expect(lines.flatMap(namesIn)).toEqual(['"acid"', '"heal"', "'sunder'", '"Kind.blow"']);
});

test("nothing outside the rules has a kind's name as a string", () => {
  const found = ["src", "templates", "styles"]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(ts|hbs|css)$/.test(path) && !MAY_NAME.some((start) => path.startsWith(start)))
    .flatMap((path) => namesIn(readFileSync(path, "utf8")).map((name) => `${path}: ${name}`));
  expect(found).toEqual([]);
});
