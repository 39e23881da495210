import { findBrowser } from "./browser.js";
import { buildAll } from "./build/parts.js";
import { runVitest, startNpm } from "./run/spawn.js";

// The checks fill the time in which the build and the tests leave a core idle. What they find is printed last.
const checks = startNpm(["run", "check"]);
try {
  await buildAll();
  // Found once here, or each of vitest's workers would set about installing one.
  const env = { CHROMIUM_PATH: await findBrowser(), TABLE_UNPAINTED: "1" };
  runVitest(["--project=unit", "--project=tools", "--project=table", ...process.argv.slice(2)], env);
} finally {
  await checks();
}
