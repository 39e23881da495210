import { mustOwn } from "../../actions/jobs/guards.js";
import {
  abilityChange,
  checkAdvance,
  choicesFor,
  improvableAbilities,
  statChangesOf,
  takeAdvance,
} from "../../actions/party/advance.js";
import { asCharacter } from "../../actions/party/members.js";
import type { Character } from "../../data/actor/character.js";
import { Refusal } from "../../host/text.js";
import { ADVANCE_CHOICES, ADVANCE_HP } from "../../rules/advance.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import type { Parent } from "../windows.js";
import { gainText, gainTexts } from "./changes.js";

class AdvanceDialog extends LiveDialog {
  protected readonly subject = "advance";

  constructor(private readonly actor: Character) {
    super();
  }

  protected override fields(): View {
    const { actor } = this;
    const choices = choicesFor(actor).map((id, index) => {
      const change = statChangesOf(actor, id).find(({ stat }) => stat === id);
      return { id, first: index === 0, change: change && gainText(change) };
    });
    const abilities = improvableAbilities(actor).map((item) => ({ id: item.id, text: gainText(abilityChange(item)) }));
    return { choices, abilities };
  }

  protected preview(answers: Answers): Preview {
    const { actor } = this;
    const { level } = actor.system._source;
    const choice = answers.choice("choice", ADVANCE_CHOICES);
    const ticked = improvableAbilities(actor).flatMap(({ id }) => (answers.ticked(`ability-${id}`) ? [id] : []));
    const improved = checkAdvance(actor, choice, ticked);
    const changes = [...statChangesOf(actor, choice), ...improved.map(abilityChange)];
    const texts = gainTexts({ level: level + 1, hp: ADVANCE_HP, changes });
    return {
      view: { rows: [{ name: actor.name, texts }] },
      accept: () => takeAdvance({ actor: actor.uuid, level, choice, abilities: improved.map(({ id }) => id) }),
    };
  }
}

export async function openAdvance(actor: unknown, parent?: Parent): Promise<unknown> {
  const character = asCharacter(actor);
  mustOwn(game.user, character);
  if (character.system.advancesDue === 0) throw new Refusal("noAdvance", { xp: character.system.nextAdvanceAt });
  return new AdvanceDialog(character).open(parent);
}
