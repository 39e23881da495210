/** What a card offers the wearer of each piece that its blow has left smoking. */
import { biteOf } from "../actions/combat/acid.js";
import type { View } from "../applications/views/dom.js";
import { bodyOf } from "../data/body.js";
import type { Fighter } from "../data/inventory.js";
import type { Entry } from "../data/ledger.js";
import { ledgerOf } from "../data/records.js";
import { t } from "../host/text.js";
import type { Body, Thing } from "../rules/body.js";
import { isLive, isWorn } from "../rules/piece.js";
import { REMEDIES, costOf, wasBitten, type Remedy } from "../rules/remedies.js";

const COMMANDS: Partial<Record<Remedy, string>> = { tearOff: "drop", wash: "wash" };

function costsView(body: Body, piece: Thing, bitten: boolean): View[] {
  return REMEDIES.flatMap((remedy) => {
    const cost = costOf(remedy, body, piece, bitten);
    if (!cost) return [];
    const words = { label: t(`Do.${remedy}`), time: t(`Remedy.${remedy}`), stateName: t(`State.${cost.state}`) };
    return { ...cost, ...words, command: COMMANDS[remedy], down: cost.trauma > 0 && cost.hp === 0 };
  });
}

/** The pieces that this blow is still eating, or has eaten and left hanging. Costs differ only where bites seep. */
export function remediesView(target: Fighter, { layers }: Entry): View[] {
  const splashed = target.isOwner ? layers.filter((layer) => layer.splashed) : [];
  if (splashed.length === 0) return [];
  const body = bodyOf(target);
  return splashed.flatMap(({ id }) => {
    const piece = body.things.find((thing) => thing.id === id);
    const smoking = !!biteOf(target, id);
    if (!piece || !isWorn(piece) || (!smoking && isLive(piece))) return [];
    const costs = smoking && body.seeping && costsView(body, piece, wasBitten(ledgerOf(target).entries, id));
    return { id, smoking, costs, name: (costs || splashed.length > 1) && piece.name };
  });
}
