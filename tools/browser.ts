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

const onPath = (commands: string[]): string[] =>
  commands.flatMap((command) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command)));

function installedBrowser(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    ...onPath(COMMANDS),
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ...windowsRoots.flatMap((root) => (root ? join(root, "Google/Chrome/Application/chrome.exe") : [])),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function run(command: string, ...args: string[]): void {
  execFileSync(command, args, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
}

const mayUseApt = (): boolean => process.getuid?.() === 0 && existsSync("/etc/debian_version");

function installPackages(...names: string[]): void {
  run("apt-get", "update");
  run("apt-get", "install", "--yes", "--no-install-recommends", ...names);
}

function installBrowser(): void {
  if (mayUseApt()) {
    console.log("No Chromium found. Installing Debian's package.");
    installPackages("chromium-headless-shell");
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

/** By Debian's package, the commands that will do. Only a display's own pointer starts a drag in Firefox. */
const FIREFOX_KIT = { "firefox-esr": ["firefox-esr", "firefox"], xvfb: ["Xvfb"], xdotool: ["xdotool"] };

/** The path of a Firefox, with Xvfb and xdotool on the PATH, installing whichever is missing. Linux only. */
export function findFirefox(): string {
  const chosen = process.env.FIREFOX_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`FIREFOX_PATH names ${chosen}, which does not exist.`);
  const pathOf = (name: string, commands: string[]): string | undefined =>
    (name === "firefox-esr" && chosen) || onPath(commands).find((path) => existsSync(path));
  const missing = (): string[] => Object.entries(FIREFOX_KIT).flatMap((entry) => (pathOf(...entry) ? [] : entry[0]));
  if (missing().length > 0 && mayUseApt()) {
    console.log(`Installing Debian's ${missing().join(", ")}.`);
    installPackages(...missing());
  }
  const firefox = pathOf("firefox-esr", FIREFOX_KIT["firefox-esr"]);
  if (!firefox || missing().length > 0) throw new Error(`The test in Firefox needs ${missing().join(", ")} installed.`);
  return firefox;
}
