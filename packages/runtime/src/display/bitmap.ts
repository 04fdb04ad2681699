import { LIT, type Picture, TRANSPARENT } from "./art.ts";
import type { Shape } from "./shape.ts";
import type { Stamp } from "./stamp.ts";

/** A picture compiled for the blit: rows of 32-bit words, the leftmost pixel in the top bit. It is a constant. */
export interface Bitmap {
  readonly kind: "bitmap";
  readonly width: number;
  readonly height: number;
  /** Words in a row. */
  readonly stride: number;
  /** The pixels that are not transparent. */
  readonly mask: Int32Array;
  /** Those of them that are lit. */
  readonly ink: Int32Array;
  /** The shape that it is a picture of, if any. */
  readonly shape: Shape | null;
  /** The blit's cache, by scale and flip. A bitmap that may not live long has none. */
  readonly stamps: (Stamp | undefined)[] | null;
  /** The cache of `litPart`. */
  readonly litParts: Bitmap[];
  readonly modelBytes: number;
}

const BITMAP_BYTES = 256;

/** What a bitmap of this size counts as live data. */
export function bitmapBytes(width: number, height: number): number {
  return BITMAP_BYTES + Math.ceil(width / 32) * height * 8;
}

export function bitmapOf(
  width: number,
  height: number,
  mask: Int32Array,
  ink: Int32Array,
  shape: Shape | null = null,
  stamps: Bitmap["stamps"] = [],
): Bitmap {
  const stride = Math.ceil(width / 32);
  return Object.freeze({
    kind: "bitmap",
    width,
    height,
    stride,
    mask,
    ink,
    shape,
    stamps,
    litParts: [],
    modelBytes: bitmapBytes(width, height) + (shape?.modelBytes ?? 0),
  });
}

/** For a bitmap that is made while the game runs. The room for stamps is never given back, so it must take none. */
export function withoutStamps({ width, height, mask, ink, shape }: Bitmap): Bitmap {
  return bitmapOf(width, height, mask, ink, shape, null);
}

export function compileBitmap({ width, height, pixels }: Picture): Bitmap {
  const stride = Math.ceil(width / 32);
  const mask = new Int32Array(stride * height);
  const ink = new Int32Array(stride * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixels[y * width + x];
      const word = y * stride + (x >> 5);
      const bit = 1 << (31 - (x & 31));
      if (pixel !== TRANSPARENT) mask[word] |= bit;
      if (pixel === LIT) ink[word] |= bit;
    }
  }
  return bitmapOf(width, height, mask, ink);
}

/**
 * A bitmap that looks the same when painted over black, but needs fewer stores. Each group of four pixels in a row is
 * made opaque if any of them is lit, and transparent otherwise.
 */
export function litPart(bitmap: Bitmap): Bitmap {
  if (bitmap.litParts.length === 0) {
    const { width, height, stride, ink } = bitmap;
    const mask = ink.map((word, i) => {
      const pairs = word | (word >>> 2);
      const inRow = i % stride === stride - 1 ? -1 << (32 * stride - width) : -1;
      return Math.imul((pairs | (pairs >>> 1)) & 0x11111111, 15) & inRow;
    });
    bitmap.litParts.push(bitmapOf(width, height, mask, ink));
  }
  return bitmap.litParts[0];
}

/** Pixel (x, y) of a bitmap's mask or ink, as 0 or 1. */
export function bitAt(plane: Int32Array, stride: number, x: number, y: number): number {
  return (plane[y * stride + (x >> 5)] >>> (31 - (x & 31))) & 1;
}

/** The 32 pixels of row `y` that start at `x`. Those outside the row are 0. */
export function bitsFrom(plane: Int32Array, stride: number, x: number, y: number): number {
  const word = x >> 5;
  const shift = x & 31;
  const first = word >= 0 && word < stride ? plane[y * stride + word] : 0;
  if (shift === 0) return first;
  const second = word >= -1 && word + 1 < stride ? plane[y * stride + word + 1] : 0;
  return (first << shift) | (second >>> (32 - shift));
}

/** Whether two masks share a pixel, with the top left of `b` at the whole offset (dx, dy) from that of `a`. */
export function masksOverlap(a: Bitmap, b: Bitmap, dx: number, dy: number): boolean {
  const right = Math.min(a.width, dx + b.width);
  const bottom = Math.min(a.height, dy + b.height);
  if (right <= Math.max(0, dx)) return false;
  for (let y = Math.max(0, dy); y < bottom; y++) {
    for (let x = Math.max(0, dx); x < right; x += 32) {
      if ((bitsFrom(a.mask, a.stride, x, y) & bitsFrom(b.mask, b.stride, x - dx, y - dy)) !== 0) return true;
    }
  }
  return false;
}
