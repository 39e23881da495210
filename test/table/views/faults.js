/** Looking for faults on every view. */
import { tour } from "./index.js";

/** In the page: text and controls that are cut off or stick out sideways, and a window that leaves the screen. */
export function clipped(root) {
  const frame = root.getBoundingClientRect();
  const content = root.querySelector(".window-content") ?? root;
  const faults = [content, ...content.querySelectorAll("*")].filter((element) => {
    if (
      !(element instanceof HTMLElement) ||
      !element.checkVisibility() ||
      element.closest(".aa-unsighted, input, textarea, select")
    )
      return false;
    const box = element.getBoundingClientRect();
    const cutOff = getComputedStyle(element).overflowX !== "visible" || element.matches("button, .aa-label");
    return (
      box.right > frame.right + 1 ||
      box.left < frame.left - 1 ||
      (cutOff && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1)
    );
  });
  const offScreen =
    root.matches(".application") && (frame.top < 0 || frame.bottom > innerHeight || frame.right > innerWidth);
  return [...faults.map((element) => element.outerHTML.slice(0, 110)), ...(offScreen ? ["off screen"] : [])];
}

/** In the page: checkboxes and radio buttons that have neither the browser's box nor Foundry's glyph, or have both. */
export function tickless(root) {
  const isAmiss = (box) =>
    (getComputedStyle(box).appearance === "none") === (getComputedStyle(box, "::before").content === "none");
  return [...root.querySelectorAll("[type=checkbox], [type=radio]")].filter(isAmiss).map(({ outerHTML }) => outerHTML);
}

export async function faultsOn(page, ...checks) {
  const faults = {};
  await tour(page, async (name, view) => {
    const found = (await Promise.all(checks.map((check) => view.evaluate(check)))).flat();
    if (found.length > 0) faults[name] = found;
  });
  return faults;
}
