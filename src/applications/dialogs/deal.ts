import { previewDamage } from "../../actions/combat/blow.js";
import { deal } from "../../actions/combat/deal.js";
import { setting } from "../../host/settings.js";
import { reachedBy } from "../../actions/combat/targets.js";
import { Refusal } from "../../host/text.js";
import { bodyOf } from "../../data/body.js";
import { STRIKE_KINDS, type StrikeKind, PLAIN, traitsOf } from "../../rules/kinds.js";
import { STRUCK_ROWS } from "../../rules/array.js";
import { aimChoices, choices } from "../views/choices.js";
import { entryView } from "../views/entry.js";
import { LiveDialog, type Answers, type Preview, type View } from "./live-dialog.js";

export class DealDamage extends LiveDialog {
  protected readonly subject = "deal";

  get #kind(): StrikeKind {
    return STRIKE_KINDS.find((known) => known === this.entered("kind")) ?? PLAIN;
  }

  protected override fields(): View {
    return {
      id: this.id,
      kinds: choices("Kind", STRIKE_KINDS),
      rows: traitsOf(this.#kind).scatters && aimChoices(STRUCK_ROWS),
    };
  }

  protected preview(answers: Answers): Preview {
    const foes = reachedBy("tool", this.#kind);
    if (foes.length === 0) throw new Refusal("selectTokens");
    const strike = { damage: answers.number("damage"), kind: this.#kind, row: answers.choice("row", STRUCK_ROWS) };
    const foreseeable = strike.row ?? (!traitsOf(strike.kind).scatters || setting("unaimed") === "thorax");
    const results = foes.map(({ actor, name }) => ({
      name,
      result: foreseeable && entryView(previewDamage(bodyOf(actor), strike), actor),
    }));
    return { view: { results, foreseeable }, accept: () => deal(foes, strike) };
  }
}
