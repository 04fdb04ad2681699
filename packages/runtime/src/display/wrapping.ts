import { type ByteString, joinBytes, sliceBytes } from "../text/index.ts";
import { mapsToItself, splitAtGlyphs } from "./code-page.ts";
import { CELL } from "./screen.ts";
import { advanceOf, type Font } from "./sheet-font.ts";
import { lineEnd } from "./text.ts";

type Line = readonly [start: number, end: number];

/** The end of the line that starts at `start`: after its last whole word, or else after the last glyph that fits. */
function breakAfter(glyphs: string, start: number, stop: number, width: number, font: Font | null): number {
  let end = start;
  for (let room = width + (font?.spacing ?? 0); end < stop; end++) {
    room -= advanceOf(font, glyphs.charCodeAt(end));
    if (room < 0) break;
  }
  if (end === stop) return end;
  let wordEnd = end;
  while (wordEnd > start && glyphs[wordEnd] !== " ") wordEnd--;
  while (wordEnd > start && glyphs[wordEnd - 1] === " ") wordEnd--;
  return wordEnd > start ? wordEnd : Math.max(end, start + 1);
}

/** A newline always ends a line. The spaces at any other break are dropped. */
function wrappedLines(glyphs: string, width: number, font: Font | null): Line[] {
  const lines: Line[] = [];
  for (let start = 0; start <= glyphs.length; start++) {
    const stop = lineEnd(glyphs, start);
    do {
      const end = breakAfter(glyphs, start, stop, width, font);
      lines.push([start, end]);
      for (start = end; start < stop && glyphs[start] === " "; ) start++;
    } while (start < stop);
  }
  return lines;
}

/** A glyph string with newlines put in, so that no line is wider than `width` pixels at scale 1. */
export function wrapGlyphs(glyphs: string, width: number, font: Font | null): string {
  return wrappedLines(glyphs, width, font)
    .map(([start, end]) => glyphs.slice(start, end))
    .join("\n");
}

/** A byte string as lines of at most `columns` glyphs, with its bytes as they were. */
export function wrapBytes(bytes: ByteString, columns: number): ByteString[] {
  const linesOf = (glyphs: string): Line[] => wrappedLines(glyphs, columns * CELL, null);
  if (mapsToItself(bytes)) return linesOf(bytes).map(([start, end]) => sliceBytes(bytes, start, end));
  const pieces = splitAtGlyphs(bytes);
  const standIns = pieces.map((piece) => (piece.length === 1 ? piece : "?")).join("");
  return linesOf(standIns).map(([start, end]) => joinBytes(pieces.slice(start, end)));
}
