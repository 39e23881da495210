/** Takes one blow or healing back, once. */
import * as v from "valibot";
import { shortText } from "../../host/input.js";
import { ruleOptions } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { conditionOf, hasDurability, isArmour, type Fighter, type SystemActor } from "../../data/inventory.js";
import type { Entry } from "../../data/ledger.js";
import { ledgerOf } from "../../data/records.js";
import { misfit } from "../../rules/placement.js";
import { restore } from "../../rules/recovery.js";
import { acidWithout, hpWithout, type Moment } from "../../rules/undo.js";
import { unworn } from "../../rules/wound.js";
import { setConditions } from "../inventory/transfer.js";
import { asFighter } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { assertMayDamage } from "./rights.js";

/** What each piece lost goes back, up to its maximum, and one that was knocked off is put on again if it fits. */
function refundPieces(
  actor: Fighter,
  record: Entry[],
  entry: Entry,
): Pick<Moment, "layers"> & Pick<Entry, "shortfall"> {
  const layers: Moment["layers"] = [];
  const shortfall: Entry["shortfall"] = [];
  for (const { id, name, state, ...was } of entry.layers) {
    const item = actor.items.get(id);
    const lost = was.before.ctc - was.after.ctc;
    if (!hasDurability(item)) {
      shortfall.push({ name, amount: lost, gone: true });
      continue;
    }
    const before = conditionOf(item);
    const ctc = restore({ value: before.ctc, max: item.system.mtc }, lost);
    if (ctc - before.ctc < lost) shortfall.push({ name: item.name, amount: lost - (ctc - before.ctc), gone: false });
    const knockedOff = isArmour(item) && state === "destroyed" && before.cells.length === 0;
    const fitsBack =
      knockedOff && !misfit({ ...item.system.piece, ctc }, was.before.cells, actor.system.outfit.pieces, ruleOptions());
    const cells = fitsBack ? was.before.cells : before.cells;
    const after = cells.length > 0 ? { ctc, cells, acid: acidWithout(record, entry, id, before.acid) } : unworn(ctc);
    layers.push({ id, before, after });
  }
  return { layers, shortfall };
}

const entryOf = (actor: SystemActor, id: string): Entry | undefined =>
  ledgerOf(actor).entries.find((entry) => entry.id === id);

export const undo = defineJob("undo", v.object({ actor: shortText, entry: shortText }), {
  permit: (input, { user, actor }) => assertMayDamage(user, actor, entryOf(actor, input.entry)?.kind),
  plan(input, context) {
    const actor = asFighter(context.actor);
    const record = ledgerOf(actor).entries;
    const entry = record.find(({ id }) => id === input.entry);
    if (!entry || entry.undone) throw new Refusal(entry ? "alreadyUndone" : "notInLedger");
    const { hp, outfit } = actor.system;
    const { layers, shortfall } = refundPieces(actor, record, entry);
    const refunded = outfit.pieces.map((piece) => ({ ...piece, ...layers.find(({ id }) => id === piece.id)?.after }));
    const hpMaxAfter = actor.system.statsWith(refunded).maxHp;
    const { value, lost } = hpWithout(record, entry, hp, hpMaxAfter);
    const undoing = { seq: context.seq, hpBefore: hp.value, hpAfter: value, hpMax: hp.max, hpMaxAfter, layers };
    if (lost > 0) shortfall.unshift({ name: "", amount: lost, gone: false });
    return {
      entries: [{ ...entry, undone: true, undoing: [undoing], shortfall }],
      update: value === hp.value && hpMaxAfter === hp.max ? {} : { "system.hp.value": value },
      steps: [[setConditions(actor, layers)]],
      followUp: entry.card ? [{ do: "stamp", actor: actor.uuid, entry: entry.id }] : [],
    };
  },
});
