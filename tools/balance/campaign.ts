/** Ten evenings under Hard wear, from New character on. */
import { advancesDue } from "../../src/rules/advance.js";
import { NEW_CHARACTER, stepDie } from "../../src/rules/attack.js";
import { NO_ROLL } from "../../src/rules/checks.js";
import { motley } from "../../src/rules/motley.js";
import { isDestroyed, isLive, isWorn } from "../../src/rules/piece.js";
import { NIGHT_HP, endsWith, restedHp } from "../../src/rules/rest.js";
import { drawBackground, drawStock, type Background } from "../../src/rules/stock.js";
import { sellPrice } from "../../src/rules/trade.js";
import { isSlain } from "../../src/rules/wounds.js";
import { levelOf, type Actor } from "../packs/actors.js";
import type { Content } from "../packs/content.js";
import { SYSTEM, lookUp } from "../packs/document.js";
import { asPiece, isArmour, isGoods, type Item } from "../packs/items.js";
import { listOf } from "../packs/shops.js";
import { HARD_WEAR, battle } from "./battle.js";
import { combatantOf, movesOf, refresh, standing, type Combatant } from "./combatant.js";
import { sumOf, type Dice } from "./dice.js";
import { bodyIn, type Kept } from "./fight.js";
import { advance, heroOf, type Hero } from "./hero.js";
import { pay, scavenge, visitTown, type Heap, type Spending, type Swag } from "./outfitting.js";

const [EVENINGS, FIGHTS, PARTY] = [10, 3, 4];
const XP_AN_EVENING = 1000;
/** The reward for an evening's work, for the whole party, times its level. */
const REWARD = 50;
const WEAPON = "Flanged Mace";
/** The slots of each character's food, light and share of the Armourer's Tools. */
const GEAR = 3;

export interface Evening extends Spending, Record<"fights" | "won" | "killed" | "looted" | "earned", number> {
  /** What each character wore on setting out. */
  outfits: Map<Hero, Kept[]>;
  /** The foe that dealt each death. */
  killers: string[];
}

const backgroundOf = ({ flags }: Item): Background | undefined => {
  const background = flags[SYSTEM]?.background;
  return typeof background === "object" ? background : undefined;
};

const swagOf = ({ items }: Actor): Swag[] =>
  items
    .filter(isGoods)
    .filter((item) => !isArmour(item) && item.system.price > 0)
    .map(({ system }) => ({ bulk: system.bulk, worth: sellPrice(system) }));

