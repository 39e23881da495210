/** What many campaigns show of scarcity. Special pieces count in none of it. */
import type { Content } from "../packs/content.js";
import { playCampaign, type Evening } from "./campaign.js";
import { means, repeat, sumOf } from "./dice.js";
import type { Kept } from "./fight.js";
import { highest } from "./stacks.js";

const CAMPAIGNS = 50;
/** Before the third evening, nobody has yet had a choice. */
const UNCOUNTED = 2;
/** The last evenings, by which silver would have piled up. */
const LATE = 5;

export interface Commonest {
  name: string;
  share: number;
}

function commonest(names: string[], outOf: number): Commonest {
  const shareOf = (name: string): number => names.filter((other) => other === name).length / outOf;
  const name = names.length > 0 ? highest([...new Set(names)], shareOf) : "";
  return { name, share: name ? shareOf(name) : 0 };
}

const shareOf = <T>(things: T[], holds: (thing: T) => unknown): number => things.filter(holds).length / things.length;
const plain = (outfit: Kept[]): Kept[] => outfit.filter(({ special }) => !special);

/** For each piece that is worn, whether its wearer had one of that name on two evenings before. */
const keptIn = (evenings: Evening[]): boolean[] =>
  evenings.slice(UNCOUNTED).flatMap(({ outfits }, twoBefore) =>
    [...outfits].flatMap(([hero, outfit]) => {
      const before = evenings[twoBefore]?.outfits.get(hero);
      return before ? plain(outfit).map(({ name }) => before.some((piece) => piece.name === name)) : [];
    }),
  );

export function outcomesOf(content: Content, count = CAMPAIGNS) {
  const campaigns = repeat(count, (dice) => playCampaign(dice, content));
  const evenings = campaigns.flatMap((campaign) => campaign.slice(UNCOUNTED));
  const late = campaigns.flatMap((campaign) => campaign.slice(-LATE));
  const outfits = evenings.flatMap((evening) => [...evening.outfits.values()].map(plain));
  const killers = evenings.flatMap((evening) => evening.killers);
  const names = outfits.flatMap((outfit) => [...new Set(outfit.map(({ name }) => name))]);
  return {
    kept: shareOf(campaigns.flatMap(keptIn), Boolean),
    looted: shareOf(outfits.flat(), ({ looted }) => looted),
    commonest: commonest(names, outfits.length),
    odd: shareOf(outfits, (outfit) => outfit.some(({ makeshift, single }) => makeshift || single)),
    won: sumOf(evenings, ({ won }) => won) / sumOf(evenings, ({ fights }) => fights),
    deaths: killers.length / count,
    deadliest: commonest(killers, killers.length),
    evening: means(late.map(({ outfits: _outfits, killers: _killers, ...counts }) => counts)),
  };
}

export type Outcomes = ReturnType<typeof outcomesOf>;
