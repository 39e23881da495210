// Finds a foe's special powers, and guesses from their words and its attacks' how each of them lands.
import { NO_DAMAGE, convertDamage, type FoeAttack, type FoeHarm } from "../../foes.js";
import type { DamageKind } from "../../kinds.js";
import { fold } from "../spelling.js";
import type { Doubt, Draft } from "../stat-block/codes.js";
import { AMOUNT, NOTHING, SEE, formulaOf } from "../stat-block/figures.js";
import { oneLine, stems } from "../stat-block/prose.js";

export interface Power extends FoeHarm {
  name: string;
  text: string;
  damage?: string;
}

const MOST_POWERS = 20;
/** The books give rust no dice: it ruins what it touches. */
const RUST_DAMAGE = "2d6";

const KINDS: [DamageKind, RegExp][] = [
  ["rust", /\brust(?:s|ing)?\b(?![- ](?:colo|red|brown))/],
  ["acid", /\bacid(?:ic)?\b|\bcorro[ds]\w+/],
  ["fire", /\bfi(?:re|ery)(?:ball)?\b|\bflam(?:es?|ing)\b/],
];
const AREA =
  /\bbreath\b|\bbreathes? (?!water|air|under)|\b(?:cloud|cone|blast|explosion|fireball)\b|\ball (?:\w+ )?(?:within|in) (?:near|\d+)/;
const SAVE =
  /\bsav(?:e|es|ing throw)\b(?: at \S+)? (?:or|vs|versus|against|for|to)\b|\bdc \d+ (?:str|dex|con|int|wis|cha)\b/;
/** A save that leaves no doubt of its ability. */
const PLAIN_SAVE =
  /\bdc \d+ (?:str|dex|con|int|wis|cha)\b|\bsav(?:e|ing throw) (?:vs\.?|versus) (?:poison|death|paraly|petrif|breath|spell)/;
/** Effects that every book gives a save against, whether or not it says so each time. */
const AFFLICTION = /poison(?!ed)|venom|paraly[sz]|petrif/;
const HARMLESS = /petrif|to stone|sleep|paraly[sz]|slow|fear|charm|or die/;
/** Each starting ability, and the saves that it stands for. */
const ABILITIES: [string, RegExp][] = [
  ["Might", /\bdc \d+ (?:str|con)|poison|venom|death|\bdie\b|paraly|petrif|stone|disease/],
  ["Agility", /\bdc \d+ dex|breath|wands?\b|\brays?\b/],
  ["Wits", /\bdc \d+ (?:int|wis|cha)|spells?\b|magic|charm|fear|sleep/],
];
/** Tells what harms the foe, and not what it does. */
const DEFENCE =
  /immun|unharmed|unaffected|impervious|resist|vulnerab|afraid|\bfears\b|(?:harmed|hurt|damaged|killed|hit) (?:only )?by|regenerat/;
const DEALT = new RegExp(
  String.raw`(?<![\w+-])(?=\d*d\d|\d+-\d)(${AMOUNT})(?= ?(?:hp|hit points|points|(?:[a-z]+ )?damage))|(?:damage(?: of)?:?|\bdc \d+ [a-z]+ or) (?=\d*d\d)(${AMOUNT})`,
);
const OWN_HP = /(?:equal to|as much (?:damage )?as|same as)[^.]{0,40}\b(?:hit points?|hp)\b/;

/** `Poison: Kills in a turn`, or Shadowdark's `Poison. DC 12 CON or die`. */
const HEADED = /^(\p{Lu}[\p{L}'’-]*(?: [\p{L}'’&/-]+){0,4}(?: \([^)]{1,24}\))?)([:.]) (?=\S)/u;
const NO_POWER =
  /^(?:description|treasure|hoard|lair|leaders?|habitat|ecology|languages?|notes?|source|equipment|gear|xp|hd)\b/;

