/** The fitting puzzle on a sheet: holding a piece by drag, tap or key, and putting it down. */
import { acquire } from "../../actions/trade/acquire.js";
import { misfitRefusal } from "../../actions/inventory/misfit.js";
import { takeOff, wear } from "../../actions/inventory/outfit.js";
import { ruleOptions } from "../../host/settings.js";
import { attempt, t } from "../../host/text.js";
import { isArmour, type Armour, type Fighter } from "../../data/inventory.js";
import { pieceFor } from "../../data/pieces.js";
import { aim, anywhere, type Aim } from "../../rules/aim.js";
import { cellAt, columnOf, isCell, rowIndexOf, type Cell } from "../../rules/array.js";
import type { Misfit } from "../../rules/placement.js";
import { cellName } from "../views/board.js";
import { closest, isElement } from "../views/dom.js";
import { runControl } from "../views/waiting.js";
import { Ghost } from "./ghost.js";

const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const OFF_ARRAY: Aim = { cells: [], misfit: { code: "offArray" } };

export function cellUnder(target: EventTarget | null): Cell | undefined {
  const cell = closest(target, "[data-cell]")?.dataset.cell;
  return isCell(cell) ? cell : undefined;
}

export class Fitting {
  /** The cell by which the piece last taken up was held, if it came off the array. */
  grabbed: Cell | undefined;
  /** What came of the last try. It stands until the next, or until the outfit changes. */
  #outcome: { text: string; outfit: string; problem?: boolean; blocked?: Armour } | undefined;
  #held: Armour | undefined;
  #dragged: string | undefined;
  #over: Element | undefined;
  #tabStop: Cell = "Hd1";
  readonly #ghost: Ghost;
  readonly #watched = new WeakSet<Document>();
  readonly #listening = new AbortController();

