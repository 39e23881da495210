import { type Data, type Dynamic, deepClone } from "../../shared/data.js";
import { sendWrite } from "../documents/writes.js";
import { game } from "../host.js";
import { session } from "../session.js";
import { Hooks } from "./hooks.js";

const worldValues = new Map(session.world.settings?.map(({ _id, value }) => [_id, JSON.stringify(value)]));

function registered(id: string): Data {
  const setting = settings.settings.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered game setting`);
  return setting;
}

const storageKey = ({ id, scope }: Data): string => (scope === "user" ? `${session.userId}.${id}` : id);

function cast({ type }: Data, value: unknown): Dynamic {
  if (value === null || value === undefined) return value;
  if ([String, Number, Boolean].includes(type)) return type(value);
  return type?.clean ? type.clean(value) : value;
}

export const settings = {
  settings: new Map<string, Data>(),
  menus: new Map<string, Data>(),
  /** Foundry's form of settings. Ours is a sidebar tab, which draws itself. */
  sheet: { render: async (): Promise<void> => {} },

  register(namespace: string, key: string, config: Data): void {
    const id = `${namespace}.${key}`;
    settings.settings.set(id, { scope: "client", ...config, namespace, key, id });
  },

  registerMenu(namespace: string, key: string, config: Data): void {
    settings.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  },

  get(namespace: string, key: string): Dynamic {
    const setting = registered(`${namespace}.${key}`);
    const json = setting.scope === "world" ? worldValues.get(setting.id) : localStorage.getItem(storageKey(setting));
    return cast(setting, json ? JSON.parse(json) : deepClone(setting.default ?? setting.type?.initial ?? null));
  },

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const setting = registered(`${namespace}.${key}`);
    const value = cast(setting, given);
    const problem = setting.type?.problem?.(value);
    if (problem) throw new Error(`${setting.id}: ${problem}`);
    if (setting.scope !== "world") {
      localStorage.setItem(storageKey(setting), JSON.stringify(value));
      setting.onChange?.(value, {});
    } else if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    else if (worldValues.get(setting.id) !== JSON.stringify(value)) {
      const data = [{ _id: setting.id, value }];
      await sendWrite({ documentName: "Setting", action: "update", parentUuid: null, data, options: {} });
    }
    return value;
  },
};

export function receiveSetting({ _id: id, value }: Data, userId: string): void {
  const created = !worldValues.has(id);
  worldValues.set(id, JSON.stringify(value));
  const setting = settings.settings.get(id);
  setting?.onChange?.(cast(setting, value), {}, userId);
  if (created) Hooks.callAll("createSetting", { key: id, value }, {}, userId);
  else Hooks.callAll("updateSetting", { key: id, value }, { value: JSON.stringify(value) }, {}, userId);
}
