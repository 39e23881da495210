import { groupOf } from "../../actions/party/members.js";
import { rest, spentItems } from "../../actions/party/rest.js";
import { bodyOf } from "../../data/body.js";
import { woundsEndedBy } from "../../data/effects.js";
import { t } from "../../host/text.js";
import { NIGHT_HP, poolAfter } from "../../rules/rest.js";
import type { Answers, Preview } from "../dialogs/live-dialog.js";
import { recoveryTexts } from "./changes.js";
import { GroupDialog } from "./group-dialog.js";

export class RestDialog extends GroupDialog {
  protected readonly subject = "rest";

  protected preview(answers: Answers): Preview {
    const actors = this.ticked(answers);
    const length = answers.text("duration") === "week" ? "week" : "night";
    const request = { ...groupOf(actors), length } as const;
    const rows = actors.map((actor) => {
      const { value, max } = poolAfter(bodyOf(actor), length);
      const healing = t(`Party.Healing.${value < max ? length : "unhurt"}`, { value, max, dice: NIGHT_HP });
      const names = spentItems(actor).map(({ name }) => name);
      return {
        name: actor.name,
        texts: [healing, ...recoveryTexts(woundsEndedBy(length, actor).map(({ document }) => document.name))],
        items: names.length > 0 && t("Party.regains", { names: names.join(", ") }),
      };
    });
    return { view: { rows }, accept: () => rest(request) };
  }
}
