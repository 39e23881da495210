import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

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

// Short files that take long. By size they would come last, and leave one worker idle at the end.
const LONGEST = /table\/(looks|stored-data|self-check|faults-flight)\./;

class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

export default defineConfig({
  test: {
    maxWorkers: 2,
    sequence: { sequencer: LongestFirst },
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
