/** A new character's kit: what it costs, and one drawn at random. */
import { TORSO, rowsOf } from "./array.js";
import { motley } from "./motley.js";
import type { Options } from "./options.js";
import type { Piece } from "./piece.js";
import { buyPrice } from "./trade.js";

export const PURSE = { formula: "3d6 * 10", most: 180 };

/** Something that a new character can buy. A `sidearm` is a weapon to rely on: melee, plain, and never spent. */
export interface Ware {
  id: string;
  role: "sidearm" | "ranged" | "armour" | "gear" | "clothing" | "other";
  price: number;
  bulk: number;
  piece?: Piece;
  ammunition?: this;
}

export interface Means {
  purse: number;
  slots: number;
}

interface KitOptions<T> extends Options {
  /** What the character has already, and puts on first. */
  own?: T;
  /** The stock is a draw, whose pieces keep the dents that they have. */
  asFound?: boolean;
  /** The slots that what is left of the purse would take. */
  bulkOfCoins?: (coins: number) => number;
}

/** What armour leaves free, for gear and the first loot. */
const SPARE_SLOTS = 4;
const RANGED_CHANCE = 1 / 3;
/** The most of the purse that any one thing may take. */
const SHARE = 0.4;

const priceOf = ({ price, piece }: Ware): number => buyPrice({ price, mtc: piece?.mtc, ctc: piece?.ctc });
export const costOf = (kit: Ware[]): number => kit.reduce((sum, ware) => sum + priceOf(ware), 0);
export const kitBulk = (kit: Ware[]): number => kit.reduce((sum, { bulk }) => sum + bulk, 0);
export const withAmmunition = <T extends Ware>(ware: T): [T, ...T[]] =>
  ware.ammunition ? [ware, ware.ammunition] : [ware];

/** A weapon, dented armour that covers the Thorax, and some gear, within the purse and slots. `random` gives [0, 1). */
export function motleyKit<T extends Ware>(
  stock: T[],
  { purse, slots }: Means,
  random: () => number,
  { own, asFound, bulkOfCoins = () => 0, ...options }: KitOptions<T> = {},
): T[] {
  const kit: T[] = own ? [{ ...own, piece: own.piece && { ...own.piece, cells: own.piece.shape } }] : [];
  const wares = stock.filter((ware) => priceOf(ware) <= purse * SHARE);
  const fits = (...more: Ware[]): boolean => {
    const left = purse - costOf([...kit, ...more]);
    return left >= 0 && kitBulk([...kit, ...more]) + bulkOfCoins(left) <= slots;
  };

  function takeAny(role: Ware["role"]): void {
    const choices = wares.filter((ware) => ware.role === role && !kit.includes(ware) && fits(...withAmmunition(ware)));
    const chosen = choices[Math.floor(random() * choices.length)];
    if (chosen) kit.push(...withAmmunition(chosen));
  }

  function dress(suits: (piece: Piece) => boolean, most: number): void {
    const wardrobe = wares.flatMap((ware) =>
      ware.piece && suits(ware.piece) ? [{ ...ware.piece, bulk: ware.bulk, ware }] : [],
    );
    const beside = kit.flatMap(({ piece }) => piece ?? []);
    const outfit = motley(wardrobe, slots - SPARE_SLOTS - kitBulk(kit), random, { ...options, beside });
    for (const { ware, ...piece } of outfit.slice(0, most)) {
      // At least half is left, so that nothing is failing before its first fight.
      const ctc = Math.min(piece.mtc, Math.max(piece.durability, Math.floor((piece.mtc + piece.ctc) / 2)));
      const dented = { ...ware, piece: { ...piece, ctc: asFound ? (ware.piece?.ctc ?? ctc) : ctc } };
      if (fits(dented)) kit.push(dented);
    }
  }

  const isBodyArmour = (piece: Piece): boolean =>
    !piece.makeshift && piece.fit !== "shield" && piece.shape.length > 2 && rowsOf(piece.shape)[0] === TORSO;
  takeAny("sidearm");
  dress(isBodyArmour, 1);
  if (random() < RANGED_CHANCE) takeAny("ranged");
  dress((piece) => !kit.some(({ id }) => id === piece.id), Infinity);
  for (const role of ["gear", "gear", "clothing"] as const) takeAny(role);
  return kit;
}
