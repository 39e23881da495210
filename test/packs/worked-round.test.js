/** The round that docs/rules.md and docs/handout.md work through, played by the shipped Tamsin and Bandit. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { armourRating, resolveAttack, soak } from "../../src/rules/index.js";
import { readContent } from "../../tools/packs/content.js";
import { asPiece, isArmour } from "../../tools/packs/items.js";

const { characters, foes } = await readContent();
const [rules, handout] = ["rules", "handout"].map((name) =>
  readFileSync(`docs/${name}.md`, "utf8").replaceAll("**", ""),
);

function fighter({ documents }, name) {
  const { system, items } = documents.find((actor) => actor.name === name);
  const pieces = items.filter(isArmour).map(asPiece);
  return { die: system.matk, vl: system.vl, hp: system.hp.value, ar: armourRating(pieces).ar, pieces };
}
const [tamsin, bandit] = [fighter(characters, "Tamsin Redlegs"), fighter(foes, "Bandit")];

test.each([
  ["Tamsin's", tamsin, bandit, 6, 4],
  ["the Bandit's", bandit, tamsin, 7, 5],
])("%s attack goes as the rules and the handout say", (_whose, { die }, { ar, vl, hp, pieces }, roll, damage) => {
  expect(resolveAttack({ roll, ar, vl })).toBe("hit");
  const { trauma, layers } = soak(pieces, { damage });
  const met = layers.map((layer) => ({ ...layer, piece: pieces.find(({ id }) => id === layer.id) }));

  for (const { piece, absorbed, ctc } of met)
    expect(rules).toMatch(new RegExp(`${piece.name} .*stops ${absorbed}\\b.*falls from ${piece.ctc} to ${ctc}\\.`));
  expect(rules).toMatch(new RegExp(`d${die}\\b.*rolls ${roll}, and hits`));
  expect(rules).toContain(`takes ${trauma}, and has ${hp - trauma} HP left`);

  expect(handout).toContain(`AR ${ar}, VL ${vl}`);
  expect(handout).toContain(`${roll} on a d${die}: a hit`);
  expect(handout).toContain(met.map(({ piece, absorbed }) => `${piece.name} ${absorbed}`).join(", "));
  expect(handout).toContain(`${trauma}, so ${hp} HP becomes ${hp - trauma}`);
});
