import type { Bounds } from "./blit-area.ts";
import { spanBits } from "./pen.ts";
import type { Pose } from "./pose.ts";
import type { Rimmed, Shape } from "./shape.ts";

/** The first pixel whose centre is at or past a coordinate, held within `low` and `high`. */
export function firstPixel(coordinate: number, low: number, high: number): number {
  const pixel = Math.ceil(coordinate - 0.5);
  return pixel > low ? Math.min(high, pixel) | 0 : low;
}

/**
 * A plane of bits that shapes are cut in. Each edge flips one bit in each row that it crosses, and then the flips are
 * carried along the rows. So what is inside an odd number of outlines is set, and no crossing has to be sorted.
 */
export class Stencil {
  /** Rows of 32-bit words, the leftmost pixel in the top bit. Only the words that reach into the bounds are valid. */
  readonly bits: Int32Array;
  private readonly stride: number;
  private bounds: Bounds;

  constructor(width: number, height: number) {
    this.stride = Math.ceil(width / 32);
    this.bits = new Int32Array(this.stride * height);
    this.bounds = { left: 0, top: 0, right: width, bottom: height };
  }

  /** With no shape, it cuts the whole of the placed rectangle. The bounds must not be empty. */
  cut(shape: Shape | null, pose: Pose, bounds: Bounds = this.bounds): void {
    const { bits, stride } = this;
    const { left, top, right, bottom } = bounds;
    const first = left >> 5;
    const last = (right - 1) >> 5;
    this.bounds = bounds;
    for (let y = top; y < bottom; y++) for (let word = first; word <= last; word++) bits[y * stride + word] = 0;
    if (shape === null) this.addBox(pose, 0, 0, pose.x.size, pose.y.size);
    else if (shape.kind === "polygon") this.addPolygon(shape.corners, pose);
    else this.addRimmed(shape, pose);
    for (let y = top; y < bottom; y++) {
      for (let word = first, carry = 0; word <= last; word++) {
        let inside = bits[y * stride + word];
        for (let shift = 1; shift < 32; shift <<= 1) inside ^= inside >>> shift;
        inside ^= carry;
        carry = -(inside & 1);
        bits[y * stride + word] = inside & spanBits(word, left, right);
      }
    }
  }

  private addPolygon(corners: readonly number[], pose: Pose): void {
    const { x, y } = pose;
    let fromX = 0;
    let fromY = 0;
    for (let i = 0; i <= corners.length; i += 2) {
      const dx = x.fromPivot(corners[i % corners.length]);
      const dy = y.fromPivot(corners[(i + 1) % corners.length]);
      const toX = pose.screenX(dx, dy);
      const toY = pose.screenY(dx, dy);
      if (i > 0) this.addEdge(fromX, fromY, toX, toY);
      fromX = toX;
      fromY = toY;
    }
  }

  /** A rim is stretched with its shape, to whole pixels and at least one, so that it stays even and unbroken. */
  private addRimmed(shape: Rimmed, pose: Pose): void {
    const { x, y } = pose;
    const left = Math.min(x.fromPivot(0), x.fromPivot(shape.width)) + x.inset;
    const top = Math.min(y.fromPivot(0), y.fromPivot(shape.height)) + y.inset;
    const width = (shape.width * x.size) / x.length;
    const height = (shape.height * y.size) / y.length;
    const rimX = Math.max(1, Math.round((shape.thickness * x.size) / x.length));
    const rimY = Math.max(1, Math.round((shape.thickness * y.size) / y.length));
    const add = shape.kind === "oval" ? this.addOval : this.addBox;
    add.call(this, pose, left, top, width, height);
    if (width > 2 * rimX && height > 2 * rimY) {
      add.call(this, pose, left + rimX, top + rimY, width - 2 * rimX, height - 2 * rimY);
    }
  }

  /** The rectangle is in the stretched frame, before the turn. */
  private addBox(pose: Pose, left: number, top: number, width: number, height: number): void {
    const x0 = left - pose.x.inset;
    const y0 = top - pose.y.inset;
    let fromX = pose.screenX(x0, y0);
    let fromY = pose.screenY(x0, y0);
    for (let corner = 1; corner <= 4; corner++) {
      const dx = corner <= 2 ? x0 + width : x0;
      const dy = corner === 2 || corner === 3 ? y0 + height : y0;
      const toX = pose.screenX(dx, dy);
      const toY = pose.screenY(dx, dy);
      this.addEdge(fromX, fromY, toX, toY);
      fromX = toX;
      fromY = toY;
    }
  }

  /** The oval that fills such a rectangle. Each row meets it at the two roots of a quadratic. */
  private addOval(pose: Pose, left: number, top: number, width: number, height: number): void {
    const { cos, sin } = pose;
    const a = width / 2;
    const b = height / 2;
    const centreX = pose.screenX(left + a - pose.x.inset, top + b - pose.y.inset);
    const centreY = pose.screenY(left + a - pose.x.inset, top + b - pose.y.inset);
    const reachSquared = a * a * sin * sin + b * b * cos * cos;
    const lean = ((a * a - b * b) * sin * cos) / reachSquared;
    const widening = (a * b) / reachSquared;
    for (let y = this.bounds.top; y < this.bounds.bottom; y++) {
      const dy = y + 0.5 - centreY;
      const room = reachSquared - dy * dy;
      if (!(room > 0)) continue;
      const half = widening * Math.sqrt(room);
      this.flip(centreX + lean * dy - half, y);
      this.flip(centreX + lean * dy + half, y);
    }
  }

  /** It is worked out from its upper end, with one division, so that two polygons which share it agree on each row. */
  private addEdge(x1: number, y1: number, x2: number, y2: number): void {
    const { top, bottom } = this.bounds;
    const topX = y1 < y2 ? x1 : x2;
    const topY = Math.min(y1, y2);
    const run = y1 < y2 ? x2 - x1 : x1 - x2;
    const drop = Math.abs(y2 - y1);
    const end = firstPixel(Math.max(y1, y2), top, bottom);
    for (let y = firstPixel(topY, top, bottom); y < end; y++) {
      this.flip(run === 0 ? topX : (topX * drop + (y + 0.5 - topY) * run) / drop, y);
    }
  }

  private flip(crossing: number, y: number): void {
    const { left, right } = this.bounds;
    const x = firstPixel(crossing, left, right);
    if (x < right) this.bits[y * this.stride + (x >> 5)] ^= 1 << (31 - (x & 31));
  }
}
