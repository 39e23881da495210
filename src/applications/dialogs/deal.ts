import { previewDamage } from "../../actions/combat/blow.js";
import { deal, type PlainRoll } from "../../actions/combat/deal.js";
import { setting } from "../../host/settings.js";
import { reachedBy } from "../../actions/combat/targets.js";
import { Refusal } from "../../host/text.js";
import { bodyOf } from "../../data/body.js";
import { STRIKE_KINDS, type StrikeKind, PLAIN, traitsOf } from "../../rules/kinds.js";
import { ALL, STRUCK_ROWS } from "../../rules/array.js";
import { aimChoices, choices } from "../views/choices.js";
import { entryView } from "../views/entry.js";
import { LiveDialog, type Answers, type Preview, type View } from "./live-dialog.js";

export class DealDamage extends LiveDialog {
  protected readonly subject = "deal";

  /** With a roll, it begins as that much on the whole body. */
  constructor(private readonly roll?: PlainRoll) {
    super();
  }

  get #kind(): StrikeKind {
    return STRIKE_KINDS.find((known) => known === this.entered("kind")) ?? PLAIN;
  }

  protected override fields(): View {
    return {
      id: this.id,
      damage: this.roll?.damage ?? 1,
      row: this.roll ? ALL : "",
      kinds: choices("Kind", STRIKE_KINDS),
      rows: traitsOf(this.#kind).scatters && aimChoices(STRUCK_ROWS),
    };
  }

  protected preview(answers: Answers): Preview {
    const foes = reachedBy(this.roll ? "button" : "tool", this.#kind);
    if (foes.length === 0) throw new Refusal("selectTokens");
    const strike = { damage: answers.number("damage"), kind: this.#kind, row: answers.choice("row", STRUCK_ROWS) };
    const foreseeable = strike.row ?? (!traitsOf(strike.kind).scatters || setting("unaimed") === "thorax");
    const results = foes.map(({ actor, name }) => ({
      name,
      result: foreseeable && entryView(previewDamage(bodyOf(actor), strike), actor),
    }));
    const { damage, formula, audience } = this.roll ?? {};
    const dealt = { ...strike, formula: damage === strike.damage ? formula : "" };
    return { view: { results, foreseeable }, accept: () => deal(foes, dealt, audience) };
  }
}
