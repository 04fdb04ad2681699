import { BLACK, LIT, type Picture } from "@amberdeck/runtime/display";

/** Red, green, blue and alpha, a byte each, row by row. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

export interface ImageRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Shading {
  readonly invert?: boolean;
  readonly dither?: boolean;
  /** A colour, 0xRRGGBB, that is transparent whatever its alpha. */
  readonly clear?: number;
}

/** What the budget is charged for a picture beyond its pixels, so that millions of tiny ones are refused. */
export const PICTURE_OVERHEAD = 512;

/** Luma is Rec. 601's, in thousandths, so that it is exact. */
const WHITE = 255_000;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The 1-bit picture of part of an image. The dither is ordered, so that a sprite's frames do not shimmer. */
export function toPicture(image: Image, part: ImageRect, { invert = false, dither, clear }: Shading): Picture {
  const { width, height } = part;
  const { rgba } = image;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = ((part.y + y) * image.width + part.x + x) * 4;
      if (rgba[at + 3] < 128 || ((rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2]) === clear) continue;
      const luma = 299 * rgba[at] + 587 * rgba[at + 1] + 114 * rgba[at + 2];
      const threshold = dither ? (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16 : 0.5;
      pixels[y * width + x] = luma >= threshold * WHITE !== invert ? LIT : BLACK;
    }
  }
  return { width, height, pixels };
}
