import {
  type Data,
  type Dynamic,
  changesBetween,
  deepClone,
  expandObject,
  getProperty,
  isEmpty,
  isPlain,
  mapValues,
  setProperty,
} from "../../shared/data.js";
import { collectionKey, embeddedNames, findById } from "../../shared/documents.js";
import type { Reply, Write } from "../../shared/protocol.js";
import { Hooks } from "../core/hooks.js";
import { cleanHTML } from "../core/utils.js";
import { game, ui } from "../host.js";
import { session, socket, whenLoaded } from "../session.js";
import { findDocument, receiveWrite } from "./receive.js";

/** Never settles if the connection drops before the reply. */
export function sendWrite(write: Write): Promise<Data[]> {
  return new Promise((resolve, reject) => {
    socket.emit("write", write, (reply: Reply) =>
      whenLoaded(() => {
        if ("stored" in reply) return resolve(receiveWrite(reply.stored));
        ui.notifications.error(reply.error, { console: false });
        reject(new Error(reply.error));
      }),
    );
  });
}

async function send(documentName: string, action: Write["action"], data: Data[], operation: Data): Promise<Data[]> {
  const { parent, pack, ...options } = operation;
  if (parent?.pack || (pack && game.packs.get(pack).locked))
    throw new Error(`You may not ${action} documents in a locked compendium.`);
  if (data.length === 0) return [];
  return sendWrite({ documentName, action, parentUuid: parent?.uuid ?? null, ...(pack && { pack }), data, options });
}

/** Foundry does this on the server. Here the browser does, as it has an HTML parser. */
function sanitise(documentName: string, type: string, data: Data): Data {
  const declared: string[] = session.manifest.documentTypes?.[documentName]?.[type]?.htmlFields ?? [];
  for (const path of ["content", "flavor", ...declared.map((field) => `system.${field}`)]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, cleanHTML(html));
  }
  return data;
}

function reportInvalid(error: unknown): void {
  ui.notifications.error((error as Error).message, { console: false });
  console.error(error);
}

function existing(documentName: string, id: string, { parent, pack }: Data): Data {
  if (pack || parent?.pack) throw new Error("You may not modify documents in a locked compendium.");
  const document = findDocument(documentName, parent, id);
  if (!document) throw new Error(`${documentName} "${id}" does not exist!`);
  return document;
}

export async function createDocuments(documentClass: Dynamic, entries: Data[], given: Data): Promise<Data[]> {
  const { documentName } = documentClass;
  const options: Data = { parent: null, render: true, renderSheet: false, ...given };
  const data: Data[] = [];
  for (const entry of entries) {
    const source = expandObject(entry.toObject?.() ?? entry);
    if (!options.keepId) delete source._id;
    let document: Data;
    try {
      document = new documentClass(source, { parent: options.parent, pack: options.pack });
    } catch (error) {
      reportInvalid(error);
      continue;
    }
    if ((await document._preCreate(source, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preCreate${documentName}`, document, source, options, game.user.id)) continue;
    data.push(sanitise(documentName, document.type, document.toObject()));
  }
  return send(documentName, "create", data, options);
}

/** The cleaned value of everything that an update names, changed or not. */
function cleanedValues(changes: Data, updated: Data): Data {
  return mapValues(changes, (value, key) => {
    if (key.startsWith("-=")) return null;
    const cleaned = updated[key.replace(/^==/, "")];
    return !key.startsWith("==") && isPlain(value) && isPlain(cleaned) ? cleanedValues(value, cleaned) : cleaned;
  });
}

function changesToSend(document: Data, changes: Data, diff: boolean): Data {
  const updated = document.sourceAfter(changes);
  const sent = diff ? changesBetween(document._source, updated) : cleanedValues(changes, updated);
  for (const key of embeddedNames(document.documentName).map(collectionKey))
    if (sent[key]) sent[key] = (changes[key] ?? []).map(({ _id }: Data) => findById(updated[key], _id));
  return deepClone(sent);
}

export async function updateDocuments(documentName: string, updates: Data[], given: Data): Promise<Data[]> {
  const options: Data = { parent: null, diff: true, recursive: true, render: true, ...given };
  const data: Data[] = [];
  for (const update of updates) {
    const document = existing(documentName, update._id, options);
    let changes = (document.constructor as Dynamic).migrateData(expandObject(update), document.type);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!options.noHook && !Hooks.call(`preUpdate${documentName}`, document, changes, options, game.user.id)) continue;
    changes = expandObject(changes);
    if (!options.recursive)
      changes = Object.fromEntries(
        Object.entries(changes).map(([key, value]) => [
          isPlain(value) || Array.isArray(value) ? `==${key}` : key,
          value,
        ]),
      );
    try {
      const sent = changesToSend(document, changes, options.diff);
      if (!isEmpty(sent)) data.push({ ...sanitise(documentName, document.type, sent), _id: document.id });
    } catch (error) {
      reportInvalid(error);
    }
  }
  return send(documentName, "update", data, options);
}

export async function deleteDocuments(documentName: string, ids: string[], given: Data): Promise<Data[]> {
  const options: Data = { parent: null, render: true, ...given };
  const collection = (options.parent ?? game)[collectionKey(documentName)];
  const data: Data[] = [];
  for (const id of options.deleteAll ? [...collection.keys()] : ids) {
    if (!collection.invalidDocumentIds.has(id)) {
      const document = existing(documentName, id, options);
      if ((await document._preDelete(options, game.user)) === false) continue;
      if (!options.noHook && !Hooks.call(`preDelete${documentName}`, document, options, game.user.id)) continue;
    }
    data.push({ _id: id });
  }
  return send(documentName, "delete", data, options);
}
