import { isSearchable, mustTake } from "../../actions/inventory/sources.js";
import { isSystemActor, type SystemActor } from "../../data/inventory.js";
import { Refusal, t } from "../../host/text.js";
import type { MapToken } from "../../host/tokens.js";
import { listenForDrags } from "../actions.js";
import { LiveDialog, type Preview, type View } from "../dialogs/live-dialog.js";
import { guarded } from "../views/waiting.js";
import { SPOILS_ACTIONS, idAt, spoilsView } from "./goods.js";
import { listenForTaker, mustHaveTaker, takerView } from "./taker.js";

/** A fallen foe's goods and coins. It is no sheet, so it can show nothing else of the foe. */
class Search extends LiveDialog {
  static override DEFAULT_OPTIONS = {
    classes: ["aa-trade"],
    position: { width: 600 },
    actions: guarded<Search>(SPOILS_ACTIONS),
  };

  protected readonly subject = "search";

  constructor(readonly token: MapToken) {
    super();
  }

  override get title(): string {
    return t("Dialog.search.title", { name: this.token.name });
  }

  get holder(): SystemActor {
    const { actor, parent, id } = this.token;
    if (!parent?.tokens.has(id ?? "") || !isSystemActor(actor) || !isSearchable(this.token))
      throw new Refusal("notSearchable");
    return actor;
  }

  protected override fields(): View {
    return { taker: takerView() };
  }

  protected preview(): Preview {
    const shown = { label: "", stayOpen: true };
    try {
      const [body, taker] = [this.holder, mustHaveTaker()];
      mustTake(game.user, taker, body, [], { scene: this.token.parent?.id ?? undefined });
      return { ...shown, view: { spoils: spoilsView(body, taker) } };
    } catch (error) {
      if (error instanceof Refusal) return { ...shown, view: { refusal: error.message } };
      throw error;
    }
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    listenForTaker(this.element);
  }

  protected override async _onRender(...args: Parameters<LiveDialog["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    listenForDrags(this.element, ".draggable", (target) => this.token.actor?.items.get(target ? idAt(target) : ""));
  }
}

export async function openSearch(token: MapToken): Promise<void> {
  const open = [...foundry.applications.instances.values()].find((app) => app instanceof Search && app.token === token);
  if (open) return open.bringToFront();
  const { element } = await new Search(token).open();
  // The arrow keys should go on moving the token, which may have to come closer.
  element.querySelector("select")?.blur();
}
