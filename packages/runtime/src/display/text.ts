import { type ByteString, sliceBytes } from "../text/index.ts";
import { blitRun } from "./blit.ts";
import { toGlyphs } from "./code-page.ts";
import { fadedShade } from "./dither.ts";
import { CELL_GLYPHS, GLYPHS } from "./font.ts";
import type { Pen } from "./pen.ts";
import { CELL } from "./screen.ts";
import { alignX, alignY, type Style } from "./style.ts";

const NEWLINE = 0x0a;

function lineEnd(glyphs: string, start: number): number {
  const end = glyphs.indexOf("\n", start);
  return end < 0 ? glyphs.length : end;
}

function lineCount(glyphs: string): number {
  let count = 0;
  for (let start = 0; start <= glyphs.length; start = lineEnd(glyphs, start) + 1) count++;
  return count;
}

/** The width in pixels of a glyph string's longest line. */
export function textWidth(glyphs: string, scale: number): number {
  let longest = 0;
  for (let i = 0, length = 0; i < glyphs.length; i++) {
    length = glyphs.charCodeAt(i) === NEWLINE ? 0 : length + 1;
    if (length > longest) longest = length;
  }
  return longest * CELL * scale;
}

/** Draws part of a glyph string on one line, from whole coordinates: lit pixels only, or black on lit. */
export function drawGlyphs(
  pen: Pen,
  glyphs: string,
  x: number,
  y: number,
  scale: number,
  invert: boolean,
  start = 0,
  end = glyphs.length,
): void {
  const size = CELL * scale;
  if (y + pen.originY >= pen.bottom || y + pen.originY + size <= pen.top) return;
  const font = invert ? CELL_GLYPHS : GLYPHS;
  const first = Math.max(0, Math.floor((pen.left - pen.originX - x) / size));
  const last = Math.min(end - start, Math.ceil((pen.right - pen.originX - x) / size));
  if (first >= last) return;
  blitRun(pen, font, glyphs, (start + first) | 0, (start + last) | 0, x + first * size, y, scale, invert);
}

/** Draws a glyph string. Its lines are aligned each on its own, and together up and down. */
export function drawText(pen: Pen, glyphs: string, x: number, y: number, style: Omit<Style, "flip">): void {
  const { shade } = pen;
  const { align, scale, invert } = style;
  const size = CELL * scale;
  if (style.fade > 0) pen.shade = fadedShade(shade, style);
  const rise = alignY(align, size) === 0 ? 0 : alignY(align, lineCount(glyphs) * size);
  let top = Math.floor(y) - rise;
  for (let start = 0, end = 0; start <= glyphs.length; start = end + 1, top += size) {
    end = lineEnd(glyphs, start);
    // A line takes time even if it is empty or out of sight.
    pen.work++;
    drawGlyphs(pen, glyphs, Math.floor(x) - alignX(align, (end - start) * size), top, scale, invert, start, end);
  }
  pen.shade = shade;
}

/** The most bytes that are looked at for each glyph that fits. */
const BYTES_A_GLYPH = 8;

/** A byte string as at most `room` glyphs on one line, ending in `..` if it was cut. */
export function fitGlyphs(bytes: ByteString, room: number): string {
  const glyphs = toGlyphs(sliceBytes(bytes, 0, (room + 1) * BYTES_A_GLYPH)).replaceAll("\n", " ");
  if (glyphs.length <= room) return glyphs;
  return room < 6 ? glyphs.slice(0, Math.max(0, room)) : `${glyphs.slice(0, room - 2)}..`;
}
