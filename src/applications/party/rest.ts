import { groupOf } from "../../actions/party/members.js";
import { rest, spentItems } from "../../actions/party/rest.js";
import { t } from "../../host/text.js";
import { NIGHT_HP } from "../../rules/rest.js";
import type { Answers, Preview } from "../dialogs/live-dialog.js";
import { GroupDialog } from "./group-dialog.js";

export class RestDialog extends GroupDialog {
  protected readonly subject = "rest";

  protected preview(answers: Answers): Preview {
    const actors = this.ticked(answers);
    const length = answers.text("duration") === "week" ? "week" : "night";
    const request = { ...groupOf(actors), length } as const;
    const rows = actors.map((actor) => {
      const { value, max } = actor.system.hp;
      const healing = t(`Party.Healing.${value < max ? length : "unhurt"}`, { value, max, dice: NIGHT_HP });
      const names = spentItems(actor).map(({ name }) => name);
      return {
        name: actor.name,
        texts: [healing],
        items: names.length > 0 && t("Party.regains", { names: names.join(", ") }),
      };
    });
    return { view: { rows }, accept: () => rest(request) };
  }
}
