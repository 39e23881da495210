/** Foundry's `actions`, for markup that is no application: cards, the HUD's panel and enriched text. */
import { closest } from "./views/dom.js";
import { runControl } from "./views/waiting.js";

export type Actions = Record<string, (event: MouseEvent, target: HTMLElement) => unknown>;

export function listenForActions(root: HTMLElement, actions: Actions): void {
  // Outside a form, Foundry would take Tab to cycle tokens and Space to pause the game.
  root.addEventListener("keydown", (event) => ["Tab", " "].includes(event.key) && event.stopPropagation());
  root.addEventListener("keydown", (event) => {
    const link = ["Enter", " "].includes(event.key) && closest(event.target, "a[role=button]");
    if (!link) return;
    event.preventDefault();
    link.click();
  });
  root.addEventListener("click", (event) => {
    const target = closest(event.target, "[data-action]");
    const action = actions[target?.dataset.action ?? ""];
    if (target && action) void runControl(event, target, () => action(event, target));
  });
}

/** Lets what matches `dragSelector` be dragged as the document that it stands for. Asked again after each render. */
export function listenForDrags(
  root: HTMLElement,
  dragSelector: string,
  documentAt: (target: EventTarget | null) => { toDragData(): unknown } | undefined,
): void {
  const dragstart = ({ target, dataTransfer }: DragEvent): void =>
    dataTransfer?.setData("text/plain", JSON.stringify(documentAt(target)?.toDragData() ?? {}));
  const { implementation: DragDrop } = foundry.applications.ux.DragDrop;
  new DragDrop({ dragSelector, permissions: { drop: () => false }, callbacks: { dragstart } }).bind(root);
}
