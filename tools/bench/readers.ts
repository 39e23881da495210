/** How the two text readers' time grows with the text. */
import { parseSheet, parseStatBlock } from "../../src/rules/index.js";
import { ms, type Figure } from "./figure.js";
import { median, repeat, timed } from "./stats.js";

const BLOCK = "Mire Hound\nAC 6 [13], HD 3+1 (14hp), Att 2 × claw (1d4), 1 × bite (1d6 + fever), MV 120' (40'), ML 8\n";
const LINE = `0. ${"Long name ".repeat(9)}d6 ranged uses:2/3\n`;

/** What is repeated to make a text, and what it starts with. The later ones are made to cause backtracking. */
const TEXTS: [string, (text: string) => unknown, string[], string][] = [
  ["Stat blocks", parseStatBlock, [BLOCK], ""],
  ["Text with no stat block in it", parseStatBlock, ["save 1. ", "a: hp 1\n", "AC 1 ", "(", "a\n", "- "], BLOCK],
  ["A text sheet", parseSheet, [LINE], ""],
  ["One endless line of a text sheet", parseSheet, ['\\"', "(", "single ", "1 ", "a:"], "ABILITY: "],
];

/** The median times of a small text and a large one, read in turn so that a busy spell of the machine slows both. */
async function timeBoth(read: (text: string) => unknown, unit: string, start: string): Promise<[number, number]> {
  const textOf = (size: number): string => start + unit.repeat(size / unit.length);
  const [small, large] = [textOf(9_000), textOf(90_000)];
  const pairs = await repeat(9, async () => ({
    // Ten readings together, so that each sample is as long, and as open to interruption, as the large one's.
    small: (await timed(() => Array.from({ length: 10 }, () => read(small)))) / 10,
    large: await timed(() => read(large)),
  }));
  return [median(pairs.map(({ small }) => small)), median(pairs.map(({ large }) => large))];
}

export async function readers(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, read, units, start] of TEXTS) {
    const times: [number, number][] = [];
    for (const unit of units) times.push(await timeBoth(read, unit, start));
    const small = Math.max(...times.map(([time]) => time));
    const large = Math.max(...times.map(([, time]) => time));
    const measured = `${ms(small)}; ${ms(large)}`;
    figures.push([`${name}, 9 kB; 90 kB`, "at most 12 times the cost", measured, large <= 12 * small]);
  }
  return figures;
}
