import { notify, t } from "../host/text.js";
import { allActors, allTokens } from "../host/tokens.js";
import { CharacterModel } from "./actor/character.js";
import { LootModel } from "./actor/loot.js";
import { NpcModel } from "./actor/npc.js";
import { AbilityModel } from "./item/ability.js";
import { ArmourModel } from "./item/armour.js";
import { GearModel } from "./item/gear.js";
import { WeaponModel } from "./item/weapon.js";
import { AttackModel } from "./message/attack.js";
import { CheckMessageModel } from "./message/check.js";
import { ItemMessageModel } from "./message/item.js";
import { NoticeModel } from "./message/notice.js";
import { PartyMessageModel } from "./message/party.js";
import { RequestMessageModel } from "./message/request.js";
import { isNewer } from "./format.js";

const MODELS = {
  Actor: { character: CharacterModel, npc: NpcModel, loot: LootModel },
  Item: { armour: ArmourModel, weapon: WeaponModel, gear: GearModel, ability: AbilityModel },
  ChatMessage: {
    attack: AttackModel,
    notice: NoticeModel,
    item: ItemMessageModel,
    check: CheckMessageModel,
    request: RequestMessageModel,
    party: PartyMessageModel,
  },
};

export function registerModels(): void {
  for (const type of ["Actor", "Item", "ChatMessage"] as const) {
    for (const [subtype, model] of Object.entries(MODELS[type])) Object.assign(model, { subtype });
    Object.assign(CONFIG[type].dataModels, MODELS[type]);
  }
  const tracked = { bar: ["hp"], value: ["ar", "vl"] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked, loot: { bar: [], value: ["cash.carried"] } };
}

export function warnOfNewerData(): void {
  if (!game.user.isGM) return;
  // From the tokens' stored data, since asking for an unlinked token's actor builds it.
  const deltas = allTokens().flatMap(({ _source: { delta } }) => (delta ? [delta, ...(delta.items ?? [])] : []));
  const documents = [...game.actors.contents.flatMap((actor) => [actor, ...actor.items]), ...game.items, ...deltas];
  const count = documents.filter((document) => isNewer({ system: Reflect.get(document, "system") ?? {} })).length;
  if (count > 0) notify("warn", t("Format.newerInWorld", { count }));
}

/** After a change of rules: outfits and AR are derived, so every actor works them out again. */
export function rederive(): void {
  for (const actor of allActors()) {
    actor.reset();
    for (const document of [actor, ...actor.items]) document.render();
  }
}
