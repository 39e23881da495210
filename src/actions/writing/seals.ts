/**
 * A journal is stored on an actor, where its owners can write one of their own, and is finished with a GM's rights.
 * So the leader also puts a copy in a world setting, which only GMs can write, if it does what those owners couldn't.
 */
import * as v from "valibot";
import { ID } from "../../host/paths.js";
import { actorAt, owns } from "../../host/tokens.js";
import type { Journal } from "../../writer/index.js";
import { write } from "../jobs/current.js";
import type { Step } from "../jobs/steps.js";

const Steps = v.array(v.custom<Step>((step) => v.is(v.object({ do: v.string() }), step)));
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    id: v.string(),
    actors: v.array(v.string()),
    steps: v.array(Steps),
    followUp: Steps,
    revert: v.optional(v.record(v.pipe(v.string(), v.regex(/^(system\.|prototypeToken\.|name$|img$)/)), v.unknown())),
  }),
);

/** A step with nothing to write to, which has the executor take the job back. */
const IMPOSSIBLE: Step = { do: "delete", parent: "", ids: [] };

/** By holder: the latest journal that this tab sealed there. */
const sealed = new Map<string, string>();

const storedSeals = (): string[] => game.settings.get(ID, "writerSeals").split("\n");
const isPost = (step: Step): boolean => step.do === "create" && step.type === "ChatMessage";

/** Whether every player who owns the holder could take this step by hand. */
function isOwnBusiness(holder: Actor.Implementation, step: Step): boolean {
  const players = game.users.filter((user) => !user.isGM && owns(user, holder));
  const isTheirs = (uuid: unknown): boolean => {
    const actor = actorAt(String(uuid));
    return players.every((user) => !!actor && owns(user, actor));
  };
  if (players.length === 0 || step.do === "stamp" || step.do === "stampSave") return true;
  if (step.do === "debit") return isTheirs(step.actor);
  if (step.do === "update") return isTheirs(step.actor) && !JSON.stringify(step.edits).includes('"ownership');
  if (step.do === "create") return (step.type === "Item" || step.type === "ActiveEffect") && isTheirs(step.parent);
  return step.do === "delete" && isTheirs(step.parent);
}

/** Call with a job's first write. Seals of journals that are no longer open are dropped. */
export async function seal(journal: Journal<Step>, isOpen: (text: string) => boolean): Promise<void> {
  const [uuid = ""] = journal.actors;
  const holder = actorAt(uuid);
  const steps = [...journal.steps.flat(), ...journal.followUp];
  if (!game.user.isGM || (holder && steps.every((step) => isOwnBusiness(holder, step)))) return;
  sealed.set(uuid, JSON.stringify(journal));
  const seals = (): Set<string> => new Set([...storedSeals().filter(isOpen), ...sealed.values()]);
  await write(() => game.settings.set(ID, "writerSeals", [...seals()].join("\n")));
}

export const unseal = (holder: string): boolean => sealed.delete(holder);

/** A stored journal, as far as it can be trusted. Unsealed, it posts nothing, and is taken back if it reaches further. */
export function readJournal(holder: Actor.Implementation, text: string): Journal<Step> | undefined {
  const { success, output: journal } = v.safeParse(Stored, text);
  if (!success || journal.actors[0] !== holder.uuid) return undefined;
  if (storedSeals().includes(text) || (!game.user.isGM && holder.isOwner)) return journal;
  const isAllowed = (step: Step): boolean => isOwnBusiness(holder, step);
  const whole = journal.steps.flat().every((step) => isPost(step) || isAllowed(step));
  return {
    ...journal,
    steps: whole ? journal.steps.map((stage) => stage.filter(isAllowed)) : [[IMPOSSIBLE]],
    followUp: whole ? journal.followUp.filter(isAllowed) : [],
  };
}
