import { type Data, deepClone, mergeChanges } from "./data.js";

/** The key of each document's collection, in the world or in its parent. */
export const COLLECTIONS: Record<string, string> = {
  ActiveEffect: "effects",
  Actor: "actors",
  ChatMessage: "messages",
  Combat: "combats",
  Combatant: "combatants",
  Folder: "folders",
  Item: "items",
  JournalEntry: "journal",
  JournalEntryPage: "pages",
  Macro: "macros",
  Scene: "scenes",
  Token: "tokens",
  User: "users",
};

export const WORLD_DOCUMENTS = "User Folder Actor Item Scene Combat JournalEntry Macro ChatMessage".split(" ");
export const ADVENTURE_DOCUMENTS = ["Folder", "Actor", "Item", "JournalEntry", "Macro", "Scene", "Combat"];

const EMBEDDED: Record<string, string[]> = {
  Actor: ["Item", "ActiveEffect"],
  Combat: ["Combatant"],
  Item: ["ActiveEffect"],
  JournalEntry: ["JournalEntryPage"],
  Scene: ["Token"],
};

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };

export function collectionKey(documentName: string): string {
  const key = COLLECTIONS[documentName];
  if (!key) throw new Error(`The sandbox has no collection of ${documentName} documents.`);
  return key;
}

/** Where the world keeps the documents that were added to a compendium. */
export const packKey = (pack: string): string => `Compendium.${pack}`;

export const embeddedNames = (documentName: string): string[] => EMBEDDED[documentName] ?? [];

export const findById = (list: Data[] | undefined, id: string): Data | undefined =>
  list?.find((entry) => entry._id === id);

export function putById(list: Data[], entry: Data): void {
  const index = list.findIndex(({ _id }) => _id === entry._id);
  list[index < 0 ? list.length : index] = entry;
}

export function removeById(list: Data[], id: string): void {
  const index = list.findIndex(({ _id }) => _id === id);
  if (index >= 0) list.splice(index, 1);
}

export const ownershipLevel = (source: Data | undefined, userId: string): number =>
  source?.ownership?.[userId] ?? source?.ownership?.default ?? OWNERSHIP.NONE;

/** Applies an update to a source in place. Inline children are added or merged by id, and the rest are kept. */
export function applyChanges(documentName: string, source: Data, changes: Data, mergeArrays = false): Data {
  const own = { ...changes };
  for (const name of embeddedNames(documentName)) {
    const key = collectionKey(name);
    for (const child of changes[key] ?? []) {
      const existing = findById((source[key] ??= []), child._id);
      if (existing) applyChanges(name, existing, child, mergeArrays);
      else source[key].push(deepClone(child));
    }
    own[key] = undefined;
  }
  return mergeChanges(source, own, mergeArrays);
}

/** The source of an unlinked token's actor. A child in the delta replaces the base actor's child whole. */
export function applyDelta(base: Data, delta: Data | null | undefined): Data {
  const { _id, items, effects, ...overrides } = deepClone(delta ?? {});
  const actor = deepClone(base);
  mergeChanges(actor, Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== null)));
  for (const [key, children] of Object.entries({ items, effects })) {
    actor[key] ??= [];
    for (const child of children ?? []) {
      if (child._tombstone) removeById(actor[key], child._id);
      else putById(actor[key], child);
    }
  }
  return actor;
}
