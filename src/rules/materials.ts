/** What armour is made of. What a material is worth lies in a piece's numbers. */
interface Entry {
  /** The colour of its tile on the array. */
  hue: string;
  /** Its colours on the figure, so that two layers of it can be told apart. */
  tones: [string, ...string[]];
  /** Rust eats it. */
  metal?: boolean;
  /** Fire sets it alight. */
  burns?: boolean;
  /** Tears and is stitched, where another dents and is riveted. */
  soft?: boolean;
  glossy?: boolean;
  /** Has no texture on the figure. */
  smooth?: boolean;
}

const ENTRIES = {
  plate: { hue: "#b4c0cb", tones: ["#b7c3ce", "#a7b5c4", "#c3c9cc"], metal: true, glossy: true, smooth: true },
  mail: { hue: "#a3b2ad", tones: ["#a3b2ad", "#98a6ab"], metal: true, soft: true },
  leather: { hue: "#c9965f", tones: ["#c9965f", "#b0763f", "#96603a", "#bd8450"], soft: true },
  cloth: { hue: "#d9b7a4", tones: ["#cf8f7a", "#84a3b8", "#d6b568", "#98a97a", "#ab8aa0"], burns: true, soft: true },
  ceramic: { hue: "#b9dfe0", tones: ["#d3ecec", "#bfe0e3"], glossy: true },
  wood: { hue: "#d4b36e", tones: ["#d4b36e", "#c49a58"], burns: true },
  bone: { hue: "#ece2bf", tones: ["#e8d8a4"] },
  scrap: { hue: "#c88770", tones: ["#b97b60", "#978c82", "#a8836a", "#7f7d7c"], metal: true },
} satisfies Record<string, Entry>;

export type Material = keyof typeof ENTRIES;

export const MATERIALS = Object.keys(ENTRIES) as Material[];

/** That of a piece which names none. */
export const USUAL_MATERIAL = "plate" satisfies Material;

export const materialNamed = (material: Material = USUAL_MATERIAL): Entry => ENTRIES[material];
