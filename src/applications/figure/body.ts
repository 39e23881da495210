/** The wearer under the armour: its colours, its clothes, and how the drawing is stretched to its stature. */
import type { Look, People } from "../../rules/looks.js";

/** The colour of each garment that is worn. */
export type Clothes = Record<string, string>;

const SKINS = {
  pale: "#f8ecd4",
  fair: "#f3cfae",
  olive: "#dfb787",
  tan: "#c8935f",
  brown: "#a66f48",
  dark: "#7f5238",
  green: "#9db85a",
  moss: "#7c9a62",
  ochre: "#c9b458",
  grey: "#9aa5a2",
};
const BONE = "#efe6cb";

const HAIR = {
  ash: "#8a7862",
  black: "#3a3236",
  brown: "#654127",
  auburn: "#8f3f26",
  ginger: "#d2742c",
  blond: "#e3c26a",
  grey: "#a7a6a2",
  white: "#f1eee6",
};

const TUNICS: Record<Look["tunic"], [shirt: string, trousers?: string]> = {
  linen: ["#e9e1cf"],
  red: ["#b5503f", "#5d5560"],
  blue: ["#5a7fab", "#8a7358"],
  green: ["#66875a", "#77593f"],
  ochre: ["#d3a246", "#566478"],
  plum: ["#8a5a7d", "#5d5560"],
  teal: ["#4d8f8b", "#a39273"],
  brown: ["#8d6b4d", "#66704f"],
  black: ["#57525a", "#84504a"],
};

/** Each is a multiple of a man's. */
type Stature = [width: number, legs: number, trunk: number, head: number];
const STATURES: Partial<Record<People, Stature>> = {
  dwarf: [1.04, 0.6, 0.88, 1.08],
  elf: [0.93, 1.04, 1, 0.96],
  halfling: [0.76, 0.56, 0.7, 0.96],
  goblin: [0.72, 0.64, 0.7, 1.04],
  orc: [1.1, 0.96, 1.05, 1],
};
const BUILDS = { medium: 1, slim: 0.91, stout: 1.13 };
/** Any wider, and a weapon or a shield would leave the picture. */
const WIDEST = 1.14;
/** Heights on a man. */
const [SOLE, HIP, NECK] = [286, 172, 80];

const rounded = (value: number): number => Number(value.toFixed(3));

/** Scales a drawing, and moves what was at the height `from` to `to`. */
const stretch = (x: number, y: number, from: number, to: number): string =>
  `matrix(${[x, 0, 0, y, 0, to - from * y].map(rounded).join(" ")})`;

/** Every garment is drawn for one man, so each part of the figure has a transform that fits it to this wearer. */
export function frameOf({ people, body, build }: Look) {
  const [breadth, stride, trunk, head] = STATURES[people] ?? [1, 1, 1, 1];
  const [shoulders, hips, height] = body === "woman" ? [0.89, 0.94, 0.96] : [1, 1, 1];
  const [width, legs] = [Math.min(WIDEST, breadth * BUILDS[build]), stride * height];
  const hip = SOLE - (SOLE - HIP) * legs;
  const neck = hip - (HIP - NECK) * trunk;
  return {
    neck,
    hip,
    legs: stretch(width * hips, legs, SOLE, SOLE),
    trunk: stretch(width * shoulders, trunk, HIP, hip),
    head: stretch(head, head, NECK, neck),
    cloak: stretch(width * shoulders, (SOLE - neck) / (SOLE - NECK), SOLE, SOLE),
    /** For what is held at this point of the trunk, and must keep its shape. */
    held: (x: number, y: number): string =>
      `translate(${rounded(x * width * shoulders)} ${rounded(hip + (y - HIP) * trunk)}) scale(${Math.min(1, trunk + 0.08)})`,
  };
}

export function bodyView(look: Look, worn: Clothes = {}) {
  const bony = look.people === "skeleton";
  const [shirt, trousers] = TUNICS[look.tunic];
  const isShod = trousers && look.people !== "halfling" && look.people !== "goblin";
  const own = bony ? { rag: shirt } : { shirt, trousers, shoes: isShod && "#6b4a32" };
  return {
    ...look,
    bony,
    ears: ["human", "dwarf", "halfling"].includes(look.people) && look.hair !== "shaggy",
    woman: look.body === "woman",
    flesh: bony ? BONE : SKINS[look.skin],
    mane: HAIR[look.hairColour],
    clothes: { ...own, ...worn, ...(worn.robe && { shirt: worn.robe, skirt: worn.robe }) },
  };
}
