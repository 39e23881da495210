import { describe, expect, it } from "vitest";
import { PROBLEM_CODES, armourRating, parseSheet } from "../../src/rules/index.ts";
import { SAMPLE, cells, frozen, read } from "./support.js";

const eachLine = (change) => SAMPLE.trimEnd().split("\n").map(change).join("\n");
const fullWidth = (character) => String.fromCharCode(character.charCodeAt(0) + 0xfee0);

function edit(...pairs) {
  return pairs.reduce((text, [from, to]) => {
    if (text.replace(from, to) === text) throw new Error(`${from} is not in the sample`);
    return text.replace(from, to);
  }, SAMPLE);
}

/** The sample with one more item, on line 23. */
const withItem = (text) => edit(["14.", `14. ${text}`]);

describe("the sample", () => {
  it("gives the character that it shows", () => {
    const sheet = read(SAMPLE);
    expect(sheet).toMatchObject({ vl: 9, hp: { value: 4, max: 6 }, matk: 12, ratk: 0, cash: 69, coins: 0, slots: 17 });
    expect(sheet.clothing).toEqual(["Beadworked Waistcoat", "Sash", "Red culottes", "Caligae"]);
    expect(sheet.items.map(({ bulk }) => bulk)).toEqual([1, 4, 1, 2, 3, 1, 1]);
    expect(sheet.items[6]).toMatchObject({ name: "Shortsword", type: "weapon", damage: "d6", durability: 2, mtc: 12 });
    expect(armourRating(sheet.pieces)).toEqual({ cells: 13, exact: 2.6, ar: 3 });
    expect(
      sheet.pieces.map(({ name, fit, durability, mtc, cells }) => [name, fit, durability, mtc, cells.join(" ")]),
    ).toEqual([
      ["Breastplate", "rigid", 1, 30, "Tx1 Tx2 Tx3 Ab1 Ar1"],
      ["Winged Jackboots", "rigid", 1, 6, "Lg1"],
      ["Buff coat", "supple", 1, 24, "Tx4 Ab2 Ar2 Lg2"],
      ["Kettle Helm", "rigid", 1, 12, "Hd1 Hd2"],
      ["Ceramic Face Mask", "rigid", 1, 6, "Hd3"],
    ]);
  });

  it("warns of its two wrong labels", () => {
    expect(parseSheet(SAMPLE).warnings).toEqual([
      { code: "relabelled", line: 3, data: { label: "08", name: "Kettle Helm", slot: "09" } },
      { code: "relabelled", line: 3, data: { label: "11", name: "Ceramic Face Mask", slot: "12" } },
    ]);
  });

  it.each(
    Object.entries({
      "Windows line ends and a BOM": `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`,
      "old Mac line ends": SAMPLE.replaceAll("\n", "\r"),
      "blank lines and indents": eachLine((line) => `\n  ${line} `),
      tabs: SAMPLE.replaceAll(" ", "\t"),
      "no-break spaces": SAMPLE.replaceAll(" ", "\xa0 "),
      "zero-width characters": SAMPLE.replace(/[ax\d]/g, "$&\u200b").replaceAll("H", "H\u200d"),
      "terminal colours": eachLine((line) => `\x1b[32m${line}\x1b[0m\0`),
      "en dashes": SAMPLE.replaceAll("-", "–"),
      "em dashes": SAMPLE.replaceAll("--", "—"),
      "a code fence": `\`\`\`text\n${SAMPLE}\`\`\``,
      "a code fence on the same lines": `\`\`\`${SAMPLE.trim()}\`\`\``,
      "a block quote": eachLine((line) => `> ${line}`),
      "quote marks": `“${SAMPLE.trim()}”`,
      bullets: eachLine((line) => `- ${line}`),
      bold: SAMPLE.replace(/^[A-Z ]+:/gm, "**$&**").replace("Torc", "__Torc__"),
      italics: edit(["HP:", "*HP:*"], ["VN: 9", "_VN: 9_"], ["Torc", "*Torc*"]),
      "Markdown escapes": SAMPLE.replace(/[-.]/g, "\\$&"),
      "a Markdown table": SAMPLE.replace(/^(?:Sh|Hd|Tx|Ab|Ar|Lg)\b.*/gm, (row) => `| ${row.replaceAll(" ", " | ")} |`),
      "column numbers": edit(["Sh\n", "Sh 2 3 4\n"]),
      "full-width digits": SAMPLE.replace(/[\d:./]/g, fullWidth),
      "Arabic digits": SAMPLE.replace(/\d/g, (digit) => String.fromCharCode(0x660 + Number(digit))),
      "no headings": SAMPLE.replace(/^(?:---.*|Sh)\n/gm, ""),
      "other headings": edit(
        [/.*ARMOUR.*/, "## Armor and Combat Attributes"],
        [/.*INVENTORY.*/, "Inventory:"],
        ["VN:", "VL ="],
      ),
      "rows in words": edit(
        ["Sh\n", "Shield\n"],
        ["Hd 08", "Head: 08"],
        ["Tx 02", "Thorax 02"],
        ["Ar 02", "Arms 02"],
        ["Lg 06", "Legs 06"],
      ),
      "labels without zeros": SAMPLE.replace(/ 0(\d)/g, " $1"),
      "other numbering": SAMPLE.replace(/^([\d-]+)\./gm, "$1)").replace("2-5", "02 - 05"),
      "no space after numbers": SAMPLE.replace(/([.:]) /g, "$1"),
      "other numbers": edit(
        ["4/6", "4 of 6"],
        ["69sp", "69 SP"],
        ["2.6", "2,6"],
        ["d12", "1D12"],
        ["SD0", "SD 0"],
        ["4Slt", "4 slots"],
      ),
      "only the rounded AR": edit(["AR = 2.6 = 3", "AR: 3"]),
      "punctuation between words": edit(
        ["Helm HdHd 3slt", "Helm (HdHd, 3 slots)"],
        ["Shortsword d6", "Shortsword – d6"],
      ),
      "no spaces between words": edit(
        ["Helm HdHd 3slt", "Helm(HdHd,3slt)"],
        [" TxAbArLg 2", "—TxAbArLg2"],
        [" d6", ":d6"],
      ),
      "clothing as a list": edit([/(CLOTHING:|(?<=[a-z]),) /g, "$1\n• "], [/,$/gm, ""]),
      "forum tags and double rules": `[code]\n${SAMPLE.replace(/-{3,}/g, "═══")}\n[/code]`,
      "wrapped clothing": edit(["Sash, ", "Sash,\n"]),
      "no empty slots": SAMPLE.replace(/^\d+\.\n?$/gm, ""),
      "empty slots as a range": edit([/14\.[^]*/, "14-17. (empty)"]),
      "lines out of order": `${edit(["1. Torc\n", ""])}\n1. Torc`,
    }),
  )("is the same with %s", (_, text) => {
    expect(read(text)).toEqual(read(SAMPLE));
    expect(parseSheet(text).warnings.map(({ code }) => code)).toEqual(["relabelled", "relabelled"]);
  });

  it.each(["toUpperCase", "toLowerCase"])("is the same but for its names after %s", (recase) => {
    const lower = (sheet) => JSON.stringify(sheet).toLowerCase();
    expect(lower(read(SAMPLE[recase]()))).toBe(lower(read(SAMPLE)));
  });

  it.each([
    ["Ned Kelly", "Ned Kelly"],
    ["# **Ned**\n=====", "Ned"],
    ["--- Ned ---", "Ned"],
    ["Name: Ned", "Ned"],
    ["Head Hunter", "Head Hunter"],
    ["Ab Li", "Ab Li"],
    ["47 Ronin", "47 Ronin"],
    ["三船　敏郎", "三船　敏郎"],
  ])("takes its name from the title %j", (title, name) => {
    expect(read(`${title}\n${SAMPLE}`)).toEqual({ ...read(SAMPLE), name });
  });

  it.each(["1,200sp", "1 200 sp", "1200", "1'200 silver", "1200.00sp"])("reads cash of %s", (cash) => {
    expect(read(edit(["69sp", cash])).cash).toBe(1200);
  });
});

