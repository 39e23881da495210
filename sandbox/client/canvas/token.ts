import type { Data } from "../../shared/data.js";
import { CONSTANTS } from "../constants.js";
import { Hooks } from "../core/hooks.js";
import { canvas, game } from "../host.js";
import { view, viewElement } from "../ui/view.js";
import { Mesh, Texture } from "./pixi.js";

const { ALWAYS } = CONSTANTS.TOKEN_DISPLAY_MODES;

/** A token document's presence on the map. */
export class Token {
  readonly element = viewElement("token-frame");
  readonly mesh = new Mesh();
  readonly renderFlags = { set: (flags: Data): void => this.#flag(flags) };
  /** That of the document's image, whatever the mesh shows. */
  texture = Texture.EMPTY;
  controlled = false;
  destroyed = false;
  #face = "";
  #painted: Texture | undefined;

  constructor(readonly document: Data) {}

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Data | null {
    return this.document.actor;
  }

  get scene(): Data {
    return this.document.parent;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || game.user.isGM;
  }

  get isVisible(): boolean {
    return this.visible;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  get x(): number {
    return this.document.x;
  }

  get y(): number {
    return this.document.y;
  }

  get w(): number {
    return this.document.width * this.scene.grid.size;
  }

  get h(): number {
    return this.document.height * this.scene.grid.size;
  }

  get center(): { x: number; y: number } {
    return this.document.getCenterPoint();
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release(): void {
    if (canvas.tokens.hud.object === this) canvas.tokens.hud.close();
    this.#setControlled(false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    targets[targeted ? "add" : "delete"](this);
    this.refresh();
    Hooks.callAll("targetToken", game.user, this, targeted);
  }

  /** The gate of a double-click. */
  _canView(user: Data, _event?: Event): boolean {
    return this.actor?.testUserPermission(user, "LIMITED") ?? false;
  }

  _onClickLeft2(_event?: Event): void {
    void this.actor?.sheet?.render({ force: true });
  }

  /** Gives the mesh the document's image again. */
  async draw(): Promise<this> {
    this.mesh.texture = this.texture = new Texture(this.document.texture.src ?? "");
    this.mesh.fit(this.w, this.h);
    Hooks.callAll("drawToken", this);
    this.refresh();
    return this;
  }

  destroy(): void {
    Hooks.callAll("destroyToken", this);
    this.destroyed = true;
    this.element.remove();
  }

  refresh(): void {
    if (this.texture.source !== (this.document.texture.src ?? "")) return void this.draw();
    Hooks.callAll("refreshToken", this);
    const { element, document, actor, id, name } = this;
    Object.assign(element.dataset, { tokenId: id, name, disposition: document.disposition });
    Object.assign(element, { hidden: !this.visible, ariaLabel: name, ariaPressed: String(this.controlled) });
    element.style.cssText = `left:${this.x}px;top:${this.y}px;width:${this.w}px;height:${this.h}px;z-index:${document.sort}`;
    element.classList.toggle("controlled", this.controlled);
    element.classList.toggle("targeted", this.isTargeted);
    element.classList.toggle("concealed", document.hidden);

    const bar = (this.isOwner || document.displayBars === ALWAYS) && document.getBarAttribute("bar1");
    const statuses = (actor?.appliedEffects ?? []).filter((effect: Data) => effect.statuses.size > 0 && effect.img);
    const overlay = statuses.findLast(({ flags }: Data) => flags.core?.overlay);
    const face = view("token", {
      document,
      swapped: this.mesh.texture !== this.texture,
      overlay,
      statuses: statuses.filter((effect: Data) => effect !== overlay),
      bar: bar?.max > 0 && { percent: Math.max(0, Math.min(100, (100 * bar.value) / bar.max)) },
    });
    if (face !== this.#face) element.innerHTML = this.#face = face;
    this.#paint();
  }

  /** Copies a swapped texture, since tokens may share one. */
  #paint(): void {
    const { texture } = this.mesh;
    if (texture.destroyed) throw new Error(`${this.name}'s mesh has a texture that was destroyed.`);
    const copy = this.element.querySelector<HTMLCanvasElement>("canvas");
    if (!copy || typeof texture.source === "string" || (texture === this.#painted && copy.width > 0)) return;
    this.#painted = texture;
    Object.assign(copy, { width: texture.width, height: texture.height });
    copy.getContext("2d")?.drawImage(texture.source, 0, 0);
  }

  /** Flags are applied later, and only they fit the mesh to a new texture. */
  #flag({ refreshSize, refreshMesh }: Data): void {
    queueMicrotask(() => {
      if (this.destroyed) return;
      if (refreshSize && refreshMesh) this.mesh.fit(this.w, this.h);
      this.refresh();
    });
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }
}
