import { PACKED_BYTES } from "./screen.ts";

/** The colour of a lit pixel, as red, green and blue. */
export const PHOSPHORS = Object.freeze({
  amber: [0xe6, 0xa0, 0x20],
  white: [0xf0, 0xf0, 0xf0],
  green: [0x33, 0xf0, 0x33],
} as const);

export type Phosphor = keyof typeof PHOSPHORS;

/** The bytes of a 1024 x 600 `ImageData`. */
export type Rgba = Uint8ClampedArray | Uint8Array;

const OPAQUE = 0xff << 24;

export function rgbaWord([red, green, blue]: readonly number[]): number {
  return OPAQUE | (blue << 16) | (green << 8) | red;
}

export function rgbaWords(rgba: Rgba): Int32Array {
  return new Int32Array(rgba.buffer, rgba.byteOffset, rgba.byteLength / 4);
}

/** Converts a packed frame, or the RGB565 pixels themselves, into the picture that is shown. */
export function presentFrame(source: Uint8Array | Uint16Array, rgba: Rgba, phosphor: Phosphor): void {
  const lit = rgbaWord(PHOSPHORS[phosphor]);
  if (source instanceof Uint16Array) presentPixels(source, rgbaWords(rgba), lit);
  else presentPacked(source, rgbaWords(rgba), lit);
}

// Both loops spread a pixel's bit over a word by a signed shift, and so take no branch that a dither would defeat.

function presentPacked(packed: Uint8Array, out: Int32Array, lit: number): void {
  for (let i = 0; i < PACKED_BYTES; i++) {
    const byte = packed[i];
    const at = i << 3;
    out[at] = OPAQUE | (lit & ((byte << 24) >> 31));
    out[at + 1] = OPAQUE | (lit & ((byte << 25) >> 31));
    out[at + 2] = OPAQUE | (lit & ((byte << 26) >> 31));
    out[at + 3] = OPAQUE | (lit & ((byte << 27) >> 31));
    out[at + 4] = OPAQUE | (lit & ((byte << 28) >> 31));
    out[at + 5] = OPAQUE | (lit & ((byte << 29) >> 31));
    out[at + 6] = OPAQUE | (lit & ((byte << 30) >> 31));
    out[at + 7] = OPAQUE | (lit & ((byte << 31) >> 31));
  }
}

function presentPixels(pixels: Uint16Array, out: Int32Array, lit: number): void {
  const pairs = new Int32Array(pixels.buffer, pixels.byteOffset, pixels.length / 2);
  for (let i = 0; i < PACKED_BYTES * 4; i += 2) {
    const first = pairs[i];
    const second = pairs[i + 1];
    const at = i << 1;
    out[at] = OPAQUE | (lit & ((first << 16) >> 31));
    out[at + 1] = OPAQUE | (lit & (first >> 31));
    out[at + 2] = OPAQUE | (lit & ((second << 16) >> 31));
    out[at + 3] = OPAQUE | (lit & (second >> 31));
  }
}