  constructor(
    private readonly root: HTMLElement,
    private readonly actor: Fighter,
  ) {
    this.#ghost = new Ghost(root);
    const options = { signal: this.#listening.signal, capture: true };
    root.addEventListener("click", (event) => this.#onClick(event), options);
    root.addEventListener("keydown", (event) => this.#onKey(event), options);
    root.addEventListener("focusin", ({ target }) => this.#onFocus(target), options);
    this.#watch(document);
    // V14 can move the sheet to a window of its own at any time.
    for (const type of ["pointerover", "dragenter"])
      root.addEventListener(type, () => this.#watch(root.ownerDocument), options);
  }

  #watch(page: Document): void {
    if (this.#watched.has(page)) return;
    this.#watched.add(page);
    const options = { signal: this.#listening.signal, capture: true };
    for (const type of ["pointermove", "dragover"] as const)
      page.addEventListener(type, (event) => this.#onMove(event), options);
    for (const type of ["dragend", "drop"]) page.addEventListener(type, () => this.#onDragEnd(), options);
    page.addEventListener("dragstart", (event) => this.#onDragStart(event), options);
  }

  /** The piece that another was last in the way of, for which room can be made. */
  get refused(): Armour | undefined {
    return this.#outcome?.blocked;
  }

  get #outfit(): string {
    return this.actor.system.outfit.pieces.map(({ id, cells, ctc }) => [id, cells, ctc]).join();
  }

  #report(text: string, more: { problem?: boolean; blocked?: Armour } = {}): void {
    this.#outcome = { text, outfit: this.#outfit, ...more };
    this.#showStatus();
  }

  #showStatus(): void {
    const holding = this.#held && t("Fitting.holding", { name: this.#held.name });
    this.#ghost.say(this.#outcome?.text ?? holding ?? "", this.#outcome?.problem);
    this.#ghost.offerRoom(!!this.refused);
  }

  stop(): void {
    this.#release();
    this.#listening.abort();
  }

  /** Puts back what a re-render wiped. */
  refresh(): void {
    this.#button(this.#tabStop)?.setAttribute("tabindex", "0");
    if (this.#held?.actor && !this.#held.actor.items.has(this.#held.id)) this.#release();
    if (this.#outcome?.outfit !== this.#outfit) this.#outcome = undefined;
    this.#showStatus();
    if (!this.#held) return;
    this.#ghost.light(this.actor, pieceFor(this.actor, this.#held));
    if (this.#over) this.#point(this.#button(cellUnder(this.#over)));
  }

  /** Takes a carried piece up, and moves the focus to where it would fit. */
  pickUp(item: Armour): void {
    const { cells, misfit } = anywhere(pieceFor(this.actor, item), this.actor.system.outfit.pieces, ruleOptions());
    this.grabbed = undefined;
    if (misfit) this.#refuse(item, misfit);
    this.#hold(item);
    const first = this.#button(cells[0]);
    first?.focus();
    this.#point(first);
  }

  /** Puts a piece, the actor's or not, where `target` points on the array. */
  async place(item: Armour, target: EventTarget | null): Promise<void> {
    const { cells, misfit } = this.#aim(item, target);
    if (misfit) this.#refuse(item, misfit);
    const own = await acquire(this.actor, item);
    if (!own?.id) return;
    await wear({ actor: this.actor.uuid, item: own.id, cells });
    this.#report(
      t("Fitting.worn", { name: own.name, cells: cells.map(cellName).join(", "), ar: this.actor.system.ar }),
    );
  }

  async remove(item: Armour): Promise<void> {
    await takeOff({ actor: this.actor.uuid, item: item.id });
    this.#report(t("Fitting.takenOff", { name: item.name, ar: this.actor.system.ar }));
  }

  #refuse(item: Armour, misfit: Misfit): never {
    const refusal = misfitRefusal(pieceFor(this.actor, item), misfit);
    this.#report(refusal.message, { problem: true, blocked: "other" in misfit ? item : undefined });
    throw refusal;
  }

  #aim(item: Armour, target: EventTarget | null): Aim {
    const cell = cellUnder(target);
    return cell
      ? aim(pieceFor(this.actor, item), this.actor.system.outfit.pieces, cell, {
          ...ruleOptions(),
          grabbed: this.grabbed,
        })
      : OFF_ARRAY;
  }

  #button(cell: Cell | undefined): HTMLElement | undefined {
    return this.root.querySelector<HTMLElement>(`[data-cell=${cell}]`) ?? undefined;
  }

  #hold(item: Armour): void {
    this.#release();
    this.#held = item;
    this.#outcome = undefined;
    this.#ghost.light(this.actor, pieceFor(this.actor, item));
    this.#showStatus();
  }

  #release(): void {
    if (!this.#held) return;
    this.#held = this.#over = undefined;
    this.#ghost.clear(this.actor);
    this.#showStatus();
  }

  #point(target: EventTarget | null | undefined): void {
    const spot = closest(target ?? null, "[data-cell], .aa-board");
    const over = spot && this.root.contains(spot) ? spot : undefined;
    if (!this.#held || over === this.#over) return;
    this.#over = over;
    if (!over) this.#showStatus();
    this.#ghost.aim(this.actor, pieceFor(this.actor, this.#held), over && this.#aim(this.#held, over));
  }

  #onMove(event: MouseEvent): void {
    if (!this.#held) return;
    const inside = isElement(event.target) && this.root.contains(event.target);
    // Each open sheet holds what is dragged, but only the one under the pointer draws it.
    if (inside && Reflect.get(event, "pointerType") !== "touch")
      this.#ghost.follow(pieceFor(this.actor, this.#held), this.#held.system.material, event);
    else this.#ghost.stopFollowing();
    this.#point(event.target);
  }

  // A drag's data can be read only as it starts, once its source has set it, and its source may stop the event.
  #onDragStart({ target }: DragEvent): void {
    if (!isElement(target)) return;
    const read = (event: DragEvent): void => {
      const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      const uuid = String(Reflect.get(Object(data), "uuid") ?? "");
      this.grabbed = this.root.contains(target) ? cellUnder(target) : undefined;
      this.#dragged = this.actor.isOwner ? uuid : undefined;
      // A compendium's item may arrive after its drag is over.
      if (uuid) void fromUuid(uuid).then((item) => this.#dragged === uuid && isArmour(item) && this.#hold(item));
    };
    target.addEventListener("dragstart", read, { once: true });
    // If a render replaces the source meanwhile, the drag's end reaches nothing above it.
    target.addEventListener("dragend", () => this.#onDragEnd(), { once: true });
  }

  #onDragEnd(): void {
    this.#dragged = undefined;
    this.#release();
  }

  #onFocus(target: EventTarget | null): void {
    const cell = cellUnder(target);
    if (!cell) return;
    this.#button(this.#tabStop)?.setAttribute("tabindex", "-1");
    this.#button((this.#tabStop = cell))?.setAttribute("tabindex", "0");
    this.#point(target);
  }

  #wornAt(target: EventTarget | null): Armour | undefined {
    const item = this.actor.items.get(closest(target, "[data-cell]")?.dataset.itemId ?? "");
    return isArmour(item) && item.isOwner ? item : undefined;
  }

  #onClick(event: MouseEvent): void {
    const { target, detail } = event;
    const held = this.#held;
    const worn = this.#wornAt(target);
    const button = this.#button(cellUnder(target));
    if (detail > 1) return;
    if (held && button) {
      // After a refusal the piece stays in hand, for another try.
      if (this.#aim(held, target).misfit) return void attempt(() => this.place(held, target));
      this.#release();
      void runControl(event, button, () => this.place(held, target));
    } else if (worn) {
      this.#hold(worn);
      this.grabbed = cellUnder(target);
    } else if (held) {
      this.#release();
      if (this.grabbed && closest(target, ".aa-inventory .aa-empty")) void attempt(() => this.remove(held));
      // A refusal stands, as this click may be on Make room.
      else if (!this.#outcome) this.#report(t("Fitting.putBack"));
    } else if (detail) button?.blur();
  }

  #onKey(event: KeyboardEvent): void {
    const cell = cellUnder(event.target);
    const arrow = ARROWS[event.key];
    const worn = this.#wornAt(event.target);
    if (event.key === "Escape" && this.#held) {
      this.#release();
      this.#report(t("Fitting.putBack"));
    } else if (cell && arrow) {
      this.#button(neighbour(cell, arrow))?.focus();
    } else if (cell && (event.key === "Delete" || event.key === "Backspace")) {
      this.#release();
      if (worn) void attempt(() => this.remove(worn));
    } else return;
    // Foundry would close the sheet, pan the map or delete the selected token.
    event.preventDefault();
    event.stopPropagation();
  }
}

/** The next cell that way; the last of its row, if the row is too short. */
function neighbour(cell: Cell, [down, right]: [number, number]): Cell {
  for (let column = columnOf(cell) + right; column > 0; column--) {
    const next = cellAt(rowIndexOf(cell) + down, column);
    if (next) return next;
  }
  return cell;
}
