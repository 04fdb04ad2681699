import { LIT, type Picture, TRANSPARENT } from "../art.ts";

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The blit as its definition reads, a pixel at a time, in content coordinates. It shares no code with the real one. */
export function naiveBlit(
  screen: Uint16Array,
  { width, height, pixels }: Picture,
  left: number,
  top: number,
  flip = 0,
  scale = 1,
  invert = false,
  fade = 0,
): void {
  for (let dy = 0; dy < height * scale; dy++) {
    for (let dx = 0; dx < width * scale; dx++) {
      const x = left + dx;
      const y = top + dy + 8;
      if (x < 0 || x >= 1024 || y < 8 || y >= 592) continue;
      const col = (dx / scale) | 0;
      const row = (dy / scale) | 0;
      const pixel = pixels[(flip & 2 ? height - 1 - row : row) * width + (flip & 1 ? width - 1 - col : col)];
      if (pixel === TRANSPARENT || BAYER[(y & 3) * 4 + (x & 3)] < fade) continue;
      screen[y * 1024 + x] = (pixel === LIT) !== invert ? 0xe504 : 0;
    }
  }
}
