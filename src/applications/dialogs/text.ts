/** The text sheet, in and out. */
import { rollLabel } from "../../actions/checks/roll.js";
import {
  createActors,
  exportSheet,
  leftOutOf,
  loadStock,
  readSheet,
  sheetData,
  sheetProblem,
} from "../../actions/actors/text-sheet.js";
import { asFighter } from "../../actions/jobs/guards.js";
import { copyText, t } from "../../host/text.js";
import { hasDurability, inventoryOf, isArmour, isClothing, isNpc, isWeapon, pieceIn } from "../../data/inventory.js";
import type { Fighter, SystemItem } from "../../data/inventory.js";
import { abilitiesOf, type Ability } from "../../data/item/ability.js";
import { shapeCode } from "../../rules/code.js";
import type { Problem } from "../../rules/text/sheet.js";
import { tilesOf } from "../figure/adapter.js";
import { saveOnUse } from "../../rules/saves.js";
import { boardView, rowNames } from "../views/board.js";
import { guarded } from "../views/waiting.js";
import { saveText } from "../views/weapons.js";
import type { Parent } from "../windows.js";
import { LiveDialog, type Answers, type Preview, type View } from "./live-dialog.js";
import { PasteDialog, problemViews } from "./paste.js";

const listed = (parts: unknown[]): string => parts.filter(Boolean).join(", ");

const useDetails = ({ system: { uses, onUse } }: SystemItem | Ability): unknown[] => [
  uses.max && t(uses.rest ? "Text.restedUses" : "Text.uses", { value: uses.value, max: uses.max }),
  onUse.formula && `${t(`Kind.${onUse.kind}`)} ${onUse.formula}`,
  onUse.wholeBody && t("Row.all"),
  saveText(saveOnUse(onUse)),
];

function itemDetails(actor: Fighter, item: SystemItem): string {
  const cells = pieceIn(actor, item.id)?.cells ?? [];
  const armour = isArmour(item) && [
    shapeCode(item.system.piece),
    cells.length > 0 ? t("Text.worn", { rows: rowNames(cells) }) : t("Text.carried"),
    item.system.single && t("Text.single"),
    item.system.acidProof && t("Text.acidProof"),
    item.system.heavy && t("Inventory.heavy"),
  ];
  const weapon = isWeapon(item) && [
    `${item.system.count > 1 ? `${item.system.count} × ` : ""}${item.system.damage}`,
    t(`Reach.${item.system.reach}`),
    t(`Kind.${item.system.damageKind}`),
    item.system.wholeBody && t("Row.all"),
    item.system.habit !== "none" && t(`Habit.${item.system.habit}`),
    saveText(item.system.save),
    item.system.twoHanded && t("Text.twoHanded"),
    item.system.ammunition && t("Text.shoots", { name: item.system.ammunition }),
    item.system.onHit,
  ];
  const wear = hasDurability(item) && `${item.system.ctc}/${item.system.mtc}`;
  return listed([
    ...(armour || weapon || []),
    wear,
    ...useDetails(item),
    ...item.effects.map(({ name }) => `✦ ${name}`),
  ]);
}

function figuresOf(actor: Fighter): View[] {
  const { ar, vl, hp, matk, ratk, hide, load, slots, cash } = actor.system;
  const foe = isNpc(actor) && {
    hpFormula: actor.system.hpFormula,
    morale: actor.system.morale,
    speed: actor.system.ownSpeed,
  };
  const character = "level" in actor.system && { level: actor.system.level, xp: actor.system.xp };
  const figures = {
    ...{ ar, vl, hp: `${hp.value}/${hp.max}`, matk: `d${matk}`, ratk: `SD${ratk}`, hide: hide || null },
    ...{ ...foe, ...character, slots: `${load.used}/${slots}`, carried: cash.carried, deposited: cash.deposited },
  };
  return Object.entries(figures)
    .filter(([, value]) => value !== null && value !== "")
    .map(([key, value]) => ({ label: t(`Text.Figure.${key}`), value }));
}

export class ImportText extends PasteDialog {
  protected readonly subject = "import";
  readonly #stock = loadStock();

  /** The preview is of the actor itself, built from the very data that Import sends. */
  protected async read(text: string, answers: Answers): Promise<Preview & { problems: Problem[] }> {
    const stock = await this.#stock;
    const reading = readSheet(text, stock);
    if (!reading.ok) return { view: { errors: problemViews(reading.errors, sheetProblem) }, problems: reading.errors };
    const { sheet, lines, warnings } = reading;
    const data = sheetData({ ...sheet, name: answers.text("name").trim() || sheet.name }, stock);
    const actor = asFighter(new Actor.implementation(foundry.utils.deepClone(data)));
    const inventory = inventoryOf(actor);
    const view = {
      name: actor.name,
      type: game.i18n.localize(`TYPES.Actor.${actor.type}`),
      warnings: problemViews(warnings, sheetProblem),
      figures: figuresOf(actor),
      board: boardView(this.id, tilesOf(actor)),
      items: inventory
        .filter((item) => !isClothing(item))
        .map((item, index) => ({
          line: lines[sheet.items[index]?.id ?? ""],
          name: item.name,
          type: game.i18n.localize(`TYPES.Item.${item.type}`),
          details: itemDetails(actor, item),
          isStocked: stock(item.name)?.type === item.type,
        })),
      clothing: listed(inventory.filter(isClothing).map(({ name }) => name)),
      abilities: abilitiesOf(actor).map((item) => ({
        name: item.name,
        details: listed([rollLabel(item), ...useDetails(item)]),
      })),
    };
    const accept = async (): Promise<unknown> => (await createActors([data]))[0]?.sheet?.render(true);
    return { view, accept, problems: warnings };
  }
}

class ExportText extends LiveDialog {
  static override DEFAULT_OPTIONS = {
    position: { width: 700 },
    actions: guarded<ExportText>({
      copy() {
        return copyText(exportSheet(this.actor));
      },
    }),
  };
  protected readonly subject = "export";
  readonly #stock = loadStock();

  constructor(private readonly actor: Fighter) {
    super();
  }

  override watches({ uuid }: Actor.Implementation): boolean {
    return uuid === this.actor.uuid;
  }

  protected async preview(): Promise<Preview> {
    const { actor } = this;
    const lost = Object.entries(leftOutOf(actor, await this.#stock)).filter(([, names]) => names.length > 0);
    const text = exportSheet(actor);
    return {
      view: {
        id: this.id,
        text,
        leftOut: lost.map(([why, names]) => t(`Text.LeftOut.${why}`, { names: listed(names) })),
      },
      accept: async () => foundry.utils.saveDataToFile(text, "text/plain", `${actor.name}.txt`),
    };
  }
}

export const openExport = (actor: Fighter, parent?: Parent): Promise<unknown> => new ExportText(actor).open(parent);
