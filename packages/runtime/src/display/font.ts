import { type Bitmap, bitmapOf } from "./bitmap.ts";
import { FONT_ROWS } from "./font-rows.ts";
import { CELL } from "./screen.ts";

const WHOLE_CELL = new Int32Array(CELL).fill(0xff << 24);

const INKS = FONT_ROWS.map((rows) => {
  const ink = new Int32Array(CELL);
  for (let y = 0; y < CELL; y++) ink[y] = Number.parseInt(rows.slice(2 * y, 2 * y + 2), 16) << 24;
  return ink;
});

/** Each code's lit pixels, with the rest transparent. */
export const GLYPHS: readonly Bitmap[] = INKS.map((ink) => bitmapOf(CELL, CELL, ink, ink));

/** Each code's lit pixels, on black. */
export const CELL_GLYPHS: readonly Bitmap[] = INKS.map((ink) => bitmapOf(CELL, CELL, WHOLE_CELL, ink));