describe("an inventory line", () => {
  const lastOf = (text) => {
    const { items, pieces } = read(withItem(text).replace("08 08 11", "09 09 12"));
    return { ...items.at(-1), ...pieces.find(({ id }) => id === items.at(-1).id) };
  };

  it.each([
    "Шлем",
    "鉄の兜",
    "کلاه\u200cخود",
    "Rose 👨\u200d🔧",
    "E\u0301cu",
    "Ｍｋ２ ㎡",
    "Helm — old, bent",
    '"Lucky" cap',
  ])("keeps the name %s as typed", (name) => {
    expect(lastOf(`${name} Hd`)).toMatchObject({ name, type: "armour" });
  });

  it.each([
    ["Flask of acid", { name: "Flask of acid", type: "gear" }],
    ["Flask of acid d4 acid ranged", { name: "Flask of acid", damageKind: "acid", reach: "ranged" }],
    ["Purse of 40sp", { name: "Purse of 40sp", type: "gear" }],
    ["Lamp price:40sp", { name: "Lamp", price: 40, stated: ["price"] }],
    ["Map of the Arab", { name: "Map of the Arab", type: "gear" }],
    ['"Lucky d6"', { name: "Lucky d6", type: "gear" }],
    ["Sword +1 2D6 + 1 -1/12", { name: "Sword +1", damage: "2d6 + 1", ctc: -1, mtc: 12 }],
    ["Axe 1d8kh steps:-1 1,200sp", { damage: "1d8kh", steps: -1, price: 1200 }],
    ["Axe d8 Dur 2 100/100 1200 sp", { durability: 2, ctc: 100, price: 1200 }],
    ["Flail 1 + d6", { name: "Flail", damage: "1 + d6" }],
    ["短剣（ｄ６）", { name: "短剣", damage: "d6" }],
    ["鉄の兜Hd", { name: "鉄の兜", type: "armour" }],
    ["Model T-d6 (Arab)", { name: "Model T-d6 (Arab)", type: "gear" }],
    ["Shortbow ranged d6", { name: "Shortbow", reach: "ranged" }],
    ["Cap 5/8 makeshift Hd", { name: "Cap", ctc: 5, makeshift: true }],
    ["Kite shield ShSh", { name: "Kite shield" }],
    ["Purse of 40sp d4", { name: "Purse of 40sp" }],
    ["Heavy boiler Tx heavy", { name: "Heavy boiler", heavy: true }],
    ["Crossbow, heavy 1d8", { name: "Crossbow, heavy" }],
    ["Plate heavy Tx", { name: "Plate heavy" }],
    ["Idol valuable:yes price:300sp", { name: "Idol", valuable: true, price: 300 }],
    ["Something valuable", { name: "Something valuable" }],
    ["Apron Tx acid-proof single patches:2", { name: "Apron", acidProof: true, single: true, patches: 2 }],
    ["Horn uses:1/3 rest", { name: "Horn", type: "gear", uses: { value: 1, max: 3, rest: true } }],
    ['Oil use:acid:"d4 + 1"', { type: "gear", onUse: { kind: "acid", formula: "d4 + 1" } }],
    ['Claws d4 attacks:2 two-handed onhit:"Save, or rot"', { count: 2, twoHanded: true, onHit: "Save, or rot" }],
    ["Dart damage:3", { type: "weapon", damage: "3" }],
    [
      "Cap Hd 40sp KIND:Helm 18/20 makeshift Dur2",
      { price: 40, kind: "helm", ctc: 18, mtc: 20, makeshift: true, durability: 2 },
    ],
    ['Cap Hd kind:"Great Helm"', { kind: "Great Helm", stated: ["kind"] }],
    ["Cap Hd Dur 2 18 of 20", { durability: 2, ctc: 18, mtc: 20, stated: ["durability", "mtc", "ctc"] }],
    ["Strap TxAb", { fit: "supple", shape: cells("Tx1 Ab1"), cells: [] }],
    ["Strap TxAb shape:Tx2Ab1", { fit: "rigid", shape: cells("Tx2 Ab1") }],
    ["Buckler ShSh", { fit: "shield", mtc: 12 }],
  ])("reads %s", (text, expected) => {
    expect(lastOf(text)).toMatchObject(expected);
  });

  it("takes no slot when it is numbered 0", () => {
    expect(read(edit(["6. W", "0. Claws d4\n6. W"])).items[2]).toMatchObject({ name: "Claws", bulk: 0 });
  });

  it("can be a shield, named on the Sh line or not", () => {
    for (const heading of ["Sh", "Sh 01"]) {
      const { pieces } = read(`${heading}\nAr 01 --\nLg 01 --\n1. Targe ShSh`);
      expect(pieces[0]).toMatchObject({ fit: "shield", cells: cells("Ar1 Lg1") });
    }
  });

  it("can be a makeshift piece on another row", () => {
    const { pieces } = read(edit(["11 --", "11 14"], ["14.", "14. Sleeve Ar makeshift"]));
    expect(pieces.at(-1)).toMatchObject({ shape: ["Ar1"], cells: ["Hd4"] });
  });
});

