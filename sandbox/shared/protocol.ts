import type { Data } from "./data.js";

export type Generation = 13 | 14;

/** Ways to depart from Foundry on purpose, to prove that a system's self-check notices. */
export const MISBEHAVIOURS = [
  "mergeArrays",
  "omitSenderId",
  "unlinkedWritesToBase",
  "noClamping",
  "dropCustomOptions",
] as const;
export type Misbehaviour = (typeof MISBEHAVIOURS)[number];

export interface Write {
  documentName: string;
  action: "create" | "update" | "delete";
  parentUuid: string | null;
  /** The compendium that it creates documents in. */
  pack?: string;
  /** Whole sources to create, changes with an `_id`, or just the `_id` to delete. */
  data: Data[];
  options: Data;
}

export interface StoredWrite extends Write {
  userId: string;
  /** The token's new delta, if the write was to an unlinked token's actor. */
  delta?: Data;
}

export type Reply = { stored: StoredWrite } | { error: string };

/** Sources by collection key. */
export type World = Record<string, Data[]>;

export interface PackListing {
  metadata: Data;
  index: Data[];
  folders: Data[];
}

export interface Session {
  userId: string;
  activeUserIds: string[];
  generation: Generation;
  coreVersion: string;
  manifest: Data;
  world: World;
  packs: PackListing[];
  misbehaviours: Misbehaviour[];
  paused: boolean;
  /** Milliseconds since the server's launch, as the session arrives. */
  serverTime: number;
  /** Changes when the server restarts. */
  serverId: string;
}
