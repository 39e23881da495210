import { findBrowser } from "./browser.js";
import { runVitest } from "./run/spawn.js";

const env = { CHROMIUM_PATH: await findBrowser(), FULL_PASS: "1" };
runVitest(["--project=unit", "--project=table", "--project=long", ...process.argv.slice(2)], env);
