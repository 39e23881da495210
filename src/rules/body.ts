/** One blow or healing on one fighter. Preview, write and undo's replay all come through `land`. */
import { ALL, ROWS, TORSO, rowsOf, type StruckRow } from "./array.js";
import { lackedBy, withEffects, type Effect } from "./effects.js";
import { HEAL, MEND, PLAIN, traitsOf, type StrikeKind } from "./kinds.js";
import { seepOf } from "./lingering.js";
import { mendsOf } from "./mend.js";
import type { Options } from "./options.js";
import { isLive, type Layered } from "./piece.js";
import { hurt, restore, type Pool } from "./recovery.js";
import { dentsOf, type Condition, type Dent, type Dents } from "./dents.js";
import { isSlain, woundFrom } from "./wounds.js";

type Trait = "id" | "name" | "durability" | "mtc" | "acidProof" | "material" | "hpBonus" | "hideBonus";

/** Armour or a weapon, as far as a blow can tell. */
export type Thing = Required<Pick<Layered, Trait>> & Condition & { weapon: boolean };

export interface Body {
  hp: Pool;
  hide: number;
  rules: NonNullable<Options["rules"]>;
  /** Whether bites also hurt the wearer. */
  seeping: boolean;
  things: Thing[];
  /** Whether Trauma beyond 0 HP wounds this one. */
  wounds?: boolean;
  effects?: Effect[];
}

export interface Strike {
  damage: number;
  row?: StruckRow;
  kind?: StrikeKind;
  pieceId?: string;
  bite?: boolean;
  /** The effects that land with it. */
  carries?: Effect[];
}

export interface Result extends Required<Omit<Strike, "pieceId" | "carries">>, Dents {
  hpBefore: number;
  hpAfter: number;
  /** As it was before. */
  hpMax: number;
  /** The part of the Trauma that a bite dealt straight to the wearer. */
  seeped: number;
  /** The effects that it left, a wound or death among them. */
  gained: Effect[];
}

/** What a blow met, from which it can be dealt again. */
export type Met = Required<Omit<Body, "hp"> & Pick<Strike, "pieceId" | "carries">>;

const isInReach = ({ cells, weapon }: Thing): boolean => cells.length > 0 || weapon;

/** A blow that is aimed at an item needs it to be worn, or a weapon. */
export const canLand = ({ things }: Body, { kind = PLAIN, pieceId }: Strike): boolean =>
  !traitsOf(kind).aimsAtItem || !pieceId || things.some((thing) => thing.id === pieceId && isInReach(thing));

function harm({ hp, hide, rules, seeping, things, effects }: Body, strike: Strike): Omit<Result, "gained"> {
  const { damage, row = TORSO, kind = PLAIN, pieceId, bite = false } = strike;
  const before = { damage, row, kind, bite, hpBefore: hp.value, hpMax: hp.max };
  const unhurt = { ...before, trauma: 0, seeped: 0, hpAfter: hp.value, layers: [], shares: [] };
  if (kind === HEAL) return isSlain(effects) ? unhurt : { ...unhurt, hpAfter: restore(hp, damage) };
  if (kind === MEND) return { ...unhurt, layers: mendsOf(things, damage) };
  const dents = dentsOf(things, { damage, row, kind, pieceId, bite }, { hide, rules });
  const seeped = bite && seeping ? seepOf(damage) : 0;
  const trauma = dents.trauma + seeped;
  return { ...before, ...dents, trauma, seeped, hpAfter: hurt(hp, trauma) };
}

export function land(body: Body, strike: Strike): Result {
  const result = harm(body, strike);
  const { hp, wounds, effects } = body;
  const row = traitsOf(result.kind).scatters ? result.row : undefined;
  const ownMax = Math.min(hp.max, withThings(body, []).hp.max);
  const wound = wounds && !isSlain(effects) ? woundFrom(result.trauma - hp.value, row, ownMax) : [];
  return { ...result, gained: lackedBy([...wound, ...(strike.carries ?? [])], effects) };
}

/** The struck rows, or all of a bitten piece's; the item that is aimed at; and whatever gives HP or hide. */
export function metBy({ hide, rules, seeping, things, wounds = false, effects = [] }: Body, strike: Strike): Met {
  const { row = TORSO, kind = PLAIN, pieceId = "", bite, carries = [] } = strike;
  const bitten = bite ? things.find(({ id }) => id === pieceId) : undefined;
  const struck = row === ALL || kind === MEND ? ROWS : [row];
  const rows = traitsOf(kind).scatters || kind === MEND ? [...struck, ...rowsOf(bitten?.cells ?? [])] : [];
  const matters = ({ id, cells, hpBonus, hideBonus }: Thing): boolean =>
    id === pieceId || !!hpBonus || !!hideBonus || rowsOf(cells).some((covered) => rows.includes(covered));
  return { hide, rules, seeping, wounds, effects, carries, pieceId, things: things.filter(matters) };
}

/** The same fighter with its things in another state, and so with the maximum HP and the hide that they now give. */
export function withThings(body: Body, things: Thing[], hp = body.hp.value): Body {
  const given = (all: Thing[], bonus: "hpBonus" | "hideBonus"): number =>
    all.reduce((sum, thing) => sum + (isInReach(thing) && isLive(thing) ? thing[bonus] : 0), 0);
  const max = Math.max(0, body.hp.max + given(things, "hpBonus") - given(body.things, "hpBonus"));
  const hide = Math.max(0, body.hide + given(things, "hideBonus") - given(body.things, "hideBonus"));
  return { ...body, hp: { value: Math.min(hp, max), max }, hide, things };
}

export const thingAfter = (thing: Thing, layers: Pick<Dent, "id" | "after">[]): Thing => ({
  ...thing,
  ...layers.find(({ id }) => id === thing.id)?.after,
});

export function bodyAfter(body: Body, { hpAfter, layers, gained }: Result): Body {
  const things = body.things.map((thing) => thingAfter(thing, layers));
  return withThings(withEffects(body, [...(body.effects ?? []), ...gained]), things, hpAfter);
}
