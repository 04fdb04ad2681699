import { type ReactNode, useLayoutEffect, useRef } from "react";
import { blankCanvas } from "../pictures.ts";
import type { PaintedGrid } from "./grid.ts";

/** A larger canvas than this is drawn with smaller cells. */
const LARGEST_CANVAS = 4096;

/** How each value of a grid looks. */
export interface Look {
  /** The same for two looks that paint the same. */
  readonly key: string;
  readonly cellWidth: number;
  readonly cellHeight: number;
  readonly images: ReadonlyMap<number, HTMLCanvasElement>;
}

function reduced(image: HTMLCanvasElement, width: number, height: number): HTMLCanvasElement {
  const context = blankCanvas(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.canvas;
}

/** Paints only the cells that have changed, and no finer than they are shown, so that a large map stays quick. */
export function GridCanvas({ grid, look, zoom }: { grid: PaintedGrid; look: Look; zoom: number }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painted = useRef<{ cells: Int32Array; key: string }>(undefined);
  const sideOf = (cell: number, count: number): number =>
    Math.min(cell, Math.ceil(cell * zoom * devicePixelRatio), Math.floor(LARGEST_CANVAS / count));
  const w = sideOf(look.cellWidth, grid.width);
  const h = sideOf(look.cellHeight, grid.height);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const { width, height, cells } = grid;
    const key = `${width} ${height} ${w} ${h} ${look.key}`;
    const before = painted.current?.key === key ? painted.current.cells : undefined;
    const images = new Map(Array.from(look.images, ([value, image]) => [value, reduced(image, w, h)]));
    if (!before) context.clearRect(0, 0, width * w, height * h);
    for (let i = 0; i < cells.length; i++) {
      if (before?.[i] === cells[i]) continue;
      const x = (i % width) * w;
      const y = Math.floor(i / width) * h;
      const image = images.get(cells[i]);
      if (before) context.clearRect(x, y, w, h);
      if (image) context.drawImage(image, x, y);
    }
    painted.current = { cells, key };
  }, [grid, look, w, h]);
  return (
    <canvas
      ref={canvas}
      className={zoom < 1 ? "art-reduced" : undefined}
      width={grid.width * w}
      height={grid.height * h}
    />
  );
}
