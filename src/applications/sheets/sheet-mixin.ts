/** What the actor and item sheets share: fields that are saved singly, and a context for each part. */
import { edit } from "../../actions/actors/edit.js";
import { isNewer } from "../../data/format.js";
import { ID } from "../../host/paths.js";
import { attempt, t } from "../../host/text.js";
import { confirm } from "../dialogs/confirm.js";
import { closest, isElement, isTextInput, type Plain } from "../views/dom.js";
import { isControl } from "../views/inputs.js";
import { RedrawMixin, type ClassOf } from "../views/redraw.js";
import { guarded, type Actions, type Handlers } from "../views/waiting.js";
import { renderChild, type Parent, type WindowOptions } from "../windows.js";
import { SheetFields, type Subject } from "./fields.js";

type Sheet = foundry.applications.api.HandlebarsApplicationMixin.AnyMixed &
  foundry.applications.api.DocumentSheetV2<Subject>;

/** What draws a sheet's parts: for each, the function that gives its template's own context. */
export type PartContexts<Parts> = Record<keyof Parts, () => Plain | Promise<Plain>>;

/** A sheet's `actions`. Each waits for the fields that were typed before it was clicked. */
export const sheetActions = <App extends { fields: SheetFields }>(actions: Actions<App>): Handlers =>
  guarded(actions, ({ fields }) => fields.saved);

export function enrich(html: string, document: Subject): Promise<string> {
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, {
    secrets: document.isOwner,
    relativeTo: document,
    rollData: document.getRollData(),
  });
}

export function openSheet({ sheet }: Subject | ActiveEffect.Implementation, parent: Parent): unknown {
  return sheet instanceof foundry.applications.api.ApplicationV2 ? renderChild(sheet, parent) : sheet?.render(true);
}

export const confirmDelete = (name: string, parent: Parent): Promise<boolean> =>
  confirm("ARMOUR.Do.delete", t("Inventory.confirmDelete", { name }), parent);

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- A mixin's class has no name outside it.
export function SheetMixin<Base extends ClassOf<Sheet>>(Base: Base) {
  const Redrawn: Base = RedrawMixin(Base);
  abstract class ArmourArraySheet extends Redrawn {
    static DEFAULT_OPTIONS: WindowOptions = {
      classes: [ID, "aa-sheet"],
      window: { resizable: true },
      // Submitting the whole form would write back an HP that a blow has since changed.
      form: { submitOnChange: false, closeOnSubmit: false },
      actions: guarded<ArmourArraySheet>({
        // Foundry's own `editImage` saves only by submitting the whole form.
        portrait() {
          const callback = (path: string): void => void attempt(() => edit(this.document, "img", path));
          const options = { type: "image", current: this.document.img ?? "", callback } as const;
          return new foundry.applications.apps.FilePicker.implementation(options).browse();
        },
      }),
    };

    readonly fields: SheetFields = new SheetFields(this);

    protected abstract partContexts(): Partial<PartContexts<Record<string, unknown>>>;

    /** Whether this user's sheet has the part, as things stand. */
    protected abstract hasPart(part: string): boolean;

    /** Saves a field that is no path in the document, or gives undefined. */
    saveField(_name: string, _value: unknown): Promise<unknown> | undefined {
      return undefined;
    }

    protected override _configureRenderParts(
      ...args: Parameters<Sheet["_configureRenderParts"]>
    ): ReturnType<Sheet["_configureRenderParts"]> {
      const parts = Object.entries(super._configureRenderParts(...args));
      return Object.fromEntries(parts.filter(([part]) => this.hasPart(part)));
    }

    protected override _configureRenderOptions(...[options]: Parameters<Sheet["_configureRenderOptions"]>): void {
      super._configureRenderOptions(options);
      const editor = this.element?.querySelector("prose-mirror:not(.inactive)");
      const editing = closest(editor ?? null, "[data-application-part]");
      options.parts = options.parts?.filter((part) => part !== editing?.dataset.applicationPart);
    }

    protected override async _prepareContext(
      ...args: Parameters<Sheet["_prepareContext"]>
    ): ReturnType<Sheet["_prepareContext"]> {
      const { system } = this.document;
      const shared = { system, stored: system._source, systemFields: system.schema.fields, rootId: this.id };
      return Object.assign(await super._prepareContext(...args), shared, { newer: isNewer(this.document) });
    }

    protected override async _preparePartContext(
      ...[part, context, options]: Parameters<Sheet["_preparePartContext"]>
    ): ReturnType<Sheet["_preparePartContext"]> {
      return { ...(await super._preparePartContext(part, context, options)), ...(await this.partContexts()[part]?.()) };
    }

    protected override _replaceHTML(...[parts, content, options]: Parameters<Sheet["_replaceHTML"]>): void {
      for (const part of Object.values(Object(parts)).filter(isElement)) this.fields.prepare(part);
      this.fields.whileReplacing(content, () => super._replaceHTML(parts, content, options));
    }

    /** Renders too, as a tab's buttons say which is shown, and a part may be left empty while it is out of sight. */
    override changeTab(...[tab, group, options]: Parameters<Sheet["changeTab"]>): void {
      const before = this.tabGroups[group];
      super.changeTab(tab, group, options);
      if (tab !== before) void this.render();
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      this.fields.listen(this.element);
      // Foundry ignores its key bindings while a button in a form has the focus.
      this.element.addEventListener(
        "click",
        ({ detail, target }) => detail && closest(target, "[data-action]")?.blur(),
      );
    }

    protected override _onChangeForm(...[config, event]: Parameters<Sheet["_onChangeForm"]>): void {
      if (isControl(event.target)) this.fields.commit(event.target);
      else super._onChangeForm(config, event);
    }

    /** For a module's `submit()`. Our fields are saved singly, and some are no path in the document. */
    protected override _processFormData(...args: Parameters<Sheet["_processFormData"]>): object {
      for (const input of [...this.element.querySelectorAll("input[name]")].filter(isTextInput))
        this.fields.commit(input);
      const data = Object.entries(super._processFormData(...args));
      return Object.fromEntries(data.filter(([key]) => !["name", "system", "items", "effects"].includes(key)));
    }

    /** Controls that only look or take stay usable on a sheet that the user can't edit. */
    protected override _toggleDisabled(disabled: boolean): void {
      const focused = this.element.querySelector<HTMLElement>("[data-anyone]:focus");
      super._toggleDisabled(disabled);
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-anyone]")) button.disabled = false;
      focused?.focus({ preventScroll: true });
    }
  }
  return ArmourArraySheet;
}
