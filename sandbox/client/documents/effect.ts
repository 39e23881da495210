import { type Data, type Dynamic, getProperty, setProperty } from "../../shared/data.js";
import { i18n } from "../core/i18n.js";
import { ArrayField, DataField, NumberField, SchemaField, SetField } from "../data/fields.js";
import { TypeDataModel } from "../data/model.js";
import { CONFIG } from "../host.js";
import { isV14 } from "../session.js";
import { Document } from "./document.js";
import { type Fields, common, flag, name, number, object, optionalText, text, typed } from "./schema.js";

/** V14's change types, each at the index of its V13 mode. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const OPERATIONS: Record<string, (current: Dynamic, value: Dynamic) => unknown> = {
  add: (current, value) => (Array.isArray(current) ? current.concat(value) : (current ?? 0) + value),
  subtract: (current, value) => current - value,
  multiply: (current, value) => current * value,
  downgrade: (current, value) => (value < current ? value : current),
  upgrade: (current, value) => (value > current ? value : current),
  override: (_current, value) => value,
};

function applyChange(actor: Data, key: string, type: string, given: unknown): unknown {
  const current = getProperty(actor, key);
  const field = key.startsWith("system.") ? actor.system.schema?.getField(key.slice("system.".length)) : undefined;
  let value = given;
  if (field instanceof NumberField || typeof current === "number") value = Number(given) || 0;
  else if (typeof current === "boolean") value = String(given) === "true";
  const raw = OPERATIONS[type]?.(current, value) ?? current;
  const result = field ? field.clean(raw) : raw;
  if (field?.problem(result)) return current;
  setProperty(actor, key, result);
  return result;
}

/** An effect's changes in one form for both generations. */
export function changesOf(effect: Data): Data[] {
  return (isV14 ? effect.system : effect).changes.map(
    ({ key, value, mode, type = CHANGE_TYPES[mode], phase = "initial", priority }: Data) => ({
      key,
      value,
      type,
      phase,
      priority: priority ?? CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type) * 10,
      applyTo: (actor: Data) => applyChange(actor, key, type, value),
    }),
  );
}

export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Fields {
    const value = new DataField({ required: true, nullable: true, initial: "" });
    const change = { key: text(), type: text("add"), value, phase: text("initial"), priority: number(null) };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  static override defineSchema(): Fields {
    const change = { key: text(), mode: number(2), value: text(), priority: number(null) };
    return {
      ...common(),
      ...typed("ActiveEffect", "base"),
      ...(isV14 ? { showIcon: number(1) } : { changes: new ArrayField(new SchemaField(change)) }),
      name: name(),
      img: optionalText("icons/svg/aura.svg"),
      description: text(),
      disabled: flag(),
      transfer: flag(true),
      origin: optionalText(),
      duration: object(),
      statuses: new SetField(text()),
      sort: number(),
    };
  }

  static override migrateData(source: Data, type?: string): Data {
    if (isV14 && source.changes) {
      (source.system ??= {}).changes ??= source.changes.map(({ mode = 2, ...change }: Data) => ({
        type: CHANGE_TYPES[mode],
        ...change,
      }));
      delete source.changes;
    }
    return super.migrateData(source, type);
  }

  static async fromStatusEffect(statusId: string): Promise<Data> {
    const status = CONFIG.statusEffects.find(({ id }: Data) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}"`);
    const statuses = [statusId, ...(status.statuses ?? [])];
    return new this.implementation({ ...status, name: i18n.localize(status.name), statuses });
  }

  get isSuppressed(): boolean {
    return this.system.isSuppressed ?? false;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Data | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.actor : this.parent;
  }
}
