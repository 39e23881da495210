/** Who takes, buys and sells in this user's windows on piles, bodies and shops. */
import { isFallen } from "../../actions/inventory/sources.js";
import { isFighter, type Fighter } from "../../data/inventory.js";
import { Refusal } from "../../host/text.js";
import { actorAt, selectedTokens, publicName } from "../../host/tokens.js";
import { LiveDialog, type View } from "../dialogs/live-dialog.js";

// Remembered, since the double-click that opens a pile also takes a GM's selection away.
let chosen = "";

const canTake = (actor: unknown): actor is Fighter => isFighter(actor) && actor.isOwner && !isFallen(actor);

const ownCharacters = (): Fighter[] => {
  const characters: unknown[] = game.actors.filter(({ type }) => type === "character");
  return characters.filter(canTake);
};

/** The fighter whom the user last selected or chose, or else their character. */
export function currentTaker(): Fighter | undefined {
  const selected = selectedTokens().map(({ actor }) => actor);
  const candidates: unknown[] = [actorAt(chosen), ...selected, game.user.character];
  return candidates.find(canTake) ?? (game.user.isGM ? undefined : ownCharacters()[0]);
}

export function mustHaveTaker(): Fighter {
  const taker = currentTaker();
  if (!taker) throw new Refusal("noTaker");
  return taker;
}

/** Redraws the windows that judge goods for the taker. */
export function redrawGoods(): void {
  for (const app of foundry.applications.instances.values())
    if (app.options.classes.includes("aa-trade")) void (app instanceof LiveDialog ? app.refresh() : app.render());
}

export function chooseTaker(uuid: string): void {
  if (uuid === chosen || !canTake(actorAt(uuid))) return;
  chosen = uuid;
  redrawGoods();
}

export function listenForTaker(root: HTMLElement): void {
  root.addEventListener("change", ({ target }) => {
    const select = root.querySelector<HTMLSelectElement>(".aa-taker select");
    if (select && target === select) chooseTaker(select.value);
  });
}

/** For the partial `aa-taker`. */
export function takerView(): View {
  const taker = currentTaker();
  const choices = [...new Set([...ownCharacters(), ...(taker ? [taker] : [])])];
  const { cash, load, slots } = taker?.system ?? {};
  return {
    choices: choices.map((actor) => ({ uuid: actor.uuid, name: publicName(actor), selected: actor === taker })),
    means: taker && { ...cash, used: load?.used, slots },
  };
}
