import { type Area, cut, lay, type PaintedGrid, type Point, sameGrid, withArea } from "./grid.ts";

/** A piece that floats over the rest, so that moving it twice harms nothing that it passed over. */
export interface Selection {
  readonly under: PaintedGrid;
  readonly piece: PaintedGrid;
  readonly at: Point;
}

export function select(grid: PaintedGrid, area: Area, blank: number): Selection {
  return { under: withArea(grid, area, blank), piece: cut(grid, area, blank), at: { x: area.x, y: area.y } };
}

export function areaOf({ at, piece }: Selection): Area {
  return { ...at, width: piece.width, height: piece.height };
}

export function moved(selection: Selection, dx: number, dy: number): Selection {
  return { ...selection, at: { x: selection.at.x + dx, y: selection.at.y + dy } };
}

export function landed({ under, piece, at }: Selection, blank: number): PaintedGrid {
  return lay(under, piece, at, blank);
}

/** An undo, or an edit of the text, leaves a selection behind. */
export function stillOn(selection: Selection | undefined, grid: PaintedGrid, blank: number): Selection | undefined {
  return selection && sameGrid(landed(selection, blank), grid) ? selection : undefined;
}
