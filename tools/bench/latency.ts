/** Round trips from a click until its asker has the answer, at a hosted server's distance. */
import { setTimeout as pause } from "node:timers/promises";
import type { Page } from "playwright-core";
import { ms, type Figure } from "./figure.js";
import { inject } from "./inject.js";
import type * as InPage from "./latency-page.js";
import { median, repeat } from "./stats.js";
import type { Bench } from "./table.js";

const LATENCY_MS = 150;
const MOB = 20;
const BREATH = { damage: 30, kind: "fire", row: "all" };

const seat = (page: Page): Promise<typeof InPage> => inject(page, "tools/bench/latency-page.ts", "latency");

function trips(what: string, most: number, milliseconds: number): Figure {
  const count = milliseconds / (2 * LATENCY_MS);
  return [what, `at most ${most} round trips`, count.toFixed(1), Number(count.toFixed(1)) <= most];
}

/** Runs an action on a quiet table at full latency. What it needs is set up on loopback. */
async function atDistance<Result>({ table }: Bench, action: () => Promise<Result>): Promise<Result> {
  await pause(1000);
  table.latency = LATENCY_MS;
  const result = await action();
  await pause(1500);
  table.latency = 0;
  return result;
}

async function blows(bench: Bench): Promise<Figure[]> {
  const [gm, player] = [await seat(bench.page), await seat(await bench.table.join("player1"))];
  const hero = await gm.hero();
  const apply = async (asker: typeof gm, targets: string[]): ReturnType<typeof gm.apply> => {
    const card = await gm.postHits(targets);
    return atDistance(bench, () => asker.apply(card));
  };
  const [own, asked] = [await repeat(3, () => apply(gm, [hero])), await repeat(3, () => apply(player, [hero]))];
  const middle = (runs: typeof own, key: "answered" | "shown"): number => median(runs.map((run) => run[key]));
  const mob = await apply(player, Array(MOB).fill(hero));

  const card = await gm.postHits([hero, ...(await gm.foes(MOB - 1))]);
  const [all, helm] = await atDistance(bench, () => Promise.all([gm.apply(card), player.takeOffHelm(hero)]));

  await gm.fillLedger(hero);
  const bytesFor = async (what: string, most: number, blow?: object): Promise<Figure> => {
    const last = await gm.postHits([hero], blow);
    await pause(1000);
    const before = bench.table.bytesSent(bench.page);
    await atDistance(bench, () => gm.apply(last));
    const kB = (bench.table.bytesSent(bench.page) - before) / 1000;
    return [what, `at most ${most} kB`, `${kB.toFixed(1)} kB`, kB <= most];
  };
  return [
    trips("One blow, applied by the GM", 2.5, middle(own, "answered")),
    trips("One blow, applied by a player", 4.5, middle(asked, "answered")),
    trips("Until the GM's card shows it as applied", 1.3, middle(own, "shown")),
    trips("Until the player's card shows it as applied", 2.3, middle(asked, "shown")),
    trips("Apply All on 20 tokens", 7, all.answered),
    trips("A player, one of the 20, takes off a helm during that", 6, helm),
    trips("A mob's 20 hits on one character, applied by its player", 6, mob.answered),
    await bytesFor("Bytes sent for one blow on a card, the ledger full", 5),
    await bytesFor("Likewise for fire on the whole body, denting every piece", 8, BREATH),
  ];
}

async function breath(bench: Bench): Promise<Figure[]> {
  const gm = await seat(bench.page);
  const hero = await gm.hero();
  const card = await gm.postBreath([hero, ...(await gm.foes(MOB - 1))]);
  const all = await atDistance(bench, () => gm.apply(card));

  await gm.fillLedger(hero);
  const last = await gm.postBreath([hero]);
  await pause(1000);
  const before = bench.table.bytesSent(bench.page);
  await atDistance(bench, () => gm.apply(last));
  const bytes = bench.table.bytesSent(bench.page) - before;
  return [
    trips("Apply All of a breath on 20 tokens", 7, all.answered),
    [
      "Bytes sent for one whole-body blow, the ledger full",
      "at most 8 kB",
      `${(bytes / 1000).toFixed(1)} kB`,
      bytes <= 8000,
    ],
  ];
}

async function mobs(bench: Bench): Promise<Figure[]> {
  const gm = await seat(bench.page);
  const placing = await atDistance(bench, () => gm.placeFoes(MOB));
  await bench.page.evaluate(
    `canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]).then(() => 0)`,
  );
  const foes = await gm.foes(MOB);
  return [
    trips("Drop everything on 20 foes", 8, await atDistance(bench, () => gm.dropEverything(foes))),
    trips("Placing 20 foes that dress at random", 7, placing),
  ];
}

async function trade(bench: Bench): Promise<Figure[]> {
  const [gm, player] = [await seat(bench.page), await seat(await bench.table.join("player1"))];
  const [hero, shop, bodies] = [await gm.hero(), await gm.openShop(), await gm.foes(5, 0)];
  return [
    trips("A player's purchase, with its line in chat", 8, await atDistance(bench, () => player.buy(shop, hero))),
    trips(
      "A player's Scavenge over five bodies, likewise",
      10,
      await atDistance(bench, () => player.scavenge(hero, bodies)),
    ),
  ];
}

async function crowd({ page }: Bench): Promise<Figure[]> {
  const gm = await seat(page);
  const hero = await gm.hero();
  await gm.fillLedger(hero);
  const [few, many] = [await gm.blowAmong(20, hero), await gm.blowAmong(2000, hero)];
  const measured = `${(many / few).toFixed(1)}× (${ms(few)} to ${ms(many)})`;
  return [["A blow among 2,000 actors against 20, on loopback", "at most 1.5×", measured, many / few <= 1.5]];
}

export const AT_LATENCY = [blows, breath, mobs, trade, crowd];
