import { keptBits, shadeOf } from "./dither.ts";
import type { Framebuffer } from "./framebuffer.ts";
import { WORDS_IN_ROW } from "./pen.ts";
import { CONTENT_BOTTOM, CONTENT_TOP } from "./screen.ts";

/** How many frames show a mix of the two pictures. */
export const TRANSITION_TICKS = 4;

/** Over the new picture, paints what is left of the old one in a transition's frame `step`, from 0. */
export function paintRemains(frame: Framebuffer, old: Uint8Array, step: number): void {
  const shade = shadeOf((step + 1) / (TRANSITION_TICKS + 1));
  for (let y = CONTENT_TOP; y < CONTENT_BOTTOM; y++) {
    const kept = keptBits(shade, y);
    for (let word = y * WORDS_IN_ROW; word < (y + 1) * WORDS_IN_ROW; word++) {
      const at = 4 * word;
      frame.paintWord(word, kept, (old[at] << 24) | (old[at + 1] << 16) | (old[at + 2] << 8) | old[at + 3]);
    }
  }
  frame.touched = true;
}
