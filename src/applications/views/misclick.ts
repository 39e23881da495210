/**
 * A click does what the user saw. When the control under a resting pointer, or the focused one, gives way to another,
 * a click that comes too soon to be meant for the new one is refused. A redraw need not be the cause: chat scrolls.
 */
import { notify, t } from "../../host/text.js";
import { closest } from "./dom.js";

/** How long it takes to notice a change and hold back a click. */
const REACTION_MS = 700;
const CONTROLS = "button, [role=button], input[type=checkbox], label:has(input[type=checkbox])";
/** What tells one intent from another, on a control or on the row, card or window around it. */
const MARKS = "action focus price uuid entry index change itemId effect line member actor messageId".split(" ");

interface Sight {
  control: HTMLElement;
  intent: string;
  box: DOMRect;
}

let aim: Sight | undefined;
/** The control that gave way, and when. If it had the focus, `heir` is the intent that has it now. */
let lost: (Sight & { at: number; heir?: string }) | undefined;
/** The intent last clicked, until the pointer moves on. */
let clicked: string | undefined;
let [pressedAt, wheeledAt] = [0, 0];

function intentOf(control: HTMLElement): string {
  const marks = [
    (control.querySelector("input") ?? control).getAttribute("name"),
    closest(control, ".application")?.id,
  ];
  for (let at: HTMLElement | null = control; at; at = at.parentElement)
    for (const mark of MARKS) if (at.dataset[mark]) marks.push(at.dataset[mark]);
  return marks.join();
}

function sightOf(target: EventTarget | null): Sight | undefined {
  const control = closest(target, `.armour-array :is(${CONTROLS})`);
  return control && { control, intent: intentOf(control), box: control.getBoundingClientRect() };
}

const isWithin = ({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: MouseEvent): boolean =>
  x > left && x < right && y > top && y < bottom;

function look(event: PointerEvent): void {
  // A finger rests on nothing, and whoever turns the wheel expects rows to move.
  const seen = event.pointerType === "touch" || Date.now() - wheeledAt < REACTION_MS ? undefined : aim;
  aim = sightOf(event.target);
  if (!seen || seen.intent === aim?.intent || !isWithin(seen.box, event)) return;
  if (!isWithin(seen.control.getBoundingClientRect(), event)) lost = { ...seen, at: Date.now() };
}

function onMove(event: PointerEvent): void {
  look(event);
  // Whoever has clicked expects that control to change, and to move the pointer is to aim again.
  if (lost?.intent === clicked) lost = undefined;
  clicked = undefined;
}

function onClick(event: PointerEvent): void {
  const { target, detail } = event;
  const intent = sightOf(target)?.intent;
  const isLate = !lost || (detail ? pressedAt : Date.now()) - lost.at > REACTION_MS;
  const isInItsPlace = lost && (lost.heir ? !detail && intent === lost.heir : detail && isWithin(lost.box, event));
  if (!lost || isLate || !isInItsPlace || intent === lost.intent || !closest(target, ".armour-array")) {
    // A script's click is not the user's.
    if (event.isTrusted) clicked = intent;
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  if (detail) closest(target, CONTROLS)?.blur();
  if (detail > 1) return;
  const { gone, focus = "" } = lost.control.dataset;
  const remains = closest(target, ".armour-array")?.querySelector(`[data-focus="${CSS.escape(focus)}"]`);
  notify("warn", t(gone && !remains ? gone : "Refusal.controlChanged"));
}

/** Adding a listener again does nothing. */
export function watchClicks(page: Document): void {
  const options = { capture: true, passive: true };
  page.addEventListener("pointerover", look, options);
  page.addEventListener("pointermove", onMove, options);
  page.addEventListener("pointerdown", notePress, options);
  page.addEventListener("wheel", noteWheel, options);
  page.addEventListener("click", onClick, { capture: true });
}

const notePress = (): unknown => (pressedAt = Date.now());
const noteWheel = (): unknown => (wheeledAt = Date.now());

/** Notes the focused control before a redraw, and gives the function to call with the one that has the focus next. */
export function watchFocus(control: Element | null): (next?: Element) => void {
  const seen = control?.matches(CONTROLS) && sightOf(control);
  return (next) => {
    const heir = seen && next ? sightOf(next)?.intent : undefined;
    if (seen && heir && seen.intent !== clicked && seen.intent !== heir) lost = { ...seen, at: Date.now(), heir };
  };
}
