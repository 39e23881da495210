/** Buttons in journals, descriptions and chat, written as `[[/name words]]{label}`. */
import { rollDamage } from "../actions/combat/deal.js";
import { ID } from "../host/paths.js";
import { Refusal, t } from "../host/text.js";
import { observes } from "../host/tokens.js";
import { isFormula } from "../data/item/base.js";
import { excessOf, resolved } from "../data/roll-data.js";
import { STRIKE_KINDS, type StrikeKind, HEAL, PLAIN, traitsOf } from "../rules/kinds.js";
import { STRUCK_ROWS, TORSO, type StruckRow } from "../rules/array.js";
import { NO_SAVE, ON_PASS, type Save } from "../rules/saves.js";
import { listenForActions } from "../applications/actions.js";
import { renderElement, type View } from "../applications/views/dom.js";
import { strikeName } from "../applications/views/entry.js";
import { saveText } from "../applications/views/weapons.js";

export interface Link {
  label: string;
  /** A Font Awesome name, such as `burst`. */
  icon: string;
  /** What a click is given. */
  data: Record<string, string>;
}

type Options = foundry.applications.ux.TextEditor.EnrichmentOptions;

/** `read` makes the button, or throws a Refusal that is shown in its place. */
export function registerEnricher(
  name: string,
  read: (words: string[], label: string | undefined, options: Options) => Link | null,
  onClick: (data: Record<string, string>, event: MouseEvent) => unknown,
): void {
  function view([source, words = "", label]: RegExpMatchArray, options: Options): View | null {
    try {
      const link = read(words.split(/\s+/).filter(Boolean), label, options);
      return link && { ...link, label: label ?? link.label, data: JSON.stringify(link.data) };
    } catch (error) {
      if (error instanceof Refusal) return { source, problem: error.message };
      throw error;
    }
  }
  const config = {
    id: `${ID}-${name}`,
    pattern: new RegExp(String.raw`\[\[/${name}(\s[^\]]{0,200})?]](?:\{([^}]{1,200})})?`, "gi"),
    async enricher(match: RegExpMatchArray, options: Options = {}) {
      const link = view(match, options);
      return link && renderElement("chat/link", link);
    },
    onRender: (element: HTMLElement) =>
      listenForActions(element, {
        enriched: (event, link) => onClick(JSON.parse(link.dataset.request ?? "{}"), event),
      }),
  };
  CONFIG.TextEditor.enrichers.push(config);
}

/** Enriches a card's text, with the roll data of its actor or item for those who may know it. */
export function enrichFor(
  source: Actor.Implementation | Item.Implementation | undefined,
  html: string,
): Promise<string> {
  const actor = source instanceof Item ? source.actor : source;
  const rollData = source && (!actor || observes(actor)) ? source.getRollData() : {};
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(html, { rollData });
}

/** So that a journal reads the same to a user of any language. */
const ENGLISH_ROWS = { Hd: "head", Tx: "thorax", Ab: "abdomen", Ar: "arms", Lg: "legs", all: "body" };

const isNamed = (word: string, ...names: string[]): boolean =>
  names.some((name) => name.toLowerCase() === word.toLowerCase());

const SAVE_WORD = /(?<!\S)(save|pass)=(?:["“]([^"”]*)["”]|(\S*))/gi;

/** Takes out `save=Agility` or `save="Old Luck"`, and `pass=half`, `none` or `full`. */
function readSave(all: string[]): { save: Save; words: string[] } {
  const text = all.join(" ");
  const found = [...text.matchAll(SAVE_WORD)];
  const valuesOf = (name: string): string[] =>
    found.flatMap(([, key = "", quoted, bare = ""]) => (isNamed(key, name) ? (quoted ?? bare).trim() : []));
  const [[ability = "", ...more], [typed = NO_SAVE.onPass, ...others]] = [valuesOf("save"), valuesOf("pass")];
  const onPass = ON_PASS.find((known) => isNamed(typed, known));
  if (!onPass || (found.length > 0 && !ability) || more.length + others.length > 0) throw new Refusal("badSave");
  return { save: { ability, onPass }, words: text.replace(SAVE_WORD, "").split(" ").filter(Boolean) };
}

/** Words that name a kind, a row or a save may stand anywhere, and the rest is the formula. */
function readDamage(all: string[], usual: StrikeKind, { rollData }: Options): Link {
  const { save, words } = readSave(all);
  const kindIn = (word: string): StrikeKind | undefined =>
    STRIKE_KINDS.find((kind) => isNamed(word, kind, t(`Kind.${kind}`)));
  const rowIn = (word: string): StruckRow | undefined =>
    STRUCK_ROWS.find((row) => isNamed(word, row, ENGLISH_ROWS[row], t(`Row.${row}`)));
  const [[kind = usual, ...kinds], [row, ...rows]] = [
    words.flatMap((word) => kindIn(word) ?? []),
    words.flatMap((word) => rowIn(word) ?? []),
  ];
  const typed = words.filter((word) => !kindIn(word) && !rowIn(word)).join(" ");
  if (kinds.length + rows.length > 0) throw new Refusal("oneKindAndRow");
  const excess = excessOf(typed);
  if (excess) throw excess;
  if (!isFormula(typed)) throw new Refusal("notDamage", { typed });
  const formula = resolved(typed, { ...rollData });
  const { heals, scatters } = traitsOf(kind);
  const what = row || !scatters ? strikeName({ kind, row: row ?? TORSO, bite: false }) : unaimedName(kind);
  const label = [`${formula} ${what}`, saveText(save)].filter(Boolean).join(", ");
  return { label, icon: heals ? "heart" : "burst", data: { formula, kind, row: row ?? "", ...save } };
}

const unaimedName = (kind: StrikeKind): string => t(kind === PLAIN ? "Card.damage" : `Kind.${kind}`).toLowerCase();

export function registerDamageEnrichers(): void {
  for (const [name, usual] of [
    ["damage", PLAIN],
    [HEAL, HEAL],
  ] as const) {
    registerEnricher(
      name,
      (words, title = "", options) => {
        const link = readDamage(words, usual, options);
        return { ...link, data: { ...link.data, title } };
      },
      ({ formula = "", kind, row, title, ability = "", onPass }) =>
        rollDamage(
          {
            formula,
            kind: STRIKE_KINDS.find((known) => known === kind),
            row: STRUCK_ROWS.find((known) => known === row),
            save: { ability, onPass: ON_PASS.find((known) => known === onPass) ?? NO_SAVE.onPass },
          },
          title,
        ),
    );
  }
}
