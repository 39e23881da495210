import { asFighter, systemActorAt } from "../../actions/jobs/guards.js";
import { mustSolve } from "../../actions/outfits/permit.js";
import { scavenge } from "../../actions/outfits/scavenge.js";
import { previewScavenge, usualChoice, type ScavengePreview } from "../../actions/outfits/scavenge-preview.js";
import { goodsOf, seenSources, type Source } from "../../actions/inventory/sources.js";
import { hasPowers } from "../../data/bonuses.js";
import { inventoryOf, isArmour, type Fighter, type SystemItem } from "../../data/inventory.js";
import { idFor } from "../../data/pieces.js";
import { Refusal, t } from "../../host/text.js";
import { actorAt, publicName } from "../../host/tokens.js";
import { isDestroyed } from "../../rules/piece.js";
import { FATES, type Fate } from "../../rules/scavenge.js";
import { sellPrice } from "../../rules/trade.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { mustHaveTaker } from "../trade/taker.js";
import type { Parent } from "../windows.js";
import { changesTo, comparisonView } from "./comparison.js";
import { listed, powersText, wardrobeRow } from "./wardrobe.js";

const coinsOf = ({ actor }: Source): number => actor.system.cash.carried;
const coinsOn = (sources: Source[]): number => sources.reduce((sum, source) => sum + coinsOf(source), 0);
const sourcesFor = (actor: Fighter): Source[] =>
  seenSources(actor).filter((source) => goodsOf(source.actor).length + coinsOf(source) > 0);

/** A thing's name, with its powers and whether it would only be carried. */
function describe(item: SystemItem, fate?: Fate): string {
  const notes = listed([fate === "carry" ? t("Dialog.scavenge.carried") : "", powersText(item)].filter(Boolean));
  return notes ? t("Dialog.scavenge.noted", { name: item.name, notes }) : item.name;
}

/** What is taken from each source, and what is left with it. */
function exchangeLines({ exchanges, fates }: ScavengePreview, sources: Source[]) {
  return exchanges.flatMap(({ taken, left, coins }, index) => {
    const name = sources[index]?.name ?? "";
    const gains = taken.map((item) => describe(item, fates.get(item.uuid)));
    if (coins > 0) gains.push(t("Dialog.scavenge.purse", { coins }));
    return [
      { label: t("Dialog.scavenge.from", { name }), things: listed(gains) },
      { label: t("Dialog.scavenge.leftWith", { name }), things: listed(left.map((item) => item.name)), loss: true },
    ].filter(({ things }) => things);
  });
}

class Scavenge extends LiveDialog {
  static override DEFAULT_OPTIONS = { position: { width: 940 } };
  protected readonly subject = "scavenge";

  /** As last previewed, for each row to say what Auto comes to. */
  #fates = new Map<string, Fate>();

  constructor(readonly uuid: string) {
    super();
  }

  get #actor(): Fighter {
    return asFighter(systemActorAt(this.uuid));
  }

  override get title(): string {
    const actor = actorAt(this.uuid);
    return actor ? t("Outfit.title", { title: super.title, name: publicName(actor) }) : super.title;
  }

  #row(actor: Fighter, item: SystemItem) {
    const id = idFor(actor, item);
    const fate = this.#fates.get(id);
    const wearable = isArmour(item) && !isDestroyed(item.system);
    const usual = usualChoice(actor, item);
    const isAuto = !(this.entered(id) ?? usual);
    return {
      ...wardrobeRow(actor, item),
      fate,
      worth: sellPrice(item.system),
      auto: t(`Dialog.scavenge.auto.${(isAuto && fate) || "none"}`),
      choices: FATES.filter((choice) => wearable || choice !== "wear").map((choice) => ({
        choice,
        selected: choice === usual,
      })),
    };
  }

  protected override fields(): View {
    const actor = this.#actor;
    const sources = sourcesFor(actor);
    const rows = (items: SystemItem[]) =>
      items.toSorted((a, b) => Number(isArmour(b)) - Number(isArmour(a))).map((item) => this.#row(actor, item));
    const groups = [
      { name: t("Dialog.scavenge.own"), rows: rows(inventoryOf(actor).filter(isArmour)) },
      ...sources.map(({ name, actor: source }) => ({ name, rows: rows(goodsOf(source)) })),
    ];
    return {
      coins: coinsOn(sources),
      groups: groups.filter((group) => group.rows.length > 0),
    };
  }

  protected preview(answers: Answers): Preview {
    const actor = this.#actor;
    const sources = sourcesFor(actor);
    if (sources.length === 0) throw new Refusal("nothingNearby");
    const plan = previewScavenge(
      actor,
      sources.map((source) => source.actor),
      {
        fill: answers.ticked("fill"),
        coins: answers.ticked("coins"),
        fateOf: (item) => answers.choice(idFor(actor, item), FATES),
      },
    );
    if (String([...plan.fates]) !== String([...this.#fates])) void this.refresh();
    this.#fates = plan.fates;

    const items = new Map(plan.exchanges.flatMap(({ taken }) => taken.map((item) => [item.uuid, item] as const)));
    const found = sources.flatMap((source) => goodsOf(source.actor));
    const unwanted = [...found.filter(({ uuid }) => !items.has(uuid)), ...plan.exchanges.flatMap(({ left }) => left)];
    const kept = plan.pieces.filter(({ id }) => !items.has(id));
    const view = {
      comparison: comparisonView(actor, plan.pieces, { uid: this.id, items, coins: plan.coins }),
      coinsLeft: answers.ticked("coins") ? coinsOn(sources) - plan.coins : 0,
      exchanges: exchangeLines(plan, sources),
      changes: changesTo(actor, kept),
      powersLeft: listed(unwanted.filter(hasPowers).map((item) => describe(item))),
    };
    // A source that isn't touched may go out of reach without spoiling anything.
    const touched = plan.request.sources.filter(({ take, leave, coins }) => take.length + leave.length + coins > 0);
    const request = { ...plan.request, sources: touched, scene: canvas?.scene?.id ?? undefined };
    return { view, accept: touched.length + view.changes.length > 0 ? () => scavenge(request) : undefined };
  }
}

/** For the token that is selected, or else the user's character, unless an actor is given. */
export async function openScavenge(actor: Fighter = mustHaveTaker(), options: { parent?: Parent } = {}): Promise<void> {
  mustSolve();
  if (sourcesFor(actor).length === 0) throw new Refusal("nothingNearby");
  for (const app of [...foundry.applications.instances.values()])
    if (app instanceof Scavenge && app.uuid === actor.uuid) void app.close();
  await new Scavenge(actor.uuid).open(options.parent);
}
