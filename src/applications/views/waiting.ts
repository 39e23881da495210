/** Controls that run once, show that they wait, and say why they failed. */
import { attempt } from "../../host/text.js";

const waits = new WeakMap<Element, Promise<unknown>>();

/** Marks a control as busy until `work` ends. */
export function showWaiting(control: Element, work: Promise<unknown>): void {
  const done = (): unknown => waits.get(control) === work && control.removeAttribute("aria-busy");
  waits.set(control, work);
  control.setAttribute("aria-busy", "true");
  work.then(done, done);
}

export const waitOf = (control: Element): Promise<unknown> | undefined => waits.get(control);

/** Runs a clicked control's action. Resolves to whether it ran and worked. */
export function runControl(event: UIEvent, control: HTMLElement, action: () => unknown): Promise<boolean> {
  // Foundry ignores its key bindings while a button in a form has the focus. A click by keyboard has no detail.
  if (event.detail > 0) control.blur();
  // A double-click's second click may land on another control, which has slid under the pointer.
  if (event.detail > 1 || control.hasAttribute("aria-busy")) return Promise.resolve(false);
  const work = attempt(action);
  showWaiting(control, work);
  return work;
}

export type Action<App> = (this: App, event: MouseEvent, target: HTMLElement) => unknown;
export type Actions<App> = Record<string, Action<App>>;
export type Handlers = Record<string, (event: MouseEvent, target: HTMLElement) => Promise<void>>;

/** An application's `actions`, each run through `runControl` once `ready` has settled. */
export function guarded<App>(actions: Actions<App>, ready?: (app: App) => Promise<unknown>): Handlers {
  const guard = (action: Action<App>): Handlers[string] =>
    async function (this: App, event, target) {
      const act = (): unknown => action.call(this, event, target);
      await runControl(event, target, () => ready?.(this).then(act) ?? act());
    };
  return Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, guard(action)]));
}
