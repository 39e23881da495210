import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DIE_LADDER, REACHES } from "../../src/rules/attack.ts";
import { NO_ROLL } from "../../src/rules/checks.ts";
import { shapeCode } from "../../src/rules/code.ts";
import { PROBLEM_CODES, afterSoak, formatSheet, legalOutfit, parseSheet, soak } from "../../src/rules/index.ts";
import { DAMAGE_KINDS } from "../../src/rules/kinds.ts";
import { SAMPLE, anyOptions, anyOutfit, check, frozen, piece, read } from "./support.js";

// prettier-ignore
const AWKWARD = [
  "Hd", "TxAb", "Sh", "d6", "2slt", "Dur2", "3/4", "40sp", "acid", "rigid", "kind:x", "damage:", "none", "empty", "HP: 3",
  "single", "rest", "ranged", "uses:1", "wholebody", "save:no", "habit:low", "Inventory", "1.", "7", "Helm", "兜", "👨\u200d🔧", " ", " ", "  ", ",", ";", "-", "+", "(", ")", '"', "“", "\\", "*", "**",
  "_", "__", "`", "#", ">", ".", ":", "|", "\n", "\t", "\xa0", "\u200b", "\u3000", "\ud83d",
];
const awkward = (maxLength) => fc.array(fc.constantFrom(...AWKWARD), { maxLength }).map((parts) => parts.join(""));
const anyName = fc.oneof(awkward(3), awkward(8), fc.string(), fc.string({ unit: "binary" }), fc.constant("Plain name"));

const someText = anyName.filter(Boolean);
const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
const yes = fc.constant(true);
const anySave = fc.record({
  ability: fc.oneof(fc.constant("Wits"), someText),
  onPass: fc.constantFrom("half", "none", "full"),
});
const HARM = { wholeBody: yes, save: anySave };
const USES = {
  uses: fc.record({ value: fc.nat(2), max: fc.constantFrom(2, 20), rest: fc.boolean() }),
  onUse: fc.oneof(
    fc.record(
      { formula: fc.oneof(fc.constant("1d6+1"), someText), kind: fc.constantFrom("heal", "acid"), ...HARM },
      { requiredKeys: ["formula", "kind"] },
    ),
    fc.record({ formula: fc.constant(""), kind: fc.constant("blow"), save: anySave }),
  ),
};
/** A weapon's own attack has the save and the whole body, and its use has neither. */
const asWeapons = ({ onUse, ...uses }) => ({
  ...uses,
  ...(onUse?.formula && { onUse: { formula: onUse.formula, kind: onUse.kind } }),
});
const anyRoll = fc
  .oneof(
    fc.constant({}),
    fc.record({ form: fc.constant("ladder"), die: fc.constantFrom(...DIE_LADDER) }),
    fc.record({ form: fc.constant("formula"), formula: fc.oneof(fc.constant("1d20"), someText) }),
    fc.constant({ form: "formula", formula: "d20", target: -2, succeeds: "over" }),
  )
  .map((roll) => ({ ...NO_ROLL, ...roll }));
const anyAbility = fc.record({ name: anyName, roll: anyRoll, ...USES }, { requiredKeys: ["name", "roll"] });
const anyRole = fc.oneof(
  some({ level: fc.nat(20), xp: fc.nat(), grantedAdvances: fc.nat(2) }),
  some({ hpFormula: someText, motley: yes, morale: fc.nat(12), speed: fc.nat(60) }).map((foe) => ({
    ...foe,
    type: "npc",
  })),
);

const anyWeapon = fc.record({
  type: fc.constant("weapon"),
  damage: fc.oneof(
    fc.constantFrom("d6", "2d6 + 1", "1d8kh", "3", "1D6", "(d4+1)*2", "d6 - 1", "d6/2", "1d6[fire]"),
    anyName,
  ),
  damageKind: fc.constantFrom(...DAMAGE_KINDS),
  reach: fc.constantFrom(...REACHES),
  steps: fc.integer({ min: -2, max: 2 }),
  durability: fc.nat(3),
  mtc: fc.constantFrom(12, 200),
  ctc: fc.constantFrom(12, 0, -100),
});
const anyEntry = fc.record({
  name: anyName,
  bulk: fc.oneof(fc.nat(2), fc.nat(40)),
  price: fc.nat(2000),
  order: fc.nat(9),
  uses: some(USES),
  arms: some({
    count: fc.constant(3),
    onHit: someText,
    twoHanded: yes,
    ammunition: someText,
    habit: fc.constantFrom("high", "low"),
    ...HARM,
  }),
  make: some({ patches: fc.constant(2), material: fc.constant("mail") }),
  proof: some({ acidProof: yes, heavy: yes }),
});

