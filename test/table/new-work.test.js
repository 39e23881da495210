/** The recipe in docs/architecture.md, followed for a fifth work of the smith's. */
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { command, dialog, row } from "./controls.js";
import { sit, source, stage } from "./stage.js";
import { expectText, lastCard } from "./play.js";
import { rebuildScript } from "./rebuild.js";
import { openSheet, openTable } from "./table.js";

const TEMPER = `temper: {
  rule: ({ durability }) =>
    durability > 2 ? refused("hardest") : { ok: true, cost: 7, changes: { durability: durability + 1 } },
},`;
const STRINGS = { work: "Temper", hint: "Hardens a piece.", none: "Nothing can be hardened." };

async function withTemper() {
  const systemDir = await mkdtemp(join(tmpdir(), "new-work-"));
  onTestFinished(() => rm(systemDir, { recursive: true }));
  await cp("dist", systemDir, { recursive: true });
  await rebuildScript(systemDir, "rules/smith.ts", (code) => code.replace("const TABLE = {", `$& ${TEMPER}`));
  const file = join(systemDir, "lang/en.json");
  const english = JSON.parse(await readFile(file, "utf8"));
  for (const [group, text] of Object.entries(STRINGS)) english.ARMOUR.Bench[group].temper = text;
  english.ARMOUR.Notice.temper = "{name} has this tempered:";
  await writeFile(file, JSON.stringify(english));
  return systemDir;
}

test("a new work is listed, previewed, paid for, done and told of, from its row and its strings", async () => {
  const table = await openTable({ generation: 14, systemDir: await withTemper() });
  onTestFinished(() => table.close());
  const gm = await sit(table, "gm");
  await stage({ table, gm }, { Ann: { type: "character" } });

  await command(await openSheet(gm, "Ann"), "repair")
    .first()
    .click();
  const bench = dialog(gm);
  await expectText(bench, "Hardens a piece.");
  expect(await bench.locator(".aa-row").allInnerTexts()).toEqual([expect.stringContaining("Coat")]);
  await command(row(bench, "Coat"), "piece").click();
  await expectText(bench.locator(".aa-estimate td"), "Durability 2 → 3");
  await expectText(bench, "7 sp in all");
  await bench.getByRole("button", { name: "Temper" }).and(bench.locator("[type=submit]:enabled")).click();

  await expectText(lastCard(gm), "Ann has this tempered: Coat Paid 7 sp.");
  await expectText(bench, "Nothing can be hardened.");
  const { system, items } = source(table, "Ann");
  expect([system.cash.carried, items.find(({ name }) => name === "Coat").system.durability]).toEqual([3, 3]);
  expect(await gm.locator("body").innerText()).not.toContain("ARMOUR.");
  expect(table.errors).toEqual([]);
});
