import { keptBits } from "./dither.ts";
import { crossAt } from "./line.ts";
import type { Pen } from "./pen.ts";
import { LIT_565, SCREEN_WIDTH } from "./screen.ts";

export const LINK_STYLES = ["solid", "dashed", "dotted"] as const;
export type LinkStyle = (typeof LINK_STYLES)[number];

export const MAX_WEIGHT = 64;

const ROW_SHIFT = 31 - Math.clz32(SCREEN_WIDTH);

/** A line with both ends included. A growing `phase` moves its dashes towards the second end, a pixel for each 1. */
export function drawLink(
  pen: Pen,
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  style: LinkStyle,
  weight: number,
  phase: number,
): void {
  // `a` is the long axis and `b` the short one.
  const steep = Math.abs(Math.floor(y2) - Math.floor(y1)) > Math.abs(Math.floor(x2) - Math.floor(x1));
  const a1 = Math.floor(steep ? y1 : x1);
  const b1 = Math.floor(steep ? x1 : y1);
  const a2 = Math.floor(steep ? y2 : x2);
  const b2 = Math.floor(steep ? x2 : y2);
  const first = Math.max(Math.min(a1, a2), steep ? pen.top - pen.originY : pen.left - pen.originX);
  const last = Math.min(Math.max(a1, a2), (steep ? pen.bottom - pen.originY : pen.right - pen.originX) - 1);
  // Counted, since adding 1 to a huge coordinate does not move it.
  const count = Math.min(last - first + 1, steep ? pen.bottom - pen.top : pen.right - pen.left);
  if (count <= 0) return;
  // Charged by formula, so that a playtest need not walk the line.
  pen.count(1 + ((count * (4 + weight)) >> 3));
  const { frame, shade } = pen;
  if (!frame.painting) return;
  frame.touched = true;

  const slope = a1 === a2 ? 0 : (b2 - b1) / (a2 - a1);
  const stretch = Math.sqrt(1 + slope * slope);
  const across = Math.round(weight * stretch) | 0;
  const solid = style === "solid";
  const on = style === "dashed" ? 3 * (weight + 1) : weight;
  const period = style === "dashed" ? 5 * (weight + 1) : 2 * weight + 2;
  // Each point is a run of a few pixels across the line, too short to be worth a call to the pen.
  const { pixels } = frame;
  const originA = steep ? pen.originY : pen.originX;
  const originB = steep ? pen.originX : pen.originY;
  const lowB = steep ? pen.left : pen.top;
  const highB = steep ? pen.right : pen.bottom;
  const lowA = steep ? pen.top : pen.left;
  const highA = steep ? pen.bottom : pen.right;
  const strideA = steep ? SCREEN_WIDTH : 1;
  const strideB = steep ? 1 : SCREEN_WIDTH;
  for (let i = 0; i < count; i++) {
    const a = first + i;
    if (!solid && wrapped(Math.floor(Math.abs(a - a1) * stretch - phase), period) >= on) continue;
    const b = crossAt(a1, b1, a2, b2, a) - (across >> 1) + originB;
    if (!(b < highB && b + across > lowB && a + originA >= lowA && a + originA < highA)) continue;
    const screenA = (a + originA) | 0;
    const end = Math.min(highB, ((b | 0) + across) | 0);
    for (let screenB = Math.max(lowB, b | 0); screenB < end; screenB++) {
      const at = (Math.imul(screenA, strideA) + Math.imul(screenB, strideB)) | 0;
      if (shade === 0 || keptBits(shade, at >> ROW_SHIFT) << (at & 3) < 0) pixels[at] = LIT_565;
    }
  }
}

/** The remainder of a double is a call into the C library, so a whole number that fits takes the integers' way. */
function wrapped(along: number, period: number): number {
  const rest = along === (along | 0) ? ((along | 0) % period) | 0 : (along % period) | 0;
  return rest < 0 ? rest + period : rest;
}
