/** The GM asks for a check, and each owner answers. */
import { Refusal } from "../../host/text.js";
import { actorAt, gmIds, owns, publicName } from "../../host/tokens.js";
import { applyMode } from "../../host/versions.js";
import type { Fighter } from "../../data/inventory.js";
import { isCheck, type CheckMessage } from "../../data/message/check.js";
import { isRequest, type RequestMessage } from "../../data/message/request.js";
import { assertFitsCard } from "../combat/lines.js";
import { theLiving } from "../combat/rights.js";
import { asFighter } from "../jobs/guards.js";
import { mustHaveAbility, rollCheck } from "./roll.js";

export interface RequestOptions {
  steps?: number;
  /** Only GMs see the answers. */
  secret?: boolean;
}

/** Whispered to the GMs and to those who own the actors. */
export async function askForCheck(
  actors: Fighter[],
  ability: string,
  options: RequestOptions = {},
): Promise<RequestMessage> {
  if (!game.user.isGM) throw new Refusal("onlyGmAsks");
  if (actors.length === 0) throw new Refusal("askNobody");
  const living = theLiving([...new Set(actors)], (actor) => actor);
  assertFitsCard(living.length);
  const asked = living.map((actor) => {
    mustHaveAbility(actor, ability);
    return { actor: actor.uuid, name: publicName(actor) };
  });
  const whisper = game.users.filter((user) => living.some((actor) => owns(user, actor))).map(({ id }) => id);
  const message = await ChatMessage.create({ type: "request", system: { ...options, ability, asked }, whisper });
  if (!isRequest(message)) throw new Refusal("cancelled");
  return message;
}

/** Each actor's first answer from one of its owners, by its uuid. */
export function answersTo({ id }: RequestMessage): Map<string, CheckMessage> {
  const answers = new Map<string, CheckMessage>();
  const messages: unknown[] = game.messages.contents;
  for (const message of messages.filter(isCheck).filter(({ system }) => system.request === id)) {
    const actor = actorAt(message.system.lines[0]?.actor ?? "");
    if (actor?.uuid && message.author && owns(message.author, actor) && !answers.has(actor.uuid))
      answers.set(actor.uuid, message);
  }
  return answers;
}

/** The answers that this tab is rolling or sending. */
const underWay = new Set<string>();

export async function answerRequest(request: RequestMessage, uuid: string): Promise<CheckMessage> {
  const { ability, steps, secret } = request.system;
  const actor = asFighter(actorAt(uuid));
  const key = request.id + uuid;
  if (underWay.has(key) || answersTo(request).has(uuid)) throw new Refusal("answered", { name: publicName(actor) });
  const audience: ChatMessage.CreateData = {};
  applyMode(audience, secret ? "blind" : undefined);
  // Whoever asked sees the answer, even one rolled to oneself.
  if (Array.isArray(audience.whisper) && audience.whisper.length > 0)
    audience.whisper = [...new Set([...audience.whisper, ...gmIds()])];
  underWay.add(key);
  try {
    return await rollCheck(mustHaveAbility(actor, ability), { steps, request: request.id, audience });
  } finally {
    underWay.delete(key);
  }
}
