/** The card for a rest, an award, an advance or a new character. */
import { openAdvance } from "../applications/party/advance.js";
import { gainTexts, recoveryTexts } from "../applications/party/changes.js";
import { renderElement, type View } from "../applications/views/dom.js";
import { isCharacter } from "../data/actor/character.js";
import { isDead } from "../data/inventory.js";
import type { Gain, PartyEvent } from "../data/message/party.js";
import { t } from "../host/text.js";
import { actorAt, observes } from "../host/tokens.js";
import { registerCard } from "./message.js";

function rowView(gain: Gain, event: PartyEvent): View {
  const { actor: uuid, name, items } = gain;
  const actor = actorAt(uuid);
  if (!observes(actor)) return { name, texts: [t("Party.unseen")] };
  const list =
    items.length > 0 && t(event === "created" ? "Party.carries" : "Party.regains", { names: items.join(", ") });
  const advance = gain.advance && isCharacter(actor) && actor.system.advancesDue > 0 && !isDead(actor);
  return {
    name,
    texts: [...gainTexts(gain), ...recoveryTexts(gain.wounds)],
    items: list,
    advance,
    uuid: !game.user.isGM && actor?.isOwner && uuid,
  };
}

export function registerPartyCard(): void {
  registerCard(
    "party",
    ({ system: { event, gains } }) => {
      // Of a group, each viewer sees those that they know of. A lone actor is the speaker anyway.
      const isKnown = ({ actor }: Gain): boolean =>
        actorAt(actor)?.testUserPermission(game.user, "LIMITED") ?? game.user.isGM;
      const rows = gains.filter((gain) => gains.length === 1 || isKnown(gain)).map((gain) => rowView(gain, event));
      return renderElement("chat/party", { heading: t(`Party.Card.${event}`), rows });
    },
    {
      actions: () => ({ advance: (_event, { dataset }) => openAdvance(actorAt(dataset.uuid ?? "")) }),
      follows: ({ system }) => system.gains.filter(({ advance }) => advance).map(({ actor }) => actor),
      showsRoll({ system: { gains } }, { options }) {
        // A roll that names nobody may be that of any row.
        const own = gains.filter(({ actor }) => actor === Reflect.get(options, "actor"));
        return (own.length > 0 ? own : gains).every(({ actor }) => observes(actorAt(actor)));
      },
      summary: ({ system }) => [t(`Party.Card.${system.event}`)],
    },
  );
}
