/** As much of PixiJS 7 as it takes to swap a token's texture. */

/** What the sandbox takes any image file's size to be, which is unlike a swapped texture's. */
const FILE_PIXELS = 400;

/** Holds every texture that was made from a canvas, until it is destroyed. */
export const TextureCache: Record<string, Texture> = {};
let made = 0;

export class Texture {
  static readonly EMPTY = new Texture("");

  destroyed = false;
  readonly #id = `pixiid_${made++}`;
  readonly width: number;
  readonly height: number;

  constructor(readonly source: string | HTMLCanvasElement) {
    [this.width, this.height] = typeof source === "string" ? [FILE_PIXELS, FILE_PIXELS] : [source.width, source.height];
  }

  static from(source: HTMLCanvasElement): Texture {
    const texture = new Texture(source);
    return (TextureCache[texture.#id] = texture);
  }

  /** The pixels are freed only with `destroyBase`. */
  destroy(destroyBase = false): void {
    this.destroyed = true;
    if (destroyBase) Reflect.deleteProperty(TextureCache, this.#id);
  }
}

/** It keeps its scale when its texture changes, and so changes its size. */
export class Mesh {
  texture = Texture.EMPTY;
  #scale = 1;

  get width(): number {
    return this.#scale * this.texture.width;
  }

  fit(width: number, height: number): void {
    this.#scale = Math.min(width / this.texture.width, height / this.texture.height);
  }
}
