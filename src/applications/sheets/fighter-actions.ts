/** What the buttons and the item menu on a fighter's sheet do. */
import { rollMorale } from "../../actions/checks/roll.js";
import { bite, wash } from "../../actions/combat/acid.js";
import { postItem, use } from "../../actions/combat/use.js";
import { drop } from "../../actions/inventory/drop.js";
import { addNew, isNewItem, neighbourOf, reorder } from "../../actions/inventory/items.js";
import { dress, rollHp } from "../../actions/foes/mob.js";
import { isArmour, isSystemItem, isWeapon } from "../../data/inventory.js";
import { isAbility } from "../../data/item/ability.js";
import { openAttackOptions, startAttack } from "../dialogs/attack.js";
import { openBestFit } from "../dialogs/best-fit.js";
import { activateAbility } from "../dialogs/check.js";
import { openGive } from "../dialogs/give.js";
import { openExport } from "../dialogs/text.js";
import { undoAsking } from "../dialogs/undo.js";
import { openLook } from "../figure/look-dialog.js";
import { savePicture } from "../figure/picture.js";
import { openScavenge } from "../outfits/scavenge.js";
import { openAdvance } from "../party/advance.js";
import { openNewCharacter } from "../party/new-character.js";
import { openBench } from "../trade/bench.js";
import type { Action } from "../views/waiting.js";
import { onItem } from "./actor-sheet.js";
import type { FighterSheet } from "./fighter-sheet.js";
import { openSheet } from "./sheet-mixin.js";

const shift = (by: number): Action<FighterSheet> =>
  onItem((item, { holder }) => {
    const other = neighbourOf(item, by);
    return other && reorder(holder, item, other);
  });

const onSheet = (act: (sheet: FighterSheet, data: DOMStringMap) => unknown): Action<FighterSheet> =>
  function (_event, { dataset }) {
    return act(this, dataset);
  };

export const FIGHTER_ACTIONS: Record<string, Action<FighterSheet>> = {
  attack: onItem((item, sheet, event) => isWeapon(item) && startAttack(item, event, sheet)),
  attackOptions: onItem((item, sheet) => isWeapon(item) && openAttackOptions(item, sheet)),
  use: onItem((item) => use(item)),
  roll: onItem((item, sheet, event) => isAbility(item) && activateAbility(item, event, sheet)),
  post: onItem((item) => postItem(item)),
  pickUp: onItem((item, { fitting }) => isArmour(item) && fitting?.pickUp(item)),
  takeOff: onItem((item, { fitting }) => isArmour(item) && fitting?.remove(item)),
  drop: onItem((item) => isSystemItem(item) && drop(item)),
  give: onItem((item, sheet) => isSystemItem(item) && openGive(sheet.fighter, item, sheet)),
  wash: onItem(({ id }, { fighter }) => wash({ actor: fighter.uuid, item: id })),
  bite: onItem(({ id }, { fighter }) => bite({ actor: fighter.uuid, item: id })),
  up: shift(-1),
  down: shift(1),
  repair(_event, target) {
    return openBench(this.fighter, { item: this.itemAt(target), parent: this });
  },
  giveCoins: onSheet((sheet) => openGive(sheet.fighter, undefined, sheet)),
  bestFit: onSheet((parent) => openBestFit(parent.fighter, { parent })),
  makeRoom: onSheet((parent) => openBestFit(parent.fighter, { parent, wanted: parent.fitting?.refused })),
  scavenge: onSheet((parent) => openScavenge(parent.fighter, { parent })),
  advance: onSheet((sheet) => openAdvance(sheet.fighter, sheet)),
  newCharacter: onSheet((sheet) => openNewCharacter(sheet.fighter, sheet)),
  export: onSheet((sheet) => openExport(sheet.fighter, sheet)),
  look: onSheet((sheet) => openLook(sheet.fighter, sheet)),
  picture: onSheet(({ fighter }) => savePicture(fighter)),
  morale: onSheet(({ fighter }) => rollMorale([fighter])),
  rollHp: onSheet(({ fighter }) => rollHp({ actor: fighter.uuid })),
  dress: onSheet(({ fighter }) => dress({ actor: fighter.uuid })),
  undo: onSheet((sheet, { entry = "" }) => undoAsking({ actor: sheet.fighter.uuid, entry }, sheet)),
  create: onSheet(async (sheet, { what }) => {
    const item = isNewItem(what) ? await addNew(sheet.fighter, what) : undefined;
    // A foe's attacks are filled in on its own sheet.
    if (item && what !== "attack") await openSheet(item, sheet);
  }),
};
