/** Choosing a style of play, from the settings or from a card. */
import { ID } from "../../host/paths.js";
import { PLAY_STYLES, chooseStyle, isStyleInUse } from "../../host/settings.js";
import { t } from "../../host/text.js";
import { guarded } from "../views/waiting.js";
import { LiveDialog, type Preview, type View } from "./live-dialog.js";

export function stylesView(): View {
  const styles = PLAY_STYLES.map((id) => ({
    id,
    name: t(`Style.${id}.name`),
    hint: t(`Style.${id}.hint`),
    chosen: isStyleInUse(id),
  }));
  return { styles, mixed: !styles.some(({ chosen }) => chosen) };
}

export async function onStyle(_event: Event, { dataset }: HTMLElement): Promise<void> {
  const style = PLAY_STYLES.find((known) => known === dataset.choice);
  if (!style) return;
  await chooseStyle(style);
  // If Foundry's form is open, it would otherwise save the old values back.
  await game.settings.sheet.render();
}

class StyleDialog extends LiveDialog {
  static override DEFAULT_OPTIONS = { actions: guarded<StyleDialog>({ style: onStyle }) };

  protected readonly subject = "style";

  protected preview(): Preview {
    return { view: stylesView(), label: "", stayOpen: true };
  }
}

export function registerStyleMenu(): void {
  game.settings.registerMenu(ID, "style", {
    name: "ARMOUR.Dialog.style.title",
    label: "ARMOUR.Dialog.style.accept",
    hint: "ARMOUR.Style.hint",
    icon: "fa-solid fa-scale-balanced",
    type: StyleDialog,
    restricted: true,
  });
}
