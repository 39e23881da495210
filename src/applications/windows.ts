import { holdOpener } from "./views/continuity.js";

export type Parent = foundry.applications.api.ApplicationV2.Any;
export type WindowOptions = foundry.applications.api.ApplicationV2.DefaultOptions;

/** An application's own `rendered` is false while it renders again. */
export const isOpen = (app?: Parent): boolean => !!app?.element?.isConnected;

/**
 * Opens a window beside its parent, which in V14 may be detached from the main browser window. V13 has no children.
 * When it closes, the focus goes back to what opened it.
 */
export async function renderChild(app: Parent, parent?: Parent): Promise<void> {
  const refocus = holdOpener(parent?.element?.ownerDocument ?? document);
  const render: unknown = parent && isOpen(parent) && Reflect.get(parent, "renderChild");
  await (typeof render === "function" ? render.call(parent, app) : app.render({ force: true }));
  const { element } = app;
  app.addEventListener("close", () => refocus(element), { once: true });
}
