/** What a name adds to a drawing. The words are in the language file, so that they can be translated. */
import { t } from "../../host/text.js";
import { materialNamed, type Material } from "../../rules/materials.js";

const DYES = {
  red: "#bd4a3a",
  blue: "#5b83b0",
  green: "#6f9560",
  gold: "#e0bd5e",
  bronze: "#c4964e",
  black: "#6b6568",
  grey: "#8d949c",
  white: "#f5f1e6",
  purple: "#8a5a7d",
  brown: "#8d6b4d",
};

/** Where a name has the words of two, the first here wins. */
const WEAPONS = [
  ...["crossbow", "bow", "sling", "pistol", "gun", "flask", "dagger", "katana", "sabre", "rapier", "greatsword"],
  ...["shortsword", "sword", "halberd", "axe", "pick", "scythe", "trident", "spear", "maul", "hammer", "flail"],
  ...["mace", "crowbar", "club", "staff"],
];
const CLOTHES = [
  "robe",
  "cloak",
  "waistcoat",
  "shirt",
  "trousers",
  "skirt",
  "sash",
  "scarf",
  "hat",
  "sandals",
  "shoes",
];
const CLOTH = ["#b5503f", "#5a7fab", "#66875a", "#d3a246", "#8a5a7d", "#4d8f8b"];
const LEATHER = "#7d4f2e";

/** The first of `keys` for which the language file lists one of the name's words. */
function named(name: string, group: string, keys: string[]): string | undefined {
  const words = name.toLowerCase().split(/[^\p{L}]+/u);
  const listed = (key: string): string[] => t(`Figure.Words.${group}.${key}`).split(", ");
  return keys.find((key) => listed(key).some((word) => words.includes(word)));
}

const hashOf = (name: string): number =>
  [...name.toLowerCase()].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0);

const pick = (colours: string[], name: string): string => colours[hashOf(name) % colours.length] ?? "";

function dyeOf(name: string): string | undefined {
  const dye = named(name, "dye", Object.keys(DYES));
  return Object.entries(DYES).find(([key]) => key === dye)?.[1];
}

/** A colour that the name gives, or else one of the material's tones. */
export const colourOf = (name: string, material: Material): string =>
  dyeOf(name) ?? pick(materialNamed(material).tones, name);

/** The garments that these names are of, each with its colour. */
export function clothesNamed(names: string[]): Record<string, string> {
  const clothes: Record<string, string> = {};
  for (const name of names) {
    const garment = named(name, "clothing", CLOTHES);
    const isFootwear = garment === "sandals" || garment === "shoes";
    if (garment) clothes[garment] ??= dyeOf(name) ?? (isFootwear ? LEATHER : pick(CLOTH, name));
  }
  return clothes;
}

/** For a shield's device, a plume or lacing. */
export const accentOf = (name: string): string => pick([DYES.red, DYES.blue, DYES.green], name);

export const isWinged = (name: string): boolean => !!named(name, "ornament", ["wings"]);

export const isBell = (name: string): boolean => !!named(name, "ornament", ["bell"]);

/** The drawing of a weapon, if its name says what it is. */
export const weaponNamed = (name: string): string | undefined => named(name, "weapon", WEAPONS);
