import { openShops } from "../../actions/inventory/open-shops.js";
import { cashAfter } from "../../actions/inventory/payment.js";
import { estimate, mayWaive, refusalToWork, smith, smithsFor, termsOf } from "../../actions/smith/smith.js";
import { totalCost, workpieceOf, type Estimate, type Order } from "../../actions/smith/smith.js";
import { hasPowers } from "../../data/bonuses.js";
import { hasDurability, inventoryOf, isArmour, isFighter } from "../../data/inventory.js";
import type { Armour, Fighter, Weapon } from "../../data/inventory.js";
import { Refusal, t } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import { columnOf, isCell, rowIndexOf, type Cell } from "../../rules/array.js";
import { isLive } from "../../rules/piece.js";
import { repairable } from "../../rules/recovery.js";
import { WORKS, WORK_NAMES, isWorkName, quoteFor, type Choice, type WorkName } from "../../rules/smith.js";
import { sellPrice } from "../../rules/trade.js";
import { LiveDialog, type Answers, type Preview, type View } from "../dialogs/live-dialog.js";
import { comparisonView } from "../outfits/comparison.js";
import { boardView, cellName, drawnShape } from "../views/board.js";
import { guarded } from "../views/waiting.js";
import type { Parent } from "../windows.js";
import { goodsRow, idAt } from "./goods.js";
import { isWornBy } from "./sale.js";

const FIGURES = ["bulk", "durability", "mtc", "ctc", "price"] as const;

const isPrized = (actor: Fighter, item: Armour): boolean => isWornBy(actor, item) || hasPowers(item);

function donorLabel(actor: Fighter, item: Armour): string {
  const { ctc, mtc } = item.system;
  const facts = [
    `${ctc}/${mtc}`,
    isWornBy(actor, item) && t("Inventory.worn"),
    hasPowers(item) && t("Inventory.special"),
    t("Loot.worth", { price: sellPrice(item.system) }),
  ];
  return `${item.name} (${facts.filter(Boolean).join(" · ")})`;
}

/** What a work could use up for this item, the least valuable first, and what is worn or special last. */
const donorsFor = (work: WorkName, actor: Fighter, item: Armour | Weapon): Armour[] =>
  inventoryOf(actor)
    .filter(isArmour)
    .filter((donor) => donor !== item && quoteFor(work, workpieceOf(item), { donor: donor.system }).ok)
    .sort(
      (a, b) => Number(isPrized(actor, a)) - Number(isPrized(actor, b)) || sellPrice(a.system) - sellPrice(b.system),
    );

/** The things that this work would do something for. */
function suitedTo(work: WorkName, actor: Fighter): (Armour | Weapon)[] {
  const { asks, weapons, mends } = WORKS[work];
  return inventoryOf(actor)
    .filter(hasDurability)
    .filter((item) => (weapons || isArmour(item)) && (!mends || repairable(item.system) > 0))
    .filter((item) => {
      if (asks === "donor") return donorsFor(work, actor, item).length > 0;
      const piece = workpieceOf(item);
      const choices: Choice[] = asks === "cell" ? piece.shape.map((cell) => ({ cell })) : [{}];
      return choices.some((choice) => quoteFor(work, piece, choice).ok);
    });
}

/** How one thing's numbers would change, and what its owner might not expect. */
function detailsOf({ item, donor, changes }: Estimate) {
  const before = workpieceOf(item);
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
  return { lines, warnings };
}

const lineFor = ({ item: { name, system }, changes, cost }: Estimate) => ({
  label: name,
  from: system.ctc,
  to: changes.ctc ?? system.ctc,
  cost: t("Notice.coins", { coins: cost }),
});

/** The piece alone on the array, with a button on each cell. */
function cuttingView(uid: string, { system: { piece, material } }: Armour, chosen?: Cell) {
  const cells = drawnShape(piece);
  const buttons = cells.map((id) => ({
    id,
    name: cellName(id),
    row: rowIndexOf(id) + 1,
    column: columnOf(id),
    chosen: id === chosen,
  }));
  return { board: boardView(uid, [{ piece: { ...piece, cells }, label: "", material }]), cells: buttons };
}
type Cutting = ReturnType<typeof cuttingView>;

/** Where the work can be had, if it needs a smith. */
function whereToGo(work: WorkName): { found: boolean; text: string } | undefined {
  const smiths = smithsFor(work, game.user)?.map(publicName);
  if (!smiths) return undefined;
  const names = game.i18n.getListFormatter({ type: "disjunction" }).format([...new Set(smiths)]);
  return { found: smiths.length > 0, text: names ? t("Bench.smiths", { names }) : t("Bench.noSmith") };
}

