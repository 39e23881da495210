import type { Data, Dynamic } from "../../shared/data.js";
import { Hooks } from "../core/hooks.js";
import { Roll } from "../core/roll.js";
import { CONFIG, game } from "../host.js";
import { session } from "../session.js";
import { Document } from "./document.js";
import { MODES, MODE_SETTING } from "./message.js";
import { EmbeddedField, type Fields, ReferenceField, common, flag, number, optionalText, typed } from "./schema.js";

export class Combatant extends Document {
  static override documentName = "Combatant";

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...typed("Combatant", "base"),
      actorId: optionalText(),
      tokenId: optionalText(),
      sceneId: optionalText(),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Data {
    return this.parent;
  }

  get token(): Data | null {
    return game.scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Data | null {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get name(): string {
    return (this.token ?? this.actor)?.name ?? "Unknown";
  }

  get img(): string | undefined {
    return this.token?.texture.src ?? this.actor?.img;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override getUserLevel(user: Data): number {
    return this.actor?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || session.manifest.initiative);
  }

  getInitiativeRoll(formula?: string): Roll {
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}

export class Combat extends Document {
  static override documentName = "Combat";

  static override defineSchema(): Fields {
    return {
      ...common(),
      ...typed("Combat", "base"),
      scene: new ReferenceField("scenes"),
      active: flag(),
      round: number(),
      turn: number(null),
      combatants: new EmbeddedField("Combatant"),
    };
  }

  get turns(): Data[] {
    return this.combatants.contents.sort(this._sortCombatants);
  }

  _sortCombatants(a: Data, b: Data): number {
    const rank = (combatant: Data): number => combatant.initiative ?? -Infinity;
    return rank(b) - rank(a) || (a.id > b.id ? 1 : -1);
  }

  get combatant(): Data | undefined {
    return this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get current(): Data {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  override _initialize(): void {
    super._initialize();
    this.settled ??= this.current;
  }

  getCombatantsByActor(actor: Data): Data[] {
    return this.combatants.filter((entry: Data) =>
      actor.isToken ? entry.actor === actor : entry.actorId === actor.id,
    );
  }

  async startCombat(): Promise<unknown> {
    return this.#advance("combatStart", { round: 1, turn: 0 });
  }

  async nextTurn(): Promise<unknown> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn });
  }

  async previousTurn(): Promise<unknown> {
    if (this.turn > 0) return this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
    const round = Math.max(this.round - 1, 0);
    return this.#advance("combatRound", { round, turn: round > 0 ? this.turns.length - 1 : null }, -1);
  }

  async nextRound(): Promise<unknown> {
    return this.#advance("combatRound", { round: this.round + 1, turn: 0 });
  }

  async rollInitiative(ids: string | string[]): Promise<this> {
    for (const id of [ids].flat()) {
      const combatant = this.combatants.get(id);
      const roll = await combatant.getInitiativeRoll().evaluate();
      await combatant.update({ initiative: roll.total });
      const speaker = CONFIG.ChatMessage.documentClass.getSpeaker({ actor: combatant.actor, token: combatant.token });
      await roll.toMessage({ speaker, flavor: "Initiative" }, combatant.hidden ? { [MODE_SETTING]: MODES.gm } : {});
    }
    return this;
  }

  async rollAll(): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }: Data) => isOwner && initiative === null);
    return this.rollInitiative(waiting.map(({ id }: Data) => id));
  }

  async _onEndTurn(_combatant: Data, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Data, _context: Data): Promise<void> {}

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    [this.previous, this.settled] = [this.settled, this.current];
    if (("round" in changes || "turn" in changes) && options.turnEvents !== false)
      void this.#turnChanged(this.previous, this.current);
  }

  override _onCreateDescendantDocuments(...details: Dynamic[]): void {
    this.#keepTurn(details.at(-1));
  }

  override _onUpdateDescendantDocuments(...details: Dynamic[]): void {
    this.#keepTurn(details.at(-1));
  }

  override _onDeleteDescendantDocuments(...details: Dynamic[]): void {
    this.#keepTurn(details.at(-1));
  }

  /** The turn stays with its combatant when the order changes around it. */
  #keepTurn(userId: string): void {
    const turn = this.turns.findIndex(({ id }) => id === this.settled.combatantId);
    if (this.started && turn >= 0 && turn !== this.turn) {
      this.turn = this._source.turn = turn;
      if (userId === game.user.id) void this.update({ turn }, { diff: false, turnEvents: false });
    }
    this.settled = this.current;
  }

  async #advance(hook: string, changes: Data, direction = 1): Promise<this> {
    Hooks.callAll(hook, this, changes, { direction });
    await this.update(changes, { direction });
    return this;
  }

  async #turnChanged(prior: Data, current: Data): Promise<void> {
    const newRound = current.round > prior.round;
    const forward = newRound || (current.round === prior.round && current.turn > prior.turn);
    if (forward && game.user.isActiveGM) {
      const [ending, starting] = [prior, current].map(({ combatantId }) => this.combatants.get(combatantId));
      const context = ({ round, turn }: Data): Data => ({ round, turn, skipped: false });
      if (ending) await this._onEndTurn(ending, context(prior));
      if (newRound && prior.round > 0) await this._onEndRound(context(prior));
      if (newRound) await this._onStartRound(context(current));
      if (starting) await this._onStartTurn(starting, context(current));
    }
    Hooks.callAll("combatTurnChange", this, prior, current);
  }
}
