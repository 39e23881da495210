/** The one way to replace markup that is in use: wait, draw, and put the focus back. */
import { holdFocus, whenIdle } from "./continuity.js";
import { isElement, loadPartials } from "./dom.js";

export type App = foundry.applications.api.HandlebarsApplicationMixin.AnyMixed & foundry.applications.api.ApplicationV2;
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- TypeScript accepts no other constructor for a mixin.
export type ClassOf<Instance> = abstract new (...args: any[]) => Instance;

/**
 * For markup that is no application. What `draw` gives, if anything, replaces what `selector` finds in `root` by then,
 * or else is added. With `put: false` that is left to Foundry, which puts a chat message in as soon as it has it.
 */
export async function redraw<Next extends HTMLElement | undefined>(
  root: Element | null | undefined,
  selector: string,
  draw: () => Promise<Next>,
  { put = true } = {},
): Promise<Next> {
  await whenIdle(root?.querySelector(selector));
  const next = await draw();
  if (!next) return next;
  const old = root?.querySelector(selector);
  const restore = old && holdFocus(old);
  if (!put) setTimeout(() => restore?.(next));
  else if (!old) root?.append(next);
  else {
    old.replaceWith(next);
    restore?.(next);
  }
  return next;
}

const kindOf = (node: Node): string => `${node.nodeName} ${isElement(node) && node.classList[0]}`;
const isAlike = (a: Node, b: Node): boolean => a.parentNode === b.parentNode && kindOf(a) === kindOf(b);

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- A mixin's class has no name outside it.
export function RedrawMixin<Base extends ClassOf<App>>(Base: Base) {
  abstract class Redrawn extends Base {
    /** What modules have added in the render hooks. */
    #added: Node[] = [];
    readonly #changes: MutationRecord[] = [];
    readonly #observer = new MutationObserver((changes) => this.#changes.push(...changes));

    protected override async _renderHTML(
      ...args: Parameters<App["_renderHTML"]>
    ): Promise<Record<string, HTMLElement>> {
      await loadPartials();
      const parts: Record<string, HTMLElement> = Object(await super._renderHTML(...args));
      await whenIdle(this.element?.querySelector(".window-content"));
      return parts;
    }

    protected override _replaceHTML(...[parts, content, options]: Parameters<App["_replaceHTML"]>): void {
      const current = this._configureRenderParts({ ...options, parts: options.parts ?? [] });
      const restore = holdFocus(content);
      super._replaceHTML(parts, content, options);
      // Foundry leaves in place a part that is no longer drawn, as when the user's permission falls.
      for (const part of content.querySelectorAll<HTMLElement>(":scope > [data-application-part]"))
        if (!(String(part.dataset.applicationPart) in current)) part.remove();
      restore();
    }

    protected override async _onRender(...args: Parameters<App["_onRender"]>): Promise<void> {
      await super._onRender(...args);
      this.#observer.observe(this.element, { childList: true, subtree: true });
    }

    /** The hooks have just run. In the frame and in parts that were not redrawn, what they added replaces its like. */
    protected override async _postRender(...args: Parameters<App["_postRender"]>): Promise<void> {
      const changes = [...this.#changes.splice(0), ...this.#observer.takeRecords()];
      this.#observer.disconnect();
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      const earlier = this.#added.filter((old) => old.isConnected && !added.includes(old));
      for (const old of earlier) if (added.some((node) => isAlike(node, old))) old.parentNode?.removeChild(old);
      this.#added = [...earlier, ...added];
      await super._postRender(...args);
    }
  }
  return Redrawn;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The base of every window that is no document's sheet. */
export const BaseWindow = RedrawMixin(HandlebarsApplicationMixin(ApplicationV2));
