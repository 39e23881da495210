import { mayWaiveRepair, quote, repair, totalCost } from "../../actions/smith/repair.js";
import { canPatch, estimate, smith, termsOf, workpieceOf, type Order } from "../../actions/smith/smith.js";
import {
  hasDurability,
  inventoryOf,
  isArmour,
  isFighter,
  type Armour,
  type Fighter,
  type Weapon,
} from "../../data/inventory.js";
import { Refusal, t } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { columnOf, isCell, rowIndexOf, type Cell } from "../../rules/array.js";
import { isDestroyed, isLive, type Piece } from "../../rules/piece.js";
import { pay, repairable } from "../../rules/recovery.js";
import { lighten, patch } from "../../rules/smith.js";
import { sellPrice } from "../../rules/trade.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { comparisonView } from "../outfits/comparison.js";
import { boardView, cellName, drawnShape } from "../views/board.js";
import { guarded } from "../views/waiting.js";
import type { Parent } from "../windows.js";
import { goodsRow, idAt } from "./goods.js";

const WORKS = ["repair", "lighten", "trim", "patch"] as const;
type Work = (typeof WORKS)[number];

const FIGURES = ["bulk", "mtc", "ctc", "price"] as const;

/** What could patch a piece, the least valuable first. */
const donorsFor = (actor: Fighter, item: Armour): Armour[] =>
  inventoryOf(actor)
    .filter(isArmour)
    .filter((donor) => donor !== item && patch(workpieceOf(actor, item), donor.system).ok)
    .sort(
      (a, b) => a.system.ctc / a.system.mtc - b.system.ctc / b.system.mtc || sellPrice(a.system) - sellPrice(b.system),
    );

/** The things that this work would do something for. */
function suitedTo(work: Work, actor: Fighter): (Armour | Weapon)[] {
  const things = inventoryOf(actor).filter(hasDurability);
  if (work === "repair") return things.filter(({ system }) => repairable(system) > 0);
  return things.filter(isArmour).filter((item) => {
    if (work === "lighten") return lighten(workpieceOf(actor, item)).ok;
    if (work === "trim") return item.system.shape.length > 1 && !isDestroyed(item.system);
    return repairable(item.system) > 0 && donorsFor(actor, item).length > 0;
  });
}

