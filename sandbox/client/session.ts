import { io } from "socket.io-client";
import type { Misbehaviour, Session } from "../shared/protocol.js";

export const query = new URLSearchParams(location.search);

export const socket = io({
  path: new URL("socket.io", location.href).pathname,
  transports: ["websocket"],
  auth: { user: query.get("user") ?? "gm" },
  reconnectionDelay: 500,
});

let backlog: (() => void)[] | undefined = [];

/** Runs a job at once, or in order when the world has been built. */
export function whenLoaded(job: () => void): void {
  if (backlog) backlog.push(job);
  else job();
}

export function releaseBacklog(): void {
  const jobs = backlog ?? [];
  backlog = undefined;
  for (const job of jobs) job();
}

/** The server's news, caught from the first moment so that nothing is missed while the page loads. */
export const news = new EventTarget();
for (const event of ["stored", "userActivity"])
  socket.on(event, (...detail) => whenLoaded(() => news.dispatchEvent(new CustomEvent(event, { detail }))));

// Answered in the order of all else, so the server can tell when this tab has heard it.
socket.on("echo", (answer: () => void) => answer());

export const session = await new Promise<Session>((resolve, reject) => {
  socket.once("session", resolve);
  socket.on("connect_error", (error) => socket.active || reject(error));
});
socket.on("misbehaviours", (names) => (session.misbehaviours = names));

const joinedAt = performance.now();
export const serverTime = (): number => Math.round(session.serverTime + performance.now() - joinedAt);

export const isV14 = session.generation === 14;
export const misbehaves = (name: Misbehaviour): boolean => session.misbehaviours.includes(name);
