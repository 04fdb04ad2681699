import type { FramePart } from "./pose.ts";

/** A disc or a box, or the rim of one. A thickness of half a side or more leaves no hole. */
export interface Rimmed extends FramePart {
  readonly kind: "oval" | "box";
  readonly thickness: number;
  readonly modelBytes: number;
}

/** Its rectangle holds every corner and the point (0, 0), so `x` and `y` are 0 unless a corner is negative. */
interface Polygon extends FramePart {
  readonly kind: "polygon";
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
  let [x, y, right, bottom] = [0, 0, 0, 0];
  for (let i = 0; i < corners.length; i += 2) {
    x = Math.min(x, Math.floor(corners[i]));
    y = Math.min(y, Math.floor(corners[i + 1]));
    right = Math.max(right, Math.ceil(corners[i]));
    bottom = Math.max(bottom, Math.ceil(corners[i + 1]));
  }
  const [width, height] = [Math.max(1, right - x), Math.max(1, bottom - y)];
  return Object.freeze({ kind: "polygon", x, y, width, height, corners, modelBytes: SHAPE_BYTES + 8 * corners.length });
}
