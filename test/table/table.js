import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { chromium } from "playwright-core";
import { startSandbox } from "../../sandbox/server/index.ts";
import { readSystem } from "../../sandbox/server/system.ts";
import { findBrowser } from "../../tools/browser.ts";

const BROWSER_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // A page lives for seconds, too short a time for optimised code to repay its compiling.
  ...(process.env.VITEST ? ["--js-flags=--no-opt --no-maglev --single-threaded-gc --min-semi-space-size=32"] : []),
  // With no memory for tiles, a page is laid out and takes the pointer as ever, but a screenshot of it is blank.
  ...(process.env.TABLE_UNPAINTED ? ["--force-gpu-mem-available-mb=1"] : []),
];

/** V14, except in the long run's whole pass as V13. */
export const GENERATION = Number(process.env.TABLE_GENERATION ?? 14);

const SCREEN = { width: 1366, height: 768 };
/** Chromium logs this when socket.io sends in the instant that a test cuts its connection. */
const SENT_WHILE_CUT = "WebSocket is already in CLOSING or CLOSED state.";
const LINGER_MS = 500;
const systems = new Map();
const shared = { browser: undefined, tables: 0, closing: undefined };

/** A process's tables share one browser, which waits a moment for the next table before it closes. */
async function borrowBrowser() {
  clearTimeout(shared.closing);
  shared.tables++;
  shared.browser ??= findBrowser().then((executablePath) => chromium.launch({ executablePath, args: BROWSER_FLAGS }));
  return shared.browser;
}

function returnBrowser(browser) {
  if (--shared.tables > 0) return;
  shared.closing = setTimeout(() => {
    shared.browser = undefined;
    void browser.close();
  }, LINGER_MS);
}

async function serve(options) {
  const { systemDir } = options;
  if (!systems.has(systemDir)) systems.set(systemDir, await readSystem(systemDir));
  return startSandbox({ ...options, system: systems.get(systemDir) });
}

export async function untilReady(page) {
  const started = () => globalThis.game?.ready || document.querySelector("#failure")?.textContent;
  const failure = await (await page.waitForFunction(started, null, { timeout: 60_000, polling: 20 })).jsonValue();
  if (failure !== true) throw new Error(`The sandbox did not start: ${failure}`);
}

/** In the page: logs an error for each of our keys that has no string, which Foundry would show as the bare key. */
function reportMissingStrings() {
  function watch() {
    const { localize, has } = game.i18n;
    game.i18n.localize = (key, data) => {
      if (/^ARMOUR\.\S*$/.test(key) && !has(key)) console.error(`The language file has no ${key}`);
      return localize(key, data);
    };
  }
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(hooks) {
      Object.defineProperty(globalThis, "Hooks", { value: hooks, writable: true });
      hooks.once("i18nInit", watch);
    },
  });
}

