import { hasUses } from "../../actions/combat/supplies.js";
import { postItem } from "../../actions/combat/use.js";
import { edit } from "../../actions/actors/edit.js";
import { inventoryOf, isArmour, isFighter, isWeapon, hasDurability } from "../../data/inventory.js";
import { DAMAGE_KINDS, STRIKE_KINDS, traitsOf } from "../../rules/kinds.js";
import { MATERIALS } from "../../rules/materials.js";
import { template } from "../../host/paths.js";
import { t } from "../../host/text.js";
import { REACHES } from "../../rules/attack.js";
import { DIRECTIONS, ROLL_FORMS } from "../../rules/checks.js";
import { FITS, effectiveDurability, kindOf } from "../../rules/piece.js";
import { ON_PASS } from "../../rules/saves.js";
import { HABITS } from "../../rules/unaimed.js";
import { listenForDrags } from "../actions.js";
import { isWorkable, openBench } from "../trade/bench.js";
import { choices, stepChoices } from "../views/choices.js";
import { closest, type View } from "../views/dom.js";
import { itemView } from "../views/item.js";
import type { WindowOptions } from "../windows.js";
import { EFFECT_ACTIONS, effectsContext, saveEffectField } from "./effects.js";
import { DIE_CHOICES } from "./fields.js";
import { cellUnder } from "./fitting.js";
import { makeShield, paint, setCode, shapeContext } from "./shape-editor.js";
import { SheetMixin, enrich, sheetActions, type PartContexts } from "./sheet-mixin.js";

const { api, sheets } = foundry.applications;
const Base = api.HandlebarsApplicationMixin(sheets.ItemSheetV2);
type Sheet = InstanceType<typeof Base>;

const KINDS = ["helm", "mask", "cuirass", "coat", "gauntlets", "boots", "greaves", "shield"];

/** The usual kinds are shown in the user's language, and stored in one, so that a helm is a helm to everyone. */
const kindLabel = (kind: string): string => (KINDS.includes(kind) ? t(`PieceKind.${kind}`) : kind);
const kindNamed = (label: string): string =>
  KINDS.find((kind) => kindOf({ kind: kindLabel(kind) }) === kindOf({ kind: label })) ?? label.trim();

export class ArmourItemSheet extends SheetMixin(Base) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: ["aa-item"],
    position: { width: 560 },
    actions: {
      ...EFFECT_ACTIONS,
      ...sheetActions<ArmourItemSheet>({
        paint(_event, target) {
          const [item, cell] = [this.document, cellUnder(target)];
          return cell && isArmour(item) && this.fields.inTurn(() => paint(item, cell));
        },
        repair() {
          const item = this.document;
          return isFighter(item.actor) && openBench(item.actor, { item, parent: this });
        },
        post() {
          return postItem(this.document);
        },
      }),
    },
  };

  static override PARTS = {
    header: { template: template("item/header") },
    tabs: { template: template("tabs") },
    details: { template: template("item/details"), scrollable: [""] },
    effects: { template: template("effects"), scrollable: [""] },
    description: { template: template("item/description") },
  };

  static override TABS = {
    primary: {
      tabs: [{ id: "details" }, { id: "effects" }, { id: "description" }],
      initial: "details",
      labelPrefix: "ARMOUR.Tab",
    },
  };

  protected hasPart(part: string): boolean {
    return part === "header" || !this.document.limited;
  }

  protected partContexts(): PartContexts<typeof ArmourItemSheet.PARTS> {
    const item = this.document;
    const repairable = isWorkable(item);
    return {
      header: () => (item.limited ? {} : { item: itemView(item), repairable }),
      tabs: () => ({ counts: { effects: item.effects.size } }),
      details: () => this.#details(),
      effects: () => effectsContext(item),
      description: async () => ({ enriched: await enrich(item.system.description, item) }),
    };
  }

  #details(): View {
    const item = this.document;
    const worn = hasDurability(item) && item.system.ctc < item.system.durability;
    const stores = item.actor ? inventoryOf(item.actor).filter(({ system }) => system.uses.max > 0) : [];
    return {
      durabilityNow: worn && t("Sheet.now", { value: effectiveDurability(item.system) }),
      useKinds: choices("Kind", STRIKE_KINDS),
      spreads: hasUses(item) && traitsOf(item.system.onUse.kind).scatters,
      passes: choices("OnPass", ON_PASS),
      armour: isArmour(item) && {
        ...shapeContext(item, this.id),
        kind: kindLabel(item.system.kind),
        kinds: KINDS.map(kindLabel),
        fits: choices("Fit", FITS),
        materials: choices("Material", MATERIALS),
      },
      weapon: isWeapon(item) && {
        kinds: choices("Kind", DAMAGE_KINDS),
        reaches: choices("Reach", REACHES),
        habits: choices("Habit", HABITS),
        steps: stepChoices(item.system.steps),
        stores: stores.filter(({ id }) => id !== item.id).map(({ name }) => name),
      },
      ability: item.type === "ability" && {
        forms: choices("RollForm", ROLL_FORMS),
        dice: DIE_CHOICES,
        directions: choices("Succeeds", DIRECTIONS),
      },
    };
  }

  override saveField(name: string, value: unknown): Promise<unknown> | undefined {
    const item = this.document;
    if (isArmour(item)) {
      if (name === "code") return setCode(item, String(value));
      if (name === "system.kind") return edit(item, name, kindNamed(String(value)));
      if (name === "system.fit" && value === "shield") return makeShield(item);
    }
    return saveEffectField(item, name, value);
  }

  protected override async _onRender(...args: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    listenForDrags(this.element, ".aa-grip", (target) =>
      this.document.effects.get(closest(target, "[data-effect-id]")?.dataset.effectId ?? ""),
    );
  }
}
