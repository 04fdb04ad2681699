import type { Bitmap } from "./bitmap.ts";
import { BlitArea } from "./blit-area.ts";
import { type Pen, WORDS_IN_ROW } from "./pen.ts";
import type { Pose, StretchedAxis } from "./pose.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./screen.ts";

/**
 * A turned bitmap is walked in whole numbers with this many bits of fraction, so that a clip cannot change a pixel. Its
 * sine and cosine are rounded to one bit fewer, which leaves room for the half in a pixel's centre.
 */
const FRACTION = 17;
const ONE = 1 << FRACTION;
const PIXELS_A_STEP = 8;
const SET_UP_STEPS = 4;

/** One axis of the stretched picture, as far as an area can see it. */
class Axis {
  /** The frame's pixel under each pixel that is in sight, times the `unit` that `tabulate` was given. */
  readonly sources = new Int32Array(SCREEN_WIDTH + SCREEN_HEIGHT + 2);
  count = 0;
  /** In fixed point: where the area's first pixel is in `sources`, and how far a pixel across and a pixel down move. */
  first = 0;
  across = 0;
  down = 0;

  aim(across: number, down: number): void {
    this.across = 2 * Math.round((across * ONE) / 2);
    this.down = 2 * Math.round((down * ONE) / 2);
  }

  /** Leaves out what lies outside the frame's `side`, since a part may reach past it. */
  tabulate(stretch: StretchedAxis, side: number, unit: number, pose: Pose): void {
    const { sources, across, down } = this;
    const dx = area.left + 0.5 - pose.pivotX;
    const dy = area.top + 0.5 - pose.pivotY;
    const corner = (dx * across + dy * down) / ONE + stretch.inset;
    const base = Math.floor(corner);
    const fraction = ((corner - base) * ONE) | 0;
    const wide = (area.width - 1) * across;
    const tall = (area.height - 1) * down;
    const low = Math.max(-base, (fraction + Math.min(0, wide) + Math.min(0, tall)) >> FRACTION);
    const high = Math.min(stretch.size - base, ((fraction + Math.max(0, wide) + Math.max(0, tall)) >> FRACTION) + 1);
    let count = 0;
    for (let i = low | 0, end = low < high ? high | 0 : i; i < end; i++) {
      const source = stretch.sourceOf(base + i);
      if (source < 0 || source >= side) {
        if (count > 0) break;
        continue;
      }
      if (count === 0) this.first = fraction - (i << FRACTION);
      sources[count++] = source * unit;
    }
    this.count = count;
  }

  /** The first pixel in sight, in a row of the area that starts at `at`. It may be out of the row. */
  enters(at: number): number {
    const { across } = this;
    if (across === 0) return at >= 0 ? 0 : SCREEN_WIDTH;
    return Math.ceil((across > 0 ? -at : (this.count << FRACTION) - 1 - at) / across) | 0;
  }

  /** The pixel after the last in sight. */
  leaves(at: number): number {
    const { across } = this;
    if (across === 0) return at < this.count << FRACTION ? SCREEN_WIDTH : 0;
    return Math.ceil((across > 0 ? (this.count << FRACTION) - at : -1 - at) / across) | 0;
  }
}

// Scratch: nothing in it outlives a blit.
const area = new BlitArea();
const columns = new Axis();
const rows = new Axis();
const rowMask = new Int32Array(WORDS_IN_ROW);
const rowInk = new Int32Array(WORDS_IN_ROW);

/** The blit at any size and angle. Each pixel of the screen takes the pixel of the bitmap that is under its centre. */
export function blitSampled(pen: Pen, bitmap: Bitmap, pose: Pose, invert: boolean): void {
  const { x, y, cos, sin, isUpright } = pose;
  // Rounding the sine and the cosine moves a far corner by a little.
  area.reset(pen).keepAround(pose, isUpright ? 0 : (x.size + y.size) / (ONE / 4));
  if (area.isEmpty) return;
  const { width, height } = area;
  const sampled = isUpright ? width * Math.min(height, y.length) : Math.min(width * height, x.size * y.size);
  pen.work += SET_UP_STEPS + (isUpright ? (width + height) >> 2 : (width >> 1) + 2 * height);
  pen.work += (sampled / PIXELS_A_STEP) | 0;
  if (!(isUpright ? pen.covers(width, height, true) : pen.paints())) return;
  columns.aim(cos, sin);
  rows.aim(-sin, cos);
  columns.tabulate(x, bitmap.width, 1, pose);
  rows.tabulate(y, bitmap.height, bitmap.stride, pose);
  if (columns.count === 0 || rows.count === 0) return;
  (isUpright ? paintUpright : paintTurned)(pen, bitmap, invert ? -1 : 0);
}

/** A row of the bitmap is gathered once, however many rows of the screen it covers. */
function paintUpright(pen: Pen, { mask, ink }: Bitmap, swap: number): void {
  const left = area.left - (columns.first >> FRACTION);
  const top = area.top - (rows.first >> FRACTION);
  const right = left + columns.count;
  const firstWord = left >> 5;
  const lastWord = (right - 1) >> 5;
  const { sources } = columns;
  for (let i = 0, gathered = -1; i < rows.count; i++) {
    const row = rows.sources[i];
    for (let x = left; x < right && row !== gathered; ) {
      const word = x >> 5;
      let covered = 0;
      let lit = 0;
      for (const end = Math.min(right, 32 * word + 32); x < end; x++) {
        const col = sources[x - left];
        covered = (covered << 1) | ((mask[row + (col >> 5)] << col) >>> 31);
        lit = (lit << 1) | ((ink[row + (col >> 5)] << col) >>> 31);
      }
      // A shift counts only its low five bits, so this moves the pixels up to where they belong in the word.
      rowMask[word] = covered << -x;
      rowInk[word] = (lit << -x) ^ swap;
    }
    gathered = row;
    for (let word = firstWord; word <= lastWord; word++) pen.paint(top + i, word, rowMask[word], rowInk[word]);
  }
}

function paintTurned(pen: Pen, { mask, ink }: Bitmap, swap: number): void {
  const { left, top, bottom, width } = area;
  const { sources: colOf, across: du } = columns;
  const { sources: rowOf, across: dv } = rows;
  for (let y = top, rowU = columns.first, rowV = rows.first; y < bottom; y++) {
    const from = Math.max(0, columns.enters(rowU), rows.enters(rowV));
    const right = left + Math.min(width, columns.leaves(rowU), rows.leaves(rowV));
    let u = (rowU + Math.imul(from, du)) | 0;
    let v = (rowV + Math.imul(from, dv)) | 0;
    for (let x = left + from; x < right; ) {
      const word = x >> 5;
      let covered = 0;
      let lit = 0;
      for (const end = Math.min(right, 32 * word + 32); x < end; x++) {
        const col = colOf[u >> FRACTION];
        const at = (rowOf[v >> FRACTION] + (col >> 5)) | 0;
        covered = (covered << 1) | ((mask[at] << col) >>> 31);
        lit = (lit << 1) | ((ink[at] << col) >>> 31);
        u = (u + du) | 0;
        v = (v + dv) | 0;
      }
      pen.paint(y, word, covered << -x, (lit << -x) ^ swap);
    }
    rowU = (rowU + columns.down) | 0;
    rowV = (rowV + rows.down) | 0;
  }
}
