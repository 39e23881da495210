import type { Data } from "../../shared/data.js";
import { collectionKey } from "../../shared/documents.js";
import { ContextMenu } from "../apps/context-menu.js";
import { DialogV2 } from "../apps/dialog.js";
import { bindEntryDrags, dragByDataset } from "../apps/drag-drop.js";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { declaredTypes } from "../documents/schema.js";
import { fromUuid } from "../documents/uuid.js";
import { getDragEventData } from "../apps/text-editor.js";
import { CONFIG, game, ui } from "../host.js";
import { configureOwnership } from "./ownership.js";
import { folderTree } from "./tree.js";
import { byId, onCommand, redraw, view } from "./view.js";

export const DIRECTORIES = ["Actor", "Item", "JournalEntry", "Scene"];

export function drawDirectory(documentName: string): void {
  const key = collectionKey(documentName);
  const entries = game[key].filter((entry: Data) => entry.visible || entry.active);
  const folders = game.folders.filter(({ type }: Data) => type === documentName);
  const context = {
    documentName,
    tree: folderTree(entries, folders),
    canCreate: game.user.isGM && declaredTypes(documentName).length > 0,
    canDelete: game.user.isGM,
  };
  redraw(byId(key), "directory", context);
  bindEntryDrags(byId(key), (event) => importDropped(documentName, getDragEventData(event)));
  Hooks.callAll(`render${documentName}Directory`, ui[key], byId(key), context, {});
}

async function create(documentName: string): Promise<void> {
  const { documentClass, typeLabels } = CONFIG[documentName];
  const choices = Object.fromEntries(
    declaredTypes(documentName).map((type) => [type, i18n.localize(typeLabels[type])]),
  );
  const fields = [
    { name: "name", label: "Name", autofocus: true },
    { name: "type", label: "Type", choices },
  ];
  const answer = await DialogV2.input({
    window: { title: `Create ${documentName}` },
    content: view("fields", { fields }),
  });
  if (answer)
    await documentClass.create({ ...answer, name: answer.name.trim() || documentName }, { renderSheet: true });
}

async function remove({ uuid }: DOMStringMap): Promise<void> {
  await (await fromUuid(uuid)).deleteDialog();
}

async function open({ uuid, hash, link }: DOMStringMap): Promise<void> {
  const target = await fromUuid(uuid);
  if (!target) ui.notifications.warn("That document no longer exists.");
  else if (target.documentName === "Scene")
    await (game.user.isGM && link === undefined ? target.activate() : target.view());
  else if (target.documentName === "Macro") await target.execute();
  else if (target.documentName === "JournalEntryPage")
    await target.parent.sheet.render({ force: true, pageId: target.id, anchor: hash });
  else await target.sheet?.render({ force: true });
}

async function importDropped(documentName: string, { type, uuid }: Data): Promise<void> {
  const dropped = type === documentName && game.user.isGM && (await fromUuid(uuid));
  if (dropped?.pack || dropped?.parent)
    await CONFIG[type].documentClass.create(game[collectionKey(type)].fromCompendium(dropped, { clearFolder: true }));
}

export function startDirectories(): void {
  for (const documentName of DIRECTORIES) {
    const key = collectionKey(documentName);
    const element = byId(key);
    ui[key] = { element, render: () => drawDirectory(documentName) };
    onCommand(element, { create: () => create(documentName), remove });
    const entries = [
      {
        name: "Configure Ownership",
        icon: '<i class="fa-solid fa-lock"></i>',
        condition: () => game.user.isGM,
        callback: ({ dataset }: HTMLElement) => configureOwnership(game[key].get(dataset.entryId)),
      },
    ];
    Hooks.callAll(`get${documentName}ContextOptions`, ui[key], entries);
    new ContextMenu(element, "[data-entry-id]", entries, { jQuery: false, fixed: true });
    drawDirectory(documentName);
  }
  const packs = game.packs.filter(({ visible }: Data) => visible);
  redraw(byId("compendium"), "compendiums", { packs });

  // Entries and links turn up in any window.
  onCommand(document.body, { open, browse: ({ pack }) => game.packs.get(pack).render({ force: true }) });
  const linkAt = ({ target }: Event): HTMLElement | null => (target as Element).closest?.("a[data-link]");
  document.body.addEventListener("click", (event) => {
    const link = linkAt(event);
    if (link) void open(link.dataset);
  });
  document.body.addEventListener("dragstart", (event) => {
    const link = linkAt(event);
    if (!link) return;
    event.stopPropagation();
    dragByDataset(event, link);
  });
}
