/** What a blow or a healing does to an actor as it is now. The preview and the writer both ask here. */
import { announce, modulesAllowBlow, modulesWatchBlows } from "../../host/hooks.js";
import { Refusal } from "../../host/text.js";
import { bodyOf } from "../../data/body.js";
import { hasDurability, isWeapon, type Fighter } from "../../data/inventory.js";
import type { Entry } from "../../data/ledger.js";
import type { Carried } from "../../data/message/attack.js";
import { TORSO } from "../../rules/array.js";
import { bodyAfter, canLand, land, metBy, type Body, type Result, type Strike } from "../../rules/body.js";
import type { Dent } from "../../rules/dents.js";
import { HEAL, PLAIN, traitsOf } from "../../rules/kinds.js";
import { NO_ACID } from "../../rules/lingering.js";
import { isDestroyed, isLive, isWorn, type Piece } from "../../rules/piece.js";
import { setConditions } from "../inventory/transfer.js";
import { asFighter } from "../jobs/guards.js";
import type { Context } from "../jobs/define.js";
import type { Plan } from "../jobs/steps.js";
import { asEffects, gainEffects } from "./effects.js";
import { assertAlive } from "./rights.js";

export type Origin = Partial<Pick<Entry, "card" | "line" | "revision" | "by" | "adjustedBy" | "secret">>;

/** Worn pieces and carried weapons: all that a sunder can be aimed at. */
export function sunderable(actor: Fighter): Piece[] {
  const items: unknown[] = actor.items.contents;
  return [...actor.system.outfit.pieces.filter(isWorn), ...items.filter(isWeapon).map((weapon) => weapon.system.piece)];
}

const NO_ORIGIN = { card: "", line: 0, revision: 0, by: "", adjustedBy: "", secret: false };

export function previewDamage(body: Body, strike: Strike): Result {
  if (!canLand(body, strike)) throw new Refusal("nothingToSunder");
  return land(body, strike);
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

/**
 * The plan for a blow or a healing, with any that share its writes. `entry` is this one's. The piece that is `washed`
 * is left with nothing clinging.
 */
export function planDamage(
  { washed, ...strike }: Strike & { washed?: string },
  context: Context,
  origin: Origin = {},
  carried: Carried[] = [],
): Plan & { entry: Entry } {
  const { id, seq, previous } = context;
  const actor = asFighter(context.actor);
  const blow = { ...strike, row: strike.row ?? TORSO, kind: strike.kind ?? PLAIN };
  if (blow.kind === HEAL) assertAlive(actor);
  if (!traitsOf(blow.kind).heals && !modulesAllowBlow(actor, blow)) throw new Refusal("cancelled");
  const unwritten = previous?.entries ?? [];
  const body = unwritten.reduce(bodyAfter, bodyOf(actor));
  const standing = { undone: false, replays: 0, undoing: [], shortfall: [] };
  const laden = { ...blow, carries: asEffects(carried) };
  const met = [{ ...metBy(body, laden), entry: id }];
  const entry: Entry = { ...previewDamage(body, laden), ...NO_ORIGIN, ...origin, ...standing, id, seq, met };
  const entries = [...unwritten, entry];
  const conditions = [...new Map(entries.flatMap(({ layers }) => layers.map((layer) => [layer.id, layer]))).values()];
  const gains = previous?.steps?.flat().filter((step) => step.do === "create") ?? [];
  const rinse = ({ id, after }: Dent) => ({ id, after: id === washed ? { ...after, acid: NO_ACID } : after });
  return {
    entry,
    entries,
    // Written only if it changes, so that a maximum lowered for a while doesn't cut the stored HP.
    update: entries.some(({ hpBefore, hpAfter }) => hpBefore !== hpAfter) ? { "system.hp.value": entry.hpAfter } : {},
    steps: [[setConditions(actor, conditions.map(rinse)), ...gains, gainEffects(actor, entry.gained, carried)]],
    followUp: previous?.followUp ?? [],
    // The actor's numbers, or what counts as worn, may now differ from what the next blow would be soaked with.
    last: entry.layers.some(({ id: piece, state, before, after }) => {
      const powered = !!actor.items.get(piece)?.effects.size;
      return state === "destroyed" || (powered && Math.min(before.ctc, after.ctc) <= 0);
    }),
    after: () => entries.filter(({ kind }) => !traitsOf(kind).heals).forEach((each) => announceBlow(actor, each)),
  };
}
