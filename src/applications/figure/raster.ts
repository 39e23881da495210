/** From a drawing in SVG to pixels. */
export function imageOf(svg: Element): Promise<HTMLImageElement> {
  const src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  // Not `decode`, which may wait for a frame, and a hidden tab has none.
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.addEventListener("load", () => resolve(image));
    image.addEventListener("error", () => reject(new Error("This browser could not draw the figure.")));
    image.src = src;
  });
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("This browser gave no canvas to draw on.");
  return pen;
}
