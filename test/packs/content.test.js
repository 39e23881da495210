import { existsSync } from "node:fs";
import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { describe, expect, it } from "vitest";
import { afterSoak, armourRating, placements, soak, soakByRow } from "../../src/rules/index.js";
import { rowsOf } from "../../src/rules/array.js";
import { load } from "../../src/rules/inventory.js";
import { nextBite, splashed } from "../../src/rules/lingering.js";
import { damageOdds } from "../../src/rules/odds.js";
import { lighten } from "../../src/rules/smith.js";
import { levelOf } from "../../tools/packs/actors.js";
import { readContent } from "../../tools/packs/content.js";
import { asPiece, isArmour, isWeapon } from "../../tools/packs/items.js";
import { listOf } from "../../tools/packs/shops.js";

const content = await readContent();
const { armoury, characters, foes, shops } = content;
const [adventure] = content.adventure.documents;
const armour = armoury.everyday.filter(isArmour);
const actors = [...characters.documents, ...foes.documents];

const named = (documents, name) => documents.find((document) => document.name === name);
const piecesOf = (actor) => actor.items.filter(isArmour).map(asPiece);
const loadOf = ({ items, system }) =>
  load(
    items.map((item) => ({ id: item._id, bulk: item.system.bulk ?? 0 })),
    system.slots,
  );

describe("the armoury", () => {
  it("is well stocked", () => {
    expect(armour.length).toBeGreaterThanOrEqual(40);
    expect(armour.filter(({ effects }) => effects.length > 0).length).toBeGreaterThanOrEqual(8);
    expect(armoury.everyday.filter((item) => isWeapon(item) && item.system.bulk > 0).length).toBeGreaterThanOrEqual(15);
    const shields = armour.filter(({ system }) => system.fit === "shield");
    expect(new Set(shields.map(({ system }) => system.shape.length))).toEqual(new Set([1, 2, 3]));
  });

  it.each(armoury.documents.filter(isArmour).map(asPiece))("$name fits an empty array, soaks and wears", (piece) => {
    const [cells] = placements(piece);
    for (const row of rowsOf(cells)) {
      const { trauma, layers } = soak([{ ...piece, cells }], { damage: piece.durability + 1, row });
      expect({ trauma, layers }).toMatchObject({ trauma: 1, layers: [{ ctc: piece.mtc - piece.durability }] });
    }
  });

  it.each([
    ["Street Vest", 23, 13, 90],
    ["Trauma Plate", 35, 15, 15],
  ])("holds FORGE's example as %s", (name, damage, trauma, ctc) => {
    const piece = asPiece(named(armoury.documents, name));
    expect(soak([{ ...piece, cells: piece.shape }], { damage })).toMatchObject({ trauma, layers: [{ ctc }] });
  });

  it("makes ceramic stop more than any cloth, and last less", () => {
    const made = (material) => armour.map(({ system }) => system).filter((system) => system.material === material);
    const stops = (material) => made(material).map(({ durability }) => durability);
    const lasts = (material) => made(material).map(({ durability, mtc }) => mtc / durability);
    expect(Math.min(...stops("ceramic"))).toBeGreaterThan(Math.max(...stops("cloth")));
    expect(Math.max(...lasts("ceramic"))).toBeLessThan(Math.min(...lasts("cloth")));
  });

  it.each(armour.filter(({ name }) => name.startsWith("Fine ")))(
    "prices $name as Lighten would",
    ({ name, system }) => {
      let piece = armour.find((plain) => `fine ${plain.name.toLowerCase()}` === name.toLowerCase()).system;
      while (piece.bulk > system.bulk) piece = { ...piece, ...lighten(piece).changes };
      expect(system.price).toBe(piece.price);
    },
  );

  it.each([
    ["Odd Gauntlet", "Falconer's Glove", true],
    ["Lone Sabaton", "Dead Man's Boot", true],
    ["Duellist's Gauntlet", "Duellist's Gauntlet", true],
    ["Odd Gauntlet", "Plate Gauntlets", false],
  ])("lets %s be worn with %s: %s", (first, second, together) => {
    const worn = asPiece(named(armour, first));
    const other = { ...asPiece(named(armour, second)), id: "other" };
    expect(placements(other, [{ ...worn, cells: worn.shape }]).length > 0).toBe(together);
  });

  it.each(["Dyer's Apron", "Glazed Crock Helm", "Vat Lid"])("makes acid a plain blow to %s", (name) => {
    const piece = asPiece(named(armour, name));
    const blow = { damage: 12, kind: "acid", row: rowsOf(piece.shape)[0] };
    expect(soak([{ ...piece, cells: piece.shape }], blow).layers).toMatchObject([
      { ctc: piece.mtc - piece.durability },
    ]);
  });

  it("dresses mobs only in cheap, plain pieces", () => {
    const wardrobe = armoury.documents.filter(({ flags }) => flags["armour-array"]?.motley);
    expect(wardrobe.length).toBeGreaterThanOrEqual(15);
    expect(wardrobe.filter(({ effects, system }) => effects.length > 0 || system.price > 15)).toEqual([]);
  });
});

