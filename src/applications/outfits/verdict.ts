/** What a piece on a body, in a pile or in a shop would do for a character, in a few words. */
import { isArmour, type Fighter } from "../../data/inventory.js";
import { maySolve } from "../../host/settings.js";
import { t } from "../../host/text.js";
import { appraiser, type Appraisal } from "../../rules/appraise.js";
import type { Piece } from "../../rules/piece.js";
import type { StatChange } from "../../rules/stats.js";

export interface Verdict {
  text: string;
  better: boolean;
}

export const changeText = ({ stat, from, to }: StatChange): string => t(`Verdict.stat.${stat}`, { from, to });

function wordsFor({ better, changes, gain, over }: Appraisal): Verdict {
  const words = changes.map(changeText);
  if (gain) words.push(t(`Verdict.gain.${gain.kind}`, { ...gain, row: "row" in gain ? t(`Row.${gain.row}`) : "" }));
  if (over > 0) words.push(t("Verdict.over", { over }));
  return { better, text: words.join(", ") || t("Verdict.none") };
}

interface Judge {
  /** All that the verdicts depend on, so that a change of coins or HP keeps them. */
  basis: string;
  appraise: (offer: Piece) => Appraisal;
  appraisals: Map<string, Appraisal>;
}

const judges = new WeakMap<Fighter, Judge>();

function judgeFor(actor: Fighter): Judge {
  const { wearer, outfit, otherBulk, fitOptions } = actor.system;
  const basis = JSON.stringify([wearer, outfit.pieces, otherBulk, fitOptions]);
  let judge = judges.get(actor);
  if (judge?.basis !== basis) {
    judge = { basis, appraise: appraiser(wearer, outfit.pieces, otherBulk, fitOptions), appraisals: new Map() };
    judges.set(actor, judge);
  }
  return judge;
}

/** Undefined for anything but armour that the actor doesn't hold. Paying its `price` may free slots. */
export function verdictOn(actor: Fighter, item: Item.Implementation, price = 0): Verdict | undefined {
  if (!maySolve() || !isArmour(item) || item.actor?.uuid === actor.uuid) return undefined;
  const { appraise, appraisals } = judgeFor(actor);
  const offer = { ...item.system.piece, id: "offer", name: "", cells: [] };
  const key = JSON.stringify(offer);
  const appraisal = appraisals.get(key) ?? appraise(offer);
  appraisals.set(key, appraisal);
  const freed = actor.system.load.used - actor.system.usedWith(0, -price);
  return wordsFor({ ...appraisal, over: appraisal.over - freed });
}
