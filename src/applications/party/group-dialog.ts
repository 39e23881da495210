import { partyMembers } from "../../actions/party/members.js";
import type { Character } from "../../data/actor/character.js";
import { isDead } from "../../data/inventory.js";
import { LiveDialog, type Answers, type View } from "../dialogs/live-dialog.js";

/** A dialog with a tick for each member of the party, drawn by `{{> aa-members}}`. */
export abstract class GroupDialog extends LiveDialog {
  protected override fields(): View {
    return {
      uid: this.id,
      members: partyMembers().map((actor) => ({ id: actor.id, name: actor.name, dead: isDead(actor) })),
    };
  }

  protected ticked(answers: Answers): Character[] {
    return partyMembers().filter((actor) => answers.ticked(`member-${actor.id}`) && !isDead(actor));
  }
}
