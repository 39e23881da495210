/** The system's buttons in the Actors directory. */
import { listenForActions } from "./actions.js";
import { ImportFoes } from "./dialogs/foes.js";
import { ImportText } from "./dialogs/text.js";
import { openNewCharacter } from "./party/new-character.js";
import { openParty } from "./party/party-window.js";
import { renderElement } from "./views/dom.js";

async function addButtons(directory: HTMLElement): Promise<void> {
  const [imports, party] = await Promise.all([renderElement("import-button"), renderElement("party/buttons")]);
  listenForActions(imports, { import: () => new ImportText().open(), importFoes: () => new ImportFoes().open() });
  listenForActions(party, { party: openParty, newCharacter: () => openNewCharacter() });
  const header = directory.querySelector(".header-actions");
  if (game.user.can("ACTOR_CREATE") && !directory.querySelector(".aa-import")) header?.append(imports);
  if (!directory.querySelector(".aa-party-buttons")) header?.after(party);
}

export function registerDirectoryButtons(): void {
  Hooks.on("renderActorDirectory", (_directory, element) => void addButtons(element));
}
