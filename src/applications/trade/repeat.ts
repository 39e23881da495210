import { attemptAll } from "../../host/text.js";
import { showWaiting, type Action, type Actions, type Handlers } from "../views/waiting.js";
import { idAt } from "./goods.js";

/** A click on a busy button that comes later than this after the last is impatience. */
const SERIES_MS = 1000;

/** A row's action that runs for each click of a series. A double-click is one, until a third shows it was counting. */
export function repeatable<App>(action: Action<App>, guard: (actions: Actions<App>) => Handlers): Handlers[string] {
  const { once } = guard({ once: action });
  let last = { row: "", at: 0 };
  return async function (this: App, event, target) {
    const [row, { detail, timeStamp }, busy] = [idAt(target), event, target.hasAttribute("aria-busy")];
    const inSeries = row === last.row && timeStamp - last.at < SERIES_MS;
    const begins = detail <= 1 && !busy;
    if (inSeries || begins) last = { row, at: timeStamp };
    if (!inSeries || begins || detail === 2) return once?.call(this, event, target);
    if (detail > 0) target.blur();
    const act = (): unknown => action.call(this, event, target);
    showWaiting(target, attemptAll(detail === 3 ? [act, act] : [act]));
  };
}
