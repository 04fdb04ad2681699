import { cos, sin } from "../math/index.ts";

export interface Vec {
  readonly x: number;
  readonly y: number;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The vec of length 1 that points the same way, or zero for zero. */
export function normalize({ x, y }: Vec): Vec {
  const length = lengthOf(x, y);
  return length === 0 ? { x: 0, y: 0 } : { x: x / length, y: y / length };
}

/** Turns from +x toward +y, which is clockwise on the screen. */
export function rotate({ x, y }: Vec, radians: number): Vec {
  const c = cos(radians);
  const s = sin(radians);
  return { x: x * c - y * s, y: x * s + y * c };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

/** Exactly `from` at 0 and `to` at 1, and not clamped between them. */
export function lerp(from: number, to: number, t: number): number {
  return t === 1 ? to : from + (to - from) * t;
}

/** Goes `step` along the straight line, and never past `to`. A negative step goes away from it. */
export function moveToward(from: Vec, to: Vec, step: number): Vec {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const distance = lengthOf(dx, dy);
  if (distance === 0 || distance <= step) return to;
  return { x: from.x + (dx / distance) * step, y: from.y + (dy / distance) * step };
}
