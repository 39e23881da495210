import type { CharacterModel } from "./data/actor/character.js";
import type { LootModel } from "./data/actor/loot.js";
import type { NpcModel } from "./data/actor/npc.js";
import type { AbilityModel } from "./data/item/ability.js";
import type { ArmourModel } from "./data/item/armour.js";
import type { GearModel } from "./data/item/gear.js";
import type { WeaponModel } from "./data/item/weapon.js";
import type { AttackModel } from "./data/message/attack.js";
import type { CheckMessageModel } from "./data/message/check.js";
import type { ItemMessageModel } from "./data/message/item.js";
import type { NoticeModel } from "./data/message/notice.js";
import type { PartyMessageModel } from "./data/message/party.js";
import type { RequestMessageModel } from "./data/message/request.js";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel; loot: typeof LootModel };
    Item: {
      armour: typeof ArmourModel;
      weapon: typeof WeaponModel;
      gear: typeof GearModel;
      ability: typeof AbilityModel;
    };
    ChatMessage: {
      attack: typeof AttackModel;
      notice: typeof NoticeModel;
      item: typeof ItemMessageModel;
      check: typeof CheckMessageModel;
      request: typeof RequestMessageModel;
      party: typeof PartyMessageModel;
    };
  }

  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (log: unknown, menu: object[]) => unknown;
      modifyTokenAttribute: (change: object, updates: object, actor: unknown) => unknown;
      "armour-array.preBlow": (...args: unknown[]) => unknown;
      "armour-array.renderCard": (...args: unknown[]) => unknown;
      "armour-array.blow": (...args: unknown[]) => unknown;
      "armour-array.pieceDied": (...args: unknown[]) => unknown;
      "armour-array.pieceDestroyed": (...args: unknown[]) => unknown;
      "armour-array.pieceTornOff": (...args: unknown[]) => unknown;
    }
  }

  interface SettingConfig {
    "armour-array.rules": string;
    "armour-array.shapes": string;
    "armour-array.unaimed": string;
    "armour-array.lowestAr": string;
    "armour-array.applying": string;
    "armour-array.seeping": boolean;
    "armour-array.conditions": boolean;
    "armour-array.groupInitiative": boolean;
    "armour-array.searchFallen": boolean;
    "armour-array.solver": boolean;
    "armour-array.coinBulk": boolean;
    "armour-array.smithNeeded": boolean;
    "armour-array.waiveRepairs": boolean;
    "armour-array.playersCreate": boolean;
    "armour-array.scarceStart": boolean;
    "armour-array.wounds": boolean;
    "armour-array.writer": string;
    "armour-array.writerCheck": string;
    "armour-array.writerSeals": string;
    "armour-array.leftBehind": string;
    "armour-array.welcomed": boolean;
    "armour-array.stylesOffered": boolean;
    "core.messageMode": string;
  }
}