/** The smith's works, each shown with its cost and its effect on the outfit. */
class Bench extends LiveDialog {
  static override DEFAULT_OPTIONS = {
    position: { width: 860 },
    actions: guarded<Bench>({
      work(_event, { dataset: { work } }) {
        if (isWorkName(work)) this.#work = work;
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
  #work: WorkName;
  #itemId: string | undefined;
  /** As it is drawn. */
  #cell: Cell | undefined;

  /** With `only`, the bench was opened for that item, and offers to repair no other unasked. */
  constructor(
    private readonly actor: Fighter,
    work: WorkName,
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

  get #item(): Armour | Weapon | undefined {
    return suitedTo(this.#work, this.actor).find(({ id }) => id === this.#itemId);
  }

  protected override fields(): View {
    const { actor, only } = this;
    const [work, item] = [this.#work, this.#item];
    const { asks } = WORKS[work];
    const rows = suitedTo(work, actor).map((thing) => {
      const most = repairable(thing.system);
      return { ...goodsRow(thing), most, points: !only || only === thing.id ? most : 0, chosen: thing === item };
    });
    const works = WORK_NAMES.map((id) => ({ id, chosen: id === work, idle: id !== work && !suitedTo(id, actor)[0] }));
    const spares = asks === "donor" && item ? donorsFor(work, actor, item) : [];
    const donors = spares.map((spare) => ({ id: spare.id, label: donorLabel(actor, spare) }));
    // Nothing prized is used up unless it was picked.
    if (spares[0] && isPrized(actor, spares[0])) donors.unshift({ id: "", label: t("Bench.chooseDonor") });
    return { work, asks, works, rows, donors, where: whereToGo(work), mayWaive: mayWaive(work, game.user) };
  }

  protected preview(answers: Answers): Preview {
    const { actor } = this;
    const [work, waive] = [this.#work, answers.get("pay", true) !== true];
    const frame = { label: t(`Bench.work.${work}`), stayOpen: true };
    const { orders, ask, ...heading } = this.#orders(answers);
    const estimates = estimate(actor, work, orders);
    const [first] = estimates;
    if (!first) return { ...frame, view: { ...heading, ask } };

    const isBatch = WORKS[work].asks === "points";
    const [cost, { cash, outfit }] = [totalCost(estimates), actor.system];
    const paid = waive ? 0 : cost;
    const pieces = outfit.pieces
      .filter(({ id }) => id !== first.donor?.id)
      .map((piece) => ({ ...piece, ...estimates.find(({ item }) => item.id === piece.id)?.changes }));
    const view = {
      ...heading,
      ...(isBatch ? { lines: estimates.map(lineFor) } : detailsOf(first)),
      bill: { text: t(cost === 0 ? "Bench.free" : waive ? "Bench.waived" : "Bench.total", { cost }), ...cash },
      comparison: comparisonView(actor, pieces, { uid: this.id, coins: -paid }),
    };
    const refusal =
      refusalToWork(actor, work, game.user, waive) ?? cashAfter(actor, paid, openShops(game.user).length > 0);
    if (refusal instanceof Refusal) return { ...frame, view, problem: refusal.message };
    // Points are added to the CTC that a piece has by then, so only their cost must hold.
    const request = { actor: actor.uuid, work, orders, waive, cost, terms: isBatch ? undefined : termsOf(estimates) };
    const accept = async (): Promise<void> => {
      const rests = estimates.map(({ item, changes }) => ({ id: item.id, isWhole: changes.ctc === item.system.mtc }));
      await smith(request);
      // Or a second click would order more of the same.
      if (isBatch) await Promise.all(rests.map(({ id, isWhole }) => this.enter(id, isWhole ? undefined : "0")));
      else this.#itemId = this.#cell = undefined;
    };
    return { ...frame, view, accept };
  }

  /** What has been chosen so far, and what to `ask` if that is not enough. */
  #orders(answers: Answers): { orders: Order[]; ask?: string; name?: string; cutting?: Cutting } {
    const [suited, item, { asks }] = [suitedTo(this.#work, this.actor), this.#item, WORKS[this.#work]];
    if (suited.length === 0) return { orders: [], ask: t(`Bench.none.${this.#work}`) };
    if (asks === "points") {
      const orders = suited.map(({ id, system }) => ({
        item: id,
        points: Math.min(answers.number(id, 0), repairable(system)),
      }));
      return { orders: orders.filter(({ points }) => points > 0), ask: t("Bench.choosePoints") };
    }
    if (!item) return { orders: [], ask: t("Bench.choose") };
    const { id, name, system } = item;
    if (asks === "donor" && !answers.text("donor")) return { name, orders: [], ask: t("Bench.chooseDonor") };
    if (asks !== "cell") return { name, orders: [{ item: id, donor: asks && answers.text("donor") }] };
    // A shield is drawn apart from how it is stored.
    const cell = this.#cell && system.piece.shape[drawnShape(system.piece).indexOf(this.#cell)];
    const cutting = isArmour(item) ? cuttingView(`${this.id}-cut`, item, this.#cell) : undefined;
    return { name, cutting, orders: cell ? [{ item: id, cell }] : [], ask: t("Bench.chooseCell") };
  }
}

const worksFor = (actor: Fighter, item?: Item.Implementation): WorkName[] =>
  WORK_NAMES.filter((work) => suitedTo(work, actor).some((thing) => !item || thing.id === item.id));

/** Work that can be had here goes before work that needs a smith who is elsewhere. */
function firstWork(actor: Fighter, item?: Item.Implementation): WorkName | undefined {
  const works = worksFor(actor, item);
  return works.find((work) => smithsFor(work, game.user)?.length !== 0) ?? works[0];
}

export const isWorkable = (item: Item.Implementation): boolean =>
  isFighter(item.actor) && worksFor(item.actor, item).length > 0;

/** Opens the bench at the first work that would do something, for `item` if one is given. */
export function openBench(
  actor: Fighter,
  { item, parent }: { item?: Item.Implementation; parent?: Parent } = {},
): Promise<unknown> {
  const work = firstWork(actor, item);
  if (!work) throw new Refusal("nothingForSmith");
  return new Bench(actor, work, item?.id ?? undefined).open(parent);
}
