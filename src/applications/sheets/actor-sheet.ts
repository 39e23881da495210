import { acquire, acquireAll } from "../../actions/trade/acquire.js";
import { discard } from "../../actions/inventory/handover.js";
import { isSystemActor, type SystemActor } from "../../data/inventory.js";
import { Refusal, attempt, t } from "../../host/text.js";
import { closest } from "../views/dom.js";
import { showWaiting, type Action } from "../views/waiting.js";
import type { WindowOptions } from "../windows.js";
import { SheetMixin, confirmDelete, openSheet, sheetActions } from "./sheet-mixin.js";

const { api, sheets } = foundry.applications;

type Held = Item.Implementation & { id: string };
const isHeld = (item: Item.Implementation | undefined): item is Held => !!item?.id;

/** An action on the item whose row or tile holds the control. */
export function onItem<App extends BaseActorSheet>(
  use: (item: Held, sheet: App, event: MouseEvent) => unknown,
): Action<App> {
  return function (event, target) {
    const item = this.itemAt(target);
    if (!item) throw new Refusal("itemGone");
    return use(item, this, event);
  };
}

export abstract class BaseActorSheet extends SheetMixin(api.HandlebarsApplicationMixin(sheets.ActorSheetV2)) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: sheetActions<BaseActorSheet>({
      open: onItem((item, sheet) => openSheet(item, sheet)),
      delete: onItem(async (item, sheet) => {
        if (!(await confirmDelete(item.name, sheet))) return;
        await (item.pack ? item.delete() : discard({ actor: sheet.holder.uuid, item: item.id }));
      }),
    }),
  };

  get holder(): SystemActor {
    if (!isSystemActor(this.document)) throw new Error(t("Refusal.actorGone"));
    return this.document;
  }

  itemAt(target: EventTarget | null): Held | undefined {
    const item = this.holder.items.get(closest(target, "[data-item-id]")?.dataset.itemId ?? "");
    return isHeld(item) ? item : undefined;
  }

  /** Takes a dropped item. */
  protected receive(item: Item.Implementation, _target: EventTarget | null): Promise<unknown> {
    return acquire(this.holder, item);
  }

  protected receiveAll(folder: Folder.Implementation): Promise<unknown> {
    return acquireAll(this.holder, folder);
  }

  // Anyone may be given something. The writer decides whether the giver may.
  protected override _canDragDrop(): boolean {
    return true;
  }

  async #take(work: () => Promise<unknown>): Promise<null> {
    const taking = attempt(work);
    showWaiting(this.element, taking);
    await taking;
    return null;
  }

  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<null> {
    return this.#take(() => this.receive(item, event.target));
  }

  protected override _onDropFolder(_event: DragEvent, folder: Folder.Implementation): Promise<null> {
    return this.#take(() => this.receiveAll(folder));
  }
}