export function playCampaign(dice: Dice, { armoury, foes, shops }: Content): Evening[] {
  const random = (): number => dice.fraction();
  let made = 0;
  const another = (piece: Kept): Kept => ({ ...piece, id: String(made++) });
  const draw = (list: { item: Item; rare?: boolean }[]): Kept[] =>
    drawStock(
      list.map((line) => ({ ...line, mtc: isArmour(line.item) ? line.item.system.mtc : 0 })),
      random,
    ).flatMap(({ item, ctc }) => (isArmour(item) ? another({ ...asPiece(item), ctc }) : []));
  const armour = armoury.everyday.filter(isArmour);
  const wardrobe = armour.filter(({ flags }) => flags[SYSTEM]?.motley).map(asPiece);
  const lists = shops.documents.map((shop) => listOf(shop, armoury.documents));
  const firstList = armour
    .filter(({ effects }) => effects.length === 0)
    .map((item) => ({ item, rare: !!item.flags[SYSTEM]?.fine }));
  const weapon = lookUp(armoury.documents.filter(isGoods), WEAPON, "The campaign", "the armoury");
  const heirlooms = armoury.documents.filter(backgroundOf);
  const taken: Item[] = [];

  function newcomer(): Hero {
    const heirloom = drawBackground(heirlooms, taken, random) ?? weapon;
    taken.push(heirloom);
    const hero: Hero = {
      ...bodyIn(isArmour(heirloom) ? [another(asPiece(heirloom))] : []),
      name: `Character ${taken.length}`,
      level: 1,
      xp: 0,
      matk: NEW_CHARACTER.matk,
      routines: [movesOf(weapon)],
      abilities: { [backgroundOf(heirloom)?.ability ?? ""]: stepDie(NO_ROLL.die, 1) },
      effects: [],
      coins: 10 * dice.roll("3d6") - weapon.system.price,
      otherBulk: weapon.system.bulk + GEAR,
    };
    visitTown([hero], { pieces: [], swag: [] }, draw(firstList), false);
    return hero;
  }

  /** A foe that has a special piece is one of a kind. */
  const met: Actor[] = [];
  function enter(actor: Actor): Combatant & { swag: Swag[] } {
    const foe = combatantOf(actor);
    if (foe.pieces.some(({ special }) => special)) met.push(actor);
    const hp = actor.system.hpFormula ? dice.roll(actor.system.hpFormula) : foe.hp.max;
    const pieces = actor.system.motley ? motley(wardrobe, foe.own.slots - heroOf(actor).otherBulk, random) : foe.pieces;
    const own = { ...foe.own, maxHp: hp };
    const looted = pieces.map((piece) => another({ ...piece, looted: true }));
    return { ...foe, own, hp: { value: hp, max: hp }, pieces: looted, swag: swagOf(actor) };
  }

  let party: Hero[] = [];
  const levelOfParty = (): number => Math.round(sumOf(party, ({ level }) => level) / party.length);
  const piecesOf = (side: Combatant[]): Kept[] => side.flatMap(({ pieces }) => pieces);

  function fight(evening: Evening, heap: Heap): void {
    const isFair = (foe: Actor): boolean => Math.abs(levelOf(foe) - levelOfParty()) <= 1 && !met.includes(foe);
    const band: ReturnType<typeof enter>[] = [];
    const hpOf = (side: Combatant[]): number => sumOf(side, ({ hp }) => hp.max);
    while (hpOf(band) < hpOf(party)) band.push(enter(dice.pick(foes.documents.filter(isFair))));
    const live = piecesOf(party).filter(isLive).length;
    const won = battle(dice, party, band, HARD_WEAR);
    evening.fights++;
    evening.won += Number(won);
    evening.killed += live - piecesOf(party).filter(isLive).length;

    const dead = party.filter(({ effects }) => isSlain(effects));
    evening.killers.push(...dead.map(({ hurtBy = "" }) => hurtBy));
    party = party.filter((hero) => !dead.includes(hero));
    const fallen = won ? band.filter((foe) => !standing(band).includes(foe)) : [];
    const found = piecesOf([...fallen, ...(won ? dead : [])]).filter((piece) => !isDestroyed(piece));
    heap.pieces.push(...found.map((piece) => ({ ...piece, cells: [] })));
    heap.swag.push(...fallen.flatMap(({ swag }) => swag));
    evening.earned += sumOf(fallen, ({ coins }) => coins);
    const before = piecesOf(party).map(({ id }) => id);
    scavenge(party, heap, evening.earned);
    evening.looted += piecesOf(party).filter(({ id, looted }) => looted && !before.includes(id)).length;
    for (const hero of party) hero.hp = { ...hero.hp, value: restedHp(hero.hp, "night", dice.roll(NIGHT_HP)) };
  }

  function restInTown(hero: Hero): void {
    hero.effects = hero.effects.filter((effect) => !endsWith("week", effect));
    hero.xp += XP_AN_EVENING;
    if (advancesDue({ ...hero, grantedAdvances: 0 }) > 0) advance(dice, hero);
    refresh(hero);
  }

  return Array.from({ length: EVENINGS }, () => {
    party = [...party, ...Array.from({ length: PARTY - party.length }, newcomer)];
    for (const hero of party) hero.hp = { ...hero.hp, value: restedHp(hero.hp, "week", 0) };
    const reward = REWARD * levelOfParty();
    const evening: Evening = {
      outfits: new Map(party.map((hero) => [hero, hero.pieces.filter(isWorn)])),
      killers: [],
      ...{ fights: 0, won: 0, killed: 0, looted: 0, earned: 0, sold: 0, repairs: 0, purchases: 0, lightening: 0 },
    };
    const heap: Heap = { pieces: [], swag: [] };
    while (evening.fights < FIGHTS && party.length > 0) fight(evening, heap);
    party.forEach(restInTown);
    pay(party, evening.earned + reward);
    const owned = [...piecesOf(party), ...heap.pieces].filter(({ special }) => special).map(({ name }) => name);
    const stock = lists.flatMap((list) => draw(list.filter(({ item }) => !owned.includes(item.name))));
    const spent = visitTown(party, heap, stock);
    return { ...evening, ...spent, earned: evening.earned + reward + spent.sold };
  });
}
