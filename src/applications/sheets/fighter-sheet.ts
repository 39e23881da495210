import { acquire } from "../../actions/trade/acquire.js";
import { sectionOf, reorder } from "../../actions/inventory/items.js";
import { asFighter } from "../../actions/jobs/guards.js";
import { awaitsItems } from "../../actions/writing/store.js";
import { isArmour, isNpc, type Fighter } from "../../data/inventory.js";
import { isAbility } from "../../data/item/ability.js";
import { template } from "../../host/paths.js";
import { notify, t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";
import { addMenuEntry } from "../../host/versions.js";
import { lightPieces } from "../figure/light.js";
import { portraitOf } from "../figure/portrait.js";
import { closest } from "../views/dom.js";
import { guarded } from "../views/waiting.js";
import { isOpen, type WindowOptions } from "../windows.js";
import { BaseActorSheet, onItem } from "./actor-sheet.js";
import { EFFECT_ACTIONS, effectsContext, saveEffectField } from "./effects.js";
import { FIGHTER_ACTIONS } from "./fighter-actions.js";
import { arrayContext, attacksContext, glanceContext, headerContext, historyRows } from "./fighter-contexts.js";
import { Fitting } from "./fitting.js";
import { abilityRows, inventoryContext } from "./item-lists.js";
import { ITEM_TOOLS, toolsFor } from "./item-tools.js";
import { enrich, sheetActions, type PartContexts } from "./sheet-mixin.js";

const SIZES = {
  full: { width: 890, height: 700 },
  compact: { width: 540, height: 620 },
  glance: { width: 460, height: 440 },
};
type RenderOptions = { parts?: string[]; position?: WindowOptions["position"]; renderContext?: string };
type Layout = keyof typeof SIZES;

const SIDEBAR = 320;

export class FighterSheet extends BaseActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["aa-fighter"],
    actions: {
      ...EFFECT_ACTIONS,
      ...sheetActions(FIGHTER_ACTIONS),
      ...guarded<FighterSheet>({
        expand: onItem(({ id }, sheet) => {
          if (!sheet.expanded.delete(id)) sheet.expanded.add(id);
          return sheet.render();
        }),
      }),
    },
  };

  static override PARTS = {
    glance: { template: template("actor/glance") },
    header: { template: template("actor/header") },
    array: { template: template("actor/array") },
    attacks: { template: template("actor/attacks"), scrollable: [""] },
    tabs: { template: template("tabs") },
    inventory: { template: template("actor/inventory"), scrollable: [""] },
    abilities: { template: template("actor/abilities"), scrollable: [""] },
    effects: { template: template("effects"), scrollable: [""] },
    history: { template: template("actor/history"), scrollable: [""] },
    notes: { template: template("actor/notes"), scrollable: [""] },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "inventory" }, { id: "abilities" }, { id: "effects" }, { id: "history" }, { id: "notes" }],
      initial: "inventory",
      labelPrefix: "ARMOUR.Tab",
    },
  };

  /** The ids of the items whose rows are open. */
  readonly expanded = new Set<string>();
  fitting: Fitting | undefined;
  #drawnAs: Layout | undefined;

  get fighter(): Fighter {
    return asFighter(this.document);
  }

  /** A foe with a flat AR and no armour has nothing to show on the array. */
  get #layout(): Layout {
    const { system } = this.fighter;
    if (!observes(this.fighter)) return "glance";
    return isNpc(this.fighter) && system.flatAr !== null && system.outfit.pieces.length === 0 ? "compact" : "full";
  }

  protected hasPart(part: string): boolean {
    const layout = this.#layout;
    return layout === "glance" ? part === "glance" : part !== "glance" && (part !== "array" || layout === "full");
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const layout = this.#layout;
    if (layout === this.#drawnAs) {
      // A blow's HP is stored before its dents, which draw the whole sheet a moment later.
      if (options.renderContext === "updateActor" && awaitsItems(this.fighter))
        options.parts = options.parts?.filter((part) => part === "header");
      return;
    }
    const { width, height } = SIZES[layout];
    // Centred, unless that would cover the chat cards that the sheet makes.
    const left = Math.max(0, Math.min((window.innerWidth - width) / 2, window.innerWidth - width - SIDEBAR));
    options.position = { ...options.position, width, height, ...(!this.#drawnAs && { left }) };
    if (layout === "compact" && !this.#drawnAs) this.tabGroups.primary = "abilities";
    this.#drawnAs = layout;
  }

  protected partContexts(): PartContexts<typeof FighterSheet.PARTS> {
    const actor = this.fighter;
    return {
      glance: async () => ({ ...glanceContext(actor, this.id), portrait: await portraitOf(actor) }),
      header: async () => ({
        ...headerContext(actor),
        compact: this.#layout === "compact",
        portrait: await portraitOf(actor),
      }),
      array: () => arrayContext(actor, this.id),
      attacks: () => attacksContext(actor),
      tabs: () => ({ counts: { effects: actor.appliedEffects.length } }),
      inventory: () => inventoryContext(actor, this),
      abilities: async () => ({ abilities: await abilityRows(actor, this) }),
      effects: () => effectsContext(actor),
      // Forty blows are slow to draw, and are mostly out of sight.
      history: () => ({ entries: this.tabGroups.primary === "history" ? historyRows(actor) : [] }),
      notes: async () => ({ enriched: await enrich(actor.system.notes, actor) }),
    };
  }

  override saveField(name: string, value: unknown): Promise<unknown> | undefined {
    return saveEffectField(this.document, name, value);
  }

  protected override async receive(item: Item.Implementation, target: EventTarget | null): Promise<unknown> {
    const actor = this.fighter;
    if (isArmour(item) && closest(target, ".aa-board") && actor.isOwner) return this.fitting?.place(item, target);
    const own = item.actor?.uuid === actor.uuid ? actor.items.get(item.id ?? "") : undefined;
    if (!own) return (await acquire(actor, item)) && this.#show(isAbility(item) ? "abilities" : "inventory");
    if (isArmour(item) && this.fitting?.grabbed) return closest(target, ".aa-inventory") && this.fitting.remove(item);
    const other = this.itemAt(target);
    return (
      closest(target, ".aa-items") && (!other || sectionOf(other) === sectionOf(own)) && reorder(actor, own, other)
    );
  }

  protected override async _onDropActiveEffect(
    ...args: Parameters<BaseActorSheet["_onDropActiveEffect"]>
  ): ReturnType<BaseActorSheet["_onDropActiveEffect"]> {
    if (!this.isEditable) notify("warn", t("Refusal.notOwner"));
    this.#show("effects");
    return super._onDropActiveEffect(...args);
  }

  /** Turns to where something that was dropped has gone. */
  #show(tab: string): void {
    if (this.isEditable && isOpen(this)) this.changeTab(tab, "primary");
  }

  #itemMenu(): foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] {
    const menu: foundry.applications.ux.ContextMenu.Entry<HTMLElement>[] = [];
    for (const tool of ITEM_TOOLS) {
      const visible = (row: HTMLElement): boolean => {
        const item = this.itemAt(row);
        return !!item && toolsFor(item, this.isEditable).includes(tool);
      };
      const action = this.options.actions[tool.action];
      const onClick = (row: HTMLElement): unknown =>
        typeof action === "function" && action.call(this, new PointerEvent("click"), row);
      addMenuEntry(menu, { ...tool, visible, onClick });
    }
    return menu;
  }

  protected override async _onFirstRender(...args: Parameters<BaseActorSheet["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    this.fitting = new Fitting(this.element, this.fighter);
    lightPieces(this.element);
    const options = {
      hookName: "getArmourArrayItemContextOptions",
      parentClassHooks: false,
      fixed: true,
      jQuery: false,
    } as const;
    this._createContextMenu(() => this.#itemMenu(), ".draggable[data-item-id]", options);
    this._createContextMenu(() => this.#itemMenu(), "[data-action=more]", { ...options, eventName: "click" });
  }

  protected override async _onRender(...args: Parameters<BaseActorSheet["_onRender"]>): Promise<void> {
    this.element.dataset.layout = this.#drawnAs;
    this.fitting?.refresh();
    await super._onRender(...args);
  }

  protected override _onClose(...args: Parameters<BaseActorSheet["_onClose"]>): void {
    super._onClose(...args);
    this.fitting?.stop();
    this.fitting = undefined;
  }
}