const anySheet = (options) =>
  fc
    .record({
      head: fc.record(
        {
          name: anyName,
          flatAr: fc.nat(4),
          hide: fc.nat(3),
          abilities: fc.array(anyAbility, { minLength: 1, maxLength: 2 }),
          vl: fc.nat(20),
          matk: fc.constantFrom(...DIE_LADDER),
          ratk: fc.integer({ min: -3, max: 3 }),
          hp: fc.record({ value: fc.nat(90), max: fc.nat(90) }),
          cash: fc.nat(),
          coins: fc.nat(2),
          slots: fc.nat(30),
          clothing: fc.array(anyName, { maxLength: 3 }),
        },
        { requiredKeys: ["vl", "matk", "ratk", "hp", "cash", "coins", "slots", "clothing"] },
      ),
      role: anyRole,
      outfit: anyOutfit(5, options),
      kind: anyName.filter((kind) => !/helm/i.test(kind)),
      others: fc.array(fc.oneof(anyWeapon, fc.constant({ type: "gear" })), { maxLength: 4 }),
      entries: fc.array(anyEntry, { minLength: 9, maxLength: 9 }),
    })
    .map(({ head, role, outfit, kind, others, entries }) => {
      const rows = [...outfit, ...others]
        .map((thing, index) => ({ thing, ...entries[index] }))
        .sort((a, b) => a.order - b.order);
      const pieces = [];
      const items = rows.map(({ thing, name, bulk, price, uses, arms, make, proof }, index) => {
        const id = `item${index + 1}`;
        if (!thing.fit)
          return {
            ...thing,
            ...(thing.type === "weapon" ? { ...asWeapons(uses), ...arms } : uses),
            id,
            name,
            bulk,
            price,
            stated: [],
          };
        const ownKind = thing.kind === "coat" ? kind : thing.kind;
        pieces.push({
          ...thing,
          ...proof,
          id,
          name,
          kind: ownKind || undefined,
          makeshift: thing.makeshift || undefined,
          single: thing.single || undefined,
        });
        return { type: "armour", ...uses, ...make, id, name, bulk: bulk || 1, price, stated: [] };
      });
      return frozen({ ...head, ...role, pieces, items });
    });

const anyWorld = anyOptions.chain((options) => fc.tuple(anySheet(options), fc.constant(options)));
const unstated = (sheet) => ({ ...sheet, items: sheet.items.map((item) => ({ ...item, stated: [] })) });

