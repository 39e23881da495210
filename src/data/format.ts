import { isRecord } from "../rules/record.js";

/** The version of what we store. docs/stored-data.md says how to raise it. */
export const FORMAT = 3;

type Source = Record<string, unknown>;

/** Rewrites, in place and under the same key, a value that it recognises as old. It adds no key outside a list. */
type Migration = (source: Source) => void;

const listAt = (holder: unknown, key: string): Source[] => {
  const list = isRecord(holder) && holder[key];
  return Array.isArray(list) ? list.filter(isRecord) : [];
};

const ctcOf = (condition: unknown): number => (isRecord(condition) ? Number(condition.ctc) : 0);

/** Format 1's entries didn't record the maximum HP, nor what each layer absorbed. */
function completeEntry(entry: Source): void {
  if ("hpMax" in entry) return;
  const healedToFull = entry.kind === "heal" && Number(entry.hpAfter) - Number(entry.hpBefore) < Number(entry.damage);
  entry.hpMax = healedToFull ? entry.hpAfter : Number.MAX_SAFE_INTEGER;
  for (const [index, layer] of listAt(entry, "layers").entries()) {
    const lost = ctcOf(layer.before) - ctcOf(layer.after);
    const splashed = entry.kind === "acid" && index === 0;
    Object.assign(layer, { splashed, absorbed: splashed ? Math.min(lost, Math.max(0, ctcOf(layer.before))) : lost });
  }
}

const completeLedger: Migration = ({ ledger }) => listAt(ledger, "entries").forEach(completeEntry);

const completeStamps: Migration = (card) =>
  listAt(card, "lines")
    .flatMap((line) => listAt(line, "stamp"))
    .forEach(completeEntry);

/** By document subtype, oldest first. */
const MIGRATIONS: Partial<Record<string, Migration[]>> = {
  character: [completeLedger],
  npc: [completeLedger],
  attack: [completeStamps],
};

/**
 * Brings one document's `system` up to date. The stored format can't say which steps are due: an update has none,
 * and an unlinked token has its base actor's. So everything but a newer release's data meets every step.
 */
export function migrate(subtype: string, source: Source): Source {
  if (isNewer({ system: source })) return source;
  for (const step of MIGRATIONS[subtype] ?? []) step(source);
  return "format" in source ? Object.assign(source, { format: FORMAT }) : source;
}

export function isNewer({ system }: { system: object }): boolean {
  return "format" in system && Number(system.format) > FORMAT;
}
