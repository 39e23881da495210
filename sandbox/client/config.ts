import type { Data, Dynamic } from "../shared/data.js";
import { ContextMenu } from "./apps/context-menu.js";
import { DragDrop } from "./apps/drag-drop.js";
import { registerSheet } from "./apps/sheets.js";
import { Token } from "./canvas/token.js";
import { STATUS_EFFECTS } from "./constants.js";
import { Roll } from "./core/roll.js";
import { Actor } from "./documents/actor.js";
import { Combat, Combatant } from "./documents/combat.js";
import { ActiveEffect, ActiveEffectTypeDataModel } from "./documents/effect.js";
import { Item } from "./documents/item.js";
import { Adventure, Folder, JournalEntry, JournalEntryPage, Macro } from "./documents/library.js";
import { ChatMessage } from "./documents/message.js";
import { Scene, TokenDocument } from "./documents/scene.js";
import { declaredTypes } from "./documents/schema.js";
import { User } from "./documents/user.js";
import { CONFIG, strict, withhold } from "./host.js";
import { isV14 } from "./session.js";
import { AdventureImporterV2, EffectSheet, JournalSheet } from "./ui/windows.js";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  Adventure,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  TokenDocument,
  User,
};

/** V14's list of statuses: read as an array, but written by id or assigned whole. */
function keyedById(statuses: Data[]): Data[] {
  const isId = (key: string | symbol): key is string => typeof key === "string" && !(key in []) && !/^\d+$/.test(key);
  return new Proxy(statuses, {
    get: (list, key) => (isId(key) ? list.find(({ id }) => id === key) : (list as Dynamic)[key]),
    set(list, key, value) {
      if (!isId(key)) throw new Error("V14's CONFIG.statusEffects is keyed by id. Assign a whole list to it.");
      const index = list.findIndex(({ id }) => id === key);
      return Reflect.set(list, index < 0 ? list.length : index, value);
    },
  });
}

export function buildConfig(): void {
  const extras: Data = {
    ActiveEffect: isV14 ? { dataModels: { base: ActiveEffectTypeDataModel } } : { legacyTransferral: false },
    Actor: { trackableAttributes: {} },
    Combat: { initiative: { formula: null, decimals: 2 } },
    Token: { objectClass: Token },
  };
  for (const documentClass of Object.values(DOCUMENT_CLASSES)) {
    const name = documentClass.documentName;
    const typeLabels = Object.fromEntries(declaredTypes(name).map((type) => [type, `TYPES.${name}.${type}`]));
    const entry = { documentClass, dataModels: {}, typeLabels, typeIcons: {}, sheets: [], ...extras[name] };
    CONFIG[name] = strict(`CONFIG.${name}`, entry);
  }
  CONFIG.Dice = strict("CONFIG.Dice", { randomUniform: Math.random, rolls: [Roll] });
  CONFIG.specialStatusEffects = { DEFEATED: "dead", BLIND: "blind" };
  CONFIG.TextEditor = strict("CONFIG.TextEditor", { enrichers: [] });
  CONFIG.ux = strict("CONFIG.ux", { ContextMenu, DragDrop });

  let statuses: Data[];
  Object.defineProperty(CONFIG, "statusEffects", {
    get: () => statuses,
    set: (list: Data[]) => (statuses = isV14 ? keyedById([...list]) : list),
  });
  CONFIG.statusEffects = STATUS_EFFECTS;

  withhold(ChatMessage, "ChatMessage.", isV14 ? "applyRollMode" : "applyMode");
  if (isV14) withhold(ActiveEffect.prototype, "ActiveEffect#", "changes");
  registerSheet(ActiveEffect, "core", EffectSheet);
  registerSheet(Adventure, "core", AdventureImporterV2);
  registerSheet(JournalEntry, "core", JournalSheet);
}
