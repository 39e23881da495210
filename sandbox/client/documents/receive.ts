import { type Data, type Dynamic, deepClone } from "../../shared/data.js";
import { applyChanges, collectionKey, removeById } from "../../shared/documents.js";
import type { StoredWrite } from "../../shared/protocol.js";
import { Hooks } from "../core/hooks.js";
import { receiveSetting } from "../core/settings.js";
import { replaceContents } from "../data/model.js";
import { game } from "../host.js";
import { misbehaves } from "../session.js";
import { fromUuidSync } from "./uuid.js";

const VERBS = { create: "Create", update: "Update", delete: "Delete" };

/** The sandbox's own interface listens here, which leaves `Hooks.events` to the system. */
export const writeListeners: ((write: StoredWrite, documents: Data[]) => void)[] = [];

export function findDocument(documentName: string, parent: Data | null, id: string): Data | undefined {
  return parent?.documentName === "Token" ? parent.actor : (parent ?? game)[collectionKey(documentName)].get(id);
}

const ancestry = (document: Data | null): Data[] => (document ? [document, ...ancestry(document.parent)] : []);

function guarded(job: () => void): void {
  try {
    job();
  } catch (error) {
    console.error(error);
  }
}

/** Changes the sources and prepares what holds them. Gives each entry's document. */
function apply({ documentName, action, data, delta }: StoredWrite, parent: Data | null): (Data | undefined)[] {
  const collection = (parent ?? game)[collectionKey(documentName)];
  const before = data.map(({ _id }) => findDocument(documentName, parent, _id));
  for (const [index, entry] of data.entries()) {
    const document = before[index];
    if (action === "create") collection.loadEntry(collection._source.push(deepClone(entry)) - 1);
    else if (action === "delete") {
      removeById(collection._source, entry._id);
      collection.delete(entry._id);
      collection.invalidDocumentIds.delete(entry._id);
    } else if (document) {
      applyChanges(documentName, document._source, entry, misbehaves("mergeArrays"));
      replaceContents(document._source, (document.constructor as Dynamic).cleanData(document._source));
    }
  }
  const token = ancestry(parent).find((ancestor) => ancestor.documentName === "Token");
  if (token && delta) token.delta = token.schema.fields.delta.initialize((token._source.delta = delta), token);

  const documents = action === "create" ? data.map(({ _id }) => findDocument(documentName, parent, _id)) : before;
  // An unlinked actor is prepared alone, without its token and scene.
  const roots = (parent && documentName !== "Actor" ? [parent] : documents).map((document) => {
    const line = ancestry(document ?? null);
    return line.find((ancestor) => ancestor.documentName === "Actor") ?? line.at(-1);
  });
  for (const root of roots) {
    root?.reset();
    if (root?.documentName === "Actor" && !root.isToken)
      for (const dependent of root.getDependentTokens()) dependent.refreshActor();
  }
  return documents;
}

/** Applies a write that the server has stored, then runs its callbacks and hooks and redraws its sheets. */
export function receiveWrite(write: StoredWrite): Data[] {
  const { documentName, action, data, userId } = write;
  if (documentName === "Setting") {
    for (const entry of data) guarded(() => receiveSetting(entry, userId));
    return [];
  }
  if (write.pack) {
    const created: Data[] = game.packs.get(write.pack).receive(data);
    for (const document of created)
      Hooks.callAll(`create${documentName}`, document, { ...write.options, action, pack: write.pack }, userId);
    return created;
  }
  const parent = fromUuidSync(write.parentUuid);
  if (write.parentUuid && !parent) return [];
  const options: Data = { ...write.options, action, parent };
  const applied = apply(write, parent);
  const documents = applied.filter((document) => document !== undefined);

  for (const [index, document] of applied.entries()) {
    if (!document) continue;
    const entry = action === "delete" ? [] : [data[index]];
    guarded(() => document[`_on${VERBS[action]}`](...entry, options, userId));
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? entry : []), options, userId);
  }
  const details = action === "delete" ? data.map(({ _id }) => _id) : data;
  for (const ancestor of ancestry(parent)) {
    const callback = `_on${VERBS[action]}DescendantDocuments`;
    guarded(() => ancestor[callback](parent, collectionKey(documentName), documents, details, options, userId));
  }
  if (options.render !== false)
    for (const document of [...(action === "update" ? documents : []), ...ancestry(parent)])
      document.render(false, { renderContext: `${action}${documentName}`, renderData: details });
  for (const listener of writeListeners) guarded(() => listener(write, documents));
  return documents;
}
