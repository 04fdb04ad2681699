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

/** The two RGBA pixels of each pair of bits as one 64-bit integer. As a double, white would be a NaN. */
const PAIRS = new BigInt64Array(4);
const PAIR_WORDS = new Int32Array(PAIRS.buffer);

/** Converts a packed frame, or the RGB565 pixels themselves, into the picture that is shown. */
export function presentFrame(source: Uint8Array | Uint16Array, rgba: Rgba, phosphor: Phosphor): void {
  const lit = rgbaWord(PHOSPHORS[phosphor]);
  for (let i = 0; i < PAIR_WORDS.length; i++) PAIR_WORDS[i] = (i >> 1) & (2 >> (i & 1)) ? lit : OPAQUE;
  const out = new BigInt64Array(rgba.buffer, rgba.byteOffset, rgba.byteLength / 8);
  if (source instanceof Uint16Array)
    presentPixels(new Int32Array(source.buffer, source.byteOffset, source.length / 2), out);
  else presentPacked(source, out);
}

// Both loops store two pixels at a time. They do not branch on pixels, since a dither would make the processor
// mispredict. Indices are made with `|`, which needs no overflow check.

function presentPacked(packed: Uint8Array, out: BigInt64Array): void {
  for (let i = 0; i < PACKED_BYTES; i++) {
    const byte = packed[i];
    const at = i << 2;
    out[at] = PAIRS[byte >> 6];
    out[at | 1] = PAIRS[(byte >> 4) & 3];
    out[at | 2] = PAIRS[(byte >> 2) & 3];
    out[at | 3] = PAIRS[byte & 3];
  }
}

function pairBits(word: number): number {
  return ((word >> 14) & 2) | (word >>> 31);
}

function presentPixels(pairs: Int32Array, out: BigInt64Array): void {
  for (let i = 0; i < 4 * PACKED_BYTES; i = (i + 4) | 0) {
    out[i] = PAIRS[pairBits(pairs[i])];
    out[i | 1] = PAIRS[pairBits(pairs[i | 1])];
    out[i | 2] = PAIRS[pairBits(pairs[i | 2])];
    out[i | 3] = PAIRS[pairBits(pairs[i | 3])];
  }
}
