import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import express from "express";
import { Server } from "socket.io";
import type { Generation, World } from "../shared/protocol.js";
import { Faults } from "./faults.js";
import { Relay } from "./relay.js";
import { type System, readSystem } from "./system.js";
import { compileTemplate } from "./templates.js";
import { openWorld, saveWorld } from "./world.js";

export interface SandboxOptions {
  /** The built system, holding `system.json`. */
  systemDir: string;
  /** What that folder holds, if it has been read already. */
  system?: System;
  /** The built sandbox client. */
  clientDir: string;
  /** Where `world.json` is kept. */
  dataDir: string;
  port?: number;
  generation?: Generation;
  /** A route prefix, such as `/foundry`. */
  prefix?: string;
  /** Milliseconds added to each message, each way, on every browser's socket. */
  latency?: number;
  /** When false, the world is saved only on closing, so a write costs the same in a world of any size. */
  autosave?: boolean;
  /** A new world gets users and nothing else, as one in Foundry does. */
  empty?: boolean;
}

export interface Sandbox {
  /** Ends in a slash. */
  url: string;
  port: number;
  world: World;
  faults: Faults;
  /** Resolves once the tab with this socket has handled all that the server has sent it. */
  heard(socketId: string): Promise<void>;
  close(): Promise<void>;
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const {
    systemDir,
    clientDir,
    dataDir,
    port = 0,
    generation = 14,
    prefix = "",
    latency = 0,
    autosave = true,
  } = options;
  if (generation !== 13 && generation !== 14)
    throw new RangeError(`The generation must be 13 or 14, not ${generation}.`);
  const root = `/${prefix}/`.replace(/\/+/g, "/");
  const system = options.system ?? (await readSystem(systemDir));
  const { manifest, packs } = system;
  const world = openWorld(dataDir, system, options.empty);

  const app = express();
  app.use(`${root}systems/${manifest.id}`, express.static(resolve(systemDir)));
  app.use(root, express.static(resolve(clientDir)));
  const http = createServer(app);
  const io = new Server(http, {
    path: `${root}socket.io`,
    serveClient: false,
    transports: ["websocket"],
    maxHttpBufferSize: 1e8,
    // There are no passwords, so a page from another site must not be able to join.
    allowRequest: ({ headers: { origin, host } }, decide) => decide(null, !origin || origin.endsWith(`//${host}`)),
  });

  // As in Foundry, templates come over the socket.
  io.on("connection", (socket) =>
    socket.on("template", async (path, reply) => {
      try {
        const [, own] = new RegExp(`^systems/${manifest.id}/([\\w/-]+\\.hbs)$`).exec(path) ?? [];
        if (!own) throw new Error("It is not one of the system's templates.");
        reply({ code: await compileTemplate(join(systemDir, own)) });
      } catch (error) {
        const { code, message } = error as NodeJS.ErrnoException;
        if (typeof reply === "function") reply({ error: code === "ENOENT" ? "It does not exist." : message });
      }
    }),
  );

  const faults = Object.assign(new Faults(), { latency });
  const coreVersion = generation === 13 ? "13.351" : "14.370";
  const store = { world, manifest, coreVersion, misbehaviours: faults.misbehaviours };
  const relay = new Relay(store, packs, generation, faults, () => autosave && saveWorld(dataDir, world));
  relay.listen(io);
  await once(http.listen(port, "127.0.0.1"), "listening");

  const address = http.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${address.port}${root}`,
    port: address.port,
    world,
    faults,
    heard: (socketId) => relay.heard(socketId),
    async close() {
      relay.close();
      if (!autosave) saveWorld(dataDir, world);
      const closing = io.close();
      http.closeAllConnections();
      await closing;
    },
  };
}
