/** Every sheet, dialog and card, each in a state worth looking at. `open` gives its locator. */
import { closeWindows } from "../play.js";
import combat from "./combat.js";
import figure from "./figure.js";
import harm from "./harm.js";
import onboarding from "./onboarding.js";
import outfits from "./outfits.js";
import party from "./party.js";
import selfCheck from "./self-check.js";
import sheets from "./sheets.js";
import text from "./text.js";
import trade from "./trade.js";
import treasure from "./treasure.js";
import wounds from "./wounds.js";
import { batter } from "./support.js";

export { batter };

const AREAS = { onboarding, sheets, figure, outfits, text, party, combat, trade, selfCheck, harm, wounds, treasure };

/** `VIEWS=trade` keeps to one area. */
export const VIEWS = AREAS[process.env.VIEWS] ?? Object.assign({}, ...Object.values(AREAS));

/** Opens each view in turn, on a table where nothing has happened yet, and hands it to `look`. */
export async function tour(page, look) {
  await batter(page);
  for (const [name, open] of Object.entries(VIEWS)) {
    const view = await open(page);
    await view.waitFor();
    await look(name, view);
    await closeWindows(page);
  }
}
