import type { Data } from "../shared/data.js";
import { WORLD_DOCUMENTS, collectionKey } from "../shared/documents.js";
import { Collection } from "./core/collection.js";
import { Hooks } from "./core/hooks.js";
import { i18n } from "./core/i18n.js";
import { settings } from "./core/settings.js";
import { Combats, Scenes, Users, WorldCollection } from "./documents/collections.js";
import { MODES, MODE_SETTING } from "./documents/message.js";
import { Pack } from "./documents/pack.js";
import { game, strict } from "./host.js";
import { serverTime, session, socket } from "./session.js";
import { hasFocus } from "./ui/keyboard.js";
import { Tours } from "./ui/tour.js";
import { byId } from "./ui/view.js";

const SPECIAL_COLLECTIONS: Record<string, typeof WorldCollection> = { Combat: Combats, Scene: Scenes, User: Users };

function showMode(mode: string): void {
  const picker = document.querySelector<HTMLSelectElement>("#roll-mode");
  if (picker) picker.value = mode;
}

function watchKeys(): Set<string> {
  const down = new Set<string>();
  addEventListener("keydown", ({ code }) => down.add(code));
  addEventListener("keyup", ({ code }) => down.delete(code));
  addEventListener("blur", () => down.clear());
  return down;
}

function togglePause(paused = !game.paused, { broadcast = false } = {}): boolean {
  byId("pause").hidden = !(game.paused = paused);
  if (broadcast && game.user.isGM) socket.emit("pause", paused);
  Hooks.callAll("pauseGame", paused);
  return paused;
}

/** What `game` holds during the `init` hook: no user and no documents yet. */
export function buildGame(): void {
  const { generation, coreVersion, manifest, userId } = session;
  Object.assign(game, {
    userId,
    socket,
    version: coreVersion,
    release: strict("game.release", { generation, version: coreVersion, build: Number(coreVersion.split(".")[1]) }),
    system: { ...manifest },
    modules: new Collection(),
    i18n: strict("game.i18n", i18n),
    settings: strict("game.settings", settings),
    keyboard: strict("game.keyboard", {
      downKeys: watchKeys(),
      get hasFocus() {
        return hasFocus();
      },
    }),
    time: strict("game.time", {
      get serverTime() {
        return serverTime();
      },
    }),
    tours: new Tours(),
    paused: session.paused,
    togglePause,
    clipboard: strict("game.clipboard", {
      copyPlainText: (text: string) => navigator.clipboard.writeText(text).catch(console.warn),
    }),
  });
  for (const key of [...WORLD_DOCUMENTS.map(collectionKey), "packs"]) game[key] = undefined;
  Object.defineProperty(game, "combat", { get: () => game.combats?.active ?? null });
  settings.register("core", MODE_SETTING, { type: String, default: MODES.public, onChange: showMode });
  settings.register("core", "diceConfiguration", { type: Object, default: {} });
  settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  settings.register("core", "adventureImports", { scope: "world", type: Object, default: {} });
  socket.on("pause", (paused) => togglePause(paused));
}

export function loadWorld(): void {
  game.packs = new Collection(session.packs.map((listing) => [listing.metadata.id, new Pack(listing)]));
  for (const name of WORLD_DOCUMENTS) {
    const key = collectionKey(name);
    game[key] = new (SPECIAL_COLLECTIONS[name] ?? WorldCollection)(name);
    game[key].load(session.world[key]);
  }
  game.user = game.users.get(session.userId);
  // A second pass, now that every reference can be resolved.
  for (const key of WORLD_DOCUMENTS.map(collectionKey)) game[key].forEach((document: Data) => document.reset());
}
