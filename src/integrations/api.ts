/** `game.system.api`. Everything here is a public promise: see docs/api.md. */
import { actorsApi, otherApi } from "../actions/api/actors.js";
import { itemsApi } from "../actions/api/items.js";
import * as rules from "../rules/index.js";
import { rollWeapon, useItem } from "./hotbar.js";

export const api = { ...itemsApi, ...actorsApi, ...otherApi, rollWeapon, useItem, rules };
