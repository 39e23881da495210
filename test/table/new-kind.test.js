/** The recipe in docs/architecture.md, followed for a second lingering kind. */
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { command } from "./controls.js";
import { FRESH, cardOn, expectStored, must, postHit, sit, source, stage, stored } from "./stage.js";
import { expectText, lastCard } from "./play.js";
import { rebuildScript } from "./rebuild.js";
import { openSheet, openTable } from "./table.js";

const FROST = "frost: { rule: absorb, scatters: true, nextBite: (damage) => damage - 3 },";
const STRINGS = { Kind: "Frost", Strike: "frost on the {row}", ApplyRoll: "Apply as frost" };

let systemDir;
beforeAll(async () => {
  systemDir = await mkdtemp(join(tmpdir(), "new-kind-"));
  await cp("dist", systemDir, { recursive: true });
  await rebuildScript(systemDir, "rules/kinds.ts", (code) => code.replace("const KINDS = {", `$& ${FROST}`));
  const file = join(systemDir, "lang/en.json");
  const english = JSON.parse(await readFile(file, "utf8"));
  for (const [group, text] of Object.entries(STRINGS)) english.ARMOUR[group].frost = text;
  await writeFile(file, JSON.stringify(english));
});
afterAll(() => rm(systemDir, { recursive: true }));

test("a new lingering kind bites, is washed off and is undone", async () => {
  const table = await openTable({ systemDir });
  onTestFinished(() => table.close());
  const gm = await sit(table, "gm");
  await stage({ table, gm }, { Ann: {} });
  const clinging = () => source(table, "Ann").items.find(({ name }) => name === "Plate").system.acid;

  const splash = cardOn(gm, await postHit(gm, "Ann", { kind: "frost" }));
  await expectText(splash, "8 frost on the Thorax");
  await command(splash, "apply").click();
  await expect.poll(clinging).toEqual({ kind: "frost", bite: 5, row: "Tx" });

  const sheet = await openSheet(gm, "Ann");
  await command(sheet, "bite").click();
  await expectText(lastCard(gm), "5 frost, biting on the Thorax");
  expect(stored(table, "Ann")).toMatchObject({ hp: 27, ctc: { Plate: 14, Coat: 16 }, bite: { Plate: 2 } });
  await command(lastCard(gm), "undo").click();
  await expectStored(table, "Ann", { ctc: { Plate: 17, Coat: 18 }, bite: { Plate: 5 } });

  // One kind clings at a time.
  const acid = await must(gm, "applyDamage", "@Ann", { damage: 12, kind: "acid" });
  expect(clinging()).toMatchObject({ kind: "acid", bite: 6 });
  await must(gm, "undo", "@Ann", acid);
  expect(clinging()).toMatchObject({ kind: "frost", bite: 5 });

  await command(splash, "wash").click();
  await expectText(lastCard(gm), "washes the frost off");
  await command(splash, "undo").click();
  await expectStored(table, "Ann", { ...FRESH, bite: { Plate: 0 } });
  expect(await gm.locator("#chat-log").innerText()).not.toMatch(/acid|ARMOUR\./i);
  expect(table.errors).toEqual([]);
});
