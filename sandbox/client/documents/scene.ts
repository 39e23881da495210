import { type Data, deepClone, expandObject, getProperty, randomID } from "../../shared/data.js";
import { OWNERSHIP, applyDelta, putById } from "../../shared/documents.js";
import { GridField } from "../canvas/grid.js";
import { CONSTANTS } from "../constants.js";
import { ObjectField, SchemaField } from "../data/fields.js";
import { CONFIG, canvas, game, ui } from "../host.js";
import { isV14, session } from "../session.js";
import { Document } from "./document.js";
import { EmbeddedField, type Fields, common, filed, flag, number, object, optionalText, text } from "./schema.js";

/** The fields that a token shares with its actor's prototype. */
export const tokenAppearance = (): Fields => ({
  name: text(),
  actorLink: flag(),
  width: number(1),
  height: number(1),
  texture: new SchemaField({
    src: optionalText("icons/svg/mystery-man.svg"),
    scaleX: number(1),
    scaleY: number(1),
    tint: optionalText("#ffffff"),
  }),
  ring: object({ enabled: false }),
  disposition: number(-1),
  displayName: number(),
  displayBars: number(),
  lockRotation: flag(),
  sight: object({ enabled: false }),
  bar1: new SchemaField({ attribute: optionalText(session.manifest.primaryTokenAttribute ?? null) }),
  bar2: new SchemaField({ attribute: optionalText(session.manifest.secondaryTokenAttribute ?? null) }),
  flags: object(),
});

/** Reads as plain data that can also change its token's source, as Foundry's ActorDelta can. */
class DeltaField extends ObjectField {
  override initialize(source: Data | null, token: Data): unknown {
    return Object.defineProperties(deepClone(source ?? {}), {
      updateSource: { value: (delta: Data) => token.updateSource({ delta }, { throughDelta: true }) },
      toObject: { value: () => deepClone(token._source.delta ?? {}) },
    });
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token";

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...tokenAppearance(),
      ...(isV14 ? { level: text("defaultLevel0000") } : {}),
      actorId: optionalText(),
      delta: new DeltaField({ nullable: true }),
      x: number(),
      y: number(),
      elevation: number(),
      sort: number(),
      hidden: flag(),
    };
  }

  get baseActor(): Data | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return this.disposition === CONSTANTS.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get actor(): Data | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    if (!this._ownActor) {
      const context = { parent: this, unprepared: true };
      this._ownActor = new CONFIG.Actor.documentClass(applyDelta(base._source, this._source.delta), context);
      this._ownActor._safePrepareData();
    }
    return this._ownActor;
  }

  get object(): Data | null {
    return (this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }

  get combatant(): Data | null {
    return game.combat?.combatants.find(({ tokenId }: Data) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override _configure(context: Data): void {
    super._configure(context);
    Object.defineProperty(this, "_ownActor", { value: null, writable: true });
  }

  /** A delta's items and effects are added or replaced by id, and the rest are kept. */
  override sourceAfter(changes: Data): Data {
    const updated = super.sourceAfter(changes);
    for (const key of ["items", "effects"]) {
      if (!changes.delta?.[key]) continue;
      const children = deepClone(this._source.delta?.[key] ?? []);
      for (const child of updated.delta[key]) putById(children, { ...child, _id: child._id ?? randomID() });
      updated.delta[key] = children;
    }
    return updated;
  }

  override updateSource(changes: Data = {}, options: Data = {}): Data {
    const { items = [], effects = [] } = expandObject(changes).delta ?? {};
    const children: Data[] = [...items, ...effects];
    if (children.length > 0 && !isV14 && !options.throughDelta)
      throw new Error("On V13 a delta's items and effects are changed through `token.delta.updateSource`.");
    if (children.some(({ _tombstone }) => _tombstone)) throw new Error("A tombstone is not valid data for an update.");
    const difference = super.updateSource(changes, options);
    if ("delta" in difference && !options.dryRun) this.refreshActor();
    return difference;
  }

  /** Rebuilds an unlinked actor after its base or its delta changed. */
  refreshActor(): void {
    const { _ownActor: actor, baseActor: base } = this;
    if (!actor) return;
    if (this.actorLink || base?.id !== actor.id) {
      actor.closeApps();
      this._ownActor = null;
      return;
    }
    const source = actor.constructor.migrateData(applyDelta(base?._source, this._source.delta));
    actor._source = actor.constructor.cleanData(source);
    actor.reset();
    actor.render();
  }

  getCenterPoint(): { x: number; y: number } {
    const { size } = this.parent.grid;
    return { x: this.x + (this.width * size) / 2, y: this.y + (this.height * size) / 2 };
  }

  getBarAttribute(bar: string): Data | null {
    const { attribute } = this[bar];
    const found = attribute && this.actor && getProperty(this.actor.system, attribute);
    return found?.max === undefined ? null : { type: "bar", attribute, value: found.value, max: found.max };
  }

  override getUserLevel(user: Data): number {
    return user.isGM ? OWNERSHIP.OWNER : (this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (["delta", "actorId", "actorLink"].some((key) => key in changes)) this.refreshActor();
    super._onUpdate(changes, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (userId === game.user.id) this.combatant?.delete();
  }

  override closeApps(): void {
    super.closeApps();
    this._ownActor?.closeApps();
  }
}

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema(): Fields {
    const { distance = 1, units = "" } = session.manifest.grid ?? {};
    return {
      ...filed(),
      active: flag(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      background: new SchemaField({ src: optionalText() }),
      backgroundColor: text("#3a3a3e"),
      grid: new GridField({ type: number(1), size: number(100), distance: number(distance), units: text(units) }),
      tokens: new EmbeddedField("Token"),
    };
  }

  /** Token coordinates count from the corner of the padding, which is a whole number of squares. */
  get dimensions(): Data {
    const { size } = this.grid;
    const sceneX = Math.ceil((this.width * this.padding) / size) * size;
    const sceneY = Math.ceil((this.height * this.padding) / size) * size;
    const [width, height] = [this.width + 2 * sceneX, this.height + 2 * sceneY];
    return { size, sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height, width, height };
  }

  get isView(): boolean {
    return canvas.scene === this;
  }

  /** A new scene becomes the active one if there is none. */
  override async _preCreate(data: Data, options: Data, user: Data): Promise<unknown> {
    if (!game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("tokens" in changes || "==tokens" in changes) for (const token of this.tokens) token.refreshActor();
    super._onUpdate(changes, options, userId);
  }

  async view(): Promise<this> {
    ui.board.show(this);
    return this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }: Data) => ({ _id: id, active: id === this.id })));
    return this;
  }
}
