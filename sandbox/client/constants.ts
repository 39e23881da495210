import type { Data } from "../shared/data.js";
import { OWNERSHIP, ROLES } from "../shared/documents.js";
import { isV14 } from "./session.js";

export const CONSTANTS: Data = {
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  SORT_INTEGER_DENSITY: 100_000,
  TEXT_ANCHOR_POINTS: { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES: ROLES,
  ...(isV14 && { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } }),
  ...(!isV14 && { ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } }),
};

export const STATUS_EFFECTS = [
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
  { id: "sleep", name: "Asleep", img: "icons/svg/sleep.svg" },
  { id: "paralysis", name: "Paralysis", img: "icons/svg/paralysis.svg" },
  { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
  { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
];
