import { award, portionsOf } from "../../actions/party/award.js";
import { groupOf } from "../../actions/party/members.js";
import type { Answers, Preview } from "../dialogs/live-dialog.js";
import { overloadText } from "../views/overload.js";
import { gainTexts } from "./changes.js";
import { GroupDialog } from "./group-dialog.js";

export class AwardDialog extends GroupDialog {
  protected readonly subject = "award";

  protected preview(answers: Answers): Preview {
    const actors = this.ticked(answers);
    const [xp, coins, grant] = [answers.number("xp"), answers.number("coins"), answers.ticked("grant")];
    const request = { ...groupOf(actors), xp, coins, grant, split: answers.text("share") === "split" };
    const rows = portionsOf(actors, request).map(({ actor, gain }) => ({
      name: actor.name,
      texts: gainTexts(gain),
      advance: gain.advance,
      over: overloadText(actor, 0, gain.coins),
    }));
    return { view: { rows }, accept: xp > 0 || coins > 0 || grant ? () => award(request) : undefined };
  }
}
