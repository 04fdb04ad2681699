import { areaBetween, holds, type PaintedGrid, type Point, withFlood, withOutline, withPath } from "./grid.ts";
import { areaOf, landed, moved, type Selection, select } from "./selection.ts";

export type Tool = "pencil" | "fill" | "line" | "rectangle" | "select";

/** One press of the pointer, from where it went down to where it is now. */
export interface Stroke {
  readonly tool: Tool;
  readonly value: number;
  readonly points: readonly Point[];
}

export interface Drawing {
  readonly grid: PaintedGrid;
  readonly selection?: Selection;
}

export function clampTo({ width, height }: PaintedGrid, { x, y }: Point): Point {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
}

/** What the drawing would be if the stroke ended now. */
export function afterStroke({ grid, selection }: Drawing, { tool, value, points }: Stroke, blank: number): Drawing {
  const [first] = points;
  const last = points[points.length - 1];
  switch (tool) {
    case "pencil":
      return { grid: withPath(grid, points, value) };
    case "fill":
      return { grid: withFlood(grid, first, value) };
    case "line":
      return { grid: withPath(grid, [first, last], value) };
    case "rectangle":
      return { grid: withOutline(grid, first, last, value) };
    case "select": {
      if (selection && holds(areaOf(selection), first)) {
        const dragged = moved(selection, last.x - first.x, last.y - first.y);
        return { grid: landed(dragged, blank), selection: dragged };
      }
      if (points.length === 1) return { grid };
      return { grid, selection: select(grid, areaBetween(clampTo(grid, first), clampTo(grid, last)), blank) };
    }
  }
}
