import { UNAIMED } from "../rules/array.js";
import { RULE_SETS, type Options } from "../rules/options.js";
import { ID } from "./paths.js";

// The first choice is the default.
const CHOICES = {
  rules: RULE_SETS,
  shapes: ["on", "off"],
  unaimed: UNAIMED,
  lowestAr: ["one", "zero"],
  applying: ["owner", "once", "gm"],
} as const;

// With their defaults.
const SWITCHES = {
  conditions: false,
  groupInitiative: false,
  seeping: false,
  wounds: false,
  searchFallen: true,
  solver: true,
  coinBulk: false,
  smithNeeded: false,
  waiveRepairs: true,
  playersCreate: false,
  scarceStart: false,
};

export function setting<Key extends keyof typeof CHOICES>(key: Key): (typeof CHOICES)[Key][number] {
  const choices: readonly (typeof CHOICES)[Key][number][] = CHOICES[key];
  const stored = game.settings.get<typeof ID, keyof typeof CHOICES>(ID, key);
  return choices.find((choice) => choice === stored) ?? CHOICES[key][0];
}

export const isOn = (key: keyof typeof SWITCHES): boolean => game.settings.get(ID, key);

/** Whether a user gets Best fit, Make room, Scavenge and verdicts on loot. */
export const maySolve = (user: User.Implementation = game.user): boolean => user.isGM || isOn("solver");

export const PLAY_STYLES = ["book", "hardWear"] as const;
type PlayStyle = (typeof PLAY_STYLES)[number];
type Values = { [Key in keyof typeof CHOICES]: (typeof CHOICES)[Key][number] } & typeof SWITCHES;

/** All that a style of play sets. By the book is every default, so a world plays so until its GM chooses. */
const STYLED: { [Key in keyof Values]?: Record<PlayStyle, Values[Key]> } = {
  unaimed: { book: "thorax", hardWear: "random" },
  seeping: { book: false, hardWear: true },
  groupInitiative: { book: false, hardWear: true },
  wounds: { book: false, hardWear: true },
  smithNeeded: { book: false, hardWear: true },
  waiveRepairs: { book: true, hardWear: false },
  scarceStart: { book: false, hardWear: true },
  coinBulk: { book: false, hardWear: true },
  solver: { book: true, hardWear: true },
};

/** What would have to change for the world to play in this style. */
const changesFor = (style: PlayStyle): [keyof Values, string | boolean][] =>
  keysOf(STYLED).flatMap((key) => {
    const value = STYLED[key]?.[style];
    return value === undefined || value === game.settings.get(ID, key) ? [] : [[key, value]];
  });

export const isStyleInUse = (style: PlayStyle): boolean => changesFor(style).length === 0;

export const chooseStyle = (style: PlayStyle): Promise<unknown> =>
  Promise.all(changesFor(style).map(([key, value]) => game.settings.set(ID, key, value)));

let options: Options | undefined;

/** Kept between changes of setting, as a drag preview reads it on every move. */
export function ruleOptions(): Options {
  return (options ??= {
    rules: setting("rules"),
    shapes: setting("shapes") === "on",
    lowestAr: setting("lowestAr") === "one" ? 1 : 0,
  });
}

const listeners = new Set<() => void>();

/** Calls back when any of the world's rules changes. */
export function onSettingChange(listener: () => void): void {
  listeners.add(listener);
}

function changed(): void {
  options = undefined;
  for (const listener of listeners) listener();
}

// `Object.keys` types its result as plain strings.
const keysOf = <Table extends object>(table: Table): (keyof Table)[] => Object.keys(table) as (keyof Table)[];

export function registerSettings(): void {
  const common = (key: string) =>
    ({
      name: `ARMOUR.Setting.${key}.name`,
      hint: `ARMOUR.Setting.${key}.hint`,
      scope: "world",
      config: true,
      // Foundry asks for the map's tools, Scavenge among them, as it starts.
      requiresReload: key === "solver",
      onChange: changed,
    }) as const;
  for (const key of keysOf(CHOICES)) {
    game.settings.register(ID, key, {
      ...common(key),
      type: String,
      choices: Object.fromEntries(CHOICES[key].map((choice) => [choice, `ARMOUR.Setting.${key}.${choice}`])),
      default: CHOICES[key][0],
    });
  }
  for (const key of keysOf(SWITCHES))
    game.settings.register(ID, key, { ...common(key), type: Boolean, default: SWITCHES[key] });
}
