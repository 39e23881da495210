import { findBrowser, findFirefox } from "./browser.js";
import { runVitest } from "./run/spawn.js";

if (process.platform === "linux") findFirefox();
const env = { CHROMIUM_PATH: await findBrowser(), FULL_PASS: "1" };
runVitest(["--project=unit", "--project=table", "--project=long", ...process.argv.slice(2)], env);
