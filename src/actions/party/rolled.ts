/** What a user has rolled for their next character. It waits on their User until the job that makes one spends it. */
import * as v from "valibot";
import { choiceOf, listOf, shortText, wholeNumber } from "../../host/input.js";
import { ID } from "../../host/paths.js";
import { Refusal } from "../../host/text.js";
import { CELLS } from "../../rules/array.js";
import { PURSE } from "../../rules/kit.js";
import { setOn, storedAt, type Changes, type Step } from "../jobs/steps.js";

/** As JSON, so that each record replaces the last whole. */
const PATH = `flags.${ID}.rolled`;

/** Things of the Armoury's, with their dents and where they are worn. */
export const Picks = listOf(
  v.object({ id: shortText, ctc: v.optional(wholeNumber), cells: v.optional(listOf(choiceOf(CELLS))) }),
);
export type Picked = v.InferOutput<typeof Picks>[number];

/** All that there is under `scarceStart`. It is rolled either way, as the GM may switch that on at any moment. */
const Lot = v.object({ draw: Picks, kit: Picks, keepsake: v.optional(shortText) });
export type Lot = v.InferOutput<typeof Lot>;

/** Whatever else must not be rolled twice belongs here, with a default for records that were stored without it. */
const Rolled = v.object({
  /** Also that of the card that announces the character, and of its actor unless that was a blank. */
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  purse: v.object({ coins: v.pipe(v.number(), v.safeInteger(), v.maxValue(PURSE.most)), roll: v.string() }),
  lot: v.optional(Lot, { draw: [], kit: [] }),
});
export type Rolled = v.InferOutput<typeof Rolled>;

export function rolledBy(user: User.Implementation): Rolled | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), Rolled), storedAt(user, PATH));
  return success && !game.actors.has(output.id) ? output : undefined;
}

type RollLot = (purse: number) => Lot;

async function roll(rollLot: RollLot): Promise<Rolled> {
  const dice = await new Roll(PURSE.formula).evaluate();
  const rolled = {
    id: foundry.utils.randomID(),
    purse: { coins: dice.total, roll: JSON.stringify(dice) },
    lot: rollLot(dice.total),
  };
  await game.user.update(foundry.utils.expandObject({ [PATH]: JSON.stringify(rolled) }));
  if (!rolledBy(game.user)) throw new Refusal("notSaved", { name: game.user.name });
  return rolled;
}

let rolling: Promise<Rolled> | undefined;

/** This user's record. It is stored before it is shown. */
export const rollOnce = async (rollLot: RollLot): Promise<Rolled> =>
  rolledBy(game.user) ?? (rolling ??= roll(rollLot).finally(() => (rolling = undefined)));

export function mustHaveRolled(user: User.Implementation, id: string): Rolled {
  const rolled = rolledBy(user);
  if (rolled?.id !== id) throw new Refusal("purseSpent");
  return rolled;
}

export const spendRolled = (user: User.Implementation, alongside: Changes): Step =>
  setOn(user, { ...alongside, [PATH]: "" });
