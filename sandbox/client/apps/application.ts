import { type Data, type Dynamic, deepClone, isPlain, mapValues } from "../../shared/data.js";
import { Hooks } from "../core/hooks.js";
import { i18n } from "../core/i18n.js";
import { lineage } from "../core/utils.js";
import { ui } from "../host.js";
import { isV14 } from "../session.js";
import { followPointer } from "../ui/pointer.js";
import { view } from "../ui/view.js";
import { ContextMenu } from "./context-menu.js";
import { FormDataExtended } from "./form-data.js";

export const instances = new Map<string, ApplicationV2>();
let applicationCount = 0;
let topZIndex = 100;

function mergeOptions(target: Data, options: Data): Data {
  for (const [key, value] of Object.entries(options)) {
    if (Array.isArray(value) && Array.isArray(target[key])) target[key].push(...value);
    else if (isPlain(value) && isPlain(target[key])) mergeOptions(target[key], value);
    else target[key] = deepClone(value);
  }
  return target;
}

const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

export class ApplicationV2 extends EventTarget {
  static TABS: Data = {};
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: { frame: true, positioned: true, title: "", icon: "", resizable: false, contentClasses: [] },
    actions: {},
    form: { submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  readonly options: Data;
  readonly position: Data;
  tabGroups: Data = mapValues((this.constructor as typeof ApplicationV2).TABS, ({ initial = null }) => initial);
  #parent: ApplicationV2 | null = null;
  readonly #children = new Map<string, ApplicationV2>();
  #element: Dynamic = null;
  #rendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    super();
    this.options = this._initializeApplicationOptions(options);
    this.position = { ...this.options.position };
    Object.freeze(this.options);
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get element(): Dynamic {
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return this.options.tag === "form" ? this.#element : null;
  }

  get rendered(): boolean {
    return this.#rendered;
  }

  get parent(): ApplicationV2 | null {
    return this.#parent;
  }

  get window(): Data {
    const part = (name: string): unknown => this.#element?.querySelector(`.window-${name}`);
    return { header: part("header"), title: part("title"), content: part("content") };
  }

  _initializeApplicationOptions(options: Data): Data {
    const defaults = lineage<Dynamic>(this.constructor).filter((entry) => Object.hasOwn(entry, "DEFAULT_OPTIONS"));
    const layers = [...defaults.reverse().map((entry) => entry.DEFAULT_OPTIONS), options];
    return layers.reduce(mergeOptions, { uniqueId: String(++applicationCount) });
  }

  render(given: Data | boolean = {}, legacyOptions: Data = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...legacyOptions, force: given } : { ...given };
    return this.#inTurn(() => this.#render(options));
  }

  /** A child closes with its parent. */
  renderChild(child: ApplicationV2, options: Data = {}): Promise<ApplicationV2> {
    child.#parent = this;
    this.#children.set(child.id, child);
    return child.render({ force: true, ...options });
  }

  close(options: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#rendered = false;
      instances.delete(this.id);
      for (const child of this.#children.values()) void child.close();
      if (this.#parent) this.#parent.#children.delete(this.id);
      this.#parent = null;
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
    });
  }

  bringToFront(): void {
    this.#element.style.zIndex = this.position.zIndex = ++topZIndex;
  }

  setPosition(changes: Data = {}): Data {
    const position = Object.assign(this.position, changes);
    const element = this.#element;
    if (!element || !this.options.window.positioned) return position;
    for (const side of ["width", "height"])
      element.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
    const room = { left: innerWidth - element.offsetWidth, top: innerHeight - element.offsetHeight };
    for (const side of ["left", "top"] as const) {
      position[side] = clamp(position[side] ?? room[side] / 2, room[side]);
      element.style[side] = `${position[side]}px`;
    }
    return position;
  }

