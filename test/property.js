import fc from "fast-check";

const SHARE = 1 / 5;
const FEWEST = 10;

/** Checks a property: `numRuns` cases in `npm run test:long`, and the first fifth of the same cases otherwise. */
export function check(property, { seed, numRuns }) {
  const quick = Math.min(numRuns, Math.max(FEWEST, Math.ceil(numRuns * SHARE)));
  return fc.assert(property, { seed, numRuns: process.env.FULL_PASS ? numRuns : quick });
}
