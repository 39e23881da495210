/** Reading what users type into a form, and saying beside the field what is wrong with it. */
import { t } from "../../host/text.js";
import { isFormula } from "../../data/item/base.js";
import { excessOf } from "../../data/roll-data.js";
import { isElement, isInput } from "./dom.js";

export type Control = HTMLElement & { name: string; value: string };
export type Answer = string | number | boolean | null;
export type FieldValue = { value: Answer } | { problem: string };

/** What a control takes. */
export interface Limits {
  type?: "number" | "formula";
  required?: boolean;
  min?: number | null;
  max?: number | null;
  /** What a signed number is added to. Without it, `-2` is minus two. */
  from?: number;
}

export const isControl = (target: unknown): target is Control =>
  isElement(target) && "value" in target && "name" in target && !!target.name;

function limitsOf(control: Control): Limits {
  const { dtype, formula, from } = control.dataset;
  const limit = (name: string): number | null => {
    const text = control.getAttribute(name);
    return text ? Number(text) : null;
  };
  const isNumber = control.matches("[type=number]") || dtype === "Number";
  return {
    type: isNumber ? "number" : formula !== undefined ? "formula" : undefined,
    required: control.hasAttribute("required"),
    min: limit("min"),
    max: limit("max"),
    from: from ? Number(from) : undefined,
  };
}

/** As on a token's bar, `+2` and `-2` are changes, and `=-2` is the number itself. */
export const isSigned = (text: string): boolean => /^\s*[-+−]/.test(text.normalize("NFKC"));

function readNumber(text: string, { min, max, from = 0 }: Limits): FieldValue {
  const digits = text.normalize("NFKC").replace("−", "-").replace(/^=\s*/, "");
  const value = Number(digits) + (isSigned(text) ? from : 0);
  if (!/^[+-]?\d+$/.test(digits) || !Number.isSafeInteger(value)) return { problem: t("Input.notWhole") };
  if (typeof min === "number" && value < min) return { problem: t("Input.tooLow", { min }) };
  return typeof max === "number" && value > max ? { problem: t("Input.tooHigh", { max }) } : { value };
}

/** Foundry would round or clamp a bad number silently, so it is refused here first. */
export function readControl(control: Control, limits = limitsOf(control)): FieldValue {
  const { type, required } = limits;
  if (isInput(control) && control.type === "checkbox") return { value: control.checked };
  if (isInput(control) && control.validity.badInput) return { problem: t("Input.notWhole") };
  if (!type && !required) return { value: control.value };
  const text = control.value.trim();
  if (text === "") return required ? { problem: t("Input.empty") } : { value: type === "number" ? null : "" };
  if (type === "number") return readNumber(text, limits);
  const excess = type === "formula" && excessOf(text);
  if (excess) return { problem: excess.message };
  return type === "formula" && !isFormula(text) ? { problem: t("Input.notFormula") } : { value: text };
}

export function showProblem(control: HTMLElement, problem = ""): void {
  const group = control.closest(".form-group");
  const shown = group?.querySelector(".aa-problem");
  control.ariaInvalid = problem ? "true" : null;
  if (shown?.textContent === problem) return;
  shown?.remove();
  const note = { className: "aa-problem", role: "alert", textContent: problem };
  if (problem) group?.append(Object.assign(document.createElement("span"), note));
}

/** A form's values, each read as its type. A field that may be absent needs an `otherwise`, so a wrong name throws. */
export class Answers {
  constructor(private readonly values: Map<string, Answer>) {}

  get(name: string, otherwise?: Answer): Answer {
    const value = this.values.has(name) ? this.values.get(name) : otherwise;
    if (value === undefined) throw new Error(`The form has no field named "${name}".`);
    return value;
  }

  readonly text = (name: string, otherwise?: string): string => String(this.get(name, otherwise));
  readonly number = (name: string, otherwise?: number): number => Number(this.get(name, otherwise));
  /** Rows come and go with the world, so a box that is absent is simply not ticked. */
  readonly ticked = (name: string): boolean => this.get(name, false) === true;
  readonly choice = <Known>(name: string, among: readonly Known[]): Known | undefined =>
    among.find((known) => known === this.values.get(name));
}

/** The values of every control in `root`, or undefined if one is refused. Their attributes give the limits. */
export function readForm(root: Element): Answers | undefined {
  const controls = [...root.querySelectorAll("input:not([type=radio]:not(:checked)), select, textarea")];
  const readings = controls.filter(isControl).map((control) => {
    const reading = readControl(control);
    showProblem(control, "problem" in reading ? reading.problem : "");
    return "value" in reading ? ([control.name, reading.value] as const) : undefined;
  });
  return readings.every((reading) => reading !== undefined) ? new Answers(new Map(readings)) : undefined;
}
