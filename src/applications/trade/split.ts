import { mustTake } from "../../actions/inventory/sources.js";
import { splitCoins } from "../../actions/trade/split.js";
import { isDead, type SystemActor } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { publicName, tokenOf } from "../../host/tokens.js";
import { shares } from "../../rules/trade.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { overloadText } from "../views/overload.js";
import { currentTaker, mustHaveTaker } from "./taker.js";

/** The characters that this user knows of, from the sidebar or the map. */
const knownCharacters = (): Actor.Stored[] =>
  game.actors.filter((actor) => actor.type === "character" && (actor.visible || !!tokenOf(actor)?.object?.visible));

export class SplitCoins extends LiveDialog {
  protected readonly subject = "split";

  constructor(private readonly source: SystemActor) {
    super();
  }

  protected override fields(): View {
    const party = knownCharacters().map((actor) => ({
      id: actor.id,
      name: publicName(actor),
      dead: isDead(actor),
      ticked: actor.hasPlayerOwner && !isDead(actor),
    }));
    return { party };
  }

  protected preview(answers: Answers): Preview {
    if (!this.source.isOwner) mustTake(game.user, mustHaveTaker(), this.source, []);
    const coins = this.source.system.cash.carried;
    const takers = knownCharacters().filter((actor) => answers.ticked(actor.id) && !isDead(actor));
    if (coins === 0) return { view: {}, problem: t("Dialog.split.gone") };
    if (takers.length === 0) return { view: {}, problem: t("Dialog.split.nobody") };
    const amounts = shares(coins, takers.length);
    const [actor = "", ...others] = takers.map(({ uuid }) => uuid);
    const request = { actor, others, from: this.source.uuid, by: currentTaker()?.uuid, coins };
    const rows = takers.map((taker, index) => {
      const share = amounts[index] ?? 0;
      return { name: publicName(taker), coins: share, over: overloadText(taker, 0, share) };
    });
    return { view: { coins, shares: rows }, accept: () => splitCoins(request) };
  }
}
