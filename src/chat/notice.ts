import { t } from "../host/text.js";
import { actorAt, observes } from "../host/tokens.js";
import type { Notice } from "../data/message/notice.js";
import { isWorkName } from "../rules/smith.js";
import { renderElement } from "../applications/views/dom.js";
import { drawWelcome } from "./welcome.js";

/** What an action costs a combatant. The system forbids none of them. */
const TIME: Partial<Record<Notice["event"], string>> = {
  wear: "minutes",
  takeOff: "minutes",
  refit: "minutes",
  tearOff: "action",
  tornOnly: "action",
  wash: "action",
};

const headline = ({ event, actorName, otherName, kind }: Notice): string =>
  t(`Notice.${event}`, { name: actorName, other: otherName, kind: t(`Kind.${kind}`).toLocaleLowerCase() });

export async function drawNotice(notice: Notice): Promise<HTMLElement> {
  const { event, inCombat, paid } = notice;
  if (event === "welcome") return drawWelcome();
  const seen = observes(actorAt(notice.actor));
  const items = notice.items.map((item) => ({
    ...item,
    restored: seen && item.restored,
    stateName: item.state === "sound" ? "" : t(`State.${item.state}`),
  }));
  // A cost, unlike other coins, may have been waived.
  const label = event !== "buy" && !isWorkName(event) ? "coins" : paid ? "paid" : "unpaid";
  const coins = seen && notice.coins > 0 && t(`Notice.${label}`, { coins: notice.coins });
  const takes = isWorkName(event) ? "minutes" : TIME[event];
  const time = inCombat && takes && t(`Notice.${takes}`);
  return renderElement("chat/notice", {
    text: headline(notice),
    items,
    coins,
    time,
  });
}

/** The notice as plain lines, less the numbers that only the actor's observers see. */
export function noticeSummary(notice: Notice): string[] {
  return notice.event === "welcome" ? [] : [headline(notice), ...notice.items.map(({ name }) => name)];
}
