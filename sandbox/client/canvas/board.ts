import type { Data } from "../../shared/data.js";
import type { StoredWrite } from "../../shared/protocol.js";
import { getDragEventData } from "../apps/text-editor.js";
import { Hooks } from "../core/hooks.js";
import { writeListeners } from "../documents/receive.js";
import { fromUuid } from "../documents/uuid.js";
import { CONFIG, canvas, game, strict, ui } from "../host.js";
import { isV14 } from "../session.js";
import { followPointer } from "../ui/pointer.js";
import { byId, view, viewElement } from "../ui/view.js";
import { TokenHUD } from "./hud.js";
import type { Token } from "./token.js";

interface Point {
  x: number;
  y: number;
}

/** Room for the controls around the fitted scene. */
const MARGIN = { x: 60, y: 64 };

const BUBBLE_LIFETIME = 4000;

const snap = (value: number): number => Math.round(value / canvas.grid.size) * canvas.grid.size;

/** The map: draws the viewed scene, and turns the pointer into selection, movement and drops. */
export class Board {
  zoom = 1;
  /** While set, a click targets instead of selecting. */
  targeting = false;
  #origin: Point = { x: 0, y: 0 };
  #pointer: Point = { x: 0, y: 0 };
  #copied: Data[] = [];
  #dragged = false;
  readonly #tokens = new Map<string, Token>();
  readonly #hud = new TokenHUD();