function watchSocket(page) {
  const watched = { id: undefined, bytes: 0 };
  page.on("websocket", (socket) => {
    // A frame that starts with 43 answers the harness's echo.
    socket.on(
      "framesent",
      ({ payload }) => (watched.bytes += payload.startsWith("43") ? 0 : Buffer.byteLength(payload)),
    );
    socket.on("framereceived", ({ payload }) => (watched.id = /^40\{"sid":"(.+?)"/.exec(payload)?.[1] ?? watched.id));
  });
  return watched;
}

/**
 * Takes two races out of `page.evaluate`.
 * A script waits until the page has heard the server, whose copy, or another page's, the test may just have read.
 * And its promise settles in a task of its own, so that no other work, and no collection of garbage that it brings on,
 * comes before Chromium passes the result on: it has been seen to fail with "promise was garbage collected".
 */
function steady(page, heard) {
  const evaluate = page.evaluate.bind(page);
  const alone = (result) => (result instanceof Promise ? result.finally(() => scheduler.postTask(() => {})) : result);
  page.evaluate = async (script, argument) => {
    await heard();
    if (typeof script === "string") return evaluate(script);
    return evaluate(new Function("argument", `return (${alone})((${script})(argument))`), argument);
  };
}

/** Stops a page's scripts and timers at a breakpoint, with its socket open. Resolves to a function that resumes it. */
export async function freeze(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  const running = session.send("Runtime.evaluate", { expression: "debugger" }).catch(() => {});
  await paused;
  return async () => {
    await session.send("Debugger.disable");
    await running;
    await session.detach();
  };
}

/** Starts a sandbox and a browser. Without a `dataDir` the world is the starter world, and is thrown away. */
export async function openTable({ dataDir, generation = GENERATION, ...settings } = {}) {
  const folder = dataDir ?? (await mkdtemp(joinPath(tmpdir(), "sandbox-world-")));
  const options = {
    systemDir: "dist",
    clientDir: "build/sandbox",
    autosave: false,
    generation,
    ...settings,
    dataDir: folder,
  };
  let sandbox = await serve(options);
  const browser = await borrowBrowser();
  const contexts = [];
  const errors = [];
  const sockets = new WeakMap();
  const closePages = () => Promise.all(contexts.splice(0).map((context) => context.close()));

  return {
    url: sandbox.url,
    dataDir: folder,
    errors,
    get faults() {
      return sandbox.faults;
    },
    /** The server's own copy of the world. */
    get world() {
      return sandbox.world;
    },
    /** Milliseconds each way, on every page's socket. */
    get latency() {
      return sandbox.faults.latency;
    },
    set latency(milliseconds) {
      options.latency = sandbox.faults.latency = milliseconds;
    },
    /** All that a page has sent over its socket since it joined. */
    bytesSent: (page) => sockets.get(page).bytes,
    /** Cuts one page's socket, losing what is on its way. The page reconnects, unless it is frozen. */
    dropSocket: (page) => sandbox.faults.disconnect(sockets.get(page).id),

    async join(user = "gm", { theme = "light", lang = "en", viewport = SCREEN, touch, motion, scale = 1 } = {}) {
      // An animation that is drawn in software takes half a core.
      const reducedMotion = motion ? "no-preference" : "reduce";
      const page = await browser.newPage({ viewport, hasTouch: touch, reducedMotion, deviceScaleFactor: scale });
      contexts.push(page.context());
      sockets.set(page, watchSocket(page));
      steady(page, () => sandbox.heard(sockets.get(page).id));
      page.setDefaultTimeout(20_000);
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error}`));
      page.on("console", (message) => {
        if (message.type() !== "error" || message.text() === SENT_WHILE_CUT) return;
        errors.push(`${user}: ${message.text()} (${message.location().url})`);
      });
      await page.addInitScript(reportMissingStrings);
      await page.goto(`${sandbox.url}?${new URLSearchParams({ user, theme, lang })}`);
      await untilReady(page);
      return page;
    },

    /** Closes every page and serves the stored world again at the same address, perhaps as another generation. */
    async restart(changes = {}) {
      await closePages();
      await sandbox.close();
      sandbox = await serve(Object.assign(options, changes, { port: sandbox.port }));
    },

    async close() {
      await closePages();
      returnBrowser(browser);
      await sandbox.close();
      if (!dataDir) await rm(folder, { recursive: true, force: true });
    },
  };
}

export const tokenOnMap = (page, nameOrId) =>
  page.locator(`#board .token:is([data-token-id="${nameOrId}"], [data-name="${nameOrId}"])`).first();

export const selectToken = (page, nameOrId, { add = false } = {}) =>
  tokenOnMap(page, nameOrId).click({ modifiers: add ? ["Shift"] : [] });

/** Hovers and presses T. A token that is already targeted stays so. */
export async function targetToken(page, nameOrId, { add = false } = {}) {
  const token = tokenOnMap(page, nameOrId);
  await page.evaluate(() => document.activeElement?.blur());
  await token.hover();
  const press = () => page.keyboard.press(add ? "Shift+T" : "t");
  await press();
  if (!(await token.evaluate((element) => element.classList.contains("targeted")))) await press();
}

export async function openSidebar(page, tab) {
  const pane = page.locator(`#sidebar #${tab}`);
  if (!(await pane.isVisible())) await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();
  return pane;
}

/** Double-clicks a token and returns its actor's sheet. */
export async function openSheet(page, nameOrId) {
  const token = tokenOnMap(page, nameOrId);
  await token.dblclick();
  const id = await token.evaluate((element) => canvas.tokens.get(element.dataset.tokenId).actor.sheet.id);
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.waitFor();
  return sheet;
}

export async function openHud(page, nameOrId) {
  await tokenOnMap(page, nameOrId).click({ button: "right" });
  const hud = page.locator("#token-hud");
  await hud.waitFor();
  return hud;
}

/** Drags with the mouse, from centre to centre unless `position` gives a point within `to`. */
export async function drag(page, from, to, { position } = {}) {
  await from.hover();
  const start = await from.boundingBox();
  await page.mouse.down();
  await page.mouse.move(start.x + start.width / 2 + 8, start.y + start.height / 2 + 8, { steps: 2 });
  await to.scrollIntoViewIfNeeded();
  const end = await to.boundingBox();
  const { x, y } = position ?? { x: end.width / 2, y: end.height / 2 };
  await page.mouse.move(end.x + x, end.y + y, { steps: 4 });
  // The last dragover fires only on a further move.
  await page.mouse.move(end.x + x, end.y + y);
  await page.mouse.up();
}

/** Fixes this page's next dice, given as [result, faces] pairs. Later dice are random again. */
export function fixDice(page, dice) {
  return page.evaluate((pairs) => {
    // Foundry shows ceil((1 − u) × faces); the middle of each band is safe from rounding.
    const queue = pairs.map(([result, faces]) => 1 - (result - 0.5) / faces);
    CONFIG.Dice.randomUniform = () => queue.shift() ?? Math.random();
  }, dice);
}
