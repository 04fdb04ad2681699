import { type Bitmap, bitmapOf } from "./bitmap.ts";
import { BlitArea } from "./blit-area.ts";
import { type Pen, WORDS_IN_ROW } from "./pen.ts";
import { Pose } from "./pose.ts";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./screen.ts";
import type { Shape } from "./shape.ts";
import { firstPixel, Stencil } from "./stencil.ts";

const SET_UP_STEPS = 8;
/** A disc's rim, or a box's, crosses a row this often. */
const RIM_CROSSINGS = 4;
const CROSSINGS_A_STEP = 2;

// Scratch: nothing in it outlives a blit.
const area = new BlitArea();
const inShape = new Stencil(SCREEN_WIDTH, SCREEN_HEIGHT);
const inPart = new Stencil(SCREEN_WIDTH, SCREEN_HEIGHT);

/** A shape at its own size. */
export function shapeBitmap(shape: Shape): Bitmap {
  const stencil = new Stencil(shape.width, shape.height);
  stencil.cut(shape, Pose.plain(shape));
  return bitmapOf(shape.width, shape.height, stencil.bits, stencil.bits, shape);
}

/** Shrinks the area to a polygon's corners, and gives how many times its edges cross the rows of the clip. */
function keepAroundCorners(pen: Pen, corners: readonly number[], pose: Pose): number {
  let left = Number.POSITIVE_INFINITY;
  let top = left;
  let right = -left;
  let bottom = right;
  let crossings = 0;
  for (let i = 0, lastRow = 0; i <= corners.length; i += 2) {
    const dx = pose.x.fromPivot(corners[i % corners.length]);
    const dy = pose.y.fromPivot(corners[(i + 1) % corners.length]);
    const x = pose.screenX(dx, dy);
    const y = pose.screenY(dx, dy);
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
    const row = firstPixel(y, pen.top, pen.bottom);
    if (i > 0) crossings += Math.abs(row - lastRow);
    lastRow = row;
  }
  area.keep(left, top, right, bottom);
  return crossings;
}

/** The blit for a shape: its mask is cut anew at the size and angle that it lands at. */
export function blitShape(pen: Pen, shape: Shape, pose: Pose, isPart: boolean, invert: boolean): void {
  area.reset(pen);
  if (isPart || shape.kind !== "polygon") area.keepAround(pose, 0);
  const isPolygon = shape.kind === "polygon";
  const crossings = isPolygon ? keepAroundCorners(pen, shape.corners, pose) : RIM_CROSSINGS * area.height;
  if (isPolygon) pen.work += shape.corners.length;
  if (area.isEmpty) return;
  pen.work += SET_UP_STEPS + (((crossings + (isPart ? RIM_CROSSINGS * area.height : 0)) / CROSSINGS_A_STEP) | 0);
  if (!pen.covers(area.width, area.height, true)) return;
  inShape.cut(shape, pose, area);
  if (isPart) inPart.cut(null, pose, area);
  const lit = invert ? 0 : -1;
  for (let y = area.top; y < area.bottom; y++) {
    for (let word = area.left >> 5; word <= (area.right - 1) >> 5; word++) {
      const mask = inShape.bits[y * WORDS_IN_ROW + word] & (isPart ? inPart.bits[y * WORDS_IN_ROW + word] : -1);
      if (mask !== 0) pen.paint(y, word, mask, lit);
    }
  }
}
