import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell comes first: it runs the tests on a seventh less processor time than the whole browser.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

function installedBrowser(): string | undefined {
  const { PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windowsRoots.flatMap((root) => (root ? join(root, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function installBrowser(): void {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (command: string, ...args: string[]): unknown => execFileSync(command, args, { stdio: "inherit", env });
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    console.log("No Chromium found. Installing Debian's package.");
    run("apt-get", "update");
    run("apt-get", "install", "--yes", "--no-install-recommends", "chromium-headless-shell");
  } else {
    console.log("No Chromium found. Installing Playwright's.");
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
}

/** The path of a Chromium or Chrome, installing one if there is none. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  const found = chosen || installedBrowser();
  if (found) return found;
  installBrowser();
  const installed = installedBrowser();
  if (!installed) throw new Error("Could not install Chromium. Install it yourself and set CHROMIUM_PATH.");
  return installed;
}
