import { blit, MAX_SCALE } from "./blit.ts";
import type { Pen } from "./pen.ts";
import { type FramePart, Pose } from "./pose.ts";
import { blitSampled } from "./sampling.ts";
import { blitShape } from "./shape-blit.ts";
import type { SpriteFrame } from "./sprite.ts";
import { halvesAbove, halvesLeft, type SpriteStyle } from "./style.ts";

// Scratch: nothing in it outlives a blit.
const pose = new Pose();
const whole = { x: 0, y: 0, width: 0, height: 0 };

/**
 * The one blit: draws a frame, or a part of one, with its anchor at whole coordinates. It takes the quickest of three
 * ways to the mask, and all three paint through the pen.
 */
export function drawFrame(
  pen: Pen,
  frame: SpriteFrame,
  x: number,
  y: number,
  style: SpriteStyle,
  part: FramePart | null = null,
): void {
  const fade = pen.takeInking(style);
  const { scale, align } = style;
  const isSimple = part === null && style.size === null && style.angle === 0 && (scale | 0) === scale;
  if (isSimple && scale >= 1 && scale <= MAX_SCALE && frame.kind === "bitmap" && frame.shape?.kind !== "polygon") {
    const left = x - ((frame.width * scale * halvesLeft(align)) >> 1);
    const top = y - ((frame.height * scale * halvesAbove(align)) >> 1);
    blit(pen, frame, left, top, style.flip, scale | 0, style.invert);
  } else {
    drawPlaced(pen, frame, x, y, style, part);
  }
  pen.dropInking(fade);
}

function drawPlaced(
  pen: Pen,
  frame: SpriteFrame,
  x: number,
  y: number,
  style: SpriteStyle,
  part: FramePart | null,
): void {
  const shape = frame.kind === "bitmap" ? frame.shape : frame;
  // A polygon's size is not rounded, so that two which share an edge still do at any scale.
  const isPolygon = shape?.kind === "polygon";
  whole.width = frame.width;
  whole.height = frame.height;
  pen.work += 2;
  if (!pose.stretch(part ?? (isPolygon ? shape.extent : whole), style, isPolygon)) return;
  pose.pin(pen, x, y, style);
  if (isPolygon && part === null) {
    // Its top left is its own (0, 0), and negative corners hang out beyond that.
    if (halvesLeft(style.align) === 0) pose.x.inset = -pose.x.start * (pose.x.size / pose.x.length);
    if (halvesAbove(style.align) === 0) pose.y.inset = -pose.y.start * (pose.y.size / pose.y.length);
  }
  // At a whole scale, a disc's pixels are enlarged like those of any other art.
  const isEnlarged = !isPolygon && style.size === null && Number.isInteger(style.scale) && pose.isUpright;
  if (frame.kind === "bitmap" && (shape === null || isEnlarged)) blitSampled(pen, frame, pose, style.invert);
  else if (shape !== null) blitShape(pen, shape, pose, part !== null, style.invert);
}
