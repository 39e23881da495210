/** What a user has rolled for their next character. It waits on their User until the job that makes one spends it. */
import * as v from "valibot";
import { ID } from "../../host/paths.js";
import { Refusal } from "../../host/text.js";
import { PURSE } from "../../rules/kit.js";
import { setOn, storedAt, type Changes, type Step } from "../jobs/steps.js";

/** As JSON, so that each record replaces the last whole. */
const PATH = `flags.${ID}.rolled`;

/** Whatever else must not be rolled twice belongs here, with a default for records that were stored without it. */
const Rolled = v.object({
  /** Also that of the card that announces the character, and of its actor unless that was a blank. */
  id: v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/)),
  purse: v.object({ coins: v.pipe(v.number(), v.safeInteger(), v.maxValue(PURSE.most)), roll: v.string() }),
});
export type Rolled = v.InferOutput<typeof Rolled>;

export function rolledBy(user: User.Implementation): Rolled | undefined {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), Rolled), storedAt(user, PATH));
  return success && !game.actors.has(output.id) ? output : undefined;
}

async function roll(): Promise<Rolled> {
  const dice = await new Roll(PURSE.formula).evaluate();
  const rolled = { id: foundry.utils.randomID(), purse: { coins: dice.total, roll: JSON.stringify(dice) } };
  await game.user.update(foundry.utils.expandObject({ [PATH]: JSON.stringify(rolled) }));
  if (!rolledBy(game.user)) throw new Refusal("notSaved", { name: game.user.name });
  return rolled;
}

let rolling: Promise<Rolled> | undefined;

/** This user's record. It is stored before it is shown. */
export const rollOnce = async (): Promise<Rolled> =>
  rolledBy(game.user) ?? (rolling ??= roll().finally(() => (rolling = undefined)));

export function mustHaveRolled(user: User.Implementation, id: string): Rolled {
  const rolled = rolledBy(user);
  if (rolled?.id !== id) throw new Refusal("purseSpent");
  return rolled;
}

export const spendRolled = (user: User.Implementation, alongside: Changes): Step =>
  setOn(user, { ...alongside, [PATH]: "" });
