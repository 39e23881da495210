/** The figure cropped to a disc, as a token or a portrait. */
import { renderElement } from "../views/dom.js";
import { frameOf } from "./body.js";
import { blankCanvas, imageOf } from "./raster.js";
import { figureView, type Figure } from "./view.js";

/** Plain data, whose JSON is the key to its picture. */
export interface Medallion {
  figure: Figure;
  pixels: number;
  /** Head and shoulders, where a token goes down to the belt. */
  bust?: boolean;
  lying?: boolean;
  side?: "friendly" | "hostile";
}

const COLOURS = {
  friendly: { rim: "#2f6f9f", ground: "#dfe6e0" },
  hostile: { rim: "#a3301f", ground: "#efdcc0" },
  neutral: { rim: "#8a7448", ground: "#e7dcc2" },
};
const LYING_GROUND = "#8d867b";
/** In the figure's units: from the neck to over a helm, and the disc's radius. */
const [HEADROOM, RADIUS] = [78, 100];

export async function paint({ figure, pixels, bust, lying, side }: Medallion): Promise<HTMLCanvasElement> {
  const { neck, hip } = frameOf(figure.look);
  const [top, bottom] = [neck - HEADROOM, bust ? neck + 44 : hip + 10];
  const { rim, ground } = COLOURS[side ?? "neutral"];
  const svg = await renderElement("figure/medallion", {
    figure: figureView(figure, { uid: "medallion", small: true }),
    pixels,
    rim,
    ground: lying ? LYING_GROUND : ground,
    crop: `rotate(${lying ? -80 : 0}) scale(${(2 * RADIUS) / (bottom - top)}) translate(0 ${-(top + bottom) / 2})`,
  });
  const pen = blankCanvas(pixels, pixels);
  pen.drawImage(await imageOf(svg), 0, 0);
  return pen.canvas;
}
