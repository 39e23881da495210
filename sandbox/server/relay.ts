import type { Server, Socket } from "socket.io";
import { type Data, randomID } from "../shared/data.js";
import type { Generation, Reply, Session, Write } from "../shared/protocol.js";
import { Connection } from "./connection.js";
import type { Faults, LoggedWrite } from "./faults.js";
import { isGM } from "./permissions.js";
import { type Store, isWrite, storeWrite } from "./store.js";
import { packKey } from "../shared/documents.js";
import type { Pack } from "./system.js";

/** Joins tabs to the world, and passes writes and system messages between them. */
export class Relay {
  readonly #connections = new Set<Connection>();
  readonly #serverId = randomID();
  readonly #launchedAt = performance.now();
  #closed = false;
  #paused = false;

  constructor(
    readonly store: Store,
    readonly packs: Pack[],
    readonly generation: Generation,
    readonly faults: Faults,
    readonly save: () => void,
  ) {}

  listen(io: Server): void {
    io.use((socket, next) => {
      const users = this.store.world.users ?? [];
      socket.data.user = users.find(({ name }) => name === socket.handshake.auth.user);
      next(
        socket.data.user ? undefined : new Error(`No such user. Choose ${users.map(({ name }) => name).join(", ")}.`),
      );
    });
    io.on("connection", (socket) => this.#join(socket, socket.data.user));
    this.faults.on("misbehave", () => this.#broadcast(undefined, "misbehaviours", [...this.faults.misbehaviours]));
    this.faults.on("disconnect", (name) => {
      for (const connection of this.#connections)
        if ([connection.user.name, connection.socket.id].includes(name)) connection.cut();
    });
  }

  close(): void {
    this.#closed = true;
  }

  async heard(socketId: string): Promise<void> {
    await [...this.#connections].find(({ socket }) => socket.id === socketId)?.heard();
  }

  #activeUserIds(): string[] {
    return [...this.#connections].map(({ user }) => user._id);
  }

  #broadcast(sender: Connection | undefined, event: string, ...values: unknown[]): void {
    for (const connection of this.#connections) if (connection !== sender) connection.send(event, ...values);
  }

  #join(socket: Socket, user: Data): void {
    const { manifest, world, coreVersion } = this.store;
    const connection = new Connection(socket, user, this.faults);
    if (!this.#activeUserIds().includes(user._id)) this.#broadcast(connection, "userActivity", user._id, true);
    this.#connections.add(connection);
    connection.send("session", {
      userId: user._id,
      activeUserIds: this.#activeUserIds(),
      generation: this.generation,
      coreVersion,
      manifest,
      world,
      packs: this.packs.map(({ documents, ...listing }) => listing),
      misbehaviours: [...this.faults.misbehaviours],
      serverTime: performance.now() - this.#launchedAt + this.faults.latency,
      paused: this.#paused,
      serverId: this.#serverId,
    } satisfies Session);

    socket.on("disconnect", () => {
      this.#connections.delete(connection);
      if (!this.#activeUserIds().includes(user._id)) this.#broadcast(connection, "userActivity", user._id, false);
    });
    socket.on("write", (write, reply) => {
      if (typeof reply !== "function") return;
      if (!isWrite(write)) reply({ error: "The write is malformed." });
      else connection.enqueue("up", "write", () => this.#write(connection, write, reply));
    });
    socket.on("readPack", (id, reply) => {
      const shipped = this.packs.find(({ metadata }) => metadata.id === id)?.documents ?? [];
      const documents = [...shipped, ...(this.store.world[packKey(id)] ?? [])];
      connection.enqueue("up", "readPack", () => connection.enqueue("down", "readPack", () => reply(documents)));
    });
    socket.on("pause", (paused) => {
      if (isGM(user))
        connection.enqueue("up", "pause", () => this.#broadcast(connection, "pause", (this.#paused = Boolean(paused))));
    });
    const channel = `system.${manifest.id}`;
    if (!manifest.socket) return;
    socket.on(channel, (message, acknowledge) =>
      connection.enqueue("up", channel, () => {
        const sender = this.faults.misbehaviours.has("omitSenderId") ? [] : [user._id];
        this.#broadcast(connection, channel, message, ...sender);
        if (typeof acknowledge === "function") connection.enqueue("down", "reply", acknowledge);
      }),
    );
  }

  async #write(connection: Connection, write: Write, reply: (reply: Reply) => void): Promise<void> {
    const logged: LoggedWrite = { ...write, user: connection.user.name, outcome: "pending" };
    const sprung = this.faults.observe(logged);
    const trap = sprung?.trap;
    const passes = async (moment: string): Promise<boolean> => {
      if (trap?.when !== moment) return true;
      sprung?.reach(logged);
      if (trap.kind === "drop") connection.cut();
      return trap.kind === "hold" ? trap.verdict : trap.kind === "refuse";
    };

    if (!(await passes("before")) || this.#closed) {
      logged.outcome = "lost";
      return;
    }
    const result =
      trap?.kind === "refuse" ? { error: "The server refused the write." } : this.#commit(connection, write);
    logged.outcome = "error" in result ? "refused" : "stored";
    const delivered = passes("after");
    connection.enqueue("down", "reply", async () => (await delivered) && reply(result));
    await delivered;
  }

  #commit(connection: Connection, write: Write): Reply {
    try {
      const stored = storeWrite(this.store, connection.user, write);
      this.save();
      this.#broadcast(connection, "stored", stored);
      return { stored };
    } catch (error) {
      return { error: (error as Error).message };
    }
  }
}
