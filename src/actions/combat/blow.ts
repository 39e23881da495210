/** What a blow or a healing does to an actor as it is now. The preview and the writer both ask here. */
import { announce, modulesAllowBlow, modulesWatchBlows } from "../../host/hooks.js";
import { Refusal } from "../../host/text.js";
import { conditionOf, hasDurability, isWeapon, type Fighter } from "../../data/inventory.js";
import type { Entry, EntryKind } from "../../data/ledger.js";
import { TORSO, type Row } from "../../rules/array.js";
import { traitsOf } from "../../rules/kinds.js";
import { isDestroyed, isLive, isWorn, type Piece } from "../../rules/piece.js";
import { hurt, restore } from "../../rules/recovery.js";
import { wound, type Condition } from "../../rules/wound.js";
import { setConditions } from "../inventory/transfer.js";
import { asFighter } from "../jobs/guards.js";
import type { Context } from "../jobs/define.js";
import type { Plan } from "../jobs/steps.js";

export interface Strike {
  damage: number;
  row?: Row;
  kind?: EntryKind;
  pieceId?: string;
  bite?: boolean;
}

export type Origin = Partial<Pick<Entry, "card" | "line" | "revision" | "by" | "adjustedBy" | "secret">>;

/** Worn pieces and carried weapons: all that a sunder can be aimed at. */
export function sunderable(actor: Fighter): Piece[] {
  const items: unknown[] = actor.items.contents;
  return [...actor.system.outfit.pieces.filter(isWorn), ...items.filter(isWeapon).map((weapon) => weapon.system.piece)];
}

const conditionsAfter = (entries: Entry[]): Map<string, Condition> =>
  new Map(entries.flatMap(({ layers }) => layers.map(({ id, after }) => [id, after])));

/** `unwritten` are blows that land first, and aren't stored yet. */
export function previewDamage(actor: Fighter, strike: Strike, unwritten: Entry[] = []): Entry {
  const { damage, row = TORSO, kind = "blow", pieceId, bite = false } = strike;
  const hp = { value: unwritten.at(-1)?.hpAfter ?? actor.system.hp.value, max: actor.system.hp.max };
  const origin = { id: "", seq: 0, card: "", line: 0, revision: 0, by: "", adjustedBy: "", secret: false };
  const entry = { ...origin, undone: false, undoing: [], shortfall: [], kind, bite, row, damage };
  const before = { hpBefore: hp.value, hpMax: hp.max };
  if (kind === "heal") return { ...entry, ...before, trauma: 0, hpAfter: restore(hp, damage), layers: [] };

  const dented = conditionsAfter(unwritten);
  const pieces = sunderable(actor).flatMap((piece) => {
    const item = actor.items.get(piece.id);
    return hasDurability(item) ? [{ ...piece, ...(dented.get(piece.id) ?? conditionOf(item)) }] : [];
  });
  if (traitsOf(kind).aimsAtItem && pieceId && !pieces.some(({ id }) => id === pieceId))
    throw new Refusal("nothingToSunder");
  const { trauma, layers } = wound(pieces, { damage, row, kind, pieceId, bite }, actor.system.soakOptions);
  return { ...entry, ...before, trauma, hpAfter: hurt(hp, trauma), layers };
}

function announceBlow(actor: Fighter, entry: Entry): void {
  const { id, damage, row, kind, trauma } = entry;
  const layers = entry.layers.map((layer) => ({ id: layer.id, ctc: layer.after.ctc, state: layer.state }));
  announce("blow", actor, { id, damage, row, kind, trauma, layers });
  for (const { id: itemId, state, before, after } of entry.layers) {
    const item = actor.items.get(itemId);
    if (!hasDurability(item)) continue;
    const was = { ...item.system.piece, ctc: before.ctc };
    if (isLive(was) && !isLive({ ...was, ctc: after.ctc })) announce("pieceDied", item);
    if (state === "destroyed" && !isDestroyed(was)) announce("pieceDestroyed", item);
  }
}

/** A module that hears of a blow beforehand must find the actor as the last blow left it. */
export const blowsMayShare = (): boolean => !modulesWatchBlows();

/** The plan for a blow or a healing, with any that share its writes. `entry` is this one's. */
export function planDamage(strike: Strike, context: Context, origin: Origin = {}): Plan & { entry: Entry } {
  const { id, seq, previous } = context;
  const actor = asFighter(context.actor);
  const blow = { ...strike, row: strike.row ?? TORSO, kind: strike.kind ?? "blow" };
  if (!traitsOf(blow.kind).heals && !modulesAllowBlow(actor, blow)) throw new Refusal("cancelled");
  const entry = { ...previewDamage(actor, blow, previous?.entries), ...origin, id, seq };
  const entries = [...(previous?.entries ?? []), entry];
  const conditions = [...conditionsAfter(entries)].map(([piece, after]) => ({ id: piece, after }));
  return {
    entry,
    entries,
    // Written only if it changes, so that a maximum lowered for a while doesn't cut the stored HP.
    update: entries.some(({ hpBefore, hpAfter }) => hpBefore !== hpAfter) ? { "system.hp.value": entry.hpAfter } : {},
    steps: [[setConditions(actor, conditions)]],
    followUp: previous?.followUp ?? [],
    // The actor's numbers, or what counts as worn, may now differ from what the next blow would be soaked with.
    last: entry.layers.some(({ id: piece, state, after }) => {
      const powered = !!actor.items.get(piece)?.effects.size;
      return state === "destroyed" || (powered && after.ctc <= 0);
    }),
    after: () => entries.filter(({ kind }) => !traitsOf(kind).heals).forEach((each) => announceBlow(actor, each)),
  };
}
