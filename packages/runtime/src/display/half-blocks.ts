import type { Pen } from "./pen.ts";
import { CELL, COLS, CONTENT_ROWS } from "./screen.ts";

const BLOCK_ROWS = 2 * CONTENT_ROWS;
const BLOCK_HEIGHT = CELL / 2;

export function makeBlocks(): Uint8Array {
  return new Uint8Array(COLS * BLOCK_ROWS);
}

/** Sets a rectangle of blocks, cut at the edges, and gives the number of rows written. */
export function storeBlocks(blocks: Uint8Array, x: number, y: number, w: number, h: number, on: boolean): number {
  const left = Math.max(0, x);
  const right = Math.min(COLS, x + w);
  const top = Math.max(0, y);
  const bottom = Math.min(BLOCK_ROWS, y + h);
  if (left >= right || top >= bottom) return 0;
  for (let row = top; row < bottom; row++) blocks.fill(on ? 1 : 0, row * COLS + left, row * COLS + right);
  return bottom - top;
}

/** The pen must have no camera. */
export function paintBlockRect(pen: Pen, x: number, y: number, w: number, h: number, lit: boolean): void {
  pen.fill(x * CELL, y * BLOCK_HEIGHT, w * CELL, h * BLOCK_HEIGHT, lit);
}

/** Paints the blocks that are on, and leaves the rest of the picture as it is. */
export function paintBlocks(pen: Pen, blocks: Uint8Array, lit: boolean): void {
  for (let row = 0; row < BLOCK_ROWS; row++) {
    for (let start = 0; start < COLS; start++) {
      let end = start;
      while (end < COLS && blocks[row * COLS + end] !== 0) end++;
      if (end > start) paintBlockRect(pen, start, row, end - start, 1, lit);
      start = end;
    }
  }
}
