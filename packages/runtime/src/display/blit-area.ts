import type { Pose } from "./pose.ts";

/** Whole pixels. Right and bottom are excluded. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The pixels that one drawing may reach. They start as a clip, and only shrink. */
export class BlitArea implements Bounds {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  get width(): number {
    return this.right - this.left;
  }

  get height(): number {
    return this.bottom - this.top;
  }

  get isEmpty(): boolean {
    return this.left >= this.right || this.top >= this.bottom;
  }

  reset({ left, top, right, bottom }: Bounds): this {
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    return this;
  }

  /** Keeps the pixels that reach into a rectangle, whose sides may be fractions and of any size. */
  keep(left: number, top: number, right: number, bottom: number): void {
    if (left > this.left) this.left = Math.min(this.right, Math.floor(left)) | 0;
    if (top > this.top) this.top = Math.min(this.bottom, Math.floor(top)) | 0;
    if (right < this.right) this.right = Math.max(this.left, Math.ceil(right)) | 0;
    if (bottom < this.bottom) this.bottom = Math.max(this.top, Math.ceil(bottom)) | 0;
  }

  /** Keeps the pixels around a placed frame, and `margin` more on each side. */
  keepAround(pose: Pose, margin: number): void {
    const { x, y } = pose;
    const cos = Math.abs(pose.cos);
    const sin = Math.abs(pose.sin);
    const centreX = pose.screenX(x.size / 2 - x.inset, y.size / 2 - y.inset);
    const centreY = pose.screenY(x.size / 2 - x.inset, y.size / 2 - y.inset);
    // The centre of a huge frame is not exact, so the margin grows with it.
    const slack = Math.max(x.size, y.size) * Number.EPSILON * 4;
    const reachX = (x.size * cos + y.size * sin) / 2 + margin + Math.floor(slack);
    const reachY = (x.size * sin + y.size * cos) / 2 + margin + Math.floor(slack);
    this.keep(centreX - reachX, centreY - reachY, centreX + reachX, centreY + reachY);
  }
}
