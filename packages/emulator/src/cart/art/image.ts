import { BLACK, LIT, type Picture, type SliceKey } from "@amberdeck/runtime/display";

/** Red, green, blue and alpha, a byte each, row by row. */
export interface Image {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** A named run of a file's images. */
export interface Tag {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly isReversed: boolean;
  readonly isPingPong: boolean;
  /** 0 is for ever. */
  readonly repeats: number;
}

export interface Slice {
  readonly name: string;
  readonly keys: readonly SliceKey[];
}

/** What a file of one or more images holds. */
export interface ImageFile {
  readonly images: Iterable<Image>;
  /** Of each image, in milliseconds. A still picture has none. */
  readonly durations: readonly number[];
  readonly tags: readonly Tag[];
  readonly slices: readonly Slice[];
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
}

/** What the budget is charged for a picture beyond its pixels, so that millions of tiny ones are refused. */
export const PICTURE_OVERHEAD = 512;

/** Luma is Rec. 601's, in thousandths, so that it is exact. */
const WHITE = 255_000;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The 1-bit picture of part of an image. The dither is ordered, so that a sprite's frames do not shimmer. */
export function toPicture(image: Image, part: ImageRect, { invert = false, dither }: Shading): Picture {
  const { width, height } = part;
  const { rgba } = image;
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = ((part.y + y) * image.width + part.x + x) * 4;
      if (rgba[at + 3] < 128) continue;
      const luma = 299 * rgba[at] + 587 * rgba[at + 1] + 114 * rgba[at + 2];
      const threshold = dither ? (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16 : 0.5;
      pixels[y * width + x] = luma >= threshold * WHITE !== invert ? LIT : BLACK;
    }
  }
  return { width, height, pixels };
}
