// For a preview, where one bad block must not hide the rest.
import { reporting, type Problem, type Reports } from "./problems.js";
import { readBlocks, type Foe } from "./stat-block.js";

/** `places` has the number that each foe's warnings know it by. Problems of no foe are errors. */
export type Chapter = { foes: Foe[]; places: number[]; problems: Problem[] };

/** As `parseStatBlock`, but an error costs only its own block. */
export function readChapter(text: string): Chapter {
  const reading = reporting(text, ({ warn }: Reports<string>) => ({ blocks: readBlocks(text, { warn, fail: warn }) }));
  const [blocks = [], problems] = reading.ok ? [reading.blocks, reading.warnings] : [[], reading.errors];
  return { foes: blocks.flat(), places: blocks.flatMap((foes, place) => foes.map(() => place)), problems };
}
