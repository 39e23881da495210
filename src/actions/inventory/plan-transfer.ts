/** The one plan by which goods and coins change hands, on plain data: nothing leaves until it has arrived. */
import { inOrder } from "../../host/sort.js";
import type { Edit, Plan, Step } from "../jobs/steps.js";

export interface Party {
  uuid: string;
  id: string;
  coins: number;
  nextSort: number;
  /** For a pile that is yet to be made: its actor's data, and the step that puts it on the map, unless its token is there. */
  pile?: { data: { _id: string; system: Record<string, unknown> }; place?: Step };
}

/** One of a shop's rows. A stock of null is endless. */
export interface Shelf {
  id: string;
  stock: number | null;
}

/** The giver's item. Unless a loot actor has several, its stock is 1. */
export interface Good extends Shelf {
  copy: Item.CreateData;
  /** The receiver's row that it joins, in place of a copy. */
  joins?: Shelf;
  newId?: string;
}

export interface Leg {
  /** Without it, the goods are copies that nobody gives up. */
  from?: Party;
  to: Party;
  goods: Good[];
  coins: number;
  /** Its line in chat. One that several legs share is posted once, and only if all of them arrived, unless it has `names`. */
  notice?: Step;
}

const COINS = "system.cash.carried";

/** The id of a job's nth new item. It follows from the job's, so the asker knows it whoever did the writing. */
export const newItemId = (job: string, index = 0): string => job.slice(0, 12) + index.toString(36).padStart(4, "0");

const coinsOn = (legs: Leg[]): number => legs.reduce((sum, { coins }) => sum + coins, 0);

/** Changes each row's stock `by` so much, as often as it is named. */
function restock(actor: string, shelves: Shelf[], by: number): Step {
  const edits = [...new Map(shelves.map(({ id, stock }) => [id, stock]))].flatMap(([_id, stock]): Edit[] => {
    const change = by * shelves.filter(({ id }) => id === _id).length;
    return stock === null ? [] : [{ _id, paths: { "system.stock": [stock, stock + change] } }];
  });
  return { do: "update", type: "Item", actor, edits };
}

/** Each party that is at this end of a leg, with its legs. */
function byParty(legs: Leg[], end: "from" | "to"): [Party, Leg[]][] {
  const parties = new Map(legs.flatMap(({ [end]: party }) => (party ? [[party.uuid, party] as const] : [])));
  return [...parties].map(([uuid, party]) => [party, legs.filter((leg) => leg[end]?.uuid === uuid)]);
}

function arrival({ uuid, id, nextSort, pile, coins: had }: Party, goods: Good[], coins: number): Step[] {
  const copies = goods.flatMap(({ copy, joins, newId = "" }) => (joins ? [] : [{ ...copy, _id: newId }]));
  const items = inOrder(copies, nextSort);
  if (pile) {
    const filled = { ...pile.data, items, system: { ...pile.data.system, cash: { carried: coins } } };
    return [{ do: "create", type: "Actor", data: [filled] }];
  }
  const joined = goods.flatMap(({ joins }) => joins ?? []);
  const edits: Edit[] = coins > 0 ? [{ _id: id, paths: { [COINS]: [had, had + coins] } }] : [];
  return [
    { do: "create", type: "Item", parent: uuid, data: items },
    restock(uuid, joined, 1),
    { do: "update", type: "Actor", actor: uuid, edits },
  ];
}

function departure(giver: string, { goods, to }: Leg): Step[] {
  const isLast = ({ id, stock }: Good): boolean =>
    stock !== null && stock <= goods.filter((good) => good.id === id).length;
  const fewer = goods.filter((good) => !isLast(good));
  const ids = [...new Set(goods.filter(isLast).map(({ id }) => id))];
  return [
    { do: "delete", parent: giver, ids, needs: [to.uuid] },
    { ...restock(giver, fewer, -1), needs: [to.uuid] },
  ];
}

/**
 * Plans the legs as the job `id`, whose journal is on `actor`. That actor's goods arrive first, so that a job which
 * can't store them is taken back whole; `alongside` follows them. No party may both pay coins and be paid.
 */
export function planTransfer(
  { id, actor }: { id: string; actor: { uuid: string } },
  wanted: Leg[],
  alongside: Step[] = [],
): Required<Pick<Plan, "update" | "steps" | "followUp" | "creates">> & { ids: string[] } {
  const ids: string[] = [];
  const named = ({ newId = newItemId(id, ids.length), ...good }: Good): Good => {
    if (!good.joins) ids.push(newId);
    return { ...good, newId };
  };
  const legs = wanted
    .filter(({ goods, coins }) => goods.length + coins > 0)
    .map((leg) => ({ ...leg, goods: leg.goods.map(named) }));
  const isHolder = ({ uuid }: Party): boolean => uuid === actor.uuid;
  const [first, second, third]: [Step[], Step[], Step[]] = [[], [...alongside], []];
  const update: Record<string, number> = {};

  for (const [to, inward] of byParty(legs, "to")) {
    const [goods, coins] = [inward.flatMap((leg) => leg.goods), coinsOn(inward)];
    if (isHolder(to) && coins > 0) update[COINS] = to.coins + coins;
    if (isHolder(to)) first.push(...arrival(to, goods, 0));
    else second.push(...arrival(to, goods, coins));
    if (to.pile?.place) third.push({ ...to.pile.place, needs: [to.uuid] });
  }
  for (const [from, outward] of byParty(legs, "from")) {
    const stage = outward.every(({ to }) => isHolder(to)) ? second : third;
    const shares = outward.filter(({ coins }) => coins > 0).map(({ to, coins }) => ({ to: to.uuid, coins }));
    stage.push(...outward.flatMap((leg) => departure(from.uuid, leg)));
    if (shares.length === 0) continue;
    // If a lone leg doesn't arrive the first write is taken back, so the coins can leave with it.
    if (isHolder(from) && legs.length === 1) update[COINS] = from.coins - coinsOn(outward);
    else stage.push({ do: "debit", actor: from.uuid, before: from.coins, shares });
  }
  const followUp = [...new Set(legs.flatMap(({ notice }) => notice ?? []))].map((line) => ({
    ...line,
    needs:
      line.do === "create" && line.names
        ? []
        : [...new Set(legs.filter(({ notice }) => notice === line).map(({ to }) => to.uuid))],
  }));
  const creates = legs.flatMap(({ to }) => (to.pile ? [to.uuid] : []));
  return { update, steps: [first, second, third], followUp, creates, ids };
}
