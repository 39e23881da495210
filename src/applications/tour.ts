import { ID } from "../host/paths.js";
import { observes } from "../host/tokens.js";

/** By the name of each step's strings, what it points at on the sheet. */
const STEPS = {
  vitals: ".aa-header",
  array: ".aa-board",
  soak: ".aa-soaks",
  inventory: ".aa-inventory",
  weapons: ".aa-weapons",
};

/** The user's character, or any other that they can read, or else a ready one. */
async function sampleCharacter(): Promise<Actor.Implementation | undefined> {
  const readable = game.actors.find((actor) => actor.type === "character" && observes(actor));
  const ready = async (): Promise<unknown[]> => (await game.packs.get(`${ID}.characters`)?.getDocuments()) ?? [];
  return game.user.character ?? readable ?? (await ready()).find((actor) => actor instanceof Actor);
}

class SheetTour extends foundry.nue.Tour {
  #sheet?: HTMLElement;

  protected override async _preStep(): Promise<void> {
    await super._preStep();
    const sheet = (await sampleCharacter())?.sheet;
    if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return;
    await sheet.render({ force: true, tab: "inventory" });
    this.#sheet = sheet.element;
  }

  protected override _getTargetElement(selector: string): HTMLElement | null {
    return this.#sheet?.querySelector(selector) ?? null;
  }
}

export function registerSheetTour(): void {
  const steps = Object.entries(STEPS).map(([id, selector]) => ({
    id,
    selector,
    title: `ARMOUR.Tour.${id}.title`,
    content: `ARMOUR.Tour.${id}.content`,
  }));
  const about = { namespace: ID, id: "sheet", title: "ARMOUR.Tour.title", description: "ARMOUR.Tour.description" };
  game.tours.register(ID, "sheet", new SheetTour({ ...about, display: true, steps }));
}

export const startSheetTour = (): unknown => game.tours.get(`${ID}.sheet`)?.start();
