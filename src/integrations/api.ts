/** `game.system.api`. Everything here is a public promise: see docs/api.md. */
import { combatApi } from "../actions/api/combat.js";
import { equipmentApi } from "../actions/api/equipment.js";
import { checksApi } from "../actions/api/checks.js";
import { outfitsApi } from "../actions/api/outfits.js";
import { partyApi } from "../actions/api/party.js";
import { textApi } from "../actions/api/text.js";
import { tradeApi } from "../actions/api/trade.js";
import * as rules from "../rules/index.js";
import { rollWeapon, useItem } from "./hotbar.js";

export const api = {
  ...combatApi,
  ...equipmentApi,
  ...outfitsApi,
  ...tradeApi,
  ...checksApi,
  ...partyApi,
  ...textApi,
  rollWeapon,
  useItem,
  rules,
};
