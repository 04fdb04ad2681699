import { clamp, type Vec } from "./vec.ts";

// Shapes that only touch do not overlap. A circle of radius 0 is a point, which overlaps what it lies inside.

export interface Rect extends Vec {
  readonly w: number;
  readonly h: number;
}

export interface Circle extends Vec {
  readonly r: number;
}

function within(dx: number, dy: number, distance: number): boolean {
  return distance > 0 && dx * dx + dy * dy < distance * distance;
}

function isEmpty({ w, h }: Rect): boolean {
  return w <= 0 || h <= 0;
}

/** The float32 sum that a cart gets, so that shapes which touch by the cart's arithmetic touch here. */
function edge(from: number, by: number): number {
  return Math.fround(from + by);
}

export function rectsOverlap(a: Rect, b: Rect): boolean {
  if (isEmpty(a) || isEmpty(b)) return false;
  return a.x < edge(b.x, b.w) && b.x < edge(a.x, a.w) && a.y < edge(b.y, b.h) && b.y < edge(a.y, a.h);
}

export function circlesOverlap(a: Circle, b: Circle): boolean {
  return a.r >= 0 && b.r >= 0 && within(a.x - b.x, a.y - b.y, a.r + b.r);
}

export function circleOverlapsRect({ x, y, r }: Circle, rect: Rect): boolean {
  if (r < 0 || isEmpty(rect)) return false;
  const right = edge(rect.x, rect.w);
  const bottom = edge(rect.y, rect.h);
  if (x > rect.x && x < right && y > rect.y && y < bottom) return true;
  if (edge(x, r) <= rect.x || edge(y, r) <= rect.y || x >= edge(right, r) || y >= edge(bottom, r)) return false;
  return within(x - clamp(x, rect.x, right), y - clamp(y, rect.y, bottom), r);
}

export function segmentOverlapsCircle(from: Vec, to: Vec, { x, y, r }: Circle): boolean {
  return passesWithin(from.x - x, from.y - y, to.x - from.x, to.y - from.y, r);
}

/** Whether a point that moves from (x, y) by (dx, dy) comes nearer to the origin than `distance`. */
export function passesWithin(x: number, y: number, dx: number, dy: number, distance: number): boolean {
  const squared = dx * dx + dy * dy;
  const along = squared === 0 ? 0 : clamp(-(x * dx + y * dy) / squared, 0, 1);
  return within(x + dx * along, y + dy * along, distance);
}
