/**
 * A stock Firefox on a display of its own. Marionette, its built-in remote control, reads the page; xdotool moves the
 * display's pointer, as no synthetic event starts a native drag.
 */
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { vi } from "vitest";
import { findFirefox } from "../../tools/browser.ts";

const PATIENCE = { timeout: 60_000, interval: 50 };
const PREFS = { "marionette.port": 0, "ui.prefersReducedMotion": 1, "network.dns.disabled": true };

/** Each message is its length in bytes, a colon, and JSON. A command is [0, id, name, parameters]. */
function marionette(socket) {
  const waiting = [];
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    for (let colon; (colon = unread.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(unread.subarray(colon + 1, end));
      unread = unread.subarray(end);
      if (error) waiting[id].reject(new Error(error.message));
      else waiting[id]?.resolve(result?.value);
    }
  });
  socket.on("error", (error) => waiting.forEach(({ reject }) => reject(error)));
  return (name, parameters = {}) =>
    new Promise((resolve, reject) => {
      const text = JSON.stringify([0, waiting.push({ resolve, reject }) - 1, name, parameters]);
      socket.write(`${Buffer.byteLength(text)}:${text}`);
    });
}

/** In the page: where on the display a point of an element is, once nothing covers it. */
function spotOf(selector, [across, down]) {
  const element = document.querySelector(selector);
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const [x, y] = [left + width * across, top + height * down];
  if (!element.contains(document.elementFromPoint(x, y))) throw new Error(`${selector} is covered.`);
  return [globalThis.mozInnerScreenX + x, globalThis.mozInnerScreenY + y].map(Math.round);
}

/** In the page: keeps its errors, and the latest sign of the pointer. */
function listen() {
  const seen = (globalThis.seen = { errors: [] });
  addEventListener("error", ({ message }) => seen.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => seen.errors.push(String(reason)));
  console.error = (...parts) => seen.errors.push(parts.join(" "));
  for (const type of ["pointerdown", "pointerup", "dragstart", "dragover", "dragend"])
    addEventListener(type, ({ target }) => (seen[type] = target), { capture: true });
}

/** Opens the address. `cleanUp` is given each thing that must be undone, as it starts. */
export async function openFirefox(url, cleanUp) {
  function start(command, args, options) {
    const child = spawn(command, args, options);
    const ended = once(child, "exit");
    cleanUp(() => (child.kill(), ended));
    return child;
  }
  const firefox = findFirefox();
  const profile = await mkdtemp(join(tmpdir(), "firefox-profile-"));
  cleanUp(() => rm(profile, { recursive: true, force: true, maxRetries: 5 }));
  const prefs = Object.entries(PREFS).map(([name, value]) => `user_pref("${name}", ${value});`);
  await writeFile(join(profile, "user.js"), prefs.join("\n"));

  const xvfb = start("Xvfb", ["-displayfd", "1", "-screen", "0", "1366x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = String((await once(xvfb.stdout, "data"))[0]).trim();
  const env = { ...process.env, DISPLAY: `:${display}`, HOME: profile, MOZ_ENABLE_WAYLAND: "0" };
  const flags = ["--marionette", "--no-remote", "--profile", profile, "--width", "1366", "--height", "900"];
  start(firefox, flags, { env, stdio: "ignore" });
  const port = await vi.waitUntil(
    () => readFile(join(profile, "MarionetteActivePort"), "utf8").then(Number, () => 0),
    PATIENCE,
  );
  const socket = connect(port, "127.0.0.1");
  cleanUp(() => socket.destroy());
  const send = marionette(socket);
  await send("WebDriver:NewSession");
  await send("WebDriver:Navigate", { url });

  const evaluate = (script, ...args) =>
    send("WebDriver:ExecuteScript", {
      script: `return window.eval(arguments[0])`,
      args: [`(${script})(...${JSON.stringify(args)})`],
    });
  await vi.waitUntil(() => evaluate(() => globalThis.game?.ready), PATIENCE);
  await evaluate(listen);

  const pointer = (...args) => promisify(execFile)("xdotool", args.map(String), { env });
  const spot = (selector, at = [0.5, 0.5]) => vi.waitFor(() => evaluate(spotOf, selector, at), PATIENCE);
  const hasSeen = (type, selector) =>
    evaluate((type, within) => !!globalThis.seen[type]?.closest(within), type, selector);

  /** Keeps the pointer moving about a spot, as a hand does, until the page has heard that event. */
  function stirUntil([x, y], type, selector) {
    let moves = 0;
    return vi.waitFor(
      async () => {
        await pointer("mousemove", x + (moves++ % 3), y);
        if (!(await hasSeen(type, selector))) throw new Error(`Firefox raised no ${type} on ${selector}.`);
      },
      { ...PATIENCE, timeout: 10_000 },
    );
  }

  return {
    evaluate,
    async click(selector, times = 1) {
      await pointer("mousemove", ...(await spot(selector)), "click", "--repeat", times, "--delay", 40, 1);
    },
    /** Takes hold at `grip`, in fractions of the element's width and height. */
    async drag(from, to, grip) {
      const [x, y] = await spot(from, grip);
      await evaluate(() => void (globalThis.seen.dragstart = globalThis.seen.dragover = null));
      await pointer("mousemove", x, y, "mousedown", 1, "mousemove", x + 3, y + 3);
      try {
        await stirUntil([x + 10, y + 10], "dragstart", "*");
        await stirUntil(await spot(to), "dragover", to);
      } finally {
        await pointer("mouseup", 1);
      }
    },
  };
}
