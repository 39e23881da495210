// Which of the Armoury's weapons a foe's attack is.

/** The books' other words for them, without spaces. */
const ALSO_CALLED: Record<string, string[]> = {
  Sword: ["longsword", "broadsword", "scimitar", "sabre", "cutlass"],
  Greatsword: ["twohandedsword"],
  Dagger: ["knife"],
  Cudgel: ["club"],
  Spear: ["javelin", "lance", "pike"],
  "Flanged Mace": ["mace", "morningstar"],
  "Battle Axe": ["axe", "handaxe", "greataxe"],
  Halberd: ["polearm", "glaive"],
  Shortbow: ["bow", "longbow"],
};

/** What a block's plain "weapon" is, by its die. */
const BY_DIE: Record<string, string> = { 4: "Cudgel", 8: "Sword", 10: "Battle Axe" };
const USUAL_WEAPON = "Shortsword";

const NATURAL = /\b(?:bite|claw|tail|horn|sting|tusk|beak|talon|hoo[fv]|tentacle|pincer|gore|touch|breath|spit)/i;

export const isNatural = ({ name }: { name: string }): boolean => NATURAL.test(name);

const wordsOf = (name: string): string[] => name.toLowerCase().match(/\p{L}+/gu) ?? [];

/** The longest name that the attack's ends with: a "rusty short sword" is a Shortsword. */
export function armNamed<Arm extends { name: string }>(
  attack: { name: string; damage: string },
  arms: Arm[],
): Arm | undefined {
  if (isNatural(attack)) return undefined;
  const byDie = BY_DIE[/d(\d+)/.exec(attack.damage)?.[1] ?? ""] ?? USUAL_WEAPON;
  const words = wordsOf(/^(?:by )?weapons?$/i.test(attack.name) ? byDie : attack.name);
  const spellings = arms.map(({ name }) => [wordsOf(name).join(""), ...(ALSO_CALLED[name] ?? [])]);
  const called = (said: string): Arm | undefined =>
    arms[spellings.findIndex((names) => names.includes(said) || names.includes(said.replace(/s$/, "")))];
  return words.map((_, from) => called(words.slice(from).join(""))).find(Boolean);
}
