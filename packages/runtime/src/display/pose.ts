import { cos, sin } from "../math/index.ts";
import { MIRROR_X, MIRROR_Y } from "./flip.ts";
import type { Pen } from "./pen.ts";
import { halvesAbove, halvesLeft, type SpriteStyle } from "./style.ts";

/** A rectangle of a frame. */
export interface FramePart {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A cart's angles are 32-bit floats, which miss a quarter turn by a little. This near one, they mean it. */
const QUARTER_SLACK = 1 / 0x10000;

/** How one axis of a frame is stretched, before the frame is turned. */
export class StretchedAxis {
  /** The run of the frame that is drawn. */
  start = 0;
  length = 0;
  /** Its length once it is stretched. */
  size = 0;
  isMirrored = false;
  /** How far the pivot is into the stretched run. */
  inset = 0;

  /** How far from the pivot a coordinate of the frame lands. */
  fromPivot(coordinate: number): number {
    const along = (coordinate - this.start) * (this.size / this.length);
    return (this.isMirrored ? this.size - along : along) - this.inset;
  }

  /** The pixel of the frame that is under the centre of a pixel of the stretched run. */
  sourceOf(index: number): number {
    const unmirrored = this.isMirrored ? this.size - 1 - index : index;
    return this.start + Math.min(this.length - 1, Math.floor(((2 * unmirrored + 1) * this.length) / (2 * this.size)));
  }

  /** Puts the pivot so many halves into the run, and gives how far that is into the anchor's pixel. */
  pivotAt(halves: number): number {
    this.inset = (this.size * halves) / 2;
    return halves === 1 ? (Math.round(this.size) % 2) / 2 : 0;
  }
}

/** Where a frame lands. It holds many fractions, which the engine would box to pass them one by one. */
export class Pose {
  readonly x = new StretchedAxis();
  readonly y = new StretchedAxis();
  cos = 1;
  sin = 0;
  /** On the screen. */
  pivotX = 0;
  pivotY = 0;

  /** Leaves a rectangle of a frame as it is, with its top left at (0, 0). */
  static plain({ x, y, width, height }: FramePart): Pose {
    const pose = new Pose();
    Object.assign(pose.x, { start: x, length: width, size: width });
    Object.assign(pose.y, { start: y, length: height, size: height });
    return pose;
  }

  get isUpright(): boolean {
    return this.cos === 1 && this.sin === 0;
  }

  /** Says whether anything is left to draw. The size is rounded to whole pixels, unless it `isExact`. */
  stretch(part: FramePart, { size, scale, flip }: SpriteStyle, isExact: boolean): boolean {
    const { x, y } = this;
    const width = scale * (size === null ? part.width : Math.floor(size.x));
    const height = scale * (size === null ? part.height : Math.floor(size.y));
    x.start = part.x;
    y.start = part.y;
    x.length = part.width;
    y.length = part.height;
    x.size = isExact ? width : Math.round(width);
    y.size = isExact ? height : Math.round(height);
    x.isMirrored = (flip & MIRROR_X) !== 0;
    y.isMirrored = (flip & MIRROR_Y) !== 0;
    return scale > 0 && x.length > 0 && y.length > 0 && x.size > 0 && y.size > 0;
  }

  /** Puts the point that the style's `align` names on the anchor's pixel, and turns the frame about it. */
  pin(pen: Pen, anchorX: number, anchorY: number, { align, angle }: SpriteStyle): void {
    this.pivotX = anchorX + pen.originX + this.x.pivotAt(halvesLeft(align));
    this.pivotY = anchorY + pen.originY + this.y.pivotAt(halvesAbove(align));
    const c = angle === 0 ? 1 : cos(angle);
    const s = angle === 0 ? 0 : sin(angle);
    const isQuarter = Math.min(Math.abs(c), Math.abs(s)) < QUARTER_SLACK;
    this.cos = isQuarter ? Math.round(c) : c;
    this.sin = isQuarter ? Math.round(s) : s;
  }

  /** Where a point lands that is so far from the pivot before the turn. */
  screenX(dx: number, dy: number): number {
    return this.pivotX + (dx * this.cos - dy * this.sin);
  }

  screenY(dx: number, dy: number): number {
    return this.pivotY + (dx * this.sin + dy * this.cos);
  }
}