describe("the actors", () => {
  it("begin with the sample, as its text has it", () => {
    const [sample] = characters.documents;
    expect(sample.system).toMatchObject({ hp: { value: 4, max: 6 }, vl: 9, matk: 12, cash: { deposited: 69 } });
    expect(armourRating(piecesOf(sample))).toEqual({ cells: 13, exact: 2.6, ar: 3 });
    expect(loadOf(sample).used).toBe(13);
    expect(sample.items.filter(({ system }) => system.clothing)).toHaveLength(4);
    expect(sample.items.flatMap(({ effects }) => effects)).toEqual([]);
    for (const { name, shape, fit, bulk } of piecesOf(sample)) {
      expect(named(armour, name).system).toMatchObject({ shape, fit, bulk });
    }
  });

  it("are four characters and at least forty foes, who deal every kind of damage", () => {
    expect(characters.documents).toHaveLength(4);
    expect(foes.documents.length).toBeGreaterThanOrEqual(40);
    const kinds = foes.documents.flatMap(({ items }) => items.filter(isWeapon).map(({ system }) => system.damageKind));
    expect(new Set(kinds)).toEqual(new Set(["blow", "bypass", "sunder", "acid", "rust", "fire"]));
  });

  it.each([
    ["Wolf", "Bite", { habit: "low" }],
    ["Ogre", "Gatepost", { habit: "high" }],
    ["Fire Drake", "Fiery Breath", { wholeBody: true, save: { ability: "Agility", onPass: "half" } }],
  ])("give the %s its %s", (foe, weapon, system) => {
    expect(named(named(foes.documents, foe).items, weapon).system).toMatchObject(system);
  });

  it("are filed by level, with three foes or more for each of levels 1 to 7, and two for 8", () => {
    expect(foes.folders.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((level) => `Level ${level}`));
    for (const [index, { _id }] of foes.folders.entries()) {
      const levels = foes.documents.filter(({ folder }) => folder === _id).map(levelOf);
      expect(new Set(levels)).toEqual(new Set([index + 1]));
      expect(levels.length).toBeGreaterThanOrEqual(index < 7 ? 3 : 2);
    }
    expect(foes.documents.filter(({ folder }) => !folder)).toEqual([]);
  });

  it("carry a special piece only if they are one of a kind, and nobody else has or sells it", () => {
    const specialsOf = (items) => items.filter((item) => isArmour(item) && item.effects.length > 0);
    const bearers = foes.documents.filter(({ items }) => specialsOf(items).length > 0);
    const common = bearers.filter(({ system }) => !system.notes.includes("There is only one"));
    expect(common.map(({ name }) => name)).toEqual([]);
    const listed = shops.documents.flatMap((shop) => listOf(shop, armoury.documents).map(({ item }) => item));
    const names = specialsOf([...listed, ...bearers.flatMap(({ items }) => items)]).map(({ name }) => name);
    expect(names).toEqual([...new Set(names)]);
  });

  it("name only saves that the characters can roll", () => {
    const items = [...armoury.documents, ...actors.flatMap(({ items }) => items)];
    const saves = items.flatMap(({ system }) => (system.save ?? system.onUse?.save)?.ability ?? []);
    expect(saves.length).toBeGreaterThan(2);
    expect(saves.filter((name) => !named(characters.documents[0].items, name))).toEqual([]);
  });

  it.each(actors)("$name is armed and not overloaded", (actor) => {
    expect(actor.items.some(isWeapon)).toBe(true);
    expect(loadOf(actor).over).toBe(0);
    const ammunition = actor.items.filter(isWeapon).flatMap(({ system }) => system.ammunition || []);
    for (const name of ammunition) expect(named(actor.items, name).system.uses.value).toBeGreaterThan(0);
  });

  it.each(characters.documents)("$name has three abilities, and a linked, friendly token that sees", (actor) => {
    const abilities = actor.items.filter(({ type }) => type === "ability").map(({ name }) => name);
    expect(abilities).toEqual(["Might", "Agility", "Wits"]);
    expect(actor.prototypeToken).toMatchObject({ actorLink: true, disposition: 1, sight: { enabled: true } });
  });

  it.each(foes.documents)("$name has morale, and a hostile token whose HP only its owner sees", (actor) => {
    expect(actor.system.morale).toBeGreaterThanOrEqual(2);
    expect(actor.prototypeToken).toMatchObject({ actorLink: false, disposition: -1, displayBars: 40 });
  });
});

