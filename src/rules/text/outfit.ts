import { rowOf, sortCells, type Cell } from "../array.js";
import { shapeCode } from "../code.js";
import { slotLabel } from "../inventory.js";
import type { Options } from "../options.js";
import { BONUSES, isDestroyed, kindOf, rivalOf, type Piece, type Wearing } from "../piece.js";
import type { Shape } from "../placement.js";
import { fitsOn, plainShape } from "./defaults.js";
import type { Draft } from "./draft.js";
import type { ItemFacts, Reports } from "./sheet.js";

/** An armour line, before it is matched with the array. */
export interface ArmourLine {
  id: string;
  name: string;
  line: number;
  first: number;
  coded: Shape;
  wearing: Wearing;
  said: ItemFacts;
  /** What the compendium may fill in. */
  known: ItemFacts;
  /** The compendium's piece, whose powers it has whatever its line says. */
  namesake: ItemFacts;
}

/** Gives each label's cells to the piece that starts at that slot, or else to the only one that they could be. */
function matchLabels(armour: ArmourLine[], draft: Draft, { fail, warn }: Reports): Map<ArmourLine, Cell[]> {
  const worn = new Map<ArmourLine, Cell[]>();
  const unplaced = armour.filter(({ first }) => !draft.labels.has(first));
  for (const [number, unsorted] of draft.labels) {
    const cells = sortCells(unsorted);
    const line = draft.lines[rowOf(cells[0] ?? "Hd1")] ?? 1;
    const label = slotLabel(number);
    const owner = armour.find(({ first }) => first === number);
    const [match, rival] = owner
      ? [owner]
      : unplaced.filter(({ coded, said }) => fitsOn({ ...coded, makeshift: said.makeshift }, cells));
    if (!match || worn.has(match)) fail("unknownLabel", line, { label });
    else if (rival) fail("ambiguousLabel", line, { label, name: match.name, other: rival.name });
    else {
      worn.set(match, cells);
      if (!owner) warn("relabelled", line, { label, name: match.name, slot: slotLabel(match.first) });
    }
  }
  const strayShield = draft.numbers.Sh?.some(
    (label) => !draft.labels.has(label) || armour.find(({ first }) => first === label)?.coded.fit !== "shield",
  );
  if (strayShield) fail("shieldRow", draft.lines.Sh ?? 1);
  return worn;
}

/** The compendium's fit and shape where they let the piece stay on its cells, and the defaults where they don't. */
function shapeOf({ coded, said, known }: ArmourLine, cells: Cell[], options: Options): Shape {
  const makeshift = said.makeshift ?? known.makeshift;
  const plain = plainShape(coded, cells, { ...said, makeshift });
  if (said.shape || !known.fit || !known.shape) return plain;
  const filled = { fit: said.fit ?? known.fit, shape: sortCells(known.shape), makeshift };
  return fitsOn(filled, cells, options) ? filled : plain;
}

export function readOutfit(armour: ArmourLine[], draft: Draft, reports: Reports, options: Options): Piece[] {
  const worn = matchLabels(armour, draft, reports);
  const isSingle = ({ said, known }: ArmourLine): boolean => said.single ?? known.single ?? false;
  const wearers: Pick<Piece, "name" | "kind" | "single">[] = [];
  for (const entry of armour.filter((one) => worn.has(one))) {
    const wearer = { name: entry.name, kind: entry.said.kind, single: isSingle(entry) };
    const other = rivalOf(wearer, wearers);
    if (other) reports.fail("sameKind", entry.line, { name: entry.name, other: other.name, kind: kindOf(wearer) });
    else wearers.push(wearer);
  }
  return armour.map((entry) => {
    const { id, name, line, wearing, said, known, namesake } = entry;
    let cells = worn.get(entry) ?? [];
    const { fit, shape, makeshift } = shapeOf(entry, cells, options);
    const data = { name, code: shapeCode(entry.coded), cells: cells.join(" ") };
    if (cells.length > 0 && isDestroyed(wearing)) reports.fail("wornWreckage", line, { name });
    else if (!fitsOn({ fit, shape, makeshift }, cells, { shapes: false })) reports.fail("wrongCells", line, data);
    else if (!fitsOn({ fit, shape, makeshift }, cells, options)) {
      // As in a sheet from a world that plays without shapes.
      reports.warn("takenOff", line, data);
      cells = [];
    }
    // A kind that the text never stated must not stop a piece from being worn.
    const single = isSingle(entry);
    const kind = said.kind ?? (cells.length > 0 && rivalOf({ kind: known.kind, single }, wearers) ? "" : known.kind);
    if (said.kind === undefined && cells.length > 0) wearers.push({ name, kind, single });
    const powers = BONUSES.map((bonus) => [bonus, namesake[bonus]]);
    const [acidProof, heavy] = [said.acidProof ?? known.acidProof, said.heavy ?? known.heavy];
    const traits = Object.entries({ kind, makeshift, single, acidProof, heavy });
    return {
      id,
      name,
      fit,
      shape,
      ...wearing,
      cells,
      ...Object.fromEntries([...traits, ...powers].filter(([, value]) => value)),
    };
  });
}
