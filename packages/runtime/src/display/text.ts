import { type ByteString, sliceBytes } from "../text/index.ts";
import { blit, blitRun } from "./blit.ts";
import { toGlyphs } from "./code-page.ts";
import { CELL_GLYPHS, GLYPHS } from "./font.ts";
import type { Pen } from "./pen.ts";
import { CELL } from "./screen.ts";
import { advanceOf, type Font, rimOf } from "./sheet-font.ts";
import { halvesAbove, halvesLeft, type Style } from "./style.ts";

const NEWLINE = 0x0a;

export interface TextStyle extends Style {
  /** Null is the deck's own. */
  readonly font: Font | null;
  /** Puts a black rim around each glyph, or a lit one if the ink is black. Inverted text has a bar instead. */
  readonly outline: boolean;
}

/** Where the line that starts at `start` ends: at a newline, or at the end of the string. */
export function lineEnd(glyphs: string, start: number): number {
  // Most lines are short, and a loop over one is quicker than a call of `indexOf`.
  let end = start;
  while (end < glyphs.length && glyphs.charCodeAt(end) !== NEWLINE) end++;
  return end;
}

function lineCount(glyphs: string): number {
  let count = 0;
  for (let start = 0; start <= glyphs.length; start = lineEnd(glyphs, start) + 1) count++;
  return count;
}

/** In pixels at scale 1. */
function lineWidth(font: Font | null, glyphs: string, start: number, end: number): number {
  if (font === null) return (end - start) * CELL;
  let width = 0;
  for (let i = start; i < end; i++) width += advanceOf(font, glyphs.charCodeAt(i));
  return Math.max(0, width - font.spacing);
}

/** The width in pixels of a glyph string's longest line, at scale 1. */
export function textWidth(glyphs: string, font: Font | null): number {
  let longest = 0;
  for (let start = 0, end = 0; start <= glyphs.length; start = end + 1) {
    end = lineEnd(glyphs, start);
    longest = Math.max(longest, lineWidth(font, glyphs, start, end));
  }
  return longest;
}

/** The height in pixels of all its lines, at scale 1. */
export function textHeight(glyphs: string, font: Font | null): number {
  return lineCount(glyphs) * pitchOf(font) - (font?.leading ?? 0);
}

/** From the top of one line to the top of the next. */
function pitchOf(font: Font | null): number {
  return font === null ? CELL : font.height + font.leading;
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

/** Draws one line a glyph at a time: the glyphs themselves, or the rims around them. */
function drawEach(pen: Pen, line: string, x: number, y: number, style: TextStyle, isRim: boolean): void {
  const { font, scale } = style;
  const top = y + pen.originY;
  if (top - scale >= pen.bottom || top + (pitchOf(font) + 1) * scale <= pen.top) return;
  pen.work += line.length >> 1;
  for (let i = 0, left = x; i < line.length; i++) {
    const code = line.charCodeAt(i);
    const glyph = font === null ? GLYPHS[code & 0xff] : font.glyphs[code];
    if (isRim) blit(pen, rimOf(glyph), left - scale, y - scale, 0, scale, style.ink !== "black");
    else blit(pen, glyph, left, y, 0, scale, style.invert);
    left += advanceOf(font, code) * scale;
  }
}

function drawLines(pen: Pen, glyphs: string, x: number, y: number, style: TextStyle, isRim: boolean): void {
  const { font, align, scale, invert } = style;
  const across = halvesLeft(align);
  const above = halvesAbove(align);
  let top = above === 0 ? y : y - Math.floor((textHeight(glyphs, font) * scale * above) / 2);
  for (let start = 0, end = 0; start <= glyphs.length; start = end + 1, top += pitchOf(font) * scale) {
    end = lineEnd(glyphs, start);
    // A line takes time even if it is empty or out of sight.
    pen.work++;
    const width = lineWidth(font, glyphs, start, end) * scale;
    const left = x - Math.floor((width * across) / 2);
    if (font === null && !isRim) drawGlyphs(pen, glyphs, left, top, scale, invert, start, end);
    else {
      if (font !== null && invert) pen.fill(left, top, width, font.height * scale, true);
      drawEach(pen, glyphs.slice(start, end), left, top, style, isRim);
    }
  }
}

/** Draws a glyph string, from whole coordinates. Its lines are aligned each on its own, and together up and down. */
export function drawText(pen: Pen, glyphs: string, x: number, y: number, style: TextStyle): void {
  if (style.outline && !style.invert) {
    // All the rims go first, so that none covers a neighbour's glyph.
    const fade = pen.takeInking({ ink: "lit", shade: 1, fade: style.fade });
    drawLines(pen, glyphs, x, y, style, true);
    pen.dropInking(fade);
  }
  const fade = pen.takeInking(style);
  drawLines(pen, glyphs, x, y, style, false);
  pen.dropInking(fade);
}

/** The most bytes that are looked at for each glyph that fits. */
const BYTES_A_GLYPH = 8;

/** A byte string as at most `room` glyphs on one line, ending in `..` if it was cut. */
export function fitGlyphs(bytes: ByteString, room: number): string {
  const glyphs = toGlyphs(sliceBytes(bytes, 0, (room + 1) * BYTES_A_GLYPH)).replaceAll("\n", " ");
  if (glyphs.length <= room) return glyphs;
  return room < 6 ? glyphs.slice(0, Math.max(0, room)) : `${glyphs.slice(0, room - 2)}..`;
}
