/** What is measured on the built system, in the sandbox. */
import type { Page } from "playwright-core";
import type { openTable } from "../../test/table/table.js";
import { growth, ms, type Figure } from "./figure.js";
import { inject } from "./inject.js";
import type * as InPage from "./page.js";
import { median, repeat, sum } from "./stats.js";

type Table = Awaited<ReturnType<typeof openTable>>;
export type Bench = { table: Table; page: Page; call: typeof InPage };

export async function joinBench(table: Table): Promise<Bench> {
  const page = await table.join("gm");
  const call = await inject<typeof InPage>(page, "tools/bench/page.ts", "bench");
  await page.waitForSelector(".aa-card");
  return { table, page, call };
}

async function dragging({ call }: Bench): Promise<Figure[]> {
  const { moves, renders, writes } = await call.dragPreview();
  const measured = `${ms(median(moves))}, ${writes} writes, ${renders} renders`;
  const met = median(moves) < 4 && writes + renders === 0;
  return [["Drag preview, one move", "under 4 ms, no write or render", measured, met]];
}

async function sheets({ call }: Bench): Promise<Figure[]> {
  const [few, many] = [await call.redraws(17), await call.redraws(170)];
  const time = median(few.times.map(sum));
  return [
    ["Sheet after a blow, all its renders, with the figure", "under 100 ms", ms(time), time < 100],
    ["Sheet after a blow: focus, scroll and typing", "kept", few.kept ? "kept" : "lost", few.kept],
    growth("170 items against 17: re-render", time, median(many.times.map(sum))),
    growth("170 items against 17: opening the sheet", await call.opening(17), await call.opening(170)),
  ];
}

async function cards({ call }: Bench): Promise<Figure[]> {
  const [few, many] = [await call.chat(50), await call.chat(500)];
  const mob = await call.muster(50);
  // By turns, since the world grows with each blow.
  const turns = await repeat(5, async () => ({
    five: await call.applyAll(mob.slice(0, 5)),
    all: await call.applyAll(mob),
  }));
  return [
    growth("500 cards against 50: drawing them", few.draw, many.draw),
    growth("500 cards against 50: a blow, with every preview following", few.follow, many.follow),
    growth(
      "Apply All on 50 tokens against 5",
      median(turns.map(({ five }) => five)),
      median(turns.map(({ all }) => all)),
    ),
  ];
}

async function shops({ call }: Bench): Promise<Figure[]> {
  return [growth("A shop of 300 wares against 30: opening it", await call.shopping(30), await call.shopping(300))];
}

export const TIMINGS = [dragging, sheets, cards, shops];
