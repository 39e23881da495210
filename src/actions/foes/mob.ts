/** Making each token of a mob its own: rolled HP, and an outfit. */
import * as v from "valibot";
import { shortText } from "../../host/input.js";
import { ID } from "../../host/paths.js";
import { ruleOptions } from "../../host/settings.js";
import { inOrder } from "../../host/sort.js";
import { actorAt, placedTokens } from "../../host/tokens.js";
import { freshLook } from "../../data/actor/look.js";
import { bulkOf, inventoryOf, isArmour, isFighter, isNpc, nextSort } from "../../data/inventory.js";
import type { Armour, Fighter, Npc, SystemItem } from "../../data/inventory.js";
import { rollFormula } from "../../data/roll-data.js";
import { asDamage } from "../../rules/attack.js";
import type { Look } from "../../rules/looks.js";
import { motley } from "../../rules/motley.js";
import type { Piece } from "../../rules/piece.js";
import { MOTLEY, kitOutfit } from "../../rules/suits.js";
import { carriedCopy, isIssued } from "../inventory/transfer.js";
import { asFighter } from "../jobs/guards.js";
import { defineJob } from "../jobs/define.js";
import { createItems, deleteItems, type Changes, type NewItemData } from "../jobs/steps.js";
import { armouryItems } from "../inventory/packs.js";

const OnActor = v.object({ actor: shortText });

async function rolledHp(foe: Npc): Promise<{ value: number; max: number }> {
  const { total } = await rollFormula(foe.system.hpFormula, foe.getRollData());
  const hp = Math.max(1, asDamage(total));
  // What it wears may raise its maximum.
  return { value: Math.max(1, hp + foe.system.hp.max - foe.system._source.hp.max), max: hp };
}

export const rollHp = defineJob("rollHp", OnActor, {
  plan: async (_input, { actor }) =>
    isNpc(actor) && actor.system.hpFormula ? { update: { "system.hp": await rolledHp(actor) } } : undefined,
});

const flagged = (item: SystemItem, name: string): boolean => !!foundry.utils.getProperty(item, `flags.${ID}.${name}`);
const issuedTo = (actor: Fighter): SystemItem[] => inventoryOf(actor).filter(isIssued);
const idsOf = (items: SystemItem[]): string[] => items.map(({ id }) => id);

export type Outfit = (Piece & { bulk: number; item: Armour })[];

export const armourIn = (armoury: SystemItem[]): Outfit =>
  armoury.filter(isArmour).map((item) => ({ ...item.system.piece, bulk: item.system.bulk, item }));

/** The pieces from which motley is drawn. */
export const motleyIn = (armoury: SystemItem[]): Outfit => armourIn(armoury.filter((item) => flagged(item, "motley")));

export const issue = (outfit: Outfit): NewItemData[] =>
  outfit.map(({ item, cells, ctc }) =>
    carriedCopy(item, { system: { cells, ctc }, flags: { [ID]: { issued: true } } }),
  );

/** Its kit, or motley, around what an actor wears, in place of any pieces that an earlier dressing gave it. */
async function outfitFor(wearer: Fighter): Promise<NewItemData[]> {
  const armoury = await armouryItems();
  const issued = issuedTo(wearer);
  const { slots, load, outfit } = wearer.system;
  const free = slots - load.used + issued.reduce((sum, item) => sum + bulkOf(item), 0);
  const beside = outfit.pieces.filter(({ id }) => !idsOf(issued).includes(id));
  const [kit, random] = [isNpc(wearer) ? wearer.system.kit : MOTLEY, CONFIG.Dice.randomUniform];
  const options = { ...ruleOptions(), beside };
  const worn =
    kit === MOTLEY
      ? motley(motleyIn(armoury), free, random, options)
      : kitOutfit(kit, armourIn(armoury), random, options);
  return inOrder(issue(worn), nextSort(wearer));
}

const ownIds = (actor: Fighter): string[] => (actor.token?._source.delta?.items ?? []).map(({ _id }) => String(_id));

/** Unlinked tokens inherit their actor's items. These have outfits of their own, which must stay as they are. */
function dressedTokens(base: unknown): Fighter[] {
  if (!isFighter(base) || base.isToken) return [];
  const actors: unknown[] = placedTokens(base).map((token) => !token.actorLink && token.actor);
  return actors.filter(isFighter).filter((actor) => issuedTo(actor).some(({ id }) => ownIds(actor).includes(id)));
}

const inheritedBy = (actor: Fighter): SystemItem[] => issuedTo(actor).filter(({ id }) => !ownIds(actor).includes(id));

const inheritedData = (actor: Fighter): NewItemData[] =>
  inheritedBy(actor).map((item) => ({ ...item.toObject(), _id: foundry.utils.randomID() }));

export const dress = defineJob("dress", OnActor, {
  locks: ({ actor }) => dressedTokens(actorAt(actor)).map(({ uuid }) => uuid),
  async plan(_input, { actor }) {
    const wearer = asFighter(actor);
    const outfit = await outfitFor(wearer);
    const [tokens, newIds] = [dressedTokens(wearer), outfit.map(({ _id }) => _id)];
    return {
      // A flat AR would hide the armour's.
      update: wearer.system._source.flatAr === null ? {} : { "system.flatAr": null },
      steps: [
        [createItems(wearer, outfit), ...tokens.map((token) => createItems(token, inheritedData(token)))],
        [deleteItems(wearer, idsOf(issuedTo(wearer))), ...tokens.map((token) => deleteItems(token, newIds))],
      ],
    };
  },
});

/** Whether its tokens are each rolled. */
export const isMob = (actor: Fighter): boolean => isNpc(actor) && (!!actor.system.hpFormula || actor.system.motley);

const looksOfTokens = (base: Npc): Look[] =>
  placedTokens(base).flatMap(({ actor }) => (isFighter(actor) ? actor.system.look : []));

/** What a new unlinked token stores of its own: rolled HP, a look and an outfit. */
export async function individualDelta(base: Npc): Promise<Changes> {
  const { hpFormula, motley: dresses, look } = base.system;
  const varies = isMob(base) && !look.kept && look.people !== "beast";
  const system = {
    ...(hpFormula && { hp: await rolledHp(base) }),
    ...(varies && { look: freshLook(look.people, looksOfTokens(base)) }),
    // A flat AR would hide the armour's.
    ...(dresses && base.system._source.flatAr !== null && { flatAr: null }),
  };
  return {
    ...(Object.keys(system).length > 0 && { system }),
    ...(dresses && { items: await outfitFor(base) }),
  };
}

const shed = defineJob("shed", OnActor, {
  plan: (_input, { actor }) => ({ steps: [[deleteItems(actor, idsOf(inheritedBy(asFighter(actor))))]] }),
});

/** Takes its actor's outfit off a token that arrived with its own. A delta can hide items only once it is stored. */
export async function shedInherited(actor: unknown): Promise<void> {
  if (isNpc(actor) && actor.system.motley && inheritedBy(actor).length > 0) await shed({ actor: actor.uuid });
}
