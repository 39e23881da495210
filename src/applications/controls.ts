/** The system's controls on the map. */
import { dropEverything } from "../actions/inventory/drop.js";
import { ID } from "../host/paths.js";
import { maySolve } from "../host/settings.js";
import { attempt } from "../host/text.js";
import { onActorChange } from "../host/watch.js";
import { DealDamage } from "./dialogs/deal.js";
import { registerLiveDialogs } from "./dialogs/live-dialog.js";
import { drawHud, refreshHud } from "./hud.js";
import { openScavenge } from "./outfits/scavenge.js";

const TOOLS = {
  deal: { title: "ARMOUR.Do.deal", icon: "fa-solid fa-burst", gm: true, use: () => new DealDamage().open() },
  dropAll: { title: "ARMOUR.Do.dropAll", icon: "fa-solid fa-sack-xmark", gm: true, use: () => dropEverything() },
  scavenge: { title: "ARMOUR.Scavenge.title", icon: "fa-solid fa-shirt", gm: false, use: () => openScavenge() },
};

export function registerControls(): void {
  registerLiveDialogs();
  Hooks.on("renderTokenHUD", (hud, element) => void drawHud(hud.object?.actor, element));
  onActorChange(refreshHud);
  for (const name of ["controlToken", "targetToken"] as const) Hooks.on(name, () => refreshHud());
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    for (const [key, { title, icon, gm, use }] of Object.entries(TOOLS)) {
      const name = `${ID}-${key}`;
      const order = Object.keys(tokens.tools).length + 1;
      const onChange = (): void => void attempt(use);
      tokens.tools[name] = {
        name,
        title,
        icon,
        order,
        button: true,
        visible: gm ? game.user.isGM : maySolve(),
        onChange,
      };
    }
  });
}
