import fc from "fast-check";
import { expect, test } from "vitest";
import { FEATURES, FEATURE_NAMES, PLAIN_LOOK, likeness, lookFrom, rollLook } from "../../src/rules/looks.ts";
import { check } from "./support.js";

const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const anyRandom = fc.integer({ min: 1000, max: 2 ** 30 }).map(seeded);

test("a rolled look is of the people asked for, and has only known choices", () => {
  check(
    fc.property(anyRandom, fc.constantFrom(...FEATURES.people), (random, people) => {
      const look = rollLook(random, people);
      expect(look.people).toBe(people);
      expect(lookFrom(look)).toEqual(look);
      if (look.body === "woman") expect(look.beard).toBe("none");
    }),
  );
});

test("any two of a party of six differ in three features or more", () => {
  check(
    fc.property(anyRandom, (random) => {
      const party = [];
      while (party.length < 6) {
        const look = rollLook(random, "human", party);
        for (const other of party) expect(FEATURE_NAMES.length - likeness(look, other)).toBeGreaterThanOrEqual(3);
        party.push(look);
      }
    }),
  );
});

test("what a look leaves out or gets wrong is plain", () => {
  expect(lookFrom({ hair: "bun", skin: "tartan", kept: true })).toEqual({ ...PLAIN_LOOK, hair: "bun" });
});
