/** The pages of docs/ that are for players and GMs, in the order of the manual. */
export const MANUAL_PAGES = [
  "guide",
  "handout",
  "combat",
  "outfits",
  "trade",
  "checks",
  "party",
  "foes",
  "text-format",
  "rules",
].map((name) => `docs/${name}.md`);
