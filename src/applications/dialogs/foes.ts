/** Pasting stat blocks: how each figure was read, open to correction. */
import { capitalised, foeData, foeProblem, outfitFor, warningsOf } from "../../actions/foes/import.js";
import { loadWardrobe, type Outfit } from "../../actions/foes/mob.js";
import { createActors } from "../../actions/actors/text-sheet.js";
import { ruleOptions } from "../../host/settings.js";
import { notify, t } from "../../host/text.js";
import { REACHES } from "../../rules/attack.js";
import { averageHp, ratkOf } from "../../rules/foes.js";
import { armourRating } from "../../rules/rating.js";
import type { Problem } from "../../rules/text/problems.js";
import { parseStatBlock, type Foe } from "../../rules/text/stat-block.js";
import { DIE_CHOICES } from "../sheets/fields.js";
import { choices } from "../views/choices.js";
import type { Answer } from "../views/inputs.js";
import type { Answers, Preview, View } from "./live-dialog.js";
import { PasteDialog, problemViews } from "./paste.js";

type Figure = "hpFormula" | "matk" | "flatAr" | "vl" | "morale" | "speed";
type Controls = Record<string, { name: string; value: Answer }>;

/** What each figure was in its book, and how that was understood. */
function readingsOf({ source }: Foe): Record<string, string> {
  const { ac, ascendingAc, scale, hd, hitDice, move, rate, morale, attacks, damage } = source;
  return {
    ac: t(`Foes.Scale.${scale}`, { ac, ascendingAc }),
    hd: t("Foes.hitDice", { hd, hitDice }),
    morale: morale ? t("Foes.morale", { morale }) : t("Foes.noMorale"),
    move: rate === undefined ? move || t("Foes.noMove") : t("Foes.move", { move, rate: Math.round(rate) }),
    attacks: [attacks, damage].filter(Boolean).join(" — ") || t("Foes.notGiven"),
  };
}

export class ImportFoes extends PasteDialog {
  protected readonly subject = "foes";
  readonly #wardrobe = loadWardrobe();
  /** Each control's name. A correction lasts only while the text gives the same foe the same figure. */
  readonly #names = new Map<string, string>();
  readonly #outfits = new Map<string, Outfit>();

  /** The foe as the GM has corrected it, and its controls. */
  async #correct(read: Foe, index: number, answers: Answers): Promise<{ view: View; data?: Actor.CreateData }> {
    const controls: Controls = {};
    const ask = (into: Controls, field: string, value: Answer, owner = ""): Answer => {
      const key = JSON.stringify([index, read.name, owner, field, value]);
      const name = this.#names.get(key) ?? `figure${this.#names.size}`;
      this.#names.set(key, name);
      into[field] = { name, value };
      return answers.get(name, value);
    };
    const figure = (field: Figure): Answer => ask(controls, field, read[field] ?? null);
    const optional = (value: Answer): number | undefined => (value === null ? undefined : Number(value));
    const attacks = read.attacks.map((attack, at) => {
      const row: Controls = {};
      const own = (field: string, value: Answer): Answer => ask(row, field, value, `${at} ${attack.name}`);
      const corrected = {
        ...attack,
        name: String(own("name", capitalised(attack.name))),
        count: Number(own("count", attack.count)),
        damage: String(own("damage", attack.damage)),
        reach: own("reach", attack.reach ?? "melee") === "ranged" ? ("ranged" as const) : ("melee" as const),
        onHit: String(own("onHit", attack.onHit ?? "")),
      };
      return { row, corrected };
    });
    const [hpFormula, matk] = [String(figure("hpFormula")), Number(figure("matk"))];
    const foe: Foe = {
      ...{ ...read, hpFormula, matk, ratk: ratkOf(matk) },
      name: String(ask(controls, "name", read.name || t("Text.unnamedFoe"))),
      hp: hpFormula === read.hpFormula ? read.hp : averageHp(hpFormula),
      flatAr: Number(figure("flatAr")),
      vl: Number(figure("vl")),
      morale: optional(figure("morale")),
      speed: optional(figure("speed")),
      attacks: attacks.map(({ corrected }) => corrected).filter(({ count }) => count > 0),
    };
    const isWanted = ask(controls, "wanted", true);
    const outfit = ask(controls, "dress", false)
      ? await this.#outfit(`${controls.dress?.name} ${foe.flatAr}`, foe)
      : undefined;
    const dressed = outfit && {
      ar: armourRating(outfit, ruleOptions()).ar,
      pieces: outfit.map(({ name }) => name).join(", "),
    };
    const view = {
      ...controls,
      line: read.line,
      read: readingsOf(read),
      attacks: attacks.map(({ row }) => row),
      dressed,
    };
    return { view, data: isWanted ? foeData(foe, outfit) : undefined };
  }

  async #outfit(key: string, { flatAr }: Foe): Promise<Outfit> {
    const outfit = this.#outfits.get(key) ?? outfitFor(flatAr, await this.#wardrobe);
    this.#outfits.set(key, outfit);
    return outfit;
  }

  protected async read(text: string, answers: Answers): Promise<Preview & { problems: Problem[] }> {
    const reading = parseStatBlock(text);
    if (!reading.ok) return { view: { errors: problemViews(reading.errors, foeProblem) }, problems: reading.errors };
    const { foes, warnings } = reading;
    const corrected = await Promise.all(foes.map((foe, index) => this.#correct(foe, index, answers)));
    const data = corrected.flatMap((foe) => foe.data ?? []);
    const view = {
      id: this.id,
      dice: DIE_CHOICES,
      reaches: choices("Reach", REACHES),
      foes: corrected.map((foe, index) => ({
        ...foe.view,
        warnings: problemViews(warningsOf(index, warnings), foeProblem),
      })),
    };
    const accept = async (): Promise<void> => {
      const actors = await createActors(data);
      const words = { name: actors[0]?.name ?? "", count: actors.length };
      notify("info", t(actors.length > 1 ? "Foes.importedSeveral" : "Foes.imported", words));
    };
    const label = data.length > 1 ? t("Foes.importSeveral", { count: data.length }) : undefined;
    return { view, label, accept: data.length > 0 ? accept : undefined, problems: warnings };
  }

  // A control that comes back after an edit of the text brings its correction with it.
  protected override async _onRender(...args: Parameters<PasteDialog["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    void this.refresh();
  }
}
