import { attempt } from "../host/text.js";
import { updateDeltaSource } from "../host/versions.js";
import { isNpc } from "../data/inventory.js";
import { individualDelta, shedInherited } from "../actions/foes/mob.js";

/** By scene and name: tokens that are on their way to the server, and whether each is new to the world. */
const arriving = new Map<string, boolean>();

/** A pasted, restored or teleported token comes with a life of its own. */
const hasHistory = (data: TokenDocument.CreateData): boolean =>
  ["delta.system", "delta.items"].some((path) => Object.keys(foundry.utils.getProperty(data, path) ?? {}).length > 0);

export class ArmourArrayTokenDocument extends TokenDocument {
  protected override async _preCreate(...args: Parameters<TokenDocument["_preCreate"]>): Promise<boolean> {
    const [data] = args;
    if ((await super._preCreate(...args)) === false) return false;
    const base = game.actors.get(this.actorId ?? "");
    if (this.actorLink || !isNpc(base)) return true;
    const isNew = !hasHistory(data);
    this.updateSource({ name: this.#distinctName() });
    arriving.set(this.#keyOf(this.name), isNew);
    if (isNew) await attempt(async () => updateDeltaSource(this, await individualDelta(base)));
    return true;
  }

  protected override _onCreate(...args: Parameters<TokenDocument["_onCreate"]>): void {
    super._onCreate(...args);
    if (arriving.get(this.#keyOf(this.name))) void attempt(() => shedInherited(this.actor));
    arriving.delete(this.#keyOf(this.name));
  }

  #keyOf(name: string): string {
    return `${this.parent?.id}.${name}`;
  }

  /** The second Goblin on a scene is Goblin 2, so that cards tell them apart. */
  #distinctName(): string {
    const isTaken = (name: string): boolean => arriving.has(this.#keyOf(name)) || !!this.parent?.tokens.getName(name);
    const stem = this.name.replace(/ \d+$/, "");
    let name: string = this.name;
    for (let number = 2; isTaken(name); number++) name = `${stem} ${number}`;
    return name;
  }
}