  constructor() {
    const tokens = this.#tokens;
    canvas.tokens = strict("canvas.tokens", {
      hud: this.#hud,
      get: (id: string) => tokens.get(id),
      releaseAll: () => tokens.forEach((token) => token.release()),
      get placeables() {
        return [...tokens.values()];
      },
      get controlled() {
        return [...tokens.values()].filter((token) => token.controlled);
      },
    });
    canvas.interface = strict("canvas.interface", { createScrollingText: this.#scrollText.bind(this) });
    writeListeners.push((write, documents) => this.#onWrite(write, documents));
    this.#listen(byId("board"));
  }

  show(scene: Data | undefined): void {
    for (const token of this.#tokens.values()) this.#remove(token);
    const grid = scene && strict("canvas.grid", scene.grid);
    Object.assign(canvas, { scene: scene ?? null, ready: Boolean(scene), grid, dimensions: scene?.dimensions });
    if (isV14) canvas.level = scene ? { id: "defaultLevel0000", elevation: { base: 0 } } : null;
    byId("stage").innerHTML = scene ? view("scene", scene) : "";
    this.#drawTokens();
    this.#fit();
    if (scene) Hooks.callAll("canvasReady", canvas);
  }

  toScreen({ x, y }: Point): Point {
    return { x: this.#origin.x + x * this.zoom, y: this.#origin.y + y * this.zoom };
  }

  tokenAt(target: EventTarget | null): Token | undefined {
    return this.#tokens.get((target as Element).closest<HTMLElement>("#board .token")?.dataset.tokenId ?? "");
  }

  copy(): void {
    this.#copied = canvas.tokens.controlled.map(({ document }: Token) => document.toObject());
  }

  /** Creates tokens from the data of those copied, deltas and all, with the first under the pointer. */
  async paste(): Promise<void> {
    const [first] = this.#copied;
    if (!first || !game.user.can("TOKEN_CREATE")) return;
    const half = canvas.grid.size / 2;
    const [right, down] = [snap(this.#pointer.x - half) - first.x, snap(this.#pointer.y - half) - first.y];
    const copies = this.#copied.map((token) => ({ ...token, x: token.x + right, y: token.y + down }));
    await canvas.scene.createEmbeddedDocuments("Token", copies);
  }

  say(token: Token, html: string): void {
    const bubble = viewElement("chat-bubble", { ...this.toScreen({ x: token.center.x, y: token.y }), html });
    byId("hud").append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_LIFETIME);
  }

  moveControlled(columns: number, rows: number): void {
    if (game.paused && !game.user.isGM) {
      ui.notifications.warn("The game is paused.");
      return this.#drawTokens();
    }
    const updates = canvas.tokens.controlled.map(({ id, x, y }: Token) => {
      return { _id: id, x: snap(x + columns * canvas.grid.size), y: snap(y + rows * canvas.grid.size) };
    });
    canvas.scene?.updateEmbeddedDocuments("Token", updates).finally(() => this.#drawTokens());
  }

  #toScene({ x, y }: Point): Point {
    return { x: (x - this.#origin.x) / this.zoom, y: (y - this.#origin.y) / this.zoom };
  }

  #look(origin: Point, zoom: number): void {
    this.#origin = origin;
    this.zoom = zoom;
    byId("stage").style.cssText = `transform:translate(${origin.x}px,${origin.y}px) scale(${zoom});--zoom:${zoom}`;
    this.#hud.place();
  }

  #fit(): void {
    if (!canvas.scene) return;
    const { width, height, sceneWidth, sceneHeight } = canvas.scene.dimensions;
    const { clientWidth, clientHeight } = byId("board");
    const zoom = Math.max(
      0.05,
      Math.min((clientWidth - 2 * MARGIN.x) / sceneWidth, (clientHeight - 2 * MARGIN.y) / sceneHeight),
    );
    this.#look({ x: (clientWidth - width * zoom) / 2, y: (clientHeight - height * zoom) / 2 }, zoom);
  }

  #remove(token: Token): void {
    token.release();
    token.setTarget(false, { releaseOthers: false });
    token.destroy();
    this.#tokens.delete(token.id);
  }

  #drawTokens(): void {
    for (const token of this.#tokens.values())
      if (canvas.scene?.tokens.get(token.id) !== token.document) this.#remove(token);
    for (const document of canvas.scene?.tokens ?? []) {
      const token = this.#tokens.get(document.id) ?? new CONFIG.Token.objectClass(document);
      this.#tokens.set(document.id, token);
      if (token.element.isConnected) token.refresh();
      else {
        byId("stage").append(token.element);
        void token.draw();
      }
    }
  }

  #onWrite({ documentName, data }: StoredWrite, documents: Data[]): void {
    if (documentName === "Scene") {
      if (data.some(({ active }) => active) || !game.scenes.has(canvas.scene?.id)) this.show(game.scenes.active);
      else if (documents.includes(canvas.scene)) this.show(canvas.scene);
    } else if (["Token", "Actor", "Item", "ActiveEffect"].includes(documentName)) {
      this.#drawTokens();
      const { actor, document } = this.#hud;
      const isShown = (changed: Data): boolean =>
        [actor, document].includes(documentName === "ActiveEffect" ? changed.parent : changed);
      if (documents.some(isShown)) void this.#hud.render();
    }
  }

  async #scrollText(
    origin: Point,
    text: string,
    { fill = "white", duration = 2000, direction = 2 }: Data = {},
  ): Promise<void> {
    const color = typeof fill === "number" ? `#${fill.toString(16).padStart(6, "0")}` : String(fill);
    const element = viewElement("scrolling-text", { ...this.toScreen(origin), text, color });
    byId("hud").append(element);
    const end = { translate: `0 ${direction === 1 ? 70 : -70}px`, opacity: 0 };
    if (matchMedia("(prefers-reduced-motion)").matches) await new Promise((resolve) => setTimeout(resolve, duration));
    else await element.animate([{ opacity: 1, offset: 0.7 }, end], duration).finished;
    element.remove();
  }

  #listen(board: HTMLElement): void {
    new ResizeObserver(() => this.#fit()).observe(board);
    board.addEventListener("pointerdown", (event) => this.#onPress(event));
    board.addEventListener("click", (event) => this.#onClick(event));
    board.addEventListener("dblclick", (event) => {
      const token = this.tokenAt(event.target);
      if (token?._canView(game.user, event)) token._onClickLeft2(event);
    });
    board.addEventListener("pointermove", (event) => (this.#pointer = this.#toScene(event)));
    board.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      const token = this.tokenAt(event.target);
      if (token?.isOwner && token.control({ releaseOthers: !token.controlled })) void this.#hud.bind(token);
    });
    board.addEventListener("wheel", (event) => {
      const anchor = this.#toScene(event);
      const zoom = Math.min(3, Math.max(0.1, this.zoom * (event.deltaY < 0 ? 1.1 : 1 / 1.1)));
      this.#look({ x: event.x - anchor.x * zoom, y: event.y - anchor.y * zoom }, zoom);
    });
    board.addEventListener("dragover", (event) => event.preventDefault());
    board.addEventListener("drop", (event) => this.#onDrop(event));
  }

  #onPress(event: PointerEvent): void {
    this.#dragged = false;
    const token = this.tokenAt(event.target);
    const { x: left, y: top } = this.#origin;
    if (!token) {
      followPointer(
        event,
        (x, y) => this.#look({ x: left + x, y: top + y }, this.zoom),
        () => (this.#dragged = true),
      );
    } else if (token.isOwner && event.button === 0) {
      const preview = (x: number, y: number): void => {
        this.#dragged = true;
        this.#hud.close();
        if (!token.controlled) token.control();
        for (const { element } of canvas.tokens.controlled)
          element.style.translate = `${x / this.zoom}px ${y / this.zoom}px`;
      };
      const square = canvas.grid.size * this.zoom;
      followPointer(event, preview, (x, y) => this.moveControlled(x / square, y / square));
    }
  }

  #onClick(event: MouseEvent): void {
    if (this.#dragged && event.detail > 0) return;
    this.#hud.close();
    const token = this.tokenAt(event.target);
    const releaseOthers = !event.shiftKey;
    if (!token) canvas.tokens.releaseAll();
    else if (this.targeting) token.setTarget(!token.isTargeted, { releaseOthers });
    else if (token.controlled && event.shiftKey) token.release();
    else if (token.isOwner) token.control({ releaseOthers });
  }

  async #onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const data: Data = { ...getDragEventData(event), ...this.#toScene(event) };
    if (!canvas.scene || !data.type || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor")
      return;
    if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("Only a GM may place tokens.");
    let actor = await fromUuid(data.uuid);
    if (actor.pack)
      actor = await CONFIG.Actor.documentClass.create(game.actors.fromCompendium(actor, { clearFolder: true }));
    const { width, height } = actor.prototypeToken;
    const { size } = canvas.grid;
    const token = await actor.getTokenDocument({
      x: snap(data.x - (width * size) / 2),
      y: snap(data.y - (height * size) / 2),
    });
    await canvas.scene.createEmbeddedDocuments("Token", [token]);
  }
}
