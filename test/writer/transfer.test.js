/** Never lost, never doubled: every kind of transfer, cut at every write, with any party deleted at any write. */
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { newItemId, planTransfer } from "../../src/actions/inventory/plan-transfer.ts";
import { check } from "../property.js";
import { goodsWorld, loadSteps } from "./goods-world.js";

const JOB = "ticketOfThisJob1";
const PURSE = 100;

let steps;
beforeAll(async () => (steps = await loadSteps()));
afterAll(() => vi.unstubAllGlobals());

const party = (id) => ({ uuid: `Actor.${id}`, id, coins: PURSE, nextSort: 1 });
const PILE = {
  ...party("pile"),
  coins: 0,
  pile: {
    data: { _id: "pile", system: {} },
    place: { do: "create", type: "Token", parent: "map", data: [{ _id: "pile" }] },
  },
};

/** A leg of so many things, each named for its leg, and of so many coins. */
const leg = (from, to, { things = 0, coins = 0, stock = 1, shelved = 0 }, line = "line") => ({
  from,
  to,
  coins,
  line,
  names: Array.from({ length: things }, (_, index) => `${from} to ${to} ${index}`),
  stock,
  shelved,
});

const load = fc.record({ things: fc.nat(2), coins: fc.nat(30) });
const anyDeal = fc.oneof(
  load.map((goods) => ({ name: "give", legs: [leg("ann", "bob", goods)] })),
  load.map((goods) => ({ name: "take", legs: [leg("orc", "ann", goods)] })),
  load.map((goods) => ({ name: "drop", legs: [leg("ann", "pile", goods)] })),
  fc.integer({ min: 1, max: 3 }).map((stock) => ({ name: "buy", legs: [leg("shop", "ann", { things: 1, stock })] })),
  fc.nat(2).map((shelved) => ({ name: "sell", legs: [leg("ann", "shop", { things: 2, shelved })] })),
  fc.tuple(load, load, fc.nat(2)).map(([one, other, things]) => ({
    name: "scavenge",
    legs: [leg("orc", "ann", one), leg("imp", "ann", other), leg("ann", "orc", { things }, "drops")],
  })),
  fc.array(fc.nat(30), { minLength: 2, maxLength: 3 }).map((shares) => ({
    name: "split",
    legs: shares.map((coins, index) => leg("orc", ["ann", "bob", "cy"][index], { coins })),
  })),
);

const item = (_id, name, stock) => ({ _id, name, system: { stock } });
const partiesOf = (legs) => [...new Set(legs.flatMap(({ from, to }) => [from, to]))];

/** Ann holds the journal. Gives the world at the start and at the end. */
async function play({ legs }, plan, beforeWrite) {
  const itemsOf = (id) =>
    legs.flatMap(({ from, to, names, stock, shelved }) => [
      ...(from === id ? names.map((name) => item(name, name, stock)) : []),
      ...(to === id ? names.slice(0, shelved).map((name) => item(`shelf of ${name}`, name, 2)) : []),
    ]);
  const cast = partiesOf(legs)
    .filter((id) => id !== "pile")
    .map((_id) => ({ _id, system: { cash: { carried: PURSE } }, items: itemsOf(_id) }));
  const notices = Object.fromEntries(
    legs.map(({ line }) => [line, { do: "create", type: "ChatMessage", data: [{ _id: line }] }]),
  );
  const planned = plan(
    { id: JOB, actor: party("ann") },
    legs.map(({ from, to, names, stock, shelved, coins, line }) => ({
      from: party(from),
      to: to === "pile" ? PILE : party(to),
      goods: names.map((name, index) => ({
        id: name,
        copy: item("", name, 1),
        stock,
        joins: index < shelved ? { id: `shelf of ${name}`, stock: 2 } : undefined,
      })),
      coins,
      notice: notices[line],
    })),
  );
  const world = goodsWorld(steps, cast, beforeWrite);
  const start = world.holdings();
  await world.run("ann", planned);
  return { start, world, ids: planned.ids };
}

const COINS = Symbol("coins");
const amountOf = (what, holdings, id) =>
  holdings
    .filter((holder) => !id || holder.id === id)
    .reduce(
      (sum, { coins, goods }) => sum + (what === COINS ? coins : goods.filter((name) => name === what).length),
      0,
    );

/** Whether a leg's receiver has more than at the start, by all that the leg carries. */
const hasArrived = ({ to, names, coins }, start, now) =>
  [...names.map((name) => [name, 1]), [COINS, coins]].every(
    ([what, amount]) => amount === 0 || amountOf(what, now, to) - amountOf(what, start, to) >= amount,
  );

function expectSound({ legs }, { start, world }, where) {
  const [now, ever] = [world.holdings(), world.holdings({ removedToo: true })];
  for (const what of [COINS, ...legs.flatMap(({ names }) => names)]) {
    const [had, label] = [amountOf(what, start), `${String(what)}, ${where}`];
    if (amountOf(what, now) > had) throw new Error(`Doubled: ${label}`);
    // What a deleted actor had, or had begun with, may go with it.
    const theirs = world.removed.map(({ id }) => Math.max(amountOf(what, start, id), amountOf(what, ever, id)));
    if (amountOf(what, now) + Math.max(0, ...theirs) < had) throw new Error(`Lost: ${label}`);
  }
  for (const [line, then] of world.messages)
    if (!legs.every((one) => one.line !== line || hasArrived(one, start, then))) throw new Error(`Untrue: ${where}`);
  if (world.open.length > 0) throw new Error(`Left open: ${where}`);
}

