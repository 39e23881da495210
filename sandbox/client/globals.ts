import Handlebars from "handlebars";
import * as data from "../shared/data.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { ContextMenu } from "./apps/context-menu.js";
import { DialogV2 } from "./apps/dialog.js";
import { DragDrop } from "./apps/drag-drop.js";
import { FilePicker } from "./apps/file-picker.js";
import { FormDataExtended } from "./apps/form-data.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.js";
import { ProseMirrorElement } from "./apps/prose-mirror.js";
import { RangePickerElement } from "./apps/range-picker.js";
import { ActorSheetV2, DocumentSheetV2, ItemSheetV2, registerSheet } from "./apps/sheets.js";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.js";
import { EnrichedContentElement, enrichHTML, getDragEventData } from "./apps/text-editor.js";
import { Texture, TextureCache } from "./canvas/pixi.js";
import { Token } from "./canvas/token.js";
import { DOCUMENT_CLASSES } from "./config.js";
import { CONSTANTS } from "./constants.js";
import { Collection } from "./core/collection.js";
import { Hooks } from "./core/hooks.js";
import { Roll } from "./core/roll.js";
import { cleanHTML, debounce, debouncedReload, escapeHTML, isNewerVersion, saveDataToFile } from "./core/utils.js";
import * as fields from "./data/fields.js";
import { DataModel, TypeDataModel } from "./data/model.js";
import { Document } from "./documents/document.js";
import { ActiveEffectTypeDataModel } from "./documents/effect.js";
import { fromUuid, fromUuidSync } from "./documents/uuid.js";
import { CONFIG, canvas, game, strict, ui } from "./host.js";
import { isV14 } from "./session.js";
import { Tour } from "./ui/tour.js";

function namespace(path: string, members: data.Data): data.Data {
  const nested = data.mapValues(members, (member, name) =>
    data.isPlain(member) ? namespace(`${path}.${name}`, member) : member,
  );
  return strict(path, nested);
}

/** Publishes the whole of the API that a system can reach. */
export function publishGlobals(): void {
  const {
    deepClone,
    expandObject,
    flattenObject,
    getProperty,
    hasProperty,
    isEmpty,
    mergeObject,
    randomID,
    setProperty,
  } = data;
  const foundry = namespace("foundry", {
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig: { registerSheet }, FilePicker },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2 },
      ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
    canvas: { placeables: { Token } },
    data: { fields: { ...fields }, ...(isV14 && { ActiveEffectTypeDataModel }) },
    dice: { Roll },
    documents: DOCUMENT_CLASSES,
    nue: { Tour },
    utils: {
      Collection,
      cleanHTML,
      debounce,
      debouncedReload,
      deepClone,
      escapeHTML,
      expandObject,
      flattenObject,
      fromUuid,
      fromUuidSync,
      getProperty,
      hasProperty,
      isEmpty,
      isNewerVersion,
      mergeObject,
      randomID,
      saveDataToFile,
      setProperty,
    },
  });
  Object.assign(globalThis, DOCUMENT_CLASSES, {
    foundry,
    game: strict("game", game),
    ui: strict("ui", ui),
    canvas: strict("canvas", canvas),
    CONFIG: strict("CONFIG", CONFIG),
    CONST: namespace("CONST", CONSTANTS),
    Handlebars,
    Hooks,
    PIXI: strict("PIXI", { Texture, utils: strict("PIXI.utils", { TextureCache }) }),
    Roll,
    fromUuid,
    fromUuidSync,
    getDocumentClass: (name: string) => CONFIG[name].documentClass,
  });
  customElements.define("enriched-content", EnrichedContentElement);
  customElements.define("range-picker", RangePickerElement);
  customElements.define("prose-mirror", ProseMirrorElement);
}
