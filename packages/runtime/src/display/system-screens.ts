import { ascii, type ByteString, byteString, sliceBytes } from "../text/index.ts";
import { glyphsFor, toGlyphs } from "./code-page.ts";
import { dimContent } from "./composer.ts";
import type { Pen } from "./pen.ts";
import { CELL, CONTENT_HEIGHT, CONTENT_WIDTH } from "./screen.ts";
import { drawGlyphs, fitGlyphs } from "./text.ts";
import { drawPanel } from "./widgets.ts";

export interface ErrorScreen {
  readonly message: ByteString;
  /** As `src/main.lsp:12:3`. */
  readonly place: ByteString | null;
  /** The calls that led there, innermost first. */
  readonly trace?: readonly ByteString[];
}

export interface OutcomeScreen {
  readonly title: ByteString;
  readonly rows: readonly (readonly [field: ByteString, value: ByteString])[];
}

export interface Menu {
  readonly items: readonly ByteString[];
  readonly selected: number;
}

const SCALE = 2;
const GLYPH = CELL * SCALE;
const LINE = 26;
const PADDING = 32;
/** From a panel's top to its first line. */
const HEAD = 56;
const POINTER = glyphsFor("►");
const MENU_SHADE = 12;

/** Draws a panel in the middle of the content area, and gives where its first line starts. */
function centredPanel(pen: Pen, title: ByteString, cols: number, height: number): { x: number; y: number } {
  const w = cols * GLYPH + 2 * PADDING;
  const h = HEAD + height + PADDING - (LINE - GLYPH);
  const x = (CONTENT_WIDTH - w) >> 1;
  const y = (CONTENT_HEIGHT - h) >> 1;
  drawPanel(pen, x, y, w, h, title);
  return { x: x + PADDING, y: y + HEAD };
}

/** Breaks at spaces where it can, and ends in `..` if there was more than `most` lines hold. */
function wrap(bytes: ByteString, cols: number, most: number): string[] {
  const lines: string[] = [];
  let rest = toGlyphs(sliceBytes(bytes, 0, 4 * cols * (most + 1)));
  while (rest !== "" && lines.length < most) {
    const newline = rest.indexOf("\n");
    const space = rest.length <= cols ? rest.length : rest.lastIndexOf(" ", cols);
    const end = newline >= 0 && newline <= cols ? newline : space > 0 ? space : cols;
    lines.push(rest.slice(0, end));
    rest = rest.slice(rest[end] === " " || rest[end] === "\n" ? end + 1 : end);
  }
  if (rest !== "") lines[most - 1] = `${lines[most - 1].slice(0, cols - 2)}..`;
  return lines;
}

export function paintError(pen: Pen, { message, place, trace = [] }: ErrorScreen): void {
  const cols = 56;
  const sections = [
    wrap(message, cols, 9),
    place === null ? [] : wrap(place, cols - 2, 2).map((line, i) => `${i === 0 ? POINTER : " "} ${line}`),
    trace.slice(0, 4).map((call) => `  ${fitGlyphs(call, cols - 2)}`),
  ];
  const lines = sections
    .filter((section) => section.length > 0)
    .flatMap((section, i) => (i > 0 ? ["", ...section] : section));
  const { x, y } = centredPanel(pen, ascii("ERROR: THE DECK HAS STOPPED"), cols, lines.length * LINE);
  for (const [i, line] of lines.entries()) drawGlyphs(pen, line, x, y + i * LINE, SCALE, false);
}

export function paintOutcome(pen: Pen, { title, rows }: OutcomeScreen): void {
  const most = 14;
  const shown =
    rows.length > most ? [...rows.slice(0, most - 1), [ascii(".."), byteString`${rows.length - most + 1} more`]] : rows;
  const names = shown.map(([field]) => fitGlyphs(field, 20));
  const nameCols = Math.max(0, ...names.map((name) => name.length)) + 3;
  const values = shown.map(([, value]) => fitGlyphs(value, 56 - nameCols));
  const cols = Math.max(32, fitGlyphs(title, 56).length, ...values.map((value) => nameCols + value.length));
  const gap = shown.length > 0 ? 2 : 0;
  const { x, y } = centredPanel(pen, title, cols, (shown.length + gap + 1) * LINE);
  for (const [i, name] of names.entries()) {
    const top = y + i * LINE;
    const valueCol = cols - values[i].length;
    drawGlyphs(pen, name, x, top, SCALE, false);
    for (let dot = (name.length + 1) * GLYPH; dot < (valueCol - 1) * GLYPH + CELL; dot += CELL) {
      pen.fill(x + dot, top + 12, 2, 2, true);
    }
    drawGlyphs(pen, values[i], x + valueCol * GLYPH, top, SCALE, false);
  }
  const top = y + (shown.length + gap) * LINE;
  const prompt = " to play again";
  const left = x + (((cols - prompt.length - 5) * GLYPH) >> 1);
  if (gap > 0) pen.fill(x, top - LINE - 4, cols * GLYPH, 2, true);
  pen.fill(left, top - 6, 5 * GLYPH, LINE, true);
  drawGlyphs(pen, "EVAL", left + CELL, top, SCALE, true);
  drawGlyphs(pen, prompt, left + 5 * GLYPH, top, SCALE, false);
}

export function paintMenu(pen: Pen, { items, selected }: Menu): void {
  const pitch = 40;
  const labels = items.map((item) => fitGlyphs(item, 48));
  const cols = Math.max(20, ...labels.map((label) => label.length + 3));
  dimContent(pen.frame, MENU_SHADE);
  const { x, y } = centredPanel(pen, ascii("PAUSED"), cols, (labels.length - 1) * pitch + LINE);
  for (const [i, label] of labels.entries()) {
    const chosen = i === selected;
    if (chosen) pen.fill(x - GLYPH, y + i * pitch - 9, (cols + 2) * GLYPH, 2 * GLYPH, true);
    drawGlyphs(pen, `${chosen ? POINTER : " "} ${label}`, x, y + i * pitch, SCALE, chosen);
  }
}
