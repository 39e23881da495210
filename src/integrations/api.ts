/** `game.system.api`. Everything here is a public promise: see docs/api.md. */
import { combatApi } from "../actions/api/combat.js";
import { itemsApi } from "../actions/api/items.js";
import { checksApi } from "../actions/api/checks.js";
import { actorsApi } from "../actions/api/actors.js";
import * as rules from "../rules/index.js";
import { rollWeapon, useItem } from "./hotbar.js";

export const api = {
  ...combatApi,
  ...itemsApi,
  ...actorsApi,
  ...checksApi,
  rollWeapon,
  useItem,
  rules,
};
