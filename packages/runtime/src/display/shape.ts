import type { FramePart } from "./pose.ts";

/** A disc or a box, or the rim of one. A thickness of half a side or more leaves no hole. */
export interface Rimmed extends FramePart {
  readonly kind: "oval" | "box";
  readonly thickness: number;
  readonly modelBytes: number;
}

/** Its rectangle is the pixels that its extent reaches into. */
interface Polygon extends FramePart {
  readonly kind: "polygon";
  /** What is stretched, aligned and flipped: the least rectangle that holds every corner and (0, 0), with fractions. */
  readonly extent: FramePart;
  /** The x and y of each in turn. */
  readonly corners: readonly number[];
  readonly modelBytes: number;
}

/** A lit figure that is kept as geometry, so that it is crisp at any size and angle. It is a constant. */
export type Shape = Rimmed | Polygon;

const SHAPE_BYTES = 128;

/** 2r + 1 pixels across, which gives a small disc no spikes at its poles. */
export function ringShape(radius: number, thickness: number): Shape {
  const side = 2 * radius + 1;
  return Object.freeze({ kind: "oval", x: 0, y: 0, width: side, height: side, thickness, modelBytes: SHAPE_BYTES });
}

export function outlineShape(width: number, height: number, thickness: number): Shape {
  return Object.freeze({ kind: "box", x: 0, y: 0, width, height, thickness, modelBytes: SHAPE_BYTES });
}

/** A pixel is inside if its centre is. One whose centre is on an edge belongs to the side right of it, or below it. */
export function polygonShape(corners: readonly number[]): Shape {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (let i = 0; i < corners.length; i += 2) {
    left = Math.min(left, corners[i]);
    top = Math.min(top, corners[i + 1]);
    right = Math.max(right, corners[i]);
    bottom = Math.max(bottom, corners[i + 1]);
  }
  const extent = Object.freeze({ x: left, y: top, width: right - left, height: bottom - top });
  const [x, y] = [Math.floor(left), Math.floor(top)];
  const [width, height] = [Math.max(1, Math.ceil(right) - x), Math.max(1, Math.ceil(bottom) - y)];
  const modelBytes = SHAPE_BYTES + 8 * corners.length;
  return Object.freeze({ kind: "polygon", x, y, width, height, extent, corners, modelBytes });
}