describe("formatSheet", () => {
  it("writes the sample in its own notation, with its labels mended", () => {
    expect(formatSheet(read(SAMPLE)).trim()).toBe(
      SAMPLE.replace("08 08 11", "09 09 12").replace("4Slt", "4slt").trim(),
    );
  });

  it("writes the dents of a soak, and nothing needless", () => {
    const sheet = read(SAMPLE);
    const text = formatSheet({ ...sheet, pieces: afterSoak(sheet.pieces, soak(sheet.pieces, { damage: 1 })) });
    expect(text).toContain("\n2-5. Breastplate TxTxTxAbAr 4slt 29/30\n6. Winged Jackboots Lg\n");
  });

  it("follows pieces that were removed or added", () => {
    const sheet = read(SAMPLE);
    const pieces = [...sheet.pieces.slice(1), piece("Cap", "Hd1", { mtc: 6, cells: ["Hd4"] })];
    const text = formatSheet({ ...sheet, pieces });
    expect(text).toContain("\nHd 05 05 08 10\nTx -- -- -- 03\n");
    expect(text).toContain("\n10. Cap Hd\n11.\n");
  });

  it("keeps a default that the text had stated", () => {
    expect(formatSheet(read("1. Cap Hd Dur1 kind:none"))).toContain("\n1. Cap Hd Dur1 kind:none\n");
  });

  it("writes habits, whole-body blows and saves, and lets a line deny its namesake's", () => {
    const save = { ability: "Agility", onPass: "half" };
    const known = (name) =>
      ({
        Breath: { damage: "3d6", habit: "high", wholeBody: true, save },
        Oil: { onUse: { formula: "1d6", kind: "acid", wholeBody: true, save } },
      })[name];
    const written = (line) =>
      formatSheet(read(line, { known }))
        .split("\n")
        .find((one) => one.startsWith("1. "));
    expect(written("1. Breath")).toBe("1. Breath 3d6 habit:high wholebody save:half:Agility");
    expect(written("1. Breath habit:none wholebody:no save:no")).toBe("1. Breath 3d6 habit:none wholebody:no save:no");
    expect(written('1. Oil save:none:"Old Luck"')).toBe('1. Oil use:acid:1d6 wholebody save:none:"Old Luck"');
    expect(parseSheet("1. Rope habit:low").errors).toMatchObject([{ code: "strayWord" }]);
    expect(parseSheet("1. Breath 3d6 save:Agility").errors).toMatchObject([{ code: "unknownWord" }]);
  });

  it("shows what special pieces add to the AR, which reads back", () => {
    const known = (name) => (name === "Mirror" ? { arBonus: 1 } : undefined);
    const text = formatSheet(read("Tx 01 -- -- --\n1. Mirror Tx", { known }));
    expect(text).toContain("\nAR = 0.2 = 1 + 1\n");
    expect(parseSheet(text, { known }).warnings).toEqual([]);
  });

  it("refuses at once what could not be read back", () => {
    const sheet = read(SAMPLE);
    for (const slots of [501, 1e9, NaN]) expect(() => formatSheet({ ...sheet, slots })).toThrow(RangeError);
    expect(() => formatSheet({ ...sheet, items: [{ ...sheet.items[0], bulk: 501 }] })).toThrow(/at most 500 slots/);
    expect(read(formatSheet({ ...sheet, slots: 500 })).slots).toBe(500);
  });

  it("writes any sheet so that it reads back the same", () => {
    const property = fc.property(anyWorld, ([sheet, options]) => {
      expect(unstated(read(formatSheet(sheet, options), options))).toEqual(sheet);
    });
    check(property, 400);
  });

  it("when explicit, leaves a compendium nothing to change", () => {
    const property = fc.property(anyWorld, fc.constantFrom("rigid", "supple"), ([sheet, options], fit) => {
      const numbers = { durability: 77, mtc: 88, price: 99, steps: 5, reach: "ranged", damageKind: "acid" };
      const known = (name) => {
        const twin = sheet.pieces.find((one) => one.name === name);
        const shape = twin && { shape: twin.shape, fit: shapeCode(twin).startsWith("Sh") ? "shield" : fit };
        const extras = { single: true, acidProof: true, count: 9, uses: { value: 1, max: 1, rest: true } };
        return {
          ...numbers,
          ...shape,
          ...extras,
          habit: "low",
          wholeBody: true,
          save: { ability: "Luck", onPass: "none" },
          kind: "other",
          makeshift: true,
        };
      };
      expect(unstated(read(formatSheet(sheet, { ...options, explicit: true }), { ...options, known }))).toEqual(sheet);
    });
    check(property);
  });
});

describe("a mangled sheet", () => {
  const splice = fc.tuple(fc.nat(SAMPLE.length), fc.nat(4), fc.oneof(awkward(2), fc.string({ maxLength: 2 })));

  it("gives problems on real lines, or a legal character that survives being written", () => {
    const property = fc.property(fc.array(splice, { minLength: 1, maxLength: 3 }), (splices) => {
      const text = splices.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), SAMPLE);
      const { ok, sheet, errors, warnings } = parseSheet(text);
      for (const { code, line } of errors ?? warnings) {
        expect(PROBLEM_CODES).toContain(code);
        expect(text.split("\n")[line - 1]).toBeDefined();
      }
      if (!ok) return void expect(errors).not.toEqual([]);
      expect(legalOutfit(sheet.pieces).misfits.size).toBe(0);
      expect(unstated(read(formatSheet(sheet)))).toEqual(unstated(sheet));
    });
    check(property, 1000);
  });

  it("is answered whatever the text", () => {
    const property = fc.property(fc.oneof(awkward(40), fc.string({ unit: "binary" })), (text) => {
      expect(parseSheet(text).ok).toBeTypeOf("boolean");
    });
    check(property, 500);
  });
});