describe("the shops", () => {
  const stock = shops.documents.flatMap(({ items }) => items);

  it("sell the ammunition of every weapon, and the tools for patching", () => {
    const wanted = armoury.documents.filter(isWeapon).flatMap(({ system }) => system.ammunition || []);
    for (const name of [...wanted, "Armourer's Tools"]) expect(named(stock, name).system.stock).toBeNull();
  });

  it("count what is listed more than once as one row", () => {
    expect(stock.filter(({ name }) => name === "Healing Potion")).toMatchObject([{ system: { stock: 3 } }]);
  });

  it("have only one of each piece, and special ones only as a rare draw", () => {
    expect(new Set(stock.filter(isArmour).map(({ system }) => system.stock))).toEqual(new Set([1]));
    expect(stock.filter(({ effects }) => effects.length > 0)).toEqual([]);
    const lines = shops.documents.flatMap((shop) => listOf(shop, armoury.documents));
    const prized = lines.filter(({ item }) => item.effects.length > 0 || item.name.startsWith("Fine "));
    expect(prized.length).toBeGreaterThan(8);
    expect(lines.filter(({ rare }) => rare)).toEqual(prized);
  });
});

describe("the backgrounds", () => {
  const items = armoury.documents.filter(({ flags }) => flags["armour-array"]?.background);
  const backgrounds = items.map(({ flags }) => flags["armour-array"].background);

  it("are twenty, spread over the abilities that everyone has", () => {
    expect(new Set(backgrounds.map(({ name }) => name)).size).toBe(20);
    const counts = ["Might", "Agility", "Wits"].map((name) => backgrounds.filter((one) => one.ability === name).length);
    expect(counts.toSorted()).toEqual([6, 7, 7]);
  });

  it("each start with something that no shop sells", () => {
    const listed = shops.documents.flatMap((shop) => listOf(shop, armoury.documents).map(({ item }) => item));
    const sold = [...listed, ...shops.documents.flatMap((shop) => shop.items), ...armoury.everyday];
    expect(items.filter(({ name }) => named(sold, name))).toEqual([]);
  });
});

describe("the adventure", () => {
  const guide = adventure.journal[0].pages.map(({ text }) => text.content).join("");

  it("asks for Foundry's new importer, which it would not get by default", () => {
    expect(adventure.flags.core.sheetClass).toBe("core.AdventureImporterV2");
  });

  it("shows the party and one bandit, and hides the later foes", () => {
    const shown = adventure.scenes[0].tokens.filter(({ hidden }) => !hidden).map(({ name }) => name);
    expect(shown).toEqual([...characters.documents.map(({ name }) => name), "Bandit"]);
    expect(adventure.actors.map(({ ownership }) => ownership.default)).toEqual([2, 2, 2, 2, ...Array(10).fill(0)]);
  });

  it.each(characters.documents)("gives the true AR of $name", (actor) => {
    const stated = new RegExp(`{${actor.name}}</td>\\s*<td>[^<]*AR (\\d)`).exec(guide)[1];
    expect(Number(stated)).toBe(armourRating(piecesOf(actor)).ar);
  });

  it("has loot that fits the sample's free cells, and loot that doesn't", () => {
    const places = (name) => placements(asPiece(named(adventure.items, name)), piecesOf(adventure.actors[0]));
    expect(places("Padded Girdle")).toEqual([["Ab3"]]);
    expect(places("Mail Sleeve").flat().sort()).toEqual(["Ab3", "Hd4"]);
    expect(places("Brigandine")).toEqual([]);
  });

  it("keeps its prize inside the toad, where no player can see it", () => {
    const visible = [...adventure.items, ...adventure.actors.filter(({ name }) => name !== "Jubei the Ronin")];
    const holders = visible.filter(({ name, items = [] }) => named([{ name }, ...items], "Duellist's Gauntlet"));
    expect(holders).toMatchObject([{ name: "Vitriol Toad", ownership: { default: 0 } }]);
  });

  const spit = named(named(adventure.actors, "Vitriol Toad").items, "Acid Spit").system.damage;
  it.each([...damageOdds(spit).keys()])(
    "leaves the Breastplate alive for Tamsin's first turn after a splash of %i, and no longer",
    (damage) => {
      let pieces = piecesOf(adventure.actors[0]);
      let blow = { kind: "acid", damage, row: "Tx" };
      const alive = ["splash", "first turn", "second turn"].map(() => {
        pieces = afterSoak(pieces, soak(pieces, blow));
        blow = nextBite(named(pieces, "Breastplate"), splashed(blow));
        return named(pieces, "Breastplate").ctc > 0;
      });
      expect(alive).toEqual([true, true, false]);
    },
  );

  it("gives the sergeant a hard chest and bare legs", () => {
    expect(soakByRow(piecesOf(named(adventure.actors, "Tin Sergeant")))).toMatchObject({ Tx: 5, Lg: 0 });
  });
});

it("points only at pictures that the build ships", () => {
  const paths = new Set(JSON.stringify(content).match(/[\w/-]+\.(?:svg|png|webp|jpg)/g));
  const shipped = (path) => {
    const [, folder, name] = /^systems\/armour-array\/(icons|art)\/(.+)\.svg$/.exec(path) ?? [];
    return folder === "icons" ? name in gameIcons.icons : existsSync(`art/${name}.svg`);
  };
  expect(paths.size).toBeGreaterThan(50);
  expect([...paths].filter((path) => !shipped(path))).toEqual([]);
});