describe("a compendium item of the same name", () => {
  const filled = (entries, text = SAMPLE) => read(text, { known: (name) => frozen(entries[name]) });
  const coat = { fit: "supple", shape: cells("Tx1 Ab1 Ar1 Lg1"), kind: "coat", durability: 2, mtc: 40, price: 30 };

  it("fills in what the line leaves unsaid", () => {
    const sheet = filled({ "Buff coat": coat, Shortsword: { steps: 1, mtc: 20 }, Torc: { price: 5 } });
    expect(sheet.pieces[2]).toMatchObject({ kind: "coat", durability: 2, mtc: 40, ctc: 40 });
    expect(sheet.items).toMatchObject([{ price: 5 }, {}, {}, { price: 30, stated: [] }, {}, {}, { steps: 1, ctc: 20 }]);
  });

  it("gives way to the line", () => {
    const { pieces } = filled({ "Buff coat": coat }, edit(["2slt", "2slt Dur1 3/9 kind:none"]));
    expect(pieces[2]).toEqual({ ...read(SAMPLE).pieces[2], mtc: 9, ctc: 3 });
  });

  it("is passed over when its code differs, or it is another sort of thing", () => {
    const entries = { Breastplate: coat, Shortsword: coat, "Kettle Helm": { damage: "d4", mtc: 3 } };
    expect(filled(entries)).toEqual(read(SAMPLE));
  });

  it("gives its numbers but not a fit that would take the piece off", () => {
    const { pieces } = filled({ "Buff coat": { ...coat, fit: "rigid" } });
    expect(pieces[2]).toMatchObject({ fit: "supple", mtc: 40, cells: cells("Tx4 Ab2 Ar2 Lg2") });
  });

  it("gives no numbers that the stated CTC rules out", () => {
    const worn = (words) => filled({ "Buff coat": { durability: 0, mtc: 5 } }, edit(["2slt", words])).pieces[2];
    expect(worn("-1/24")).toMatchObject({ durability: 1, ctc: -1 });
    expect(worn("CTC 20")).toMatchObject({ durability: 0, mtc: 24, ctc: 20 });
  });

  it("gives no kind that another worn piece has", () => {
    const entries = { "Kettle Helm": { kind: "helm" }, "Ceramic Face Mask": { kind: "Helm" } };
    const kinds = (text) =>
      filled(entries, text)
        .pieces.slice(3)
        .map(({ kind }) => kind);
    expect(kinds(SAMPLE)).toEqual(["helm", undefined]);
    expect(kinds(edit(["Mask Hd", "Mask Hd kind:helm"]))).toEqual([undefined, "helm"]);
  });

  it("can say that a piece on another row is makeshift", () => {
    const sleeve = { fit: "supple", shape: ["Ar1"], makeshift: true };
    expect(filled({ Sleeve: sleeve }, "Hd 01 -- -- --\n1. Sleeve Ar").pieces[0]).toMatchObject({
      ...sleeve,
      cells: ["Hd1"],
    });
  });
});

