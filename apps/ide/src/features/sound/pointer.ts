import { clamp } from "@amberdeck/runtime/kit";
import type { PointerEvent } from "react";

/** Where the pointer is in an element that is cut into columns and rows, with fractions. It may be outside. */
export function pointerAt(event: PointerEvent, columns: number, rows: number): { x: number; y: number } {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * columns, y: ((event.clientY - top) / height) * rows };
}

/** The cell, of `count`, that a position is in or nearest to. */
export function cellOf(position: number, count: number): number {
  return clamp(Math.floor(position), 0, count - 1);
}
