import { readFileSync } from "node:fs";
import fc from "fast-check";
import { CELLS } from "../../src/rules/array.ts";
import { parseSheet, placements } from "../../src/rules/index.ts";
import { check as checkSeeded } from "../property.js";

/** Everything these helpers make is frozen, so a function that changes its arguments throws. */
export function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

export const cells = (text) => frozen(text.split(" ").filter(Boolean));

/** A sound, rigid, carried piece unless `more` says otherwise. */
export function piece(id, shape, more = {}) {
  const { mtc = 10 } = more;
  return frozen({ id, name: id, fit: "rigid", shape: cells(shape), durability: 1, mtc, ctc: mtc, cells: [], ...more });
}

export const worn = (id, shape, more = {}) => piece(id, shape, { cells: cells(shape), ...more });

export const SAMPLE = readFileSync(new URL("../fixtures/sample-sheet.txt", import.meta.url), "utf8");

export function read(text, options) {
  const reading = parseSheet(text, options);
  if (!reading.ok) throw new Error(`${JSON.stringify(reading.errors)} in\n${text}`);
  return frozen(reading.sheet);
}

export const check = (property, numRuns = 200) => checkSeeded(property, { seed: 1880, numRuns });

export const anyOptions = fc.record({ shapes: fc.boolean(), lowestAr: fc.constantFrom(0, 1) }).map(frozen);

const anyPiece = fc
  .record({
    fit: fc.constantFrom("rigid", "rigid", "supple", "shield"),
    shape: fc.subarray([...CELLS], { minLength: 1, maxLength: 5 }),
    makeshift: fc.boolean(),
    kind: fc.constantFrom("", "", "", "helm", " Helm", "coat"),
    durability: fc.nat(4),
    mtc: fc.integer({ min: 1, max: 30 }),
    wear: fc.oneof(fc.constant(0), fc.nat(20)),
  })
  .map(({ wear, ...rest }) => ({ ...rest, ctc: rest.mtc - wear }));

const seldom = (...values) => fc.oneof({ arbitrary: fc.constant(0), weight: 3 }, fc.constantFrom(...values));

/** What a piece may have beyond its shape and wear. */
export const anyExtras = fc.record({
  single: fc.boolean(),
  heavy: seldom(1).map(Boolean),
  bulk: fc.integer({ min: 1, max: 5 }),
  arBonus: seldom(-2, -1, 1),
  slotsBonus: seldom(-1, 3, 6),
});

/** Pieces in every state, most of them worn, and legally so. */
export const anyOutfit = (maxLength = 8, options = {}, extras = fc.constant({})) =>
  fc
    .array(fc.tuple(anyPiece, fc.option(fc.nat(999), { freq: 3 }), extras), { maxLength, size: "max" })
    .map((entries) => {
      const pieces = [];
      for (const [index, [fields, pick, more]] of entries.entries()) {
        const next = { ...fields, ...more, id: `p${index}`, name: `Piece ${index}`, cells: [] };
        const places = pick === null ? [] : placements(next, pieces, options);
        pieces.push({ ...next, cells: places[pick % places.length] ?? [] });
      }
      return frozen(pieces);
    });
