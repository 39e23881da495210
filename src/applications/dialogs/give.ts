import { handOver } from "../../actions/inventory/handover.js";
import { itemOf } from "../../actions/jobs/guards.js";
import { Refusal, t } from "../../host/text.js";
import { actorAt } from "../../host/tokens.js";
import { bulkOf, isFighter, isLoot, type Fighter, type SystemItem } from "../../data/inventory.js";
import type { Choice } from "../views/choices.js";
import { overloadText } from "../views/overload.js";
import type { Parent } from "../windows.js";
import { LiveDialog, type Answers, type Preview, type View } from "./live-dialog.js";

/** The characters that the user knows of, and the tokens that they can see. A shop buys, and takes no gifts. */
function receiversOf(actor: Fighter): Choice[] {
  const names = new Map<string, string>();
  for (const other of game.actors) if (other.type === "character" && other.visible) names.set(other.uuid, other.name);
  for (const { visible, actor: other, name } of canvas?.tokens?.placeables ?? [])
    if (visible && (isFighter(other) || (isLoot(other) && !other.system.shop))) names.set(other.uuid, name);
  names.delete(actor.uuid);
  if (names.size === 0) throw new Refusal("nobodyToGive");
  return [...names].map(([value, label]) => ({ value, label }));
}

class Give extends LiveDialog {
  protected readonly subject = "give";
  /** Whom the dialog last named, so that another is never put in their place unasked. */
  #receiver: Choice["value"] | undefined;

  constructor(
    private readonly actor: Fighter,
    private readonly item?: SystemItem,
  ) {
    super();
  }

  protected override fields(): View {
    const { actor } = this;
    const item = this.item && itemOf(actor, this.item.id);
    const receivers = receiversOf(actor);
    const wanted = this.entered("to") ?? (this.#receiver ??= receivers[0]?.value);
    if (!receivers.some(({ value }) => value === wanted)) receivers.unshift({ value: "", label: "" });
    const to = receivers[0]?.value && this.#receiver;
    return { id: this.id, receivers, to, name: item?.name, img: item?.img, coins: actor.system.cash.carried };
  }

  protected preview(answers: Answers): Preview {
    const [to, coins] = [answers.text("to"), answers.number("coins", 0)];
    if (!to) return { view: {}, problem: t("Dialog.give.gone") };
    const items = this.item ? [this.item.id] : [];
    const over = overloadText(actorAt(to), this.item ? bulkOf(this.item) : 0, coins);
    return { view: { over }, accept: () => handOver({ actor: this.actor.uuid, to, items, coins }) };
  }
}

/** Hands over an item, or without one, coins. */
export const openGive = (actor: Fighter, item?: SystemItem, parent?: Parent): Promise<unknown> =>
  new Give(actor, item).open(parent);
