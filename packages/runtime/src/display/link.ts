import { crossAt } from "./line.ts";
import type { Pen } from "./pen.ts";

export const LINK_STYLES = ["solid", "dashed", "dotted"] as const;
export type LinkStyle = (typeof LINK_STYLES)[number];

export const MAX_WEIGHT = 64;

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
  const { work } = pen;
  if (!pen.frame.painting) return;

  const slope = a1 === a2 ? 0 : (b2 - b1) / (a2 - a1);
  const stretch = Math.sqrt(1 + slope * slope);
  const across = Math.round(weight * stretch);
  const on = style === "dashed" ? 3 * (weight + 1) : weight;
  const period = style === "dashed" ? 5 * (weight + 1) : 2 * weight + 2;
  for (let i = 0; i < count; i++) {
    const a = first + i;
    if (style !== "solid") {
      const along = Math.floor(Math.abs(a - a1) * stretch - phase) % period;
      if ((along < 0 ? along + period : along) >= on) continue;
    }
    const b = crossAt(a1, b1, a2, b2, a) - (across >> 1);
    if (steep) pen.fill(b, a, across, 1, true);
    else pen.fill(a, b, 1, across, true);
  }
  pen.work = work;
}
