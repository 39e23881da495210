/** Prints the table of docs/speed.md. Arguments name the groups to measure, such as `blows` or `sheets`. */
import { cpus } from "node:os";
import { openTable } from "../test/table/table.js";
import { tableOf, type Figure } from "./bench/figure.js";
import { AT_LATENCY } from "./bench/latency.js";
import { leaks } from "./bench/leaks.js";
import { bestFit, scriptSize } from "./bench/offline.js";
import { readers } from "./bench/readers.js";
import { TIMINGS, joinBench } from "./bench/table.js";
import { tokens } from "./bench/tokens.js";

const names = process.argv.slice(2);
const isWanted = ({ name }: { name: string }): boolean => names.length === 0 || names.includes(name);

const figures: Figure[] = [];
for (const measure of [scriptSize, bestFit, readers].filter(isWanted)) figures.push(...(await measure()));
for (const measure of [...AT_LATENCY, ...TIMINGS, tokens, leaks].filter(isWanted)) {
  // A table each, so that none is slowed by what another left.
  const table = await openTable();
  try {
    figures.push(...(await measure(await joinBench(table))));
    if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
  } finally {
    await table.close();
  }
}
console.log(`${tableOf(figures)}\n\nNode ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}.`);
