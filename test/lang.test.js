import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import english from "../lang/en.json";
import { FEATURES } from "../src/rules/looks.ts";
import { MATERIALS } from "../src/rules/materials.ts";
import { STRUCK_ROWS } from "../src/rules/array.ts";
import { OUTCOMES, REACHES } from "../src/rules/attack.ts";
import { FITS, STATES } from "../src/rules/piece.ts";
import { DAMAGE_KINDS } from "../src/rules/kinds.ts";
import manifest from "../system.json";

const textOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(ts|hbs)$/.test(path))
    .map((path) => readFileSync(`${folder}/${path}`, "utf8"))
    .join("\n");
const [code, markup] = ["src", "templates"].map(textOf);
const sources = code + markup;

const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const quoted = (text) => captured(text, /"([\w.]+)"/g);
const under = (group, names) => names.map((name) => `${group}.${name}`);
const keysOf = (group) =>
  Object.entries(group).flatMap(([name, value]) => (typeof value === "string" ? name : under(name, keysOf(value))));
const defined = keysOf(english.ARMOUR);

/** The strings that a list or a union of this name holds in the source. */
const membersOf = (name) => quoted(captured(code, new RegExp(`\\b${name} =([^]+?);\\n`, "g")).join());
/** The results of a choice such as `worn ? "one" : "other"`, without what it compares. */
const outcomesOf = (expression) => quoted(expression.replace(/[!=]== "\w+"|\("[^)]*\)/g, ""));

/** Groups from which Foundry itself takes the labels of fields and tabs. */
const prefixes = captured(code, /(?:LOCALIZATION_PREFIXES = \[|labelPrefix: )"ARMOUR\.([\w.]+)"/g);

const asked = new Set([
  ...captured(sources, /"ARMOUR\.([\w.]*\w)"/g).filter((key) => !prefixes.includes(key)),
  ...captured(code, /\bt\(((?:[^`,;()]|\([^()"]*\))+)[,)]/g).flatMap(outcomesOf),
  ...under("Refusal", captured(code, /new Refusal\(((?:[^`,;()]|\([^()]*\))+)[,)]/g).flatMap(outcomesOf)),
  ...under("Do", captured(markup, /\bdoes="(\w+)"/g)),
  ...under("Field", captured(markup, /\bkey="(\w+)"/g)),
  ...captured(code, /subject = "(\w+)"/g).flatMap((name) => under(`Dialog.${name}`, ["title", "accept"])),
  ...["Kind", "Strike"].flatMap((group) => under(group, [...DAMAGE_KINDS, "heal"])),
  ...["Fit", "FitHint"].flatMap((group) => under(group, FITS)),
  ...Object.entries(FEATURES).flatMap(([name, among]) => [`Ask.${name}`, ...under(`Look.${name}`, among)]),
  ...under("Material", MATERIALS),
  ...under("Outcome", OUTCOMES),
  ...under("Reach", REACHES),
  ...under("Row", STRUCK_ROWS),
  ...under("State", STATES),
  ...under("Refusal.Misfit", membersOf("type Misfit")),
  ...under("Refusal.Smith", membersOf("type Obstacle")),
  ...["Refusal.Shop", "Shop.hindrance"].flatMap((group) => under(group, membersOf("type Hindrance"))),
  ...under("PieceKind", membersOf("KINDS(?= = \\[)")),
  ...under("Problem", membersOf("PROBLEM_CODES")),
  ...under(
    "Notice",
    membersOf("NOTICES").filter((event) => event !== "welcome"),
  ),
]);

test("every string that the code or a template asks for is in the language file", () => {
  expect(asked.size).toBeGreaterThan(defined.length / 2);
  expect([...asked].filter((key) => !defined.includes(key))).toEqual([]);
});

test("every document subtype has a name", () => {
  const subtypes = Object.entries(manifest.documentTypes).flatMap(([name, types]) => under(name, Object.keys(types)));
  expect(keysOf(english.TYPES).toSorted()).toEqual(subtypes.toSorted());
});

test("every string in the language file is used", () => {
  // The rest are put together at run time, from a group and names that the source has.
  const groups = [
    ...captured(sources, /[`"](?:ARMOUR\.)?([A-Z][\w.]*\.)(?:\$\{|")/g),
    ...captured(sources, /"([A-Z]\w+)"/g).map((group) => `${group}.`),
    ...prefixes.flatMap((prefix) => [`${prefix}.`, `${prefix}.FIELDS.`]),
  ];
  const names = new Set(["label", "hint", ...captured(sources, /["\s{](\w+)(?=["(]|: )/g)]);
  const isComposed = (key) =>
    groups.some(
      (group) =>
        key.startsWith(group) &&
        key
          .slice(group.length)
          .replace(/(One|Of)$/, "")
          .split(".")
          .every((name) => names.has(name)),
    );
  expect(defined.filter((key) => !asked.has(key) && !isComposed(key))).toEqual([]);
});
