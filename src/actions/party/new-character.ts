import * as v from "valibot";
import type { Character } from "../../data/actor/character.js";
import { bulkOf, isArmour, isClothing, isWeapon, type SystemItem } from "../../data/inventory.js";
import { isAbility } from "../../data/item/ability.js";
import { choiceOf, listOf, shortText, wholeNumber } from "../../host/input.js";
import { ID } from "../../host/paths.js";
import { isOn } from "../../host/settings.js";
import { inOrder } from "../../host/sort.js";
import { Refusal } from "../../host/text.js";
import { CELLS } from "../../rules/array.js";
import { PLAIN } from "../../rules/kinds.js";
import { PURSE, costOf, type Ware } from "../../rules/kit.js";
import { armoury, armouryItems } from "../inventory/packs.js";
import { carriedCopy, coinsAfter } from "../inventory/transfer.js";
import { defineCreation, defineJob } from "../jobs/define.js";
import { createItems, type NewItemData } from "../jobs/steps.js";
import { asCharacter, gainOf, partyCard } from "./members.js";

export interface Stocked extends Ware {
  item: SystemItem;
}

export const mayCreate = (user: User.Implementation): boolean => user.can("ACTOR_CREATE") || isOn("playersCreate");

function roleOf(item: SystemItem, ammunition: string[]): Ware["role"] {
  if (isArmour(item)) return "armour";
  if (!isWeapon(item)) return isClothing(item) ? "clothing" : ammunition.includes(item.name) ? "other" : "gear";
  const { reach, damageKind, uses } = item.system;
  return reach === "ranged" ? "ranged" : damageKind === PLAIN && uses.max === 0 ? "sidearm" : "other";
}

/** What a new character may start with: the Armoury's ordinary goods, with no powers, no scrolls and nothing at FORGE's scale. */
export async function startingStock(): Promise<Stocked[]> {
  const items = (await armouryItems())
    .filter((item) => item.system.price > 0 && item.effects.size === 0)
    .filter((item) => !["forgeScale", "rare"].some((flag) => foundry.utils.getProperty(item, `flags.${ID}.${flag}`)));
  const ammunition = items.filter(isWeapon).map(({ system }) => system.ammunition);
  const wareOf = (item: SystemItem): Stocked => {
    const spent = isWeapon(item) ? items.find(({ name }) => name === item.system.ammunition) : undefined;
    return {
      item,
      id: item.id,
      role: roleOf(item, ammunition),
      price: item.system.price,
      bulk: bulkOf(item),
      piece: isArmour(item) ? item.system.piece : undefined,
      ammunition: spent && wareOf(spent),
    };
  };
  return items.map(wareOf);
}

const startFields = {
  name: shortText,
  img: v.optional(shortText),
  purse: wholeNumber,
  kit: listOf(v.object({ id: shortText, ctc: v.optional(wholeNumber), cells: v.optional(listOf(choiceOf(CELLS))) })),
};
const Start = v.object(startFields);

/** Prices the kit again from the Armoury, and adds the abilities that everyone starts with. */
async function belongings({ name, purse, kit }: v.InferOutput<typeof Start>): Promise<[NewItemData[], number]> {
  if (!name.trim()) throw new Refusal("needsName");
  const stock = await startingStock();
  const bought = kit.map(({ id, ctc = Infinity, cells = [] }) => {
    const ware = stock.find((known) => known.id === id);
    if (!ware) throw new Refusal("itemGone");
    return { ...ware, piece: ware.piece && { ...ware.piece, cells, ctc: Math.min(ctc, ware.piece.mtc) } };
  });
  const [cost, coins] = [costOf(bought), Math.min(purse, PURSE.most)];
  if (cost > coins) throw new Refusal("overPurse", { cost, purse: coins });
  const packed = await armoury();
  const items = [
    ...bought.map(({ item, piece }) => carriedCopy(item, piece && { system: { ctc: piece.ctc, cells: piece.cells } })),
    ...packed
      .filter(isAbility)
      .sort((a, b) => a.sort - b.sort)
      .map((ability) => carriedCopy(ability)),
  ];
  return [items, coins - cost];
}

const identityOf = ({ name, img }: { name: string; img?: string }) => ({
  name,
  ...(img && { img }),
  prototypeToken: { name, ...(img && { texture: { src: img } }) },
});

const fillIn = defineJob("fillIn", v.object({ actor: shortText, ...startFields }), {
  async plan(input, context) {
    const actor = asCharacter(context.actor);
    if (!actor.system.isBlank) throw new Refusal("notBlank", { name: actor.name });
    const [items, coins] = await belongings(input);
    return {
      update: { ...identityOf(input), ...coinsAfter(actor, coins) },
      steps: [[createItems(actor, items)]],
    };
  },
});

const create = defineCreation("createCharacter", Start, async (input, user) => {
  if (!mayCreate(user)) throw new Refusal("mayNotCreate");
  const [items, carried] = await belongings(input);
  const { LIMITED, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  return {
    ...identityOf(input),
    type: "character",
    system: { cash: { carried } },
    items: inOrder(items),
    // The rest of the party can see what a new companion wears.
    ownership: user.isGM ? undefined : { default: LIMITED, [user.id ?? ""]: OWNER },
  };
});

/** Makes the character, on `blank` if there is one, and introduces it to the table. */
export async function newCharacter(
  name: string,
  purse: Roll.Any,
  kit: Stocked[],
  blank?: Character,
): Promise<Character> {
  const picks = kit.map(({ id, piece }) => ({ id, ctc: piece?.ctc, cells: piece?.cells }));
  // Its weapon stands in for a portrait, or every new character's token would look the same.
  const hasPortrait = blank && blank.img !== Actor.implementation.getDefaultArtwork(blank.toObject()).img;
  const img = (!hasPortrait && kit.find(({ item }) => isWeapon(item))?.item.img) || undefined;
  const input = { name, img, purse: purse.total ?? 0, kit: picks };
  const namesakes = blank?.getDependentTokens({ linked: true }).filter((token) => token.name === blank.name) ?? [];
  if (blank) await fillIn({ actor: blank.uuid, ...input });
  const actor = blank ?? asCharacter(game.actors.get((await create(input)).id));
  const gain = gainOf(actor, { name, coins: input.purse - costOf(kit), items: kit.map(({ item }) => item.name) });
  await Promise.all([
    ...namesakes.map((token) => token.update(identityOf(input).prototypeToken)),
    !game.user.isGM && !game.user.character && game.user.update({ character: actor.id }),
    ChatMessage.create({ ...partyCard("created", [gain], [purse]), speaker: { alias: name } }),
  ]);
  return actor;
}
