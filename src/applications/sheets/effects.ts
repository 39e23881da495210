/** Listing and editing Active Effects in place, as additions to the values that the rules use. */
import { EFFECT_PATHS } from "../../data/bonuses.js";
import { LEFT_AS, ON_TARGETS, landsOnTargets } from "../../data/effects.js";
import { icon } from "../../host/paths.js";
import { Refusal, t } from "../../host/text.js";
import { addition, changesOf, changesUpdate, isAddition, type Change } from "../../host/versions.js";
import { closest, type View } from "../views/dom.js";
import { guarded, type Action } from "../views/waiting.js";
import type { Parent } from "../windows.js";
import type { SheetFields, Subject } from "./fields.js";
import { confirmDelete, openSheet } from "./sheet-mixin.js";

type Effect = ActiveEffect.Implementation;
type Sheet = Parent & { document: Subject; fields: SheetFields };

const effectsOf = (document: Subject): Effect[] => [
  ...(document instanceof Actor ? document.allApplicableEffects() : document.effects),
];
/** Two copies of an item give an actor two effects with one id. */
const keyOf = (effect: Effect): string => `${effect.parent?.id}-${effect.id}`;
const effectAt = (document: Subject, key = ""): Effect | undefined =>
  effectsOf(document).find((effect) => keyOf(effect) === key);

function effectView(effect: Effect, document: Subject): View {
  const own = effect.parent === document;
  // These follow HP and load, so a change by hand would be reversed at once.
  const automatic = ["down", "overloaded"].some((status) => effect.statuses.has(status));
  const left = foundry.utils.hasProperty(effect, LEFT_AS);
  const origin = automatic ? "automatic" : left ? "left" : effect.statuses.size > 0 ? "status" : "byHand";
  const onTargets = document instanceof Item && landsOnTargets(effect);
  const held = document instanceof Actor || !!document.actor;
  return {
    key: keyOf(effect),
    id: effect.id,
    name: effect.name,
    own,
    automatic,
    onTargets,
    enabled: !effect.disabled,
    source: own ? (document instanceof Actor ? t(`Effect.source.${origin}`) : "") : (effect.parent?.name ?? ""),
    state: effect.disabled ? "off" : onTargets ? "onTargets" : !held ? "" : effect.active ? "active" : "idle",
    changes: changesOf(effect).map((change) => ({
      target: change.key,
      amount: String(change.value ?? ""),
      plain:
        isAddition(change) &&
        Object.values(EFFECT_PATHS).includes(change.key) &&
        Number.isInteger(Number(change.value)),
    })),
  };
}

const isForBearer = ({ effects }: Item.Implementation): boolean =>
  effects.size === 0 || !effects.contents.every(landsOnTargets);

export const effectsContext = (document: Subject): View => ({
  effects: effectsOf(document).map((effect) => effectView(effect, document)),
  targets: Object.entries(EFFECT_PATHS).map(([name, value]) => ({ value, label: t(`Effect.target.${name}`) })),
  mayLand: document instanceof Item,
  when: document instanceof Item && isForBearer(document) ? t(`Effect.when.${document.type}`) : "",
});

async function update(effect: Effect, changes: ActiveEffect.UpdateData): Promise<void> {
  if (!(await effect.update(changes, { diff: false }))) throw new Refusal("notSaved", { name: effect.name });
}

/** Saves a field named `effects.<key>.name`, `.enabled`, `.onTargets`, `.key.<index>` or `.value.<index>`. */
export function saveEffectField(document: Subject, name: string, value: unknown): Promise<unknown> | undefined {
  const [group, key, field = "", index] = name.split(".");
  if (group !== "effects") return undefined;
  const effect = effectAt(document, key);
  if (!effect) throw new Refusal("effectGone");
  if (field === "onTargets")
    return update(effect, foundry.utils.expandObject({ transfer: !value, [ON_TARGETS]: !!value }));
  if (index === undefined) return update(effect, field === "name" ? { name: String(value) } : { disabled: !value });
  const edited = (change: Change, at: number): Change =>
    at === Number(index) ? { ...change, [field]: String(value) } : change;
  return update(effect, changesUpdate(changesOf(effect).map(edited)));
}

const firstChange = (): Change => addition(EFFECT_PATHS.stepsBonus, 1);

function onEffect(use: (effect: Effect, target: HTMLElement, sheet: Sheet) => unknown): Action<Sheet> {
  return function (_event, target) {
    const effect = effectAt(this.document, closest(target, "[data-effect]")?.dataset.effect);
    if (!effect) throw new Refusal("effectGone");
    return use(effect, target, this);
  };
}

const changeList = (change: (changes: Change[], index: number) => Change[]): Action<Sheet> =>
  onEffect((effect, { dataset }, { fields }) =>
    fields.inTurn(() => update(effect, changesUpdate(change(changesOf(effect), Number(dataset.index))))),
  );

export const EFFECT_ACTIONS = guarded<Sheet>({
  addEffect() {
    const parent = this.document;
    return this.fields.inTurn(() => {
      const look = parent instanceof Item ? parent : { name: t("New.effect"), img: icon("aura") };
      const data = { name: look.name, img: look.img, transfer: true, ...changesUpdate([firstChange()]) };
      return ActiveEffect.implementation.create(data, { parent });
    });
  },
  deleteEffect: onEffect(
    async (effect, _target, sheet) => (await confirmDelete(effect.name, sheet)) && effect.delete(),
  ),
  configureEffect: onEffect((effect, _target, sheet) => openSheet(effect, sheet)),
  addChange: changeList((changes) => [...changes, firstChange()]),
  deleteChange: changeList((changes, index) => changes.toSpliced(index, 1)),
});