const offence = (text: string): string =>
  fold(text)
    .split(/(?<=[.;]) /)
    .filter((sentence) => !DEFENCE.test(sentence))
    .join(" ");

/** Lines joined into paragraphs. One starts at a heading, or after a line that ends a sentence short of the margin. */
function paragraphsOf(text: string): string[] {
  const lines = text.split("\n");
  const margin = Math.min(100, 0.8 * lines.reduce((most, { length }) => Math.max(most, length), 0));
  const paragraphs: string[] = [];
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1] ?? "";
    const hasEnded = /[.!?)]$/.test(above);
    const [, name, mark] = HEADED.exec(line) ?? [];
    const isHeaded = name && (mark === ":" || (hasEnded && !/ \p{Ll}{4}/u.test(name)));
    if (!above || isHeaded || (hasEnded && (above.length < margin || above.length > 120))) paragraphs.push(line);
    else paragraphs.push(`${paragraphs.pop() ?? ""} ${line}`);
  }
  return paragraphs.map(oneLine);
}

/** A paragraph with no heading is a power only if it has a word that tells of one, and is named for that. */
function asPower(paragraph: string): Power[] {
  const [heading = "", name = "", mark] = HEADED.exec(paragraph) ?? [];
  if (NO_POWER.test(fold(name))) return [];
  if (mark === ":" || (name && !/ \p{Ll}{4}/u.test(name))) return [{ name, text: paragraph.slice(heading.length) }];
  const said = offence(paragraph);
  const telling = /\b(?:breath|rust(?![- ](?:colo|red))|acid|poison|venom|paralysis|gaze)\b/.exec(said)?.[0];
  const isPower =
    SAVE.test(said) || (telling && /\d (?:points|hp|damage)|destroy|dissolve|ruin|corrod|equal to/.test(said));
  return isPower ? [{ name: telling ?? "special", text: paragraph }] : [];
}

function saveOf(said: string, isArea: boolean, isHarmful: boolean, isBlow: boolean): FoeHarm["save"] {
  const stated = SAVE.exec(said);
  const near = stated ? said.slice(stated.index, stated.index + stated[0].length + 16) : "";
  const named = (words: string): string | undefined => ABILITIES.find(([, saves]) => saves.test(words))?.[0];
  const ability =
    named(/^dc/.test(near) ? (stated?.[0] ?? "") : near) ?? (isArea && isHarmful ? "Agility" : named(said));
  const isAvoided = !isHarmful || (/ or (?:take )?\d*d\d/.test(near) && !/\bhalf\b/.test(said));
  // A blow has landed by the time its poison is saved against.
  const isWhole = isBlow && !isArea && !/half|negat|avoid/.test(said);
  return { ability: ability ?? "Might", onPass: isWhole ? "full" : isAvoided ? "none" : "half" };
}

/**
 * `own` are an attack's words or a power's name, and `told` is the paragraph that explains it. What they say outright
 * is no guess, unless the paragraph has no heading, and so may be about someone else.
 */
