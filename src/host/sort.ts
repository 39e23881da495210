/** The gap between neighbours' `sort`, as Foundry spaces them. */
export const SORT_STEP = 100_000;

/** Documents' data, each sorted after the one before. */
export const inOrder = <Data>(list: Data[], first = SORT_STEP): (Data & { sort: number })[] =>
  list.map((data, index) => ({ ...data, sort: first + index * SORT_STEP }));
