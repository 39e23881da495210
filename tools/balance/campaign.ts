import { advancesDue } from "../../src/rules/advance.js";
import type { Unaimed } from "../../src/rules/array.js";
import { motley } from "../../src/rules/motley.js";
import { isLive, isWorn } from "../../src/rules/piece.js";
import { NIGHT_HP, restedHp } from "../../src/rules/rest.js";
import { statsOf } from "../../src/rules/stats.js";
import { shares } from "../../src/rules/trade.js";
import type { Actor } from "../packs/actors.js";
import type { Content } from "../packs/content.js";
import { SYSTEM } from "../packs/document.js";
import { asPiece, isArmour, type PricedPiece } from "../packs/items.js";
import { battle, combatantOf, standing, type Combatant } from "./battle.js";
import { means, repeat, sumOf, sums, type Dice } from "./dice.js";
import { advance, heroOf, type Hero } from "./hero.js";
import { scavenge, visitTown, type Spending } from "./outfitting.js";

const RUNS = 10;
const EVENINGS = 10;
const FIGHTS = 3;
const XP_AN_EVENING = 1000;
/** The reward for an evening's work, for the whole party, times its level. */
const REWARD = 50;
/** Foes join a fight until their HP comes to this part of the party's. */
const OPPOSITION = 0.6;

export type Evening = Spending &
  Record<"level" | "won" | "ctcLost" | "killed" | "looted" | "bought" | "earned" | "purse", number>;

const piecesOf = (party: Hero[]): PricedPiece[] => party.flatMap(({ pieces }) => pieces);

function playCampaign(dice: Dice, { armoury, characters, foes, shops }: Content, unaimed: Unaimed): Evening[] {
  let made = 0;
  const another = (piece: PricedPiece): PricedPiece => ({ ...piece, id: String(made++) });
  const wardrobe = armoury.documents
    .filter(isArmour)
    .filter(({ flags }) => flags[SYSTEM]?.motley)
    .map(asPiece);
  const wares = shops.documents.flatMap(({ items }) => items.filter(isArmour));
  // The people and beasts come first. These fights know nothing of the others' saves, habits and breath.
  const everyday = foes.documents.slice(0, 13);
  const soldOut = new Set<string>();
  const party = characters.documents.map(heroOf);

  function enter(actor: Actor): Combatant {
    const foe = combatantOf(actor);
    const hp = actor.system.hpFormula ? dice.roll(actor.system.hpFormula) : foe.hp.max;
    const slots = foe.own.slots - heroOf(actor).otherBulk;
    const pieces = actor.system.motley ? motley(wardrobe, slots, () => dice.fraction()) : foe.pieces;
    return { ...foe, hp: { value: hp, max: hp }, pieces: pieces.map(another) };
  }

  /** How many pieces are worn after something that were not worn before it. */
  function newlyWorn(hero: Hero, action: () => void): number {
    const before = new Set(hero.pieces.map(({ id }) => id));
    action();
    return hero.pieces.filter((piece) => isWorn(piece) && !before.has(piece.id)).length;
  }

  function fight(): Record<"won" | "ctcLost" | "killed" | "looted" | "earned", number> {
    const band: Combatant[] = [];
    const hpOf = (side: Combatant[]): number => sumOf(side, ({ hp }) => hp.max);
    while (hpOf(band) < OPPOSITION * hpOf(party)) band.push(enter(dice.pick(everyday)));
    const before = piecesOf(party);
    const { won } = battle(dice, party, band, unaimed);
    const ctcLost = sumOf(before, ({ ctc }) => ctc) - sumOf(piecesOf(party), ({ ctc }) => ctc);
    const killed = before.filter(isLive).length - piecesOf(party).filter(isLive).length;
    const fallen = won ? band.filter((foe) => !standing(band).includes(foe)) : [];
    let found = fallen.flatMap(({ pieces }) => pieces);
    let looted = 0;
    for (const hero of party.toSorted((a, b) => statsOf(a.own, a.pieces).ar - statsOf(b.own, b.pieces).ar)) {
      looted += newlyWorn(hero, () => (found = scavenge(hero, found, unaimed)));
      hero.hp = { ...hero.hp, value: restedHp(hero.hp, "night", dice.roll(NIGHT_HP)) };
    }
    return { won: Number(won) / FIGHTS, ctcLost, killed, looted, earned: sumOf(fallen, ({ coins }) => coins) };
  }

  function shop(hero: Hero): Spending & { bought: number } {
    const offered = wares
      .filter(({ _id }) => !soldOut.has(_id))
      .map((item) => ({ item, piece: another(asPiece(item)) }));
    const spent = visitTown(
      hero,
      offered.map(({ piece }) => piece),
      unaimed,
    );
    const bought = offered.filter(({ piece }) => hero.pieces.some(({ id }) => id === piece.id));
    for (const { item } of bought) if (item.system.stock !== null) soldOut.add(item._id);
    return { ...spent, bought: bought.length };
  }

  return Array.from({ length: EVENINGS }, (_, index) => {
    const level = party[0]?.level ?? 1;
    const fights = sums(Array.from({ length: FIGHTS }, fight));
    const earned = fights.earned + REWARD * level;
    const portions = shares(earned, party.length);
    const town = sums(
      party.map((hero, at) => {
        hero.coins += portions[at] ?? 0;
        hero.hp = { ...hero.hp, value: restedHp(hero.hp, "week", 0) };
        if (advancesDue({ level, xp: XP_AN_EVENING * (index + 1), grantedAdvances: 0 }) > 0) advance(dice, hero);
        return shop(hero);
      }),
    );
    return { level, ...fights, ...town, earned: earned + town.sold, purse: sumOf(party, ({ coins }) => coins) };
  });
}

/** Each of ten evenings, as the mean of many campaigns. */
export function campaign(content: Content, unaimed: Unaimed): Evening[] {
  const campaigns = repeat(RUNS, (dice) => playCampaign(dice, content, unaimed));
  return Array.from({ length: EVENINGS }, (_, index) => means(campaigns.flatMap((evenings) => evenings[index] ?? [])));
}
