import { setTimeout as sleep } from "node:timers/promises";
import type { Socket } from "socket.io";
import { type Data, deepClone } from "../shared/data.js";
import type { Faults, Traffic } from "./faults.js";

/** One browser tab. Each direction is a queue, so delays and holds never reorder it. */
export class Connection {
  #queues = { up: Promise.resolve(), down: Promise.resolve() };
  #cut = false;

  constructor(
    readonly socket: Socket,
    readonly user: Data,
    readonly faults: Faults,
  ) {}

  enqueue(direction: Traffic["direction"], event: string, job: () => unknown): void {
    const due = Date.now() + this.faults.delayOf({ user: this.user.name, direction, event });
    this.#queues[direction] = this.#queues[direction]
      .then(async () => {
        if (due > Date.now()) await sleep(due - Date.now(), undefined, { ref: false });
        if (!this.#cut) await job();
      })
      .catch(console.error);
  }

  send(event: string, ...values: unknown[]): void {
    const snapshot = deepClone(values);
    this.enqueue("down", event, () => this.socket.emit(event, ...snapshot));
  }

  /** Resolves once the tab has handled all that has left the server for it, or is gone. What is delayed or held has not left. */
  heard(): Promise<void> {
    return new Promise((resolve) => {
      const done = (): void => {
        this.socket.off("disconnect", done);
        resolve();
      };
      this.socket.on("disconnect", done).emit("echo", done);
    });
  }

  /** Loses whatever is queued and closes the transport, after which the client reconnects. */
  cut(): void {
    this.#cut = true;
    this.socket.conn.close();
  }
}
