import type { ByteString } from "../text/index.ts";
import type { Pen } from "./pen.ts";
import { CELL } from "./screen.ts";
import { drawGlyphs, fitGlyphs } from "./text.ts";

const PANEL_BORDER = 2;
const TITLE_SCALE = 2;
const TITLE_INSET = 8;
const TITLE_BAR = 26;
const LONGEST_TITLE = 256;

/** A lit border around black, painted without overlap so that a fade shows none of one through the other. */
function drawBox(pen: Pen, x: number, y: number, w: number, h: number, border: number, top: number): void {
  if (w <= 2 * border || h <= top + border) {
    pen.fill(x, y, w, h, true);
    return;
  }
  const inside = h - top - border;
  pen.fill(x, y, w, top, true);
  pen.fill(x, y + top, border, inside, true);
  pen.fill(x + border, y + top, w - 2 * border, inside, false);
  pen.fill(x + w - border, y + top, border, inside, true);
  pen.fill(x, y + h - border, w, border, true);
}

/** A bar that fills from the left. It has a border if it is 6 pixels high and wide, and a thicker one from 16. */
export function drawGauge(pen: Pen, x: number, y: number, width: number, height: number, fraction: number): void {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const w = Math.floor(width);
  const h = Math.floor(height);
  const side = Math.min(w, h);
  const border = side >= 16 ? 2 : side >= 6 ? 1 : 0;
  if (side <= 0) return;
  drawBox(pen, left, top, w, h, border, border);
  const filled = Math.round((w - 4 * border) * Math.min(1, Math.max(0, fraction)));
  pen.fill(left + 2 * border, top + 2 * border, filled, h - 4 * border, true);
}

/** Black inside a border. A title goes in a lit bar along the top and is cut to fit. */
export function drawPanel(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  title: ByteString | null,
): void {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const w = Math.floor(width);
  const h = Math.floor(height);
  const titled = title !== null && title !== "" && h >= TITLE_BAR;
  drawBox(pen, left, top, w, h, PANEL_BORDER, titled ? TITLE_BAR : PANEL_BORDER);
  const room = Math.min(LONGEST_TITLE, Math.floor((w - 2 * TITLE_INSET) / (CELL * TITLE_SCALE)));
  if (titled && room > 0) drawGlyphs(pen, fitGlyphs(title, room), left + TITLE_INSET, top + 6, TITLE_SCALE, true);
}
