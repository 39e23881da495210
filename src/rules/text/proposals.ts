// What a stat block's words suggest beyond its figures: powers, how each attack lands, armour and size.
import type { FoeAttack } from "../foes.js";
import type { NamedArmour } from "../suits.js";
import { readArmour, readSize, type Size } from "./proposals/body.js";
import { readPowers, withProposals, type Power } from "./proposals/powers.js";
import type { Draft, Note } from "./stat-block/codes.js";

export interface Proposals {
  powers: Power[];
  armour?: NamedArmour;
  size?: Size;
}

interface Said {
  label: string;
  value: string;
  note: Note;
}

interface BlockWords {
  open: (field: "size" | "powers") => Said;
  ac: Said;
  attacks: Said;
  /** The fields of special powers. */
  specials: Said[];
  whole: string;
  /** What stands between and after the figures. */
  after: string[];
  hp: number;
}

/** Warns once of each doubt, and says whose it is. */
const settle = <Read extends { name: string }>(drafts: Draft<Read>[], { note }: Said): Read[] =>
  drafts.map(({ read, words, doubts }, index) => {
    const distinct = new Map(doubts.map((doubt) => [JSON.stringify(doubt), doubt]));
    for (const [code, data] of distinct.values())
      note(code, { attack: read.name, index, value: words, words, ...data });
    return read;
  });

export function propose(attacks: Draft<FoeAttack>[], block: BlockWords): [FoeAttack[], Proposals] {
  const { open, ac, specials, whole, after, hp } = block;
  const listed = specials.map(({ label, value }) => ({ name: label.replace(/\W+$/, ""), text: value }));
  const description = after.map((gap) => gap.replace(/^[^\p{L}\d]+/u, "")).join("\n\n");
  const powers = settle(readPowers(listed, description, hp), open("powers"));
  const [armour, size] = [readArmour(ac.value, whole, ac.note), readSize(open("size").value, whole)];
  const proposals = { powers, ...(armour && { armour }), ...(size && { size }) };
  return [settle(withProposals(attacks, powers, hp), block.attacks), proposals];
}
