import { starterAdventure } from "../actions/inventory/packs.js";
import { listenForActions } from "../applications/actions.js";
import { onStyle, registerStyleMenu, stylesView } from "../applications/dialogs/style.js";
import { registerSheetTour, startSheetTour } from "../applications/tour.js";
import { renderElement } from "../applications/views/dom.js";
import { ID } from "../host/paths.js";
import { onSettingChange } from "../host/settings.js";
import { t } from "../host/text.js";
import { gmIds } from "../host/tokens.js";
import { isNotice } from "../data/message/notice.js";
import { redrawCard } from "./message.js";

const STARTER = `Compendium.${ID}.adventure.Adventure.armourArrayStart`;

/** A compendium lists by name, so this goes straight to the first journal, which leads to the others. */
async function openManual(): Promise<void> {
  const documents: unknown[] = (await game.packs.get(`${ID}.rules`)?.getDocuments()) ?? [];
  const [guide] = documents.filter((entry) => entry instanceof JournalEntry).sort((a, b) => a.sort - b.sort);
  await guide?.sheet?.render(true);
}

export async function drawWelcome(): Promise<HTMLElement> {
  const root = await renderElement("chat/welcome", stylesView());
  listenForActions(root, {
    style: onStyle,
    adventure: async () => (await starterAdventure())?.sheet?.render(true),
    manual: openManual,
    tour: startSheetTour,
  });
  return root;
}

export function registerWelcome(): void {
  registerStyleMenu();
  for (const key of ["welcomed", "stylesOffered"] as const)
    game.settings.register(ID, key, { scope: "world", config: false, type: Boolean, default: false });
  Hooks.once("setup", registerSheetTour);
  onSettingChange(() => {
    for (const message of game.messages) {
      if (isNotice(message) && message.system.event === "welcome") void redrawCard(message);
    }
  });
  Hooks.on("preImportAdventure", (adventure, _options, _toCreate, toUpdate) => {
    if (adventure.uuid !== STARTER) return;
    // An import overwrites by id, and would undo all that has been played. Only the journal is safe to replace.
    delete toUpdate.Actor;
    delete toUpdate.Item;
    delete toUpdate.Scene;
  });
  Hooks.on("importAdventure", (adventure) => {
    const [journal] = adventure.uuid === STARTER ? adventure.journal : [];
    void game.journal.get(journal?._id ?? "")?.sheet?.render(true);
  });
}

/** Sets up a new world, once, and points its GM to the starter adventure. An older world's hears of the styles. */
export async function welcome(): Promise<void> {
  const isNew = !game.settings.get(ID, "welcomed");
  if (!isNew && game.settings.get(ID, "stylesOffered")) return;
  if (isNew) await game.settings.set(ID, "conditions", true);
  await Promise.all([game.settings.set(ID, "welcomed", true), game.settings.set(ID, "stylesOffered", true)]);
  if (!isNew) return void ui.notifications?.info(t("Welcome.styles"), { permanent: true });
  await ChatMessage.create({
    type: "notice",
    system: { event: "welcome" },
    content: `<p>${t("Welcome.title")}</p><p>${t("Welcome.adventure")}</p>`,
    speaker: { alias: game.system.title },
    whisper: gmIds(),
  });
}
