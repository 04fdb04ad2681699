import { type Bitmap, bitAt, bitsFrom } from "./bitmap.ts";
import { MIRROR_X, MIRROR_Y } from "./flip.ts";
import type { Framebuffer } from "./framebuffer.ts";
import { type Pen, spanBits, WORDS_IN_ROW } from "./pen.ts";
import { compileStamp, pressStamp, type Stamp } from "./stamp.ts";

export const MAX_SCALE = 16;

/** The area of a glyph at the greatest scale. */
const LARGEST_STAMP = 128 * 128;
const STAMP_OVERHEAD_BYTES = 512;

// One source row as it lands on the screen. Scratch: nothing in it outlives a blit.
const rowMask = new Int32Array(WORDS_IN_ROW);
const rowInk = new Int32Array(WORDS_IN_ROW);

/**
 * The blit at a whole scale. Puts the top left of `bitmap`, flipped and scaled, at the whole coordinates (x, y), which
 * may be of any size. `invert` swaps lit and black inside the mask, before the pen's ink and dithers act.
 */
export function blit(
  pen: Pen,
  bitmap: Bitmap,
  x: number,
  y: number,
  flip: number,
  scale: number,
  invert: boolean,
): void {
  const width = bitmap.width * scale;
  const height = bitmap.height * scale;
  const farX = x + pen.originX;
  const farY = y + pen.originY;
  if (!(farX < pen.right && farY < pen.bottom && farX + width > pen.left && farY + height > pen.top)) return;
  const screenX = farX | 0;
  const screenY = farY | 0;
  const shownWidth = Math.min(pen.right, screenX + width) - Math.max(pen.left, screenX);
  const shownHeight = Math.min(pen.bottom, screenY + height) - Math.max(pen.top, screenY);
  if (shownWidth === 0 || shownHeight === 0) return;
  const fits = shownWidth === width && shownHeight === height && width * height <= LARGEST_STAMP;
  if (!pen.covers(shownWidth, shownHeight, !fits)) return;
  if (fits && pen.isPlain) {
    const stamp = bitmap.stamps?.[4 * (scale - 1) + flip] ?? cacheStamp(pen.frame, bitmap, flip, scale);
    if (stamp !== undefined) {
      pressStamp(pen.frame, stamp, screenX, screenY, invert);
      return;
    }
  }
  blitRows(pen, bitmap, screenX, screenY, flip, scale, invert);
}

/**
 * Blits bitmaps of one size side by side, chosen by the low bytes of `codes` from `start` up to `end`. It gives what a
 * blit of each would, but a run that lies wholly in the clip is checked once, not for each glyph.
 */
export function blitRun(
  pen: Pen,
  set: readonly Bitmap[],
  codes: string,
  start: number,
  end: number,
  x: number,
  y: number,
  scale: number,
  invert: boolean,
): void {
  const width = set[0].width * scale;
  const height = set[0].height * scale;
  const left = x + pen.originX;
  const top = y + pen.originY;
  const whole =
    left >= pen.left && left + (end - start) * width <= pen.right && top >= pen.top && top + height <= pen.bottom;
  if (whole && !pen.covers(width, height * (end - start))) return;
  const stamped = whole && pen.isPlain;
  for (let i = start; i < end; i++) {
    const bitmap = set[codes.charCodeAt(i) & 0xff];
    const offset = (i - start) * width;
    const stamp = stamped ? (bitmap.stamps?.[4 * (scale - 1)] ?? cacheStamp(pen.frame, bitmap, 0, scale)) : undefined;
    if (stamp !== undefined) pressStamp(pen.frame, stamp, (left + offset) | 0, top | 0, invert);
    else if (whole) blitRows(pen, bitmap, (left + offset) | 0, top | 0, 0, scale, invert);
    else blit(pen, bitmap, x + offset, y, 0, scale, invert);
  }
}

function cacheStamp(frame: Framebuffer, bitmap: Bitmap, flip: number, scale: number): Stamp | undefined {
  const { width, height, stride, mask, ink, stamps } = bitmap;
  if (stamps === null || frame.stampBytesLeft <= 0) return undefined;
  const stamp = compileStamp(width * scale, height * scale, (x, y) => {
    const col = mirrored(Math.floor(x / scale), width, flip & MIRROR_X);
    const row = mirrored(Math.floor(y / scale), height, flip & MIRROR_Y);
    return bitAt(mask, stride, col, row) === 0 ? -1 : bitAt(ink, stride, col, row);
  });
  // A stamp counts at least its area against the limit. That also bounds the time spent making stamps, which no cart is
  // charged for.
  frame.stampBytesLeft -= STAMP_OVERHEAD_BYTES + Math.max(stamp.stores.byteLength, width * height * scale * scale);
  const slot = 4 * (scale - 1) + flip;
  while (stamps.length < slot) stamps.push(undefined);
  stamps[slot] = stamp;
  return stamp;
}

