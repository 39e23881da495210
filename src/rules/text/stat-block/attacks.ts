// Makes attacks of phrases, whether each has its damage beside it or the damage is a field of its own.
import { NO_DAMAGE, type FoeAttack } from "../../foes.js";
import { fold } from "../spelling.js";
import type { Draft } from "./codes.js";
import { NOTHING, SEE } from "./figures.js";
import { EFFECT, MOST_COUNT, phrasesOf, type Phrase } from "./phrases.js";
import { Words, oneLine, stems } from "./prose.js";

/** What every weapon deals in those books, unless the table chooses otherwise. */
const WEAPON_DAMAGE = "1d6";
const WEAPON = /weapon|sword|axe|bow\b|spear|halberd|\b(?:mace|club|dagger|flail|hammer|lance|pike|sling|staff)/i;
const RANGED = /bow\b|\b(?:sling|thrown|hurled|javelin|dart|arrow|boulder|rock|spit|spray|breath|gaze|ray|blowgun)s?\b/;
const ODD_NAME = /[^\p{L}\d'’+ -]|\b(?:for|with|per|as|if|to|by|on|in|each|all|when|but|only|then)\b|^(?:\S+ ){4}/u;
const MORE_DAMAGE = /d\d+(?!\d|(?:[-+]\d)? ?(?:\/|per |rounds|turns|days))|\bor\b.*\d/;

const guessed = (phrase: Phrase): Phrase => ({ ...phrase, doubts: [...phrase.doubts, ["attackGuessed"]] });
const stray = (phrase: Phrase): Phrase => ({ ...phrase, doubts: [...phrase.doubts, ["strayDamage"]] });
const singly = (phrases: Phrase[]): Phrase[] => phrases.flatMap((one) => Array<Phrase>(one.count ?? 1).fill(one));
const names = ({ name }: Phrase, words: string): boolean => stems(name).some((stem) => stems(words).includes(stem));

/** `join` gives what takes the place of two neighbours, if they are one. */
const joining = (phrases: Phrase[], join: (last: Phrase, next: Phrase) => Phrase | false): Phrase[] =>
  phrases.reduce<Phrase[]>((kept, next) => {
    const joined = kept.slice(-1).map((last) => join(last, next))[0];
    return joined ? kept.with(-1, joined) : [...kept, next];
  }, []);

/** "Peck, 1d6" and "1 × talons or beak (1d2)" are each one attack. */
function asHalves(last: Phrase, next: Phrase): Phrase | false {
  const isOther = next.name && (next.after !== "or" || /^\d/.test(next.typed) || last.typed.includes("("));
  if (last.damage || last.effect || !next.damage || next.count || isOther) return false;
  const [name, typed] = [[last.name, next.name].filter(Boolean).join(" or "), `${last.typed} ${next.typed}`];
  return { ...next, name, typed, count: last.count, doubts: [...last.doubts, ...next.doubts] };
}

function beside(field: string): Phrase[] {
  const phrases = joining(phrasesOf(field, "both"), asHalves);
  // In "1d4 bolts" the dice may as well be their number.
  const marked = phrases.map((one) => (/^\d*d\d+ [a-z]/.test(one.typed) && one.name ? guessed(one) : one));
  return marked.map((phrase, at) => (!phrase.name && phrases[at - 1]?.name ? stray(phrase) : phrase));
}

/** "claw, claw" is two of one attack. */
function asSame(last: Phrase, next: Phrase): Phrase | false {
  const isSame = last.name === next.name && last.damage === next.damage && last.effect === next.effect;
  const count = Math.min(MOST_COUNT, (last.count ?? 1) + (next.count ?? 1));
  return isSame && { ...last, count, doubts: [...last.doubts, ...next.doubts] };
}

const withEffect = (phrase: Phrase, words: string): Phrase => ({ ...phrase, effect: `${phrase.effect} + ${words}` });

/** An attack, with what its part of the Damage field says besides its name. */
function withPart(attack: Phrase, part?: Phrase): Phrase {
  if (!part) return attack;
  const name = attack.name || (part.damage || WEAPON.test(part.name) ? part.name : "");
  const isOwn = (word: string): boolean =>
    stems(word).some((stem) => [fold(name), ...stems(name), "weap"].join().includes(stem));
  const said = oneLine(`${part.name} ${part.effect}`.replace(/(?:per )?\p{L}{3,}/gu, (all) => (isOwn(all) ? "" : all)));
  const effect = attack.effect.split(/[ +]/).every((word) => said.includes(word)) ? said : `${said} ${attack.effect}`;
  const [typed, doubts] = [`${attack.typed}: ${part.typed}`, [...attack.doubts, ...part.doubts]];
  if (attack.damage && attack.damage !== part.damage) doubts.push(["firstUsed", { value: typed }]);
  return { ...attack, name, damage: attack.damage ?? part.damage, effect, doubts, typed };
}

/** Pairs attacks with the parts of a Damage field: by name where the parts are named, and otherwise in order. */
function pair(listed: Phrase[], parts: Phrase[]): Phrase[] {
  // What follows a plus is an effect, unless it has both a name and dice of its own, as a bear's hug has.
  const isOwn = (next: Phrase): boolean => parts.some(({ damage, name }) => damage && names(next, name));
  const attacks = joining(listed, (last, next) => next.after === "+" && !isOwn(next) && withEffect(last, next.typed));
  const isEffect = ({ after, damage, name, typed }: Phrase): boolean =>
    /[+,;]/.test(after) && (!damage || after === "+") && !WEAPON.test(name) && !attacks.some((it) => names(it, typed));
  const dealt = joining(parts, (last, next) => isEffect(next) && withEffect(last, next.typed));
  const saying = (stem: string): Phrase[] => dealt.filter((it) => stems(`${it.name} ${it.effect}`).includes(stem));
  const named = attacks.map(({ name }) => stems(name).reverse().flatMap(saying)[0]);
  const [open, free] = [attacks.filter((_, at) => !named[at]), singly(dealt.filter((part) => !named.includes(part)))];
  // A part for each blow; the same, but that "or by weapon" has no dice; or a part for each sort of blow.
  const ways = [singly(open), singly(open.filter(({ after, name }) => after !== "or" || !/weapon/i.test(name))), open];
  const fitting = ways.find(({ length }) => length === free.length);
  const way = fitting ?? (free.length > open.length ? singly(open) : open);
  const paired = attacks.flatMap((attack, at) => {
    const isGuess = named[at] ? named.indexOf(named[at]) < at : !fitting && way.length > 1;
    const marked = isGuess ? guessed(attack) : attack;
    if (!way.includes(attack) || way === open) return withPart(marked, way.includes(attack) ? free.shift() : named[at]);
    return singly([attack]).map(() => withPart({ ...marked, count: 1 }, free.shift()));
  });
  return [...paired, ...free.map((part) => stray({ ...part, count: 1 }))];
}

function toAttack({ typed, count = 1, name, damage, effect, isFar, doubts: earlier }: Phrase): Draft<FoeAttack> {
  const [words, doubts, isWeapon] = [new Words(oneLine(effect)), [...earlier], WEAPON.test(name)];
  // What follows "or" or a slash is another way to attack, and no effect of this one.
  const [other] = damage ? words.take(/^(?:or\b|\/ ?d?\d).*/) : [];
  if (other) doubts.push([/\d/.test(other) ? "firstUsed" : "leftover", { words: other }]);
  const isJoined = /^(?:[+,;&/]|plus|and|with|per (?:round|turn))/i.test(words.left) || EFFECT.test(fold(words.left));
  words.drop(SEE, /^(?:[-+,;&]|plus\b|and\b)|(?:[+,/]|\band|\bor)$|\( ?\)/);
  const onHit = words.left.replace(/^\//, "per ");
  if (onHit && damage && (!isJoined || MORE_DAMAGE.test(fold(onHit)))) doubts.push(["keptAsText", { words: onHit }]);
  if (ODD_NAME.test(fold(name))) doubts.push(["attackGuessed"]);
  const isHarmless = !isWeapon && (EFFECT.test(fold(onHit).replace("special", "")) || /^spell/i.test(name));
  if (!damage && !isHarmless) doubts.push(isWeapon ? ["damageGuessed", { damage: WEAPON_DAMAGE }] : ["noDamage"]);
  const read = { name: name || "attack", count, damage: damage ?? (isWeapon ? WEAPON_DAMAGE : NO_DAMAGE) };
  const reach = (isFar || RANGED.test(fold(name))) && { reach: "ranged" as const };
  return { read: { ...read, ...(onHit && { onHit }), ...reach }, words: typed, doubts };
}

/** Labyrinth Lord has "3 (2 claws, bite)" and "2 (hooves)". */
const TOTALLED = /(?<=^|[,/] ?|\bor )(\d+)(?: or \d+)? ?\(((?:\d+ ?)?[a-z][^()]*)\)/gi;
const untotalled = (_: string, all: string, of: string): string => (/^\d|[,/+&]/.test(of) ? of : `${all} ${of}`);
const said = (field: string): string => (NOTHING.test(fold(field)) || field === "0" ? "" : field);

/** The arguments are the Attacks, Damage and Missile Attacks fields, as typed. */
export function readAttacks(value: string, damage: string, missiles: string): Draft<FoeAttack>[] {
  // Square brackets gather the attacks of one round.
  const text = said(value).replace(/\[([^[\]()]*\([^[\]]*)\]/g, "$1");
  const [, listed = text, dice = said(damage)] = /^([^()]+)\((\d*d\d[^()]*\/\d*d\d[^()]*)\)$/.exec(text) ?? [];
  const [, parts = dice, forAll] = /^(.*?), ?(?:\+|(?:all|each|both) (?:plus|with|\+))(.*)/i.exec(dice) ?? [];
  const counted = listed.replace(TOTALLED, untotalled) || "1";
  const melee = dice ? pair(phrasesOf(counted, "names"), phrasesOf(parts, "damages")) : beside(listed);
  const shots = beside(said(missiles)).map((shot) => ({ ...shot, isFar: true }));
  return [...joining(melee, asSame).map((one) => (forAll ? withEffect(one, forAll) : one)), ...shots].map(toAttack);
}
