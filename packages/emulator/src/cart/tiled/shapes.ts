// The geometry of Tiled's objects, and the collision shapes of its tiles.
import { LIT, type Picture } from "@amberdeck/runtime/display";
import { lengthOf, rotate, type Vec } from "@amberdeck/runtime/kit";
import type { TiledObject } from "./schema.ts";

const CURVE_SIDES = 32;
/** Half the thickness of a polyline's wall, in pixels: enough to leave no gap on a diagonal. */
const LINE_REACH = 0.75;

/** Where a point of an object lies, given from the object's own position before its rotation. */
export function pointOn(object: TiledObject, point: Vec): Vec {
  const { x, y } = object.rotation === 0 ? point : rotate(point, (object.rotation * Math.PI) / 180);
  return { x: object.x + x, y: object.y + y };
}

function roundedBox(width: number, height: number, radiusX: number, radiusY: number): Vec[] {
  return Array.from({ length: CURVE_SIDES }, (_, i) => {
    const { x, y } = rotate({ x: 1, y: 0 }, (2 * Math.PI * (i + 0.5)) / CURVE_SIDES);
    return {
      x: (x > 0 ? width - radiusX : radiusX) + x * radiusX,
      y: (y > 0 ? height - radiusY : radiusY) + y * radiusY,
    };
  });
}

function thickened(from: Vec, to: Vec): Vec[] {
  const length = lengthOf(to.x - from.x, to.y - from.y) || 1;
  const x = ((from.y - to.y) / length) * LINE_REACH;
  const y = ((to.x - from.x) / length) * LINE_REACH;
  return [
    { x: from.x + x, y: from.y + y },
    { x: to.x + x, y: to.y + y },
    { x: to.x - x, y: to.y - y },
    { x: from.x - x, y: from.y - y },
  ];
}

/** The polygons that a collision shape covers. */
export function outlinesOf(object: TiledObject): Vec[][] {
  const { width, height, polygon, polyline, ellipse, capsule } = object;
  const radius = capsule ? Math.min(width, height) / 2 : 0;
  const outlines = polyline?.slice(1).map((to, i) => thickened(polyline[i], to)) ?? [
    polygon ?? roundedBox(width, height, ellipse ? width / 2 : radius, ellipse ? height / 2 : radius),
  ];
  return outlines.map((corners) => corners.map((corner) => pointOn(object, corner)));
}

/** A picture that is lit where the middle of a pixel lies in any of the outlines. */
export function filled(outlines: readonly Vec[][], width: number, height: number): Picture {
  const pixels = new Uint8Array(width * height);
  const pixelAt = (x: number): number => Math.min(width, Math.max(0, Math.ceil(x - 0.5)));
  for (const corners of outlines) {
    for (let row = 0; row < height; row++) {
      const y = row + 0.5;
      const crossings: number[] = [];
      for (const [i, from] of corners.entries()) {
        const to = corners[(i + 1) % corners.length];
        if (from.y <= y !== to.y <= y) crossings.push(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x));
      }
      crossings.sort((a, b) => a - b);
      for (let i = 0; i + 1 < crossings.length; i += 2) {
        pixels.fill(LIT, row * width + pixelAt(crossings[i]), row * width + pixelAt(crossings[i + 1]));
      }
    }
  }
  return { width, height, pixels };
}