function mirrored(index: number, size: number, mirror: number): number {
  return mirror === 0 ? index : size - 1 - index;
}

/** Blits a bitmap that is clipped, dithered or large. It works on 32 pixels at a time, aligned with the screen's words. */
function blitRows(pen: Pen, bitmap: Bitmap, x: number, y: number, flip: number, scale: number, invert: boolean): void {
  if (scale === 1 && (flip & MIRROR_X) === 0) {
    blitShifted(pen, bitmap, x, y, flip, invert);
    return;
  }
  const { frame, isPlain } = pen;
  const left = Math.max(pen.left, x);
  const right = Math.min(pen.right, x + bitmap.width * scale);
  const bottom = Math.min(pen.bottom, y + bitmap.height * scale);
  const first = left >> 5;
  const last = (right - 1) >> 5;
  const swap = invert ? -1 : 0;
  let screenY = Math.max(pen.top, y);
  for (let row = ((screenY - y) / scale) | 0; screenY < bottom; row++) {
    const source = mirrored(row, bitmap.height, flip & MIRROR_Y);
    for (let word = first; word <= last; word++) {
      const offset = 32 * word - x;
      rowMask[word] = scaledBits(bitmap, bitmap.mask, offset, source, flip, scale) & spanBits(word, left, right);
      rowInk[word] = scaledBits(bitmap, bitmap.ink, offset, source, flip, scale) ^ swap;
    }
    for (const end = Math.min(bottom, y + (row + 1) * scale); screenY < end; screenY++) {
      for (let word = first; word <= last; word++) {
        if (isPlain) frame.paintWord(screenY * WORDS_IN_ROW + word, rowMask[word], rowInk[word]);
        else pen.paint(screenY, word, rowMask[word], rowInk[word]);
      }
    }
  }
}

/**
 * The same for a bitmap that is neither scaled nor mirrored, whose words need only a shift. It goes down each column
 * of the screen's words, so that the shift and the clip are worked out once, and a clear word costs two loads.
 */
function blitShifted(pen: Pen, bitmap: Bitmap, x: number, y: number, flip: number, invert: boolean): void {
  const { mask, ink, stride } = bitmap;
  const left = Math.max(pen.left, x);
  const right = Math.min(pen.right, x + bitmap.width);
  const top = Math.max(pen.top, y);
  const bottom = Math.min(pen.bottom, y + bitmap.height);
  const step = flip === 0 ? stride : -stride;
  const firstRow = mirrored(top - y, bitmap.height, flip) * stride;
  const swap = invert ? -1 : 0;
  const shift = (32 - x) & 31;
  for (let word = left >> 5; word <= (right - 1) >> 5; word++) {
    const source = (32 * word - x) >> 5;
    // A word outside the row is read from inside it instead: the clip hides those pixels.
    const high = Math.max(0, source);
    const low = Math.min(stride - 1, source + 1);
    const clip = spanBits(word, left, right);
    for (let screenY = top, row = firstRow; screenY < bottom; screenY++, row = (row + step) | 0) {
      const covered = ((mask[row + high] << shift) | ((mask[row + low] >>> 1) >>> (31 - shift))) & clip;
      if (covered === 0) continue;
      const lit = (ink[row + high] << shift) | ((ink[row + low] >>> 1) >>> (31 - shift));
      pen.paint(screenY, word, covered, lit ^ swap);
    }
  }
}

/** The 32 pixels that start `offset` from the left of a row once it is flipped and scaled. */
function scaledBits(
  bitmap: Bitmap,
  plane: Int32Array,
  offset: number,
  row: number,
  flip: number,
  scale: number,
): number {
  const col = scale === 1 ? offset : Math.floor(offset / scale) | 0;
  let source =
    (flip & MIRROR_X) === 0
      ? bitsFrom(plane, bitmap.stride, col, row)
      : reverseBits(bitsFrom(plane, bitmap.stride, bitmap.width - col - 32, row));
  if (scale === 1) return source;
  const block = -1 << (32 - scale);
  const cut = offset - col * scale;
  let bits = (source >> 31) & (block << cut);
  for (let at = scale - cut; at < 32 && source !== 0; at += scale) {
    source <<= 1;
    bits |= (source >> 31) & (block >>> at);
  }
  return bits;
}

function reverseBits(word: number): number {
  let bits = ((word >>> 1) & 0x55555555) | ((word & 0x55555555) << 1);
  bits = ((bits >>> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
  bits = ((bits >>> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
  bits = ((bits >>> 8) & 0x00ff00ff) | ((bits & 0x00ff00ff) << 8);
  return (bits >>> 16) | (bits << 16);
}
