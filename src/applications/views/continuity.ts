/** What a redraw must not cut short, and what it must put back. */
import { closest, isElement, isTextInput } from "./dom.js";
import { showWaiting, waitOf } from "./waiting.js";

const POLL_MS = 20;
/** In case a press's end is never heard, as when a native menu takes it. */
const LONGEST_PRESS_MS = 3000;

// `:active` would be simpler, but Chromium leaves it on after a drag.
let pressed: EventTarget | null = null;
let composing: EventTarget | null = null;
const TRACKERS: Record<string, (event: Event) => unknown> = {
  // A list that opens takes the release for itself.
  pointerdown: ({ target }) => (pressed = closest(target, "select") ? null : target),
  pointerup: () => (pressed = null),
  pointercancel: () => (pressed = null),
  compositionstart: ({ target }) => (composing = target),
  compositionend: () => (composing = null),
};

/** Adding a listener again does nothing, so this may be called for a page any number of times. */
function track(page: Document): void {
  for (const [type, listener] of Object.entries(TRACKERS)) page.addEventListener(type, listener, { capture: true });
}
track(document);

/** Waits until replacing `root`'s markup would cut short no press, no open list and no word of an input method. */
export async function whenIdle(root: Element | null | undefined): Promise<void> {
  if (!root) return;
  track(root.ownerDocument);
  const until = Date.now() + LONGEST_PRESS_MS;
  const holds = (target: EventTarget | null): boolean => isElement(target) && root.contains(target);
  const isPressed = (): unknown =>
    holds(pressed) || root.querySelector("button:focus-visible:active:not([draggable=true])");
  const inUse = (): unknown =>
    (Date.now() < until && isPressed()) || holds(composing) || root.querySelector(":is(select:open)");
  while (inUse()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}

function twinOf(control: Element, root: Element): HTMLElement | null {
  const key = CSS.escape(control.getAttribute("data-focus") ?? control.getAttribute("name") ?? "");
  return root.querySelector(`:is([data-focus="${key}"], [name="${key}"]):not(:disabled)`);
}

/** A number input's caret and unfinished text can't be read, so the input itself takes its successor's place. */
function keepInput(old: HTMLInputElement, next: HTMLInputElement): HTMLInputElement {
  const untouched = old.value === old.defaultValue && !old.validity.badInput;
  for (const name of old.getAttributeNames()) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (untouched && old.value !== next.value) old.value = next.value;
  next.replaceWith(old);
  return old;
}

/**
 * Notes the focus, any half-typed text and the waiting controls inside `root`, and gives the function that puts them
 * back once its markup is replaced. Controls are told apart by `data-focus` or `name`.
 */
export function holdFocus(root: Element): (newRoot?: Element) => void {
  const page = root.ownerDocument;
  const old = root.contains(page.activeElement) ? page.activeElement : null;
  const part = closest(old, "[data-application-part]")?.dataset.applicationPart;
  const waiting = [...root.querySelectorAll("[aria-busy]")];
  return (newRoot = root) => {
    const active = page.activeElement;
    if (old && !old.isConnected && (active === page.body || newRoot.contains(active))) {
      // A control that is gone for good, such as a deleted item's, hands the focus to its neighbourhood.
      const next =
        twinOf(old, newRoot) ?? newRoot.querySelector<HTMLElement>(`[data-application-part="${part}"] button`);
      (isTextInput(old) && isTextInput(next) ? keepInput(old, next) : next)?.focus({ preventScroll: true });
    }
    for (const control of waiting) {
      const [twin, work] = [twinOf(control, newRoot), waitOf(control)];
      if (twin && work) showWaiting(twin, work);
    }
  };
}
