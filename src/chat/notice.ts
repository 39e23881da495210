import { t } from "../host/text.js";
import { actorAt, observes } from "../host/tokens.js";
import type { Notice } from "../data/message/notice.js";
import { renderElement } from "../applications/views/dom.js";
import { drawWelcome } from "./welcome.js";

/** What an action costs a combatant. The system forbids none of them. */
const TIME: Partial<Record<Notice["event"], string>> = {
  wear: "minutes",
  takeOff: "minutes",
  refit: "minutes",
  repair: "minutes",
  lighten: "minutes",
  trim: "minutes",
  patch: "minutes",
  tearOff: "action",
  tornOnly: "action",
  wash: "action",
};

/** The actions whose coins are a cost, which may have been waived. */
const COSTLY: Notice["event"][] = ["repair", "buy", "lighten", "trim"];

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
  const coins =
    seen &&
    notice.coins > 0 &&
    t(`Notice.${!COSTLY.includes(event) ? "coins" : paid ? "paid" : "unpaid"}`, { coins: notice.coins });
  const time = inCombat && TIME[event] && t(`Notice.${TIME[event]}`);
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
