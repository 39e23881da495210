/** The server stores a stalled write whenever it arrives, though its sender has been replaced. GMs are told of it. */
import { readJobOptions } from "../../host/job-options.js";
import { t } from "../../host/text.js";
import { onActorChange } from "../../host/watch.js";
import { isFighter, isSystemActor, type SystemActor } from "../../data/inventory.js";

interface Seen {
  term: number;
  /** The job that was written in that term, or null if there were several. */
  only: unknown;
  numbers: string;
}

function numbersOf(actor: SystemActor): string {
  const coins = t("Party.coins", { coins: actor.system.cash.carried });
  return isFighter(actor) ? t("Writer.numbers", { hp: actor.system.hp.value, coins }) : coins;
}

export function watchLateWrites(): void {
  const latest = new Map<unknown, Seen>();
  onActorChange((actor, _user, options) => {
    if (!game.user.isGM || !isSystemActor(actor)) return;
    const { job, term } = readJobOptions(options);
    const [seen, numbers] = [latest.get(actor.uuid), numbersOf(actor)];
    if (typeof term === "number" && (!seen || term > seen.term))
      return void latest.set(actor.uuid, { term, only: job, numbers });
    if (!seen) return;
    // If the next leader has only done the same job, the late write changes nothing.
    if (typeof term === "number" && job !== seen.only) {
      const text = t("Writer.late", { name: actor.name, before: seen.numbers, after: numbers });
      if (term < seen.term) ui.notifications?.warn(foundry.utils.escapeHTML(text), { permanent: true });
      else seen.only = null;
    }
    seen.numbers = numbers;
  });
}