const isLaden = ({ names, coins }) => names.length + coins > 0;

const neverLostOrDoubled = (plan) =>
  fc.asyncProperty(anyDeal, async (deal) => {
    const { world } = await play(deal, plan, () => undefined);
    const moments = [...Array(world.writes + 1).keys()];
    for (const cut of moments)
      for (const [victim, when] of [[], ...partiesOf(deal.legs).flatMap((id) => moments.map((at) => [id, at]))]) {
        // Only Split moves coins between others than the journal's actor, and nobody can finish it without the journal.
        if (deal.name === "split" && victim === "ann" && cut < world.writes) continue;
        const played = await play(deal, plan, (count, { depose, remove }) => {
          if (count === when) remove(victim);
          if (count === cut) depose();
        });
        const where = `cut at ${cut}, ${victim} deleted at ${when}`;
        expectSound(deal, played, where);
        if (victim) continue;
        const lines = new Set(deal.legs.filter(isLaden).map(({ line }) => line));
        expect(played.world.holdings(), where).toEqual(world.holdings());
        expect(new Set(played.world.messages.keys()), where).toEqual(lines);
      }
  });

describe("a transfer", () => {
  test("loses nothing, doubles nothing and claims nothing untrue, wherever it is cut and whoever is deleted", () =>
    check(neverLostOrDoubled(planTransfer), { seed: 1, numRuns: 80 }));

  const changed = (change) => (job, legs) => {
    const plan = planTransfer(job, legs);
    return { ...plan, ...change(plan) };
  };
  const eachStep = (change) => changed((plan) => ({ steps: plan.steps.map((stage) => stage.map(change)) }));
  const wholeDebit = ({ actor, shares, ...step }) => ({
    ...step,
    actor,
    shares: shares.map((one) => ({ ...one, to: actor })),
  });

  test.each([
    ["goods left whether or not they arrived", /Lost: \w+ to/, eachStep((step) => ({ ...step, needs: undefined }))],
    ["coins did", /Lost: Symbol/, eachStep((step) => (step.do === "debit" ? wholeDebit(step) : step))],
    [
      "goods left first",
      /Lost/,
      changed(({ steps, creates }) => ({ steps: creates.length > 0 ? steps : steps.toReversed() })),
    ],
    ["the giver kept them", /Doubled/, eachStep((step) => (step.do === "delete" ? { ...step, ids: [] } : step))],
    [
      "its line was always posted",
      /Untrue/,
      changed((plan) => ({ followUp: plan.followUp.map((step) => ({ ...step, needs: [] })) })),
    ],
  ])("would fail that, if %s", async (_fault, verdict, plan) => {
    const { errorInstance } = await fc.check(neverLostOrDoubled(plan), { seed: 1, numRuns: 16, endOnFailure: true });
    expect(errorInstance?.message).toMatch(verdict);
  });

  test("leaves the share of a taker who is deleted with the source, and pays the others", async () => {
    const legs = ["ann", "bob", "cy"].map((taker) => leg("orc", taker, { coins: 30 }));
    const { world } = await play({ legs }, planTransfer, (_count, { remove }) => remove("bob"));
    const coins = Object.fromEntries(world.holdings().map(({ id, coins }) => [id, coins]));
    expect([coins, world.messages.size]).toEqual([{ orc: 40, ann: 130, cy: 130 }, 0]);
  });

  test("leaves a scavenger the piece that was meant for a body that is deleted", async () => {
    const legs = [leg("orc", "ann", { things: 1 }), leg("ann", "orc", { things: 1 }, "drops")];
    const { world } = await play({ legs }, planTransfer, (_count, { remove }) => remove("orc"));
    expect(world.holdings()).toEqual([{ id: "ann", coins: PURSE, goods: ["ann to orc 0", "orc to ann 0"] }]);
    expect([...world.messages.keys()]).toEqual(["line"]);
  });

  test("gives its new items ids that the asker can tell from the job's, though another leader finishes it", async () => {
    const legs = [leg("orc", "ann", { things: 2 })];
    const { world, ids } = await play({ legs }, planTransfer, (count, { depose }) => count === 1 && depose());
    expect(ids).toEqual([newItemId(JOB), newItemId(JOB, 1)]);
    expect(ids.map((id) => world.actors.get("ann").items.get(id).name)).toEqual(legs[0].names);
    expect(ids.join(" ")).toMatch(/^[A-Za-z0-9]{16} [A-Za-z0-9]{16}$/);
  });

  test("is finished from a journal that was stored before steps had needs", async () => {
    const older = eachStep(({ needs: _needs, ...step }) => step);
    const legs = [leg("ann", "bob", { things: 1, coins: 5 })];
    const { world } = await play({ legs }, older, (count, { depose }) => count === 1 && depose());
    expect(world.holdings()).toEqual([
      { id: "ann", coins: 95, goods: [] },
      { id: "bob", coins: 105, goods: ["ann to bob 0"] },
    ]);
  });
});
