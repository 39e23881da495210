/** Save as picture: the figure beside a list of what it wears, as a PNG. */
import type { Fighter } from "../../data/inventory.js";
import { t } from "../../host/text.js";
import { observes } from "../../host/tokens.js";
import { maskOf } from "../../rules/array.js";
import { isWorn } from "../../rules/piece.js";
import { rowNames, stateName } from "../views/board.js";
import { renderElement } from "../views/dom.js";
import { figureOf } from "./adapter.js";
import { blankCanvas, imageOf } from "./raster.js";
import { figureView } from "./view.js";
import { wrapped } from "./wrap.js";

const [WIDTH, HEIGHT] = [1600, 1200];
const FIGURE = { x: 20, y: 20, width: 820, height: 1160 };
/** Wider than on the sheet, for hats on hats. */
const VIEW_BOX = "-112 -14 224 317";
const TEXT = { x: 890, width: 660, listTop: 370, listHeight: 800, pitch: 110 };
/** A name is set in the largest of these at which it is no taller than `NAME_HEIGHT`. */
const NAME_SIZES = [84, 60, 44, 30];
const NAME_HEIGHT = 180;
const [PAPER, INK, FAINT, ACCENT] = ["#f4ecd9", "#2a2118", "#5f5240", "#8c2a1b"];
const [SERIF, SANS] = ['"Array Serif", Georgia, serif', '"Array Sans", sans-serif'];

async function figureImage(actor: Fighter): Promise<HTMLImageElement> {
  const svg = await renderElement("figure/picture", figureView(figureOf(actor), { uid: "picture" }));
  const { width, height } = FIGURE;
  // Firefox draws an SVG on a canvas only if it has a size.
  for (const [name, value] of Object.entries({ width, height, viewBox: VIEW_BOX })) svg.setAttribute(name, `${value}`);
  return imageOf(svg);
}

/** An SVG that is drawn as an image loads no other, so a beast's picture is drawn by itself. */
async function drawBeast(pen: CanvasRenderingContext2D, src: string): Promise<void> {
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src });
  await image.decode();
  const scale = Math.min(FIGURE.width / image.width, FIGURE.height / image.height);
  const [width, height] = [scale * image.width, scale * image.height];
  pen.drawImage(image, FIGURE.x + (FIGURE.width - width) / 2, (HEIGHT - height) / 2, width, height);
}

function nameLines(pen: CanvasRenderingContext2D, name: string): { lines: string[]; size: number } {
  let [lines, size] = [[name], 0];
  for (size of NAME_SIZES) {
    pen.font = `700 ${size}px ${SERIF}`;
    lines = wrapped(name, (line) => pen.measureText(line).width <= TEXT.width);
    if (lines.length * size <= NAME_HEIGHT) break;
  }
  return { lines: lines.slice(0, NAME_HEIGHT / size), size };
}

export async function savePicture(actor: Fighter): Promise<void> {
  const pen = blankCanvas(WIDTH, HEIGHT);
  const write = (text: string, y: number, font: string, colour: string): void => {
    Object.assign(pen, { font, fillStyle: colour });
    pen.fillText(text, TEXT.x, y, TEXT.width);
  };
  await Promise.all([document.fonts.load(`700 1em ${SERIF}`), document.fonts.load(`1em ${SANS}`)]);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const { picture } = figureOf(actor);
  if (picture) await drawBeast(pen, picture);
  else pen.drawImage(await figureImage(actor), FIGURE.x, FIGURE.y);

  const seen = observes(actor);
  const { lines, size } = nameLines(pen, actor.name);
  lines.forEach((line, index) => write(line, 170 + index * size, `700 ${size}px ${SERIF}`, INK));
  const drop = (lines.length - 1) * size;
  pen.translate(0, drop);
  if (seen) write(t("Figure.rating", { ar: actor.system.ar }), 240, `44px ${SANS}`, ACCENT);
  pen.fillRect(TEXT.x, 276, TEXT.width, 3);
  const worn = actor.system.outfit.pieces.filter(isWorn).sort((a, b) => maskOf(a.cells) - maskOf(b.cells));
  const pitch = Math.min(TEXT.pitch, (TEXT.listHeight - drop) / worn.length);
  worn.forEach((piece, index) => {
    const [y, rows] = [TEXT.listTop + index * pitch, rowNames(piece.cells)];
    write(piece.name, y, `700 ${0.42 * pitch}px ${SERIF}`, INK);
    const note = seen ? t("Figure.wear", { rows, state: stateName(piece) }) : rows;
    write(note, y + 0.36 * pitch, `${0.3 * pitch}px ${SANS}`, FAINT);
  });
  Object.assign(document.createElement("a"), { href: pen.canvas.toDataURL(), download: `${actor.name}.png` }).click();
}
