import type { Framebuffer } from "./framebuffer.ts";
import { LIT_565, SCREEN_WIDTH } from "./screen.ts";
import { pairTable, quadTable } from "./wide-pixels.ts";

const QUADS = quadTable();
const PAIRS = pairTable();

/**
 * A small bitmap at one scale and flip, as the list of stores that paint it: four pixels wide, then two, then one. So
 * drawing it reads no pixel, tests no mask and takes no branch. A store is its byte offset, then four bits of pattern.
 */
export interface Stamp {
  readonly stores: Int32Array;
  readonly quadsEnd: number;
  readonly pairsEnd: number;
}

/** `pixelAt` gives 1 for lit, 0 for black, and -1 for transparent. */
export function compileStamp(width: number, height: number, pixelAt: (x: number, y: number) => number): Stamp {
  const byWidth: Record<number, number[]> = { 4: [], 2: [], 1: [] };
  for (let y = 0; y < height; y++) {
    for (let start = 0; start < width; start++) {
      let end = start;
      while (end < width && pixelAt(end, y) >= 0) end++;
      const size = end - start >= 4 ? 4 : Math.min(2, end - start);
      for (let next = start; next < end; next += size) {
        // A run's last store overlaps the one before it, which is cheaper than narrower ones.
        const x = Math.min(next, end - size);
        let pattern = 0;
        for (let i = 0; i < size; i++) pattern = (pattern << 1) | pixelAt(x + i, y);
        byWidth[size].push(((2 * (y * SCREEN_WIDTH + x)) << 4) | pattern);
      }
      start = end;
    }
  }
  const quadsEnd = byWidth[4].length;
  const stores = Int32Array.from(byWidth[4].concat(byWidth[2], byWidth[1]));
  return { stores, quadsEnd, pairsEnd: quadsEnd + byWidth[2].length };
}

/** The whole stamp must lie on the screen. */
export function pressStamp(frame: Framebuffer, stamp: Stamp, x: number, y: number, invert: boolean): void {
  const { unaligned } = frame;
  const { stores, quadsEnd, pairsEnd } = stamp;
  const origin = (y * SCREEN_WIDTH + x) << 1;
  const swap = invert ? 15 : 0;
  let i = 0;
  // Each turn of the loop makes four stores, because the engine checks its stack and both arrays again in every turn.
  for (; i + 3 < quadsEnd; i += 4) {
    const a = stores[i] ^ swap;
    const b = stores[i + 1] ^ swap;
    const c = stores[i + 2] ^ swap;
    const d = stores[i + 3] ^ swap;
    unaligned.setFloat64((origin + (a >> 4)) | 0, QUADS[a & 15], true);
    unaligned.setFloat64((origin + (b >> 4)) | 0, QUADS[b & 15], true);
    unaligned.setFloat64((origin + (c >> 4)) | 0, QUADS[c & 15], true);
    unaligned.setFloat64((origin + (d >> 4)) | 0, QUADS[d & 15], true);
  }
  for (; i < quadsEnd; i++) {
    const store = stores[i];
    unaligned.setFloat64((origin + (store >> 4)) | 0, QUADS[(store ^ swap) & 15], true);
  }
  for (; i < pairsEnd; i++) {
    const store = stores[i];
    unaligned.setInt32((origin + (store >> 4)) | 0, PAIRS[(store ^ swap) & 3], true);
  }
  for (const end = stores.length; i < end; i++) {
    const store = stores[i];
    unaligned.setUint16((origin + (store >> 4)) | 0, -((store ^ swap) & 1) & LIT_565, true);
  }
}
