import { bitAt } from "./bitmap.ts";
import { blit, MAX_SCALE } from "./blit.ts";
import { CELL_GLYPHS } from "./font.ts";
import type { Framebuffer } from "./framebuffer.ts";
import type { Pen } from "./pen.ts";
import { CELL, COLS, CONTENT_ROWS, CONTENT_TOP } from "./screen.ts";

// A cell packs a glyph's code, its two colours, its scale minus one, and which part of a scaled glyph the cell shows.
const FG = 1 << 8;
const BG = 1 << 9;
const SCALE_SHIFT = 10;
const PART_X_SHIFT = 14;
const PART_Y_SHIFT = 18;
const SPACE = 0x20;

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
  if (left >= right) return 0;
  let glyph = Math.floor((left - col) / scale) | 0;
  let part = ((left - col) % scale) | 0;
  for (let at = ((row - 1) * COLS + left) | 0, end = (at + right - left) | 0; at < end; at++) {
    const cell = (glyphs.charCodeAt(glyph) & 0xff) | look | (part << PART_X_SHIFT);
    for (let y = 0; y < rows; y++) cells[at + y * COLS] = cell | (y << PART_Y_SHIFT);
    if (++part === scale) {
      part = 0;
      glyph++;
    }
  }
  return (right - left) * rows;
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

/** What each cell of a glyph shows at one scale: 8 rows of a byte, by the cell's row and column. It is only a cache. */
const pictures: (Uint8Array | undefined)[] = new Array(256 * MAX_SCALE).fill(undefined);

function cellPictures(code: number, scale: number): Uint8Array {
  const { ink } = CELL_GLYPHS[code];
  const rows = new Uint8Array(scale * scale * CELL);
  for (let y = 0; y < CELL * scale; y++) {
    for (let x = 0; x < CELL * scale; x++) {
      const bit = bitAt(ink, 1, Math.floor(x / scale), Math.floor(y / scale));
      rows[((y >> 3) * scale + (x >> 3)) * CELL + (y & 7)] |= bit << (7 - (x & 7));
    }
  }
  pictures[(scale - 1) * 256 + code] = rows;
  return rows;
}

/**
 * Paints the cells of a grid that have been written. Each shows only its own part of a big glyph, since others may have
 * been written over. A cell's row is one aligned byte of the screen, so this needs none of the blit's masks and shifts.
 */
export function paintCells(frame: Framebuffer, cells: Int32Array, onBlack = true): void {
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (onBlack ? (cell & (FG | BG)) === 0 || (cell & (BG | 0xff)) === SPACE : cell === 0) continue;
    const scale = ((cell >> SCALE_SHIFT) & 15) + 1;
    const rows = pictures[(scale - 1) * 256 + (cell & 0xff)] ?? cellPictures(cell & 0xff, scale);
    const first = (((cell >> PART_Y_SHIFT) & 15) * scale + ((cell >> PART_X_SHIFT) & 15)) * CELL;
    const fg = cell & FG ? 0xff : 0;
    const bg = cell & BG ? 0xff : 0;
    const top = (CONTENT_TOP + ((i / COLS) | 0) * CELL) * COLS + (i % COLS);
    for (let y = 0; y < CELL; y++) {
      const ink = rows[first + y];
      frame.paintByte(top + y * COLS, (ink & fg) | (~ink & bg));
    }
  }
  frame.touched = true;
}
