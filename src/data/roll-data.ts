/** Every formula is read and rolled here, with its roll data and within the limit on dice. */
import { Refusal, messageOf } from "../host/text.js";
import { asDamage } from "../rules/attack.js";
import { MOST_DICE, diceWritten } from "../rules/dice.js";

type RollData = Record<string, unknown>;
export type Rolled = Roll.Evaluated<Roll<RollData>>;

/** What `@` reaches in every formula and enricher: the actor's own paths, and under `item` those of the item at hand. */
export function rollDataOf(actor: { system: object } | null, item?: { system: object }): RollData {
  return { ...actor?.system, ...(item && { item: { ...item.system } }) };
}

/** Why a formula is past the limit, if it is. A stored one may be, so no schema asks this. */
export const excessOf = (formula: string, dice = diceWritten(formula)): Refusal | undefined =>
  dice > MOST_DICE ? new Refusal("tooManyDice", { formula: formula.slice(0, 60), most: MOST_DICE }) : undefined;

function unrolled(formula: string, data: RollData): Roll<RollData> {
  const excess = excessOf(formula, diceWritten(Roll.replaceFormulaData(formula, data, { missing: "0" })));
  if (excess) throw excess;
  return new Roll(formula, data);
}

/** A formula with its `@` names filled in. */
export const resolved = (formula: string, data: RollData): string => unrolled(formula, data).formula;

async function evaluated(formula: string, data: RollData, options: Roll.Options): Promise<Rolled> {
  try {
    return await unrolled(formula, data).evaluate(options);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("unrollable", { formula, cause: messageOf(error) });
  }
}

/** Rolls nothing. A count that is worked out, as in `(@level)d6`, is taken at its greatest. */
export async function assertRollable(formula: string, data: RollData): Promise<void> {
  const { dice } = await evaluated(formula, data, { maximize: true, allowInteractive: false });
  const count = dice.reduce((sum, { number }) => sum + (number ?? 0), 0);
  const excess = excessOf(formula, count);
  if (excess) throw excess;
}

/** In a job, leave `allowInteractive` off: a prompt for dice entered by hand would hold up the writer. */
export async function rollFormula(
  formula: string,
  data: RollData,
  { allowInteractive = false, flavor = "" } = {},
): Promise<Rolled> {
  await assertRollable(formula, data);
  const roll = await evaluated(formula, data, { allowInteractive });
  if (!Number.isFinite(roll.total)) throw new Refusal("noTotal", { formula, rolled: roll.formula });
  if (!Number.isSafeInteger(asDamage(roll.total))) throw new Refusal("hugeTotal", { formula });
  Object.assign(roll.options, { flavor });
  return roll;
}
