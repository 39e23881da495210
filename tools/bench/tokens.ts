/** Figures as tokens. */
import { growth, type Figure } from "./figure.js";
import { inject } from "./inject.js";
import type { Bench } from "./table.js";
import type * as InPage from "./tokens-page.js";

const [BLOWS, CHANGES] = [10, 200];

export async function tokens({ page }: Bench): Promise<Figure[]> {
  const call = await inject<typeof InPage>(page, "tools/bench/tokens-page.ts", "tokenBench");
  const { few, many, writes } = await call.drawing(5, 50);
  const [what, target, measured, met] = growth("Drawing 50 dressed tokens against 5", few, many);
  const redrawn = await call.glancingBlows(BLOWS);
  const { before, after } = await call.changes(CHANGES);
  return [
    [what, `${target}, no write`, `${measured}, ${writes} writes`, met && writes === 0],
    ["A blow that changes no look", "redraws no token", `${redrawn} redrawn in ${BLOWS} blows`, redrawn === 0],
    [`${CHANGES} changes of outfit`, "no growth in textures", `${before} before, ${after} after`, after <= before],
  ];
}
