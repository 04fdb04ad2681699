import type { Vec } from "../kit/vec.ts";
import { crossAt } from "./line.ts";
import type { Pen } from "./pen.ts";
import { LIT_565, SCREEN_WIDTH } from "./screen.ts";
import type { Inking } from "./style.ts";

export const LINK_STYLES = ["solid", "dashed", "dotted"] as const;
export type LinkStyle = (typeof LINK_STYLES)[number];

export const MAX_WEIGHT = 64;

/** Within these, the walk along a link fits small integers. */
const NEAR = 1 << 18;
const NEAR_PHASE = 1 << 29;

/** How a link is drawn. A growing `phase` moves its dashes towards the second end, a pixel for each 1. */
interface LinkLook extends Inking {
  readonly style: LinkStyle;
  readonly weight: number;
  readonly phase: number;
}

/** A line with both ends included. It takes objects, since a fraction passed alone would be boxed. */
export function drawLink(pen: Pen, from: Vec, to: Vec, look: LinkLook): void {
  const fade = pen.takeInking(look);
  walkLink(pen, from, to, look);
  pen.dropInking(fade);
}

function walkLink(pen: Pen, from: Vec, to: Vec, { style, weight, phase }: LinkLook): void {
  const { x: x1, y: y1 } = from;
  const { x: x2, y: y2 } = to;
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
  const reach = Math.max(
    Math.abs(a1),
    Math.abs(b1),
    Math.abs(a2),
    Math.abs(b2),
    Math.abs(pen.originX),
    Math.abs(pen.originY),
  );
  const near = reach < NEAR && Math.abs(phase) < NEAR_PHASE;
  // Charged by formula, so that a playtest need not walk the line.
  pen.count(1 + ((count * (4 + weight)) >> 3), !near);
  const { frame, work } = pen;
  if (!frame.painting) return;

  const slope = a1 === a2 ? 0 : (b2 - b1) / (a2 - a1);
  const stretch = Math.sqrt(1 + slope * slope);
  const across = Math.round(weight * stretch) | 0;
  const solid = style === "solid";
  const on = style === "dashed" ? 3 * (weight + 1) : weight;
  const period = style === "dashed" ? 5 * (weight + 1) : 2 * weight + 2;
  if (!near || !pen.isPlain) {
    for (let i = 0; i < count; i++) {
      const a = first + i;
      const along = solid ? 0 : Math.floor(Math.abs(a - a1) * stretch - phase) % period;
      if ((along < 0 ? along + period : along) >= on) continue;
      const b = crossAt(a1, b1, a2, b2, a) - (across >> 1);
      if (steep) pen.fill(b, a, across, 1, true);
      else pen.fill(a, b, 1, across, true);
    }
    pen.work = work;
    return;
  }

  // The same points in whole numbers, with no division and no call: `rest / run` is the fraction that `b` leaves out.
  const { pixels } = frame;
  const run = Math.max(1, 2 * Math.abs(a2 - a1)) | 0;
  const rise = (2 * (a2 < a1 ? b1 - b2 : b2 - b1)) | 0;
  const start = (first - a1) * rise + (run >> 1);
  let b = (b1 + Math.floor(start / run) - (across >> 1) + (steep ? pen.originX : pen.originY)) | 0;
  let rest = (start - Math.floor(start / run) * run) | 0;
  const low = steep ? pen.left : pen.top;
  const high = steep ? pen.right : pen.bottom;
  const stepAlong = steep ? SCREEN_WIDTH : 1;
  const stepAcross = steep ? 1 : SCREEN_WIDTH;
  let line = ((first + (steep ? pen.originY : pen.originX)) * stepAlong) | 0;
  for (let gone = (first - a1) | 0, end = (gone + count) | 0; gone < end; gone++) {
    const along = solid ? 0 : ((Math.floor(Math.abs(gone) * stretch - phase) | 0) % period) | 0;
    if ((along < 0 ? along + period : along) < on) {
      const stop = (line + Math.imul(Math.min(high, b + across), stepAcross)) | 0;
      for (let at = (line + Math.imul(Math.max(low, b), stepAcross)) | 0; at < stop; at += stepAcross)
        pixels[at] = LIT_565;
    }
    line = (line + stepAlong) | 0;
    rest = (rest + rise) | 0;
    const carry = (rest >> 31) - ((run - 1 - rest) >> 31);
    b = (b + carry) | 0;
    rest = (rest - Math.imul(carry, run)) | 0;
  }
  frame.touched = true;
}
