/** What someone looks like under their armour. No rule reads it. */

const COMPLEXIONS = ["pale", "fair", "olive", "tan", "brown", "dark"] as const;

/** The choices for each feature. The first is what an actor has until it is given a look. */
export const FEATURES = {
  people: ["human", "dwarf", "elf", "halfling", "goblin", "orc", "skeleton", "beast"],
  body: ["man", "woman"],
  build: ["medium", "slim", "stout"],
  skin: [...COMPLEXIONS, "green", "moss", "ochre", "grey"],
  face: ["plain", "stern", "merry", "sly", "freckled", "scarred", "lined", "painted", "patched"],
  hair: ["shaggy", "cropped", "curls", "locs", "topknot", "long", "bob", "braids", "bun", "ponytail", "crest", "bald"],
  hairColour: ["ash", "black", "brown", "auburn", "ginger", "blond", "grey", "white"],
  beard: ["none", "stubble", "moustache", "goatee", "full", "plaited"],
  tunic: ["linen", "red", "blue", "green", "ochre", "plum", "teal", "brown", "black"],
} as const;

export type Feature = keyof typeof FEATURES;
export type Look = { [Key in Feature]: (typeof FEATURES)[Key][number] };
export type People = Look["people"];

export const FEATURE_NAMES = Object.keys(FEATURES).filter((name): name is Feature => name in FEATURES);

type Choices<Key extends Feature> = readonly [Look[Key], ...Look[Key][]];
type Odds = { [Key in Feature]?: readonly Look[Key][] };

/** A look with whatever `choose` takes from each feature's choices. */
const lookOf = (choose: <Key extends Feature>(feature: Key, among: Choices<Key>) => Look[Key]): Look => ({
  people: choose("people", FEATURES.people),
  body: choose("body", FEATURES.body),
  build: choose("build", FEATURES.build),
  skin: choose("skin", FEATURES.skin),
  face: choose("face", FEATURES.face),
  hair: choose("hair", FEATURES.hair),
  hairColour: choose("hairColour", FEATURES.hairColour),
  beard: choose("beard", FEATURES.beard),
  tunic: choose("tunic", FEATURES.tunic),
});

/** The look that these values name. What they leave out, or get wrong, is plain. */
export const lookFrom = (values: Partial<Record<Feature, unknown>>): Look =>
  lookOf((feature, among) => among.find((choice) => choice === values[feature]) ?? among[0]);

export const PLAIN_LOOK = lookFrom({});

const MEN: Odds = {
  hair: ["shaggy", "cropped", "cropped", "curls", "locs", "topknot", "long", "bald"],
  beard: ["none", "none", "stubble", "moustache", "goatee", "full"],
};
const WOMEN: Odds = { hair: ["curls", "locs", "long", "bob", "braids", "bun", "ponytail"], beard: ["none"] };

/** What is usual among a people, and among its men. A choice that is listed twice is twice as likely. */
const PEOPLES: Partial<Record<People, [all: Odds, men: Odds]>> = {
  dwarf: [{ build: ["medium", "stout"] }, { beard: ["full", "plaited", "plaited"] }],
  elf: [{ build: ["medium", "slim", "slim"] }, { beard: ["none"], hair: ["long", "topknot", "shaggy", "locs"] }],
  halfling: [{}, { beard: ["none"], hair: ["curls", "curls", "shaggy", "cropped"] }],
  goblin: [
    { skin: ["green", "green", "moss", "ochre"], hairColour: ["black", "auburn", "ginger", "white"] },
    { beard: ["none"], hair: ["bald", "crest", "topknot", "cropped"] },
  ],
  orc: [
    { skin: ["moss", "moss", "green", "grey"], hairColour: ["black", "black", "brown", "grey"] },
    { beard: ["none", "none", "stubble", "goatee"], hair: ["bald", "crest", "topknot", "locs"] },
  ],
  skeleton: [{ hair: ["bald"], tunic: ["linen", "brown", "black"] }, { beard: ["none"] }],
};

function anyLook(random: () => number, people: People): Look {
  const roll = (odds: Odds): Look =>
    lookOf((feature, all) => {
      const among = odds[feature] ?? all;
      return among[Math.floor(random() * among.length)] ?? PLAIN_LOOK[feature];
    });
  const { body, skin } = roll({ skin: PEOPLES[people]?.[0].skin ?? COMPLEXIONS });
  const [all, men] = PEOPLES[people] ?? [];
  const isDark = ["tan", "brown", "dark"].includes(skin);
  return roll({
    hairColour: isDark ? ["black", "black", "brown", "auburn", "white"] : FEATURES.hairColour,
    tunic: FEATURES.tunic.slice(1),
    face: [...FEATURES.face, "plain", "plain", "stern", "merry", "merry", "sly", "sly", "freckled"],
    ...(body === "man" ? { ...MEN, ...men } : WOMEN),
    ...all,
    people: [people],
    body: [body],
    skin: [skin],
  });
}

const TRIES = 12;

/** How many features two looks share. */
export const likeness = (a: Look, b: Look): number => FEATURE_NAMES.filter((name) => a[name] === b[name]).length;

export const isPlain = (look: Look): boolean => likeness(look, PLAIN_LOOK) === FEATURE_NAMES.length;

/** A random look, as unlike the nearest of `others` as a few tries can make it. `random` gives [0, 1). */
export function rollLook(random: () => number, people: People = "human", others: Look[] = []): Look {
  if (people === "beast") return lookFrom({ people });
  const nearest = (look: Look): number => Math.max(0, ...others.map((other) => likeness(look, other)));
  return Array.from({ length: TRIES }, () => anyLook(random, people)).reduce((best, look) =>
    nearest(look) < nearest(best) ? look : best,
  );
}
