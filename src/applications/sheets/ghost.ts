/** What the array shows while a piece is held. It only touches what is already drawn: no write, no re-render. */
import { misfitRefusal } from "../../actions/inventory/misfit.js";
import { ruleOptions } from "../../host/settings.js";
import { t } from "../../host/text.js";
import type { Fighter } from "../../data/inventory.js";
import type { Aim } from "../../rules/aim.js";
import { materialNamed, type Material } from "../../rules/materials.js";
import type { Piece } from "../../rules/piece.js";
import { placements } from "../../rules/placement.js";
import { statChanges } from "../../rules/stats.js";
import { changeText } from "../outfits/verdict.js";
import { cellName, drawnShape, arText } from "../views/board.js";
import { strapPath, tilePath } from "../views/tiles.js";
import { rowsView } from "./fighter-contexts.js";

const POINTER_GAP = 14;

export class Ghost {
  #follower: SVGElement | undefined;

  constructor(private readonly root: HTMLElement) {}

  #each(selector: string, change: (element: HTMLElement) => unknown): void {
    for (const element of this.root.querySelectorAll<HTMLElement>(selector)) change(element);
  }

  /** Shows a line under the array, which a screen reader also speaks. */
  say(text: string, problem = false): void {
    this.#each(".aa-status", (status) => status.classList.toggle("aa-refused", problem));
    this.#each(".aa-status-text", (line) => (line.textContent = text));
  }

  offerRoom(offered: boolean): void {
    this.#each("[data-action=makeRoom]", (button) => (button.hidden = !offered));
  }

  /** Lights the cells where the piece could go. */
  light(actor: Fighter, piece: Piece | undefined): void {
    const legal = piece ? placements(piece, actor.system.outfit.pieces, ruleOptions()).flat() : [];
    this.root.classList.toggle("aa-holding", !!piece);
    this.#each("[data-cell]", (button) =>
      button.classList.toggle(
        "aa-legal",
        legal.some((cell) => cell === button.dataset.cell),
      ),
    );
    this.#each("[data-tile]", (tile) => tile.classList.toggle("aa-lifted", tile.dataset.tile === piece?.id));
  }

  /** Shows the piece where it is aimed, with what AR and soak would become, or why it can't go there. */
  aim(actor: Fighter, piece: Piece | undefined, { cells, misfit }: Aim = { cells: [] }): void {
    this.#each(".aa-ghost", (ghost) => ghost.classList.toggle("aa-refused", !!misfit));
    this.#each(".aa-ghost path", (path) => path.setAttribute("d", tilePath(cells)));
    this.#each("[data-would]", (note) => (note.textContent = ""));
    if (piece && misfit) this.say(misfitRefusal(piece, misfit).message, true);
    if (!piece || misfit || cells.length === 0) return;
    const pieces = [...actor.system.outfit.pieces.filter(({ id }) => id !== piece.id), { ...piece, cells }];
    const stats = actor.system.statsWith(pieces);
    const before = rowsView(actor);
    const changed = rowsView(actor, pieces).filter(({ soak }, index) => soak !== before[index]?.soak);
    for (const { id, soak } of changed) this.#each(`[data-would=${id}]`, (note) => (note.textContent = `→${soak}`));
    const ar = arText(stats);
    this.#each("[data-would=ar]", (note) => (note.textContent = `→ ${ar}`));
    const soaks = changed.map(({ name, soak }) => t("Fitting.soak", { row: name, soak }));
    const powers = statChanges(actor.system.statsWith(), actor.system.statsWith(pieces))
      .filter(({ stat }) => stat !== "ar")
      .map(changeText);
    const fits = t("Fitting.fits", { cells: cells.map(cellName).join(", "), ar: stats.ar });
    this.say([fits, ...soaks, powers.join(", ")].join(" ").trim());
  }

  follow(piece: Piece, material: Material, { clientX, clientY }: MouseEvent): void {
    this.#follower ??= this.#makeFollower(piece, material);
    this.#follower?.style.setProperty("translate", `${clientX + POINTER_GAP}px ${clientY + POINTER_GAP}px`);
  }

  // On the body, as it has to leave the sheet's window.
  #makeFollower(piece: Piece, material: Material): SVGElement | undefined {
    const pattern = this.root.querySelector<HTMLTemplateElement>("template.aa-follower-pattern");
    const page = this.root.ownerDocument;
    const follower = pattern && page.importNode(pattern.content, true).querySelector("svg");
    if (!follower) return undefined;
    const drawn = piece.cells.length > 0 ? piece.cells : drawnShape(piece);
    follower.style.setProperty("--aa-hue", materialNamed(material).hue);
    follower.querySelector(".aa-tile-body")?.setAttribute("d", tilePath(drawn));
    follower.querySelector(".aa-strap")?.setAttribute("d", strapPath(drawn));
    page.body.append(follower);
    const { x, y } = follower.getBBox();
    follower.viewBox.baseVal.x = x;
    follower.viewBox.baseVal.y = y;
    return follower;
  }

  clear(actor: Fighter): void {
    this.light(actor, undefined);
    this.aim(actor, undefined);
    this.stopFollowing();
  }

  stopFollowing(): void {
    this.#follower?.remove();
    this.#follower = undefined;
  }
}
