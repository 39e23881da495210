import { wornBulk } from "../../src/rules/inventory.js";
import { table, type Line } from "../markdown.js";
import type { Content } from "../packs/content.js";
import { SYSTEM, lookUp } from "../packs/document.js";
import { isArmour } from "../packs/items.js";
import { choices } from "./advances.js";
import { encounters, type Outcome } from "./converted.js";
import { sumOf } from "./dice.js";
import { bodyOf } from "./fight.js";
import { outcomesOf, type Outcomes } from "./outcomes.js";
import { bestBuys, trialOf, type Trial } from "./outfits.js";
import { names, percent } from "./report.js";
import { bestTrudge, suitOf, trudge, type Trudge } from "./trudge.js";

const SETTINGS = { thorax: "Unaimed hits on the Thorax", random: "Unaimed hits on any cell" } as const;
const IRON_MAN = ["Chapel Bell", "Boiler", "Anvil's Skirt"];

/** The figures that come of searching outfits and playing whole fights, which take about a minute. */
export function measurePlay(content: Content) {
  const { armoury, characters } = content;
  const party = characters.documents;
  const sample = bodyOf(lookUp(party, "Tamsin Redlegs", "The balance checks", "the characters")).pieces;
  const plain = armoury.everyday.filter(isArmour).filter(({ effects }) => effects.length === 0);
  const ordinary = plain.filter(({ flags }) => !flags[SYSTEM]?.fine);
  const heavy = armoury.documents.filter(isArmour).filter(({ system }) => system.heavy);
  return {
    outfits: (["thorax", "random"] as const).map((unaimed) => ({
      unaimed,
      sample: trialOf(sample, unaimed),
      best: bestBuys(plain, unaimed),
    })),
    trudges: {
      sample: trudge(sample),
      ordinary: bestTrudge(ordinary),
      ironMan: trudge(suitOf(IRON_MAN.map((name) => lookUp(heavy, name, "The trudge", "the heavy scrap")))),
      mixed: bestTrudge([...ordinary, ...heavy]),
    },
    scarcity: outcomesOf(content),
    choices: choices(party),
    encounters: encounters(party),
  };
}

export const spending = ({ repairs, purchases, lightening }: Outcomes["evening"]): number =>
  repairs + purchases + lightening;

const trialLine = (label: string, { ar, thoraxSoak, trauma, repairs }: Trial): Line => [
  label,
  ar,
  thoraxSoak,
  trauma.toFixed(1),
  Math.round(repairs),
];

const trudgeLine = (label: string, { pieces, arrives, spent }: Trudge): Line => [
  label,
  wornBulk(pieces),
  sumOf(pieces, ({ price }) => price),
  percent(arrives),
  spent === undefined ? "none worn" : percent(spent),
];

const OUTCOME = ["Won", "Characters down"];
const outcomeLine = ({ won, down }: Outcome): Line => [percent(won), down.toFixed(1)];

function scarcityTables({ kept, looted, commonest, odd, won, deaths, deadliest, evening }: Outcomes): string[] {
  const { killed, earned, repairs, purchases, lightening } = evening;
  return [
    table(
      ["Evenings 3 to 10", "Result", "Limit"],
      ["Worn pieces also worn, by name, two evenings before", percent(kept), "at most half"],
      ["Worn pieces that were looted", percent(looted), "at least half"],
      [`Outfits with the commonest piece, ${commonest.name}`, percent(commonest.share), "under half"],
      ["Outfits with a makeshift piece or a single", percent(odd), "at least a third"],
      ["Fights won", percent(won), "over 85%"],
      ["Deaths in a campaign", deaths.toFixed(2), "0.5 to 2"],
      [`Deaths by the deadliest foe, ${deadliest.name}`, percent(deadliest.share), "under half"],
    ),
    table(
      ["Pieces killed", "Loot put on", "Earned", "Repairs", "Purchases", "Lighten"],
      [killed.toFixed(1), evening.looted.toFixed(1), ...[earned, repairs, purchases, lightening].map(Math.round)],
    ),
  ];
}

/** The other Markdown tables of docs/balance.md. */
export function playTables({ outfits, trudges, scarcity, ...fights }: ReturnType<typeof measurePlay>): string[] {
  const { sample, ordinary, ironMan, mixed } = trudges;
  return [
    ...outfits.map(({ unaimed, sample, best }) =>
      table(
        [SETTINGS[unaimed], "AR", "Thorax soak", "Trauma", "Repairs"],
        trialLine("The sample", sample),
        ...best.map((trial) => trialLine(`${trial.slots} slots, ${trial.purse} sp: ${names(trial.pieces)}`, trial)),
      ),
    ),
    table(
      ["Outfit", "Slots", "Price", "Arrives", "Scrap spent"],
      trudgeLine("The sample", sample),
      trudgeLine(`Best without: ${names(ordinary.pieces)}`, ordinary),
      trudgeLine(`The iron man: ${names(ironMan.pieces)}`, ironMan),
      trudgeLine(`Best with: ${names(mixed.pieces)}`, mixed),
    ),
    ...scarcityTables(scarcity),
    table(["Choice", ...OUTCOME], ...fights.choices.map((choice) => [choice.name, ...outcomeLine(choice)])),
    table(
      ["Party's level", "Foes", ...OUTCOME],
      ...fights.encounters.map((fight) => [fight.level, `${fight.count} × ${fight.hitDice} HD`, ...outcomeLine(fight)]),
    ),
  ];
}
