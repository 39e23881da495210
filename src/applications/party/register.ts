import { partyMembers } from "../../actions/party/members.js";
import { mayCreate } from "../../actions/party/new-character.js";
import { isCharacter } from "../../data/actor/character.js";
import { onSettingChange } from "../../host/settings.js";
import { attempt } from "../../host/text.js";
import { onActorChange } from "../../host/watch.js";
import { registerFlinch } from "../figure/flinch.js";
import { openNewCharacter, ownBlank } from "./new-character.js";
import { redrawParty } from "./party-window.js";

/** A player who joins with nobody to play, and is able to make someone, is shown the way. */
function greetNewcomer(): void {
  const hasCharacter = partyMembers().some((actor) => actor.isOwner && !actor.system.isBlank);
  const isAble = ownBlank() || (mayCreate(game.user) && game.users.activeGM);
  if (!game.user.isGM && !hasCharacter && isAble) void attempt(() => openNewCharacter());
}

export function registerParty(): void {
  registerFlinch();
  onActorChange((actor) => isCharacter(actor) && redrawParty());
  onSettingChange(redrawParty);
  Hooks.once("ready", greetNewcomer);
}
