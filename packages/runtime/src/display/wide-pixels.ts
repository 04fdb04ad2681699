// Each module that paints makes its own copy of these tables. The engine treats a private table as a constant, but
// checks one that a bundle exports from chunk to chunk at every use, which slows the blit by about a quarter.

import { LIT_565 } from "./screen.ts";

/** The four pixels of each nibble as one double, JavaScript's widest plain store. None is a NaN, so none is altered. */
export function quadTable(): Float64Array {
  const pixels = Uint16Array.from({ length: 64 }, (_, i) => ((i >> 2) & (8 >> (i & 3)) ? LIT_565 : 0));
  return new Float64Array(pixels.buffer);
}

/** The two pixels of each pair of bits as one word. */
export function pairTable(): Int32Array {
  return Int32Array.of(0, LIT_565 << 16, LIT_565, (LIT_565 << 16) | LIT_565);
}
