/** What is measured without a browser. */
import { readFile } from "node:fs/promises";
import { gzipSync } from "node:zlib";
import { arrange, type FitOptions } from "../../src/rules/index.js";
import { planScavenge } from "../../src/rules/scavenge.js";
import { Dice } from "../balance/dice.js";
import { readContent } from "../packs/content.js";
import { asPiece, isArmour } from "../packs/items.js";
import { ms, type Figure } from "./figure.js";
import { median, repeat, timed } from "./stats.js";

export async function scriptSize(): Promise<Figure[]> {
  const script = await readFile("dist/armour-array.js", "utf8");
  const kilobytes = gzipSync(script).length / 1000;
  const imports = script.match(/\bimport\s*[({*"]|\bimport \w+ from/g)?.length ?? 0;
  const measured = `${kilobytes.toFixed(1)} kB, ${imports} imports`;
  return [
    ["The script that Foundry loads, gzipped", "under 160 kB, no imports", measured, kilobytes < 160 && !imports],
  ];
}

export async function bestFit(): Promise<Figure[]> {
  const armoury = (await readContent()).armoury.documents.filter(isArmour).map(asPiece);
  const dice = new Dice();
  const solve = (size: number, options: FitOptions): Promise<number> => {
    const drawn = Array.from({ length: size }, () => armoury[dice.die(armoury.length) - 1] ?? []).flat();
    const pieces = drawn.map((piece, index) => ({ ...piece, id: String(index) }));
    return timed(() => arrange(pieces, options));
  };
  const budget: FitOptions = { maxBulk: 14, blows: 5, unaimed: "torso" };
  await repeat(20, () => solve(17, {}));
  const figure = async (size: number, target: number, options: FitOptions = {}): Promise<Figure> => {
    const times = await repeat(100, () => solve(size, options));
    const measured = `${ms(median(times))}, slowest ${ms(Math.max(...times))}`;
    const within = options.maxBulk ? ` within ${options.maxBulk} slots` : "";
    return [`Best fit${within}, ${size} pieces`, `under ${target} ms`, measured, median(times) < target];
  };
  const amongTreasure = (): Promise<number> => {
    const drawn = Array.from({ length: 170 }, () => armoury[dice.die(armoury.length) - 1] ?? []).flat();
    const pieces = drawn.map((piece, index) => {
      const id = String(index);
      return { id, own: index < 8, bulk: piece.bulk, worth: piece.price, piece: { ...piece, id } };
    });
    const valuables = Array.from({ length: 30 }, (_, index) => {
      return { id: `valuable${index}`, own: false, bulk: dice.die(4), worth: dice.die(500), valuable: true };
    });
    const options = { ...budget, otherBulk: 3, fill: true, purse: 50, coins: 5000 };
    return timed(() => planScavenge({ vl: 9, slots: 17, maxHp: 6 }, [...pieces, ...valuables], options));
  };
  const fits = [
    await figure(17, 5),
    await figure(170, 50),
    await figure(60, 20, budget),
    await figure(170, 100, budget),
  ];
  const time = median(await repeat(100, amongTreasure));
  return [...fits, ["Scavenge, 170 pieces, 30 valuables and 5,000 sp", "under 100 ms", ms(time), time < 100]];
}
