/** This tab's delayed requests: shown until they are answered, and not made a second time meanwhile. */
import * as v from "valibot";
import { isRecord } from "../../host/input.js";
import { Refusal, notify, t } from "../../host/text.js";
import type { Delayed, OnDelay } from "../../writer/index.js";
import { writer } from "./current.js";

/** What a request's body says for the asker's own use. `intent` is the same for requests that mean the same. */
export const Label = v.object({ name: v.optional(v.string(), ""), intent: v.optional(v.string()) });

const listeners: (() => void)[] = [];
let shown: { text: string; remove?: () => void } = { text: "" };
let anyRefused = false;

const labelOf = ({ body }: Delayed): v.InferOutput<typeof Label> => v.parse(Label, body);

function describe(delayed: Delayed[]): string {
  if (delayed.length === 0) return "";
  const leader = game.users.get(writer().election.leader);
  const name = (leader?.active ? leader : game.users.activeGM)?.name ?? t("Writer.anyGm");
  const names = [...new Set(delayed.map((request) => labelOf(request).name))];
  const what = names.length === 1 && names[0] ? t("Writer.underWay", { name: names[0] }) : t("Writer.allUnderWay");
  const wait = delayed[0]?.wait;
  return wait ? `${what} ${t(`Writer.${wait}`, { name })}` : what;
}

export const reportDelay: OnDelay = (delayed, ended) => {
  const text = describe(delayed);
  if (text !== shown.text) {
    shown.remove?.();
    const notice = text ? ui.notifications?.warn(foundry.utils.escapeHTML(text), { permanent: true }) : undefined;
    shown = { text, remove: () => notice?.remove() };
    for (const listener of listeners) listener();
  }
  if (!ended) return;
  anyRefused ||= !isRecord(ended.answer?.done);
  if (delayed.length > 0) return;
  if (!anyRefused) notify("info", t("Writer.over"));
  anyRefused = false;
};

/** What is delayed and whom it waits for, in words. Empty if nothing is. */
export const underWay = (): string => shown.text;

export const onUnderWay = (listener: () => void): void => void listeners.push(listener);

export function assertNotUnderWay(intent: string): void {
  if (writer().client.delayed.some((request) => labelOf(request).intent === intent)) throw new Refusal("underWay");
}

/** A window has been closed while it waited. A request that has left can't be called back. */
export function leaveUnderWay(): void {
  notify("warn", t("Writer.notWithdrawn"));
  writer().client.delayAll();
}
