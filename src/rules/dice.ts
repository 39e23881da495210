/** The most dice that one formula may roll. */
export const MOST_DICE = 100;

/** How many dice a formula spells out. A count in brackets, as in `(2 + 3)d6`, is taken for one. */
export function diceWritten(formula: string): number {
  const terms = formula.replace(/\[[^\]]*]|@[\w.-]+/g, " ").matchAll(/(?<![\w.])([\d.]*)d(?=[\d(%fc])/gi);
  return [...terms].reduce((sum, [, count]) => sum + Number(count || 1), 0);
}
