/** Initiative that like foes share. */
import { icon } from "../../host/paths.js";
import { t } from "../../host/text.js";
import { gmIds } from "../../host/tokens.js";
import { isNpc } from "../../data/inventory.js";
import { DiceTray, speakerOf } from "./post.js";

type Member = Combatant.Implementation;

/** Foes of one actor are a group. Anyone else is a group of one, and so is a player's hireling. */
export const groupOf = ({ id, actor, actorId }: Member): string =>
  (isNpc(actor) && !actor.hasPlayerOwner ? actorId : id) ?? "";

const isUnseen = ({ hidden, token }: Member): boolean => hidden || !!token?.hidden;

interface Rolled {
  members: Member[];
  roll: Roll.Any;
}

async function post(groups: Rolled[], audience?: ChatMessage.CreateData): Promise<void> {
  if (groups.length === 0) return;
  const lines = groups.map(({ members: [first, ...others] }) => {
    const name = first?.name ?? "";
    const group = { name: name.replace(/ \d+$/, ""), count: others.length + 1 };
    return { actor: first?.actor?.uuid ?? "", name: others.length > 0 ? t("Check.group", group) : name };
  });
  await ChatMessage.create({
    type: "check",
    system: { title: t("Check.initiative"), img: icon("hourglass"), lines },
    speaker: speakerOf(undefined),
    rolls: groups.map(({ roll }) => roll),
    ...new DiceTray(audience).audience,
  });
}

/** Rolls once for the group of each of these combatants. One card has every roll, but for those that only GMs may see. */
export async function rollGroups(combat: Combat.Implementation, ids: string[], formula?: string): Promise<void> {
  const owned = combat.combatants.filter(({ isOwner }) => isOwner);
  const asked = owned.filter(({ id }) => ids.includes(id ?? ""));
  const rolled: Rolled[] = [];
  const updates = [];
  for (const [group, first] of new Map(asked.map((member) => [groupOf(member), member]))) {
    const members = owned.filter((member) => groupOf(member) === group);
    // Latecomers fall in with their kind. Rolling again for one who has a place rolls again for all.
    const isLate = asked.every((member) => groupOf(member) !== group || member.initiative === null);
    let initiative = isLate ? members.find((member) => member.initiative !== null)?.initiative : undefined;
    if (initiative === undefined) {
      const roll = await first.getInitiativeRoll(formula).evaluate();
      rolled.push({ members, roll });
      initiative = roll.total;
    }
    const placed = members.filter((member) => !isLate || member.initiative === null);
    updates.push(...placed.map(({ id }) => ({ _id: id, initiative })));
  }
  const current = combat.combatant?.id;
  await combat.updateEmbeddedDocuments("Combatant", updates);
  // The turn stays with whoever had it.
  const turn = combat.turns.findIndex(({ id }) => id === current);
  if (combat.started && turn >= 0 && turn !== combat.turn) await combat.update({ turn });

  const seen = rolled.map(({ members, roll }) => ({ members: members.filter((one) => !isUnseen(one)), roll }));
  await post(seen.filter(({ members }) => members.length > 0));
  await post(
    rolled.filter(({ members }) => members.every(isUnseen)),
    { whisper: gmIds() },
  );
}
