import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

// Each layer may import only from the layers listed before it.
const LAYERS = ["rules", "host", "writer", "data", "actions", "documents", "applications", "chat", "integrations"];
// And so may each folder of `actions`.
const ACTIONS = "jobs inventory actors combat checks outfits trade smith foes party writing api".split(" ");

const FOUNDRY_GLOBALS =
  "foundry game ui canvas CONFIG CONST PIXI Hooks Actor Item ActiveEffect ChatMessage Combat Folder Macro Roll Scene Handlebars fromUuid fromUuidSync".split(
    " ",
  );

// These draw from plain data, so that a picture can be made and cached with no document at hand.
const DRAWING = [
  "figure/view",
  "figure/body",
  "figure/layering",
  "figure/garments",
  "figure/looks",
  "views/board",
  "views/tiles",
];
// These build what templates show. A context's type is inferred, since a written one would only repeat it.
const CONTEXTS = [
  "figure/{view,body}",
  "outfits/*",
  "sheets/{fighter-contexts,item-lists,shape-editor}",
  "trade/goods",
  "views/{board,item,weapons}",
];
const inApplications = (names) => names.map((name) => `src/applications/${name}.ts`);

const ONE_WAY = "Imports point one way: see docs/architecture.md.";

/** Keeps the files of a folder from importing any of `banned`. */
const forbid = (folder, banned) => ({
  files: [`src/${folder}/**`],
  rules: {
    "no-restricted-imports": [
      "error",
      {
        patterns: [
          ...[...banned, "sandbox"].map((other) => ({ regex: `\\.\\./${other}/`, message: ONE_WAY })),
          { regex: "/writer/(?!index)", message: "Use the writer through its index." },
        ],
      },
    ],
  },
});

const after = (list, name) => list.slice(list.indexOf(name) + 1);

const importRules = [
  // The writer knows nothing of the game, nor of Foundry.
  ...LAYERS.map((layer) => forbid(layer, layer === "writer" ? LAYERS : after(LAYERS, layer))),
  ...ACTIONS.map((folder) => forbid(`actions/${folder}`, [...after(ACTIONS, folder), ...after(LAYERS, "actions")])),
];

const secureOnly = (object, property) => ({ object, property, message: "Missing when a table plays over plain http." });

export default defineConfig(
  globalIgnores(["dist", "build", "release", ".sandbox-data", "test-results"]),
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] } },
  {
    files: ["**/*.js"],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])),
      },
    },
  },
  {
    files: ["src/**/*.ts"],
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "no-restricted-properties": [
        "error",
        secureOnly("crypto", "randomUUID"),
        secureOnly("navigator", "clipboard"),
        secureOnly("navigator", "locks"),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector: "BinaryExpression[operator=instanceof][right.name=/(Element|Event|^Node)$/]",
          message: "False in V14's detached windows: use isElement from views/dom.",
        },
      ],
    },
  },
  // A schema's type is inferred from its fields.
  { files: ["src/data/**"], rules: { "@typescript-eslint/explicit-module-boundary-types": "off" } },
  {
    files: inApplications(CONTEXTS),
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "off",
      "@typescript-eslint/no-restricted-types": ["error", { types: { object: "Let it be inferred." } }],
    },
  },
  importRules,
  {
    files: inApplications(DRAWING),
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, ...Object.keys(globals.browser)],
      "no-restricted-imports": [
        "error",
        {
          paths: [{ name: "../../host/text.js", allowImportNames: ["t"] }],
          patterns: [
            {
              regex: `^(?!.*/(rules/.*|host/text|${DRAWING.map((path) => path.split("/")[1]).join("|")})\\.js$)`,
              message: "Take plain data: figure/adapter.ts makes it from an actor.",
            },
          ],
        },
      ],
    },
  },
  {
    files: ["src/writer/**", "src/actions/inventory/plan-transfer.ts"],
    rules: { "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, "Date", "setTimeout"] },
  },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-globals": ["error", ...FOUNDRY_GLOBALS, ...Object.keys(globals.browser)],
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Take rolls as arguments." },
      ],
    },
  },
);