/** Repair, Lighten, Trim and Patch, each shown with its cost and its effect on the outfit. */
class Bench extends LiveDialog {
  static override DEFAULT_OPTIONS = {
    position: { width: 860 },
    actions: guarded<Bench>({
      work(_event, target) {
        this.#work = WORKS.find((work) => work === target.dataset.work) ?? this.#work;
        return this.refresh();
      },
      piece(_event, target) {
        [this.#itemId, this.#cell] = [idAt(target), undefined];
        return this.refresh();
      },
      cut(_event, { dataset: { cell } }) {
        if (isCell(cell)) this.#cell = cell;
        return this.refresh();
      },
    }),
  };

  protected readonly subject = "bench";
  #work: Work;
  #itemId: string | undefined;
  /** As it is drawn. */
  #cell: Cell | undefined;

  /** With `only`, the bench was opened for that item, and offers to repair no other unasked. */
  constructor(
    private readonly actor: Fighter,
    work: Work,
    private readonly only?: string,
  ) {
    super();
    this.#work = work;
    this.#itemId = only;
  }

  override get title(): string {
    return `${super.title}: ${publicName(this.actor)}`;
  }

  override watches(actor: Actor.Implementation): boolean {
    return actor === this.actor || actor.type === "loot";
  }

  get #item(): Armour | undefined {
    return suitedTo(this.#work, this.actor)
      .filter(isArmour)
      .find(({ id }) => id === this.#itemId);
  }

  protected override fields(): View {
    const { actor, only } = this;
    const [work, item] = [this.#work, this.#item];
    const row = (thing: Armour | Weapon): object => {
      const most = repairable(thing.system);
      const points = !only || only === thing.id ? most : 0;
      return { ...goodsRow(thing), most, points, chosen: thing === item };
    };
    const donors = work === "patch" && item ? donorsFor(actor, item) : [];
    return {
      work,
      works: WORKS.map((id) => ({ id, chosen: id === work, idle: id !== work && suitedTo(id, actor).length === 0 })),
      rows: suitedTo(work, actor).map(row),
      donors: donors.map(({ id, name, system: { ctc, mtc } }) => ({ id, label: `${name} (${ctc}/${mtc})` })),
      mayWaive: work === "repair" ? mayWaiveRepair(game.user) : game.user.isGM,
    };
  }

  protected preview(answers: Answers): Preview {
    const work = this.#work;
    const frame = { label: t(`Bench.work.${work}`), stayOpen: true };
    if (suitedTo(work, this.actor).length === 0) return { ...frame, view: { ask: t(`Bench.none.${work}`) } };
    const paid = answers.get("pay", true) === true;
    return { ...frame, ...(work === "repair" ? this.#repair(answers, paid) : this.#smith(work, answers, paid)) };
  }

  /** Adds the bill and the outfit that would result, and lets the work be accepted if it can be paid for. */
  #billed(view: object, pieces: Piece[], cost: number, paid: boolean, accept: () => Promise<unknown>): Preview {
    const { cash } = this.actor.system;
    const text = t(cost === 0 ? "Bench.free" : paid ? "Bench.total" : "Bench.waived", { cost });
    const comparison = comparisonView(this.actor, pieces, { uid: this.id });
    const verdict = !paid || pay(cash, cost) ? { accept } : { problem: t("Refusal.cannotPay", { cost }) };
    return { view: { ...view, bill: { text, ...cash }, comparison }, ...verdict };
  }

  #repair(answers: Answers, paid: boolean): Preview {
    const { actor } = this;
    const quotes = suitedTo("repair", actor)
      .map((item) => quote(item, answers.number(item.id, 0)))
      .filter(({ points }) => points > 0);
    if (quotes.length === 0) return { view: { ask: t("Bench.choosePoints") } };
    const cost = totalCost(quotes);
    const items = quotes.map(({ item, points }) => ({ id: item.id, points }));
    const lines = quotes.map(({ item: { name, system }, points, cost }) => ({
      label: name,
      from: system.ctc,
      to: system.ctc + points,
      cost: t("Notice.coins", { coins: cost }),
    }));
    const pieces = actor.system.outfit.pieces.map((piece) => ({
      ...piece,
      ctc: piece.ctc + (items.find(({ id }) => id === piece.id)?.points ?? 0),
    }));
    return this.#billed({ lines }, pieces, cost, paid, async () => {
      const partly = quotes.filter(({ item, points }) => points < repairable(item.system)).map(({ item }) => item.id);
      await repair({ actor: actor.uuid, items, pay: paid, cost });
      // Or a second click would pay for more.
      await Promise.all(items.map(({ id }) => this.enter(id, partly.includes(id) ? "0" : undefined)));
    });
  }

  /** The piece alone on the array, with a button on each cell. A shield is drawn apart from how it is stored. */
  #cutting({ system: { piece, material } }: Armour): { view: object; cell?: Cell } {
    const cells = drawnShape(piece);
    const buttons = cells.map((id) => ({
      id,
      name: cellName(id),
      row: rowIndexOf(id) + 1,
      column: columnOf(id),
      chosen: id === this.#cell,
    }));
    const board = boardView(`${this.id}-cut`, [{ piece: { ...piece, cells }, label: "", material }]);
    return { view: { board, cells: buttons }, cell: this.#cell && piece.shape[cells.indexOf(this.#cell)] };
  }

  #smith(work: Exclude<Work, "repair">, answers: Answers, paid: boolean): Preview {
    const { actor } = this;
    const item = this.#item;
    if (!item) return { view: { ask: t("Bench.choose") } };
    const cutting = work === "trim" ? this.#cutting(item) : undefined;
    const heading = { name: item.name, cutting: cutting?.view };
    let order: Order = { work: "lighten", item: item.id };
    if (work === "patch") order = { work, item: item.id, donor: answers.text("donor") };
    else if (cutting?.cell) order = { work: "trim", item: item.id, cell: cutting.cell };
    else if (cutting) return { view: { ...heading, ask: t("Bench.chooseCell") } };

    const quoted = estimate(actor, order);
    const { donor, cost, changes } = quoted;
    const before = workpieceOf(actor, item);
    const after = { ...before, ...changes };
    const lines = FIGURES.filter((figure) => figure in changes).map((figure) => ({
      label: t(`Bench.figure.${figure}`),
      from: before[figure],
      to: after[figure],
    }));
    const warnings = [
      donor && t("Bench.usesUp", { name: donor.name }),
      donor && after.ctc <= before.ctc && t("Bench.noGain"),
      isLive(before) && !isLive(after) && t("Bench.kills"),
    ].filter(Boolean);
    const pieces = actor.system.outfit.pieces
      .filter(({ id }) => id !== donor?.id)
      .map((piece) => (piece.id === item.id ? { ...piece, ...changes } : piece));
    const request = { actor: actor.uuid, order, waive: !paid, terms: termsOf(quoted) };
    const billed = this.#billed({ ...heading, lines, warnings }, pieces, cost, paid, async () => {
      await smith(request);
      // Or a second click would order the same again.
      this.#itemId = this.#cell = undefined;
    });
    return donor && paid && !canPatch(actor, game.user) ? { view: billed.view, problem: t("Refusal.noTools") } : billed;
  }
}

const firstWork = (actor: Fighter, item?: Item.Implementation): Work | undefined =>
  WORKS.find((work) => suitedTo(work, actor).some((thing) => !item || thing.id === item.id));

export const isWorkable = (item: Item.Implementation): boolean =>
  isFighter(item.actor) && !!firstWork(item.actor, item);

/** Opens the bench at the first work that would do something, for `item` if one is given. */
export function openBench(
  actor: Fighter,
  { item, parent }: { item?: Item.Implementation; parent?: Parent } = {},
): Promise<unknown> {
  const work = firstWork(actor, item);
  if (!work) throw new Refusal("nothingForSmith");
  return new Bench(actor, work, item?.id ?? undefined).open(parent);
}
