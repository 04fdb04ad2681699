/** A sprite's pixels or a map's characters, row by row. It is never changed once made. */
export interface PaintedGrid {
  readonly width: number;
  readonly height: number;
  readonly cells: Int32Array;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The step that each arrow key takes. */
export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

export function gridOf(width: number, height: number, cellAt: (x: number, y: number) => number): PaintedGrid {
  const cells = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) cells[y * width + x] = cellAt(x, y);
  }
  return { width, height, cells };
}

export function wholeOf({ width, height }: PaintedGrid): Area {
  return { x: 0, y: 0, width, height };
}

export function holds(area: Area, { x, y }: Point): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

export function cellAt({ width, height, cells }: PaintedGrid, x: number, y: number): number | undefined {
  return x >= 0 && y >= 0 && x < width && y < height ? cells[y * width + x] : undefined;
}

export function sameGrid(a: PaintedGrid, b: PaintedGrid): boolean {
  return a.width === b.width && a.height === b.height && a.cells.every((cell, i) => cell === b.cells[i]);
}

export function rowsOf({ width, height, cells }: PaintedGrid, characterOf: (cell: number) => string): string[] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => characterOf(cell)).join(""),
  );
}

export function areaBetween(a: Point, b: Point): Area {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

/** Whatever of the area lies outside the grid is `blank`, so this also resizes. */
export function cut(grid: PaintedGrid, area: Area, blank: number): PaintedGrid {
  return gridOf(area.width, area.height, (x, y) => cellAt(grid, area.x + x, area.y + y) ?? blank);
}

/** Lays a piece over a grid, but for its blank cells. */
export function lay(grid: PaintedGrid, piece: PaintedGrid, at: Point, blank: number): PaintedGrid {
  return gridOf(grid.width, grid.height, (x, y) => {
    const cell = cellAt(piece, x - at.x, y - at.y) ?? blank;
    return cell === blank ? grid.cells[y * grid.width + x] : cell;
  });
}

export function withArea(grid: PaintedGrid, area: Area, value: number): PaintedGrid {
  return gridOf(grid.width, grid.height, (x, y) => (holds(area, { x, y }) ? value : grid.cells[y * grid.width + x]));
}

export function flipped({ width, height, cells }: PaintedGrid, axis: "x" | "y"): PaintedGrid {
  return gridOf(
    width,
    height,
    (x, y) => cells[axis === "x" ? y * width + width - 1 - x : (height - 1 - y) * width + x],
  );
}

/** Joins the points with straight lines. */
export function withPath(grid: PaintedGrid, points: readonly Point[], value: number): PaintedGrid {
  const cells = grid.cells.slice();
  for (const [i, to] of points.entries()) {
    const from = points[Math.max(0, i - 1)];
    const steps = Math.max(1, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    for (let step = 0; step <= steps; step++) {
      const x = from.x + Math.round(((to.x - from.x) * step) / steps);
      const y = from.y + Math.round(((to.y - from.y) * step) / steps);
      if (cellAt(grid, x, y) !== undefined) cells[y * grid.width + x] = value;
    }
  }
  return { ...grid, cells };
}

export function withOutline(grid: PaintedGrid, a: Point, b: Point, value: number): PaintedGrid {
  return withPath(grid, [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }, a], value);
}

/** Fills the cells that are joined to `start` by their sides and are like it. */
export function withFlood(grid: PaintedGrid, start: Point, value: number): PaintedGrid {
  const old = cellAt(grid, start.x, start.y);
  if (old === undefined || old === value) return grid;
  const result = { ...grid, cells: grid.cells.slice() };
  const waiting = [start];
  for (let point = waiting.pop(); point; point = waiting.pop()) {
    const { x, y } = point;
    if (cellAt(result, x, y) !== old) continue;
    result.cells[y * grid.width + x] = value;
    waiting.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  return result;
}
