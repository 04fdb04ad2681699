import { blit } from "./blit.ts";
import { CELL_GLYPHS } from "./font.ts";
import type { Pen } from "./pen.ts";
import { CELL, COLS, CONTENT_ROWS, CONTENT_TOP, SCREEN_WIDTH } from "./screen.ts";

// A cell is a glyph's code, its two colours, its scale less one, and which of a big glyph's cells this is.
const FG = 1 << 8;
const BG = 1 << 9;
const SCALE_SHIFT = 10;
const PART_X_SHIFT = 14;
const PART_Y_SHIFT = 18;

/** A line of glyphs in cells. `row` counts from 1, and a glyph covers `scale` cells each way. */
export interface CellRun {
  readonly col: number;
  readonly row: number;
  readonly glyphs: string;
  readonly fg: boolean;
  readonly bg: boolean;
  readonly scale: number;
}

export function makeCells(): Int32Array {
  return new Int32Array(COLS * CONTENT_ROWS);
}

/** Keeps a run in a grid, cut at its edges, and gives the number of cells written. */
export function storeRun(cells: Int32Array, { col, row, glyphs, fg, bg, scale }: CellRun): number {
  const look = (fg ? FG : 0) | (bg ? BG : 0) | ((scale - 1) << SCALE_SHIFT);
  const left = Math.max(0, col);
  const right = Math.min(COLS, col + glyphs.length * scale);
  const rows = Math.min(scale, CONTENT_ROWS + 1 - row);
  for (let x = left; x < right; x++) {
    const code = glyphs.charCodeAt(Math.floor((x - col) / scale)) & 0xff;
    const cell = code | look | (((x - col) % scale) << PART_X_SHIFT);
    for (let y = 0; y < rows; y++) cells[(row - 1 + y) * COLS + x] = cell | (y << PART_Y_SHIFT);
  }
  return Math.max(0, right - left) * rows;
}

function paintGlyph(pen: Pen, code: number, x: number, y: number, fg: boolean, bg: boolean, scale: number): void {
  if (fg === bg) pen.fill(x, y, CELL * scale, CELL * scale, fg);
  else blit(pen, CELL_GLYPHS[code & 0xff], x, y, 0, scale, bg);
}

/** Paints a run at once. The pen must have no camera. */
export function paintRun(pen: Pen, { col, row, glyphs, fg, bg, scale }: CellRun): void {
  const last = Math.min(glyphs.length, Math.ceil((COLS - col) / scale));
  for (let i = Math.max(0, Math.floor(-col / scale)); i < last; i++) {
    paintGlyph(pen, glyphs.charCodeAt(i), (col + i * scale) * CELL, (row - 1) * CELL, fg, bg, scale);
  }
}

/** Paints a grid onto a cleared content area. The pen must have no camera. */
export function paintCells(pen: Pen, cells: Int32Array): void {
  const { top, bottom } = pen;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if ((cell & (FG | BG)) === 0) continue;
    const x = (i % COLS) * CELL;
    const y = Math.floor(i / COLS) * CELL;
    // Each cell shows only its own part of a big glyph, since others may have been written over.
    pen.left = x;
    pen.right = x + CELL;
    pen.top = CONTENT_TOP + y;
    pen.bottom = pen.top + CELL;
    const glyphX = x - ((cell >> PART_X_SHIFT) & 15) * CELL;
    const glyphY = y - ((cell >> PART_Y_SHIFT) & 15) * CELL;
    paintGlyph(pen, cell, glyphX, glyphY, (cell & FG) !== 0, (cell & BG) !== 0, ((cell >> SCALE_SHIFT) & 15) + 1);
  }
  pen.left = 0;
  pen.right = SCREEN_WIDTH;
  pen.top = top;
  pen.bottom = bottom;
}
