import { type Data, type Dynamic, expandObject } from "../../shared/data.js";
import { OWNERSHIP } from "../../shared/documents.js";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { CONFIG, game } from "../host.js";
import { ApplicationV2 } from "./application.js";
import { DragDrop } from "./drag-drop.js";
import { getDragEventData } from "./text-editor.js";

async function submitDocument(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: Data): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    form: { handler: submitDocument },
  };

  get document(): Data {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const label = CONFIG[documentName].typeLabels[type];
    return label && i18n.has(label) ? `${i18n.localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: Data): Data {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(): undefined {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  override async _prepareContext(options: Data): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Data, _options: Data): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: Data): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.element.elements ?? [])
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: Data): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: Data): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.updateSource(changes, { dryRun: true });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Data {
    return this.document;
  }

  get actor(): Data | null {
    return this.document.actor;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Data {
    return this.document;
  }

  get token(): Data | null {
    return this.document.token;
  }

  override async _onRender(context: Data, options: Data): Promise<void> {
    await super._onRender(context, options);
    new DragDrop.implementation({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector?: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector?: string): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return undefined;
    const dropped = await CONFIG[data.type]?.documentClass?.fromDropData(data);
    return dropped && this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: Data): Promise<unknown> {
    return (this as Dynamic)[`_onDrop${dropped.documentName}`]?.(event, dropped) ?? null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Data): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const keepId = !this.actor.effects.has(effect.id);
    return CONFIG.ActiveEffect.documentClass.create(effect.toObject(), { parent: this.actor, keepId });
  }

  async _onDropActor(_event: DragEvent, _actor: Data): Promise<unknown> {
    return null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Data): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Data): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return this._onSortItem(event, item);
    const keepId = !this.actor.items.has(item.id);
    return CONFIG.Item.documentClass.create(item.toObject(), { parent: this.actor, keepId });
  }

  async _onSortItem(event: DragEvent, item: Data): Promise<unknown> {
    const { itemId } = (event.target as Element).closest<HTMLElement>("[data-item-id]")?.dataset ?? {};
    const order: Data[] = this.actor.items.contents.sort((a: Data, b: Data) => a.sort - b.sort);
    const place = order.findIndex(({ id }) => id === itemId);
    if (place < 0 || itemId === item.id) return null;
    const sorted = order.filter((other) => other !== item).toSpliced(place, 0, item);
    const updates = sorted.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export function registerSheet(documentClass: Data, scope: string, sheetClass: unknown, options: Data = {}): void {
  CONFIG[documentClass.documentName].sheets.push({ ...options, scope, sheetClass });
}
