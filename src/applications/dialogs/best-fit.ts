import { asFighter, systemActorAt } from "../../actions/jobs/guards.js";
import { mustSolve } from "../../actions/outfits/permit.js";
import { propose } from "../../actions/outfits/proposal.js";
import { priceToWear, wearOutfit } from "../../actions/outfits/wear-outfit.js";
import { refusalToSell } from "../../actions/inventory/checkout.js";
import { inventoryOf, isArmour, type Armour, type Fighter } from "../../data/inventory.js";
import { idFor, pieceFor } from "../../data/pieces.js";
import { Refusal, t } from "../../host/text.js";
import { actorAt, publicName } from "../../host/tokens.js";
import { wornForPowers } from "../../rules/appraise.js";
import { bestFit } from "../../rules/arrange.js";
import { isDestroyed, type Piece } from "../../rules/piece.js";
import { changesTo, comparisonView } from "../outfits/comparison.js";
import { wardrobeRow } from "../outfits/wardrobe.js";
import type { Parent } from "../windows.js";
import { LiveDialog, type Answers, type Preview, type View } from "./live-dialog.js";

class BestFit extends LiveDialog {
  static override DEFAULT_OPTIONS = { position: { width: 780 } };
  protected readonly subject = "bestFit";

  constructor(
    readonly uuid: string,
    private readonly wanted?: Armour,
  ) {
    super();
  }

  get #actor(): Fighter {
    return asFighter(systemActorAt(this.uuid));
  }

  /** The wanted piece, unless it is the actor's already. */
  get #incoming(): Armour | undefined {
    const { wanted } = this;
    if (!wanted || wanted.actor?.uuid === this.uuid) return undefined;
    if (wanted.actor && !wanted.actor.items.has(wanted.id)) throw new Refusal("itemGone");
    return wanted;
  }

  get #wardrobe(): Armour[] {
    const incoming = this.#incoming;
    return [...inventoryOf(this.#actor).filter(isArmour), ...(incoming ? [incoming] : [])];
  }

  /** A wanted piece comes first: those worn for their powers stay on only as far as they leave it room. */
  #insistedAtFirst(pieces: Piece[]): string[] {
    const actor = this.#actor;
    const insist = this.wanted ? [idFor(actor, this.wanted)] : [];
    for (const id of wornForPowers(pieces))
      if (!this.wanted || bestFit(pieces, { ...actor.system.fitOptions, insist: [...insist, id] })) insist.push(id);
    return insist;
  }

  override get title(): string {
    const actor = actorAt(this.uuid);
    return actor ? t("Outfit.title", { title: super.title, name: publicName(actor) }) : super.title;
  }

  protected override fields(): View {
    const actor = this.#actor;
    const usable = this.#wardrobe.filter((item) => !isDestroyed(item.system));
    const insist = this.#insistedAtFirst(usable.map((item) => pieceFor(actor, item)));
    return {
      rows: usable.map((item) => ({ ...wardrobeRow(actor, item), insist: insist.includes(idFor(actor, item)) })),
    };
  }

  protected preview(answers: Answers): Preview {
    mustSolve();
    const actor = this.#actor;
    const before = this.#wardrobe.map((item) => pieceFor(actor, item));
    const insist = before.filter(({ id }) => answers.ticked(id)).map(({ id }) => id);
    const fitted = bestFit(before, { ...actor.system.fitOptions, insist });
    if (!fitted) throw new Refusal("cannotWearTogether");
    // A new piece that wouldn't be worn isn't taken.
    const after = fitted.filter(({ id, cells }) => cells.length > 0 || id !== this.#incoming?.uuid);
    const incoming = after.length === fitted.length ? this.#incoming : undefined;
    const items = new Map(incoming ? [[incoming.uuid, incoming]] : []);
    const changes = changesTo(actor, after);
    const outfit = propose(after, actor.system.statsWith(after));
    const price = priceToWear(incoming);
    const problem = incoming && price !== undefined ? refusalToSell(incoming, actor)?.message : undefined;
    return {
      problem,
      label: price === undefined ? undefined : t("Dialog.bestFit.buy", { price }),
      view: {
        price,
        changes,
        unaimed: actor.system.fitOptions.unaimed,
        comparison: comparisonView(actor, after, { uid: this.id, items, coins: -(price ?? 0) }),
      },
      accept: changes.length > 0 && !problem ? () => wearOutfit(actor, outfit, incoming, price) : undefined,
    };
  }
}

/** With `wanted`, makes room for that piece, which the actor need not have yet. An actor has one such window. */
export async function openBestFit(actor: Fighter, options: { wanted?: Armour; parent?: Parent } = {}): Promise<void> {
  mustSolve();
  for (const app of [...foundry.applications.instances.values()])
    if (app instanceof BestFit && app.uuid === actor.uuid) void app.close();
  await new BestFit(actor.uuid, options.wanted).open(options.parent);
}
