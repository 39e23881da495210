import { edit } from "../../actions/actors/edit.js";
import { storedAt } from "../../actions/jobs/steps.js";
import { Refusal, messageOf, notify, t } from "../../host/text.js";
import { DIE_LADDER } from "../../rules/attack.js";
import { typedIn } from "../views/continuity.js";
import { isTextInput } from "../views/dom.js";
import { isSigned, readControl, showProblem, type Control, type Limits, type FieldValue } from "../views/inputs.js";
import { showWaiting } from "../views/waiting.js";

export type Subject = Actor.Implementation | Item.Implementation;

interface Sheet {
  document: Subject;
  render(): unknown;
  saveField(name: string, value: unknown): Promise<unknown> | undefined;
}

export const DIE_CHOICES = DIE_LADDER.map((value) => ({ value, label: `d${value}` }));

const CEILINGS: Record<string, string> = {
  "system.hp.value": "system.hp.max",
  "system.ctc": "system.mtc",
  "system.uses.value": "system.uses.max",
};

/** What the schema lets a path hold. */
function limitsAt(document: Subject, path: string): Limits | undefined {
  const { NumberField, StringField } = foundry.data.fields;
  const field: unknown = path.startsWith("system.") && document.system.schema.getField(path.slice("system.".length));
  if (field instanceof NumberField) {
    const max = CEILINGS[path] ? Number(foundry.utils.getProperty(document, CEILINGS[path])) : field.max;
    return { type: "number", required: !field.nullable, min: field.min, max };
  }
  if (field instanceof StringField && /(damage|formula)$/i.test(path))
    return { type: "formula", required: !field.blank };
  return undefined;
}

const isAmount = (target: unknown): target is HTMLInputElement =>
  isTextInput(target) && target.hasAttribute("data-delta");
const isRelative = (control: Control): boolean => isAmount(control) && isSigned(control.value);

/**
 * Saves a sheet's fields one at a time, in the order typed. Refused text stays in its field, beside the reason, until
 * it is mended, Escape is pressed or the stored value changes.
 */
export class SheetFields {
  /** Settles once all that has been typed is stored or refused. */
  saved: Promise<unknown> = Promise.resolve();
  readonly #refused = new Map<string, { typed: string; shown: string; problem: string; unread: boolean }>();
  #replacing = false;

  constructor(private readonly sheet: Sheet) {}

  listen(root: HTMLElement): void {
    this.#refused.clear();
    // Text that has outlived a render raises no `change`, so leaving the field or Enter saves too.
    root.addEventListener("focusout", ({ target }) => isTextInput(target) && this.commit(target));
    root.addEventListener("keydown", (event) => this.#onKey(event));
    root.addEventListener("focusin", ({ target }) => isAmount(target) && !this.#replacing && target.select());
    // A press would put a caret in place of the selection, and `+2` would be added to the digits.
    root.addEventListener("mousedown", (event) => {
      const { target } = event;
      if (!isAmount(target) || target.value !== target.defaultValue || typedIn.has(target)) return;
      event.preventDefault();
      target.focus();
      target.select();
    });
  }

  /** Lets each amount in a part take a change. A number with no floor and no pool, such as a bonus, keeps its sign. */
  prepare(part: HTMLElement): void {
    for (const input of [...part.querySelectorAll("input[name]")].filter(isTextInput)) {
      const [document, path] = this.#locate(input.name);
      if (typeof limitsAt(document, path)?.min !== "number" && !CEILINGS[path]) continue;
      // A number input would drop the sign.
      input.type = "text";
      Object.assign(input.dataset, { delta: "", dtype: "Number" });
    }
  }

  /** Runs a change that builds on what is stored, such as adding to a list, after those before it. */
  inTurn<T>(change: () => T | Promise<T>): Promise<T> {
    const turn = this.saved.then(change);
    this.saved = turn.catch(() => undefined);
    return turn;
  }

  /** A field that is being replaced raises `change` with its text half typed, which must not be saved. */
  whileReplacing(root: HTMLElement, replace: () => void): void {
    this.#replacing = true;
    try {
      replace();
    } finally {
      this.#replacing = false;
    }
    for (const [name, { typed, shown, problem, unread }] of [...this.#refused]) {
      const input = root.querySelector(`[name="${CSS.escape(name)}"]`);
      if (!isTextInput(input) || ![typed, input.defaultValue].includes(input.value)) continue;
      input.value = typed;
      // An HP that was over its maximum is taken once the maximum is raised.
      if (unread && "value" in this.#read(input)) this.commit(input);
      else if (input.defaultValue === shown) showProblem(input, problem);
      else this.#revert(input);
    }
  }

  #revert(input: HTMLInputElement): void {
    input.value = input.defaultValue;
    typedIn.delete(input);
    this.commit(input);
  }

  #onKey(event: KeyboardEvent): void {
    const { target, key, isComposing } = event;
    if (!isTextInput(target) || isComposing) return;
    if (key !== "Enter" && !(key === "Escape" && target.value !== target.defaultValue)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "Escape") this.#revert(target);
    else this.commit(target);
    if (isAmount(target)) target.select();
  }

  /** A field named `items.<id>.<path>` belongs to one of the actor's items. */
  #locate(name: string): [Subject, string] {
    const { document } = this.sheet;
    const [, id = "", path = ""] = /^items\.(\w+)\.(.+)$/.exec(name) ?? [];
    const item = document instanceof Actor ? document.items.get(id) : undefined;
    return item ? [item, path] : [document, name];
  }

  #read(control: Control): FieldValue {
    const [document, path] = this.#locate(control.name);
    const limits = limitsAt(document, path);
    if (!isRelative(control)) return readControl(control, limits);
    const from = storedAt(document, path);
    if (typeof from !== "number") return { problem: t("Input.nothingToChange") };
    // A pool stops at its ends, and the writer counts coins.
    const result = !CEILINGS[path] && !path.startsWith("system.cash") && readControl(control, { ...limits, from });
    return result && "problem" in result ? result : readControl(control, { type: "number" });
  }

  commit(control: Control): void {
    const input = isTextInput(control) ? control : undefined;
    if (this.#replacing && input) return;
    const { name, value: typed } = control;
    const shown = input?.defaultValue;
    this.#refused.delete(name);
    showProblem(control);
    // The same change may be typed twice before the first is stored.
    const again = typedIn.delete(control) && isRelative(control);
    if (typed === shown && !again && !input?.validity.badInput) return;
    const reading = this.#read(control);
    if ("problem" in reading) {
      const unread = !!typed && !isRelative(control);
      this.#refused.set(name, { typed, shown: shown ?? "", problem: reading.problem, unread });
      return showProblem(control, reading.problem);
    }
    if (input) input.defaultValue = typed;
    const [document, path] = this.#locate(name);
    const options = { relative: isRelative(control) };
    const save = async (): Promise<void> => {
      try {
        await (this.sheet.saveField(name, reading.value) ?? edit(document, path, reading.value, options));
      } catch (error) {
        const cancelled = error instanceof Refusal && error.key === "notSaved";
        if (shown === undefined || cancelled) notify("warn", messageOf(error));
        else this.#refused.set(name, { typed, shown, problem: messageOf(error), unread: false });
      }
      // An edit that changed nothing causes no render of its own, and would go on showing what was typed.
      this.sheet.render();
    };
    showWaiting(control, this.inTurn(save));
  }
}
