import { cleanHTML } from "../core/utils.js";
import { view } from "../ui/view.js";

/** Stands in for Foundry's rich text editor: it shows its enriched children, and edits its `value`. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  #enriched?: string;

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.getAttribute("value") ?? "";
  }

  get open(): boolean {
    return !this.classList.contains("inactive");
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  connectedCallback(): void {
    this.#enriched ??= this.innerHTML;
    this.#show(!this.hasAttribute("toggled"));
  }

  disconnectedCallback(): void {
    if (this.open) this.#save(this.querySelector(".editor-content")?.innerHTML ?? "");
  }

  #show(editing: boolean): void {
    this.classList.add("editor", "prosemirror");
    this.classList.toggle("inactive", !editing);
    this.innerHTML = view("editor", { editing, html: editing ? cleanHTML(this.value) : this.#enriched });
    const content = this.querySelector(".editor-content") as HTMLElement;
    this.querySelector(":scope > button")?.addEventListener("click", () => {
      if (editing) this.#save(content.innerHTML);
      else if (!this.disabled) {
        this.#show(true);
        this.querySelector<HTMLElement>(".editor-content")?.focus();
      }
    });
  }

  #save(html: string): void {
    const edited = cleanHTML(html) !== cleanHTML(this.value);
    if (edited) this.setAttribute("value", (this.#enriched = cleanHTML(html)));
    this.#show(!this.hasAttribute("toggled"));
    if (edited) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
