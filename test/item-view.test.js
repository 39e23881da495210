import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { stubEnglish } from "./drawing.js";
import { piece } from "./rules/support.js";

class Document {
  name = "Thing";
}

const itemOf = (type, system, effects = []) =>
  Object.assign(new Document(), {
    type,
    system: { bulk: 1, uses: { value: 0, max: 0 }, ...system },
    effects: Object.assign(effects, { size: effects.length }),
  });

let linesOf;
beforeAll(async () => {
  stubEnglish();
  vi.stubGlobal("foundry", { abstract: { Document }, data: { fields: {} } });
  const { itemView } = await import("../src/applications/views/item.ts");
  linesOf = (...item) => ["inventory", "goods", "wardrobe"].map((list) => itemView(itemOf(...item), list).facts);
});
afterAll(() => vi.unstubAllGlobals());

const plate = piece("plate", "Tx1 Tx2", { bulk: 2, durability: 3, ctc: 2, single: true, acidProof: true });

test.each([
  [
    "armour",
    { ...plate, piece: plate, material: "plate" },
    ["TxTx · Dur 2 · single · acid-proof", "Rigid · Dur 3 · 2 slots", "Bulk 2 · Durability 3 · 2/10 failing"],
  ],
  [
    "weapon",
    { damage: "1d6", durability: 2, ctc: 12, mtc: 12 },
    ["1d6 · Dur 2", "1d6 · 1 slot", "Bulk 1 · Durability 2 · 12/12 sound"],
  ],
  ["gear", { uses: { value: 1, max: 3 } }, ["", "1/3 uses · 1 slot", "Bulk 1"]],
  ["gear", { clothing: true }, ["", "", "Bulk 0"]],
  ["ability", {}, ["", "", ""]],
])("each list tells its own facts of %s (%#)", (type, system, expected) => {
  expect(linesOf(type, system)).toEqual(expected);
});

test.each([
  [{ transfer: true, disabled: false }, true],
  [{ transfer: true, disabled: true }, false],
  [{ transfer: false, disabled: false }, false],
])("an effect with %j makes an item special: %s", (effect, special) => {
  const [inventory, goods] = linesOf("gear", {}, [effect]);
  expect([inventory, goods].map((line) => line.includes("special"))).toEqual([special, special]);
});