describe("a name that the compendium has", () => {
  const ARMOURY = {
    dagger: { damage: "1d4", steps: 1, durability: 1, mtc: 8 },
    bow: { damage: "1d6", reach: "ranged", ammunition: "Arrows", twoHanded: true },
    "kettle helm": { fit: "rigid", shape: cells("Hd1 Hd2"), kind: "helm", mtc: 20 },
    glove: { fit: "rigid", shape: ["Ar1"], kind: "gauntlets", single: true },
    girdle: { fit: "supple", shape: ["Ab1"], hpBonus: 2 },
    mirror: { fit: "rigid", shape: ["Tx1"], arBonus: 1 },
    potion: { uses: { value: 1, max: 1, rest: false }, onUse: { kind: "heal", formula: "1d8" } },
    might: { roll: { form: "ladder", die: 14 } },
  };
  const options = { known: (name) => frozen(ARMOURY[name.toLowerCase()]) };
  const codes = (text) => parseSheet(text, options).warnings.map(({ code }) => code);

  it.each([
    ["Dagger", { type: "weapon", damage: "1d4", steps: 1 }],
    ["Dagger 3/8", { name: "Dagger", type: "weapon", ctc: 3 }],
    ["Dagger, ranged", { name: "Dagger", reach: "ranged" }],
    ["Dagger acid d6", { name: "Dagger", damageKind: "acid", damage: "d6" }],
    ["Dagger Dur3", { type: "weapon", durability: 3 }],
    ["Dagger type:gear", { type: "gear" }],
    ["Kettle helm", { type: "armour" }],
    ["Potion (d6)", { type: "gear", onUse: { kind: "heal", formula: "d6" }, uses: { max: 1 } }],
    ["Potion (3)", { name: "Potion", uses: { value: 3, max: 3 } }],
    ["2 x Potion", { name: "Potion", uses: { value: 2 } }],
    ["Potion x0", { name: "Potion", uses: { value: 0, max: 1 } }],
    ["Potion of healing (1d6+1)", { type: "gear", onUse: { kind: "heal", formula: "1d6+1" }, uses: { max: 1 } }],
    ["Healing salve d4 uses:3", { type: "gear", onUse: { kind: "heal", formula: "d4" }, uses: { max: 3 } }],
    ["Staff of healing d4", { type: "weapon", damage: "d4" }],
    ["Dagger +1", { name: "Dagger +1", type: "weapon", damage: "1d4+1", steps: 1 }],
    ["+2 Bow", { name: "+2 Bow", type: "weapon", ammunition: "Arrows" }],
    ["Dagger (-1)", { type: "weapon", damage: "1d4-1" }],
    ["Dagger +1 d6", { name: "Dagger +1", damage: "d6" }],
    ["Kettle helm +1", { name: "Kettle helm +1", type: "armour" }],
    ["Bow", { ammunition: "Arrows", twoHanded: true }],
  ])("makes %s its own", (text, expected) => {
    expect(read(`1. ${text}`, options).items).toMatchObject([expected]);
  });

  it("is worn on its label without a code, and two singles together", () => {
    const { pieces } = read("Hd 01 01 -- --\nAr 03 04\n1-2. Kettle helm\n3. Glove\n4. Glove", options);
    expect(pieces.map(({ kind, cells }) => `${kind} ${cells}`)).toEqual([
      "helm Hd1,Hd2",
      "gauntlets Ar1",
      "gauntlets Ar2",
    ]);
  });

  it("gives nothing to a line that leaves nothing unsaid, as in an older export", () => {
    const [bow] = read("1. Bow 1d6 Dur1 6/6 ranged blow steps:0 12sp", options).items;
    expect([bow.ammunition, bow.twoHanded]).toEqual([undefined, undefined]);
  });

  it.each([
    ["HP: 5/8", "Girdle", 8],
    ["HP: 10/8", "Girdle", 10],
    ["HP: 5/8", "Girdle Ab Dur1 6/6 supple makeshift:no kind:belt shape:Ab1", 10],
    ["TYPE: character\nHP: 5/8", "Girdle Ab Dur1 6/6 supple makeshift:no kind:belt shape:Ab1", 8],
  ])("counts its HP once in %j with %s", (hp, line, max) => {
    const text = `${hp}\nAb 01 -- --\n1. ${line}`;
    expect(read(text, options).hp.max).toBe(max);
    expect(codes(text)).not.toContain("hpOverMax");
  });

  it("may have its AR counted in the stated AR", () => {
    const differs = (ar) => codes(`Tx 01 -- -- --\nAR: ${ar}\n1. Mirror`).includes("arDiffers");
    expect([1, 2, 3].map(differs)).toEqual([false, false, true]);
  });

  it("gives an ability its roll, where the line has none", () => {
    const lists = [
      "ABILITIES: Might, Wits d10, Poison 1d20 ≥ 12",
      "Abilities\n- Might\n- Wits d10\n- Poison d20 over:12",
    ];
    for (const text of lists)
      expect(read(text, options).abilities).toMatchObject([
        { name: "Might", roll: { form: "ladder", die: 14 } },
        { name: "Wits", roll: { form: "ladder", die: 10 } },
        { name: "Poison", roll: { form: "formula", target: 12, succeeds: "over" } },
      ]);
  });
});

