/** Choosing what a character or an NPC looks like. */
import { edit } from "../../actions/actors/edit.js";
import { isMob } from "../../actions/foes/mob.js";
import { freshLook } from "../../data/actor/look.js";
import type { Fighter } from "../../data/inventory.js";
import { FEATURES, FEATURE_NAMES, lookFrom, type Feature, type Look } from "../../rules/looks.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { choices } from "../views/choices.js";
import { guarded } from "../views/waiting.js";
import type { Parent, WindowOptions } from "../windows.js";
import { figureOf, tilesOf } from "./adapter.js";
import { figureView } from "./view.js";

/** A skeleton has no use for some features, nor a beast for any. */
const shows = ({ people }: Look, feature: Feature): boolean =>
  feature === "people" ||
  (people !== "beast" && (people !== "skeleton" || !["skin", "face", "beard"].includes(feature)));

class LookDialog extends LiveDialog {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 700 },
    actions: guarded<LookDialog>({
      rollLook() {
        const look = freshLook(this.#look.people, [this.#look]);
        return Promise.all(FEATURE_NAMES.map((name) => this.enter(name, look[name])));
      },
    }),
  };

  protected readonly subject = "look";

  constructor(private readonly actor: Fighter) {
    super();
  }

  get #look(): Look {
    const stored = this.actor.system._source.look;
    return lookFrom(Object.fromEntries(FEATURE_NAMES.map((name) => [name, this.entered(name) ?? stored[name]])));
  }

  override watches(actor: Actor.Implementation): boolean {
    return actor.uuid === this.actor.uuid;
  }

  protected override fields(): View {
    const { actor } = this;
    const look = this.#look;
    const isPerson = look.people !== "beast";
    return {
      id: this.id,
      features: FEATURE_NAMES.filter((name) => shows(look, name)).map((name) => ({
        path: name,
        current: actor.system._source.look[name],
        among: choices(`Look.${name}`, FEATURES[name]),
      })),
      isPerson,
      mob: isPerson && !actor.isToken && isMob(actor),
      kept: actor.system.look.kept,
    };
  }

  protected preview(answers: Answers): Preview {
    const { actor } = this;
    const [look, tiles] = [this.#look, tilesOf(actor)];
    const outfits = tiles.length > 0 && look.people !== "beast" ? [[], tiles] : [[]];
    const figures = outfits.map((worn, at) =>
      figureView({ ...figureOf(actor, worn, look), face: "calm", wounds: {} }, { uid: `${this.id}-${at}` }),
    );
    const kept = answers.get("kept", actor.system.look.kept);
    return { view: { figures }, accept: () => edit(actor, "system.look", { ...look, kept }) };
  }
}

export const openLook = (actor: Fighter, parent?: Parent): Promise<unknown> => new LookDialog(actor).open(parent);
