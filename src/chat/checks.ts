/** The cards of checks and of requests for them, and `[[/check Might]]`. */
import { answerRequest, answersTo } from "../actions/checks/request.js";
import { mustHaveAbility, rollCheck, targetLabel } from "../actions/checks/roll.js";
import { theLiving } from "../actions/combat/rights.js";
import { doers, selectedFighters } from "../actions/combat/targets.js";
import { requestCheck } from "../applications/dialogs/check.js";
import { stepsName } from "../applications/views/choices.js";
import { renderElement, type View } from "../applications/views/dom.js";
import { Refusal, t } from "../host/text.js";
import { actorAt, isHidden, observes } from "../host/tokens.js";
import { isDead } from "../data/inventory.js";
import { isCheck, type CheckMessage } from "../data/message/check.js";
import type { RequestMessage } from "../data/message/request.js";
import { outcomeOf } from "../rules/checks.js";
import { registerEnricher, type Link } from "./enrichers.js";
import { redrawCard, registerCard } from "./message.js";

const titleOf = ({ system }: CheckMessage): string => (system.morale ? t("Check.morale") : system.title);

/** A target is a foe's secret, as its AR is. */
function linesOf({ system, rolls }: CheckMessage): { name: string; result: string }[] {
  return system.lines.map((line, index) => {
    const { total = 0, formula = "" } = rolls[index] ?? {};
    const outcome = outcomeOf(total, line);
    const notes = observes(actorAt(line.actor)) && [
      targetLabel(line) && t("Check.needs", { target: targetLabel(line) }),
      line.steps && stepsName(line.steps),
      line.overload && t("Check.overload", { steps: stepsName(-line.overload) }),
    ];
    return {
      name: line.name,
      total,
      die: /^\d*d\d+$/.test(formula) && formula.replace(/^1d/, "d"),
      outcome,
      result: outcome === "rolled" ? "" : t(`Check.${system.morale ? "Morale" : "Result"}.${outcome}`),
      notes: notes && notes.filter(Boolean).join(" · "),
    };
  });
}

/** The one who made a blind roll is among its recipients. */
const checkSummary = (message: CheckMessage): string[] => [
  titleOf(message),
  ...linesOf(message).map(({ name, result }, index) =>
    message.blind ? name : `${name}: ${message.rolls[index]?.total} ${result}`.trim(),
  ),
];

function requestView(request: RequestMessage): View {
  const { ability, steps, secret, asked } = request.system;
  const answers = answersTo(request);
  const rows = asked.flatMap(({ actor: uuid, name }) => {
    const [actor, answer] = [actorAt(uuid), answers.get(uuid)];
    if (actor && isHidden(actor) && !actor.isOwner) return [];
    const line = answer?.isContentVisible ? linesOf(answer)[0] : undefined;
    const dead = !answer && !!actor && isDead(actor);
    const canRoll = !answer && !dead && !!actor?.isOwner;
    return [{ ...line, uuid, name, isAnswered: !!answer, isSeen: !!line, dead, canRoll }];
  });
  const passed = rows.filter((row) => "outcome" in row && row.outcome === "passed").length;
  const isTallied = rows.length > 1 && rows.every(({ isSeen, result }) => isSeen && result);
  return {
    ability,
    notes: [steps && stepsName(steps), secret && t("Check.secret")].filter(Boolean).join(" · "),
    rows,
    tally: isTallied && t("Check.tally", { passed, count: rows.length }),
  };
}

/** Rolls for the selected tokens, or else a player's character. A GM with none selected, or with Shift, asks instead. */
async function onCheckLink({ ability = "", steps: typed }: DOMStringMap, event: MouseEvent): Promise<unknown> {
  const steps = Number(typed ?? 0);
  const selected = selectedFighters().map(({ actor }) => actor);
  if (game.user.isGM && (event.shiftKey || selected.length === 0)) return requestCheck(selected, { ability, steps });
  const actors = theLiving(doers(), ({ actor }) => actor);
  if (actors.length === 0) throw new Refusal("selectTokens");
  for (const item of actors.map(({ actor }) => mustHaveAbility(actor, ability))) await rollCheck(item, { steps });
}

function checkLink(words: string[], label?: string): Link | null {
  const [, sign, count] = /^([-+−–])(\d)$/.exec(words.at(-1) ?? "") ?? [];
  const steps = Number(count ?? 0) * (sign === "+" ? 1 : -1);
  const ability = (sign ? words.slice(0, -1) : words).join(" ").replace(/^["“]|["”]$/g, "");
  if (!ability) return null;
  const plain = t("Check.link", { ability });
  return {
    label: label ?? (steps ? `${plain} (${stepsName(steps)})` : plain),
    icon: "dice",
    data: { ability, steps: String(steps) },
  };
}

function onCheckChanged(message: unknown): void {
  const request = isCheck(message) && game.messages.get(message.system.request);
  if (request) void redrawCard(request);
}

export function registerChecks(): void {
  registerCard(
    "check",
    (message) =>
      renderElement("chat/check", { title: titleOf(message), img: message.system.img, lines: linesOf(message) }),
    { summary: checkSummary },
  );
  registerCard("request", (request) => renderElement("chat/request", requestView(request)), {
    actions: (request) => ({ answer: (_event, { dataset }) => answerRequest(request, dataset.actor ?? "") }),
    follows: ({ system }) => system.asked.map(({ actor }) => actor),
    summary: ({ system }) => [t("Check.asks", { ability: system.ability })],
  });
  registerEnricher("check", checkLink, onCheckLink);
  for (const name of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    Hooks.on(name, onCheckChanged);
}
