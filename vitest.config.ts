import { defineConfig } from "vitest/config";

// These need a build, or run the balance report's simulations.
const TOOLS = ["test/tools/**/*.test.js", "test/packs/{build,balance}.test.js"];

// Without isolation a worker keeps its browser, and the system that it has read, from one file to the next.
const inBrowser = {
  isolate: false,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 15_000, interval: 25 } },
};

// `npm run test:long` sets FULL_PASS: each property runs its full count, and the table is played wholly as V13.
const asV13 = process.env.FULL_PASS ? { TABLE_GENERATION: "13" } : {};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.js"],
          exclude: ["test/table/**", "test/long/**", ...TOOLS],
          testTimeout: 60_000,
          isolate: false,
        },
      },
      { test: { name: "tools", include: TOOLS, testTimeout: 60_000 } },
      { test: { name: "table", include: ["test/table/**/*.test.js"], env: asV13, testTimeout: 120_000, ...inBrowser } },
      { test: { name: "long", include: ["test/long/**/*.test.js"], testTimeout: 900_000, ...inBrowser } },
    ],
  },
});