  changeTab(tab: string, group: string, { force = false }: Data = {}): void {
    if (this.tabGroups[group] === tab && !force) return;
    if (!this.#element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    for (const element of this.#element.querySelectorAll(`:is(.tabs *, .tab)[data-group="${group}"]`))
      element.classList.toggle("active", element.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  async submit(): Promise<unknown> {
    const form = this.form as HTMLFormElement;
    return this.options.form.handler.call(this, new SubmitEvent("submit"), form, new FormDataExtended(form));
  }

  _getTabsConfig(group: string): Data | null {
    return (this.constructor as typeof ApplicationV2).TABS[group] ?? null;
  }

  _createContextMenu(handler: () => Data[], selector: string, given: Data = {}): ContextMenu | null {
    const { container = this.#element, hookName = "get{}ContextOptions", parentClassHooks = true, ...options } = given;
    const entries = handler.call(this);
    if (parentClassHooks) this.#callHooks(hookName, entries);
    else Hooks.callAll(hookName, this, entries);
    if (entries.length === 0) return null;
    return new ContextMenu.implementation(container, selector, entries, { jQuery: false, ...options });
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], initial = null, labelPrefix } = this._getTabsConfig(group) ?? {};
    const current = (this.tabGroups[group] ??= initial);
    return mapValues(Object.fromEntries(tabs.map((tab: Data) => [tab.id, tab])), (tab, id) => ({
      group,
      label: labelPrefix && `${labelPrefix}.${id}`,
      ...tab,
      active: id === current,
      cssClass: [tab.cssClass, id === current && "active"].filter(Boolean).join(" "),
    }));
  }

  async _prepareContext(_options: Data): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _canRender(_options: Data): false | undefined {
    return undefined;
  }

  _configureRenderOptions(_options: Data): void {}
  async _preFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _preRender(_context: Data, _options: Data): Promise<void> {}
  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}
  async _onRender(_context: Data, _options: Data): Promise<void> {}
  async _postRender(_context: Data, _options: Data): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _onClickTab(event: MouseEvent): void {
    const { tab = "", group = "" } = (event.target as Element).closest<HTMLElement>("[data-tab]")?.dataset ?? {};
    this.changeTab(tab, group, { event });
  }

  _onClickAction(_event: Event, _target: HTMLElement): void {}

  async _renderHTML(_context: Data, _options: Data): Promise<Dynamic> {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  _replaceHTML(_result: Dynamic, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML.`);
  }

  _attachFrameListeners(): void {
    const element = this.#element;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"])
      element.addEventListener(type, (event: MouseEvent) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    this.window.header?.addEventListener("pointerdown", (event: PointerEvent) => {
      const { left, top } = this.position;
      followPointer(event, (x, y) => this.setPosition({ left: left + x, top: top + y }));
    });
    this.window.header?.addEventListener("dblclick", () => element.classList.toggle("minimized"));
    element.querySelector(".window-resize-handle")?.addEventListener("pointerdown", (event: PointerEvent) => {
      const { offsetWidth, offsetHeight } = element;
      followPointer(event, (x, y) => this.setPosition({ width: offsetWidth + x, height: offsetHeight + y }));
    });
  }

  _onChangeForm(config: Data, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: Data, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error, { console: true });
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  /** Renders and closes take turns, so awaiting one from inside another never ends. */
  #inTurn(job: () => Promise<void>): Promise<this> {
    const turn = this.#queue.then(job);
    this.#queue = turn.catch(() => {});
    return turn.then(() => this);
  }

  async #render(options: Data): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && !options.force) return;
    try {
      if (this._canRender(options) === false) return;
    } catch (error) {
      ui.notifications.warn((error as Error).message);
      return;
    }
    // As reported of Foundry: `rendered` is false until the new markup is in.
    this.#rendered = false;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);

    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.window.content ?? this.#element, options);
    if (this.window.title) this.window.title.textContent = options.window?.title ?? this.title;
    if (options.isFirstRender) {
      document.getElementById(this.id)?.remove();
      document.body.append(this.#element);
      instances.set(this.id, this);
    }
    this.#rendered = true;
    const [group = ""] = Object.keys(this.tabGroups);
    const tabs = typeof options.tab === "string" ? { [group]: options.tab } : { ...options.tab };
    for (const [name, tab] of Object.entries<string>(tabs)) this.changeTab(tab, name);
    this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this.#callHooks("render", this.#element, context, options);
    await this._postRender(context, options);
  }

  async _renderFrame(_options: Data): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const element = Object.assign(document.createElement(tag), { id: this.id });
    element.classList.add(...classes);
    if (window.frame) {
      element.classList.add("application");
      element.innerHTML = view("window", { ...window, contentClasses: window.contentClasses.join(" ") });
    }
    if (tag === "dialog") element.open = true;
    if (tag === "form") element.autocomplete = "off";
    return element;
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const action = target?.dataset.action ?? "";
    if (!target) return;
    if (action === "close" || action === "tab") {
      if (event.button !== 0) return;
      return action === "tab" ? this._onClickTab(event) : void this.close();
    }
    const entry = this.options.actions[action];
    if (!entry) this._onClickAction(event, target);
    else if ((entry.buttons ?? [0]).includes(event.button)) (entry.handler ?? entry).call(this, event, target);
  }

  #callHooks(verb: string, ...args: unknown[]): void {
    for (const { name } of lineage(this.constructor).slice(0, -1))
      Hooks.callAll(verb.includes("{}") ? verb.replace("{}", name) : `${verb}${name}`, this, ...args);
  }
}

if (!isV14) for (const name of ["parent", "renderChild"]) Reflect.deleteProperty(ApplicationV2.prototype, name);
