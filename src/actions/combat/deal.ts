/** Damage or healing with no attack: a number that a GM types, an ordinary roll in chat, or a journal's button. */
import { icon } from "../../host/paths.js";
import { Refusal, t } from "../../host/text.js";
import type { Card, Line } from "../../data/message/attack.js";
import { ALL, type StruckRow } from "../../rules/array.js";
import type { Strike } from "../../rules/body.js";
import { traitsOf, type StrikeKind } from "../../rules/kinds.js";
import type { Save } from "../../rules/saves.js";
import { applyLines } from "./apply.js";
import { postCard, trayFor, type DiceTray } from "./post.js";
import { mayDamage } from "./rights.js";
import { aimedAt, reachedBy, type Target } from "./targets.js";

export type Dealt = Pick<Strike, "damage" | "kind" | "row"> & { formula?: string; save?: Save };

/** An ordinary roll in chat, and who may see what is made of it. */
export interface PlainRoll {
  damage: number;
  formula: string;
  audience: ChatMessage.CreateData;
}

/** The row of an item's harm, if that is not left to chance. */
export const rowFor = (kind: StrikeKind, wholeBody: boolean): StruckRow | undefined =>
  wholeBody && traitsOf(kind).scatters ? ALL : undefined;

/** A line for each target, or with none, one that is given its target later. */
export async function linesFor(targets: Target[], dealt: Dealt, dice: DiceTray): Promise<Partial<Line>[]> {
  const lines: Partial<Line>[] = [];
  for (const target of targets.length > 0 ? targets : [undefined]) {
    const line = { ...dealt, row: dealt.row ?? (await dice.unaimedRow(dealt.kind)) };
    lines.push(target ? aimedAt(line, target) : line);
  }
  return lines;
}

async function postDamage(targets: Target[], dealt: Dealt, dice: DiceTray, title = ""): Promise<Card> {
  const { heals } = traitsOf(dealt.kind);
  const card = {
    source: "damage",
    title: title || t(heals ? `Kind.${dealt.kind}` : "Card.damage"),
    img: heals ? icon("health-normal") : icon("pierced-body"),
    lines: await linesFor(targets, dealt, dice),
  } as const;
  return postCard(card, dice, { alias: game.user.name });
}

/** Posts one card for all these targets, and applies what the user may. `audience` keeps a secret roll's card as secret. */
export async function deal(targets: Target[], dealt: Dealt, audience?: ChatMessage.CreateData): Promise<void> {
  if (targets.length === 0) throw new Refusal("selectTokens");
  const card = await postDamage(targets, dealt, trayFor(targets, audience));
  const allowed = targets.flatMap(({ actor }, index) => (mayDamage(game.user, actor, dealt.kind) ? index : []));
  await applyLines(card, allowed);
}

/** Rolls once for the user's targets, or else the selected tokens. The card waits to be applied. */
export async function rollDamage(harm: Omit<Dealt, "damage"> & { formula: string }, title?: string): Promise<Card> {
  const targets = reachedBy("button", harm.kind);
  const dice = trayFor(targets);
  return postDamage(targets, { ...harm, damage: await dice.damage(harm.formula, {}, harm.kind) }, dice, title);
}
