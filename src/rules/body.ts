/** One blow or healing on one fighter. Preview, write and undo's replay all come through `land`. */
import { ALL, ROWS, TORSO, rowsOf, type StruckRow } from "./array.js";
import { HEAL, PLAIN, traitsOf, type StrikeKind } from "./kinds.js";
import { seepOf } from "./lingering.js";
import type { Options } from "./options.js";
import { isLive, type Layered } from "./piece.js";
import { hurt, restore, type Pool } from "./recovery.js";
import { dentsOf, type Condition, type Dent, type Dents } from "./dents.js";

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
}

export interface Strike {
  damage: number;
  row?: StruckRow;
  kind?: StrikeKind;
  pieceId?: string;
  bite?: boolean;
}

export interface Result extends Required<Omit<Strike, "pieceId">>, Dents {
  hpBefore: number;
  hpAfter: number;
  /** As it was before. */
  hpMax: number;
  /** The part of the Trauma that a bite dealt straight to the wearer. */
  seeped: number;
}

/** What a blow met, from which it can be dealt again. */
export type Met = Omit<Body, "hp"> & { pieceId: string };

const isInReach = ({ cells, weapon }: Thing): boolean => cells.length > 0 || weapon;

/** A blow that is aimed at an item needs it to be worn, or a weapon. */
export const canLand = ({ things }: Body, { kind = PLAIN, pieceId }: Strike): boolean =>
  !traitsOf(kind).aimsAtItem || !pieceId || things.some((thing) => thing.id === pieceId && isInReach(thing));

export function land({ hp, hide, rules, seeping, things }: Body, strike: Strike): Result {
  const { damage, row = TORSO, kind = PLAIN, pieceId, bite = false } = strike;
  const before = { damage, row, kind, bite, hpBefore: hp.value, hpMax: hp.max };
  if (kind === HEAL) return { ...before, trauma: 0, seeped: 0, hpAfter: restore(hp, damage), layers: [], shares: [] };
  const dents = dentsOf(things, { damage, row, kind, pieceId, bite }, { hide, rules });
  const seeped = bite && seeping ? seepOf(damage) : 0;
  const trauma = dents.trauma + seeped;
  return { ...before, ...dents, trauma, seeped, hpAfter: hurt(hp, trauma) };
}

/** The struck rows, or all of a bitten piece's; the item that is aimed at; and whatever gives HP or hide. */
export function metBy({ hide, rules, seeping, things }: Body, strike: Strike): Met {
  const { row = TORSO, kind = PLAIN, pieceId = "", bite } = strike;
  const bitten = bite ? things.find(({ id }) => id === pieceId) : undefined;
  const rows = traitsOf(kind).scatters ? [...(row === ALL ? ROWS : [row]), ...rowsOf(bitten?.cells ?? [])] : [];
  const matters = ({ id, cells, hpBonus, hideBonus }: Thing): boolean =>
    id === pieceId || !!hpBonus || !!hideBonus || rowsOf(cells).some((covered) => rows.includes(covered));
  return { hide, rules, seeping, pieceId, things: things.filter(matters) };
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

export function bodyAfter(body: Body, { hpAfter, layers }: Result): Body {
  const things = body.things.map((thing) => thingAfter(thing, layers));
  return withThings(body, things, hpAfter);
}
