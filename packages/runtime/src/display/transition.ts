import { keptBits, sixteenths } from "./dither.ts";
import type { Framebuffer } from "./framebuffer.ts";
import { COLS, CONTENT_BOTTOM, CONTENT_TOP } from "./screen.ts";

/** How many frames show a mix of the two pictures. */
export const TRANSITION_TICKS = 4;

/** Over the picture `shown`, paints what is left of the old one in a transition's frame `step`, from 0. */
export function paintRemains(frame: Framebuffer, shown: Uint8Array, old: Uint8Array, step: number): void {
  const gone = sixteenths((step + 1) / (TRANSITION_TICKS + 1));
  for (let y = CONTENT_TOP; y < CONTENT_BOTTOM; y++) {
    const kept = keptBits(gone, y) & 0xff;
    if (kept === 0) continue;
    for (let i = y * COLS, end = i + COLS; i < end; i++) {
      const changed = (shown[i] ^ old[i]) & kept;
      if (changed !== 0) frame.paintByte(i, shown[i] ^ changed);
    }
  }
  frame.touched = true;
}