function guess(
  own: string,
  told: string,
  stated: string | undefined,
  hp: number,
  isHeaded = true,
): Draft<FoeHarm & { damage?: string }> {
  const [name, said] = [offence(own), `${offence(own)}. ${offence(told)}`];
  const [kind, kindWords] =
    KINDS.find(([, words]) => words.test(name)) ?? KINDS.find(([, words]) => words.test(said)) ?? [];
  const [, before, dice = before] = DEALT.exec(said) ?? [];
  const [area] =
    AREA.exec(stated ? (name.split(":")[0] ?? "") : name) ?? (dice && !stated ? AREA.exec(said) : null) ?? [];
  const isOwnHp = OWN_HP.test(said) || (!dice && /breath/.test(name) && !HARMLESS.test(said));
  const guessed = isOwnHp ? String(hp) : dice ? formulaOf(dice) : kind === "rust" ? RUST_DAMAGE : undefined;
  const damage = stated ?? guessed;
  const saying = SAVE.exec(stated && !area ? name : said)?.[0] ?? AFFLICTION.exec(name)?.[0] ?? area;
  const save = saying && saveOf(said, !!area, !!damage, !!stated);
  const read = { ...(damage && kind && { kind }), ...(area && { row: "all" as const }), ...(save && { save }) };
  const title = isHeaded ? (name.split(":")[0] ?? "") : "";
  const isSaveSaid =
    isHeaded && save && (PLAIN_SAVE.test(said) || (stated && saying !== area && AFFLICTION.test(name)));
  const isDamageSaid = isSaveSaid && dice && !isOwnHp && said.match(/\dd\d/g)?.length === 1;
  const doubts: (Doubt | false | "" | undefined)[] = [
    !stated && !isDamageSaid && guessed && ["damageGuessed", { damage: guessed }],
    !kindWords?.test(title) &&
      read.kind && ["kindGuessed", { words: kindWords?.exec(said)?.[0] ?? "", kind: read.kind }],
    !/breath/.test(title) && area && ["rowGuessed", { words: area }],
    !isSaveSaid && save && ["saveGuessed", { words: saying, ...save }],
  ];
  return { read: { ...read, ...(damage && { damage }) }, words: own, doubts: doubts.filter((doubt) => !!doubt) };
}

/** `specials` are the block's fields of special powers, and `description` is all the text after its figures. */
export function readPowers(specials: Power[], description: string, hp: number): Draft<Power>[] {
  const listed = specials.filter(({ text }) => !NOTHING.test(fold(text).replace(SEE, "")));
  return [...listed, ...paragraphsOf(description).flatMap(asPower)].slice(0, MOST_POWERS).map((power) => {
    const isListed = listed.includes(power);
    const [own, told] = isListed ? [power.text, ""] : [power.name, power.text];
    const { read, doubts } = guess(own, told, undefined, hp, !isListed && /^\p{Lu}/u.test(own));
    // Dice alone may be anything: a second attack, a fall, a leader's sword.
    if (!read.save && !read.kind) return { read: power, words: power.text, doubts: [] };
    const damage = read.damage && { damage: convertDamage(read.damage, read) };
    return { read: { ...power, ...read, ...damage }, words: power.text, doubts };
  });
}

/** An attack takes what its own words propose, and those of the power that is named for it. */
export function withProposals(attacks: Draft<FoeAttack>[], powers: Power[], hp: number): Draft<FoeAttack>[] {
  return attacks.map(({ read: attack, words, doubts }) => {
    const own = `${attack.name}: ${attack.onHit ?? ""}`;
    const isGiven = attack.damage !== NO_DAMAGE;
    const shared = ({ name }: Power): number =>
      stems(name).filter((stem) => stems(own).includes(stem) && !["atta", "spel"].includes(stem)).length;
    const [namesake] = powers.filter(shared).sort((one, other) => shared(other) - shared(one));
    // An ooze's only attack is how its acid comes to bear.
    const eats =
      attacks.length === 1 &&
      powers.find(
        ({ name, text, row }) =>
          !row && (isGiven ? /acid|corro/i : /acid|corro|rust/i).test(/^special/i.test(name) ? offence(text) : name),
      );
    const told = isGiven ? "" : (namesake?.text ?? "");
    const { read, doubts: guesses } = guess(
      own,
      eats ? `${eats.name} ${eats.text}` : told,
      isGiven ? attack.damage : undefined,
      hp,
    );
    // A power of its name that rolls no dice bears out that it deals none.
    const isExplained = read.damage ?? read.save ?? (told && !/\dd\d|\d-\d|damage/.test(told));
    const kept = doubts.filter(([code]) => code !== "noDamage" || !isExplained);
    return { read: { ...attack, ...read }, words, doubts: [...kept, ...guesses] };
  });
}
