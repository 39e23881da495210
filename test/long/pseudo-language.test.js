import { expect, onTestFinished, test } from "vitest";
import { join } from "../table/play.js";
import { openTable } from "../table/table.js";
import { clipped, faultsOn } from "../table/views/faults.js";

/** In the page: words that came neither from the language file, which brackets them, nor from the world's data. */
async function untranslated(root) {
  const content = root.querySelector(".window-content") ?? root;
  const armoury = await game.packs.get("armour-array.armoury").getDocuments();
  const pasted = content.querySelector("textarea")?.value.split("\n") ?? [];
  const names = [
    ...game.actors,
    ...game.actors.contents.flatMap((actor) => [...actor.items, ...actor.allApplicableEffects()]),
    ...armoury,
    // The title of a staged card.
    { name: "Club" },
  ]
    .map(({ name }) => name)
    .concat(armoury.flatMap(({ flags }) => Object.values(flags["armour-array"]?.background ?? {})))
    .sort((a, b) => b.length - a.length);
  const walker = document.createTreeWalker(content, NodeFilter.SHOW_TEXT);
  const texts = [...content.querySelectorAll("*")].flatMap((element) =>
    element.closest("prose-mirror")
      ? []
      : [element.title, element.ariaLabel, game.i18n.localize(element.dataset.tooltip)],
  );
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("prose-mirror, textarea, .aa-prose, .aa-described"))
      texts.push(walker.currentNode.data);
  const notation = /\b(?:Hd|Tx|Ab|Ar|Lg|Sh)+\b|\bSD/g;
  const leftOver = (text) =>
    names.reduce((rest, name) => rest.replaceAll(name, ""), text.replace(/⟦.*⟧/gs, "")).replace(notation, "");
  return texts.filter(
    (text) => text && !pasted.some((line) => line.startsWith(text.trim())) && /[A-Za-z]{2}/.test(leftOver(text)),
  );
}

test("a language with strings 40% longer shows no clipped or untranslated text", async () => {
  const table = await openTable();
  onTestFinished(() => table.close());
  expect(await faultsOn(await join(table, "gm", { lang: "pseudo" }), clipped, untranslated)).toEqual({});
  expect(table.errors).toEqual([]);
});