describe("a foe's sheet", () => {
  it("is known by its morale, and needs no array under a flat AR", () => {
    const { sheet, warnings } = parseSheet(
      "Crab\nFlat AR 3\nHide 2\nMorale 9\nSpeed 20'\nVL 9\nHP 8\nMATK d12\nRATK 0",
    );
    expect(sheet).toMatchObject({ name: "Crab", type: "npc", flatAr: 3, hide: 2, morale: 9, speed: 20 });
    expect(warnings).toEqual([]);
  });

  it.each(["Motley Brigand", "Hide Trader", "Speed Demon", "Type"])("can be titled %s", (name) => {
    expect(read(`${name}\n${SAMPLE}`).name).toBe(name);
  });
});

describe("problems", () => {
  const ERRORS = [
    ["tooLarge", 1, "x".repeat(100_001)],
    ["tooLarge", 1, "兜".repeat(33_334)],
    ["notASheet", 1, "x".repeat(100_000)],
    ["notASheet", 1, ""],
    ["tooManySlots", 26, edit(["17.", "17-501."])],
    ["tooManySlots", 1, `SLOTS: 501\n${SAMPLE}`],
    ["tooManySlots", 1001, "0. Claw d4\n".repeat(5000)],
    ["unknownLine", 9, edit(["VN", "Luck"])],
    ["repeatedLine", 11, edit(["MATK", "VL: 7\nMATK"])],
    ["badNumber", 14, edit(["69sp", "1.200sp"])],
    ["badNumber", 14, edit(["69sp", "69gp"])],
    ["badNumber", 10, edit(["4/6", "-1/6"])],
    ["badDie", 11, edit(["d12", "d6"])],
    ["badRow", 3, edit(["11 --", "11"])],
    ["badRow", 7, edit(["Lg 06 07", "Lg 06 O7"])],
    ["shieldRow", 2, edit(["Sh\n", "Sh 14\n"], ["14.", "14. Targe Sh"])],
    ["badRange", 17, edit(["2-5", "5-2"])],
    ["slotTaken", 22, edit(["13.", "12."])],
    ["bulkMismatch", 17, edit(["4Slt", "3Slt"])],
    ["noBulk", 23, edit(["14.", "0. Cap Hd"])],
    ["noName", 23, withItem("HdHd")],
    ["unknownWord", 23, withItem("Cap Hd shiny")],
    ["unknownWord", 23, withItem("Potion (heals d6)")],
    ["unknownWord", 23, withItem("Cap Hd Durr2 1slt")],
    ["unknownWord", 23, withItem("Cap HdHx")],
    ["unknownWord", 23, withItem("Claymore 1d10+")],
    ["unknownWord", 23, withItem("Claymore (1d10-) 1slt")],
    ["unknownWord", 23, withItem("Claymore d10+str")],
    ["unknownWord", 23, withItem("Claymore 2d")],
    ["unknownWord", 23, withItem("Torch uses:2 lit")],
    ["repeatedWord", 23, withItem("Cap Hd Hd")],
    ["strayWord", 23, withItem("Cap Hd ranged")],
    ["strayWord", 23, withItem("Cap Dur2")],
    ["strayWord", 23, withItem("Targe Sh supple")],
    ["armourAndWeapon", 23, withItem("Spiked glove Ar d4")],
    ["badCode", 23, withItem("Trews LgLgLg")],
    ["badShape", 23, withItem("Cap Hd shape:Tx1")],
    ["badWear", 23, withItem("Sock Lg 7/6")],
    ["badWear", 23, withItem("Club d4 0/0")],
    ["unknownLabel", 3, edit(["Mask Hd", "Mask Lg"])],
    ["unknownLabel", 3, edit(["11 --", "11 15"])],
    ["ambiguousLabel", 3, withItem("Cap Hd")],
    ["wrongCells", 18, edit(["boots Lg", "boots Ar"])],
    ["sameKind", 21, edit(["3slt", "3slt kind:helm"], ["Mask Hd", "Mask Hd kind:Helm"])],
    ["badUses", 23, withItem("Torch uses:4/3")],
    ["badFormula", 23, withItem("Pistol dmg: d6+str")],
    ["badFormula", 23, withItem("Salve use:heal:lots")],
    ["badFormula", 1, `ABILITY: Luck roll:high\n${SAMPLE}`],
    ["badFormula", 1, `HP DICE: many\n${SAMPLE}`],
    ["badMaterial", 23, withItem("Sock Lg material:wool")],
    ["badChoice", 1, `TYPE: dwarf\n${SAMPLE}`],
    ["strayWord", 1, `ABILITY: Luck over:12\n${SAMPLE}`],
    ["strayWord", 1, `ABILITY: Luck d12 ranged\n${SAMPLE}`],
    ["sameKind", 21, edit(["3slt", "3slt kind:helm single"], ["Mask Hd", "Mask Hd kind:Helm"])],
    ["wornWreckage", 18, edit(["boots Lg", "boots Lg -2/6"])],
  ];
  const WARNINGS = [
    ["relabelled", 3, SAMPLE],
    ["arDiffers", 8, edit(["= 3", "= 2"])],
    ["arDiffers", 8, edit(["2.6", "2.8"])],
    ["missingLine", 1, edit(["VN: 9\n", ""])],
    ["ignoredLine", 2, `Ned\nAn outlaw\n${SAMPLE}`],
    ["slotGap", 24, edit(["15.", "15. Rope"])],
    ["overloaded", 23, edit([/14\.[^]*/, "14-18. Anvil"])],
    ["wordInName", 23, withItem("Death blow d6")],
    ["noAmmunition", 23, withItem("Bow d6 ammo:Arrows")],
    ["otherType", 1, `SPEED: 25ft\n${SAMPLE}`],
    ["hpOverMax", 10, edit(["4/6", "6/4"])],
    ["takenOff", 19, edit(["2slt", "2slt rigid shape:Tx1Ab1Ar1Lg1"])],
  ];

  it.each(ERRORS)("refuse with %s on line %i", (code, line, text) => {
    const options = { isFormula: (formula) => /^[\dd+]+$/.test(formula), materials: ["mail"] };
    expect(parseSheet(text, options)).toMatchObject({ ok: false, errors: [{ code, line }] });
  });

  it.each(WARNINGS)("warn with %s on line %i", (code, line, text) => {
    expect(parseSheet(text).warnings).toContainEqual(expect.objectContaining({ code, line }));
  });

  it("are all tried here", () => {
    expect(new Set([...ERRORS, ...WARNINGS].map(([code]) => code))).toEqual(new Set(PROBLEM_CODES));
  });

  it("name the label that has no piece", () => {
    expect(parseSheet(edit(["Mask Hd", "Mask Lg"])).errors[0].data).toEqual({ label: "11" });
  });

  it("leave 500 slots alone", () => {
    expect(read(edit(["17.", "17-500."])).slots).toBe(500);
  });

  it("follow the world's lowest AR", () => {
    const codes = (lowestAr) => parseSheet("AR = 0.0 = 0", { lowestAr }).warnings.map(({ code }) => code);
    expect([codes(0), codes(1)].map((found) => found.includes("arDiffers"))).toEqual([false, true]);
  });
});
