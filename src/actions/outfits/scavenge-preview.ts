/** Working out what a scavenger would take and leave. The preview shows this, and the job is sent it. */
import { gearBonuses } from "../../data/bonuses.js";
import { bulkOf, bulkOfCoins, inventoryOf, isArmour, isValuable } from "../../data/inventory.js";
import type { Fighter, SystemActor, SystemItem } from "../../data/inventory.js";
import { idFor, pieceFor } from "../../data/pieces.js";
import { isOn } from "../../host/settings.js";
import { Refusal } from "../../host/text.js";
import { wornForPowers } from "../../rules/appraise.js";
import { planScavenge, type Candidate, type Fate, type Loadout } from "../../rules/scavenge.js";
import { sellPrice } from "../../rules/trade.js";
import { goodsOf } from "../inventory/sources.js";
import { mustSolve } from "./permit.js";
import { propose } from "./proposal.js";
import type { ScavengeRequest } from "./scavenge.js";

export interface Choices {
  fateOf?: (item: SystemItem) => Fate | undefined;
  fill?: boolean;
  coins?: boolean;
}

export interface ScavengePreview extends Loadout {
  /** For each source, in order. */
  exchanges: { source: SystemActor; taken: SystemItem[]; left: SystemItem[]; coins: number }[];
  request: ScavengeRequest;
}

export const usualChoice = (actor: Fighter, item: SystemItem): Fate | undefined =>
  wornForPowers(actor.system.outfit.pieces).includes(idFor(actor, item)) ? "wear" : undefined;

export function previewScavenge(actor: Fighter, sources: SystemActor[], choices: Choices = {}): ScavengePreview {
  mustSolve();
  const { fateOf = (item: SystemItem) => usualChoice(actor, item), fill } = choices;
  const { wearer, fitOptions, otherBulk, slots, cash } = actor.system;
  const own: SystemItem[] = inventoryOf(actor).filter(isArmour);
  const candidates = [...own, ...sources.flatMap(goodsOf)].map((item): Candidate => ({
    id: idFor(actor, item),
    own: own.includes(item),
    bulk: bulkOf(item),
    worth: sellPrice(item.system),
    valuable: isValuable(item),
    piece: isArmour(item) ? pieceFor(actor, item) : undefined,
    bonuses: gearBonuses([item])[0],
    choice: fateOf(item),
  }));
  const coins = choices.coins ? sources.reduce((sum, { system }) => sum + system.cash.carried, 0) : 0;
  const purse = isOn("coinBulk") ? cash.carried : undefined;
  const loadout = planScavenge(wearer, candidates, { ...fitOptions, otherBulk, fill, coins, purse });
  if (loadout === "clash") throw new Refusal("cannotWearTogether");
  if (loadout === "noRoom") {
    if (otherBulk <= slots) throw new Refusal("wishesTooHeavy", { used: otherBulk, slots });
    throw new Refusal(bulkOfCoins(cash.carried) > 0 ? "coinsTooHeavy" : "gearTooHeavy", { used: otherBulk, slots });
  }

  const isLeft = (item: SystemItem): boolean => loadout.fates.get(idFor(actor, item)) === "leave";
  const takings = sources.map((source) => ({ source, taken: goodsOf(source).filter((item) => !isLeft(item)) }));
  // What there is no room for takes the place of the first find.
  const heap = takings.find(({ taken }) => taken.length > 0) ?? takings[0];
  let wanted = loadout.coins;
  const exchanges = takings.map((taking) => {
    const coins = Math.min(wanted, taking.source.system.cash.carried);
    wanted -= coins;
    return { ...taking, left: taking === heap ? own.filter(isLeft) : [], coins };
  });
  const request = {
    actor: actor.uuid,
    outfit: propose(loadout.pieces, loadout.stats),
    sources: exchanges.map(({ source, taken, left, coins }) => ({
      actor: source.uuid,
      take: taken.map(({ id }) => id),
      leave: left.map(({ id }) => id),
      coins,
    })),
  };
  return { ...loadout, exchanges, request };
}
